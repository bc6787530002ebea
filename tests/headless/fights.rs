//! The puzzle and the dodge: counters win, and only a blink on the warning escapes.

use coven_core::Seed;
use coven_rules::{
    Approach, Bot, BotKind, Button, Controls, Creature, Delivery, Event, Happening, Level, Night,
    Signature, Verdict, WitchId,
};
use glam::Vec2;

use crate::stage::{arena, config};

/// Each winner and loser, with why. Their numbers make the two sides equal in fighting value.
const COUNTERS: [(&str, &str, &str); 7] = [
    ("salamander*4", "moth*4", "beams tear through a swarm"),
    ("owl*3", "moth*4", "so do lobs"),
    ("toad*4", "bat*4", "and slams"),
    ("wolf*3", "beetle*4", "heavy bites bowl the armoured over"),
    ("hedgehog*4", "spider*4", "the armoured shrug off shots"),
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

#[test]
fn every_species_has_counters_and_each_opens_it_with_its_first_blow() {
    for (victim, name) in config(&[]).all_species() {
        // It keeps nearly still, as at a siege: a lob or a slam may never catch one that circles.
        let config = config(&["hearts.hurt=0", &format!("species.{name}.speed=1")]);
        let counters: Vec<_> = config
            .all_species()
            .filter(|it| config.counters(it.0, victim))
            .collect();
        assert!(counters.len() >= 4, "{name} has only {counters:?}");
        for (_, counter) in counters {
            let setup = arena(&format!("{counter}@2:following,{name}@2:enraged"));
            let mut night = Night::with_setup(Seed(1), config.clone(), setup).unwrap();
            let is_a_blow = |event: &Event| matches!(event.what, Happening::CreatureHurt { animal, .. } if animal.species == victim);
            while !night.events().iter().any(is_a_blow) {
                night.step(&[Controls::default().pressing(Button::Truce)]);
                assert!(night.clock().seconds() < 60.0, "{counter} never hit {name}");
            }
            assert!(
                night.creatures().iter().any(Creature::is_open),
                "{counter} on {name}"
            );
        }
    }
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
fn walking_backwards_from_a_charger_leaper_or_shooter_is_hit_and_a_blink_on_the_warning_is_not() {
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
            match first_hit(night.clone(), false, 600) {
                None => faults.push(format!("{id} {level:?} never hit her")),
                Some(hit) if first_hit(night, true, hit + 30).is_some() => {
                    faults.push(format!("{id} {level:?} hit her through a blink"))
                }
                Some(_) => {}
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(tried >= 28);
}

/// A person needs about this many steps to answer what she sees.
const REACTION: u32 = 18;
/// She blinks when a blow looks this many seconds away.
const LEAD: f32 = 0.1;
const HER_RADIUS: f32 = 0.7;

/// The step at which she is first hit as she flies straight away. If she `blinks`, it is once, and
/// by the warning alone: one that has been on the ground for long enough to be answered.
fn first_hit(mut night: Night, mut blinks: bool, steps: u32) -> Option<u32> {
    let mut steps_warned = 0;
    (0..steps).find(|&_| {
        steps_warned = if night.threats().next().is_some() {
            steps_warned + 1
        } else {
            0
        };
        let mut controls = Controls::default().flying(Vec2::NEG_X);
        if blinks && steps_warned > REACTION && is_about_to_land(&night) {
            controls = Controls::default().flying(Vec2::Y).pressing(Button::Blink);
            blinks = false;
        }
        night.step(&[controls]);
        let mut events = night.events().iter();
        events.any(|event| matches!(event.what, Happening::WitchHurt { .. }))
    })
}

/// A wind-up that ends in a missile is not the blow, and she can see which animals shoot.
fn is_about_to_land(night: &Night) -> bool {
    let (her, config) = (night.witch(WitchId::FIRST), night.config());
    night.threats().any(|mut threat| {
        let shoots = matches!(
            night.creatures()[0].attack(config).delivery,
            Delivery::Shot { .. } | Delivery::Lob { .. }
        );
        let is_the_blow = !shoots || !matches!(threat.approach, Approach::WindingUp(_));
        // She judges by how fast it closes on her, and by where she is flying to.
        threat.bearer.velocity -= her.body.velocity;
        let soon = her.body.place + her.body.velocity * LEAD;
        let is_in_its_way = threat.ground.clearance(soon) < 2.0 * HER_RADIUS;
        let seconds = threat.seconds_until(her.body.place, HER_RADIUS);
        is_the_blow && is_in_its_way && seconds.is_some_and(|seconds| seconds <= LEAD)
    })
}
