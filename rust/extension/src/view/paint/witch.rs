//! The witch: where she is, her lantern and her lost hat.

use coven_art::Density;
use coven_rules::{Flight, Happening, Night, STEP, Witch};
use glam::{FloatExt, Vec3};

use super::{Memory, Painter, at_phase, level, round};
use crate::convert::rgb;
use crate::view::atlas::{Sheet, Subject};
use crate::view::canvas::{Lighting, Mark, Shape};
use crate::view::colours::{FIRE, LOVE, MAGIC, SKY, WHITE};
use crate::view::lens::smoothstep;
use crate::view::stage::{daylight, slowness};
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
        let (name, phase) = self.witch_clip(witch, memory);
        let is_on_foot = matches!(name, "lie" | "sit" | "dance" | "place" | "lift");
        let spot = if is_on_foot { pose.ground } else { pose.spot };
        let spot = spot.lerp(self.decks(), self.at_decks(witch));
        let is_away = witch.facing.y < -0.4 && !matches!(name, "dj" | "sit" | "dance");
        let clip = format!("{name}/{}", if is_away { "away" } else { "toward" });
        let Some(frame) = at_phase(sheet.clip(&clip), phase) else {
            return;
        };
        self.lantern(spot, pose.risen);
        if name == "sit" {
            self.shadow(pose.ground, 1.3);
        } else {
            self.ground_marks(witch, &pose);
            self.hindrances(witch, &pose, memory);
        }

        let mut her = self.sprite(sheet, frame, spot);
        her.scale = self.squash(witch, memory);
        her.mirror(witch.facing.x < 0.0 && name != "dj");
        her.lit_as(Lighting::Witch).neon(LOVE).depth = pose.ground.z + pose.risen * 200.0;
        if let Some(through) = memory.through(
            self.time,
            0.5,
            |what| matches!(what, Happening::WitchHurt { witch: hurt, .. } if hurt == witch.id),
        ) {
            her.flash = (1.0 - 2.5 * through).max(0.0) * self.look.flash_wanted;
            her.rage = 0.8 * (1.0 - through);
        }
        // Away from her decks she is drawn over everything, so that no crowd can lose her.
        if self.at_decks(witch) == 0.0 {
            her.on_top().lit_as(Lighting::Witch);
        }
        self.canvas.stamps.push(her);
        if witch.id == self.witch.id {
            memory.her_spot = spot;
            let tip = sheet
                .set
                .points(&format!("{clip}/trail"))
                .and_then(<[_]>::first);
            self.trail(
                spot,
                tip.map(|&tip| self.lens.upright(tip * her.scale)),
                memory,
            );
            self.after_images(&her, memory);
            self.speed_lines(spot);
        }
    }

    /// It goes out in a legend's circle, which has its own light.
    fn lantern(&mut self, spot: Vec3, risen: f32) {
        const STRENGTH: f32 = 1.45;
        let strength = STRENGTH * (1.0 - 0.55 * risen) * (1.0 - 0.8 * slowness(self.night));
        let strength = strength * (1.0 - 0.7 * self.lens.gaze);
        let colour = rgb(self.look.lantern) * strength * (1.0 - 0.8 * daylight(self.night));
        self.light(
            spot + Vec3::new(0.0, 5.0, 2.0),
            self.look.lantern_reach,
            colour,
        );
    }

    fn ground_marks(&mut self, witch: &Witch, pose: &WitchPose) {
        self.shadow(pose.ground, 1.3);
        // This ring is what attacks must touch, and how the eye finds her in a crowd.
        let is_down = (1.0 - pose.risen) * (1.0 - self.at_decks(witch));
        self.on_floor(Mark::disc(Shape::Ring, pose.ground, 1.4, WHITE).faded(0.85 * is_down));
        if pose.risen > 0.0 {
            self.landing_mark(pose);
        }
        let bundle = witch.bundle(self.night.config());
        if bundle > 0.0 {
            self.on_floor(Mark::disc(Shape::Gauge, pose.ground, 3.0, LOVE).at(bundle));
        }
    }

    /// What holds her back: a chill, the wait before she may rise again, and her stack's weight.
    fn hindrances(&mut self, witch: &Witch, pose: &WitchPose, memory: &Memory) {
        if witch.is_slowed() {
            self.halo(pose.spot + Vec3::Y * 2.0, 3.5, SKY * 0.45);
        }
        let has_landed = |what| what == Happening::Landed { witch: witch.id };
        if witch.grounded.is_running()
            && let Some(waited) = memory.since(self.time, f32::MAX, has_landed)
        {
            let left = witch.grounded.left() / (witch.grounded.left() + waited);
            self.on_floor(Mark::disc(Shape::Ring, pose.ground, 1.8, MAGIC).at(left));
        }
        if witch.load > 0.0 && witch.flight == Flight::Aloft {
            // A strap from her broom, the way that the stack pulls, as long as the load is heavy.
            let pull = level(witch.pull.normalize_or_zero()) - Vec3::Y;
            let strap = [pose.spot + pull * witch.load.min(8.0), pose.spot];
            self.in_air(Mark::line(Shape::Dotted, strap, 1.0, FIRE).faded(witch.load / 3.0));
        }
    }

    /// How far she is toward the decks: 1 at them, falling to 0 as she steps down.
    pub(super) fn at_decks(&self, witch: &Witch) -> f32 {
        match witch.flight {
            Flight::AtDecks => 1.0,
            Flight::SteppingDown(done) => {
                let behind = (1.0 - self.blend) * STEP / self.night.config().witch.step_down;
                1.0 - smoothstep(done - behind)
            }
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

    /// Shows, through the canopy, where she would land.
    fn landing_mark(&mut self, pose: &WitchPose) {
        let opacity = 0.4 * pose.risen;
        self.in_air(
            Mark::line(Shape::Dotted, [pose.spot, pose.ground], 0.6, WHITE).faded(opacity * 0.6),
        );
        self.in_air(Mark::disc(Shape::Ring, pose.ground, 4.0, WHITE).faded(opacity));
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
        self.on_floor(Mark::disc(Shape::Glow, ground, 3.0, LOVE * 0.5));
        self.stamp_unscaled(sheet, frame, spot)
            .lit_as(Lighting::Witch)
            .neon(LOVE);
    }
}
