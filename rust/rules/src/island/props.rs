//! Where props stand: like trees, a pure function of seed and place.

use coven_core::Seed;
use glam::{IVec2, Vec2};

use super::{Island, plots_in};
use crate::{AreaKindId, Config};

/// A rock, a stump, a pool or whatever else its kind of area has lying about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    /// Where it stands.
    pub place: Vec2,
    /// The kind of area that it belongs to.
    pub kind: AreaKindId,
    /// Its own seed, from which to choose what it is.
    pub seed: Seed,
}

impl Island {
    /// The props from the north-west corner `from` up to the corner `to`.
    /// Rectangles that share an edge share no prop.
    pub fn props_in(&self, from: Vec2, to: Vec2, config: &Config) -> impl Iterator<Item = Prop> {
        let plots = plots_in(from, to, Vec2::splat(config.island.scenery.prop_spacing));
        let props = self.seed.named("props");
        plots.filter_map(move |plot| self.prop_on(plot, props.at(plot.x, plot.y), config))
    }

    fn prop_on(&self, plot: IVec2, seed: Seed, config: &Config) -> Option<Prop> {
        let knobs = &config.island.scenery;
        if seed.unit() >= knobs.props {
            return None;
        }
        let stray = Vec2::new(seed.numbered(0).unit(), seed.numbered(1).unit()) - 0.5;
        let place = (plot.as_vec2() + stray) * knobs.prop_spacing;
        let cell = self.layout.cell_at(place);
        let is_in_the_way = cell.area.is_some_and(|area| {
            place.distance(cell.stone) < config.island.forest.arena_radius
                || self.is_kept_clear(area, place, config)
        });
        let prop = Prop {
            place,
            kind: cell.kind?,
            seed: seed.numbered(2),
        };
        (!is_in_the_way && self.inland(place) >= self.beach_width).then_some(prop)
    }
}
