//! What must hold at every step of any night, however it is played.

use std::collections::BTreeSet;

use coven_core::{Seed, Stream};
use coven_rules::{
    Bot, BotKind, Button, Controls, Happening, Level, Night, Setup, Side, Spell, Talent, WitchId,
    WitchSetup,
};
use glam::Vec2;

use crate::stage::{arena, config};

fn check_step(night: &Night) {
    for creature in night.stirring_creatures() {
        assert!(
            night.island().inland(creature.body.place) > -0.01,
            "at sea or NaN: {creature:?}"
        );
        assert!(
            creature.level != Level::Baby || creature.health == 1.0,
            "{creature:?}"
        );
        assert!((0.0..=1.0).contains(&creature.health), "{creature:?}");
    }
    for witch in night.witches() {
        assert!(
            night.island().inland(witch.body.place) > -0.01,
            "at sea or NaN: {witch:?}"
        );
        for &carried in &witch.stack {
            let side = night.creature(carried).map(|animal| animal.side);
            assert!(
                matches!(side, Some(Side::Leashed(leash)) if leash.witch == witch.id && leash.post.is_none())
            );
        }
    }
    if night.clock().steps().is_multiple_of(600) {
        // It panics on a NaN anywhere in the state.
        night.fingerprint();
    }
}

/// Random controls, which change a few times a second.
fn mashing(seed: Seed, step: u64) -> Controls {
    let mut random = Stream::new(seed.numbered(step / 20), "mashing");
    let mut anywhere = || Vec2::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
    let controls = Controls::default().flying(anywhere()).aiming(anywhere());
    let odds = [
        (Button::Throw, 0.7),
        (Button::Blink, 0.2),
        (Button::Rise, 0.03),
        (Button::Sigil, 0.3),
        (Button::Cycle, 0.1),
        (Button::Spell, 0.1),
    ];
    let down = odds
        .into_iter()
        .filter(|&(_, chance)| random.chance(chance));
    down.fold(controls, |controls, (button, _)| controls.pressing(button))
}

#[test]
fn random_brawls_under_random_controls_and_buffs_stay_sound() {
    let config = config(&[]);
    let species: Vec<&str> = config.all_species().map(|(_, id)| id).collect();
    let buffs: Vec<&str> = config.all_buffs().map(|(_, id)| id).collect();
    let mut beaten = 0;
    for seed in (0..24).map(Seed) {
        let mut random = Stream::new(seed, "brawl");
        let roles = [
            "following",
            "posted",
            "happy",
            "wild",
            "wild",
            "enraged",
            "enraged",
        ];
        let groups = roles.map(|role| {
            let level = *random.pick(&[0, 1, 1, 1, 2, 2, 2, 3]);
            let count = if level == 3 { 1 } else { 1 + random.below(5) };
            format!("{}*{count}@{level}:{role}", random.pick(&species))
        });
        let setup = Setup {
            witches: vec![WitchSetup {
                spell: *random.pick(Spell::ALL),
                buffs: (0..random.below(20))
                    .map(|_| random.pick(&buffs).to_string())
                    .collect(),
            }],
            ..arena(&groups.join(","))
        };
        let mut night = Night::with_setup(seed, config.clone(), setup).unwrap();
        for step in 0..2400 {
            night.step(&[mashing(seed, step)]);
            check_step(&night);
            beaten += night
                .events()
                .iter()
                .filter(|event| matches!(event.what, Happening::Beaten { .. }))
                .count();
        }
    }
    assert!(beaten > 50, "the brawls must be real ones: {beaten}");
}

#[test]
fn no_species_fights_its_own_kind() {
    let config = config(&[]);
    for (_, id) in config.all_species() {
        let setup = arena(&format!(
            "{id}*2@2:following,{id}*2@2:happy,{id}*2@2:wild,{id}*2@2:enraged"
        ));
        let mut night = Night::with_setup(Seed(1), config.clone(), setup).unwrap();
        // She stays among them, so that attacks on her sweep over their own kind too.
        let mut attacks = 0;
        for _ in 0..900 {
            night.step(&[Controls::default()]);
            attacks += night.threats().count();
        }
        assert!(attacks > 0, "{id}");
        assert!(
            night
                .creatures()
                .iter()
                .all(|creature| creature.health == 1.0),
            "{id}"
        );
    }
}

