//! How a night stands, whichever seat asks.

use godot::prelude::*;

use super::Night;

#[godot_api(secondary)]
impl Night {
    /// Its seed, in digits.
    #[func]
    fn seed(&self) -> String {
        self.rules().island().seed().into()
    }

    /// How long the party has lasted, in seconds from her leaving the decks. It is the time to show.
    #[func]
    fn seconds(&self) -> f64 {
        self.rules().party_seconds()
    }

    /// The seconds played, with those at the decks. The chart and the notable moments count these.
    #[func]
    fn clock_seconds(&self) -> f64 {
        self.rules().clock().seconds()
    }

    /// The `clock_seconds` that she spent at her decks before the party.
    #[func]
    fn seconds_waited(&self) -> f64 {
        self.rules().party_began().unwrap_or(self.clock_seconds())
    }

    /// How many speakers home has, whether or not they play.
    #[func]
    fn speaker_count(&self) -> u32 {
        self.rules().party().speakers().len() as u32
    }

    /// The last wave that landed.
    #[func]
    fn wave(&self) -> u32 {
        self.rules().party().wave()
    }

    /// The wave that must be held to see the dawn.
    #[func]
    fn dawn_wave(&self) -> u32 {
        self.rules().config().party.waves.dawn
    }

    /// Whether home's last speaker has fallen.
    #[func]
    fn is_over(&self) -> bool {
        self.settled().party().is_over()
    }

    /// Whether dawn has come.
    #[func]
    fn saw_dawn(&self) -> bool {
        self.settled().party().dawn_at().is_some()
    }

    /// Whether she has left her decks, so that there is something to save and to tell of.
    #[func]
    pub fn has_begun(&self) -> bool {
        let party = self.settled().party();
        party.next_wave_beat().is_some() || party.gig().is_some() || party.is_over()
    }

    /// How many steps have been played.
    #[func]
    fn steps_played(&self) -> i64 {
        self.rules().clock().steps() as i64
    }
}
