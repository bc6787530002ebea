//! Causeway as a game of the shelf's kit, which records, saves and plays it back.

use std::sync::Arc;

use coven_core::config::{Overrides, Problems};
use coven_core::{Day, Fingerprint, Seed, prose};
use coven_shelf_kit::{Format, Game, Pace, Restored};
use serde_json::{Map, Value};

use crate::{CausewayConfig, Id, Input, Place, Refusal, Run, Setup, Snapshot};

/// Raise it with any change after which the same inputs, under the same config, give other fingerprints.
pub const RULES_VERSION: u32 = 1;

/// No time is recorded while a dialog is open, so a watcher is given this long to read each.
const READING_MS: u32 = 1600;
/// Longer waits between moves of fidchell, or steps in the waystation, are cut to this.
const LONGEST_LULL_MS: u16 = 900;

/// A run, with the inputs that led to it.
pub type Recorder = coven_shelf_kit::Recorder<Run>;
/// All that is needed to play a run again.
pub type Recording = coven_shelf_kit::Recording<Run>;
/// An unfinished run, as it is stored.
pub type SavedRun = coven_shelf_kit::SavedRun<Run>;

impl Game for Run {
    const NAME: &str = "Causeway";
    const RULES_VERSION: u32 = RULES_VERSION;
    const RECORDING: Format = Format {
        kind: prose!("Causeway recording"),
        upgrades: &[name_the_rules],
    };
    const SAVE: Format = Format {
        kind: prose!("saved Causeway run"),
        upgrades: &[drop_the_inner_checksum],
    };

    type Config = Arc<CausewayConfig>;
    type Setup = Setup;
    type Input = Input;
    type Refusal = Refusal;
    type Snapshot = Snapshot;

    fn load_config(overrides: &Overrides) -> Result<Self::Config, Problems> {
        CausewayConfig::load(overrides).map(Arc::new)
    }

    fn overrides(&self) -> Overrides {
        self.config.overrides().clone()
    }

    fn start(config: Self::Config, setup: Setup) -> Result<Self, String> {
        if !setup.is_modest() {
            let most = Setup::MOST_LENT;
            return Err(format!(
                "it has more than the limit of {most} perks, ghosts and codex entries"
            ));
        }
        Run::new(config, setup).map_err(|error| error.to_string())
    }

    fn setup(&self) -> Setup {
        Run::setup(self).clone()
    }

    fn play(&mut self, input: Input) -> Result<(), Refusal> {
        Run::play(self, input)
    }

    fn part_fingerprints(&self) -> Vec<(&'static str, Fingerprint)> {
        Run::part_fingerprints(self)
    }

    fn snapshot(&self) -> Snapshot {
        Run::snapshot(self)
    }

    fn restore(config: Self::Config, snapshot: Snapshot) -> Result<Restored<Self>, String> {
        let restored = Run::restore(config, snapshot).map_err(|error| error.to_string())?;
        Ok(Restored {
            run: restored.run,
            missing: restored.missing.iter().map(Id::to_string).collect(),
        })
    }

    /// The 32-bit FNV-1a hash of the date. Players have shared results, so it must not change.
    fn daily_seed(day: Day) -> Seed {
        let fold = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Seed(day.to_string().bytes().fold(0x811c_9dc5, fold).into())
    }

    fn pace(&self, next: &Input) -> Pace<Input> {
        let is_lull = self.fidchell().is_some() || self.place() == Place::Waystation;
        match *next {
            Input::Time(milliseconds) => Pace::Time {
                milliseconds,
                longest: if is_lull { LONGEST_LULL_MS } else { u16::MAX },
                part: Input::Time,
            },
            Input::Choose(_) => Pace::After(READING_MS),
            _ => Pace::After(0),
        }
    }

    fn is_idle(&self) -> bool {
        self.events().is_empty()
    }

    fn join(first: &Input, second: &Input) -> Option<Input> {
        match (first, second) {
            (Input::Time(idle), Input::Time(more)) => idle.checked_add(*more).map(Input::Time),
            _ => None,
        }
    }
}

fn name_the_rules(recording: &mut Map<String, Value>) {
    recording.insert("rules".into(), 1.into());
    let start = recording.get_mut("start");
    Snapshot::drop_checksum(start.and_then(|start| start.get_mut("midway")));
}

fn drop_the_inner_checksum(run: &mut Map<String, Value>) {
    Snapshot::drop_checksum(run.get_mut("snapshot"));
    if let Some(Value::Object(recording)) = run.get_mut("recording") {
        name_the_rules(recording);
    }
}
