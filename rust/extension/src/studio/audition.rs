//! The `Audition` class: plays the set, or one section of it, with no night.

use std::error::Error;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_music::{Cue, Family, Frame, MusicConfig, Playback, Rendering, SetList, Situation};
use godot::prelude::*;
use serde_json::{Value, json};

use super::{value_at, with_settings};
use crate::content::Content;
use crate::sound::Clip;

const SET_SECONDS: f32 = 1800.0;

/// The music as the music lab plays it.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Audition {
    playback: Playback,
    /// What is near her throughout.
    situation: Situation,
    frames: Vec<Frame>,
}

#[godot_api]
impl Audition {
    /// Cues up the set from the landing of `wave`, with `section`, if one is named, in place of
    /// every other. `near` may hold `siege`, `dancers`, `angry_legend`, `voices`, `duet` and `gig`.
    /// Null if there is no such section.
    #[func]
    fn of(
        content: Gd<Content>,
        seed: String,
        wave: u32,
        section: String,
        near: PackedStringArray,
        sample_rate: u32,
    ) -> Option<Gd<Self>> {
        let config = pinned(&content.bind().loaded()?.overrides, &section).ok()?;
        let bring_near = |situation: &mut Situation| {
            situation.siege = near.contains("siege");
            situation.dancers = near.contains("dancers");
            situation.angry_legend = near.contains("angry_legend");
            situation.voices = Family::ALL
                .into_iter()
                .filter(|_| near.contains("voices"))
                .collect();
            situation.duet = near.contains("duet");
            situation.gig = near.contains("gig");
            situation.headliner = Some(Family::Big).filter(|_| situation.gig);
            situation.dawn &= section.is_empty();
        };
        let list = SetList::rehearsal(&config, wave, SET_SECONDS).with(bring_near);
        let mut situation = Situation {
            speakers: u8::MAX,
            ..Situation::default()
        };
        bring_near(&mut situation);
        Some(Gd::from_object(Self {
            playback: Playback::new(config.into(), Seed::from_text(&seed), list, sample_rate),
            situation,
            frames: Vec::new(),
        }))
    }

    /// The next `count` samples.
    #[func]
    fn render(&mut self, count: u32) -> PackedVector2Array {
        self.frames.resize(count as usize, Frame::default());
        self.playback.render(&mut self.frames);
        let frames = self.frames.iter();
        frames
            .map(|&[left, right]| Vector2::new(left, right))
            .collect()
    }

    /// Silences these parts, and no others.
    #[func]
    fn mute(&mut self, parts: PackedStringArray) {
        let parts = parts.as_slice().iter().map(GString::to_string);
        self.playback.mute(parts.collect());
    }

    /// The parts of the four bars that are playing.
    #[func]
    fn parts(&self) -> PackedStringArray {
        let entries = self.playback.block().into_iter().flat_map(|it| &it.parts);
        let heard = entries.filter(|entry| entry.when.holds(&self.situation));
        heard.map(|entry| GString::from(&entry.part)).collect()
    }

    /// The section that is playing.
    #[func]
    fn section(&self) -> String {
        let block = self.playback.block();
        block.map(|it| it.section.clone()).unwrap_or_default()
    }

    /// Where in the set those bars are, in words.
    #[func]
    fn place(&self) -> String {
        self.playback.block().map_or_else(String::new, |block| {
            let (title, role, tune) = (&block.title, block.role, block.tune);
            format!("Wave {}, {title}: {role:?}, tune {tune:?}", block.wave)
        })
    }

    /// The name of every sound effect.
    #[func]
    fn cues() -> PackedStringArray {
        let cues = Cue::one_of_each("", 0, 0);
        cues.iter().map(|cue| GString::from(cue.name())).collect()
    }

    /// One sound effect, as it is for that species and level.
    #[func]
    fn cue(content: Gd<Content>, name: String, species: String, level: u8) -> Option<Gd<Clip>> {
        let cues = Cue::one_of_each(&species, level, 0);
        let cue = cues.iter().find(|cue| cue.name() == name)?;
        let music = &content.bind().loaded()?.music;
        Some(Clip::once(Rendering::cue(music, cue, 0, Clip::RATE)))
    }

    /// The name of every ambience loop.
    #[func]
    fn ambiences(content: Gd<Content>) -> PackedStringArray {
        let music = content.bind().loaded().map(|it| it.all_music());
        let names = music.iter().flat_map(|it| it.ambience_names());
        names.map(GString::from).collect()
    }

    /// Once through an ambience loop.
    #[func]
    fn ambience(content: Gd<Content>, name: String) -> Option<Gd<Clip>> {
        let music = &content.bind().loaded()?.all_music();
        Rendering::ambience(music, &name, 0, Clip::RATE).map(Clip::once)
    }
}

/// The music's config, with `section` wherever the arc names one of its kind.
fn pinned(overrides: &Overrides, section: &str) -> Result<MusicConfig, Box<dyn Error>> {
    /// A drop and then a build, each of eight bars.
    const BLOCKS_ROUND_A_BUILD: u32 = 4;
    let arc = value_at(overrides, "music/set.arc").unwrap_or_default();
    let arc = arc.as_array().ok_or("the set has no arc")?;
    let builds = arc.iter().filter_map(|step| step["build"].as_str());
    let is_build = builds
        .flat_map(|it| it.split('|'))
        .any(|it| it.trim() == section);
    let (slots, mut settings): (&[&str], _) = match section {
        "" => (&[], Vec::new()),
        _ if is_build => {
            let short_waves = format!("music/mix.rehearsal.wave_blocks=[{BLOCKS_ROUND_A_BUILD}]");
            (&["build"], vec![short_waves])
        }
        _ => {
            let boot = format!("music/set.boot.section={}", json!(section));
            (&["groove", "breaks", "breakdown"], vec![boot])
        }
    };
    let changes: Value = slots.iter().map(|&slot| (slot, section)).collect();
    settings.extend((0..arc.len()).map(|step| format!("music/set.arc.{step}={changes}")));
    Ok(MusicConfig::load(&with_settings(overrides, &settings)?)?)
}
