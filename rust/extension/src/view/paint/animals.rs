//! The animals, each posed from its parts.

use coven_rules::{Activity, Creature, Level, Side};
use glam::{Vec2, Vec3};

use super::memory::Stride;
use super::{Memory, Painter, round};
use crate::view::atlas::Subject;
use crate::view::canvas::{Lighting, Mark, Shape};
use crate::view::colours::THREAT;

impl Painter<'_> {
    pub(super) fn animals(&mut self, memory: &mut Memory) {
        /// Sets are fetched for animals this far outside the picture.
        const FETCH_AHEAD: f32 = 50.0;
        /// The rest of a sprite's width is tail, snout and antlers, which may overlap.
        const BODY_SHARE: f32 = 0.8;
        let strides = std::mem::take(&mut memory.strides);
        let clock = self.night.clock();
        let mut in_view = Vec::new();
        for creature in self.night.creatures() {
            if !self.lens.sees_ground(creature.body.place, FETCH_AHEAD) {
                continue;
            }
            let number = creature.id.number();
            let mut stride = strides.get(&number).copied().unwrap_or_default();
            stride.carry_on(creature, clock.steps(), self.seconds * clock.time_scale());
            if let Some(width) = self.animal(creature, stride, memory) {
                stride.half_width = width * BODY_SHARE / 2.0;
                in_view.push(creature);
            }
            memory.strides.insert(number, stride);
        }
        self.make_elbow_room(&in_view, memory);
    }

    /// Gives the metres across that it is drawn, if it is.
    fn animal(&mut self, creature: &Creature, stride: Stride, memory: &Memory) -> Option<f32> {
        let subject = if creature.level == Level::Legend {
            Subject::Legend
        } else {
            Subject::Creature
        };
        let place = creature.body.between_steps(self.blend) + stride.aside;
        let ground = self.spot(place);
        let sheet = self.sheet(subject(creature.species), place)?;
        let is_seen = self.lens.sees(ground, 18.0) && !creature.is_travelling();
        let puppet = sheet.puppet.as_ref().filter(|_| is_seen)?;
        if creature.is_underground() {
            self.molehill(ground);
            return None;
        }
        let flinch = memory.flinch(self.time, creature.id);
        let stance = self.stance(creature, stride.walked, flinch);
        let size = puppet.size(stance.level).unwrap_or_default().as_vec2()
            / sheet.density.pixels_per_metre();
        let opacity = match creature.activity {
            Activity::Fleeing(left) => left.left().min(1.0),
            _ => 1.0,
        };
        let (rage, neon) = (
            self.rage(creature),
            self.colours.of_species(creature.species),
        );
        let spot = ground + Vec3::Y * (stride.altitude(self.blend) + self.hover(creature));
        let evolving = f32::from(creature.is_evolving(self.night.config())) * 0.6 * self.thump();
        let flash = flinch.map_or(evolving, |flinch| {
            (1.1 - 3.0 * flinch).clamp(0.0, 0.55) * self.look.flash_wanted
        });
        self.shadow(ground, size.x * 0.36 * opacity);
        let (lighting, mut parts) = (lighting(creature, rage), 0);
        puppet.pose(&stance, |part| {
            let stamp = self
                .stamp(&sheet, part.frame, spot)
                .shift(part.offset.as_vec2())
                .mirror(part.mirrored);
            stamp.lit_as(lighting).neon(neon).fade(opacity);
            stamp.rage = rage;
            stamp.flash = flash;
            stamp.part = parts;
            parts = parts.saturating_add(1);
        });
        let head = spot
            + self
                .lens
                .upright(Vec2::NEG_Y * (size.y * self.lens.scale + 2.0));
        self.side_ring(creature, ground, size.x * 0.36 + 0.7);
        self.condition(creature, spot.midpoint(head), size.max_element() * 0.6);
        self.overhead(creature, head, size.x * self.lens.scale);
        Some(size.x)
    }

    /// The heave of earth over something that is burrowing.
    fn molehill(&mut self, ground: Vec3) {
        const EARTH: Vec3 = Vec3::new(0.3, 0.21, 0.15);
        self.on_floor(Mark::disc(
            Shape::Solid,
            ground,
            1.2 + 0.15 * round(self.time * 6.0).x,
            EARTH,
        ));
        self.on_floor(Mark::disc(Shape::Dotted, ground, 1.8, THREAT).at(self.time));
        if let Some(stamp) = self.badge("puff", self.time * 3.0, ground) {
            stamp.fade(0.5);
        }
    }

    fn hover(&self, creature: &Creature) -> f32 {
        const HOVER: f32 = 1.6;
        let is_flier = self
            .night
            .config()
            .species(creature.species)
            .is(coven_rules::Trait::Flier);
        let is_down = matches!(
            creature.activity,
            Activity::Dazed(_) | Activity::Sleeping | Activity::Napping(_)
        );
        if is_flier && !is_down { HOVER } else { 0.0 }
    }
}

/// Its outline says its side, and is red only while it is a threat.
fn lighting(creature: &Creature, rage: f32) -> Lighting {
    match creature.side {
        _ if rage > 0.0 => Lighting::Foe,
        Side::Leashed(_) => Lighting::Friend,
        Side::Wild if creature.level == Level::Legend => Lighting::Legend,
        Side::Wild => Lighting::Wild,
        _ => Lighting::Reveller,
    }
}
