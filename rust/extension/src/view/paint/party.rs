//! The party's trappings: the treehouse and mirror ball at home, and lights and fires wherever it spreads.

use coven_core::Seed;
use coven_rules::{Area, AreaId, Power, Venue};
use glam::{Vec2, Vec3};

use super::canopy::Sights;
use super::{Painter, at_phase, round, variant};
use crate::view::atlas::{Sheet, Subject};
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{FIRE, INK, LOVE, MAGIC, SKY, WHITE};
use crate::view::lens::smoothstep;

/// The seconds over which the lights go out.
const LIGHTS_OUT: f32 = 3.0;

/// An area's trappings, and how they stand.
struct Trappings {
    stone: Vec2,
    seed: Seed,
    neon: Vec3,
    /// Nothing stands nearer to the stone than this.
    clearing: f32,
    /// How far from the stone the transformation has spread, in metres.
    spread: f32,
    /// 1 while it plays, falling to 0 once it is lost.
    power: f32,
}

impl Trappings {
    /// How far something at `place` has appeared.
    fn shown(&self, place: Vec2) -> f32 {
        smoothstep((self.spread - place.distance(self.stone)) / 4.0)
    }
}

impl Painter<'_> {
    pub(super) fn party(&mut self, sights: &Sights) {
        self.home(sights);
        for area in self.night.island().areas() {
            if self.lens.sees(self.spot(area.stone), 55.0)
                && let Some(sheet) = self.sheet(Subject::Named("party"), area.stone)
                && let Some(trappings) = self.trappings(area)
            {
                self.string_lights(&trappings, &sheet, sights);
                self.decorations(&trappings, &sheet, sights);
                let Venue { fire, drinks, .. } = self.night.venue(area.id);
                if let Some(&frame) = sheet.clip("drinks").first() {
                    self.stamp(&sheet, frame, self.spot(drinks))
                        .fade(trappings.shown(drinks) * sights.calm(drinks));
                }
                // Home's fire is left burning for whoever stays up.
                let fuel = if area.id == AreaId::HOME {
                    1.0
                } else {
                    trappings.power
                };
                self.campfire(fire, trappings.shown(fire) * fuel, &sheet);
            }
        }
    }

    fn home(&mut self, sights: &Sights) {
        let treehouse = self.spot(self.night.island().treehouse());
        if !self.lens.sees(Vec3::ZERO, 80.0) {
            return;
        }
        let Some(sheet) = self.sheet(Subject::Named("home"), Vec2::ZERO) else {
            return;
        };
        let opacity = self.hides_her(treehouse, 14.0, 32.0);
        self.shadow(treehouse, 9.0);
        if let Some(&frame) = sheet.clip("treehouse").first() {
            self.stand(&sheet, frame, treehouse)
                .fade(opacity)
                .neon(LOVE);
        }
        // The decks stand in front of her, and she a metre in front of the trunk.
        if let Some(frame) = at_phase(sheet.clip("decks"), self.beat_phase(2.0)) {
            self.stamp(&sheet, frame, treehouse)
                .fade(opacity)
                .neon(LOVE)
                .depth += 1.5;
        }
        self.light(treehouse + Vec3::new(0.0, 11.0, 7.0), 30.0, FIRE * 1.15);
        self.mirror_ball(&sheet, sights);
    }

    /// The music holds it up, so it sinks to the floor when the party is over.
    fn mirror_ball(&mut self, sheet: &Sheet, sights: &Sights) {
        const ALOFT: Vec3 = Vec3::new(0.0, 11.0, 0.0);
        const FALLEN: Vec3 = Vec3::new(0.0, 1.4, 0.0);
        let party = self.night.party();
        let playing = party.speakers().iter().filter(|one| one.is_playing());
        let power = playing.count() as f32 / party.speakers().len() as f32;
        let since_the_end = party.over_at().map_or(0.0, |end| self.time_since(end));
        let fallen = smoothstep(since_the_end / LIGHTS_OUT);
        let ball = (ALOFT + Vec3::Y * 0.2 * round(self.time / 4.0).x).lerp(FALLEN, fallen);
        let colour = LOVE.lerp(MAGIC, 0.5 + 0.5 * round(self.beat_phase(16.0)).x);
        if let Some(frame) = at_phase(sheet.clip("mirror_ball"), self.time * power) {
            self.stamp(sheet, frame, ball).neon(WHITE * power.max(0.3));
        }
        self.shadow(Vec3::ZERO, 1.2);
        // Without the beam that joins it to its shadow, it would seem to lie behind the floor.
        let beam = Mark::line(Shape::Shaft, [ball, Vec3::ZERO], 3.0 * self.lens.scale, SKY);
        self.behind(beam.at(0.25).faded(0.55 * (1.0 - fallen)));
        if party.wave() > 0 && power > 0.0 {
            self.mirror_ball_show(ball, sights.calm(Vec2::ZERO));
        }
        self.light(ALOFT, 36.0, colour * power * (0.6 + 0.15 * self.thump()));
    }

    fn trappings(&self, area: &Area) -> Option<Trappings> {
        const REACH: f32 = 60.0;
        let (party, knobs) = (self.night.party(), self.night.config());
        let state = match area.id {
            AreaId::HOME => party
                .over_at()
                .map_or(party.speakers()[0].power, Power::Fallen),
            id => party.soundsystem_of(id).power,
        };
        let (spread, power) = match state {
            Power::Dormant => return None,
            Power::Playing(since) => (
                self.time_since(since) / knobs.party.waves.transformation.max(0.1) * REACH,
                1.0,
            ),
            // Home stands until its last speaker falls, not its first.
            Power::Fallen(_) if area.id == AreaId::HOME && !party.is_over() => (REACH, 1.0),
            Power::Fallen(since) => (REACH, 1.0 - smoothstep(self.time_since(since) / LIGHTS_OUT)),
        };
        Some(Trappings {
            stone: area.stone,
            seed: self
                .night
                .island()
                .seed()
                .named("trappings")
                .numbered(area.id.index() as u64),
            neon: self.colours.neon(area.kind),
            clearing: if area.id == AreaId::HOME {
                knobs.island.home.speaker_ring + 7.0
            } else {
                22.0
            },
            spread,
            power,
        })
    }

    /// Poles in a ring, with bulbs strung between most neighbours.
    fn string_lights(&mut self, trappings: &Trappings, sheet: &Sheet, sights: &Sights) {
        const POLE: f32 = 6.5;
        const METRES_BETWEEN_POLES: f32 = 14.0;
        let poles = (trappings.clearing * std::f32::consts::TAU / METRES_BETWEEN_POLES) as u64;
        let place = |pole: u64| {
            let own = trappings.seed.numbered(pole % poles);
            let turns = (pole as f32 + own.unit() * 0.3) / poles as f32 + trappings.seed.unit();
            trappings.stone + round(turns) * (trappings.clearing + own.numbered(0).unit() * 4.0)
        };
        let top = sheet
            .set
            .points("light_pole/top")
            .and_then(<[_]>::first)
            .copied()
            .unwrap_or_default();
        let top = self
            .lens
            .upright(top * self.lens.scale / sheet.density.pixels_per_metre());
        for pole in 0..poles {
            let (own, shown) = (trappings.seed.numbered(pole), trappings.shown(place(pole)));
            let [foot, next] = [pole, pole + 1].map(|pole| self.spot(place(pole)));
            let shown = shown * sights.calm(place(pole));
            if let Some(frame) = variant(sheet.clip("light_pole"), own) {
                let opacity = self.trunk_opacity(foot, POLE, sights);
                self.stamp(sheet, frame, foot)
                    .neon(trappings.neon * trappings.power.max(0.2))
                    .fade(shown * opacity);
            }
            let treehouse = self.night.island().treehouse();
            if pole % 4 != 3
                && place(pole).midpoint(place(pole + 1)).distance(treehouse) > METRES_BETWEEN_POLES
            {
                self.string(
                    [foot + top, next + top],
                    trappings,
                    shown * sights.calm(place(pole + 1)),
                );
            }
        }
    }

    fn string(&mut self, [from, to]: [Vec3; 2], trappings: &Trappings, shown: f32) {
        const BULBS: u32 = 9;
        const SAG: f32 = 1.5;
        let along = |bulb: u32| {
            let share = bulb as f32 / BULBS as f32;
            from.lerp(to, share) - Vec3::Y * SAG * 4.0 * share * (1.0 - share)
        };
        for bulb in 1..=BULBS {
            self.in_air(
                Mark::line(Shape::Solid, [along(bulb - 1), along(bulb)], 0.5, INK)
                    .faded(shown * 0.6),
            );
        }
        for bulb in 1..=BULBS {
            let is_lit = (bulb + self.beat as u32).is_multiple_of(3);
            let brightness = trappings.power * if is_lit { 1.0 } else { 0.8 };
            let colour = [trappings.neon, FIRE, LOVE, SKY][bulb as usize % 4];
            let radius = 1.9 - 0.9 * self.lens.risen;
            self.halo(along(bulb), 0.9, colour * 0.55 * brightness * shown);
            self.in_air(
                Mark::disc(
                    Shape::Solid,
                    along(bulb),
                    radius,
                    colour.lerp(WHITE, 0.25) * brightness.max(0.2),
                )
                .faded(shown),
            );
        }
    }

    fn decorations(&mut self, trappings: &Trappings, sheet: &Sheet, sights: &Sights) {
        const COUNT: u64 = 20;
        const DEPTH: f32 = 16.0;
        for own in (0..COUNT).map(|number| trappings.seed.named("decoration").numbered(number)) {
            let place = trappings.stone
                + round(own.numbered(0).unit())
                    * (trappings.clearing + 1.0 + own.numbered(1).unit() * DEPTH);
            let neon = trappings.neon * trappings.power.max(0.2);
            if let Some(frame) = variant(sheet.clip("decoration"), own) {
                self.stamp(sheet, frame, self.spot(place))
                    .mirror(own.0.is_multiple_of(2))
                    .neon(neon)
                    .fade(trappings.shown(place) * sights.calm(place));
            }
        }
    }

    pub(super) fn campfire(&mut self, place: Vec2, burning: f32, sheet: &Sheet) {
        let spot = self.spot(place);
        if let Some(frame) = at_phase(sheet.clip("campfire"), self.time * 1.5) {
            self.stamp(sheet, frame, spot).fade(burning);
        }
        let flicker = 0.9 + 0.1 * round(self.time * 3.1).x * round(self.time * 1.3).y;
        self.light(spot + Vec3::Y * 2.0, 17.0, FIRE * 1.5 * burning * flicker);
        self.embers(spot, burning);
        self.halo(spot + Vec3::Y * 1.5, 2.5, FIRE * 0.2 * burning * flicker);
    }
}
