//! Stones, and the speakers and soundsystems that they become.

use coven_art::Frame;
use coven_core::Seed;
use coven_rules::{AreaId, Power, Soundsystem};
use glam::{Vec2, Vec3};

use super::{Memory, Painter, at_phase, round, variant};
use crate::view::atlas::{Sheet, Subject};
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{FRIEND, LOVE, MAGIC, SKY, THREAT};
use crate::view::lens::smoothstep;

/// The seconds that a stone takes to become a speaker.
const RISING: f32 = 0.9;

/// The clips of each size of soundsystem: playing, damaged and rubble.
const SPEAKER: [&str; 3] = ["speaker/pump", "speaker/damaged", "speaker/rubble"];
const SIZES: [[&str; 3]; 3] = [
    [
        "soundsystem/small/pump",
        "soundsystem/small/damaged",
        "soundsystem/small/rubble",
    ],
    [
        "soundsystem/medium/pump",
        "soundsystem/medium/damaged",
        "soundsystem/medium/rubble",
    ],
    [
        "soundsystem/large/pump",
        "soundsystem/large/damaged",
        "soundsystem/large/rubble",
    ],
];

/// Soundsystems grow a size with each this many metres from home.
const METRES_PER_SIZE: f32 = 420.0;

impl Painter<'_> {
    pub(super) fn soundsystems(&mut self, memory: &Memory) {
        for soundsystem in self.night.party().soundsystems() {
            let is_home = soundsystem.area == AreaId::HOME;
            if self.lens.sees(self.spot(soundsystem.place), 45.0)
                && let Some(sheet) = self.sheet(
                    Subject::Named(if is_home { "home" } else { "party" }),
                    soundsystem.place,
                )
            {
                self.soundsystem(soundsystem, &sheet, memory);
            }
        }
    }

    fn soundsystem(&mut self, soundsystem: &Soundsystem, sheet: &Sheet, memory: &Memory) {
        let Some(frame) = self.soundsystem_frame(soundsystem, sheet) else {
            return;
        };
        let spot = self.spot(soundsystem.place);
        let neon = match soundsystem.area {
            AreaId::HOME => self.colours.any_neon(soundsystem.id.index() as u64 % 4),
            area => self.colours.neon(self.night.island().area(area).kind),
        };
        let brightness = match soundsystem.power {
            Power::Playing(_) => 0.75 + 0.25 * self.thump(),
            Power::Dormant => 0.8,
            Power::Fallen(_) => 0.2,
        };
        let size =
            Vec2::new(frame.width.into(), frame.height.into()) / sheet.density.pixels_per_metre();
        let opacity = self.hides_her(spot, size.x / 2.0, size.y);
        let is_shuddering = memory.is_shuddering(self.time, soundsystem.id);
        let shudder = round(self.time * 20.0).x * f32::from(is_shuddering);
        let time = self.time;
        self.shadow(spot, size.x * 0.5);
        let stamp = self
            .stamp(sheet, frame, spot)
            .neon(neon * brightness)
            .fade(opacity)
            .shift(Vec2::X * shudder * 1.5);
        stamp.rage = 0.4 * f32::from(is_shuddering);
        match soundsystem.power {
            Power::Playing(since) => {
                stamp.flash = 0.8 * (1.0 - smoothstep((time - since as f32) / RISING));
                self.blare(soundsystem, spot, size.y, neon);
            }
            Power::Dormant if soundsystem.area != AreaId::HOME => {
                self.light(spot + Vec3::new(0.0, 3.0, 2.0), 13.0, neon * 0.7)
            }
            _ => {}
        }
    }

    fn soundsystem_frame(&self, soundsystem: &Soundsystem, sheet: &Sheet) -> Option<Frame> {
        let is_home = soundsystem.area == AreaId::HOME;
        let size = ((soundsystem.place.length() / METRES_PER_SIZE) as usize).min(SIZES.len() - 1);
        let [playing, damaged, rubble] = if is_home { SPEAKER } else { SIZES[size] };
        let own = Seed(soundsystem.id.index() as u64).numbered(0);
        match soundsystem.power {
            Power::Dormant => variant(sheet.clip(if is_home { "stone" } else { "runestone" }), own),
            Power::Playing(since) if is_home && self.time_since(since) < RISING => at_phase(
                sheet.clip("speaker/rising"),
                self.time_since(since) / RISING,
            ),
            Power::Playing(_) if soundsystem.health > 0.5 => {
                at_phase(sheet.clip(playing), self.beat_phase(1.0))
            }
            Power::Playing(_) => at_phase(sheet.clip(damaged), self.beat_phase(1.0)),
            Power::Fallen(_) if soundsystem.health > 0.0 => sheet.clip(playing).last().copied(),
            Power::Fallen(_) => variant(sheet.clip(rubble), own),
        }
    }

    /// The light, lasers and health of one that is playing.
    fn blare(&mut self, soundsystem: &Soundsystem, spot: Vec3, height: f32, neon: Vec3) {
        let is_home = soundsystem.area == AreaId::HOME;
        let (reach, power) = if is_home { (15.0, 0.6) } else { (36.0, 0.7) };
        self.light(
            spot + Vec3::new(0.0, 5.0, 4.0),
            reach,
            neon * power * (0.8 + 0.2 * self.thump()),
        );
        let top = spot + self.lens.upright(Vec2::NEG_Y * height * self.lens.scale);
        if soundsystem.health < 1.0 {
            self.bar(
                top + Vec3::Y * 0.3,
                4.5 * self.lens.scale,
                soundsystem.health,
                if soundsystem.health > 0.5 {
                    FRIEND
                } else {
                    THREAT
                },
            );
        }
        if !is_home {
            let ripple = self.beat_phase(2.0);
            self.canvas.floor.push(
                Mark::disc(Shape::Ring, spot, 5.0 + 12.0 * ripple, neon)
                    .faded(0.5 * (1.0 - ripple)),
            );
            self.lasers(soundsystem, spot.lerp(top, 0.75), neon);
            self.spotlights(soundsystem, spot.lerp(top, 0.75));
        }
    }

    /// Coloured beams that wheel over the ground round it.
    fn spotlights(&mut self, soundsystem: &Soundsystem, from: Vec3) {
        const BEAMS: u64 = 3;
        for beam in 0..BEAMS {
            let colour =
                [LOVE, SKY, MAGIC][(beam as usize + soundsystem.area.index()) % BEAMS as usize];
            let turns = self.beat_phase(32.0) + beam as f32 / BEAMS as f32;
            let pool =
                self.spot(soundsystem.place + round(turns) * (12.0 + 3.5 * round(turns * 4.0).x));
            self.canvas
                .floor
                .push(Mark::disc(Shape::Glow, pool, 7.5, colour).faded(0.45 + 0.15 * self.thump()));
            self.canvas.air.push(
                Mark::line(Shape::Glow, [from, pool], self.lens.scale * 1.3, colour).faded(0.16),
            );
            self.light(pool + Vec3::Y * 3.0, 16.0, colour * 0.8);
        }
    }

    /// A fan that sweeps the sky, in some four-bar bursts.
    fn lasers(&mut self, soundsystem: &Soundsystem, from: Vec3, neon: Vec3) {
        const SHARE_OF_BURSTS: f32 = 0.6;
        const LENGTH: f32 = 60.0;
        let burst = Seed(soundsystem.id.index() as u64).numbered((self.beat / 16.0) as u64);
        if burst.unit() > SHARE_OF_BURSTS {
            return;
        }
        let beams = (3 + soundsystem.area.index() / 3).min(9);
        let spread = 0.16 + 0.08 * round(self.beat_phase(4.0)).x;
        for beam in 0..beams {
            let lean = (beam as f32 / (beams - 1) as f32 - 0.5) * spread
                + 0.06 * round(self.beat_phase(8.0)).y;
            let to = from + round(0.25 + lean).extend(0.0) * LENGTH;
            self.canvas.air.push(
                Mark::line(Shape::Ribbon, [from, to], 3.0, neon).faded(0.4 + 0.2 * self.thump()),
            );
        }
    }
}
