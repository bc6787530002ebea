//! What the night sounds like. The players and buses of `godot/app/sound/` play it.

mod ambience;
mod clip;
mod conductor;
mod effects;
mod interface;
mod library;
mod set_file;

use coven_music::Bus;
use godot::prelude::*;

#[cfg(debug_assertions)]
pub use clip::Clip;

/// The name that `godot/app/sound/buses.tres` gives a bus.
fn bus_name(bus: Bus) -> StringName {
    match bus {
        Bus::Music => "Music",
        Bus::Effects => "Effects",
        Bus::Voices => "Voices",
        Bus::Ambience => "Ambience",
    }
    .into()
}
