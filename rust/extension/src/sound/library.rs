//! The clips of the key that is playing, rendered a little on each frame before they are needed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use coven_music::{Cue, MusicConfig, Rendering};
use godot::prelude::*;

use super::clip::Clip;

/// Past this many clips it starts afresh, so that memory stays level.
const MOST_KEPT: usize = 400;
/// The work of one frame, in frames of one note: about half a millisecond.
const SLICE: usize = 20_000;

pub struct Library {
    music: Arc<MusicConfig>,
    semitones: i32,
    clips: BTreeMap<Cue, Gd<Clip>>,
    foreseen: BTreeSet<Cue>,
    in_hand: Option<(Cue, Rendering)>,
}

impl Library {
    pub fn new(music: Arc<MusicConfig>, semitones: i32) -> Self {
        Self {
            music,
            semitones,
            clips: BTreeMap::new(),
            foreseen: Cue::foreseeable(),
            in_hand: None,
        }
    }

    /// Follows the key, and does this frame's share of the rendering.
    pub fn prepare(&mut self, semitones: i32) {
        if semitones != self.semitones || self.clips.len() > MOST_KEPT {
            *self = Self::new(self.music.clone(), semitones);
        }
        let next = self.in_hand.take().or_else(|| {
            let cue = self.foreseen.pop_first()?;
            Some((cue.clone(), self.begin(&cue)))
        });
        if let Some((cue, mut rendering)) = next {
            if rendering.advance(SLICE) {
                self.clips.insert(cue, Clip::once(rendering));
            } else {
                self.in_hand = Some((cue, rendering));
            }
        }
    }

    /// Renders it now if it is not ready.
    pub fn clip(&mut self, cue: &Cue) -> Gd<Clip> {
        if !self.clips.contains_key(cue) {
            self.foreseen.remove(cue);
            self.clips.insert(cue.clone(), Clip::once(self.begin(cue)));
        }
        self.clips[cue].clone()
    }

    fn begin(&self, cue: &Cue) -> Rendering {
        Rendering::cue(&self.music, cue, self.semitones, Clip::RATE)
    }
}
