//! The lights that move with the music: spots, lasers, rings on the ground and confetti.

use coven_core::Seed;
use coven_rules::Soundsystem;
use glam::{Vec2, Vec3};

use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::LookConfig;
use crate::picture::config::party::{ConfettiKnobs, LaserKnobs, SpotlightKnobs};
use crate::picture::curves::{arch, level, on_circle, ramp, wave};
use crate::picture::scene::Scene;
use crate::picture::timing::BEATS_PER_BAR;

/// The show of a soundsystem whose lamps are at `lamps`. It keeps off the ground unless all is `calm`.
pub fn at_a_stone(
    scene: &Scene,
    brush: &mut Brush,
    soundsystem: &Soundsystem,
    lamps: Vec3,
    neon: Vec3,
    calm: f32,
    config: &LookConfig,
) {
    let knobs = &config.party.light_show;
    let (ground, ripple) = (scene.spot(soundsystem.place), scene.time.dance_phase());
    let ring = Mark::disc(Shape::Ring, ground, ramp(knobs.bass_ring, ripple), neon);
    brush.on_floor(ring.faded(knobs.bass_opacity * (1.0 - ripple) * calm));
    let show = Show {
        lamps,
        neon,
        calm,
        seed: Seed(soundsystem.id.index() as u64),
    };
    show.spotlights(
        scene,
        brush,
        soundsystem.place,
        knobs.spotlights.orbit,
        &knobs.spotlights,
    );
    show.lasers(scene, brush, beams(scene, config), &knobs.lasers);
    show.confetti(scene, brush, ground, &knobs.confetti);
}

/// Home's show, which comes from the mirror ball.
pub fn at_home(scene: &Scene, brush: &mut Brush, ball: Vec3, calm: f32, config: &LookConfig) {
    let knobs = &config.party.light_show;
    let show = Show {
        lamps: ball,
        neon: scene.palette.sky,
        calm,
        seed: Seed(u64::MAX),
    };
    show.spotlights(
        scene,
        brush,
        Vec2::ZERO,
        knobs.spotlights.home_orbit,
        &knobs.spotlights,
    );
    show.lasers(scene, brush, beams(scene, config), &knobs.lasers);
    show.confetti(scene, brush, Vec3::ZERO, &knobs.confetti);
}

fn beams(scene: &Scene, config: &LookConfig) -> u32 {
    scene
        .hour
        .blend(&config.rave.stages, |it| it.lasers)
        .round() as u32
}

struct Show {
    lamps: Vec3,
    neon: Vec3,
    /// From 0 in a fight to 1.
    calm: f32,
    seed: Seed,
}

impl Show {
    fn spotlights(
        &self,
        scene: &Scene,
        brush: &mut Brush,
        centre: Vec2,
        orbit: f32,
        spotlights: &SpotlightKnobs,
    ) {
        const WEAVES_PER_LAP: f32 = 4.0;
        /// A cone's width at its lamp, as a share of that at its pool.
        const TAPER: f32 = 0.06;
        let SpotlightKnobs { gels, pool, .. } = spotlights;
        let strength = ramp(spotlights.strength, scene.time.thump) * self.calm;
        for (beam, gel) in gels.iter().enumerate() {
            let colour = gel.colour(scene.palette, self.neon);
            let turns = scene.time.sweep(spotlights.beats.into())
                + beam as f32 / gels.len() as f32
                + self.seed.unit();
            let ground = scene.spot(
                centre
                    + on_circle(turns) * (orbit + spotlights.weave * wave(turns * WEAVES_PER_LAP)),
            );
            let disc = Mark::disc(Shape::Solid, ground, pool.radius, colour)
                .faded(strength * pool.opacity);
            brush.on_floor(Mark {
                shines: true,
                ..disc
            });
            let cone = Mark::line(
                Shape::Shaft,
                [self.lamps, ground],
                pool.radius * scene.camera.scale,
                colour,
            );
            brush.behind(cone.at(TAPER).faded(strength * spotlights.cone));
            brush.light(spotlights.lamp.at(ground, colour).dimmed(self.calm));
        }
    }

    fn lasers(&self, scene: &Scene, brush: &mut Brush, beams: u32, lasers: &LaserKnobs) {
        const BURST: f64 = 4.0 * BEATS_PER_BAR;
        /// A burst swells in and out over half a beat, since a sudden one would be a flash.
        const SWELLING: f32 = 8.0;
        const STRAIGHT_UP: f32 = 0.25;
        let time = &scene.time;
        if self.seed.numbered((time.beat / BURST) as u64).unit() > lasers.share_of_bursts {
            return;
        }
        let swell = (arch(time.beat_phase(BURST)) * SWELLING).min(1.0);
        let spread = ramp(lasers.spread, wave(time.sweep(BURST / 2.0)));
        let sway = lasers.sway * on_circle(time.sweep(BURST)).y;
        for beam in 0..beams {
            let lean = (beam as f32 / (beams - 1) as f32 - 0.5) * spread + sway;
            let tip = self.lamps + on_circle(STRAIGHT_UP + lean).extend(0.0) * lasers.length;
            let laser = Mark::line(Shape::Ribbon, [self.lamps, tip], lasers.width, self.neon);
            let laser = laser
                .at(0.0)
                .faded(swell * ramp(lasers.opacity, time.thump));
            // They reach far enough to cross a fight that is nowhere near their party.
            let calm = self.calm.min(1.0 - scene.fray.heat);
            brush.in_air(laser.faded(calm));
            brush.behind(laser.faded((1.0 - calm) * lasers.in_a_fight));
        }
        brush.in_air(Mark::star(
            self.lamps,
            lasers.star * scene.camera.scale * swell,
            self.neon,
        ));
    }

    fn confetti(&self, scene: &Scene, brush: &mut Brush, ground: Vec3, confetti: &ConfettiKnobs) {
        /// Metres to each side.
        const FLUTTER: f32 = 0.4;
        /// How sharply a scrap fades in at the top, and out at the bottom.
        const FADING: f32 = 4.0;
        let seed = self.seed.named("confetti");
        for (scrap, tint) in (0..confetti.scraps).zip(confetti.colours.iter().cycle()) {
            let own = seed.numbered(scrap.into());
            let fall = (scene.time.world * confetti.per_second + own.unit()).fract();
            let tumble = on_circle(fall * confetti.tumbles + own.numbered(2).unit());
            let place =
                on_circle(own.numbered(0).unit()) * confetti.radius * own.numbered(1).unit().sqrt();
            let spot = ground
                + level(place)
                + Vec3::new(tumble.y * FLUTTER, confetti.height * (1.0 - fall), 0.0);
            let ends = [spot, spot + scene.camera.upright(tumble * confetti.length)];
            let opacity = (arch(fall) * FADING).min(1.0)
                * self.calm
                * (1.0 - confetti.aloft * scene.camera.risen);
            let colour = tint.colour(scene.palette, self.neon);
            brush.in_air(Mark::line(Shape::Solid, ends, confetti.width, colour).faded(opacity));
        }
    }
}
