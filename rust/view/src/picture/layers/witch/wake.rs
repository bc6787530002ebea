//! What she leaves behind her: a trail, after-images of a blink, and the rush of a boost.

use std::collections::VecDeque;

use coven_core::Seed;
use coven_rules::{Happening, Witch};
use glam::{FloatExt, Vec3, Vec3Swizzles};

use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Lighting, Mark, Shape, Stamp};
use crate::picture::config::witch::{AfterImageKnobs, SpeedLineKnobs, TrailKnobs};
use crate::picture::curves::{arch, level, lives, on_circle, ramp};
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;
use crate::roomy::Roomy;

#[derive(Default)]
pub struct Trail {
    /// The end of her broom, from her pivot. It eases from pose to pose, or the trail would zigzag.
    bristles: Vec3,
    /// Where that has lately been, and when, newest first.
    points: Roomy<VecDeque<(f32, Vec3)>, 256>,
}

impl Trail {
    pub fn lengthen(&mut self, scene: &Scene, her: Vec3, bristles: Vec3, trail: &TrailKnobs) {
        /// A paused recording gives frames without end, and none of their points grows old.
        const MOST_POINTS: usize = 512;
        if scene.seconds > 0.0 {
            // A rollback leaves some in the future.
            while self
                .points
                .pop_front_if(|(then, _)| *then > scene.time.now)
                .is_some()
            {}
            self.points.truncate(MOST_POINTS);
            self.bristles = self
                .bristles
                .lerp(bristles, (trail.easing * scene.seconds).min(1.0));
            self.points
                .push_front((scene.time.now, her + self.bristles));
        }
    }

    pub fn paint(&mut self, scene: &Scene, brush: &mut Brush, witch: &Witch, trail: &TrailKnobs) {
        /// Metres of a piece that is too short to have a direction.
        const SHORTEST: f32 = 0.1;
        let (now, risen) = (scene.time.now, scene.camera.risen);
        let lasts = trail.seconds[0].lerp(trail.seconds[1], risen);
        while self
            .points
            .pop_back_if(|(then, _)| now - *then > lasts)
            .is_some()
        {}
        let area = witch
            .area
            .and_then(|area| scene.night.island().area(area).kind);
        let neon = scene
            .colour_of(witch.id)
            .unwrap_or(scene.emblems.neon(area));
        for (&(then, from), &(_, to)) in self.points.iter().zip(self.points.iter().skip(1)) {
            let freshness = (1.0 - (now - then) / lasts).min(1.0);
            if (SHORTEST..trail.jump).contains(&from.distance(to)) {
                let colour =
                    neon.lerp(scene.palette.white, trail.whiteness * freshness * freshness);
                let piece = Mark::line(
                    Shape::Solid,
                    [from, to],
                    freshness * ramp(trail.width, risen),
                    colour,
                );
                // On the ground it must hide nothing, and aloft the trees must not hide it.
                brush.behind(piece.faded(trail.opacity));
                brush.in_air(piece.faded(risen));
                let own = Seed(then.to_bits().into());
                if own.numbered(0).unit() < trail.stardust {
                    let fallen =
                        on_circle(own.numbered(1).unit()) * ramp(trail.star_fall, 1.0 - freshness);
                    let spot = from + scene.camera.upright(fallen);
                    brush.in_air(Mark::star(spot, ramp(trail.star_radius, freshness), neon));
                }
            }
        }
    }
}

/// Copies of `her` sprite along the way that she has just blinked.
pub fn after_images(
    scene: &Scene,
    brush: &mut Brush,
    witch: &Witch,
    her: &Stamp,
    recent: &RecentEvents,
    images: &AfterImageKnobs,
) {
    for (age, event) in recent.within(images.seconds, scene.time.now) {
        if let Happening::Blinked {
            witch: blinker,
            from,
        } = event.what
            && blinker == witch.id
        {
            for along in (0..images.copies).map(|copy| copy as f32 / images.copies as f32) {
                let image = brush
                    .put(*her)
                    .lit_as(Lighting::Ghost)
                    .neon(scene.palette.magic);
                image.fade((1.0 - age / images.seconds) * ramp(images.opacity, along));
                image.depth -= 1.0;
                image.spot += level(from.lerp(event.place, along) - her.spot.xz());
                image.depicts = Depicts::Wake(witch.id);
            }
        }
    }
}

pub fn speed_lines(
    scene: &Scene,
    brush: &mut Brush,
    witch: &Witch,
    her: Vec3,
    lines: &SpeedLineKnobs,
) {
    /// Metres under her pivot.
    const LOWEST: f32 = 0.5;
    if scene.preferences.reduces_motion || witch.boost <= 0.0 {
        return;
    }
    let forward = level(witch.body.velocity.normalize_or_zero());
    for (row, (own, age)) in lives(lines.count, lines.per_second, scene.time.now).enumerate() {
        let height = lines.spread * (row as f32 + own.unit()) / lines.count as f32 - LOWEST;
        let head = her + Vec3::Y * height - forward * lines.behind[0].lerp(lines.behind[1], age);
        let streak = lines.line.mark(
            Shape::Comet,
            [head - forward * lines.length, head],
            scene.palette.white,
        );
        brush.in_air(streak.faded(witch.boost).faded(arch(age)));
    }
}
