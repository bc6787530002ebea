//! The witch: her pose, her lantern, her trail and her lost hat.

use coven_art::Density;
use coven_rules::{Flight, Happening, Night, STEP, Witch};
use glam::{FloatExt, Vec2, Vec3};

use super::{Memory, Painter, at_phase, round};
use crate::convert::rgb;
use crate::view::atlas::{Sheet, Subject};
use crate::view::canvas::{Lighting, Mark, Shape};
use crate::view::colours::{LOVE, WHITE};
use crate::view::lens::smoothstep;
use crate::view::terrain::Hills;

/// Where a witch is drawn.
pub struct WitchPose {
    pub ground: Vec3,
    pub spot: Vec3,
    /// From 0 on the ground to 1 over the treetops, between steps.
    pub risen: f32,
}

pub fn witch_pose(night: &Night, witch: &Witch, blend: f32, hills: Hills) -> WitchPose {
    let knobs = &night.config().witch;
    let behind = (1.0 - blend) * STEP;
    let risen = match witch.flight {
        Flight::Rising(risen) => risen - behind / knobs.treetops.rise,
        Flight::Landing(risen) => risen + behind / knobs.treetops.land,
        flight => flight.risen(),
    };
    let ground = hills.spot(witch.body.between_steps(blend));
    let height = knobs
        .ground
        .hover
        .lerp(knobs.treetops.height * (1.0 - witch.sag), smoothstep(risen));
    WitchPose {
        ground,
        spot: ground + Vec3::Y * height,
        risen: risen.clamp(0.0, 1.0),
    }
}

