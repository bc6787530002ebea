//! What appears round a stone as its party begins: string lights, decorations, drinks and a fire.

use std::f32::consts::TAU;

use coven_core::Seed;
use coven_rules::{Area, AreaId, Power, Venue};
use glam::{Vec2, Vec3};

use super::campfire;
use crate::picture::atlas::{Sheet, Subject};
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::party::{PartyKnobs, StringLightKnobs, TrappingKnobs};
use crate::picture::curves::{on_circle, smoothstep};
use crate::picture::scene::Scene;
use crate::picture::sights::Sights;

pub fn trappings(scene: &Scene, brush: &mut Brush, sights: &Sights, party: &PartyKnobs) {
    /// Metres from a stone within which they all stand.
    const EXTENT: f32 = 55.0;
    for area in scene.night.island().areas() {
        if scene.spot_in_sight(area.stone, EXTENT).is_some()
            && let Some(sheet) = brush.sheet(Subject::Party, area.stone)
            && let Some(trappings) = Trappings::of(scene, area, &sheet, sights, party)
        {
            trappings.string_lights(scene, brush, &party.string_lights);
            trappings.decorations(scene, brush);
            let Venue { fire, drinks, .. } = scene.night.venue(area.id);
            if let Some(frame) = sheet.first("drinks") {
                brush
                    .stamp(&sheet, frame, scene.spot(drinks))
                    .fade(trappings.presence(drinks));
            }
            // Home's fire is left burning for whoever stays up.
            let fuel = if area.id == AreaId::HOME {
                1.0
            } else {
                trappings.power
            };
            campfire::paint(
                scene,
                brush,
                fire,
                trappings.presence(fire) * fuel,
                &sheet,
                &party.campfire,
            );
        }
    }
}

/// One area's, and how they stand.
struct Trappings<'a> {
    stone: Vec2,
    seed: Seed,
    neon: Vec3,
    /// Nothing stands fewer metres from the stone than this.
    clearing: f32,
    /// The metres from the stone that the transformation has spread.
    spread: f32,
    /// 1 while it plays, falling to 0 once it is lost.
    power: f32,
    sheet: &'a Sheet,
    sights: &'a Sights<'a>,
    knobs: &'a TrappingKnobs,
}

impl<'a> Trappings<'a> {
    /// `None` until its party has begun.
    fn of(
        scene: &Scene,
        area: &Area,
        sheet: &'a Sheet,
        sights: &'a Sights,
        knobs: &'a PartyKnobs,
    ) -> Option<Self> {
        const QUICKEST: f32 = 0.1;
        let (party, rules, trappings) =
            (scene.night.party(), scene.night.config(), &knobs.trappings);
        let (state, clearing) = match area.id {
            AreaId::HOME => (
                party
                    .over_at()
                    .map_or(party.speakers()[0].power, Power::Fallen),
                rules.island.home.speaker_ring + trappings.home_clearing,
            ),
            id => (party.soundsystem_of(id).power, trappings.clearing),
        };
        let (share, power) = match state {
            Power::Dormant => return None,
            Power::Playing(since) => (
                scene.time.since(since) / rules.party.waves.transformation.max(QUICKEST),
                1.0,
            ),
            // Home stands until its last speaker falls, not its first.
            Power::Fallen(_) if area.id == AreaId::HOME && !party.is_over() => (1.0, 1.0),
            Power::Fallen(since) => (
                1.0,
                1.0 - smoothstep(scene.time.since(since) / knobs.lights_out),
            ),
        };
        Some(Self {
            stone: area.stone,
            seed: scene
                .night
                .island()
                .seed()
                .named("trappings")
                .numbered(area.id.index() as u64),
            neon: scene.emblems.neon(area.kind),
            clearing,
            spread: share * trappings.reach,
            power,
            sheet,
            sights,
            knobs: trappings,
        })
    }

    /// How far something at `place` has appeared.
    fn reached(&self, place: Vec2) -> f32 {
        smoothstep((self.spread - place.distance(self.stone)) / self.knobs.edge)
    }

    /// The same for something that gives way to a fight.
    fn presence(&self, place: Vec2) -> f32 {
        self.reached(place) * self.sights.calm(place)
    }

