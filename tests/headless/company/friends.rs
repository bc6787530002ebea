//! Slow time, leashes, revival, gifts, drops, and how the night grows with a coven.

use coven_rules::{Bot, BotKind, Flight, SigilAction, Talent};

use super::*;

const SLEEPER: &str = "bear@3:wild,bear@0:wild";

fn in_the_circle(night: &Night, witch: usize) -> Night {
    let circle = night.legends()[0].circle;
    moved(night, witch, circle.centre + Vec2::Y * circle.radius * 0.9)
}

#[test]
fn the_world_slows_only_while_every_present_witch_is_in_a_calm_circle() {
    let scale_after = |mut night: Night, announcements: &[Announcement]| {
        hear(&mut night, announcements);
        play(&mut night, 60, &[]);
        night.clock().time_scale()
    };
    let one_inside = in_the_circle(&staged(SLEEPER, 2), 0);
    let both_inside = in_the_circle(&one_inside, 1);
    assert_eq!(scale_after(one_inside.clone(), &[]), 1.0);
    assert!(scale_after(one_inside, &[goes_away(1)]) < 0.11);
    assert!(scale_after(both_inside.clone(), &[]) < 0.11);
    assert_eq!(scale_after(both_inside, &[goes_away(0), goes_away(1)]), 1.0);
}

#[test]
fn a_carried_animal_is_hers_and_anyone_may_lift_a_posted_one() {
    let mut night = staged("fox:following", 2);
    let fox = night.creatures()[0].id;
    assert_eq!(night.sigil_action(id(1)), None);
    press(&mut night, 0, Button::Sigil);
    let post = night.creature(fox).unwrap().post().unwrap();
    let mut night = moved(&moved(&night, 0, post), 1, post);
    assert_eq!(night.sigil_action(id(1)), Some(SigilAction::TakeSigil(fox)));

    let mut race = night.clone();
    press(&mut night, 1, Button::Sigil);
    assert_eq!(night.witch(id(1)).stack, [fox]);
    play(
        &mut race,
        1,
        &[Controls::default().pressing(Button::Sigil); 2],
    );
    let stacks: Vec<_> = race.witches().iter().map(|it| it.stack.len()).collect();
    assert_eq!(
        stacks,
        [1, 0],
        "of two who reach for it at once, one gets it"
    );
}

#[test]
fn a_friends_letter_revives_her_where_she_lies_with_two_hits() {
    let mut night = knocked_out(150.0);
    play(&mut night, 600, &[]);
    assert!(night.revivable_for(night.witch(id(0))).is_some());
    let lies = place_of(&night, 0);
    let mut night = moved(&night, 1, lies - Vec2::X * 20.0);
    // A little wide, so that it has to bend to her.
    let throw = Controls::default().aiming(Vec2::new(1.0, 0.15));
    play(&mut night, 1, &only(1, throw.pressing(Button::Throw)));
    let (witch, by) = (id(0), id(1));
    assert!(play(&mut night, 45, &[]).contains(&Happening::Revived { witch, by }));
    let her = night.witch(witch);
    assert_eq!(
        (her.hits, her.flight, her.body.place),
        (2, Flight::Ground, lies)
    );
    assert_eq!(night.revivable_by(by).count(), 0);
}

#[test]
fn she_waits_for_a_friend_unless_she_gives_up_or_none_can_come() {
    let seconds_out = |announcements: &[Announcement], hers: Controls| {
        let mut night = knocked_out(150.0);
        let fell = night.clock().seconds();
        hear(&mut night, announcements);
        while night.witch(id(0)).is_knocked_out() {
            night.step(&[hers]);
        }
        assert_eq!(night.witch(id(0)).flight, Flight::AtDecks);
        (night.clock().seconds() - fell).round()
    };
    let still = Controls::default();
    assert_eq!(seconds_out(&[], still), 16.0);
    assert_eq!(seconds_out(&[], still.pressing(Button::Rise)), 6.0);
    assert_eq!(seconds_out(&[goes_away(1)], still), 6.0);
}

