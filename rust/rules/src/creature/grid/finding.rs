//! Walks the cells round a place, and finds what a search asks for.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::window::Passed;
use super::{Entry, Grid, LANES, Search, Window, square};
use crate::combat::Attacker;
use crate::motion::nearest;
use crate::{Circle, Creature, Night, Side};

/// A rectangle of cells: its corners' columns and rows, before wrapping.
#[derive(Clone, Copy, Default)]
pub(in crate::creature) struct Patch {
    first: IVec2,
    last: IVec2,
}

impl Grid {
    /// The cells that come within `reach` of `centre`.
    #[inline(always)]
    pub(in crate::creature) fn patch(&self, centre: Vec2, reach: f32) -> Patch {
        let first = square(centre - reach);
        let last = square(centre + reach).min(first + self.size - 1);
        Patch { first, last }
    }

    /// Every legend, and all in `patch`.
    #[inline(always)]
    pub(in crate::creature) fn windows(&self, Patch { first, last }: Patch) -> Windows<'_> {
        let legends = self.cell_of_legends();
        Windows {
            grid: self,
            run: self.starts[legends]..self.starts[legends + 1],
            next: first,
            west: first.x,
            last,
        }
    }

    /// All that `search` wants, in an order that depends on the state alone.
    #[inline]
    pub fn find(&self, search: Search) -> Found<'_> {
        let reach = search.ground.radius + search.body * self.largest_radius;
        let is_hopeless = self.kinds & search.sides == 0;
        Found {
            windows: (!is_hopeless).then(|| self.windows(self.patch(search.ground.centre, reach))),
            search,
            passed: Passed::default(),
        }
    }

    /// The foe that is nearest to `hunter`, of those whose middles are in `ground`.
    pub fn nearest_foe(
        &self,
        hunter: &Creature,
        ground: Circle,
        spared: Option<Side>,
    ) -> Option<Entry> {
        /// In a crowd it is nearly always this near, which spares a search of all the ground.
        const AT_HAND: f32 = 8.0;
        let here = hunter.body.place;
        let nearest_in = |circle| {
            let foes = Search::within(circle).foes_of(Attacker::of(hunter));
            let foes = self.find(foes.but_none_of(spared));
            let foes = foes.filter(|foe| ground.holds(foe.place));
            nearest(foes.map(|foe| (foe, foe.place.distance_squared(here))))
        };
        nearest_in(Circle::new(here, AT_HAND)).or_else(|| nearest_in(ground))
    }
}

/// What a search finds.
pub(crate) struct Found<'a> {
    /// `None` if nobody here is on a side that it wants.
    windows: Option<Windows<'a>>,
    search: Search,
    /// Those of the last window that have yet to be given out.
    passed: Passed,
}

impl Iterator for Found<'_> {
    type Item = Entry;

    #[inline]
    fn next(&mut self) -> Option<Entry> {
        let windows = self.windows.as_mut()?;
        if self.passed.is_empty() {
            self.passed = windows.sift(&self.search)?;
        }
        Some(windows.grid.entries.get(self.passed.take()))
    }
}

/// Walks a rectangle of cells, a run at a time. A run is a row, or either part of one that wraps.
pub(in crate::creature) struct Windows<'a> {
    grid: &'a Grid,
    /// The entries that are left of the present run.
    run: Range<u32>,
    /// The square at which the next run begins.
    next: IVec2,
    west: i32,
    last: IVec2,
}

impl Windows<'_> {
    /// Goes on to the next window in which `search` wants something.
    #[inline(never)]
    fn sift(&mut self, search: &Search) -> Option<Passed> {
        loop {
            let passed = self.next()?.sift(search);
            if !passed.is_empty() {
                return Some(passed);
            }
        }
    }

    #[inline(always)]
    fn next_run(&mut self) -> Option<Range<u32>> {
        let (grid, from) = (self.grid, self.next);
        if from.y > self.last.y {
            return None;
        }
        let east = self.last.x.min(from.x | (grid.size.x - 1));
        self.next = if east == self.last.x {
            IVec2::new(self.west, from.y + 1)
        } else {
            from.with_x(east + 1)
        };
        let first = grid.cell(from);
        Some(grid.starts[first]..grid.starts[first + (east - from.x) as usize + 1])
    }
}

impl<'a> Iterator for Windows<'a> {
    type Item = Window<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Window<'a>> {
        while self.run.is_empty() {
            self.run = self.next_run()?;
        }
        let window = self.grid.entries.window(&self.run);
        self.run.start += LANES as u32;
        Some(window)
    }
}

impl Night {
    /// The creatures whose bodies come within `radius` of `centre`. Only for use within a step.
    pub(crate) fn creatures_near(
        &self,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = &Creature> {
        let entries = self
            .grid
            .find(Search::touching(Circle::new(centre, radius)));
        entries.filter_map(|entry| entry.creature(self.state.creatures.everyone()))
    }
}

#[cfg(test)]
mod tests {
    use coven_core::Seed;
    use coven_core::config::Overrides;

    use super::*;
    use crate::{Config, Crowd};

    fn with_fresh_grid(mut night: Night) -> Night {
        night.grid.rebuild(&night.state.creatures, &night.config);
        night
    }

    #[test]
    fn the_grid_finds_exactly_what_a_full_search_does() {
        let config = Config::load(&Overrides::default()).unwrap();
        let night = with_fresh_grid(Night::new(Seed(5), config.into()));
        let radii = [3.0, 20.0, 90.0, 700.0].into_iter().cycle();
        for (area, radius) in night.island().areas().iter().zip(radii) {
            let found = night.creatures_near(area.stone, radius);
            let mut found: Vec<_> = found.map(|one| one.id).collect();
            found.sort();
            let near = night.creatures().iter().filter(|one| {
                one.body.place.distance(area.stone) <= radius + one.radius(&night.config)
            });
            assert_eq!(found, near.map(|one| one.id).collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_nearest_foe_is_the_one_that_a_full_search_finds() {
        let config = Config::load(&Overrides::default()).unwrap();
        let night = with_fresh_grid(Crowd::new(Seed(5), config.into(), 500).night().clone());
        let offsets = [0.0, 9.0, 25.0].into_iter().cycle();
        for (hunter, offset) in night.creatures().iter().zip(offsets) {
            let here = hunter.body.place;
            let ground = Circle::new(here + offset, 15.0);
            let foes = night.creatures().iter().filter(|other| {
                Attacker::of(hunter).fights(other) && ground.holds(other.body.place)
            });
            let places = foes.map(|foe| (foe.body.place, foe.body.place.distance(here)));
            let found = night.grid.nearest_foe(hunter, ground, None);
            assert_eq!(found.map(|foe| foe.place), nearest(places));
        }
    }
}
