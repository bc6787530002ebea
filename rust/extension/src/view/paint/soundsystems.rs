//! Stones, and the speakers and soundsystems that they become.

use coven_art::Frame;
use coven_core::Seed;
use coven_rules::{AreaId, Power, Soundsystem};
use glam::{Vec2, Vec3};

use super::canopy::Sights;
use super::{Memory, Painter, at_phase, round, variant};
use crate::view::atlas::{Sheet, Subject};

use crate::view::colours::{FRIEND, THREAT};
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
    pub(super) fn soundsystems(&mut self, memory: &Memory, sights: &Sights) {
        for soundsystem in self.night.party().soundsystems() {
            let is_home = soundsystem.area == AreaId::HOME;
            if self.lens.sees(self.spot(soundsystem.place), 45.0)
                && let Some(sheet) = self.sheet(
                    Subject::Named(if is_home { "home" } else { "party" }),
                    soundsystem.place,
                )
            {
                self.soundsystem(soundsystem, &sheet, memory, sights);
            }
        }
    }

    fn soundsystem(
        &mut self,
        soundsystem: &Soundsystem,
        sheet: &Sheet,
        memory: &Memory,
        sights: &Sights,
    ) {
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
        let is_rubble = soundsystem.health <= 0.0;
        let time = self.time;
        self.shadow(spot, size.x * 0.5);
        let flash = 0.25 * self.look.flash_wanted;
        let stamp = self
            .stand(sheet, frame, spot)
            .mirror(is_rubble && soundsystem.id.index().is_multiple_of(2))
            .neon(neon * brightness)
            .fade(opacity)
            .shift(Vec2::X * shudder * 1.5);
        stamp.rage = 0.4 * f32::from(is_shuddering);
        match soundsystem.power {
            Power::Playing(since) => {
                stamp.flash = flash * (1.0 - smoothstep((time - since as f32) / RISING));
                let height = frame.pivot.y as f32 / sheet.density.pixels_per_metre();
                self.blare(soundsystem, spot, height, neon, sights);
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
    fn blare(
        &mut self,
        soundsystem: &Soundsystem,
        spot: Vec3,
        height: f32,
        neon: Vec3,
        sights: &Sights,
    ) {
        let is_home = soundsystem.area == AreaId::HOME;
        let (reach, power) = if is_home { (13.0, 0.9) } else { (28.0, 0.95) };
        self.light(
            spot + Vec3::new(0.0, 5.0, 4.0),
            reach,
            neon * power * (0.8 + 0.2 * self.thump()),
        );
        let top = spot + self.lens.upright(Vec2::NEG_Y * height * self.lens.scale);
        if soundsystem.health < 1.0 {
            self.bar(
                top + Vec3::Y * 1.2,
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
            self.light_show(
                soundsystem,
                spot.lerp(top, 0.9),
                neon,
                sights.calm(soundsystem.place),
            );
        }
    }
}
