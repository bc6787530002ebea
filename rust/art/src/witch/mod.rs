//! The witch and her guests: one jointed body, dressed by an [`Outfit`] and posed by dials.

mod check;
mod fitting;
mod outfit;
mod size;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use coven_core::{Fingerprint, Seed};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use check::check;
pub use fitting::Fitting;
pub use outfit::{Outfit, Slider, Wardrobe};
pub(crate) use size::check_sizes;

use crate::model::{Style, View};
use crate::prop::{Clip, Easel, Kit};
use crate::{ArtConfig, BakeError, Clips, Density, Recipe, Sprite, SpriteSet};

/// How the witch and her guests are posed and seen. Her body is measured in near pixels.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Poses {
    /// Degrees that the camera looks down: less than for the world, so that a brim hides no face.
    #[schemars(range(min = 0, max = 60))]
    pitch: f32,
    /// How she is lit: more from the front than the world, so that she stands out of it.
    style: Style,
    /// Her poses, each drawn toward and away.
    witch: BTreeMap<String, Clip>,
    /// What she drops, each drawn once.
    dropped: BTreeMap<String, Clip>,
    /// The guests' poses, by the name of the witch's pose that each is.
    borrowed: BTreeMap<String, String>,
    /// The poses that only guests have.
    guest: BTreeMap<String, Clip>,
    /// The seed of each guest's outfit.
    #[schemars(length(min = 1, max = 32))]
    guest_seeds: Vec<u32>,
    /// The size of the crowd's dancers against a guest's: those at the front, and at the back.
    #[schemars(inner(range(min = 0.3, max = 1.0)))]
    crowd_sizes: [f32; 2],
}

/// Which way a witch is turned, besides right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// To the viewer.
    Toward,
    /// From the viewer.
    Away,
}

impl Facing {
    const ALL: [Self; 2] = [Self::Toward, Self::Away];

    fn name(self) -> &'static str {
        ["toward", "away"][self as usize]
    }
}

/// A body in one outfit.
struct Witch<'a> {
    config: &'a ArtConfig,
    kit: Kit<'a>,
    dials: Vec<(String, f32)>,
}

impl<'a> Witch<'a> {
    fn wearing(config: &'a ArtConfig, outfit: &Outfit) -> Self {
        let (wardrobe, mut kit) = (&config.wardrobe, kit(config));
        let outfit = wardrobe.fit(outfit);
        for (slot, option) in wardrobe.usual.wears.keys().zip(outfit.wears.values()) {
            kit.fill(slot, format!("{slot}/{option}"));
        }
        for (part, &colour) in &outfit.colours {
            kit.dye(part, colour);
        }
        let sliders = outfit.sliders.into_iter();
        let sliders = sliders.zip(wardrobe.usual.sliders.values());
        let sliders = sliders.map(|((name, value), usual)| (name, value - usual));
        let worn = outfit.wears.iter();
        let worn = worn.map(|(slot, option)| format!("{slot}/{option}"));
        let switches = outfit.extras.into_iter().chain(worn);
        let dials = sliders.chain(switches.map(|name| (name, 1.0))).collect();
        Self { config, kit, dials }
    }

    fn easel(&self, density: Density, facing: Facing) -> Easel<'_> {
        let turn = [View::TOWARD, View::AWAY][facing as usize];
        let pitch = self.config.poses.pitch.to_radians();
        let dials = self.dials.iter();
        let dials = dials.map(|(name, value)| (name.as_str(), *value));
        Easel {
            palette: &self.config.palette,
            style: &self.config.poses.style,
            kit: &self.kit,
            density,
            view: View {
                pitch,
                ..View::new(density.scale()).turned(turn)
            },
            dials: dials.chain([(facing.name(), 1.0)]).collect(),
            seed: Seed::default(),
        }
    }

    fn clips(&self, density: Density) -> Clips {
        let mut clips = Clips::default();
        for (name, facing, clip) in self.config.poses.of_her_set() {
            self.easel(density, facing).add(&mut clips, &name, clip);
        }
        clips
    }
}

impl Poses {
    /// Each clip of the set `witch`, with its name there.
    fn of_her_set(&self) -> impl Iterator<Item = (String, Facing, &Clip)> {
        let posed = Facing::ALL.into_iter().flat_map(|facing| {
            let poses = self.witch.iter();
            poses.map(move |(pose, clip)| (format!("{pose}/{}", facing.name()), facing, clip))
        });
        let dropped = self.dropped.iter();
        posed.chain(dropped.map(|(name, clip)| (name.clone(), Facing::Toward, clip)))
    }
}

