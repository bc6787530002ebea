//! Cues, voices, ambience, and the mix by place.

use coven_music::{Cue, Rendering, VoiceLimiter, beach_volume, hurt_volume, mix_by_place};

use crate::ears::Sound;
use crate::{SHIPPED, WITH_BANKS, configured};

const RATE: u32 = 22_050;

fn clip(cue: &Cue, semitones: i32) -> Sound {
    Sound::new(
        Rendering::cue(&SHIPPED, cue, semitones, RATE).finish(),
        RATE,
    )
}

fn attack(species: &str, level: u8) -> Cue {
    Cue::Attack {
        species: species.to_owned(),
        level,
        take: 0,
    }
}

#[test]
fn every_cue_is_audible_and_starts_and_ends_cleanly() {
    let animals = SHIPPED
        .species()
        .flat_map(|species| (0..4).map(|level| attack(species, level)));
    let extremes = Cue::one_of_each("no such animal", u8::MAX, u8::MAX);
    for cue in Cue::one_of_each("wolf", 0, 0)
        .into_iter()
        .chain(extremes)
        .chain(animals)
    {
        let sound = clip(&cue, 0);
        let ends = [sound.samples[0], sound.samples[sound.samples.len() - 1]];
        assert!(
            (0.15..=0.96).contains(&sound.peak()),
            "{cue:?} peaks at {}",
            sound.peak()
        );
        assert!(ends.iter().all(|end| end.abs() < 0.001), "{cue:?}");
        assert!(
            sound.offset().abs() < 0.005 && sound.seconds() < 8.0,
            "{cue:?}"
        );
    }
}

#[test]
fn what_she_does_sounds_within_fifty_milliseconds() {
    let hers = [
        Cue::Throw { take: 0 },
        Cue::letter_hit(0.0),
        Cue::Blink,
        Cue::Leash,
        Cue::SigilPlaced,
        Cue::Hurt,
    ];
    for cue in hers {
        let sound = clip(&cue, 0);
        assert!(
            sound.between(0.0, 0.03).peak() > sound.peak() / 4.0,
            "{cue:?}"
        );
    }
}

#[test]
fn tuneful_cues_follow_the_key() {
    let tuneful = [
        Cue::WonOver { level: 2 },
        Cue::Leash,
        Cue::AreaCleared,
        Cue::RelicSpotted,
        Cue::QuestDone,
    ];
    for (cue, semitones) in tuneful
        .iter()
        .flat_map(|cue| [0, 1, 3, 5].map(|key| (cue, key)))
    {
        let in_key = clip(cue, semitones).share_in_key(semitones);
        assert!(in_key > 0.9, "{in_key} of {cue:?} in key {semitones}");
    }
}

#[test]
fn affection_climbs_an_octave_and_each_speaker_a_step() {
    let ticks = [0.0, 1.0].map(|share| clip(&Cue::letter_hit(share), 0).strongest_note(70..100));
    assert_eq!(ticks[1] - ticks[0], 12);
    let tone = |speaker| {
        clip(&Cue::StonePowersUp { speaker }, 0)
            .between(1.05, 1.5)
            .strongest_note(55..90)
    };
    let tones: Vec<_> = (1..=11).map(tone).collect();
    assert!(
        tones
            .windows(2)
            .all(|pair| (1..=2).contains(&(pair[1] - pair[0]))),
        "{tones:?}"
    );
}

#[test]
fn older_and_larger_animals_speak_lower() {
    let pitch = |species, level| clip(&attack(species, level), 0).strongest_note(40..110);
    assert!(pitch("hare", 0) > pitch("hare", 2));
    assert!(pitch("bat", 1) > pitch("hare", 1) && pitch("hare", 1) > pitch("owl", 1));
}

#[test]
fn every_loop_sounds_throughout_and_has_no_seam() {
    for name in WITH_BANKS.ambience_names() {
        let samples = Rendering::ambience(&WITH_BANKS, name, 0, 16_000)
            .unwrap()
            .finish();
        let sound = Sound::new(samples.repeat(2), 16_000);
        let (seam, treble) = (sound.seconds() / 2.0, sound.above(6000.0));
        let at_the_seam = treble.between(seam - 0.0002, seam + 0.0005).peak();
        let beside = [
            treble.between(seam - 0.05, seam - 0.001),
            treble.between(seam + 0.001, seam + 0.05),
        ];
        assert!(
            at_the_seam <= 2.0 * beside[0].peak().max(beside[1].peak()),
            "{name}"
        );
        assert!(
            sound.peak() < 0.96 && sound.decibels() > -32.0,
            "{name}: {}",
            sound.decibels()
        );
    }
    assert!(Rendering::ambience(&SHIPPED, "car_park", 0, RATE).is_none());
}

