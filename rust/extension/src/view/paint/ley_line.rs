//! The ley line, its pulse, and the beam over the next stone.

use coven_core::Seed;
use glam::{FloatExt, Vec2, Vec3};

use super::{Painter, round};
use crate::night::pulse_place;
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{LEY, WHITE};
use crate::view::lens::smoothstep;

const PIECES_PER_LEG: usize = 40;

/// It adds its light to blue ground, so it starts warmer than it is to look.
const GOLD: Vec3 = Vec3::new(1.0, 0.66, 0.2);

impl Painter<'_> {
    pub(super) fn ley_line(&mut self) {
        let Some(pulse) = self.night.party().pulse_along(self.beat) else {
            return;
        };
        let island = self.night.island();
        for (leg, stones) in island.areas().windows(2).enumerate() {
            let length = stones[0].stone.distance(stones[1].stone);
            if self
                .lens
                .sees_ground(stones[0].stone.midpoint(stones[1].stone), length * 0.7)
            {
                self.leg(leg, pulse);
            }
        }
        let place = pulse_place(island, pulse);
        self.sparkler(self.spot(place) + Vec3::Y);
        if let Some(next) = island
            .areas()
            .iter()
            .find(|area| self.night.party().is_wild(area.id))
        {
            self.beacon(self.spot(next.stone));
        }
    }

    fn leg(&mut self, leg: usize, pulse: f32) {
        let along = |piece: usize| leg as f32 + piece as f32 / PIECES_PER_LEG as f32;
        for piece in 0..PIECES_PER_LEG {
            let ends = [piece, piece + 1]
                .map(|end| self.spot(self.night.island().on_ley_line(along(end))));
            if !self.lens.sees(ends[0], 12.0) {
                continue;
            }
            // Light runs along the line, the way that the pulse will go.
            let running = round(along(piece) * 4.0 - self.beat_phase(4.0))
                .x
                .max(0.0)
                .powi(4);
            let ahead = along(piece) - pulse;
            let strength = if ahead < 0.0 {
                0.3
            } else {
                (0.8 + 0.2 * running) * 1.0.lerp(0.7, (ahead / 4.0).min(1.0))
            };
            let twist = |radius| Mark::line(Shape::Braid, ends, radius, GOLD).at(running);
            self.on_floor(twist(1.5).faded(strength * (1.0 - self.lens.risen)));
            // The way ahead shows through the trees, wherever they close over it.
            let from_her = ends[0].distance(self.lens.focus) / self.look.canopy_opening;
            let covered = self
                .lens
                .risen
                .max(0.4 * smoothstep(4.0 * (from_her - 1.0)));
            if covered > 0.0 && ahead > 0.0 {
                let radius = 12.0.lerp(6.0, self.lens.risen);
                self.in_air(twist(radius).faded(strength * covered));
            }
        }
    }

    fn sparkler(&mut self, spot: Vec3) {
        const SPARKS: u64 = 18;
        const LIVES_PER_SECOND: f32 = 2.5;
        if !self.lens.sees(spot, 20.0) {
            return;
        }
        self.light(spot + Vec3::Y * 2.0, 18.0, LEY * 1.2);
        self.halo(spot, 3.0, LEY * 0.7);
        self.in_air(Mark::disc(Shape::Star, spot, 8.0, LEY).at(0.0));
        for spark in 0..SPARKS {
            let lives = self.time * LIVES_PER_SECOND + spark as f32 / SPARKS as f32;
            let (own, age) = (Seed(spark).numbered(lives as u64), lives.fract());
            let flight = |age: f32| {
                spot + (round(own.unit()) * 3.0 * age + Vec2::Y * (1.5 - 2.0 * age) * age)
                    .extend(0.0)
            };
            let streak = [flight(age), flight(age + 0.12)];
            self.in_air(
                Mark::line(Shape::Solid, streak, 0.5, WHITE.lerp(LEY, age)).faded(2.0 - 2.0 * age),
            );
        }
    }

    fn beacon(&mut self, stone: Vec3) {
        const HEIGHT: f32 = 70.0;
        if !self.lens.sees(stone, HEIGHT) {
            return;
        }
        let throb = 0.35 + 0.2 * self.thump();
        self.light(stone + Vec3::new(0.0, 4.0, 3.0), 9.0, LEY * throb);
        let beam = [stone + Vec3::Y * 7.0, stone + Vec3::Y * HEIGHT];
        let beam = Mark::line(Shape::Ribbon, beam, 9.0, LEY)
            .at(0.0)
            .faded(throb);
        // On the ground it would wash out whatever is behind the stone.
        self.behind(beam.faded(1.0 - self.lens.risen));
        self.in_air(beam.faded(self.lens.risen));
        let ripple = self.beat_phase(4.0);
        self.on_floor(Mark::disc(Shape::Ring, stone, 3.0 + 6.0 * ripple, LEY).faded(1.0 - ripple));
    }
}
