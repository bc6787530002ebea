//! A real file of every version of every stored kind is in `tests/fixtures/stored`, and still opens.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use coven_causeway::annals::{Annals, AnnalsConfig, Tables};
use coven_causeway::{Bot, CausewayConfig, Id, Input, Recorder, Run, SavedRun};
use coven_core::config::Overrides;
use coven_core::{Day, Seed};
use coven_rules::{BotKind, Config, Playthrough, Recording, SavedNight, Setup, Spell};
use coven_storage::envelope::{self, Stored};
use serde_json::Value;

use crate::night::saving::Unfinished;

/// Checkpoints are stored only within a recording, whose fixtures must hold one.
const NESTED_KIND: &str = "checkpoint";

/// Opens a file, puts it to use, and gives the body that would be stored again.
type Opener = Box<dyn Fn(&[u8]) -> Value>;

struct Kind {
    name: &'static str,
    version: u32,
    open: Opener,
}

fn kind<T: Stored + 'static>(put_to_use: fn(&T)) -> Kind {
    let open = move |bytes: &[u8]| {
        let value: T = envelope::open(bytes).unwrap();
        put_to_use(&value);
        unpack(&envelope::seal(&value).unwrap())["body"].take()
    };
    Kind {
        name: T::KIND,
        version: T::VERSION,
        open: Box::new(open),
    }
}

fn kinds() -> Vec<Kind> {
    vec![
        kind(|file: &Unfinished| resume(&file.night)),
        kind(take_over),
        kind::<crate::recordings::list::List>(|_| {}),
        kind::<coven_profile::Profile>(|_| {}),
        kind::<crate::settings::Choices>(|_| {}),
        kind::<coven_saves::shelf::Shelf>(|_| {}),
        kind::<coven_saves::shelf::Levels>(|_| {}),
        kind::<Annals>(|_| {}),
        kind(resume_causeway),
        kind(|recording: &coven_causeway::Recording| {
            recording.opening(&Overrides::default()).unwrap();
        }),
    ]
}

fn resume(saved: &SavedNight) {
    let mut night = saved.resume().unwrap().night;
    (0..60).for_each(|_| night.step(&[Default::default()]));
    assert_eq!(night.summary().steps, saved.steps() + 60);
}

fn resume_causeway(saved: &SavedRun) {
    let config = CausewayConfig::load(&Overrides::default()).unwrap();
    let (mut recorder, _) = Recorder::resume(config.into(), saved.clone()).unwrap();
    assert_eq!(recorder.play(Input::Wait), Ok(()));
}

fn take_over(recording: &Recording) {
    let config = recording.config(&Overrides::default()).unwrap();
    let checkpoint = recording.checkpoints().last().expect("a checkpoint");
    checkpoint.resume(config).unwrap();
}

fn unpack(bytes: &[u8]) -> Value {
    let mut json = Vec::new();
    let mut unpacker = flate2::read::GzDecoder::new(bytes);
    unpacker.read_to_end(&mut json).unwrap();
    serde_json::from_slice(&json).unwrap()
}

