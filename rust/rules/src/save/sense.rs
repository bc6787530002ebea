//! What the rules take for granted between the parts of a night, checked before one is resumed.

use std::collections::BTreeSet;

use super::convert::ResumeError;
use crate::state::State;
use crate::{
    Activity, Creature, Island, Leash, Legend, LegendState, Level, Presence, Resident, Side, Witch,
};

type Checked = Result<(), ResumeError>;

fn require(is_so: bool, part: &str, complaint: &str) -> Checked {
    if is_so {
        Ok(())
    } else {
        Err(ResumeError::nonsense(complaint).within(part))
    }
}

fn in_order(part: &str, mut ids: impl Iterator<Item = usize>) -> Checked {
    let mut expected = 0..;
    let is_so = ids.all(|id| Some(id) == expected.next());
    require(is_so, part, "their ids are not 0, 1, 2 and so on")
}

pub(super) fn check(state: &State) -> Checked {
    check_island(&state.island).map_err(|fault| fault.within("island"))?;
    check_party(state).map_err(|fault| fault.within("party"))?;
    let is_complete = state.berries.ripe.len() == state.island.areas.len();
    require(is_complete, "berries", "they are not one to an area")?;
    in_order("relics", state.relics.iter().map(|it| it.id.index()))?;
    in_order("witches", state.witches.iter().map(|it| it.id.index()))?;
    require(!state.witches.is_empty(), "witches", "there is none")?;
    let is_the_roster = state.witches.len() == state.setup.witches.len();
    require(is_the_roster, "witches", "they are not those of the set-up")?;
    for witch in &state.witches {
        check_stack(witch, state)?;
        check_plans(witch, state)?;
    }
    let has_a_haunt = |creature: &Creature| creature.haunt.range[0] <= creature.haunt.range[1];
    let have_haunts = state.creatures.all().iter().all(has_a_haunt);
    require(have_haunts, "creatures", "a haunt ends before it begins")?;
    check_residents(state)?;
    check_legends(state)?;
    check_gig(state)
}

fn check_residents(state: &State) -> Checked {
    let mut seen = BTreeSet::new();
    let is_posted = |resident: &Resident| {
        let post = state
            .creatures
            .get(resident.animal)
            .and_then(Creature::post);
        seen.insert(resident.animal) && post.is_some()
    };
    let are_posted = state.party.residents.iter().all(is_posted);
    require(
        are_posted,
        "party",
        "a resident lives in two places, or is not posted",
    )
}

fn check_gig(state: &State) -> Checked {
    let (party, legends) = (&state.party, || state.legends.iter());
    let is_a_legend = |body| legends().any(|legend| legend.creature == body);
    require(
        party.bill.is_none_or(is_a_legend),
        "party",
        "the headliner is no legend",
    )?;
    let is_on = |legend: &&Legend| legend.state == LegendState::Headlining && !party.is_over();
    let on_stage = legends().filter(is_on).map(|legend| legend.creature);
    let has_begun = party.gig.is_none_or(|gig| gig.began <= state.clock.beat());
    require(has_begun, "party", "the gig begins in the future")?;
    let is_billed = party.gig.is_none_or(|gig| party.bill == Some(gig.legend));
    let is_so = is_billed && on_stage.eq(party.gig.map(|gig| gig.legend));
    require(
        is_so,
        "party",
        "the gig is not that of the legend who is on",
    )
}

fn check_island(island: &Island) -> Checked {
    let (layout, areas) = (&island.layout, &island.areas);
    let side = 2 * layout.reach as usize + 1;
    let is_square = layout.cells.len() == side * side;
    require(is_square, "layout", "its cells do not fill its grid")?;
    require(areas.len() >= 2, "areas", "there is none but home")?;
    in_order("areas", areas.iter().map(|area| area.id.index()))?;
    let are_wild = areas[1..]
        .iter()
        .all(|area| area.kind.is_some() && area.stone.length() >= 1.0);
    require(are_wild, "areas", "more than one is home")?;
    let is_complete = island.bushes.len() == areas.len();
    require(is_complete, "bushes", "they are not one list to an area")
}

fn check_party(state: &State) -> Checked {
    /// Beats by which a wave may be overdue. Any later, and waves would land step after step.
    const OVERDUE: f64 = 16.0;
    let (party, areas) = (&state.party, state.island.areas.len());
    let is_complete = party.moods.len() == areas;
    require(is_complete, "moods", "they are not one to an area")?;
    let systems = || party.soundsystems.iter();
    in_order("soundsystems", systems().map(|system| system.id.index()))?;
    let expected = std::iter::repeat_n(0, party.speakers).chain(1..areas);
    let are_sited = systems().map(|system| system.area.index()).eq(expected);
    let complaint = "they are not home's speakers and then one to an area";
    require(are_sited, "soundsystems", complaint)?;
    let is_on_its_way = party.pulse.as_ref().is_none_or(|pulse| {
        pulse.leaves < pulse.arrives && state.clock.beat() <= pulse.arrives + OVERDUE
    });
    require(is_on_its_way, "pulse", "it arrives in the past")
}

fn check_stack(witch: &Witch, state: &State) -> Checked {
    let follows_her = |animal: &Creature| {
        let Side::Leashed(Leash {
            witch: id, post, ..
        }) = animal.side
        else {
            return false;
        };
        let is_leaving = matches!(
            animal.activity,
            Activity::Fleeing(_) | Activity::Dazed(_) | Activity::DancingOff(_)
        );
        id == witch.id && post.is_none() && !is_leaving
    };
    let mut seen = BTreeSet::new();
    let is_hers = witch
        .stack
        .iter()
        .all(|&id| seen.insert(id) && state.creatures.get(id).is_some_and(follows_her));
    let complaint = "a stack holds an animal twice, or one that is not following her";
    require(is_hers, "witches", complaint)?;
    let is_left_behind = witch.presence != Presence::Gone || witch.stack.is_empty();
    require(is_left_behind, "witches", "one who is gone has a stack")
}

/// Neither can be called off, so one that is far ahead would hold her, or her drop, for good.
fn check_plans(witch: &Witch, state: &State) -> Checked {
    /// Far more beats than any config gives either.
    const FURTHEST: f64 = 256.0;
    let is_near = |beat| beat <= state.clock.beat() + FURTHEST;
    let lands = witch
        .hype
        .drop
        .is_none_or(|it| it.called < it.lands && is_near(it.lands));
    require(
        lands,
        "witches",
        "a drop does not land soon after it is called",
    )?;
    let arrives = witch
        .passage
        .is_none_or(|it| it.leaves < it.arrives && is_near(it.arrives));
    require(
        arrives,
        "witches",
        "a gate does not let her out soon after she enters it",
    )
}

fn check_legends(state: &State) -> Checked {
    let mut seen = BTreeSet::new();
    let have_bodies = state.legends.iter().all(|legend| {
        let is_its_body = |body: &Creature| {
            body.level == Level::Legend && body.species == legend.species && body.is_standing()
        };
        let body = state.creatures.get(legend.creature);
        seen.insert(legend.creature) && body.is_some_and(is_its_body)
    });
    require(have_bodies, "legends", "one has no body of its own")?;
    let creatures = state.creatures.all().iter();
    let giants = creatures.filter(|creature| creature.level == Level::Legend);
    let are_all = giants.count() == state.legends.len();
    require(are_all, "creatures", "a giant is not one of the legends")
}
