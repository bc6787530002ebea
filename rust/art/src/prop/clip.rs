//! Draws pieces as the frames of a clip.

use std::collections::BTreeMap;

use coven_core::Seed;
use glam::{IVec2, Vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::assembly::{Assembly, Built, Dials};
use super::kit::Kit;
use super::piece::{Amount, Piece};
use super::solid::Setting;
use crate::model::{Material, Style, View};
use crate::{Clips, Density, Ink, Palette, Pixel, Sprite};

/// A dial's value in each frame. A short list goes round again.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Track {
    Held(Amount),
    Moving(#[schemars(length(min = 1, max = 16))] Vec<Amount>),
}

impl Track {
    fn values(&self) -> &[Amount] {
        match self {
            Self::Held(value) => std::slice::from_ref(value),
            Self::Moving(values) => values,
        }
    }
}

/// What a clip shows: each piece, with each seed, at each step of the dials.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Clip {
    /// The pieces, each drawn by itself.
    #[schemars(length(min = 1, max = 64))]
    pub(super) draw: Vec<Piece>,
    /// How many differently seeded versions there are of each.
    #[schemars(range(min = 1, max = 16))]
    seeds: Option<u64>,
    /// The settings of the dials that its pieces are driven by.
    #[serde(default)]
    pub(super) dials: BTreeMap<String, Track>,
    /// Degrees that the camera looks down, if not as in the game.
    #[schemars(range(min = 0, max = 90))]
    pitch: Option<f32>,
    /// Leaves it out of the far set.
    #[serde(default)]
    near_only: bool,
    /// Cuts the picture into a left and a right frame with one pivot, for one wider than a page.
    #[serde(default)]
    pub(super) halved: bool,
}

/// One finished frame, with the places that it names in pixels from its pivot.
pub(crate) struct Drawing {
    pub sprite: Sprite,
    points: Vec<(String, Vec2)>,
}

/// Draws clips from one kit through one camera.
pub(crate) struct Easel<'a> {
    pub palette: &'a Palette,
    pub style: &'a Style,
    pub kit: &'a Kit<'a>,
    pub density: Density,
    pub view: View,
    /// Dials that hold for every frame.
    pub dials: Dials<'a>,
    pub seed: Seed,
}

impl Clip {
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.draw
    }

    /// The dials that it sets.
    pub(crate) fn dial_names(&self) -> impl Iterator<Item = String> {
        self.dials.keys().cloned()
    }

    pub(super) fn shows_from_afar(&self) -> bool {
        !self.near_only
    }

    pub(super) fn piece_at(&self, frame: usize) -> &Piece {
        &self.draw[frame / self.steps() % self.draw.len()]
    }

    fn steps(&self) -> usize {
        let lengths = self.dials.values().map(|track| track.values().len());
        lengths.max().unwrap_or(1)
    }

    pub(crate) fn frames(&self) -> usize {
        self.draw.len() * self.seeds.unwrap_or(1) as usize * self.steps()
    }
}

impl Easel<'_> {
    /// Adds `clip` to `clips` as `name`, and each of its points as `name/point`.
    pub(crate) fn add(&self, clips: &mut Clips, name: &str, clip: &Clip) {
        if clip.near_only && self.density == Density::Far {
            return;
        }
        let (palette, stuffs) = (self.palette, self.kit.materials.values());
        let seasonal = stuffs.flat_map(|stuff| stuff.seasonal_inks(palette, clips));
        let seasonal: BTreeMap<Ink, Ink> = seasonal.collect();
        for frame in 0..clip.frames() {
            let Drawing { mut sprite, points } = self.draw(clip, frame);
            swap_inks(&mut sprite, &seasonal);
            if clip.halved {
                clips.add(name, halves(&sprite));
            } else {
                clips.add(name, [sprite]);
            }
            for (point, place) in points {
                clips.add_points(format!("{name}/{point}"), [place]);
            }
        }
    }

    /// Frame number `frame` of `clip`, which goes round again after its last.
    pub(crate) fn draw(&self, clip: &Clip, frame: usize) -> Drawing {
        let (built, view) = (self.build(clip, frame % clip.frames()), self.view_of(clip));
        let relief = built.model.cast(view);
        let mut sprite = relief.shade(self.style, self.palette);
        for stamp in built
            .stamps
            .iter()
            .filter(|stamp| stamp.density == self.density)
        {
            stamp.press(&mut sprite, &relief, view);
        }
        let project = |(name, place)| (name, view.project(place).truncate());
        let points = built.points.into_iter().map(project).collect();
        Drawing { sprite, points }
    }

    pub(super) fn view_of(&self, clip: &Clip) -> View {
        let pitch = clip.pitch.map_or(self.view.pitch, f32::to_radians);
        View { pitch, ..self.view }
    }

    fn build(&self, clip: &Clip, frame: usize) -> Built {
        self.build_piece(clip.piece_at(frame), clip, frame)
    }

    /// `piece` by itself, with the dials and the seed of that frame of `clip`.
    pub(super) fn build_piece(&self, piece: &Piece, clip: &Clip, frame: usize) -> Built {
        let (version, step) = (frame / clip.steps(), frame % clip.steps());
        let mut dials = self.dials.clone();
        for (dial, track) in &clip.dials {
            dials.insert(dial, track.values()[step % track.values().len()].0);
        }
        let mut assembly = Assembly {
            kit: self.kit,
            palette: self.palette,
            dials: &dials,
            frame_number: step,
            built: Built::default(),
        };
        let bare = Setting::new(Material::lit(self.palette.ramps.stone));
        assembly.add(piece, &bare, self.seed.numbered(version as u64));
        assembly.built
    }
}

fn swap_inks(sprite: &mut Sprite, swaps: &BTreeMap<Ink, Ink>) {
    for place in sprite.places() {
        if let Some(pixel) = sprite.get(place)
            && let Some(&ink) = swaps.get(&pixel.ink)
        {
            sprite.set(place, Some(Pixel { ink, ..pixel }));
        }
    }
}

fn halves(whole: &Sprite) -> [Sprite; 2] {
    let middle = whole.size().x / 2;
    [true, false].map(|left| {
        let mut half = whole.clone();
        let other_side = |place: &IVec2| (place.x < middle) != left;
        for place in whole.places().filter(other_side) {
            half.set(place, None);
        }
        half
    })
}
