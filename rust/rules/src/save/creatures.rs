//! The schema of the creatures and the legends.

use serde::{Deserialize, Serialize};

use super::absent::{Name, NameOrNone};
use super::combat::{SavedSlowed, SavedTarget};
use super::convert::{List, Reader, ResumeError, Saved, choice, field, record};
use super::values::{
    Amount, Beats, Count, Heading, Metres, Point, Radius, SavedBody, SavedCircle, Seconds, Share,
    Span, Which, WhichBush, WhichCreature,
};
use crate::creature::{Creatures, Haunt, Pack, Route, SignatureState};
use crate::legend::Onslaught;
use crate::limits::MOST_CREATURES;
use crate::{
    Activity, Config, Creature, CreatureId, Heart, Leash, Legend, LegendState, LegendWeapon, Level,
    Side, Tactic,
};

/// Each list is in the order that the rules go through it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCreatures {
    stirring: List<SavedCreature, MOST_CREATURES>,
    resting: List<SavedCreature, MOST_CREATURES>,
    /// The ids that the next to be born will take, from the last.
    free: List<WhichCreature, MOST_CREATURES>,
}

impl SavedCreatures {
    pub fn slots(&self) -> usize {
        self.stirring.0.len() + self.resting.0.len() + self.free.0.len()
    }

    /// The ids of those that were saved, which with the free ones must each have a number of their own.
    fn ids(
        &self,
        free: &[CreatureId],
        reader: &mut Reader,
    ) -> Result<Vec<CreatureId>, ResumeError> {
        let saved = self.stirring.0.iter().chain(&self.resting.0);
        let ids = saved.map(|creature| creature.id.resume(reader));
        let ids: Vec<CreatureId> = ids.collect::<Result<_, _>>()?;
        let mut is_taken = vec![false; self.slots()];
        for number in ids.iter().chain(free).map(|id| id.number()) {
            if std::mem::replace(&mut is_taken[number as usize], true) {
                return Err(ResumeError::nonsense(format!(
                    "two have the number {number}"
                )));
            }
        }
        Ok(ids)
    }
}

impl Saved<Creatures> for SavedCreatures {
    fn save(live: &Creatures, config: &Config) -> Self {
        let (stirring, resting) = live.all().split_at(live.stirring().len());
        Self {
            stirring: List::of(stirring, config),
            resting: List::of(resting, config),
            free: List::of(live.free_ids(), config),
        }
    }

    fn resume(&self, reader: &mut Reader) -> Result<Creatures, ResumeError> {
        let stirring: Vec<Creature> = field("stirring", &self.stirring, reader)?;
        let resting: Vec<Creature> = field("resting", &self.resting, reader)?;
        let mut free: Vec<CreatureId> = field("free", &self.free, reader)?;

        // Those of a species that is gone were left out, and give up their numbers.
        reader.dropped_creatures = self.ids(&free, reader)?.into_iter().collect();
        for survivor in stirring.iter().chain(&resting) {
            reader.dropped_creatures.remove(&survivor.id);
        }
        free.extend(reader.dropped_creatures.iter().map(|&id| CreatureId {
            generation: id.generation + 1,
            ..id
        }));
        Ok(Creatures::from_lists(stirring, resting, free))
    }
}

record! {
    SavedCreature for Creature {
        id: WhichCreature,
        species: Name,
        level: SavedLevel,
        side: SavedSide,
        activity: SavedActivity,
        home: Which,
        body: SavedBody,
        facing: Heading,
        health: Share,
        haunt: SavedHaunt,
    }
    unless blank {
        affection: Share,
        altitude: Metres,
        berries: Count,
        heart: SavedHeart,
        signature: SavedSignatureState,
        is_dormant: bool,
        provoked: Seconds,
        sidestepped: Seconds,
        pack: SavedPack,
        route: Option<SavedRoute>,
        is_jostled: bool,
        target: Option<SavedTarget>,
        knockback: Point,
        slowed: SavedSlowed,
        in_combat: Seconds,
        smitten: Seconds,
        cooldown: Seconds,
    }
}

choice! {
    SavedLevel for Level { Baby, Young, Adult, Legend, }
}

choice! {
    SavedSide for Side { Wild, Happy, Leashed(leash: SavedLeash), Enraged, }
}

record! {
    SavedLeash for Leash { witch: Which, }
    unless blank { post: Option<Point>, travelling: bool, }
}

choice! {
    SavedActivity for Activity {
        Pausing(left: Seconds),
        Strolling(to: Point),
        Fighting,
        WindingUp { left: Seconds, seconds: Span, aim: Point },
        Striking { left: Seconds, seconds: Span },
        Dazed(left: Seconds),
        Fleeing(left: Seconds),
        Resting(left: Seconds),
        Dancing(left: Seconds),
        DancingOff(left: Seconds),
        Sleeping,
        Napping(left: Seconds),
        Waking(left: Seconds),
        Retreating,
        Foraging(bush: WhichBush),
        Eating(left: Seconds),
        Stunned(left: Seconds),
        Winded(left: Seconds),
        Charging(left: Seconds),
        Braking,
        Leaping { left: Seconds, seconds: Span, to: Point },
        Lurking(left: Seconds),
        Burrowing(left: Seconds),
        Blocking(left: Seconds),
    }
}

record! {
    #[derive(Default)]
    SavedHeart for Heart {}
    unless blank { ajar: Share, open: Seconds, beat: Beats, counted: Amount, is_given: bool, }
}

record! {
    SavedHaunt for Haunt { centre: Point, range: [Radius; 2], }
}

record! {
    #[derive(Default)]
    SavedSignatureState for SignatureState {}
    unless blank { is_under_way: bool, touched: u64, cooldown: Seconds, lasting: Seconds, dives: u8, }
}

record! {
    #[derive(Default)]
    SavedPack for Pack {}
    unless blank { tactic: Option<SavedTactic>, slot: Point, drift: Point, cuts_off: bool, }
}

choice! {
    SavedTactic for Tactic { Surround, Pincer, Flank, Dart, Volley, Swarm, }
}

record! {
    SavedRoute for Route { goal: Point, }
    unless blank { via: Option<Point>, }
}

record! {
    SavedLegend for Legend {
        creature: WhichCreature,
        species: Name,
        area: Which,
        circle: SavedCircle,
        state: SavedLegendState,
        onslaught: SavedOnslaught,
    }
    unless blank { dream: NameOrNone, has_given: bool, is_met: bool, has_headlined: bool, station: Option<Point>, sulk: Seconds, }
}

choice! {
    SavedLegendState for LegendState { Asleep, Restless(left: Seconds), Angry, Happy, Headlining, Won, }
}

record! {
    SavedOnslaught for Onslaught {
        cooldown: Seconds,
        weapon: SavedWeapon,
        aims: [Option<(SavedTarget, Point)>; 3],
    }
}

choice! {
    SavedWeapon for LegendWeapon { Lob, Beam, Charge, }
}
