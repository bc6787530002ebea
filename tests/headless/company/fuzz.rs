//! Any announcements, in any order, leave a night that is sound, rewinds, and saves.

use std::collections::BTreeSet;

use coven_core::Stream;
use coven_rules::{Bot, BotKind, Presence, Side};

use super::*;

/// Short sets and cheap drops, so that a few minutes have gates, gigs, merged drops and knockouts.
const HECTIC: [&str; 7] = [
    "island.radius=2.5",
    "party.waves.dawn=5",
    "headliners.letters=[20,20,20,20,60]",
    "witch.health.hits=2",
    "party.siege.gatecrashers.per_wave=3",
    "drop.cost=4",
    "coven.away=2",
];

/// As many as are predicted online.
const REWOUND: usize = 12;

fn any_announcement(random: &mut Stream) -> Announcement {
    let ids = if random.chance(0.9) { 5 } else { 256 };
    let (witch, spell) = (id(random.below(ids)), *random.pick(Spell::ALL));
    let mut anywhere = || random.below(1 << 16) as i16 >> random.below(16);
    let (east, south) = (anywhere(), anywhere());
    match random.below(8) {
        0 => Announcement::GoesAway { witch },
        1 => Announcement::Leaves { witch },
        2 => Announcement::Pings { witch, east, south },
        _ => Announcement::Arrives { witch, spell },
    }
}

fn check(night: &Night) {
    for witch in night.witches() {
        assert!(night.island().inland(witch.body.place) > -0.01, "{witch:?}");
        assert!(witch.presence != Presence::Gone || witch.stack.is_empty());
    }
    for animal in night.stirring_creatures() {
        if let Side::Leashed(leash) = animal.side {
            let is_carried = night.witch(leash.witch).stack.contains(&animal.id);
            assert!(is_carried || leash.post.is_some(), "{animal:?}");
        }
    }
    for relic in night.relics() {
        if let RelicPlace::Carried(witch) = relic.place {
            assert_ne!(night.witch(witch).presence, Presence::Gone);
        }
    }
    for event in night.events() {
        match event.what {
            Happening::Pinged { .. } => assert!(night.island().inland(event.place) > -0.1),
            Happening::WitchHurt { witch, .. }
            | Happening::Threw { witch }
            | Happening::Stared { witch, .. }
            | Happening::Revived { witch, .. } => assert!(night.witch(witch).presence.is_here()),
            _ => {}
        }
    }
}

fn play_turn(night: &mut Night, (announcements, controls): &(Vec<Announcement>, [Controls; 4])) {
    announcements.iter().for_each(|&it| night.announce(it));
    night.step(controls);
}

fn assert_resumes(night: &Night) {
    let saved = serde_json::to_string(&SavedNight::of(night)).unwrap();
    let saved: SavedNight = serde_json::from_str(&saved).unwrap();
    let resumed = saved.resume_with(night.config().clone()).unwrap().night;
    assert_eq!(resumed.part_fingerprints(), night.part_fingerprints());
    assert_eq!(resumed.setup(), night.setup());
}

#[test]
fn any_announcements_leave_a_night_that_is_sound_and_rewinds_and_resumes() {
    let config = config(&HECTIC);
    let mut seen = BTreeSet::new();
    crate::mutation::fuzz(3, |random| {
        let seed = Seed(random.below(1 << 20) as u64);
        let mut night = Night::new(seed, config.clone());
        let mut bots = [0, 1, 2, 3].map(|witch| Bot::new(BotKind::Skilled, id(witch)));
        let (mut before, mut after) = (night.snapshot(), night.snapshot());
        // A second night, which is only ever loaded from the first, as the shown one is.
        let mut shown = night.clone();
        for round in 0..1200 {
            night.save_into(&mut before);
            let mut turns = Vec::new();
            for _ in 0..REWOUND {
                let count = if random.chance(0.01) {
                    1 + random.below(4)
                } else {
                    0
                };
                let announcements = (0..count).map(|_| any_announcement(random)).collect();
                let turn = (announcements, bots.each_mut().map(|bot| bot.play(&night)));
                play_turn(&mut night, &turn);
                check(&night);
                seen.extend(night.events().iter().filter_map(|it| kind_of(it.what)));
                turns.push(turn);
            }
            if turns.iter().any(|turn| !turn.0.is_empty()) {
                // A prediction that proves wrong, with a roster of its own.
                night.save_into(&mut after);
                shown.load_from(&after);
                hear(&mut shown, &[1, 2, 3].map(arrives));
                shown.load_from(&before);
                turns.iter().for_each(|turn| play_turn(&mut shown, turn));
                assert_eq!(shown.part_fingerprints(), night.part_fingerprints());
                assert_eq!(shown.events(), night.events());
            }
            if round % 60 == 0 {
                assert_resumes(&night);
            }
        }
    });
    let is_one_case = std::env::var("COVEN_FUZZ_SEED").is_ok();
    assert!(seen.len() == 8 || is_one_case, "it met only {seen:?}");
}

/// What the nights must have had, to prove anything.
fn kind_of(what: Happening) -> Option<&'static str> {
    Some(match what {
        Happening::Arrived { .. } => "arrival",
        Happening::WentAway { .. } => "absence",
        Happening::Left { .. } => "leaving",
        Happening::Pinged { .. } => "ping",
        Happening::Revived { .. } => "revival",
        Happening::Gated { .. } => "gate",
        Happening::HeadlinerWon { .. } => "gig",
        Happening::Dropped { radius, .. } if radius > 35.0 => "merged drop",
        _ => return None,
    })
}