/// Where `kept` first lacks something that `original` has.
fn first_loss(original: &Value, kept: &Value) -> Option<String> {
    let within = |key: &dyn std::fmt::Display, loss| format!("/{key}{loss}");
    match original {
        Value::Object(members) => members
            .iter()
            .find_map(|(key, member)| first_loss(member, &kept[key]).map(|loss| within(key, loss))),
        Value::Array(items) => items.iter().enumerate().find_map(|(index, item)| {
            first_loss(item, &kept[index]).map(|loss| within(&index, loss))
        }),
        _ => (original != kept).then(String::new),
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Tests run in the project's folder.
fn files(pattern: &str) -> impl Iterator<Item = PathBuf> + use<> {
    glob::glob(pattern).unwrap().flatten()
}

#[test]
fn every_version_of_every_kind_has_a_fixture_that_opens_whole() {
    let kinds = kinds();
    let versions = |kind: &Kind| (1..=kind.version).zip(std::iter::repeat(kind.name));
    let mut missing: BTreeSet<_> = kinds.iter().flat_map(versions).collect();
    for path in files("tests/fixtures/stored/**/*.*") {
        eprintln!("opening {}", path.display());
        let bytes = fs::read(&path).unwrap();
        let file = unpack(&bytes);
        let kind = kinds.iter().find(|kind| file["kind"] == kind.name).unwrap();
        let (version, kept) = (
            file["version"].as_u64().unwrap() as u32,
            (kind.open)(&bytes),
        );
        // An older version is stored again in the newer form.
        if version == kind.version {
            assert_eq!(first_loss(&file["body"], &kept), None, "lost on opening");
        }
        missing.remove(&(version, kind.name));
    }
    assert!(missing.is_empty(), "no fixture of {missing:?}");
}

#[test]
fn every_kind_in_the_source_is_listed_here_and_in_the_manual() {
    let sources = files("rust/*/src/**/*.rs");
    let sources = sources.filter(|path| !path.ends_with("tests.rs") && !path.ends_with(file!()));
    let mut declared = BTreeSet::new();
    for source in sources.filter_map(|path| fs::read_to_string(path).ok()) {
        let shipped = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let impls = shipped.split("Stored for ").skip(1);
        declared.extend(impls.filter_map(|rest| Some(rest.split('"').nth(1)?.to_owned())));
    }
    let listed = kinds()
        .into_iter()
        .map(|kind| kind.name)
        .chain([NESTED_KIND]);
    assert_eq!(declared, listed.map(String::from).collect());

    let manual = fs::read_to_string(project("docs/stored-files.md")).unwrap();
    for Kind { name, version, .. } in kinds() {
        let row = format!("| `{name}` | {version} |");
        assert!(manual.contains(&row), "the manual lacks {row}");
    }
}

/// A night to its sixth wave, and a brawl that has what such a night may happen to lack.
#[test]
#[ignore = "it writes the fixtures of a new version"]
fn write_fixtures() {
    let config = std::sync::Arc::new(Config::load(&Overrides::default()).unwrap());
    let played = |setup, is_done: fn(&coven_rules::Night) -> bool| {
        let mut playthrough = Playthrough::with_setup(Seed(7), config.clone(), setup).unwrap();
        playthrough.hand_to(Some(BotKind::Skilled));
        while !is_done(playthrough.night()) {
            playthrough.step();
        }
        Unfinished::of(&playthrough, false)
    };
    let party = played(Setup::default(), |night| night.party().wave() == 6);
    write_fixture("saved-night", "", &party);
    write_fixture("recording", "", &party.recording);
    let arena = "wolf*3@2:following,owl*2@2:posted,snail*2@2:happy,bear@3:happy,boar@3,elk@3,\
        spider@3,raven*2@2,toad*2@2:enraged,mole*2@2,snail*2@2:enraged,bat*2,salamander*2@2:enraged";
    let brawl = Setup {
        arena: arena.parse().ok(),
        buffs: config.all_buffs().map(|(_, id)| id.to_owned()).collect(),
        spell: Spell::Totem,
        ..Setup::default()
    };
    let is_thick = |night: &coven_rules::Night| {
        let counts = [
            night.letters().len(),
            night.missiles().len(),
            night.slime().len(),
        ];
        !counts.contains(&0) || night.clock().steps() == 600
    };
    write_fixture("saved-night", "-brawl", &played(brawl, is_thick));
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
    let lost = played(daily, coven_causeway::BotKind::Random, |run| {
        run.ending().is_some()
    });
    annals.close(lost.run().summary(), true, day, tables);
    annals.is_tutorial_done = true;
    let setup = annals.begin(annals.plan(tables), Seed(7), tables);
    let is_deep = |run: &Run| run.floor() == 3 && !run.has_dialog();
    let saved = played(setup, coven_causeway::BotKind::Skilled, is_deep).saved();
    write_fixture("causeway-annals", "", &annals);
    write_fixture("causeway-recording", "", &lost.recording());
    write_fixture("causeway-run", "", &saved);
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
