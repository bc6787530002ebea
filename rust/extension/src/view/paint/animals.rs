//! The animals: their poses, and the signs that say whose side each is on.

use coven_art::{Action, Face, Stance};
use coven_core::Seed;
use coven_rules::{Activity, Creature, Level, Mood, Side};
use glam::{Vec2, Vec3};

use super::{Memory, Painter};
use crate::view::atlas::Subject;
use crate::view::canvas::{Lighting, Mark, Shape};
use crate::view::colours::{FRIEND, LOVE, THREAT, WHITE};

/// Slower than this, in metres a second, it is standing.
const STANDING: f32 = 0.3;

/// How far the enraged are tinted red.
const RAGE: f32 = 0.38;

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
                + creature.body.velocity.length() * self.seconds;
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
        self.shadow(ground, size.x * 0.36 * opacity);
        puppet.pose(&stance, |part| {
            let stamp = self
                .stamp(&sheet, part.frame, spot)
                .shift(part.offset.as_vec2())
                .mirror(part.mirrored);
            stamp.lit_as(Lighting::Creature).neon(neon).fade(opacity);
            stamp.rage = rage;
            stamp.flash = flinch.map_or(0.0, |flinch| (0.7 - 3.0 * flinch).max(0.0));
        });
        let head = spot
            + self
                .lens
                .upright(Vec2::NEG_Y * (size.y * self.lens.scale + 2.0));
        self.side_ring(creature, ground, size.x * 0.36 + 0.7);
        self.overhead(creature, head, size.x * self.lens.scale);
    }

    fn altitude(&self, creature: &Creature) -> f32 {
        const HOVER: f32 = 1.6;
        let is_flier = self
            .night
            .config()
            .species(creature.species)
            .is(coven_rules::Trait::Flier);
        let is_down = matches!(creature.activity, Activity::Dazed(_) | Activity::Sleeping);
        if is_flier && !is_down { HOVER } else { 0.0 }
    }

    fn stance(&self, creature: &Creature, walked: f32, flinch: Option<f32>) -> Stance {
        let own = Seed(creature.id.number().into()).numbered(0);
        let speed = creature.body.velocity.length();
        let is_partying = matches!(creature.side, Side::Happy | Side::Leashed(_));
        let breathing = (self.time + own.unit()).fract();
        let (action, phase) = match (creature.activity, flinch) {
            (Activity::WindingUp { left, seconds, .. }, _) => {
                (Action::WindUp, 1.0 - left.left() / seconds)
            }
            (Activity::Striking { left, seconds }, _) => {
                (Action::Strike, 1.0 - left.left() / seconds)
            }
            (Activity::Dazed(_) | Activity::Sleeping, _) => {
                (Action::Sleep, (self.time / 3.0 + own.unit()).fract())
            }
            (_, Some(flinch)) => (Action::Hurt, flinch),
            _ if speed > STANDING => (Action::Walk, (self.time * 2.0 + own.unit()).fract()),
            (Activity::Pausing(_), _) if is_partying && !self.night.party().is_over() => {
                (Action::Dance, self.beat_phase(2.0))
            }
            _ => (Action::Idle, breathing),
        };
        let face = match creature.side {
            _ if !creature.is_standing() => Face::Dazed,
            _ if is_partying => Face::Happy,
            _ if self.rage(creature) > 0.0 => Face::Angry,
            _ => Face::Neutral,
        };
        Stance {
            level: coven_art::Level::ALL[creature.level as usize],
            action,
            phase,
            heading: if action == Action::Walk {
                creature.body.velocity
            } else {
                creature.facing
            },
            walked,
            speed,
            face,
            gear: is_partying.then_some(own.0 as u32),
        }
    }

    /// How red it is: the enraged fully, and the wild as they stare and hunt.
    fn rage(&self, creature: &Creature) -> f32 {
        match (creature.side, self.night.party().mood(creature.home)) {
            _ if creature.level == Level::Baby || !creature.is_standing() => 0.0,
            (Side::Enraged, _) => RAGE,
            (Side::Wild, Mood::Staring(left)) => RAGE / 3.0 / (1.0 + left.left()),
            (Side::Wild, Mood::Hunting(_)) => RAGE / 3.0,
            _ => 0.0,
        }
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
                floor.push(ring(Shape::Dotted, radius, neon).at(self.time).faded(0.8))
            }
            Side::Enraged => floor.extend(
                [0.0, 0.45].map(|wider| ring(Shape::Ring, radius + wider, THREAT).faded(0.6)),
            ),
        }
    }

    fn overhead(&mut self, creature: &Creature, head: Vec3, width: f32) {
        if creature.is_standing() && creature.health < 1.0 {
            let colour = if matches!(creature.side, Side::Wild | Side::Enraged) {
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
            Activity::Dazed(_) => "emote/dizzy",
            Activity::Fleeing(_) => "emote/cry",
            Activity::Sleeping => "emote/sleep",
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
