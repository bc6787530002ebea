//! Writes the fixtures that a new version of a kind, or of the rules, lacks.

use std::fs;

use coven_content::shelf::causeway::annals::{Annals, AnnalsConfig, Tables};
use coven_content::shelf::causeway::{Bot, CausewayConfig, Id, Recorder, Run};
use coven_content::shelf::{causeway, fidchell, pawn_run};
use coven_core::Day;
use coven_profile::{NightTracker, Profile};
use coven_rules::{RULES_VERSION, Spell, WitchSetup};
use coven_saves::night::{About, InputsFile, NightFile, Slot};
use coven_saves::recordings::{Entry, List};
use coven_session::Recording;
use coven_storage::backend::Memory;
use coven_storage::{Store, Stored, envelope};

use crate::*;

/// A night to its first headliner, and a brawl that has what such a night may happen to lack.
#[test]
#[ignore = "it writes the fixtures of a new version"]
fn write_fixtures() {
    let party = played(Setup::default(), |night| {
        night.party().gig().is_some() || night.party().is_over()
    });
    let tracker = Some(NightTracker::begin(
        &Profile::default(),
        party.night(),
        Day(20_800),
    ));
    let about = About {
        slot: Slot::Daily,
        saved_at: 1_797_120_000_000,
        tracker: tracker.clone(),
        ..About::default()
    };
    write_fixture("saved-night", "", &NightFile::of(&party, about));
    write_fixture(
        "recording",
        &format!("-rules-{RULES_VERSION}"),
        &party.recording(),
    );
    let journal = party
        .journal_from(party.night().clock().steps() - 100)
        .unwrap();
    write_fixture(
        "night-inputs",
        "",
        &InputsFile {
            began: 1,
            journal,
            tracker,
        },
    );

    let first = fs::File::open(project("tests/fixtures/stored/profile-1.coven")).unwrap();
    write_fixture("profile", "", &envelope::open::<Profile>(first).unwrap());

    let mut list = List::default();
    (1..=2).for_each(|id| list.put(Entry::of(id, &party.recording())));
    list.set_deleted(1, true);
    write_fixture("list-of-recordings", "", &list);
    let mut store = Store::new(Memory::default());
    store.begin_writing();
    store.save(coven_saves::recordings::LIST, &list);
    write_fixture("backup", "", &store.back_up().unwrap());

    let arena = "wolf*3@2:following,owl*2@2:posted,snail*2@2:happy,bear@3:happy,boar@3,elk@3,\
        spider@3,raven*2@2,toad*2@2:enraged,mole*2@2,snail*2@2:enraged,bat*2,salamander*2@2:enraged";
    let brawl = Setup {
        witches: vec![WitchSetup {
            buffs: shipped().all_buffs().map(|(_, id)| id.to_owned()).collect(),
            spell: Spell::Totem,
        }],
        arena: arena.parse().ok(),
        ..Setup::default()
    };
    let is_thick = |night: &Night| {
        let counts = [
            night.letters().len(),
            night.missiles().len(),
            night.slime().len(),
        ];
        !counts.contains(&0) || night.clock().steps() == 600
    };
    write_fixture(
        "saved-night",
        "-brawl",
        &NightFile::of(&played(brawl, is_thick), About::default()),
    );
}

/// While the present rules are in no release, a change to them needs no new version, only this.
#[test]
#[ignore = "it replaces the fixtures of the present rules"]
fn renew_night_fixtures() {
    let (night, recording) = (NightFile::VERSION, Recording::VERSION);
    for name in [
        format!("saved-night-{night}"),
        format!("saved-night-{night}-brawl"),
        format!("recording-{recording}-rules-{RULES_VERSION}"),
    ] {
        fs::remove_file(project(&format!("tests/fixtures/stored/{name}.coven"))).ok();
    }
    write_fixtures();
}

#[test]
#[ignore = "it writes the fixtures of a new version"]
fn write_fixtures_of_playing_online() {
    use coven_saves::friends::{Friends, Ticket};
    let mut friends = Friends {
        name: "Sinéad".to_owned().into(),
        relay: "https://example.org/coven".parse().ok(),
        ..Friends::default()
    };
    friends.enter(Ticket {
        relay: "192.168.1.20".parse().unwrap(),
        code: "AKM3PQ9Z".parse().unwrap(),
        token: coven_session::online::Token([7; 16]),
    });
    write_fixture("online-details", "", &friends);
}

/// A run that was lost, and one that is under way.
#[test]
#[ignore = "it writes the fixtures of a new version"]
fn write_fixtures_of_causeway() {
    let rules = CausewayConfig::load(&Overrides::default()).unwrap();
    let config = AnnalsConfig::load(&Overrides::default(), &rules).unwrap();
    let tables = Tables {
        rules: &rules,
        annals: &config,
    };
    let played = |setup, kind, is_done: fn(&Run) -> bool| {
        let mut recorder = Recorder::begin(Run::new(rules.clone().into(), setup).unwrap());
        let mut bot = Bot::new(kind, Seed(7));
        while !is_done(recorder.run()) {
            recorder.play(bot.choose(recorder.run())).ok();
        }
        recorder
    };
    let (mut annals, day) = (Annals::default(), Day(20_800));
    let daily = annals.begin_daily(Id::of("druid"), day, tables).unwrap();
    let lost = played(daily, causeway::BotKind::Random, |run| {
        run.ending().is_some()
    });
    annals.close(lost.run().summary(), true, day, tables);
    annals.is_tutorial_done = true;
    let setup = annals.begin(annals.plan(tables), Seed(7), tables);
    let is_deep = |run: &Run| run.floor() == 3 && !run.has_dialog();
    let saved = played(setup, causeway::BotKind::Skilled, is_deep).saved();
    write_fixture("causeway-annals", "", &annals);
    write_fixture("causeway-recording", "", &lost.recording());
    write_fixture("causeway-run", "", &saved);
}

#[test]
#[ignore = "it writes the fixtures of a new version"]
fn write_fixtures_of_the_board_games() {
    let config = pawn_run::PawnRunConfig::load(&Overrides::default()).unwrap();
    let attempt = pawn_run::PawnProgress::default().attempt(config.levels()[&5].clone());
    let mut pawn = coven_shelf_kit::Recorder::begin(attempt);
    let step = pawn_run::Input::Step(pawn.run().run().steps().next().unwrap());
    for input in [step, pawn_run::Input::Undo, pawn_run::Input::TakeHint, step] {
        pawn.play(input).unwrap();
    }
    write_fixture("pawn-run-recording", "", &pawn.recording());

    let mut table = coven_shelf_kit::Recorder::midway(fidchell::Table::default());
    for _ in 0..4 {
        let step = table.run().game.board().moves().next().unwrap();
        table.play(fidchell::Input::Move(step)).unwrap();
    }
    write_fixture("fidchell-recording", "", &table.recording());
}

fn write_fixture<T: Stored>(name: &str, variety: &str, value: &T) {
    let version = T::VERSION;
    let path = project(&format!(
        "tests/fixtures/stored/{name}-{version}{variety}.coven"
    ));
    if !path.exists() {
        fs::write(path, envelope::seal(value).unwrap()).unwrap();
    }
}