fn kit(config: &ArtConfig) -> Kit<'_> {
    Kit::of(&[&config.body, &config.hats, &config.clothes, &config.brooms])
}

fn genome(config: &ArtConfig) -> impl Serialize {
    (kit(config), &config.poses, &config.wardrobe)
}

pub(crate) fn recipes(config: &ArtConfig) -> Vec<Recipe<'_>> {
    let witch = |density| Witch::wearing(config, &config.wardrobe.usual).clips(density);
    let genome = genome(config);
    vec![
        Recipe::new("witch", &genome, witch).with_far(),
        Recipe::new("guests", &genome, |density| guests(config, density)).with_far(),
        Recipe::new("crowd", &genome, |density| crowd(config, density)).with_far(),
        Recipe::new("wardrobe", &genome, |density| options(config, density)),
    ]
}

fn guests(config: &ArtConfig, density: Density) -> Clips {
    let (poses, mut clips) = (&config.poses, Clips::default());
    for (number, &seed) in poses.guest_seeds.iter().enumerate() {
        let outfit = Outfit::random(&config.wardrobe, Seed(seed.into()));
        let guest = Witch::wearing(config, &outfit);
        let easel = guest.easel(density, Facing::Toward);
        let borrowed = poses.borrowed.iter();
        let borrowed = borrowed.filter_map(|(name, pose)| Some((name, poses.witch.get(pose)?)));
        for (name, clip) in borrowed.chain(&poses.guest) {
            easel.add(&mut clips, &format!("{number}/{name}"), clip);
        }
    }
    clips
}

/// Every guest dancing, at two smaller sizes.
fn crowd(config: &ArtConfig, density: Density) -> Clips {
    let (poses, mut clips) = (&config.poses, Clips::default());
    let Some(dance) = poses.witch.get(CROWD_POSE) else {
        return clips;
    };
    for (row, size) in ["front", "back"].into_iter().zip(poses.crowd_sizes) {
        for (number, &seed) in poses.guest_seeds.iter().enumerate() {
            let outfit = Outfit::random(&config.wardrobe, Seed(seed.into()));
            let guest = Witch::wearing(config, &outfit);
            // So small a face has room only for the far stamps.
            let mut easel = guest.easel(Density::Far, Facing::Toward);
            easel.view.density = density.scale() * size;
            easel.add(&mut clips, &format!("{number}/{row}"), dance);
        }
    }
    clips
}

/// The usual outfit with one thing changed, for each thing that the creator offers.
fn options(config: &ArtConfig, density: Density) -> Clips {
    let mut clips = Clips::default();
    for (name, outfit) in config.wardrobe.samples() {
        let witch = Witch::wearing(config, &outfit);
        if let Some(pose) = config.poses.witch.get(SAMPLE_POSE) {
            let draw = |facing| witch.easel(density, facing).draw(pose, 0).sprite;
            clips.add(name, Facing::ALL.map(draw));
        }
    }
    clips
}

const CROWD_POSE: &str = "dance";

/// The pose that shows every slot of an outfit.
const SAMPLE_POSE: &str = "hover";

/// The set `witch`, or `witch@far`, in `outfit`.
pub fn bake_witch(
    config: &ArtConfig,
    outfit: &Outfit,
    density: Density,
) -> Result<SpriteSet, BakeError> {
    pack(
        config,
        outfit,
        &Witch::wearing(config, outfit).clips(density),
    )
}

fn pack(config: &ArtConfig, outfit: &Outfit, clips: &Clips) -> Result<SpriteSet, BakeError> {
    let key = config.key_for(Fingerprint::of(&(genome(config), outfit)));
    SpriteSet::pack(clips, key)
}

/// One near frame of the witch in `outfit`, if there is such a pose. Frames go round again.
pub fn draw_witch(
    config: &ArtConfig,
    outfit: &Outfit,
    pose: &str,
    facing: Facing,
    frame: usize,
) -> Option<Sprite> {
    let (witch, clip) = (
        Witch::wearing(config, outfit),
        config.poses.witch.get(pose)?,
    );
    Some(witch.easel(Density::Near, facing).draw(clip, frame).sprite)
}