#[test]
fn a_legends_gift_goes_to_everyone_and_to_later_arrivals_but_a_starting_buff_does_not() {
    let mut setup = Setup {
        witches: coven(3).witches,
        ..arena(SLEEPER)
    };
    setup.witches[0].buffs.push("pierce".into());
    let mut night = Night::with_setup(Seed(7), config(&[ISLET]), setup).unwrap();
    hear(&mut night, &[leaves(2)]);
    let mut night = in_the_circle(&take_the_relic(&night, 1), 1);
    press(&mut night, 1, Button::Sigil);
    hear(&mut night, &[arrives(2), arrives(3)]);

    let gift = night.config().buff_of(night.legends()[0].species).unwrap();
    for witch in night.witches() {
        let is_first = witch.id == id(0);
        assert_eq!(witch.buffs.last().unwrap().buff, gift);
        assert_eq!(witch.buffs.len(), 1 + usize::from(is_first));
        assert_eq!(witch.talents.count(Talent::Pierce), u8::from(is_first));
    }
}

#[test]
fn drops_for_the_same_bar_each_add_ten_metres_to_the_others() {
    let rings = |bars_late: u32| {
        let hyped = |night, witch| with(&night, witch, json!({"hype": {"level": 80}}));
        let mut night = (0..3).fold(staged("hare@0", 3), hyped);
        let call = Controls::default().pressing(Button::Spell);
        let mut happened = play(&mut night, 1, &[call; 2]);
        happened.extend(play(&mut night, 10 + 120 * bars_late, &[]));
        happened.extend(press(&mut night, 2, Button::Spell));
        happened.extend(play(&mut night, 240, &[]));
        let rings = happened.into_iter().filter_map(|it| match it {
            Happening::Dropped { radius, .. } => Some(radius),
            _ => None,
        });
        rings.collect::<Vec<_>>()
    };
    // The third has the bomb, whose ring is wider.
    assert_eq!(rings(0), [45.0, 45.0, 55.0]);
    assert_eq!(rings(1), [35.0, 35.0, 35.0]);
}

#[test]
fn a_wave_brings_the_gatecrashers_that_were_foretold_for_the_witches_present() {
    let config = config(&[
        ISLET,
        "party.siege.gatecrashers.per_wave=5",
        "coven.per_friend.gatecrashers=0.6",
    ]);
    let mut night = Night::with_setup(Seed(7), config, coven(4)).unwrap();
    let foretold = |night: &Night| night.coming_wave().unwrap().gatecrashers.count;
    assert_eq!(foretold(&night), 14);
    hear(&mut night, &[goes_away(3), leaves(2), leaves(1)]);
    assert_eq!(foretold(&night), 5);
    hear(&mut night, &[arrives(1)]);
    assert_eq!(foretold(&night), 8);
    press(&mut night, 0, Button::Rise);
    while night.party().wave() == 0 {
        night.step(&[]);
    }
    let events = night.events().iter();
    let came = events.filter(|it| matches!(it.what, Happening::Enraged { .. }));
    assert_eq!(came.count(), 8);
}

#[test]
fn a_headliner_needs_more_letters_from_a_coven_and_hears_each_witch_by_herself() {
    let config = config(&[
        "island.radius=2.5",
        "party.waves.dawn=5",
        "headliners.letters=[100,100,100,100,100]",
        "headliners.after_dream=1",
        "headliners.blows=1000",
        "drop.cost=1000",
        "coven.per_friend.letters=0.6",
    ]);
    let mut night = Night::with_setup(Seed(7), config, coven(2)).unwrap();
    let mut bots = [0, 1].map(|witch| Bot::new(BotKind::Skilled, id(witch)));
    // A closed heart counts one letter in a beat.
    let (mut affection, mut counted, mut beat) = (0.0, 0, 0);
    while counted < 2 {
        assert!(night.clock().seconds() < 300.0, "no beat counted two");
        night.step(&bots.each_mut().map(|bot| bot.play(&night)));
        if std::mem::replace(&mut beat, night.clock().beat() as u32) != beat {
            counted = 0;
        }
        for event in night.events() {
            if let Happening::LetterHit {
                animal,
                affection: now,
                is_closed,
                ..
            } = event.what
                && night
                    .party()
                    .gig()
                    .is_some_and(|gig| gig.legend == animal.id)
            {
                counted += u32::from(is_closed && now > affection);
                affection = now;
            }
        }
    }
    let needed = |night: &Night| {
        let headliner = night.creature(night.party().gig().unwrap().legend);
        night.letters_to_win(headliner.unwrap())
    };
    assert_eq!(needed(&night), 160.0);
    hear(&mut night, &[leaves(1)]);
    assert_eq!(
        needed(&night),
        100.0,
        "one who is left alone can still win it"
    );
}
