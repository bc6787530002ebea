//! A run records itself, plays back the same, and carries on recording after a save.

#[allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    reason = "it is no rule"
)]
#[path = "../../../../tests/mutation/mod.rs"]
mod mutation;

use std::sync::Arc;

use coven_causeway::{
    Bot, BotKind, CausewayConfig, Input, Recorder, Recording, Run, SavedRun, Setup,
};
use coven_core::Seed;
use coven_core::config::Overrides;
use coven_shelf_kit::ReplayError;
use coven_storage::envelope;
use mutation::{Document, fuzz, spoil_bytes};
use serde_json::{Value, json};

const FRAME_MS: u16 = 16;
const TUNING: &str = "causeway/hero.effects.1.value=9";

fn config(setting: Option<&str>) -> Arc<CausewayConfig> {
    CausewayConfig::load(&overrides(setting)).unwrap().into()
}

fn overrides(setting: Option<&str>) -> Overrides {
    let mut overrides = Overrides::default();
    setting.inspect(|setting| overrides.set(setting).unwrap());
    overrides
}

fn begin(config: Arc<CausewayConfig>, seed: u64) -> Recorder {
    Recorder::begin(Run::new(config, Setup::new(Seed(seed))).unwrap())
}

/// As a player would: frames pass between the inputs.
fn play(recorder: &mut Recorder, kind: BotKind, inputs: usize) {
    let mut bot = Bot::new(kind, Seed(3));
    for _ in 0..inputs {
        let frames = [Input::Time(FRAME_MS); 3];
        for input in [bot.choose(recorder.run())].into_iter().chain(frames) {
            recorder.play(input).ok();
        }
    }
}

fn resumed(recorder: &Recorder, config: Arc<CausewayConfig>) -> Recorder {
    let saved = envelope::open(&envelope::seal(&recorder.saved()).unwrap()[..]).unwrap();
    Recorder::resume(config, saved).unwrap().0
}

fn assert_replays(recorder: &Recorder) {
    let file = envelope::seal(&recorder.recording()).unwrap();
    let recording: Recording = envelope::open(&file[..]).unwrap();
    let replayed = recording.replay(&Overrides::default()).unwrap();
    assert_eq!(replayed.fingerprint(), recorder.run().fingerprint());
}

fn altered(alter: impl FnOnce(&mut Vec<Value>)) -> ReplayError {
    let mut recorder = begin(config(None), 1);
    play(&mut recorder, BotKind::Skilled, 300);
    let mut json = serde_json::to_value(recorder.recording()).unwrap();
    alter(json["inputs"].as_array_mut().unwrap());
    let recording: Recording = serde_json::from_value(json).unwrap();
    recording.replay(&Overrides::default()).unwrap_err()
}

#[test]
fn a_recording_replays_to_the_same_run() {
    let config = config(None);
    for (seed, kind) in (0..6).zip([BotKind::Skilled, BotKind::Random].into_iter().cycle()) {
        let mut recorder = begin(config.clone(), seed);
        assert_replays(&recorder);
        play(&mut recorder, kind, 1000);
        assert_replays(&recorder);
    }
}

#[test]
fn frames_in_which_nothing_happens_are_kept_as_one_input() {
    let mut recorder = begin(config(None), 1);
    recorder.play(Input::Choose(0)).unwrap();
    (0..50).for_each(|_| recorder.play(Input::Time(FRAME_MS)).unwrap());
    recorder.play(Input::Choose(0)).unwrap_err();
    let expected = [Input::Choose(0), Input::Time(50 * FRAME_MS)];
    assert_eq!(recorder.recording().inputs(), expected);
}

#[test]
fn a_recording_carries_on_through_saves() {
    let config = config(None);
    let mut recorder = begin(config.clone(), 2);
    let mut bot = Bot::new(BotKind::Skilled, Seed(3));
    let mut played = Vec::new();
    while played.len() < 270 {
        let input = bot.choose(recorder.run());
        played.extend(recorder.play(input).map(|()| input));
        recorder = resumed(&recorder, config.clone());
    }
    assert_eq!(recorder.recording().inputs(), played);
    assert!(recorder.is_ranked());
    assert_replays(&recorder);
}

#[test]
fn a_run_that_is_resumed_under_other_rules_records_from_there_and_is_never_ranked_again() {
    let mut recorder = begin(config(None), 2);
    play(&mut recorder, BotKind::Skilled, 50);
    let mut tuned = resumed(&recorder, config(Some(TUNING)));
    assert_eq!(tuned.recording().inputs(), []);
    play(&mut tuned, BotKind::Skilled, 50);
    assert_replays(&tuned);
    assert!(!resumed(&tuned, config(None)).is_ranked());
}

