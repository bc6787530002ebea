//! What speed rests on and a clock cannot check: no allocation, and a bench that is a real fight.

use std::collections::BTreeSet;

use allocation_counter::measure;
use coven_content::Loaded;
use coven_core::Seed;
use coven_core::config::Overrides;
use coven_harness::BareGame;
use coven_rules::{Bot, BotKind, Crowd, Happening, Night, WitchId};
use coven_view::picture::NullSprites;

use crate::stage::config;

#[test]
fn a_night_allocates_only_as_a_wave_lands() {
    let mut night = Night::new(Seed(123), config(&[]));
    let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
    let mut at_waves = 0;
    while night.party().wave() < 12 {
        let (controls, wave) = ([bot.play(&night)], night.party().wave());
        let allocations = measure(|| night.step(&controls)).count_total;
        if night.party().wave() == wave {
            assert_eq!(allocations, 0, "{:?}", night.events());
        }
        at_waves += allocations;
    }
    assert!(at_waves > 0, "the allocator must be counting");
}

#[test]
fn asking_for_the_coming_wave_allocates_nothing() {
    let night = Night::new(Seed(123), config(&[]));
    let heap = measure(|| assert!(night.coming_wave().is_some()));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn a_crowd_allocates_nothing() {
    let mut crowd = Crowd::new(Seed(1), config(&[]), 1000);
    let heap = measure(|| (0..900).for_each(|_| crowd.step()));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn a_crowd_is_a_fight_of_every_species_whose_count_and_density_hold() {
    const SIZE: usize = 2500;
    const HALF_WIDTH: f32 = 100.0;
    let config = config(&[]);
    let mut crowd = Crowd::new(Seed(1), config.clone(), SIZE);
    let (mut attackers, mut beaten) = (BTreeSet::new(), 0);
    for _ in 0..1200 {
        crowd.step();
        assert_eq!(crowd.night().stirring_creatures().len(), SIZE);
        for event in crowd.night().events() {
            match event.what {
                Happening::Attacked { animal: who, .. } => _ = attackers.insert(who.species),
                Happening::Beaten { .. } => beaten += 1,
                _ => {}
            }
        }
    }
    assert_eq!(attackers.len(), config.all_species().count());
    assert!(beaten > SIZE / 2, "{beaten}");
    let in_the_thick = crowd.night().creatures().iter().filter(|creature| {
        creature.is_standing() && creature.body.place.abs().max_element() < HALF_WIDTH
    });
    assert!(in_the_thick.count() > SIZE * 4 / 5);
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let content = Loaded::new(&Overrides::default(), None, |_| None).unwrap();
    let mut game = BareGame::new(Seed(123), &content);
    // Through a headliner's gig, and the flights, fights and parties on either side of it.
    game.skip_until(|night| night.party().wave() >= 11, &mut NullSprites);
    let (mut frames, mut steady, mut otherwise) = (0, 0, 0);
    while game.night().party().wave() < 14 {
        game.think();
        let allocations = measure(|| game.play_frame()).count_total;
        if game.is_steady() {
            assert_eq!(allocations, 0, "{:?}", game.night().events());
            steady += 1;
        }
        game.end_frame(&mut NullSprites);
        (frames, otherwise) = (frames + 1, otherwise + allocations);
    }
    assert!(steady * 2 > frames, "only {steady} of {frames} were steady");
    assert!(otherwise > 0, "the allocator must be counting");
}