    fn lit_neon(&self) -> Vec3 {
        self.neon * self.power.max(self.knobs.dimmest)
    }

    fn string_lights(&self, scene: &Scene, brush: &mut Brush, lights: &StringLightKnobs) {
        /// The share of the gap to the next by which a pole may stray.
        const STRAY: f32 = 0.3;
        /// One gap in this many is left open, as a way in.
        const GATE: u64 = 4;
        let (camera, sheet) = (scene.camera, self.sheet);
        let poles = (self.clearing * TAU / lights.poles_apart) as u64;
        let place_of = |pole: u64| {
            let own = self.seed.numbered(pole % poles);
            let turns = (pole as f32 + own.unit() * STRAY) / poles as f32 + self.seed.unit();
            self.stone
                + on_circle(turns) * (self.clearing + own.numbered(0).unit() * lights.raggedness)
        };
        let top = sheet.sprites.point("light_pole/top").unwrap_or_default();
        let top = camera.upright(top * camera.scale / sheet.pixels_per_metre());
        for pole in 0..poles {
            let (place, next) = (place_of(pole), place_of(pole + 1));
            let (foot, presence) = (scene.spot(place), self.presence(place));
            if let Some(frame) = sheet.variant("light_pole", self.seed.numbered(pole)) {
                let opacity = self.sights.trunk_opacity(foot, lights.pole_height);
                brush
                    .stamp(sheet, frame, foot)
                    .neon(self.lit_neon())
                    .fade(presence * opacity);
            }
            let from_treehouse = place
                .midpoint(next)
                .distance(scene.night.island().treehouse());
            if pole % GATE != GATE - 1 && from_treehouse > lights.poles_apart {
                let ends = [foot + top, scene.spot(next) + top];
                self.string(
                    scene,
                    brush,
                    ends,
                    presence * self.sights.calm(next),
                    lights,
                );
            }
        }
    }

    fn string(
        &self,
        scene: &Scene,
        brush: &mut Brush,
        [from, to]: [Vec3; 2],
        presence: f32,
        lights: &StringLightKnobs,
    ) {
        /// The beat runs along a string, on one bulb in this many.
        const CHASE: u32 = 3;
        let palette = scene.palette;
        let along = |bulb: u32| {
            let share = bulb as f32 / lights.bulbs as f32;
            from.lerp(to, share) - Vec3::Y * lights.sag * 4.0 * share * (1.0 - share)
        };
        for bulb in 1..=lights.bulbs {
            let wire = lights
                .wire
                .mark(Shape::Solid, [along(bulb - 1), along(bulb)], palette.ink);
            brush.in_air(wire.faded(presence));
        }
        let radius = lights.radius[0] - lights.radius[1] * scene.camera.risen;
        for (bulb, tint) in (1..=lights.bulbs).zip(lights.colours.iter().cycle().skip(1)) {
            let is_lit = (bulb + scene.time.beat as u32).is_multiple_of(CHASE);
            let brightness = self.power * if is_lit { 1.0 } else { lights.unlit };
            let colour = tint.colour(palette, self.neon);
            brush.glow(
                along(bulb),
                lights.glow.radius,
                colour * lights.glow.strength * brightness * presence,
            );
            let glass =
                colour.lerp(palette.white, lights.whiteness) * brightness.max(self.knobs.dimmest);
            brush.in_air(Mark::disc(Shape::Solid, along(bulb), radius, glass).faded(presence));
        }
    }

    fn decorations(&self, scene: &Scene, brush: &mut Brush) {
        let (seed, nearest) = (self.seed.named("decoration"), self.clearing + 1.0);
        for own in (0..self.knobs.decorations).map(|number| seed.numbered(number.into())) {
            let out = nearest + own.numbered(1).unit() * self.knobs.decorated_depth;
            let place = self.stone + on_circle(own.numbered(0).unit()) * out;
            if let Some(frame) = self.sheet.variant("decoration", own) {
                let stamp = brush.stamp(self.sheet, frame, scene.spot(place));
                stamp
                    .mirror(own.0.is_multiple_of(2))
                    .neon(self.lit_neon())
                    .fade(self.presence(place));
            }
        }
    }
}
