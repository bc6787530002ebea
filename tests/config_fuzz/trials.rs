//! Each loads one part of the config as `coven check` does, and if that passes, puts it to use.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use coven_art::ArtConfig;
use coven_content::shelf::causeway::annals::{Annals, AnnalsConfig, Tables};
use coven_content::shelf::causeway::{CausewayConfig, Recorder, Run};
use coven_content::shelf::fidchell::{FidchellConfig, Game, Strength, Thought};
use coven_content::shelf::pawn_run::{Daily, PawnRunConfig};
use coven_content::shelf::{causeway, pawn_run};
use coven_core::config::{Overrides, Problems};
use coven_core::{Day, Seed, Stream};
use coven_music::{Cue, Playback, Rendering, SetList};
use coven_profile::{NightTracker, Profile, ProfileConfig};
use coven_rules::{
    Bot, BotKind, Config, Difficulty, Heat, Night, SavedNight, Setup, Spell, WitchId, WitchSetup,
};

use crate::stage;

const TODAY: Day = Day(20_000);

static ART: LazyLock<ArtConfig> =
    LazyLock::new(|| coven_content::all_art(&Overrides::default()).unwrap());

/// Three species meet her, and then she leaves the decks. Each night must then save and resume.
pub fn night(overrides: &Overrides, random: &mut Stream) -> Result<(), Problems> {
    let config = Arc::new(Config::load(overrides)?);
    let species: Vec<&str> = config.all_species().map(|(_, id)| id).collect();
    let [hers, wild, giant] = [(); 3].map(|()| *random.pick(&species));
    let brawl = stage::arena(&format!("{hers}*3@2:following,{wild}*3@2,{giant}@3"));
    // Now and then a party lasts until its first waves have landed.
    let party_steps = if random.chance(0.2) { 12_000 } else { 600 };
    for (setup, steps) in [(brawl, 600), (Setup::default(), party_steps)] {
        let buffs = config.all_buffs().filter(|_| random.chance(0.3));
        let setup = Setup {
            witches: vec![WitchSetup {
                buffs: buffs.map(|(_, id)| id.to_owned()).collect(),
                spell: *random.pick(Spell::ALL),
            }],
            difficulty: *random.pick(Difficulty::ALL),
            heat: Heat::try_from(*random.pick(&[0, Heat::MOST])).unwrap(),
            ..setup
        };
        let mut night = Night::with_setup(Seed(1), config.clone(), setup).unwrap();
        let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
        for _ in 0..steps {
            night.step(&[bot.play(&night)]);
        }
        let resumed = SavedNight::of(&night).resume_with(config.clone()).unwrap();
        assert_eq!(resumed.night.fingerprint(), night.fingerprint());
    }
    Ok(())
}

/// One of the sets that it changes is baked.
pub fn art(overrides: &Overrides, random: &mut Stream) -> Result<(), Problems> {
    static SHIPPED: LazyLock<BTreeSet<String>> =
        LazyLock::new(|| keys(&ART).map(|it| it.1).collect());
    fn keys(config: &ArtConfig) -> impl Iterator<Item = (String, String)> {
        let keys = config.set_keys().into_iter();
        keys.map(|(name, key)| (name, key.to_string()))
    }
    let config = coven_content::all_art(overrides)?;
    let changed = keys(&config).filter(|(name, key)| !SHIPPED.contains(key) && !name.contains('@'));
    let changed: Vec<_> = changed.collect();
    if let Some((name, _)) = changed.get(random.below(changed.len())) {
        coven_art::bake(&config, name).unwrap();
    }
    Ok(())
}

/// Some of the set is played, with an effect and a loop.
pub fn music(overrides: &Overrides, random: &mut Stream) -> Result<(), Problems> {
    const RATE: u32 = 8000;
    let config = Arc::new(coven_content::all_music(overrides)?);
    let list = SetList::rehearsal(&config, *random.pick(&[0, 1, 20, 40]), 60.0);
    let mut frames = vec![[0.0; 2]; 2 * RATE as usize];
    Playback::new(config.clone(), Seed(1), list, RATE).render(&mut frames);
    let cues = Cue::one_of_each("fox", 2, 0);
    let loops: Vec<&str> = config.ambience_names().collect();
    let name = loops.get(random.below(loops.len()));
    let ambience = name.and_then(|name| Rendering::ambience(&config, name, 0, RATE));
    let clips = ambience
        .into_iter()
        .chain([Rendering::cue(&config, random.pick(&cues), 0, RATE)]);
    let mut samples = clips
        .flat_map(Rendering::finish)
        .chain(frames.into_flattened());
    assert!(samples.all(f32::is_finite));
    Ok(())
}

/// A night is followed, and the goals are shown.
pub fn profile(overrides: &Overrides, _: &mut Stream) -> Result<(), Problems> {
    let config = ProfileConfig::load(overrides, &ART.wardrobe)?;
    let (mut profile, night) = (Profile::default(), Night::new(Seed(1), stage::config(&[])));
    NightTracker::begin(&profile, &night, TODAY).take_stock(
        &mut profile,
        &night,
        &[WitchId::FIRST],
        &config,
    );
    assert!(profile.goals(&config).all(|goal| goal.count <= goal.target));
    assert!(
        profile
            .nearest_goal(&config)
            .is_none_or(|goal| goal.target > 0)
    );
    Ok(())
}

/// A daily puzzle is begun, and the computer moves at each strength.
pub fn shelf(overrides: &Overrides, random: &mut Stream) -> Result<(), Problems> {
    let (pawn_run, fidchell) = (
        PawnRunConfig::load(overrides)?,
        FidchellConfig::load(overrides)?,
    );
    Daily::new(Day(random.below(1000) as u32), &pawn_run).advance(30);
    for level in pawn_run.levels().values() {
        assert_eq!(pawn_run::Run::new(level.clone()).outcome(), None);
    }
    let mut game = Game::default();
    for strength in [Strength::Easy, Strength::Fair, Strength::Hard] {
        let mut thought = Thought::new(&game, strength, &fidchell, Seed(1)).unwrap();
        let step = thought.think(2000).unwrap_or(thought.best_so_far());
        game.play(step).unwrap();
    }
    Ok(())
}

/// A bot plays a run, which is then saved, restored and written in the book.
pub fn causeway(overrides: &Overrides, random: &mut Stream) -> Result<(), Problems> {
    let rules = Arc::new(CausewayConfig::load(overrides)?);
    let annals = &AnnalsConfig::load(overrides, &rules)?;
    let (mut book, tables) = (
        Annals::default(),
        Tables {
            rules: &rules,
            annals,
        },
    );
    let seed = Seed(random.below(1000) as u64);
    let setup = causeway::Setup {
        class: random.pick(&rules.classes()).id,
        difficulty: random.pick(&rules.difficulties()).id,
        tutorial: random.chance(0.2),
        ..book.begin(book.plan(tables), seed, tables)
    };
    let mut recorder = Recorder::begin(Run::new(rules.clone(), setup).unwrap());
    let mut bot = causeway::Bot::new(causeway::BotKind::Skilled, seed);
    for _ in 0..3000 {
        if recorder.run().ending().is_some() {
            break;
        }
        // A bot may bump into things, as a player may.
        recorder.play(bot.choose(recorder.run())).ok();
    }
    let run = recorder.run();
    let restored = Run::restore(rules.clone(), run.snapshot()).unwrap();
    assert_eq!(restored.run.fingerprint(), run.fingerprint());
    book.close(run.summary(), true, TODAY, tables);
    assert!(book.codex().completion(tables).percent() <= 100);
    Ok(())
}
