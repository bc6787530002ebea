//! A bot's plan: what is most worth doing now.

use glam::Vec2;

use super::piloting::{Pilot, press_if};
use crate::{AreaId, Button, Controls, Creature, Level, Side, SigilAction};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Errand {
    /// Stay out of reach until a hit returns.
    Recover,
    /// Win over an area's young and adults before its wave, and leash them.
    Clear(AreaId),
    /// Post the whole stack round an area's runestone.
    Garrison(AreaId),
}

impl Errand {
    pub fn choose(pilot: &Pilot, last: Option<Self>) -> Self {
        let (night, witch) = (pilot.night, pilot.witch);
        let party = night.party();
        let next_wild = night
            .island()
            .areas()
            .iter()
            .find(|area| party.is_wild(area.id));
        let Some(next_wild) = next_wild.filter(|_| witch.hits > pilot.skill.retreat_at) else {
            return Self::Recover;
        };
        let is_next_wave = next_wild.id.index() == party.wave() as usize + 1;
        let countdown = party
            .next_wave_beat()
            .map(|beat| night.clock().seconds_until(beat));
        let is_too_late =
            is_next_wave && countdown.is_some_and(|seconds| seconds < pilot.skill.post_lead);
        match last {
            Some(Self::Garrison(area)) if !witch.stack.is_empty() => Self::Garrison(area),
            Some(Self::Clear(area)) if !party.is_wild(area) && recruit(pilot, area).is_some() => {
                Self::Clear(area)
            }
            _ if is_too_late && !witch.stack.is_empty() => Self::Garrison(next_wild.id),
            _ => Self::Clear(next_wild.id),
        }
    }

    pub fn run(self, pilot: &Pilot) -> Controls {
        match self {
            Self::Recover => pilot.rise().flying(-pilot.here() / pilot.skill.fly_beyond),
            Self::Clear(area) => clear(pilot, area),
            Self::Garrison(area) => garrison(pilot, area),
        }
    }
}

fn clear(pilot: &Pilot, area: AreaId) -> Controls {
    let is_suitor = |creature: &Creature| {
        creature.home == area && creature.is_winnable() && creature.level != Level::Baby
    };
    if let Some(creature) = pilot.nearest_seen(is_suitor) {
        return pilot.court(creature);
    }
    match recruit(pilot, area) {
        Some(creature) => {
            let is_in_reach = matches!(
                pilot.night.sigil_action(pilot.witch.id),
                Some(SigilAction::TakeRune(_))
            );
            press_if(
                pilot.travel(creature.body.place),
                is_in_reach,
                Button::Sigil,
            )
        }
        None => pilot.travel(round_the_stone(pilot, area)),
    }
}

/// A happy fighter of `area` that is waiting to be leashed.
fn recruit<'a>(pilot: &Pilot<'a>, area: AreaId) -> Option<&'a Creature> {
    pilot.nearest_seen(|creature| {
        creature.home == area
            && creature.side == Side::Happy
            && creature.is_standing()
            && creature.level != Level::Baby
    })
}

fn garrison(pilot: &Pilot, area: AreaId) -> Controls {
    let stone = pilot.night.island().area(area).stone;
    let is_there = pilot.here().distance(stone) < pilot.skill.sight;
    let can_post = is_there
        && matches!(
            pilot.night.sigil_action(pilot.witch.id),
            Some(SigilAction::Post(_))
        );
    press_if(
        pilot.travel(round_the_stone(pilot, area)),
        can_post,
        Button::Sigil,
    )
}

/// A point that circles an area's runestone, to search from or to spread sigils along.
fn round_the_stone(pilot: &Pilot, area: AreaId) -> Vec2 {
    let angle = pilot.night.clock().seconds() as f32;
    pilot.night.island().area(area).stone + Vec2::from_angle(angle) * pilot.skill.sight / 2.0
}
