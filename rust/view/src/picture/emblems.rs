//! What tells one area or species from another: its neon, its fog and its sigil.

use coven_art::{AreaColours, ArtConfig, Hsv};
use coven_rules::{AreaKindId, Config, SpeciesId};
use glam::Vec3;

pub struct Emblems {
    /// The neon and fog of home, then of each kind of area.
    areas: Vec<(Vec3, Vec3)>,
    species: Vec<Emblem>,
}

pub struct Emblem {
    /// That of the area where it lives.
    pub neon: Vec3,
    /// Clips of the sprite set `marks`.
    pub sigil: String,
    pub small_sigil: String,
}

impl Emblems {
    pub fn new(rules: &Config, art: &ArtConfig) -> Self {
        let ids = std::iter::once("home").chain(rules.all_area_kinds().map(|(_, id)| id));
        let pair = |colours: AreaColours| (rgb(colours.neon), rgb(colours.fog));
        let colours_of = |id| art.area_colours(id).map_or((Vec3::ONE, Vec3::ZERO), pair);
        let areas: Vec<_> = ids.map(colours_of).collect();
        let emblem = |(species, id)| {
            let mut kinds = rules.all_area_kinds().map(|(kind, _)| kind);
            let home = kinds.find(|&kind| rules.native_of(kind) == species);
            Emblem {
                neon: areas[row_of(home)].0,
                sigil: format!("sigil/{id}"),
                small_sigil: format!("sigil_small/{id}"),
            }
        };
        Self {
            species: rules.all_species().map(emblem).collect(),
            areas,
        }
    }

    /// Of a kind of area, or with none, of home.
    pub fn neon(&self, kind: Option<AreaKindId>) -> Vec3 {
        self.areas[row_of(kind)].0
    }

    pub fn fog(&self, kind: Option<AreaKindId>) -> Vec3 {
        self.areas[row_of(kind)].1
    }

    /// Some area's neon, for things that come in every colour.
    pub fn any_neon(&self, number: u64) -> Vec3 {
        self.areas[(number % self.areas.len() as u64) as usize].0
    }

    pub fn of(&self, species: SpeciesId) -> &Emblem {
        &self.species[species.index()]
    }
}

fn row_of(kind: Option<AreaKindId>) -> usize {
    kind.map_or(0, |kind| kind.index() + 1)
}

fn rgb(colour: Hsv) -> Vec3 {
    Vec3::from(colour.rgb().map(f32::from)) / 255.0
}
