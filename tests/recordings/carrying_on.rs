//! A recording goes on after its night is resumed.

use coven_rules::BotKind;
use coven_session::Session;
use serde_json::json;

use crate::stage::overrides;
use crate::{NIGHT, play_on, played, stored};

fn assert_replays(session: &Session) {
    let replayed = stored(session).replay(&overrides(&[])).unwrap();
    assert_eq!(replayed.summary(), session.night().summary());
}

#[test]
fn a_resumed_night_is_recorded_as_if_unbroken() {
    for steps in [0, 600, 777] {
        let mut before = played(BotKind::Idle, steps);
        before.label_mut().outfits = vec![json!({"wears": {"hat": "tall"}})];
        let mut resumed = Session::resume(before.night().clone(), Some(stored(&before)));
        resumed.hand_to(Some(BotKind::Idle));
        let [resumed, unbroken] = [resumed, before].map(|night| stored(&play_on(night, 500)));
        assert_eq!(resumed, unbroken, "resumed at {steps}");
    }
}

#[test]
fn with_no_recording_that_leads_there_the_inputs_start_from_the_save() {
    let saved = played(BotKind::Novice, 4000);
    for past in [None, Some(stored(&NIGHT))] {
        let has_story = past.is_some();
        let mut resumed = Session::resume(saved.night().clone(), past);
        assert_eq!(resumed.chronicle() == saved.chronicle(), has_story);
        assert_replays(&resumed);
        resumed.hand_to(Some(BotKind::Skilled));
        let resumed = play_on(resumed, 450);
        assert_eq!(stored(&resumed).steps(), 4000..=4450);
        assert_replays(&resumed);
    }
}
