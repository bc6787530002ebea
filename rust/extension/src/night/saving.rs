//! The unfinished night: saving it as it is played, and finding it again.

use std::rc::Rc;

use coven_music::SetList;
use coven_rules::{Dropped, Playthrough, Recording, SavedNight};
use coven_storage::envelope::{self, Stored};
use godot::prelude::*;
use serde::{Deserialize, Serialize};

use super::Night;
use super::fault::FAULT_FILE;
use crate::content::{Content, Loaded};
use crate::storage;

const FILE: &str = "night.coven";

/// All that Continue needs. Her outfit is in the recording's label.
#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    is_fair: bool,
    pub night: SavedNight,
    pub recording: Recording,
    /// The music so far, for taking home.
    #[serde(default)]
    set_list: SetList,
}

impl Stored for Unfinished {
    const KIND: &'static str = "saved night";
}

impl Unfinished {
    pub fn of(playthrough: &Playthrough, is_fair: bool) -> Self {
        Self {
            is_fair,
            night: SavedNight::of(playthrough.night()),
            recording: playthrough.recording(),
            set_list: SetList::default(),
        }
    }

    /// It plays by its own rules if the game can still draw them, and otherwise by the game's.
    fn resume(self, content: &Rc<Loaded>) -> Result<UnfinishedNight, String> {
        let own = Loaded::with_rules(content, self.night.overrides());
        let has_own_rules = own.is_some();
        let content = own.unwrap_or_else(|| content.clone());
        let resumed = self.night.resume_with(content.rules.clone());
        let resumed = resumed.map_err(|error| error.to_string())?;
        let is_fair = self.is_fair && resumed.dropped.is_empty();
        let playthrough = Playthrough::resume(resumed.night, Some(self.recording));
        let mut night = Night::of(playthrough, content, is_fair);
        night.set_list = self.set_list;
        night.saving = Saving {
            is_resumed: true,
            ..Saving::at(night.rules())
        };
        let lost_mod = (!has_own_rules).then(Dropped::mod_config);
        Ok(UnfinishedNight {
            night: Gd::from_object(night),
            dropped: lost_mod.into_iter().chain(resumed.dropped).collect(),
        })
    }
}

/// How a night stood when it was last saved.
#[derive(Default)]
pub struct Saving {
    step: u64,
    wave: u32,
    is_over: bool,
    is_resumed: bool,
}

impl Saving {
    fn at(rules: &coven_rules::Night) -> Self {
        Self {
            step: rules.clock().steps(),
            wave: rules.party().wave(),
            is_over: rules.party().is_over(),
            is_resumed: false,
        }
    }
}

#[godot_api(secondary)]
impl Night {
    /// Makes it the night that Continue resumes, or once it is over, leaves no such night.
    /// Only a copy is taken in this frame. A night whose party has not begun replaces nothing.
    #[func]
    fn save(&mut self) {
        let (now, last) = (Saving::at(self.rules()), &self.saving);
        if self.fault.has_struck() || last.is_over || last.step == now.step {
            return;
        }
        if now.is_over {
            storage::remove::<Unfinished>(FILE);
        } else if self.rules().party().next_wave_beat().is_some() {
            let (copy, is_fair) = (self.playthrough.clone(), self.is_fair);
            let set_list = self.set_list.clone();
            storage::save_later(FILE, move || Unfinished {
                set_list,
                ..Unfinished::of(&copy, is_fair)
            });
        }
        self.saving = Saving {
            is_resumed: last.is_resumed,
            ..now
        };
    }

    /// Saves it if a wave has landed, or the party has ended, since it was last saved.
    #[func]
    fn save_if_due(&mut self) {
        let now = Saving::at(self.rules());
        if (now.wave, now.is_over) != (self.saving.wave, self.saving.is_over) {
            self.save();
        }
    }

    /// Whether it was begun in an earlier sitting.
    #[func]
    fn is_resumed(&self) -> bool {
        self.saving.is_resumed
    }
}

impl Night {
    /// Packs new checkpoints ahead of the save that follows, which in a browser would do it in one frame.
    pub(super) fn pack_checkpoints_from(&self, first: usize) {
        for checkpoint in &self.playthrough.checkpoints()[first..] {
            let checkpoint = checkpoint.clone();
            storage::prepare(move || checkpoint.pack_a_portion());
        }
    }
}

/// The night that Continue resumes.
#[derive(GodotClass)]
#[class(no_init)]
pub struct UnfinishedNight {
    night: Gd<Night>,
    dropped: Vec<Dropped>,
}

#[godot_api]
impl UnfinishedNight {
    /// Reads it from the user folder. Null if there is none. `NightKeeper.resume` goes into it.
    #[func]
    fn find(content: Gd<Content>) -> Option<Gd<Self>> {
        let content = content.bind().loaded()?;
        let found = storage::load_with(FILE, |file: Unfinished| file.resume(&content))?;
        let is_over = found.night.bind().rules().party().is_over();
        (!is_over).then(|| Gd::from_object(found))
    }

    /// Leaves no night to resume.
    #[func]
    fn forget() {
        storage::remove::<Unfinished>(FILE);
    }

    /// The night, ready to play on.
    #[func]
    fn night(&self) -> Gd<Night> {
        self.night.clone()
    }

    /// The last wave that had landed.
    #[func]
    fn wave(&self) -> u32 {
        self.night.bind().rules().party().wave()
    }

    /// How long it had lasted.
    #[func]
    fn seconds(&self) -> f64 {
        self.night.bind().rules().party_seconds()
    }

    /// The content that it has had to do without, each with its `kind` and `id`.
    #[func]
    fn dropped(&self) -> Array<VarDictionary> {
        let describe = |it: &Dropped| vdict! { "kind" => it.kind, "id" => it.id.as_str() };
        self.dropped.iter().map(describe).collect()
    }

    /// The file that records the last panic in the rules; empty if there is none.
    #[func]
    fn recording_of_fault() -> PackedByteArray {
        let bytes = storage::load::<Recording>(FAULT_FILE).and_then(|it| envelope::seal(&it).ok());
        bytes.unwrap_or_default().into()
    }
}
