//! The loops that she hears from where she is.

use coven_rules::{Flight, Ground, Weather};
use godot::classes::AudioStreamWav;
use godot::classes::audio_stream_wav::LoopMode;
use godot::prelude::*;

use super::{CLIP_RATE, clip};
use crate::night::{Night, pulse_place};

/// The sea is heard from this many metres inland.
const SEA_HEARD: f32 = 140.0;

/// The sounds of the forest, as loops by name.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Ambience;

#[godot_api]
impl Ambience {
    /// The volume, as a factor, of each loop that she can hear.
    #[func]
    fn volumes(night: Gd<Night>) -> VarDictionary {
        let night = night.bind();
        let mut volumes = VarDictionary::new();
        for (name, distance) in sources(&night) {
            let volume = night
                .content()
                .music
                .ambience_mix(name)
                .map_or(0.0, |mix| mix.volume_at(distance));
            if volume > 0.0 {
                volumes.set(name, volume);
            }
        }
        volumes
    }

    /// Renders the loop of that name.
    #[func]
    fn render(night: Gd<Night>, name: String) -> Option<Gd<AudioStreamWav>> {
        let samples =
            coven_music::render_ambience(&night.bind().content().music, &name, CLIP_RATE)?;
        let mut clip = clip(&samples);
        clip.set_loop_mode(LoopMode::FORWARD);
        clip.set_loop_end(samples.len() as i32);
        Some(clip)
    }
}

/// Each loop that is sounding, and how far from her.
fn sources(night: &Night) -> impl Iterator<Item = (&str, f32)> {
    let (rules, witch) = (night.rules(), night.witch());
    let (island, party, here) = (rules.island(), rules.party(), witch.body.place);
    let bed = match island.ground_at(here) {
        // She crosses an area in seconds up there, too fast for its own bed to be worth rendering.
        _ if witch.flight == Flight::Aloft || party.is_over() => "night",
        Ground::Home => "home",
        Ground::Country(kind) => night.content().area_id(kind),
        Ground::Beach | Ground::Sea => "night",
    };
    let weather = match rules.sky().weather {
        Weather::Clear => None,
        Weather::Mist => Some("mist"),
        Weather::Rain => Some("rain"),
        Weather::Snow => Some("snow"),
    };
    let sea = (island.inland(here) < SEA_HEARD).then_some("sea");
    let dawn = party.dawn_at().map(|_| "dawn_chorus");
    let pulse = party
        .pulse_along(rules.clock().beat())
        .map(|along| ("pulse", pulse_place(island, along).distance(here)));
    let venue = witch
        .area
        .filter(|&area| !party.is_wild(area))
        .map(|area| rules.venue(area));
    let at_the_venue = venue.into_iter().flat_map(move |venue| {
        let dancing = if party.is_over() { "snores" } else { "shoes" };
        [("fire", venue.fire), (dancing, venue.floor)]
            .map(|(name, place)| (name, place.distance(here)))
    });
    let everywhere = [Some(bed), weather, sea, dawn]
        .into_iter()
        .flatten()
        .map(|name| (name, 0.0));
    everywhere.chain(pulse).chain(at_the_venue)
}
