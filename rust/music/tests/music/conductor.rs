//! The choice of blocks.

use coven_core::Seed;
use coven_music::{Block, Conductor, Role, Situation, Tune};

use crate::{SEED, SHIPPED};

fn in_wave(wave: u32, step: u8) -> Situation {
    Situation {
        wave,
        step,
        next_step: step,
        speakers: 12,
        ..Situation::default()
    }
}

fn blocks(seed: Seed, situation: Situation, count: u32) -> Vec<Block> {
    let mut conductor = Conductor::new(seed);
    let at = |index| Situation {
        beat: f64::from(index) * Block::BEATS,
        ..situation
    };
    (0..count)
        .map(|index| conductor.conduct(&SHIPPED, &at(index)).clone())
        .collect()
}

fn roles(situation: Situation, count: u32) -> Vec<Role> {
    blocks(SEED, situation, count)
        .iter()
        .map(|block| block.role)
        .collect()
}

#[test]
fn a_block_is_fixed_once_it_sounds() {
    let mut conductor = Conductor::new(SEED);
    let first = conductor.conduct(&SHIPPED, &in_wave(3, 2)).clone();
    let changed = |beat| Situation {
        beat,
        dawn: true,
        ..in_wave(9, 3)
    };
    assert_eq!(*conductor.conduct(&SHIPPED, &changed(15.9)), first);
    assert_eq!(conductor.conduct(&SHIPPED, &changed(16.0)).title, "Dawn");
}

#[test]
fn a_build_ends_as_the_wave_lands_even_before_the_rules_report_it() {
    use Role::{Breaks, Build, Drop};
    let landing = |step| Situation {
        next_wave_beat: Some(80.0),
        ..in_wave(3, step)
    };
    assert_eq!(
        roles(landing(2), 6),
        [Drop, Drop, Breaks, Build, Build, Drop]
    );
    assert_eq!(
        roles(landing(8), 6),
        [Drop, Drop, Breaks, Breaks, Build, Drop]
    );
    let landed = &blocks(
        SEED,
        Situation {
            next_step: 4,
            ..landing(3)
        },
        6,
    )[5];
    assert_eq!(
        (landed.wave, landed.semitones, landed.tune),
        (4, 2, Tune::Hook)
    );
}

#[test]
fn a_long_wave_cycles_its_phrases_and_closes_them_rightly() {
    let blocks = blocks(SEED, in_wave(7, 3), 10);
    let phrases: Vec<_> = blocks.iter().step_by(2).collect();
    let tunes: Vec<_> = phrases.iter().map(|block| block.tune).collect();
    assert_eq!(tunes, [Tune::Hook, Tune::B, Tune::A, Tune::C, Tune::A]);
    assert_eq!((phrases[1].chords[7], phrases[3].chords[7]), (5, 1));
    assert_eq!(phrases[2].chords, phrases[4].chords);
}

#[test]
fn each_wave_of_a_step_changes_at_least_two_things() {
    for (seed, step) in (0..8).flat_map(|seed| (1..=8).map(move |step| (Seed(seed), step))) {
        let drops: Vec<_> = (1..=12)
            .flat_map(|wave| blocks(seed, in_wave(wave, step), 1))
            .collect();
        for pair in drops.windows(2) {
            let new_parts = pair[1]
                .parts
                .iter()
                .filter(|entry| !pair[0].parts.contains(entry));
            let changes = new_parts.count() + usize::from(pair[0].chords != pair[1].chords);
            assert!(changes >= 2, "{pair:?}");
        }
    }
}

#[test]
fn each_speaker_adds_one_layer_to_three() {
    let boot = &blocks(SEED, Situation::default(), 1)[0];
    for speakers in 0..=12 {
        let now = Situation {
            speakers,
            ..Situation::default()
        };
        let playing = boot.parts.iter().filter(|entry| entry.when.holds(&now));
        assert_eq!(playing.count(), 3 + usize::from(speakers));
    }
}

#[test]
fn a_knockout_changes_the_tune_but_not_the_hook() {
    let [before, after] = [0, 1].map(|knockouts| {
        blocks(
            SEED,
            Situation {
                knockouts,
                ..in_wave(3, 2)
            },
            3,
        )
    });
    assert_eq!(before[0], after[0]);
    assert_ne!(before[2], after[2]);
}

#[test]
fn dawn_brings_the_hook_and_then_gives_way_to_the_arc() {
    let blocks = blocks(
        SEED,
        Situation {
            dawn: true,
            ..in_wave(30, 8)
        },
        13,
    );
    assert_eq!(
        (blocks[0].section.as_str(), blocks[0].tune),
        ("dawn", Tune::Hook)
    );
    assert_eq!([&blocks[11].title, &blocks[12].title], ["Dawn", "Finale"]);
}

#[test]
fn a_stored_conductor_carries_on_where_it_was() {
    let mut conductor = Conductor::new(SEED);
    conductor.conduct(&SHIPPED, &in_wave(5, 2));
    let mut restored: Conductor =
        serde_json::from_str(&serde_json::to_string(&conductor).unwrap()).unwrap();
    let later = Situation {
        beat: 40.0,
        ..in_wave(5, 2)
    };
    assert_eq!(
        restored.conduct(&SHIPPED, &later),
        conductor.conduct(&SHIPPED, &later)
    );
    assert_eq!(restored.block().unwrap().role, Role::Breaks);
}
