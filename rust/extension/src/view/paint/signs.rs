//! The signs round an animal: whose side it is on, how it is faring, and what it feels.

use coven_core::Seed;
use coven_rules::{Activity, Creature, Level, Mood, Side, Signature};
use glam::{Vec2, Vec3};

use super::Painter;
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{FRIEND, LEY, LOVE, SKY, THREAT, WHITE};

impl Painter<'_> {
    /// Shape says the side as well as colour: dots for hers, thorns for whatever is on the attack,
    /// and for the wild, a gauge that her letters fill.
    pub(super) fn side_ring(&mut self, creature: &Creature, ground: Vec3, radius: f32) {
        let ring = |shape, wider, colour| Mark::disc(shape, ground, radius + wider, colour);
        if matches!(creature.activity, Activity::Fleeing(_)) || self.night.party().is_over() {
            return;
        }
        match creature.side {
            Side::Wild if creature.affection > 0.0 => {
                self.on_floor(ring(Shape::Gauge, 0.6, LOVE).at(creature.affection));
            }
            Side::Wild if creature.is_hunting_a_witch() => {
                self.on_floor(ring(Shape::Thorns, 0.6, THREAT).faded(0.8));
            }
            Side::Wild | Side::Happy => {}
            Side::Leashed(_) => {
                self.on_floor(ring(Shape::Dotted, 0.0, FRIEND).at(self.time).faded(0.7));
                let needed = creature.berries_needed(self.night.config());
                if let Some(needed) = needed.filter(|_| creature.berries > 0) {
                    let eaten = creature.berries as f32 / needed as f32;
                    self.on_floor(ring(Shape::Gauge, 0.6, LEY).at(eaten).faded(0.7));
                }
            }
            Side::Enraged => {
                self.on_floor(
                    ring(Shape::Thorns, 0.8, THREAT)
                        .at(self.world_time)
                        .faded(0.95),
                );
            }
        }
    }

    /// A shell round one that is hard to hurt just now, and a chill round one that is slowed.
    pub(super) fn condition(&mut self, creature: &Creature, middle: Vec3, radius: f32) {
        let guard = matches!(
            creature.performing(self.night.config()),
            Some(Signature::Roll | Signature::DigIn | Signature::Block)
        );
        if guard {
            let shell = Mark::disc(Shape::Dotted, middle, radius * 0.9 * self.lens.scale, WHITE);
            self.behind(shell.at(self.time).faded(0.6));
        }
        if creature.is_slowed() {
            self.halo(middle, radius, SKY * 0.3);
        }
    }

    pub(super) fn overhead(&mut self, creature: &Creature, head: Vec3, width: f32) {
        // From above they would hang over the trees, with no animal to be seen.
        if self.lens.risen > 0.5 {
            return;
        }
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
        if let Some(emote) = self.emote(creature) {
            self.badge(
                emote,
                self.time,
                head + self.lens.upright(Vec2::NEG_Y * 8.0),
            );
        }
    }

    fn emote(&self, creature: &Creature) -> Option<&'static str> {
        /// One dancer in this many sings along, for a bar at a time.
        const SINGERS: u64 = 9;
        let party = self.night.party();
        let is_staring = matches!(party.mood(creature.home), Mood::Staring(_));
        let turn = Seed(creature.id.number().into()).numbered((self.beat / 4.0) as u64);
        let is_singing = turn.0.is_multiple_of(SINGERS) && !party.is_over();
        let is_marked = self.look.marks_sides && creature.level != Level::Legend;
        match (creature.activity, creature.side) {
            (Activity::Dazed(_) | Activity::Stunned(_) | Activity::Winded(_), _) => {
                Some("emote/dizzy")
            }
            (Activity::Waking(_), _) => Some("emote/question"),
            (Activity::Fleeing(_), _) => Some("emote/cry"),
            (Activity::Sleeping | Activity::Napping(_), _) => Some("emote/sleep"),
            _ if is_staring && self.rage(creature) > 0.0 => Some("emote/alert"),
            (_, Side::Enraged) if is_marked => Some("emote/anger"),
            (_, Side::Happy | Side::Leashed(_)) if is_marked => Some("heart"),
            (Activity::Pausing(_), Side::Happy) if is_singing => Some("emote/music"),
            _ => None,
        }
    }
}
