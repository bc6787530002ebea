//! The animals: their poses, and the signs that say whose side each is on.

use coven_rules::{Activity, Creature, Level, Mood, Side, Signature};
use glam::{Vec2, Vec3};

use super::{Memory, Painter, round};
use crate::view::atlas::Subject;
use crate::view::canvas::{Lighting, Mark, Shape};
use crate::view::colours::{FRIEND, LEY, LOVE, SKY, THREAT, WHITE};

impl Painter<'_> {
    pub(super) fn animals(&mut self, memory: &mut Memory) {
        /// Sets are fetched for animals this far outside the picture.
        const FETCH_AHEAD: f32 = 50.0;
        let walked = std::mem::take(&mut memory.walked);
        for creature in self.night.creatures() {
            if !self.lens.sees_ground(creature.body.place, FETCH_AHEAD) {
                continue;
            }
            let number = creature.id.number();
            let so_far = walked.get(&number).unwrap_or(&0.0)
                + creature.body.velocity.length() * self.seconds * self.night.clock().time_scale();
            memory.walked.insert(number, so_far);
            self.animal(creature, so_far, memory.flinch(self.time, creature.id));
        }
    }

    fn animal(&mut self, creature: &Creature, walked: f32, flinch: Option<f32>) {
        let subject = if creature.level == Level::Legend {
            Subject::Legend
        } else {
            Subject::Creature
        };
        let place = creature.body.between_steps(self.blend);
        let ground = self.spot(place);
        let Some(sheet) = self.sheet(subject(creature.species), place) else {
            return;
        };
        let is_seen = self.lens.sees(ground, 18.0) && !creature.is_travelling();
        let Some(puppet) = sheet.puppet.as_ref().filter(|_| is_seen) else {
            return;
        };
        if creature.is_underground() {
            return self.molehill(ground);
        }
        let stance = self.stance(creature, walked, flinch);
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
        let spot = ground + Vec3::Y * self.altitude(creature);
        let evolving = f32::from(creature.is_evolving(self.night.config())) * 0.6 * self.thump();
        let flash = flinch.map_or(evolving, |flinch| (0.7 - 3.0 * flinch).max(0.0));
        self.shadow(ground, size.x * 0.36 * opacity);
        puppet.pose(&stance, |part| {
            let stamp = self
                .stamp(&sheet, part.frame, spot)
                .shift(part.offset.as_vec2())
                .mirror(part.mirrored);
            stamp.lit_as(Lighting::Creature).neon(neon).fade(opacity);
            stamp.rage = rage;
            stamp.flash = flash;
        });
        let head = spot
            + self
                .lens
                .upright(Vec2::NEG_Y * (size.y * self.lens.scale + 2.0));
        self.side_ring(creature, ground, size.x * 0.36 + 0.7);
        self.condition(creature, spot.midpoint(head), size.max_element() * 0.6);
        self.overhead(creature, head, size.x * self.lens.scale);
    }

    /// The heave of earth over something that is burrowing.
    fn molehill(&mut self, ground: Vec3) {
        const EARTH: Vec3 = Vec3::new(0.3, 0.21, 0.15);
        self.canvas.floor.push(Mark::disc(
            Shape::Solid,
            ground,
            1.2 + 0.15 * round(self.time * 6.0).x,
            EARTH,
        ));
        self.canvas
            .floor
            .push(Mark::disc(Shape::Dotted, ground, 1.8, THREAT).at(self.time));
        if let Some(stamp) = self.badge("puff", self.time * 3.0, ground) {
            stamp.fade(0.5);
        }
    }

    fn altitude(&self, creature: &Creature) -> f32 {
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
        creature.altitude + if is_flier && !is_down { HOVER } else { 0.0 }
    }

    /// Shape says the side as well as colour: dots for hers, a double ring for the enraged, and
    /// for the wild, a ring that her letters fill.
    fn side_ring(&mut self, creature: &Creature, ground: Vec3, radius: f32) {
        let ring = |shape, radius, colour| Mark::disc(shape, ground, radius, colour);
        let neon = self.colours.of_species(creature.species);
        let floor = &mut self.canvas.floor;
        match creature.side {
            _ if matches!(creature.activity, Activity::Fleeing(_))
                || self.night.party().is_over() => {}
            Side::Wild if creature.affection > 0.0 => {
                floor.push(ring(Shape::Ring, radius, WHITE).faded(0.25));
                floor.extend(
                    [0.0, 0.12, 0.24].map(|wider| {
                        ring(Shape::Ring, radius + wider, LOVE).at(creature.affection)
                    }),
                );
            }
            Side::Wild | Side::Happy => {}
            Side::Leashed(_) => {
                floor.push(ring(Shape::Dotted, radius, neon).at(self.time).faded(0.8));
                if let Some(needed) = creature
                    .berries_needed(self.night.config())
                    .filter(|_| creature.berries > 0)
                {
                    floor.push(
                        ring(Shape::Ring, radius + 0.35, LEY)
                            .at(creature.berries as f32 / needed as f32),
                    );
                }
            }
            Side::Enraged => floor.extend(
                [0.0, 0.45].map(|wider| ring(Shape::Ring, radius + wider, THREAT).faded(0.6)),
            ),
        }
    }

    /// A shell round one that is hard to hurt just now, and a chill round one that is slowed.
    fn condition(&mut self, creature: &Creature, middle: Vec3, radius: f32) {
        let guard = matches!(
            creature.performing(self.night.config()),
            Some(Signature::Roll | Signature::DigIn | Signature::Block)
        );
        if guard {
            self.canvas
                .air
                .push(Mark::disc(Shape::Ring, middle, radius * self.lens.scale, WHITE).faded(0.7));
        }
        if creature.is_slowed() {
            self.halo(middle, radius, SKY * 0.3);
        }
    }

    fn overhead(&mut self, creature: &Creature, head: Vec3, width: f32) {
        if creature.is_standing() && creature.health < 1.0 {
            let colour = if creature.side.is_hostile() {
                THREAT
            } else {
                FRIEND
            };
            self.bar(
                head,
                (width * 0.5).clamp(10.0, 40.0),
                creature.health,
                colour,
            );
        }
        let is_staring = matches!(self.night.party().mood(creature.home), Mood::Staring(_));
        let emote = match creature.activity {
            Activity::Dazed(_) | Activity::Stunned(_) | Activity::Winded(_) => "emote/dizzy",
            Activity::Waking(_) => "emote/question",
            Activity::Fleeing(_) => "emote/cry",
            Activity::Sleeping | Activity::Napping(_) => "emote/sleep",
            _ if is_staring && self.rage(creature) > 0.0 => "emote/alert",
            _ => return,
        };
        if self.lens.risen < 0.5 {
            self.badge(
                emote,
                self.time,
                head + self.lens.upright(Vec2::NEG_Y * 8.0),
            );
        }
    }
}
