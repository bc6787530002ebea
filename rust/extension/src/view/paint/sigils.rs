//! Runes, placed sigils, and the ghost of the one that she would set down.

use coven_rules::{Creature, Happening, Side, SigilAction};
use glam::{Vec2, Vec3};

use super::canopy::Sights;
use super::{Memory, Painter, round};
use crate::view::canvas::{Lighting, Mark, Shape};
use crate::view::colours::{THREAT, WHITE};

impl Painter<'_> {
    pub(super) fn sigils(&mut self, memory: &Memory, sights: &Sights) {
        let action = self.night.sigil_action(self.witch.id);
        for creature in self
            .night
            .creatures()
            .iter()
            .filter(|creature| creature.side != Side::Wild)
        {
            let is_chosen = matches!(action, Some(SigilAction::TakeRune(id) | SigilAction::TakeSigil(id)) if id == creature.id);
            if let Some(post) = creature.post() {
                self.placed_sigil(creature, post, is_chosen, memory, sights);
            } else if creature.rune().is_some() && !self.night.party().is_over() {
                self.rune(creature, is_chosen);
            }
        }
        self.placement_ghost(action);
    }

    fn rune(&mut self, creature: &Creature, is_chosen: bool) {
        /// Runes show within this many metres of her, so that a dancing crowd stays clear.
        const SHOWN_WITHIN: f32 = 15.0;
        let place = creature.body.between_steps(self.blend);
        let nearness =
            (SHOWN_WITHIN - place.distance(self.witch.body.place)) / 5.0 * (1.0 - self.lens.risen);
        if nearness <= 0.0 {
            return;
        }
        let (ground, neon) = (self.spot(place), self.colours.of_species(creature.species));
        let radius = creature.radius(self.night.config()) + 1.2;
        self.on_floor(
            Mark::disc(
                Shape::Ring,
                ground,
                radius,
                if is_chosen { WHITE } else { neon },
            )
            .faded(nearness),
        );
        let bob = if is_chosen {
            2.0 * round(self.time * 2.0).x
        } else {
            0.0
        };
        if let Some(stamp) = self.badge(
            self.colours.small_sigil(creature.species),
            0.0,
            ground + Vec3::Z * radius * 1.4,
        ) {
            stamp.neon(neon).shift(Vec2::Y * bob).fade(nearness);
        }
    }

    fn placed_sigil(
        &mut self,
        creature: &Creature,
        post: Vec2,
        is_chosen: bool,
        memory: &Memory,
        sights: &Sights,
    ) {
        const WRITTEN_IN: f32 = 0.6;
        /// In a fight only its ring shows, and this much.
        const FAINTEST: f32 = 0.3;
        let ground = self.spot(post);
        if !self.lens.sees(ground, 10.0) {
            return;
        }
        let neon = self.colours.of_species(creature.species);
        let is_posted =
            |what| matches!(what, Happening::Posted { animal: who, .. } if who.id == creature.id);
        let written = memory
            .through(self.time, WRITTEN_IN, is_posted)
            .unwrap_or(1.0);
        let opacity = if is_chosen { 1.0 } else { sights.calm(post) };
        let ring = Mark::disc(
            Shape::Ring,
            ground,
            2.0,
            if is_chosen { WHITE } else { neon },
        );
        self.on_floor(ring.at(written).faded(opacity.max(FAINTEST)));
        self.thread(ground, creature, 0.35, memory);
        let spot = ground + Vec3::Y * (2.2 + 0.2 * round(self.time / 2.0 + ground.x).x);
        // From above, whole sigils would bury the party that they guard.
        if self.lens.risen > 0.5 {
            return;
        }
        let rank = (creature.level as u8 as f32 + 0.5) / 4.0;
        if let Some(stamp) = self.badge(self.colours.sigil(creature.species), rank, spot) {
            stamp.neon(neon).fade(opacity * written).depth = ground.z;
        }
    }

    /// Where the top sigil would go. The sigil itself shows once she slows to choose a place.
    fn placement_ghost(&mut self, action: Option<SigilAction>) {
        const CHOOSING_BELOW: f32 = 6.0;
        let (colour, animal) = match action {
            Some(SigilAction::Post(id)) => (WHITE, self.night.creature(id)),
            Some(SigilAction::TooCrowded) => (THREAT, None),
            _ => return,
        };
        let ground = self.spot(self.witch.body.between_steps(self.blend));
        self.on_floor(
            Mark::disc(Shape::Dotted, ground, 2.4, colour)
                .at(self.time)
                .faded(0.45),
        );
        let stillness = 1.0 - self.witch.body.velocity.length() / CHOOSING_BELOW;
        if let Some(animal) = animal
            && let Some(stamp) = self.badge(self.colours.small_sigil(animal.species), 0.0, ground)
        {
            stamp.lit_as(Lighting::Ghost).fade(0.3 * stillness).scale.y = 0.55;
        }
    }
}
