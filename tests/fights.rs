//! The puzzle and the dodge: counters win, and only a timed blink escapes.

mod stage;

use coven_core::Seed;
use coven_rules::{
    Bot, BotKind, Button, Controls, Delivery, Happening, Level, Night, Signature, Verdict, WitchId,
};
use glam::Vec2;
use stage::{arena, config};

/// Each winner and loser, with why. Their numbers make the two sides equal in fighting value.
const COUNTERS: [(&str, &str, &str); 7] = [
    ("salamander*4", "moth*4", "beams tear through a swarm"),
    ("owl*3", "moth*4", "so do lobs"),
    ("toad*4", "bat*4", "and slams"),
    ("wolf*3", "beetle*4", "heavy bites bowl the armoured over"),
    ("beetle*4", "spider*4", "the armoured shrug off shots"),
    ("raven*4", "wolf*4", "fliers are hard to bite"),
    ("otter*4", "snake*4", "the nimble sidestep shots"),
];

#[test]
fn at_equal_fighting_value_the_counter_wins_most_seeds() {
    let config = config(&[]);
    let upsets = COUNTERS.iter().filter_map(|&(counter, victim, why)| {
        // They change ends at every seed, so that neither being posted nor being wild decides it.
        let wins = (0..10).filter(|seed| {
            let (text, expected) = match seed % 2 {
                0 => (format!("{counter}@2,{victim}@2"), Verdict::Won),
                _ => (format!("{victim}@2,{counter}@2"), Verdict::Lost),
            };
            fight(Night::with_setup(Seed(*seed), config.clone(), arena(&text)).unwrap())
                == Some(expected)
        });
        let wins = wins.count();
        (wins < 7).then(|| format!("{counter} beat {victim} on {wins} seeds of 10, though {why}"))
    });
    assert_eq!(upsets.collect::<Vec<_>>(), [""; 0]);
}

fn fight(mut night: Night) -> Option<Verdict> {
    let value = |is_hostile: bool| -> f32 {
        let side = night
            .creatures()
            .iter()
            .filter(|one| one.side.is_hostile() == is_hostile);
        side.map(|one| night.config().fighting_value(one.species, one.level))
            .sum()
    };
    assert!((value(true) - value(false)).abs() < 0.01);
    let mut bot = Bot::new(BotKind::Idle, WitchId::FIRST);
    while night.verdict().is_none() && night.clock().seconds() < 180.0 {
        night.step(&[bot.play(&night)]);
    }
    night.verdict()
}

#[test]
fn walking_backwards_from_a_charger_leaper_or_shooter_is_hit_and_a_timed_blink_is_not() {
    let config = config(&["creatures.hunt.stare=0", "party.arena.apart=16"]);
    let (mut tried, mut faults) = (0, Vec::new());
    for ((species, id), level) in config
        .all_species()
        .flat_map(|one| [(one, Level::Young), (one, Level::Adult)])
    {
        let night = Night::with_setup(
            Seed(1),
            config.clone(),
            arena(&format!("{id}@{}", level as u8)),
        )
        .unwrap();
        let shoots = matches!(
            night.creatures()[0].attack(&config).delivery,
            Delivery::Shot { .. } | Delivery::Lob { .. }
        );
        let rushes = matches!(
            config.signature_of(species),
            Some(Signature::Charge | Signature::Roll | Signature::Leap | Signature::Pounce)
        );
        if shoots || rushes {
            tried += 1;
            match first_hit(night.clone(), None, 600) {
                None => faults.push(format!("{id} {level:?} never hit her")),
                Some(hit) if first_hit(night, Some(hit - 6), hit + 30).is_some() => {
                    faults.push(format!("{id} {level:?} hit her through a blink"))
                }
                Some(_) => {}
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(tried >= 28);
}

/// The step at which she is first hit as she flies straight away, perhaps with one blink aside.
fn first_hit(mut night: Night, blink_at: Option<u32>, steps: u32) -> Option<u32> {
    (0..steps).find(|&step| {
        let controls = match blink_at {
            Some(blink) if step == blink => {
                Controls::default().flying(Vec2::Y).pressing(Button::Blink)
            }
            _ => Controls::default().flying(Vec2::NEG_X),
        };
        night.step(&[controls]);
        night
            .events()
            .iter()
            .any(|event| matches!(event.what, Happening::WitchHurt { .. }))
    })
}
