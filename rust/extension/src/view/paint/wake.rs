//! What she leaves behind her: a trail, after-images of a blink, and the rush of a boost.

use coven_core::Seed;
use coven_rules::Happening;
use glam::{FloatExt, Vec3, Vec3Swizzles};

use super::attacks::arch;
use super::{Memory, Painter, level, round};
use crate::view::canvas::{Lighting, Mark, Shape, Stamp};
use crate::view::colours::{MAGIC, WHITE};

impl Painter<'_> {
    pub(super) fn trail(&mut self, her: Vec3, bristles: Option<Vec3>, memory: &mut Memory) {
        /// Further than this in a frame was a blink, which leaves no trail.
        const JUMP: f32 = 7.0;
        const EASING: f32 = 12.0;
        let lasts = 0.26.lerp(0.42, self.lens.risen);
        let trail = &mut memory.trail;
        while trail
            .pop_back_if(|(then, _)| self.time - *then > lasts)
            .is_some()
        {}
        if let Some(bristles) = bristles.filter(|_| self.seconds > 0.0) {
            memory.bristles = memory
                .bristles
                .lerp(bristles, (EASING * self.seconds).min(1.0));
            trail.push_front((self.time, her + memory.bristles));
        }
        let neon = self.colours.neon(
            self.witch
                .area
                .and_then(|area| self.night.island().area(area).kind),
        );
        for (&(then, from), &(_, to)) in trail.iter().zip(trail.iter().skip(1)) {
            let freshness = 1.0 - (self.time - then) / lasts;
            if (0.1..JUMP).contains(&from.distance(to)) {
                let width = freshness * (2.0 + 1.5 * self.lens.risen);
                let colour = neon.lerp(WHITE, 0.7 * freshness * freshness);
                let piece = Mark::line(Shape::Solid, [from, to], width, colour);
                // On the ground it must hide nothing, and aloft the trees must not hide it.
                self.behind(piece.faded(0.8));
                self.in_air(piece.faded(self.lens.risen));
                self.stardust(from, Seed(then.to_bits().into()), freshness, neon);
            }
        }
    }

    /// Now and then a star falls from her trail.
    fn stardust(&mut self, spot: Vec3, own: Seed, freshness: f32, neon: Vec3) {
        const SHARE_OF_PIECES: f32 = 0.35;
        if own.numbered(0).unit() < SHARE_OF_PIECES {
            let fallen = round(own.numbered(1).unit()) * (5.0 + 14.0 * (1.0 - freshness));
            let spot = spot + self.lens.upright(fallen);
            let star = Mark::disc(Shape::Star, spot, 1.5 + 3.0 * freshness, neon);
            self.in_air(star.at(0.0));
        }
    }

    /// Copies of her along the way that she has just blinked.
    pub(super) fn after_images(&mut self, her: &Stamp, memory: &Memory) {
        const LAST: f32 = 0.3;
        const COPIES: u32 = 3;
        for (then, event) in memory.events.iter().rev() {
            let left = 1.0 - (self.time - then) / LAST;
            if left <= 0.0 {
                break;
            }
            let Happening::Blinked { from, .. } = event.what else {
                continue;
            };
            for copy in 0..COPIES {
                let along = copy as f32 / COPIES as f32;
                let mut image = *her;
                image.depth -= 1.0;
                image.spot += level(from.lerp(event.place, along) - her.spot.xz());
                image
                    .lit_as(Lighting::Ghost)
                    .neon(MAGIC)
                    .fade(left * (0.35 + 0.5 * along));
                self.canvas.stamps.push(image);
            }
        }
    }

    /// Streaks of air that peel away behind her as the boost builds.
    pub(super) fn speed_lines(&mut self, her: Vec3) {
        const LINES: u64 = 4;
        const LIVES_PER_SECOND: f32 = 3.0;
        if self.look.reduces_motion || self.witch.boost <= 0.0 {
            return;
        }
        let forward = level(self.witch.body.velocity.normalize_or_zero());
        for line in 0..LINES {
            let lives = self.time * LIVES_PER_SECOND + line as f32 / LINES as f32;
            let (own, age) = (Seed(line).numbered(lives as u64), lives.fract());
            let aside = Vec3::Y * (7.0 * (line as f32 + own.unit()) / LINES as f32 - 0.5);
            let head = her + aside - forward * 5.0.lerp(14.0, age);
            let streak = Mark::line(Shape::Comet, [head - forward * 7.0, head], 1.2, WHITE);
            self.in_air(streak.faded(0.55 * self.witch.boost * arch(age)));
        }
    }
}
