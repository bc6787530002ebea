//! The lights that move with the music: spots, lasers, rings on the ground and rising motes.

use coven_core::Seed;
use coven_rules::Soundsystem;
use glam::{Vec2, Vec3};

use super::attacks::arch;
use super::{Painter, level, round};
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{FIRE, LEY, LOVE, MAGIC, SKY, WHITE};

const GELS: [Vec3; 3] = [LOVE, SKY, MAGIC];

impl Painter<'_> {
    /// The show of a soundsystem whose lamps are at `lamps`. It keeps off the ground unless
    /// all is `calm`.
    pub(super) fn light_show(
        &mut self,
        soundsystem: &Soundsystem,
        lamps: Vec3,
        neon: Vec3,
        calm: f32,
    ) {
        let own = Seed(soundsystem.id.index() as u64);
        let ground = self.spot(soundsystem.place);
        self.bass_ring(ground, neon, calm);
        self.spotlights(lamps, soundsystem.place, 13.0, own, calm);
        self.lasers(lamps, (4 + soundsystem.area.index() / 6).min(7), neon, own);
        self.confetti(ground, own, calm);
    }

    /// Home's show, which comes from the mirror ball once the first wave has landed.
    pub(super) fn mirror_ball_show(&mut self, ball: Vec3, calm: f32) {
        let own = Seed(u64::MAX);
        self.spotlights(ball, Vec2::ZERO, 17.0, own, calm);
        self.lasers(ball, 6, SKY, own);
        self.confetti(Vec3::ZERO, own, calm);
    }

    fn bass_ring(&mut self, ground: Vec3, neon: Vec3, calm: f32) {
        let ripple = self.beat_phase(2.0);
        let ring = Mark::disc(Shape::Ring, ground, 5.0 + 12.0 * ripple, neon);
        self.on_floor(ring.faded(0.6 * (1.0 - ripple) * calm));
    }

    /// Coloured cones that wheel over the ground round `centre`.
    fn spotlights(&mut self, from: Vec3, centre: Vec2, orbit: f32, own: Seed, calm: f32) {
        const POOL: f32 = 3.8;
        for (beam, colour) in GELS.into_iter().enumerate() {
            let turns = self.sweep(32.0) + beam as f32 / GELS.len() as f32 + own.unit();
            let pool = self.spot(centre + round(turns) * (orbit + 3.5 * round(turns * 4.0).x));
            let strength = (0.5 + 0.12 * self.thump()) * calm;
            let disc = Mark::disc(Shape::Solid, pool, POOL, colour).faded(strength * 0.3);
            self.on_floor(Mark {
                shines: true,
                ..disc
            });
            let cone = Mark::line(Shape::Shaft, [from, pool], POOL * self.lens.scale, colour);
            self.behind(cone.at(0.06).faded(strength * 0.4));
            self.light(pool + Vec3::Y * 3.0, 14.0, colour * 1.3 * calm);
        }
    }

    /// A fan that sweeps the sky, in some four-bar bursts.
    fn lasers(&mut self, from: Vec3, beams: usize, neon: Vec3, own: Seed) {
        const SHARE_OF_BURSTS: f32 = 0.7;
        const LENGTH: f32 = 48.0;
        if own.numbered((self.beat / 16.0) as u64).unit() > SHARE_OF_BURSTS {
            return;
        }
        // A burst swells in and out over half a beat, since a sudden one would be a flash.
        let swell = (arch(self.beat_phase(16.0)) * 8.0).min(1.0);
        let spread = 0.3 + 0.1 * round(self.sweep(8.0)).x;
        for beam in 0..beams {
            let lean = (beam as f32 / (beams - 1) as f32 - 0.5) * spread
                + 0.05 * round(self.sweep(16.0)).y;
            let way = round(0.25 + lean).extend(0.0);
            let laser = Mark::line(Shape::Ribbon, [from, from + way * LENGTH], 3.0, neon);
            self.in_air(laser.at(0.0).faded(swell * (0.8 + 0.2 * self.thump())));
        }
        let lamp = Mark::disc(Shape::Star, from, 0.9 * self.lens.scale * swell, neon);
        self.in_air(lamp.at(0.0));
    }

    /// Scraps that tumble down over the dancers.
    fn confetti(&mut self, ground: Vec3, seed: Seed, calm: f32) {
        const SCRAPS: u64 = 56;
        const RADIUS: f32 = 19.0;
        const HEIGHT: f32 = 15.0;
        for scrap in 0..SCRAPS {
            let own = seed.named("confetti").numbered(scrap);
            let fall = (self.world_time * 0.12 + own.unit()).fract();
            let tumble = round(fall * 9.0 + own.numbered(2).unit());
            let place = round(own.numbered(0).unit()) * RADIUS * own.numbered(1).unit().sqrt();
            let spot =
                ground + level(place) + Vec3::new(tumble.y * 0.4, HEIGHT * (1.0 - fall), 0.0);
            let ends = [spot, spot + self.lens.upright(tumble * 1.6)];
            let colour = [LOVE, SKY, LEY][scrap as usize % 3];
            let opacity = (arch(fall) * 4.0).min(1.0) * calm * (1.0 - 0.6 * self.lens.risen);
            self.in_air(Mark::line(Shape::Solid, ends, 0.8, colour).faded(opacity));
        }
    }

    /// Sparks that wander up from a fire.
    pub(super) fn embers(&mut self, fire: Vec3, burning: f32) {
        const EMBERS: u64 = 7;
        for ember in 0..EMBERS {
            let lives = self.time * 0.45 + ember as f32 / EMBERS as f32;
            let (own, age) = (Seed(ember).numbered(lives as u64), lives.fract());
            let spot =
                fire + Vec3::new(round(own.unit() + age).x * age * 1.4, 2.0 + 6.0 * age, 0.0);
            let spark = Mark::disc(Shape::Solid, spot, 0.6, FIRE.lerp(WHITE, 0.5 - 0.5 * age));
            self.in_air(spark.faded(burning * (2.0 - 2.0 * age)));
        }
    }

    /// Specks of light that drift up from within `radius` of `ground`.
    pub(super) fn motes(&mut self, ground: Vec3, radius: f32, colour: Vec3, seed: Seed) {
        const MOTES: u64 = 40;
        const HEIGHT: f32 = 12.0;
        for own in (0..MOTES).map(|mote| seed.named("mote").numbered(mote)) {
            let rise = (self.time * 0.1 + own.unit()).fract();
            let offset =
                round(own.numbered(0).unit() + rise * 0.1) * radius * own.numbered(1).unit().sqrt();
            let spot = ground + level(offset) + Vec3::Y * rise * HEIGHT;
            self.in_air(
                Mark::disc(Shape::Solid, spot, 0.7, colour.lerp(WHITE, 0.4)).faded(arch(rise)),
            );
        }
    }
}
