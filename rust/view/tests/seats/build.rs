use coven_rules::{Button, Level};
use coven_view::hud::{self, Deed, HypeMeter, HypeStage, Prompt};

use super::*;

fn gifts(seat: Viewpoint) -> Vec<coven_rules::BuffId> {
    hud::slots(seat).filter_map(|slot| slot.gift).collect()
}

#[test]
fn the_prompt_says_what_a_press_then_gains_and_loses() {
    let mut session = played_until(|seat| {
        Prompt::of(seat).is_some_and(|prompt| {
            let is_grown = prompt.animal.is_some_and(|(_, level)| level != Level::Baby);
            prompt.deed == Deed::TakeRune && is_grown && prompt.loses.is_some()
        })
    });
    let seat = Viewpoint::of(&session, HER);
    let (prompt, before) = (Prompt::of(seat).unwrap(), gifts(seat));
    session.hand_to(None);
    let after = gifts(step(
        &mut session,
        Controls::default().pressing(Button::Sigil),
    ));
    let only_in = |one: &[_], other: &[_]| one.iter().copied().find(|gift| !other.contains(gift));
    assert_eq!(only_in(&after, &before), prompt.gift);
    assert_eq!(only_in(&before, &after), prompt.loses);
}

#[test]
fn the_slots_and_what_is_lent_show_every_gift_that_she_holds() {
    let session = played_until(|seat| hud::lent(seat).count() > 0 && gifts(seat).len() > 1);
    let seat = Viewpoint::of(&session, HER);
    let mut shown = gifts(seat);
    shown.extend(hud::lent(seat).filter_map(|slot| slot.gift));
    let mut held = seat.witch.gifts.held.clone();
    for list in [&mut shown, &mut held] {
        list.sort();
        list.dedup();
    }
    assert_eq!(shown, held);
}

#[test]
fn only_the_counters_of_who_is_coming_glow() {
    let glows = |seat: Viewpoint, wanted| hud::slots(seat).any(|slot| slot.is_a_counter == wanted);
    let session = played_until(|seat| {
        seat.night.coming_wave().is_some() && glows(seat, true) && glows(seat, false)
    });
    let seat = Viewpoint::of(&session, HER);
    let [foe, _] = seat.night.coming_wave().unwrap().gatecrashers.species;
    for slot in hud::slots(seat).filter(|slot| slot.level != Level::Baby) {
        assert_eq!(
            slot.is_a_counter,
            RULES.role(slot.species) == RULES.weakness(foe)
        );
    }
}

#[test]
fn one_rune_of_a_species_is_labelled_and_none_that_she_has_no_use_for() {
    let runes_of = |seat: Viewpoint, species| {
        let near = seat.night.stirring_creatures().iter();
        near.filter(|it| it.species == species && it.rune().is_some())
            .count()
    };
    let mut session = played_until(|seat| {
        let labelled = hud::runes(seat, &GUIDANCE);
        let taking = Prompt::of(seat).filter(|prompt| prompt.deed == Deed::TakeRune);
        labelled.len() == 1
            && runes_of(seat, labelled[0].species) > 1
            && taking.and_then(|it| it.animal) == Some((labelled[0].species, labelled[0].level))
    });
    session.hand_to(None);
    let seat = step(&mut session, Controls::default().pressing(Button::Sigil));
    assert_eq!(hud::runes(seat, &GUIDANCE).len(), 0);
}

#[test]
fn the_hype_meter_fills_and_then_follows_her_drop() {
    let stage = |seat: Viewpoint| HypeMeter::of(seat).stage;
    let mut session = played_until(|seat| stage(seat) == HypeStage::Ready && seat.witch.can_act());
    assert_eq!(HypeMeter::of(Viewpoint::of(&session, HER)).share, 1.0);
    session.hand_to(None);
    let called = HypeMeter::of(step(
        &mut session,
        Controls::default().pressing(Button::Spell),
    ));
    assert!(called.stage == HypeStage::Rising && called.share < 1.0);
    while stage(step(&mut session, Controls::default())) == HypeStage::Rising {}
    assert!(session.night().witch(HER).hype.drop.unwrap().has_landed);
}
