//! Props: home, the party, landmarks, the beach, the bedroom and its shelf.
//!
//! A prop is data: a tree of [`piece`]s, which [`assembly`] builds into a model and [`clip`] draws.
//! The witch is written in the same language.

mod assembly;
mod check;
mod clip;
mod kit;
mod paint;
mod piece;
mod size;
mod solid;
mod stamp;
mod stuff;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeMap;

use coven_core::Seed;
use coven_core::config::{Overrides, Problem, Problems};
use glam::IVec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use assembly::Dials;
pub(crate) use check::Check;
pub(crate) use clip::{Clip, Easel};
pub(crate) use kit::{Kit, Library};
pub(crate) use size::Oversize;

use crate::budget::Budget;
use crate::model::{Style, View};
use crate::{ArtConfig, Clips, Density, Recipe, SpriteSet};

/// The genome of one set of props, measured in metres.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Props {
    #[serde(flatten)]
    library: Library,
    /// How it is lit, if not like the forest.
    style: Option<Style>,
    /// What the set holds.
    clips: BTreeMap<String, Clip>,
}

/// The landmark and small props of every area.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct AreaProps {
    /// Each area's props, by its id.
    areas: BTreeMap<String, Props>,
}

/// One set's genome, and where in the config it is.
struct Source<'a> {
    subject: String,
    file: String,
    prefix: String,
    props: &'a Props,
}

fn sources(config: &ArtConfig) -> impl Iterator<Item = Source<'_>> {
    let files = [
        ("home", &config.home),
        ("party", &config.party),
        ("beach", &config.beach),
        ("bedroom", &config.bedroom),
        ("shelf", &config.shelf),
    ];
    let files = files.map(|(name, props)| Source {
        subject: name.to_owned(),
        file: format!("art/props/{name}"),
        prefix: String::new(),
        props,
    });
    let areas = config.area_props.areas.iter().map(|(id, props)| Source {
        subject: format!("props-{id}"),
        file: "art/props/areas".to_owned(),
        prefix: format!("areas.{id}."),
        props,
    });
    files.into_iter().chain(areas)
}

pub(crate) fn recipes(config: &ArtConfig) -> Vec<Recipe<'_>> {
    let recipes = sources(config).map(|source| source.recipe(config));
    recipes.collect()
}

pub(crate) fn check(config: &ArtConfig, problems: &mut Problems) {
    let palette = &config.palette;
    // The kit's pieces may be used by any set, so its dials may be set by any.
    let clips = sources(config).flat_map(|source| source.props.clips.values());
    let mut check = Check {
        file: "art/props/kit",
        prefix: "",
        kit: &Kit::of(&[&config.kit]),
        palette,
        dials: &clips.flat_map(Clip::dial_names).collect(),
        problems,
    };
    check.library(&config.kit);
    for source in sources(config) {
        let clips = source.props.clips.values();
        let mut check = Check {
            file: &source.file,
            prefix: &source.prefix,
            kit: &source.kit(config),
            palette,
            dials: &clips.flat_map(Clip::dial_names).collect(),
            problems,
        };
        check.library(&source.props.library);
        check.clips("clips", &source.props.clips);
    }
}

/// Adds a problem for each set that `changes` have made too large to draw.
pub(crate) fn check_sizes(config: &ArtConfig, changes: &Overrides, problems: &mut Problems) {
    const KIT: &str = "art/props/kit";
    const BEDROOM: &str = "art/props/bedroom";
    for source in sources(config) {
        let mut libraries = vec![(&*source.file, &*source.prefix, &source.props.library)];
        if source.subject == "shelf" {
            libraries.push((BEDROOM, "", &config.bedroom.library));
        }
        libraries.push((KIT, "", &config.kit));
        let is_changed = |&(file, prefix, _): &(&str, &str, _)| changes.touches(file, prefix);
        if libraries.iter().any(is_changed)
            && let Err((clip, oversize)) = source.admit(config)
        {
            let key = format!("{}clips.{clip}", source.prefix);
            problems.push(oversize.problem(&libraries, &source.file, &key));
        }
    }
}

impl Oversize {
    /// Told at its piece, in the first of `libraries` that has it; or else at `key` of `file`.
    /// Each library comes with its file, and with what its keys start with.
    pub(crate) fn problem(
        &self,
        libraries: &[(&str, &str, &Library)],
        file: &str,
        key: &str,
    ) -> Problem {
        let complaint = self.excess.to_string();
        let at_piece = self.piece.as_ref().and_then(|name| {
            let (file, prefix, _) = libraries
                .iter()
                .find(|(.., it)| it.pieces.contains_key(name))?;
            Some(Problem::new(
                file,
                &format!("{prefix}pieces.{name}"),
                &complaint,
            ))
        });
        at_piece.unwrap_or_else(|| Problem::new(file, key, complaint))
    }
}

impl<'a> Source<'a> {
    /// Fails with the first clip that is too much.
    fn admit(&self, config: &'a ArtConfig) -> Result<(), (&'a str, Oversize)> {
        let (kit, mut budget) = (self.kit(config), Budget::new());
        let seed = Seed::from_text(&self.subject);
        let easel = self.props.easel(config, &kit, Density::Near, seed);
        for (name, clip) in &self.props.clips {
            let admitted = easel.admit(clip, &mut budget);
            admitted.map_err(|oversize| (name.as_str(), oversize))?;
        }
        Ok(())
    }

    /// The shelf is in the bedroom, so it may use the bedroom's pieces too.
    fn kit(&self, config: &'a ArtConfig) -> Kit<'a> {
        let own = &self.props.library;
        match self.subject.as_str() {
            "shelf" => Kit::of(&[&config.kit, &config.bedroom.library, own]),
            _ => Kit::of(&[&config.kit, own]),
        }
    }

    fn recipe(self, config: &'a ArtConfig) -> Recipe<'a> {
        let (props, clips) = (self.props, &self.props.clips);
        let kit = self.kit(config);
        let kit = kit.reached_from(clips.values().flat_map(Clip::pieces));
        let (genome, seed) = (
            (kit.clone(), clips, &props.style),
            Seed::from_text(&self.subject),
        );
        let draw = move |density| props.draw(config, &kit, density, seed);
        let recipe = Recipe::new(self.subject, &genome, draw);
        if clips.values().any(Clip::shows_from_afar) {
            recipe.with_far()
        } else {
            recipe
        }
    }
}

impl Props {
    fn easel<'a>(
        &'a self,
        config: &'a ArtConfig,
        kit: &'a Kit<'a>,
        density: Density,
        seed: Seed,
    ) -> Easel<'a> {
        Easel {
            palette: &config.palette,
            style: self.style.as_ref().unwrap_or(&config.style),
            kit,
            density,
            view: View::new(density.pixels_per_metre()),
            dials: Dials::new(),
            seed,
        }
    }

    fn draw(&self, config: &ArtConfig, kit: &Kit, density: Density, seed: Seed) -> Clips {
        let (easel, mut clips) = (self.easel(config, kit, density, seed), Clips::default());
        for (name, clip) in &self.clips {
            easel.add(&mut clips, name, clip);
        }
        clips
    }
}

/// Where the witch's pivot goes when she plays, in pixels from the pivot of `home`'s treehouse.
pub fn dj_offset(home: &SpriteSet) -> Option<IVec2> {
    let place = home.points("treehouse/dj")?.first()?;
    Some(place.round().as_ivec2())
}
