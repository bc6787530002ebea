//! Saved nights. Each is a whole save and, beside it, the inputs that have been played since.

mod coven;
mod slot;

use std::sync::Arc;

use coven_music::SetList;
use coven_profile::NightTracker;
use coven_rules::{Config, Dropped, RULES_VERSION, SavedNight, WitchId};
use coven_session::{Journal, Recording, Session};
use coven_storage::{Store, Stored, Upgrade};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use coven::{Earlier, earlier_sitting, leave_behind};
pub use slot::{Slot, bring_back, replaced_nights};

/// A night saved whole. The outfits are in the recording's label.
#[derive(Serialize, Deserialize)]
pub struct NightFile {
    /// What the game knows of it and the rules do not.
    #[serde(flatten)]
    pub about: About,
    /// The state of the rules.
    pub night: SavedNight,
    /// How it came to be so.
    pub recording: Recording,
}

impl Stored for NightFile {
    const KIND: &'static str = coven_core::prose!("saved night");
    const UPGRADES: &'static [Upgrade] = &[
        |body| upgrade(body, "recording", Recording::UPGRADES[0]),
        move_into_roster,
        move_into_sets,
    ];
    const LIMIT: usize = SavedNight::FILE_LIMIT;
}

/// What is saved with a night, besides its state and its recording.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    /// Where it belongs.
    pub slot: Slot,
    /// When it was saved, in milliseconds since 1970 began; 0 if that is not known.
    pub saved_at: u64,
    /// Whether the profile earns from it.
    pub is_fair: bool,
    /// Whether she has gone to bed after dawn, so that only its morning is left.
    pub has_gone_to_bed: bool,
    /// The music so far, for taking home.
    pub set_list: SetList,
    /// What it has earned, for its morning.
    pub tracker: Option<NightTracker>,
    /// In a coven, the witches whom this game flew, the profile's own first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own_witches: Vec<WitchId>,
}

impl About {
    /// The witch of `night` with whom she goes on.
    pub fn own_witch(&self, night: &coven_rules::Night) -> WitchId {
        let mut own = self.own_witches.iter().copied();
        own.find(|witch| witch.index() < night.witches().len())
            .unwrap_or(WitchId::FIRST)
    }
}

/// The inputs since a night was saved whole.
#[derive(Serialize, Deserialize)]
pub struct InputsFile {
    /// When its night was begun, which tells that night from any other.
    pub began: u64,
    /// The inputs.
    pub journal: Journal,
    /// In place of the one in the whole save.
    pub tracker: Option<NightTracker>,
}

impl Stored for InputsFile {
    const KIND: &'static str = coven_core::prose!("saved night's latest inputs");
    const UPGRADES: &'static [Upgrade] = &[|body| {
        upgrade(body, "journal", Journal::move_into_roster);
        rename_watch(body);
    }];
}

/// A saved night, ready to play on.
pub struct Opened {
    /// The night at its last saved step.
    pub session: Session,
    /// It is not fair if anything was dropped.
    pub about: About,
    /// The content that it has had to do without.
    pub dropped: Vec<Dropped>,
    /// A notice for each key of its config that the rules no longer have.
    pub retired: Vec<String>,
    /// Whether an earlier version of the rules had played it so far.
    pub has_earlier_rules: bool,
}

impl NightFile {
    /// Saves a night as it stands.
    pub fn of(session: &Session, about: About) -> Self {
        let night = SavedNight::of(session.settled_night());
        let recording = session.recording().fitted_beside(&(&about, &night));
        Self {
            about,
            night,
            recording,
        }
    }

    /// Resumes it under `config`, which is its own unless that cannot be had.
    pub fn resume(self, config: Arc<Config>) -> Result<Opened, String> {
        let has_lost_mod = !config.is_made_by(self.night.overrides());
        let retired = match has_lost_mod {
            true => Vec::new(),
            false => Config::retired_in(self.night.overrides()),
        };
        let resumed = self.night.resume_with(config);
        let resumed = resumed.map_err(|error| error.to_string())?;
        let lost_mod = has_lost_mod.then(Dropped::mod_config);
        let dropped: Vec<_> = lost_mod.into_iter().chain(resumed.dropped).collect();
        Ok(Opened {
            has_earlier_rules: self.recording.rules() < RULES_VERSION,
            session: Session::resume(resumed.night, Some(self.recording)),
            about: About {
                is_fair: self.about.is_fair && dropped.is_empty(),
                ..self.about
            },
            dropped,
            retired,
        })
    }
}

/// Opens the night saved as `name` under the config that `config_for` picks, and plays its latest inputs.
///
/// If its recording has to start again, it is undated, so that it cannot take the old one's place.
pub fn open(
    store: &mut Store,
    name: &str,
    config_for: impl Fn(&SavedNight) -> Arc<Config>,
) -> Option<Opened> {
    let (mut opened, recorded) = store.load(name, |file: NightFile| {
        let (config, recorded) = (config_for(&file.night), file.recording.steps());
        Ok((file.resume(config)?, recorded))
    })?;
    let latest = store.load(&inputs_name(name), Ok::<InputsFile, _>);
    let latest = latest.filter(|latest| latest.began == opened.session.label().began);
    if let Some(latest) = latest.filter(|_| opened.dropped.is_empty()) {
        let saved_step = opened.session.night().clock().steps();
        opened.session.catch_up(&latest.journal);
        if opened.session.night().clock().steps() > saved_step {
            opened.about.tracker = latest.tracker;
        }
    }
    if opened.session.recorded_from() != *recorded.start() {
        opened.session.label_mut().began = 0;
    }
    Some(opened)
}

/// The name of the [`InputsFile`] beside the night that is saved as `name`.
pub fn inputs_name(name: &str) -> String {
    format!("{}-inputs.coven", name.trim_end_matches(".coven"))
}

fn move_into_roster(body: &mut Map<String, Value>) {
    upgrade(body, "night", SavedNight::upgrade_from_1);
    upgrade(body, "recording", Recording::UPGRADES[1]);
    rename_watch(body);
}

fn move_into_sets(body: &mut Map<String, Value>) {
    upgrade(body, "night", SavedNight::upgrade_from_2);
    upgrade(body, "recording", Recording::UPGRADES[2]);
}

fn upgrade(body: &mut Map<String, Value>, part: &str, upgrade: Upgrade) {
    if let Some(Value::Object(part)) = body.get_mut(part) {
        upgrade(part);
    }
}

fn rename_watch(body: &mut Map<String, Value>) {
    if let Some(tracker) = body.remove("watch") {
        body.insert("tracker".into(), tracker);
    }
}
