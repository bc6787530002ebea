//! The tutorial, over an ordinary run.

use super::*;

fn schooled(setup: Setup) -> Setup {
    Setup {
        tutorial: true,
        ..setup
    }
}

fn step_of(run: &Run) -> Option<u32> {
    run.lesson(Device::Keys).map(|it| it.progress.done)
}

fn at_the_rat() -> Run {
    let mut run = calm_from(schooled(setup_as("plain")));
    assert_eq!(step_of(run.press(Input::Rotate)), Some(0));
    assert_eq!(step_of(run.go(Left)), Some(1));
    assert_eq!(step_of(run.press(Input::NudgeLeft)), Some(2));
    assert_eq!(run.play(Input::Confirm), Err(Refusal::NotNow));
    assert_eq!(step_of(run.press(Input::HardDrop)), Some(3));
    assert_eq!(step_of(run.press(Input::Confirm)), Some(4));
    run
}

#[test]
fn its_seven_steps_end_each_on_its_own_deed() {
    let mut run = at_the_rat();
    let rat = &run.monsters()[0];
    assert!((2..=7).contains(&rat.cell.distance(run.hero().cell)));
    assert_eq!(step_of(run.slay(0)), Some(5));
    assert_eq!(step_of(run.step_on(Fixture::Stairs)), Some(6));
    assert_eq!(step_of(run.pick(Deed::Descend)), Some(6));
    assert_eq!(step_of(run.press(Input::Confirm)), None);
    assert!(run.events().contains(&Event::TutorialEnded));
}

#[test]
fn ten_landings_also_pass_the_rat() {
    let mut run = at_the_rat();
    run.monster(0).statuses.stun = 1000;
    for _ in 0..10 {
        assert_eq!(step_of(&run), Some(4));
        run.drop_shape("i", 0);
    }
    assert_eq!(step_of(&run), Some(5));
}

#[test]
fn no_monster_captive_or_herb_comes_by_chance_until_it_is_skipped() {
    let config = config(&["floors.rescues.chance=100", "riders.herb=100"]);
    let mut run = start(&config, schooled(Setup::new(Seed(1))));
    run.state.journey.freed.push(id("airmed"));
    let is_off = |rider: &Rider| match rider {
        Rider::Fixture(fixture) => matches!(fixture, Fixture::Herb | Fixture::Captive(_)),
        _ => true,
    };
    let mut run = run.on_floor(2);
    assert!(!(0..200).any(|_| run.next_piece().riders().iter().any(is_off)));
    assert_eq!(step_of(run.press(Input::SkipTutorial)), None);
    assert!(run.next_piece().riders().iter().any(is_off));
}

#[test]
fn it_words_itself_for_the_device() {
    let run = calm_from(schooled(setup_as("plain")));
    let controls = |device| run.lesson(device).unwrap().controls.to_string();
    assert_eq!(controls(Device::Keys), "Step with {step}.");
    assert!(controls(Device::Pad).contains("d-pad"));
    assert!(controls(Device::Touch).contains("arrows"));
}