impl Painter<'_> {
    pub(super) fn witches(&mut self, memory: &mut Memory) {
        // Over the treetops she is nearer the camera than the forest is, so she keeps her size.
        let Some(sheet) = self
            .atlas
            .sheet(Subject::Named("witch"), Density::Near, 0.0)
        else {
            return;
        };
        for witch in self.night.witches() {
            // Always asked for, so that it is baked as the night begins and not at a knockout.
            let bareheaded = self
                .atlas
                .sheet(Subject::Bareheaded, Density::Near, 0.0)
                .filter(|_| witch.lost_hat.is_some());
            self.witch(witch, bareheaded.as_ref().unwrap_or(&sheet), memory);
            self.lost_hat(witch, &sheet);
        }
    }

    fn witch(&mut self, witch: &Witch, sheet: &Sheet, memory: &mut Memory) {
        let pose = witch_pose(self.night, witch, self.blend, self.terrain.hills);
        let spot = pose.spot.lerp(self.decks(), self.at_decks(witch));
        let (name, phase) = self.witch_clip(witch);
        let is_away = witch.facing.y < -0.4 && name != "dj";
        let clip = format!("{name}/{}", if is_away { "away" } else { "toward" });
        let Some(frame) = at_phase(sheet.clip(&clip), phase) else {
            return;
        };
        let is_mirrored = witch.facing.x < 0.0 && name != "dj";
        let hurt = memory.since(self.time, 0.5, |what| {
            what == Happening::WitchHurt(witch.id)
        });
        let lantern =
            rgb(self.look.lantern) * (1.0 - 0.5 * pose.risen) * self.night.clock().time_scale();
        self.light(
            spot + Vec3::new(0.0, 5.0, 2.0),
            self.look.lantern_reach,
            lantern,
        );
        self.shadow(pose.ground, 1.3);
        // This ring is what attacks must touch, and how the eye finds her in a crowd.
        let is_down = (1.0 - pose.risen) * (1.0 - self.at_decks(witch));
        self.canvas
            .floor
            .push(Mark::disc(Shape::Ring, pose.ground, 1.4, WHITE).faded(0.85 * is_down));
        if pose.risen > 0.0 {
            self.landing_mark(&pose);
        }
        let bundle = witch.bundle(self.night.config());
        if bundle > 0.0 {
            self.canvas
                .floor
                .push(Mark::disc(Shape::Warning, pose.ground, 3.0, LOVE).at(bundle));
        }

        let stamp = self
            .stamp_scaled(sheet, frame, spot, 1.0)
            .mirror(is_mirrored)
            .lit_as(Lighting::Witch)
            .neon(LOVE);
        stamp.flash = hurt.map_or(0.0, |age| 1.0 - 5.0 * age).max(0.0);
        stamp.rage = hurt.map_or(0.0, |age| 0.8 - 1.6 * age);
        stamp.depth = pose.ground.z + pose.risen * 200.0;
        // A second copy shows her through whatever stands in front.
        let mut silhouette = *stamp;
        if self.at_decks(witch) == 0.0 {
            self.canvas
                .stamps
                .push(*silhouette.on_top().lit_as(Lighting::Witch).fade(0.85));
        }
        if witch.id == self.witch.id {
            let tip = sheet
                .set
                .points(&format!("{clip}/trail"))
                .and_then(<[_]>::first);
            let tip = tip.map(|&tip| {
                spot + self
                    .lens
                    .upright(tip * Vec2::new(if is_mirrored { -1.0 } else { 1.0 }, 1.0))
            });
            self.trail(tip, memory);
        }
    }

    /// How far she is toward the decks: 1 at them, falling to 0 as she steps down.
    fn at_decks(&self, witch: &Witch) -> f32 {
        match witch.flight {
            Flight::AtDecks => 1.0,
            Flight::SteppingDown(done) => 1.0 - smoothstep(done),
            Flight::KnockedOut(left) => {
                f32::from(left.left() <= self.night.config().witch.knockout.teleport)
            }
            _ => 0.0,
        }
    }

    fn decks(&mut self) -> Vec3 {
        let home = self.atlas.sheet(Subject::Named("home"), Density::Near, 0.0);
        let offset = home
            .and_then(|home| coven_art::dj_offset(&home.set))
            .unwrap_or_default();
        self.spot(self.night.island().treehouse()) + self.lens.upright(offset.as_vec2())
    }

    fn witch_clip(&self, witch: &Witch) -> (&'static str, f32) {
        /// A throw's pose lasts this many seconds.
        const THROW: f32 = 0.25;
        let knobs = self.night.config();
        let speed = witch.body.velocity.length();
        let thrown = knobs.letters.gap - witch.throwing.left();
        let flutter = self.time * 2.5;
        match witch.flight {
            Flight::AtDecks => ("dj", self.beat_phase(2.0)),
            Flight::KnockedOut(_) if self.at_decks(witch) > 0.0 => ("stand", self.time),
            Flight::KnockedOut(_) => ("lie", self.time),
            _ if witch.is_stargazing(knobs) => ("lie", self.time / 4.0),
            Flight::Rising(_) => ("rise", flutter),
            Flight::Landing(_) | Flight::SteppingDown(_) => ("descend", flutter),
            _ if witch.stagger.is_running() => ("hurt", flutter),
            _ if witch.throwing.is_running() && thrown < THROW => {
                ("throw", thrown.max(0.0) / THROW)
            }
            _ if speed > knobs.witch.ground.speed * 1.5 => ("flat_out", flutter * 1.5),
            _ if speed > knobs.witch.ground.speed * 0.3 => ("lean", flutter),
            _ => ("hover", self.time),
        }
    }

    /// Shows, through the canopy, where she would land.
    fn landing_mark(&mut self, pose: &WitchPose) {
        let opacity = 0.4 * pose.risen;
        self.canvas.air.push(
            Mark::line(Shape::Dotted, [pose.spot, pose.ground], 0.6, WHITE).faded(opacity * 0.6),
        );
        self.canvas
            .air
            .push(Mark::disc(Shape::Ring, pose.ground, 4.0, WHITE).faded(opacity));
    }

    fn trail(&mut self, tip: Option<Vec3>, memory: &mut Memory) {
        /// Further than this in a frame was a blink, which leaves no trail.
        const JUMP: f32 = 7.0;
        let lasts = 0.26.lerp(0.42, self.lens.risen);
        let trail = &mut memory.trail;
        while trail
            .pop_back_if(|(then, _)| self.time - *then > lasts)
            .is_some()
        {}
        if let Some(tip) = tip.filter(|_| self.seconds > 0.0) {
            trail.push_front((self.time, tip));
        }
        let neon = self.colours.neon(
            self.witch
                .area
                .and_then(|area| self.night.island().area(area).kind),
        );
        for (&(then, from), &(_, to)) in trail.iter().zip(trail.iter().skip(1)) {
            let freshness = 1.0 - (self.time - then) / lasts;
            if (0.1..JUMP).contains(&from.distance(to)) {
                let ribbon = Mark::line(Shape::Ribbon, [from, to], 1.0 + 4.0 * freshness, neon);
                self.canvas.air.push(ribbon.faded(freshness * 0.8));
            }
        }
    }

    fn lost_hat(&mut self, witch: &Witch, sheet: &Sheet) {
        const FLOATS_FOR: f32 = 3.0;
        let (Some(place), Some(&frame)) = (witch.lost_hat, sheet.clip("hat").first()) else {
            return;
        };
        let falling = match witch.flight {
            Flight::KnockedOut(left) => (1.0
                - (self.night.config().witch.knockout.seconds - left.left()) / FLOATS_FOR)
                .max(0.0),
            _ => 0.0,
        };
        let ground = self.spot(place);
        let spot = ground + Vec3::new(round(falling * 2.0).y * 2.0 * falling, 8.0 * falling, 0.0);
        self.canvas
            .floor
            .push(Mark::disc(Shape::Glow, ground, 3.0, LOVE * 0.5));
        self.stamp_scaled(sheet, frame, spot, 1.0)
            .lit_as(Lighting::Witch)
            .neon(LOVE);
    }
}
