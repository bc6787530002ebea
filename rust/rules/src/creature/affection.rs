//! What turns a wild animal: her letters, or the party arriving first.

use super::heart::count_letter;
use super::turn::Turn;
use super::{Activity, Creature, CreatureId, Level, Side, mood};
use crate::motion::{direction, nearest_within};
use crate::{Event, Happening, Night, Power, Timer, Who, Witch, WitchId, legend, party};

/// A letter has hit. True if that won the creature over.
pub(crate) fn court(night: &mut Night, id: CreatureId, by: WitchId) -> bool {
    let needed = night.letters_to_win(&night.state.creatures[id]);
    let is_serenaded = night.is_coven() && night.party().gig().is_some_and(|gig| gig.legend == id);
    let (config, creature) = (&night.config, &mut night.state.creatures[id]);
    let is_closed = creature.is_closed();
    // A headliner hears each witch by herself, or one good stack would leave her friends nothing to add.
    let so_far = match &mut night.state.witches[by.index()].serenade {
        (beat, counted) if is_serenaded => (beat, counted),
        _ => (&mut creature.heart.beat, &mut creature.heart.counted),
    };
    let letters = count_letter(so_far, is_closed, &night.state.clock, config);
    creature.affection += letters / needed;
    creature.smitten = Timer::new(config.letters.affection_holds);
    // Rounding must never cost her one more letter.
    let is_won = creature.affection > 1.0 - 0.05 / needed;
    if is_won {
        creature.affection = 1.0;
    }
    let (animal, affection) = (creature.who(), creature.affection);
    let (home, place) = (creature.home, creature.body.place);
    night.events.push(
        Happening::LetterHit {
            animal,
            by,
            affection,
            is_closed,
        }
        .at(place),
    );
    if animal.level != Level::Legend && animal.side == Side::Wild {
        if is_won {
            win(night, id, by);
        }
        mood::provoke(night, home, by);
    } else if is_won {
        match (animal.level, animal.side) {
            (Level::Legend, Side::Enraged) => legend::win_headliner(night, by),
            // The secret: a legend is already happy, and now has a rune.
            (Level::Legend, _) => night
                .events
                .push(Happening::LegendTamed { legend: animal, by }.at(place)),
            _ => win(night, id, by),
        }
    }
    is_won
}

impl Night {
    /// The nearest grown animal that is left to win where she is: one of her area's own, or one of the enraged.
    pub fn straggler(&self, witch: &Witch) -> Option<&Creature> {
        let is_left = |one: &&Creature| {
            let is_here = one.side == Side::Enraged || Some(one.home) == witch.area;
            is_here && one.level.is_grown() && one.is_winnable()
        };
        let left = self.stirring_creatures().iter().filter(is_left);
        let distances = left.map(|one| (one, one.body.place.distance(witch.body.place)));
        nearest_within(self.config.hearts.stragglers_within, distances)
    }

    /// The letters that win a creature, were each to count in full.
    pub fn letters_to_win(&self, creature: &Creature) -> f32 {
        let gig = self.party().gig().filter(|gig| gig.legend == creature.id);
        let usual = gig.map_or(creature.stats(&self.config).letters, |gig| {
            let friends = self.scaled_by_friends(self.config.coven.per_friend.letters);
            gig.letters * self.odds.headliners * friends
        });
        (usual * self.odds.letters).round().max(1.0)
    }
}

/// One that was enraged mends what it came to break. Unless it lives there, it then dances away.
pub(crate) fn win(night: &mut Night, id: CreatureId, by: WitchId) {
    let leaving = Timer::new(night.config.hearts.dances_off);
    let her_place = night.witch(by).body.place;
    let lives_here = is_at_home(night, &night.state.creatures[id]);
    let creature = &mut night.state.creatures[id];
    let (was_enraged, place) = (creature.side == Side::Enraged, creature.body.place);
    let how = |animal| Happening::WonOver {
        animal,
        by,
        was_enraged,
    };
    make_happy(creature, how, &mut night.events);
    if was_enraged && !lives_here {
        creature.activity = Activity::DancingOff(leaving);
        creature.facing = direction(her_place, place);
    }
    if was_enraged {
        party::mend_near(night, place, night.config.hearts.mends);
    }
}

fn is_at_home(night: &Night, creature: &Creature) -> bool {
    let area = night.island().area(creature.home);
    area.kind
        .is_some_and(|kind| night.config.native_of(kind) == creature.species)
        && night.island().area_at(creature.body.place) == Some(area.id)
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
        creature.heart.open.run(self.step);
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
