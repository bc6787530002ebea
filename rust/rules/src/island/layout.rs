//! Divides the plane into cells, one to a runestone, and deals each its kind of country.

use coven_core::{Seed, Stream, noise};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{Area, AreaId};
use crate::motion::{nearest, scatter};
use crate::{AreaKindId, Config};

/// The most that size variance moves a border, in area widths.
const FULL_VARIANCE: f32 = 0.3;

/// Within this many area widths of a stone, its claim grows steeply, so no border cuts an arena.
const HEARTLAND: f32 = 0.28;
const HEARTLAND_PULL: f32 = 8.0;

/// A weighted Voronoi diagram on a staggered grid, looked up through a fractal warp.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub warp: Warp,
    pub width: f32,
    /// Cells from home to the edge of the grid.
    pub reach: i32,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub stone: Vec2,
    pub kind: Option<AreaKindId>,
    pub area: Option<AreaId>,
    /// The stone, warped. Measuring from here keeps every stone inside its own cell.
    pub site: Vec2,
    /// A head start, in metres, in the contest for ground.
    pub weight: f32,
    pub playable: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Warp {
    pub seeds: [Seed; 2],
    pub reach: f32,
    pub scale: f32,
    pub layers: u32,
}

impl Warp {
    fn apply(&self, place: Vec2) -> Vec2 {
        let Vec2 { x, y } = place / self.scale;
        let push = self
            .seeds
            .map(|seed| noise::fractal(seed, x, y, self.layers));
        place + Vec2::from(push) * self.reach
    }
}

impl Layout {
    pub fn new(seed: Seed, config: &Config) -> Self {
        let knobs = &config.island;
        let border = &knobs.border;
        let seeds = [seed.named("border east"), seed.named("border south")];
        let mut layout = Self {
            warp: Warp {
                seeds,
                reach: border.reach,
                scale: border.scale,
                layers: border.layers,
            },
            width: knobs.area_width,
            reach: (knobs.radius + knobs.coast.outskirts).ceil() as i32 + 2,
            cells: Vec::new(),
        };
        let mut random = Stream::new(seed, "layout");
        let span = || -layout.reach..=layout.reach;
        let squares = span().flat_map(|row| span().map(move |column| IVec2::new(column, row)));
        layout.cells = squares
            .map(|square| layout.new_cell(square, &mut random, config))
            .collect();
        layout.deal_kinds(&mut Stream::new(seed, "kinds"), config);
        layout
    }

    fn new_cell(&self, square: IVec2, random: &mut Stream, config: &Config) -> Cell {
        let knobs = &config.island;
        let stagger = Vec2::X * 0.5 * square.y.rem_euclid(2) as f32;
        let mut stone = (square.as_vec2() + stagger) * self.width;
        let mut size = 1.0;
        if square != IVec2::ZERO {
            stone += scatter(random, [0.0, knobs.stone_scatter * self.width]);
            size = random.unit();
        }
        Cell {
            stone,
            kind: None,
            area: None,
            site: self.warp.apply(stone),
            weight: size * knobs.size_variance * FULL_VARIANCE * self.width,
            playable: square != IVec2::ZERO && stone.length() <= knobs.radius * self.width,
        }
    }

    /// Deals outward from home, from shuffled decks, so that a night meets every kind before it
    /// meets one twice, and neighbours differ.
    fn deal_kinds(&mut self, random: &mut Stream, config: &Config) {
        let mut outward: Vec<usize> = (0..self.cells.len()).collect();
        outward.sort_by(|&a, &b| {
            self.cells[a]
                .stone
                .length()
                .total_cmp(&self.cells[b].stone.length())
        });
        let mut deck = Vec::new();
        for &index in &outward[1..] {
            let stone = self.cells[index].stone;
            let is_new_here = |kind| self.around(stone).all(|cell| cell.kind != Some(kind));
            if !deck.iter().any(|&kind| is_new_here(kind)) {
                let mut fresh: Vec<_> = config.all_area_kinds().map(|(kind, _)| kind).collect();
                random.shuffle(&mut fresh);
                deck.extend(fresh);
            }
            let card = deck.iter().position(|&kind| is_new_here(kind)).unwrap_or(0);
            self.cells[index].kind = Some(deck.remove(card));
        }
    }

    pub fn playable_stones(&self) -> Vec<Vec2> {
        self.cells
            .iter()
            .filter(|cell| cell.playable)
            .map(|cell| cell.stone)
            .collect()
    }

    /// Makes areas of home and of the cells of `route`, numbered in that order.
    pub fn number_areas(&mut self, route: &[Vec2]) -> Vec<Area> {
        let stones = std::iter::once(&Vec2::ZERO).chain(route);
        let number = |(index, &stone): (usize, &Vec2)| {
            let cell = self.cells.iter_mut().find(|cell| cell.stone == stone)?;
            let id = AreaId(index as u16);
            cell.area = Some(id);
            Some(Area {
                id,
                kind: cell.kind,
                stone,
                circle: None,
                landmark: None,
            })
        };
        stones.enumerate().filter_map(number).collect()
    }

    pub fn cell_at(&self, place: Vec2) -> &Cell {
        let warped = self.warp.apply(place);
        let claims = self.around(place).map(|cell| {
            let in_heartland = (HEARTLAND * self.width - cell.stone.distance(place)).max(0.0);
            (
                cell,
                cell.site.distance(warped) - cell.weight - in_heartland * HEARTLAND_PULL,
            )
        });
        nearest(claims).expect("the grid is never empty")
    }

    /// The nine cells nearest to `place`.
    fn around(&self, place: Vec2) -> impl Iterator<Item = &Cell> {
        let inner = self.reach - 1;
        let Vec2 { x, y } = place / self.width;
        let middle_row = (y.round() as i32).clamp(-inner, inner);
        (middle_row - 1..=middle_row + 1).flat_map(move |row| {
            let stagger = 0.5 * row.rem_euclid(2) as f32;
            let column = ((x - stagger).round() as i32).clamp(-inner, inner);
            let middle = ((row + self.reach) * (2 * self.reach + 1) + column + self.reach) as usize;
            &self.cells[middle - 1..=middle + 1]
        })
    }
}
