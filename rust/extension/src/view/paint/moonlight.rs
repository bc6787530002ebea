//! Shafts of moonlight, or of the rising sun, that slant down between the trees.

use coven_core::Seed;
use coven_rules::{Ground, Weather};
use glam::{Vec3, Vec3Swizzles};

use super::{Painter, round};
use crate::convert::rgb;
use crate::view::canvas::{Mark, Shape};
use crate::view::stage::daylight;

/// From where a shaft lands up to where it is lost to sight. The moon is at the upper left.
const TO_THE_MOON: Vec3 = Vec3::new(-17.0, 34.0, 0.0);

impl Painter<'_> {
    pub(super) fn moonlight(&mut self) {
        const METRES_APART: f32 = 32.0;
        let is_overcast = self.night.sky().weather == Weather::Rain;
        if !is_overcast && !self.look.is_plain && self.lens.risen < 1.0 {
            self.scatter(METRES_APART, Self::moonbeam);
        }
    }

    fn moonbeam(&mut self, ground: Vec3, seed: Seed) {
        let (island, place) = (self.night.island(), ground.xz());
        let is_wild = island
            .area_at(place)
            .is_some_and(|area| self.night.party().is_wild(area));
        if !is_wild || !matches!(island.ground_at(place), Ground::Country(_)) {
            return;
        }
        let colour = rgb(self.look.moon).lerp(rgb(self.look.sun), daylight(self.night)) + 0.2;
        let clouds = 0.6 + 0.4 * round(self.world_time / 23.0 + seed.unit()).x;
        let strength = self.look.moonbeams * clouds * (1.0 - self.lens.risen);
        let width = 2.0 + 2.0 * seed.numbered(2).unit();
        for (aside, share) in [(0.0, 1.0), (1.7, 0.4)] {
            let foot = ground + Vec3::X * width * aside;
            let radius = width * share * self.lens.scale;
            let shaft = Mark::line(Shape::Shaft, [foot + TO_THE_MOON, foot], radius, colour);
            self.behind(shaft.at(0.6).faded(strength));
        }
        self.on_floor(Mark::disc(Shape::Glow, ground, width * 2.5, colour).faded(strength * 1.2));
    }
}
