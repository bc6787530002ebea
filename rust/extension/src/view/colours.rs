//! The colours that the view draws with, from the art's palette and the areas' own.

use coven_art::{AreaColours, Hsv};
use coven_rules::{AreaKindId, SpeciesId};
use glam::Vec3;

use crate::content::Loaded;

pub const WHITE: Vec3 = Vec3::new(1.0, 1.0, 0.96);
pub const INK: Vec3 = Vec3::new(0.086, 0.07, 0.118);
pub const LOVE: Vec3 = Vec3::new(1.0, 0.35, 0.72);
pub const THREAT: Vec3 = Vec3::new(1.0, 0.2, 0.27);
pub const FRIEND: Vec3 = Vec3::new(0.27, 1.0, 0.69);
pub const LEY: Vec3 = Vec3::new(0.91, 0.71, 0.42);
pub const FIRE: Vec3 = Vec3::new(1.0, 0.56, 0.2);
pub const SKY: Vec3 = Vec3::new(0.2, 0.8, 1.0);
pub const MAGIC: Vec3 = Vec3::new(0.65, 0.45, 1.0);

pub struct Colours {
    /// The neon and fog of home, then of each kind of area.
    areas: Vec<(Vec3, Vec3)>,
    species: Vec<Vec3>,
    /// The name of each species' sigil, large and small.
    sigils: Vec<[String; 2]>,
    /// The name of what each species shoots.
    shots: Vec<&'static str>,
}

impl Colours {
    pub fn new(content: &Loaded) -> Self {
        let rules = &content.rules;
        let ids = std::iter::once("home").chain(rules.all_area_kinds().map(|(_, id)| id));
        let pair = |colours: AreaColours| (rgb(colours.neon), rgb(colours.fog));
        let areas: Vec<_> = ids
            .map(|id| content.art.area_colours(id).map_or((WHITE, INK), pair))
            .collect();
        let neon_of = |species| {
            let home = rules
                .all_area_kinds()
                .find(|&(kind, _)| rules.native_of(kind) == species);
            areas[home.map_or(0, |(kind, _)| kind.index() + 1)].0
        };
        Self {
            species: rules
                .all_species()
                .map(|(species, _)| neon_of(species))
                .collect(),
            sigils: rules
                .all_species()
                .map(|(_, id)| [format!("sigil/{id}"), format!("sigil_small/{id}")])
                .collect(),
            shots: rules.all_species().map(|(_, id)| shot_of(id)).collect(),
            areas,
        }
    }

    /// The neon of a kind of area, or of home.
    pub fn neon(&self, kind: Option<AreaKindId>) -> Vec3 {
        self.area(kind).0
    }

    pub fn fog(&self, kind: Option<AreaKindId>) -> Vec3 {
        self.area(kind).1
    }

    /// Some area's neon, for things that come in every colour.
    pub fn any_neon(&self, number: u64) -> Vec3 {
        self.areas[(number % self.areas.len() as u64) as usize].0
    }

    pub fn of_species(&self, species: SpeciesId) -> Vec3 {
        self.species[species.index()]
    }

    pub fn sigil(&self, species: SpeciesId) -> &str {
        &self.sigils[species.index()][0]
    }

    pub fn small_sigil(&self, species: SpeciesId) -> &str {
        &self.sigils[species.index()][1]
    }

    pub fn shot(&self, species: SpeciesId) -> &'static str {
        self.shots[species.index()]
    }

    fn area(&self, kind: Option<AreaKindId>) -> (Vec3, Vec3) {
        self.areas[kind.map_or(0, |kind| kind.index() + 1)]
    }
}

fn shot_of(species: &str) -> &'static str {
    match species {
        "spider" => "shot/web",
        _ => "shot/spit",
    }
}

fn rgb(colour: Hsv) -> Vec3 {
    Vec3::from(colour.rgb().map(f32::from)) / 255.0
}