#[test]
fn a_clip_rendered_in_slices_is_the_same_clip() {
    let whole = Rendering::cue(&SHIPPED, &Cue::AreaCleared, 0, RATE);
    let mut sliced = whole.clone();
    let slices = std::iter::repeat_with(|| sliced.advance(1000)).take_while(|is_done| !is_done);
    assert!(slices.count() > 50);
    assert_eq!(sliced.finish(), whole.finish());
}

#[test]
fn every_sound_of_the_interface_is_audible_and_prompt() {
    for name in WITH_BANKS.interface_names() {
        let rendering = Rendering::interface(&WITH_BANKS, name, RATE).unwrap();
        let sound = Sound::new(rendering.finish(), RATE);
        assert!((0.15..=0.96).contains(&sound.peak()), "{name}");
        assert!(
            sound.between(0.0, 0.03).peak() > sound.peak() / 10.0,
            "{name}"
        );
    }
}

#[test]
fn when_every_voice_is_busy_hers_win() {
    let mut limiter = VoiceLimiter::new(&SHIPPED);
    let mut admit = |cue: &Cue, now| limiter.admit(&SHIPPED, cue, None, now, 10.0);
    for index in 0..24 {
        assert!(!admit(&Cue::Miss, f64::from(index) * 0.1).unwrap().steals);
    }
    assert_eq!(admit(&Cue::Miss, 3.0), None);
    assert_eq!(
        admit(&Cue::Hurt, 3.0).map(|given| (given.slot, given.steals)),
        Some((0, true))
    );
    assert_eq!(admit(&Cue::Hurt, 3.01), None);
    assert!(!admit(&Cue::Miss, 10.15).unwrap().steals);
}

#[test]
fn four_animals_speak_at_once_and_none_twice_in_a_breath() {
    let mut limiter = VoiceLimiter::new(&SHIPPED);
    let mut speaks = |animal, now| {
        limiter
            .admit(&SHIPPED, &attack("fox", 1), Some(animal), now, 0.5)
            .is_some()
    };
    let heard = [0, 1, 2, 3, 4].map(|animal| speaks(animal, animal as f64 * 0.1));
    assert_eq!(heard, [true, true, true, true, false]);
    assert_eq!([speaks(0, 0.65), speaks(0, 0.75)], [false, true]);
}

#[test]
fn the_end_of_a_stare_cuts_its_swell_short() {
    for ending in [Cue::StareHit, Cue::StareSags] {
        let mut limiter = VoiceLimiter::new(&SHIPPED);
        let swell = limiter
            .admit(&SHIPPED, &Cue::Stare, None, 0.0, 4.0)
            .unwrap();
        let end = limiter.admit(&SHIPPED, &ending, None, 1.0, 1.0).unwrap();
        assert!(end.steals && end.slot == swell.slot);
    }
}

#[test]
fn legends_carry_twice_as_far_and_stings_everywhere() {
    let volume = |cue: Cue, distance| SHIPPED.cue_mix(&cue).volume_at(distance);
    assert!(volume(attack("elk", 2), 10.0) > volume(attack("elk", 2), 60.0));
    assert_eq!(volume(attack("elk", 2), 70.0), 0.0);
    assert_eq!(
        volume(attack("elk", 3), 120.0),
        volume(attack("elk", 2), 60.0)
    );
    assert_eq!(
        volume(Cue::SoundsystemLost, 5000.0),
        volume(Cue::SoundsystemLost, 0.0)
    );
}

#[test]
fn the_mix_falls_away_with_distance() {
    let mix = |distance| {
        let mix = mix_by_place(&SHIPPED, distance);
        ((mix.volume * 100.0).round(), mix.low_pass_hz.round())
    };
    assert_eq!(
        [mix(25.0), mix(142.5), mix(f32::INFINITY)],
        [(100.0, 16_000.0), (65.0, 4000.0), (30.0, 1000.0)]
    );
    assert_eq!(
        [0.0, 140.0].map(|inland| beach_volume(&SHIPPED, inland)),
        [0.08, 1.0]
    );
    assert_eq!(
        [0.0, 0.45].map(|seconds| hurt_volume(&SHIPPED, seconds)),
        [0.65, 1.0]
    );
    let muddled = configured(&["mix.place.near=500"]);
    assert_eq!(mix_by_place(&muddled, 100.0).volume, 1.0);
}
