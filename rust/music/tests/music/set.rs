//! A whole night, rendered and measured.

use std::sync::LazyLock;

use coven_core::Seed;
use coven_music::{Block, Frame, Playback, Role, SetList, Situation};

use crate::ears::{Sound, difference, loudness};
use crate::{SEED, SHIPPED, configured, rehearse, with_only};

const RATE: u32 = 22_050;
/// A wave of each step of the arc, with its tempo and its key.
const STEPS: [(u32, f64, i32); 8] = [
    (1, 122.0, 0),
    (4, 124.0, 0),
    (7, 126.0, 0),
    (12, 128.0, 2),
    (15, 131.0, 3),
    (20, 134.0, 5),
    (23, 137.0, 0),
    (28, 140.0, 1),
];

/// What was measured of one block.
struct Heard {
    block: Block,
    loudness: f64,
    peak: f32,
    offset: f64,
    picture: Vec<f64>,
}

/// Every block from the boot to the dawn, with waves as short as still plays every kind of section.
static NIGHT: LazyLock<Vec<Heard>> = LazyLock::new(|| {
    let config = configured(&["mix.rehearsal.wave_blocks=[5]"]);
    let list = SetList::rehearsal(&config, 0, 1300.0);
    let mut playback = Playback::new(config, SEED, list, RATE);
    let (mut night, mut frames): (Vec<Heard>, Vec<Frame>) = Default::default();
    let mut piece = [[0.0; 2]; 256];
    playback.render(&mut piece);
    while night.last().is_none_or(|heard| heard.block.wave <= 30) {
        let block = playback.block().unwrap().clone();
        while playback.block().unwrap().index == block.index {
            frames.extend(piece);
            playback.render(&mut piece);
        }
        night.push(hear(block, &frames));
        frames.clear();
    }
    night
});

fn hear(block: Block, frames: &[Frame]) -> Heard {
    let sound = Sound::mixed(frames, RATE);
    Heard {
        block,
        loudness: loudness(frames, RATE),
        peak: Sound::new(frames.as_flattened().to_vec(), RATE).peak(),
        offset: sound.offset(),
        picture: sound.picture(64),
    }
}

fn landings() -> impl Iterator<Item = (&'static Heard, &'static Heard)> {
    let pairs = NIGHT.windows(2).map(|pair| (&pair[0], &pair[1]));
    pairs.filter(|(before, after)| before.block.wave != after.block.wave && after.block.wave <= 30)
}

#[test]
fn nothing_clips_or_leans_to_one_side() {
    for Heard {
        block,
        peak,
        offset,
        ..
    } in NIGHT.iter()
    {
        assert!(
            *peak < 0.9 && offset.abs() < 0.001,
            "{peak}, {offset} in {block:?}"
        );
    }
}

#[test]
fn from_the_first_wave_every_block_is_between_minus_twenty_and_minus_ten_lufs() {
    for Heard {
        block, loudness, ..
    } in NIGHT.iter().filter(|heard| heard.block.wave >= 1)
    {
        assert!((-20.0..-10.0).contains(loudness), "{loudness} in {block:?}");
    }
}

#[test]
fn every_wave_lands_as_a_drop_louder_than_its_build() {
    assert_eq!(landings().count(), 30);
    for (build, drop) in landings() {
        assert_eq!(
            (build.block.role, drop.block.role),
            (Role::Build, Role::Drop)
        );
        assert!(drop.loudness > build.loudness + 1.0, "{:?}", drop.block);
    }
}

#[test]
fn each_wave_sounds_unlike_the_last() {
    let drops: Vec<_> = landings().map(|(_, drop)| drop).collect();
    for pair in drops.windows(2) {
        let difference = difference(&pair[0].picture, &pair[1].picture);
        assert!(
            difference > 1.5,
            "{difference} dB at wave {}",
            pair[1].block.wave
        );
    }
}

#[test]
fn every_step_is_in_tempo_and_in_key_at_both_common_rates() {
    for ((wave, bpm, semitones), rate) in
        STEPS.into_iter().zip([44_100, 48_000].into_iter().cycle())
    {
        let sound = Sound::mixed(&rehearse(&SHIPPED, SEED, wave, 10.0, rate), rate);
        let (tempo, in_key) = (sound.tempo(), sound.share_in_key(semitones));
        assert!(
            (tempo / bpm - 1.0).abs() < 0.01,
            "{tempo} BPM at wave {wave}"
        );
        assert!(in_key > 0.9, "{in_key} in key at wave {wave}");
        assert!(sound.share_in_key(semitones + 1) < 0.6);
    }
}

#[test]
fn the_tune_stands_clear_of_kick_and_bass() {
    let tune = with_only(|_, part| part["plays"] == "tune");
    let low_end = with_only(|_, part| part["channel"] == "kick" || part["channel"] == "bass");
    for (wave, ..) in STEPS {
        let [tune, low_end] = [&tune, &low_end].map(|config| {
            let sound = Sound::mixed(&rehearse(config, SEED, wave, 7.0, 16_000), 16_000);
            sound.above(400.0).below(4000.0).decibels()
        });
        assert!(
            tune > low_end + 4.0,
            "{tune} against {low_end} dB at wave {wave}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_samples_however_they_are_asked_for() {
    let whole = rehearse(&SHIPPED, SEED, 9, 3.0, RATE);
    let list = SetList::rehearsal(&SHIPPED, 9, 3.0);
    let mut playback = Playback::new(SHIPPED.clone(), SEED, list, RATE);
    let mut pieces = vec![[0.0; 2]; whole.len()];
    pieces
        .chunks_mut(777)
        .for_each(|piece| playback.render(piece));
    assert!(whole == pieces);
}

#[test]
fn two_seeds_have_different_hooks() {
    let tune = with_only(|_, part| part["plays"] == "tune");
    let notes = |seed| -> Vec<i32> {
        let sound = Sound::mixed(&rehearse(&tune, Seed(seed), 1, 8.0, 8000), 8000);
        let half_beats = (0..32).map(|index| f64::from(index) * 30.0 / 122.0);
        half_beats
            .map(|at| sound.between(at, at + 0.2).strongest_note(60..86))
            .collect()
    };
    let hooks: Vec<_> = (1..=4).map(notes).collect();
    for pair in hooks.windows(2) {
        let changed = pair[0].iter().zip(&pair[1]).filter(|(a, b)| a != b).count();
        assert!(changed > 12, "{pair:?}");
    }
}

#[test]
fn a_noted_set_survives_storage_and_plays_the_same_blocks_again() {
    let mut list = SetList::default();
    for frame in 0..60 * 40 {
        let beat = f64::from(frame) / 30.0;
        let wave = u32::from(beat >= 64.0);
        let next_wave_beat = Some(f64::from(wave + 1) * 64.0);
        list.note(&Situation {
            beat,
            wave,
            next_wave_beat,
            speakers: 12,
            ..Situation::default()
        });
    }
    let stored = serde_json::to_string(&list).unwrap();
    assert!(stored.len() < 1000 && (list.seconds() - 40.0).abs() < 0.1);
    let mut playback = Playback::new(
        SHIPPED.clone(),
        SEED,
        serde_json::from_str(&stored).unwrap(),
        4000,
    );
    let roles = [4, 8, 8, 8, 8].map(|seconds| {
        playback.render(&mut vec![[0.0; 2]; seconds * 4000]);
        playback.block().unwrap().role
    });
    assert_eq!(
        roles,
        [
            Role::Breaks,
            Role::Breaks,
            Role::Build,
            Role::Build,
            Role::Drop
        ]
    );
}
