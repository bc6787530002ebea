//! Saves that are damaged, made up, or hold content that is gone.

use serde_json::json;

use super::*;
use crate::mutation::{Document, fuzz};
use crate::state::{Chronicle, FloorKind, State};

fn restore(state: State, chronicle: Chronicle) -> Result<Restored, BadSnapshot> {
    Run::restore(SHIPPED.clone(), Snapshot::of(state, chronicle))
}

/// The bot's run at each place that it first comes to, in and out of a dialog.
fn samples() -> Vec<Run> {
    let mut samples: Vec<Run> = Vec::new();
    let scene = |run: &Run| (run.place(), run.dialog().map(|it| it.kind));
    for mut run in start(&SHIPPED, setup_as("druid")).on_seeds(4) {
        let mut bot = Bot::new(BotKind::Skilled, Seed(1));
        for _ in 0..10_000 {
            run.play(bot.choose(&run)).ok();
            if run.floor() >= 4 && samples.iter().all(|it| scene(it) != scene(&run)) {
                samples.push(run.clone());
                samples.last_mut().unwrap().chronicle.log.truncate(3);
            }
        }
    }
    samples
}

/// Reads all that a scene would, and plays on.
pub(super) fn put_to_use(run: &mut Run, seed: Seed) {
    for kind in [BotKind::Random, BotKind::Skilled] {
        let mut bot = Bot::new(kind, seed);
        _ = (
            run.sheet(),
            run.badges(),
            run.ability(),
            run.dial(),
            run.duel(),
        );
        _ = (
            run.landing(),
            run.would_summon_bres(),
            run.lesson(Device::Pad),
        );
        Cell::all().for_each(|cell| _ = run.inspect(cell));
        run.log().iter().for_each(|it| _ = it.text.to_string());
        for _ in 0..100 {
            let choices = run.dialog().map(|dialog| dialog.choices);
            assert!(choices.is_none_or(|all| all.iter().any(|it| it.is_allowed)));
            run.play(bot.choose(run)).ok();
        }
    }
}

#[test]
fn fuzz_saved_states() {
    let samples = samples();
    assert!(samples.len() >= 10, "only {} scenes", samples.len());
    let document = |run: &Run| Document::new(json!([run.state, run.chronicle]));
    let documents: Vec<Document> = samples.iter().map(document).collect();
    let mut played = 0;
    fuzz(1000, |random| {
        let spoilt = random.pick(&documents).spoilt(random);
        if let Ok((state, chronicle)) = serde_json::from_value(spoilt)
            && let Ok(Restored { mut run, .. }) = restore(state, chronicle)
        {
            put_to_use(&mut run, Seed(1));
            played += 1;
        }
    });
    assert!(played > 0, "every one was refused");
}

#[test]
fn a_state_that_no_run_could_be_in_is_refused_with_its_reason() {
    type Spoil = fn(&mut State);
    let cases: [(Spoil, &str); 12] = [
        (|it| it.hero.gold = u32::MAX, "a number is out of range"),
        (|it| it.floor.number = 0, "there is no such floor"),
        (|it| it.hero.level = 0, "there is no such level"),
        (|it| it.hero.herbs = 1001, "there are too many herbs"),
        (|it| it.hero.hp = 0, "the hero is dead"),
        (|it| it.hero.cell.y = 0, "the hero is over void"),
        (
            |it| it.floor.monsters[0].cell.y = 0,
            "a monster is over void",
        ),
        (
            |it| it.floor.monsters[0].cell.x = 4,
            "two stand on one cell",
        ),
        (
            |it| it.floor.kind = FloorKind::Finale,
            "the piece has no room",
        ),
        (|it| it.quarry.piece = None, "there is no piece"),
        (
            |it| it.setup.met = vec![id("bres"); 1001],
            "too much was lent to it",
        ),
        (
            |it| it.prompts = [Prompt::MatchBegins].into(),
            "a dialog is about nothing",
        ),
    ];
    for (spoil, reason) in cases {
        let mut run = wild();
        run.foe("brute", at(2, 23));
        spoil(&mut run.state);
        let refusal = restore(run.state, run.chronicle).unwrap_err();
        assert_eq!(refusal, BadSnapshot::Unsound(reason));
    }
}

#[test]
fn a_short_line_that_would_render_without_end_is_refused() {
    let mut run = wild();
    let nest = |inner, _| Text::new("{x}{x}{x}{x}").with("x", inner);
    run.chronicle.epitaph = (0..30).fold(Text::new("ha"), nest);
    let refusal = restore(run.state, run.chronicle).unwrap_err();
    assert_eq!(refusal, BadSnapshot::Unsound("its log is too long"));
}

#[test]
fn content_that_is_gone_is_dropped_with_a_notice() {
    let mut run = wild()
        .with_boons(&["whetstone", "porridge"])
        .with_omen("tribute");
    run.furnish(at(2, 23), Fixture::Wanderer(id("ogma")));
    let config = config(&[
        r#"boons.kinds={"whetstone": null}"#,
        r#"omens.kinds={"tribute": null}"#,
        r#"people.wanderers={"ogma": null}"#,
    ]);
    let Restored { mut run, missing } = Run::restore(config, run.snapshot()).unwrap();
    assert!(
        run.notice_of_missing(&missing)
            .unwrap()
            .to_string()
            .ends_with("whetstone, tribute and ogma.")
    );
    assert_eq!((run.hero().attack, run.max_hp()), (6, 46));
    put_to_use(&mut run, Seed(1));
}

#[test]
fn a_duel_whose_boss_is_gone_opens_its_stairs() {
    let run = calm_with(&["bosses.duel_chance=100"]).on_floor(5);
    let without = config(
        &[r#"bosses={"order": ["donn"], "kinds": {"crom_cruach": null,
        "balor": null, "oillipheist": null, "dullahan": null, "abhartach": null,
        "caoranach": null}}"#],
    );
    let restored = Run::restore(without, run.snapshot()).unwrap().run;
    assert_eq!(restored.deeds(), [Deed::Descend, Deed::Rest]);
}
