//! What turns a wild animal: her letters, or the party arriving first.

use super::turn::Turn;
use super::{Creature, CreatureId, Level, Side, mood};
use crate::{Event, Happening, Night, Power, Timer, Who, WitchId};

/// A letter has hit. True if that won the creature over.
pub(crate) fn court(night: &mut Night, id: CreatureId, by: WitchId) -> bool {
    let creature = &mut night.state.creatures[id];
    let worth = 1.0
        / (creature.stats(&night.config).letters * night.odds.letters)
            .round()
            .max(1.0);
    creature.affection += worth;
    creature.smitten = Timer::new(night.config.letters.affection_holds);
    // Rounding must never cost her one more letter.
    let is_won = creature.affection > 1.0 - worth / 100.0;
    let reached = if is_won { 1.0 } else { creature.affection };
    night.events.push(
        Happening::LetterHit {
            animal: creature.who(),
            by,
            affection: reached,
        }
        .at(creature.body.place),
    );
    if creature.level == Level::Legend {
        // The secret: a legend is already happy, and now has a rune.
        creature.affection = reached;
        if is_won {
            night.events.push(
                Happening::LegendTamed {
                    legend: creature.who(),
                    by,
                }
                .at(creature.body.place),
            );
        }
        return is_won;
    }
    if is_won {
        make_happy(
            creature,
            |animal| Happening::WonOver { animal, by },
            &mut night.events,
        );
    }
    let home = creature.home;
    mood::provoke(night, home, by);
    is_won
}

fn make_happy(
    creature: &mut Creature,
    how: impl FnOnce(Who) -> Happening,
    events: &mut Vec<Event>,
) {
    creature.change_side(Side::Happy);
    creature.affection = 0.0;
    creature.health = 1.0;
    events.push(how(creature.who()).at(creature.body.place));
}

impl Turn<'_> {
    /// Affection drains, and once its area has transformed, a wild animal takes a side.
    pub(super) fn feel(&mut self, creature: &mut Creature) {
        if creature.side != Side::Wild {
            return;
        }
        if creature.smitten.run(self.step) {
            creature.affection =
                (creature.affection - self.config.letters.affection_drain * self.step).max(0.0);
        }
        if !creature.is_standing() || !self.has_transformed(creature) {
            return;
        }
        if creature.level == Level::Baby {
            make_happy(
                creature,
                |animal| Happening::Cheered { animal },
                self.events,
            );
        } else {
            creature.change_side(Side::Enraged);
            creature.affection = 0.0;
            self.events.push(
                Happening::Enraged {
                    animal: creature.who(),
                }
                .at(creature.body.place),
            );
        }
    }

    fn has_transformed(&self, creature: &Creature) -> bool {
        let transformation = f64::from(self.config.party.waves.transformation);
        match self.party.soundsystem_of(creature.home).power {
            Power::Dormant => false,
            Power::Playing(since) => self.clock.seconds() >= since + transformation,
            Power::Fallen(_) => !self.party.is_over(),
        }
    }
}
