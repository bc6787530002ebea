//! Where trees stand: a pure function of seed and place, so none is ever stored.

use std::f32::consts::TAU;

use coven_core::{Seed, noise};
use glam::{IVec2, Vec2};

use super::{Island, plots_in};
use crate::config::Pattern;
use crate::{AreaKindId, Config};

/// One tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tree {
    /// The foot of its trunk.
    pub place: Vec2,
    /// The kind of area whose tree it is, which near a border may be the neighbour.
    pub kind: AreaKindId,
    /// Its own seed, from which to choose how it looks.
    pub seed: Seed,
}

impl Island {
    /// The trees from the north-west corner `from` up to the corner `to`.
    /// Rectangles that share an edge share no tree.
    pub fn trees_in(&self, from: Vec2, to: Vec2, config: &Config) -> impl Iterator<Item = Tree> {
        let plots = plots_in(from, to, config.island.forest.spacing.into());
        let forest = self.seed.named("forest");
        plots.filter_map(move |plot| self.tree_on(plot, forest, config))
    }

    fn tree_on(&self, plot: IVec2, forest: Seed, config: &Config) -> Option<Tree> {
        /// How far a tree strays from the grid, in plots.
        const STRAY: f32 = 0.7;
        let knobs = &config.island.forest;
        let seed = forest.at(plot.x, plot.y);
        let offset =
            |draw: u64| Vec2::new(seed.numbered(draw).unit(), seed.numbered(draw + 1).unit()) - 0.5;
        let stagger = Vec2::X * 0.5 * plot.y.rem_euclid(2) as f32;
        let place = (plot.as_vec2() + stagger + offset(0) * STRAY) * Vec2::from(knobs.spacing);

        let cell = self.layout.cell_at(place);
        let kind = cell.kind?;
        let from_stone = place - cell.stone;
        let openness = match cell.area {
            Some(_) => (from_stone.length() - knobs.arena_radius) / knobs.thickening,
            None => 1.0,
        };
        let thickness = thickness(forest, place, from_stone, kind, config).max(knobs.lone_trees);
        if seed.unit() >= thickness * openness.clamp(0.0, 1.0)
            || self.inland(place) < self.beach_width
            || cell
                .area
                .is_some_and(|area| self.is_kept_clear(area, place, config))
        {
            return None;
        }
        let mingled = self.layout.cell_at(place + offset(2) * knobs.mingling).kind;
        Some(Tree {
            place,
            kind: mingled.unwrap_or(kind),
            seed: seed.numbered(4),
        })
    }
}

/// The chance of a tree on a plot at `place`, away from any arena.
fn thickness(
    forest: Seed,
    place: Vec2,
    from_stone: Vec2,
    kind: AreaKindId,
    config: &Config,
) -> f32 {
    let knobs = &config.island.forest;
    let kind = config.area_kind(kind);
    let patches = |layer: u64, scale: f32| {
        noise::smooth(forest.numbered(layer), place.x / scale, place.y / scale)
    };
    if patches(0, knobs.glade_width) > knobs.glade_level {
        return 0.0;
    }
    let [thin, thick] = knobs.patch_density;
    let patch = thin + (thick - thin) * (patches(1, knobs.patch_scale) + 1.0) / 2.0;
    let bands = |across: f32| (1.6 * libm::sinf(across / knobs.patch_scale * 2.0 * TAU)).max(0.0);
    let clumps = |scale: f32| (0.6 + 2.5 * patches(2, knobs.patch_scale * scale)).clamp(0.0, 1.6);
    let pattern = match kind.pattern {
        Pattern::Scatter => 0.8,
        Pattern::Thicket => 1.1,
        Pattern::Lone => 0.35,
        Pattern::Groves => clumps(0.3),
        Pattern::Stands => clumps(0.7),
        Pattern::Rings => bands(from_stone.length()),
        Pattern::Rows => bands(from_stone.x),
        Pattern::Rim => {
            (from_stone.length() / config.island.area_width * 4.0 - 0.7).clamp(0.0, 1.3)
        }
    };
    kind.density * patch * pattern
}