#[test]
fn an_id_that_has_gone_never_finds_the_creature_in_its_reused_slot() {
    let mut night = Night::new(
        Seed(4),
        config(&[
            "party.siege.gatecrashers.from_wave=0",
            "party.siege.gatecrashers.per_wave=2",
        ]),
    );
    let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
    let mut beaten = BTreeSet::new();
    while night.party().wave() < 8 && !night.party().is_over() {
        night.step(&[bot.play(&night)]);
        check_step(&night);
        for event in night.events() {
            if let Happening::Beaten { animal: who, .. } = event.what {
                beaten.insert(who.id);
            }
        }
    }
    let reused = |old: &&coven_rules::CreatureId| {
        night
            .creatures()
            .iter()
            .any(|new| new.id != **old && new.id.number() == old.number())
    };
    let replaced: Vec<_> = beaten.iter().filter(reused).collect();
    assert!(
        replaced.len() > 5,
        "slots must have been reused: {}",
        replaced.len()
    );
    assert!(
        replaced
            .into_iter()
            .all(|&old| night.creature(old).is_none())
    );
}

#[test]
fn nobody_can_fly_or_blink_out_to_sea() {
    let mut night = Night::with_setup(Seed(9), config(&[]), arena("hare*3:following")).unwrap();
    let seaward = Controls::default().flying(Vec2::new(1.0, 0.3));
    for step in 0..3000 {
        let button = if step % 2400 == 0 {
            Button::Rise
        } else {
            Button::Blink
        };
        night.step(&[seaward.pressing(button)]);
        check_step(&night);
    }
    assert!(
        night
            .island()
            .inland(night.witch(WitchId::FIRST).body.place)
            < 5.0
    );
}

#[test]
fn stacked_buffs_reach_their_caps_and_no_further() {
    let config = config(&[]);
    let ids = [
        "quick_fire",
        "strike",
        "long_thread",
        "big_heart",
        "flit",
        "scamper",
        "wings",
    ];
    let buffs = ids.iter().flat_map(|id| vec![id.to_string(); 10]).collect();
    let night = Night::with_setup(
        Seed(1),
        config,
        Setup {
            witches: vec![WitchSetup {
                buffs,
                ..Default::default()
            }],
            ..Setup::default()
        },
    )
    .unwrap();
    let capped = [
        (Talent::ThrowGap, 0.15),
        (Talent::LetterSpeed, 72.0),
        (Talent::LetterRange, 75.0),
        (Talent::LetterRadius, 2.0),
        (Talent::BlinkDistance, 25.0),
        (Talent::GroundSpeed, 35.0),
        (Talent::TreetopSpeed, 80.0),
    ];
    for (talent, cap) in capped {
        assert_eq!(night.witch(WitchId::FIRST).talents[talent], cap, "{talent}");
    }
}

#[test]
fn two_witches_with_separate_controls_play_one_night() {
    let mut night = Night::with_setup(Seed(3), config(&[]), crate::stage::coven(2)).unwrap();
    let ids = [0, 1].map(|index| night.witches()[index].id);
    let mut bots = [
        Bot::new(BotKind::Skilled, ids[0]),
        Bot::new(BotKind::Novice, ids[1]),
    ];
    let (mut has_leashed, mut furthest_apart) = ([false; 2], 0.0_f32);
    while night.party().wave() < 5 {
        night.step(&bots.each_mut().map(|bot| bot.play(&night)));
        check_step(&night);
        let [one, other] = ids.map(|id| night.witch(id));
        has_leashed = [
            has_leashed[0] || !one.stack.is_empty(),
            has_leashed[1] || !other.stack.is_empty(),
        ];
        furthest_apart = furthest_apart.max(one.body.place.distance(other.body.place));
    }
    assert_eq!(has_leashed, [true; 2]);
    assert!(furthest_apart > 100.0);
}