#[test]
fn an_altered_recording_is_caught_at_the_next_fingerprint() {
    let error = altered(|inputs| inputs[1..40].fill("hard_drop".into()));
    assert!(
        matches!(error, ReplayError::Diverged { step: 256, .. }),
        "{error}"
    );
    assert_eq!(altered(|inputs| inputs.truncate(300)), ReplayError::Uneven);
    let padded = altered(|inputs| inputs.resize(600_000, "wait".into()));
    assert_eq!(padded, ReplayError::TooLong);
}

#[test]
fn a_recording_of_other_rules_plays_as_far_as_it_can_and_says_how_far() {
    let mut recorder = begin(config(None), 1);
    play(&mut recorder, BotKind::Skilled, 300);
    let mut json = json!(recorder.recording());
    assert_eq!(json["rules"], coven_causeway::RULES_VERSION);
    json["rules"] = 0.into();
    let replay = |json: &Value| {
        let recording: Recording = serde_json::from_value(json.clone()).unwrap();
        recording.replay(&Overrides::default())
    };
    assert_eq!(
        replay(&json).unwrap().fingerprint(),
        recorder.run().fingerprint()
    );
    json["checks"][2]["parts"]["hero"] = "0".into();
    let expected = ReplayError::OtherRules {
        game: "Causeway",
        present: coven_causeway::RULES_VERSION,
        recorded: 0,
        intact: 256,
        inputs: recorder.recording().inputs().len(),
    };
    assert_eq!(replay(&json).unwrap_err(), expected);
}

#[test]
fn a_run_that_was_saved_under_other_rules_goes_on_and_records_from_there() {
    let mut recorder = begin(config(None), 2);
    play(&mut recorder, BotKind::Skilled, 50);
    let mut json = json!(recorder.saved());
    json["recording"]["rules"] = 0.into();
    let saved = serde_json::from_value(json).unwrap();
    let (resumed, _) = Recorder::resume(config(None), saved).unwrap();
    assert_eq!(resumed.run().fingerprint(), recorder.run().fingerprint());
    assert_eq!(resumed.recording().rules(), coven_causeway::RULES_VERSION);
    assert_replays(&resumed);
}

#[test]
fn a_recording_of_a_panic_ends_with_the_input_that_was_being_played() {
    let mut recorder = begin(config(None), 1);
    recorder.play(Input::Choose(0)).unwrap();
    // Like a panic, a refusal leaves before the input is noted.
    recorder.play(Input::Concede).unwrap_err();
    let recording = recorder.recording_of_panic();
    assert_eq!(recording.inputs(), [Input::Choose(0), Input::Concede]);
    assert!(recording.opening(&Overrides::default()).is_ok());
}

#[test]
fn a_recording_whose_set_up_has_been_padded_is_refused_before_it_is_played() {
    let mut json = json!(begin(config(None), 1).recording());
    json["start"]["setup"]["perks"] = json!(vec![json!({ "boon": 1 }); 1001]);
    let recording: Recording = serde_json::from_value(json).unwrap();
    let error = recording.replay(&Overrides::default()).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("more than the limit of 1000 perks"),
        "{error}"
    );
}

#[test]
fn fuzz_recordings_and_saved_runs() {
    let (config, mut recorder) = (config(None), begin(config(Some(TUNING)), 2));
    play(&mut recorder, BotKind::Skilled, 200);
    let midway = resumed(&recorder, config.clone());
    let file = envelope::seal(&recorder.saved()).unwrap();
    let documents = [recorder, midway].map(|it| Document::new(json!(it.saved())));
    fuzz(200, |random| {
        let spoilt = random.pick(&documents).spoilt(random);
        if let Ok(recording) = serde_json::from_value::<Recording>(spoilt["recording"].clone()) {
            recording.replay(&Overrides::default()).ok();
        }
        let from_bytes = envelope::open(&spoil_bytes(&file, random)[..]).ok();
        let from_json = serde_json::from_value::<SavedRun>(spoilt).ok();
        for saved in from_bytes.into_iter().chain(from_json) {
            if let Ok((mut recorder, _)) = Recorder::resume(config.clone(), saved) {
                play(&mut recorder, BotKind::Random, 20);
            }
        }
    });
}
