//! What a seat's hands feel.

use coven_rules::Happening;

use super::*;

#[test]
fn her_hands_feel_her_own_blows_and_the_hardest_of_a_frame() {
    let knobs = LookConfig::load(&Overrides::default()).unwrap().rumble;
    let (mut session, friend) = beside_a_friend(BotKind::Novice);
    let mut felt = Vec::new();
    while felt.len() < 2 {
        assert!(!session.night().party().is_over(), "she was hit twice");
        session.step();
        let hers = Viewpoint::of(&session, friend);
        if hers
            .own_events()
            .any(|event| matches!(event.what, Happening::WitchHurt { .. }))
        {
            felt.push(knobs.felt(hers));
            assert_eq!(knobs.felt(Viewpoint::of(&session, HER)), None);
        }
    }
    assert_eq!(felt, [Some(knobs.hurt), Some(knobs.knocked_out)]);
}

#[test]
fn a_drop_and_an_animal_won_are_felt_and_most_frames_are_not() {
    let knobs = LookConfig::load(&Overrides::default()).unwrap().rumble;
    let mut session = night(Setup::default(), Some(BotKind::Skilled));
    let mut felt = Vec::new();
    while !felt.contains(&knobs.dropped) {
        assert!(!session.night().party().is_over(), "she called a drop");
        session.step();
        felt.extend(knobs.felt(Viewpoint::of(&session, HER)));
    }
    assert!(felt.contains(&knobs.won_over));
    let shaking: f32 = felt.iter().map(|jolt| jolt.seconds).sum();
    assert!(f64::from(shaking) < session.night().clock().seconds() / 10.0);
}
