//! Rain, snow, mist, fireflies and falling leaves. Each drop is a pure function of its square of ground and the time.

use coven_core::Seed;
use coven_rules::{Season, Weather};
use glam::{IVec2, Vec2, Vec3};

use super::attacks::arch;
use super::{Painter, level, round};
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::WHITE;

const RAIN: Vec3 = Vec3::new(0.6, 0.72, 0.95);
const MIST: Vec3 = Vec3::new(0.5, 0.56, 0.72);

/// Rain and snow fall from this many metres.
const CLOUDS: f32 = 22.0;

impl Painter<'_> {
    pub(super) fn weather(&mut self) {
        // Further off, each drop stands for more ground.
        let spread = if self.lens.risen > 0.5 { 2.0 } else { 1.0 };
        match self.night.sky().weather {
            Weather::Clear => self.scatter(11.0, Self::firefly),
            Weather::Rain => self.scatter(4.0 * spread, Self::raindrop),
            Weather::Snow => self.scatter(4.5 * spread, Self::snowflake),
            Weather::Mist => self.scatter(22.0, Self::mist),
        }
        if !self.look.is_plain && self.lens.risen < 1.0 {
            self.scatter(13.0, Self::leaf);
        }
    }

    /// Paints something somewhere in each square of the ground in view, with a seed of its own.
    pub(super) fn scatter(&mut self, square: f32, paint: fn(&mut Self, Vec3, Seed)) {
        let (from, to) = self.lens.ground_in_view();
        let [first, last] =
            [from, to + Vec2::Y * CLOUDS].map(|corner| (corner / square).floor().as_ivec2());
        for cell in
            (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |y| IVec2::new(x, y)))
        {
            let seed = self.night.island().seed().at(cell.x, cell.y);
            let place = (cell.as_vec2()
                + Vec2::new(seed.numbered(0).unit(), seed.numbered(1).unit()))
                * square;
            paint(self, self.spot(place), seed);
        }
    }

    fn firefly(&mut self, ground: Vec3, seed: Seed) {
        const GLOW: Vec3 = Vec3::new(0.75, 1.0, 0.45);
        let own_time = self.world_time * 0.1 + seed.unit() * 10.0;
        let drift = level(round(own_time) * 2.5 + round(own_time * 2.3))
            + Vec3::Y * (2.5 + round(own_time * 1.7).x);
        let brightness = round(own_time * 1.9).x * (1.0 - self.lens.risen);
        if brightness > 0.0 && self.night.island().inland(Vec2::new(ground.x, ground.z)) > 40.0 {
            self.in_air(Mark::disc(Shape::Solid, ground + drift, 0.6, GLOW).faded(brightness));
            self.halo(ground + drift, 0.45, GLOW * 0.35 * brightness);
        }
    }

    fn raindrop(&mut self, ground: Vec3, seed: Seed) {
        /// The share of its loop that a drop spends falling; the rest is its splash.
        const FALLING: f32 = 0.75;
        const SLANT: Vec3 = Vec3::new(0.18, 1.0, 0.0);
        let through = (self.world_time * 1.3 + seed.unit()).fract();
        if through < FALLING {
            let tip = ground + SLANT * CLOUDS * (1.0 - through / FALLING);
            self.in_air(Mark::line(Shape::Solid, [tip + SLANT * 2.0, tip], 0.5, RAIN).faded(0.5));
        } else {
            let spread = (through - FALLING) / (1.0 - FALLING);
            self.on_floor(
                Mark::disc(Shape::Ring, ground, 0.2 + 0.5 * spread, RAIN)
                    .faded(0.35 * (1.0 - spread)),
            );
        }
    }

    fn snowflake(&mut self, ground: Vec3, seed: Seed) {
        let through = (self.world_time * 0.11 + seed.unit()).fract();
        let spot = ground
            + Vec3::new(
                round(through * 3.0 + seed.unit()).x,
                CLOUDS * (1.0 - through),
                0.0,
            );
        let flake = Mark::disc(
            Shape::Solid,
            spot,
            0.6 + 0.6 * seed.numbered(2).unit(),
            WHITE,
        );
        self.in_air(flake.faded(0.75 * (round(through / 2.0).y * 5.0).min(1.0)));
    }

    /// Petals in spring, and dead leaves in autumn.
    fn leaf(&mut self, ground: Vec3, seed: Seed) {
        let colour = match self.night.sky().season {
            Season::Spring => Vec3::new(0.9, 0.68, 0.8),
            Season::Autumn => Vec3::new(0.85, 0.45, 0.16),
            Season::Summer | Season::Winter => return,
        };
        let through = (self.world_time * 0.09 + seed.unit()).fract();
        let flutter = round(through * 7.0 + seed.unit());
        let spot = ground + Vec3::new(through * 9.0 + flutter.x, 14.0 * (1.0 - through), 0.0);
        let tip = spot + self.lens.upright(flutter * 2.0);
        let opacity = (arch(through) * 3.0).min(0.8) * (1.0 - self.lens.risen);
        self.in_air(Mark::line(Shape::Solid, [spot, tip], 0.8, colour).faded(opacity));
    }

    fn mist(&mut self, ground: Vec3, seed: Seed) {
        let middle = ground
            + Vec3::new(
                8.0 * round(self.world_time / 40.0 + seed.unit()).x,
                1.5,
                0.0,
            );
        let bank = [-11.0, 11.0].map(|reach| middle + Vec3::X * reach);
        self.behind(Mark::line(Shape::Glow, bank, 5.2 * self.lens.scale, MIST).faded(0.12));
    }
}
