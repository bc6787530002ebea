//! Stones, and the speakers and soundsystems that they become.

use coven_art::Frame;
use coven_core::Seed;
use coven_rules::{AreaId, Happening, Power, Soundsystem};
use glam::{Vec2, Vec3};

use super::light_show;
use crate::picture::atlas::{Sheet, Subject};
use crate::picture::brush::Brush;
use crate::picture::config::LookConfig;
use crate::picture::config::party::SoundsystemKnobs;
use crate::picture::curves::{ramp, smoothstep, wave};
use crate::picture::layers::health_bar::HealthBar;
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;
use crate::picture::sights::Sights;

/// The clips of each size: playing, damaged and rubble.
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

pub fn soundsystems(
    scene: &Scene,
    brush: &mut Brush,
    sights: &Sights,
    recent: &RecentEvents,
    config: &LookConfig,
) {
    /// Metres outside the picture within which its lights may reach it.
    const REACH: f32 = 45.0;
    let knobs = &config.party.soundsystem;
    let size = scene.hour.blend(&config.rave.stages, |it| it.stack);
    for soundsystem in scene.night.party().soundsystems() {
        let is_at_home = soundsystem.area == AreaId::HOME;
        let subject = if is_at_home {
            Subject::Home
        } else {
            Subject::Party
        };
        if let Some(spot) = scene.spot_in_sight(soundsystem.place, REACH)
            && let Some(sheet) = brush.sheet(subject, soundsystem.place)
            && let Some(frame) = frame(scene, soundsystem, size, &sheet, knobs)
        {
            let neon = neon(scene, soundsystem);
            let stone = Stone {
                soundsystem,
                sheet: &sheet,
                frame,
                spot,
                neon,
            };
            stone.paint(scene, brush, recent, knobs);
            if soundsystem.is_playing() {
                stone.blare(scene, brush, sights, recent, config);
            } else if soundsystem.power == Power::Dormant && !is_at_home {
                brush.light(knobs.stone_lamp.at(spot, neon));
            }
        }
    }
}

fn neon(scene: &Scene, soundsystem: &Soundsystem) -> Vec3 {
    const COLOURS_AT_HOME: u64 = 4;
    match soundsystem.area {
        AreaId::HOME => scene
            .emblems
            .any_neon(soundsystem.id.index() as u64 % COLOURS_AT_HOME),
        area => scene.emblems.neon(scene.night.island().area(area).kind),
    }
}

fn frame(
    scene: &Scene,
    soundsystem: &Soundsystem,
    size: f32,
    sheet: &Sheet,
    knobs: &SoundsystemKnobs,
) -> Option<Frame> {
    let (is_at_home, time) = (soundsystem.area == AreaId::HOME, &scene.time);
    let size = (size.round() as usize).min(SIZES.len() - 1);
    let [playing, damaged, rubble] = if is_at_home { SPEAKER } else { SIZES[size] };
    let own = Seed(soundsystem.id.index() as u64).numbered(0);
    match soundsystem.power {
        Power::Dormant => sheet.variant(if is_at_home { "stone" } else { "runestone" }, own),
        Power::Playing(since) if is_at_home && time.since(since) < knobs.rising => {
            sheet.at_phase("speaker/rising", time.since(since) / knobs.rising)
        }
        Power::Playing(_) if soundsystem.health > knobs.damaged_below => {
            sheet.at_phase(playing, time.beat_phase(1.0))
        }
        Power::Playing(_) => sheet.at_phase(damaged, time.beat_phase(1.0)),
        Power::Fallen(_) if soundsystem.health > 0.0 => sheet.clip(playing).last().copied(),
        Power::Fallen(_) => sheet.variant(rubble, own),
    }
}

/// One that is in the picture.
struct Stone<'a> {
    soundsystem: &'a Soundsystem,
    sheet: &'a Sheet,
    frame: Frame,
    spot: Vec3,
    neon: Vec3,
}

impl Stone<'_> {
    fn paint(
        &self,
        scene: &Scene,
        brush: &mut Brush,
        recent: &RecentEvents,
        knobs: &SoundsystemKnobs,
    ) {
        const SHUDDERS_PER_SECOND: f32 = 20.0;
        let (
            &Self {
                soundsystem: own,
                sheet,
                frame,
                spot,
                neon,
            },
            time,
        ) = (self, &scene.time);
        let (brightness, newness) = match own.power {
            Power::Playing(since) => (
                ramp(knobs.playing, time.thump),
                1.0 - smoothstep(time.since(since) / knobs.rising),
            ),
            Power::Dormant => (knobs.dormant, 0.0),
            Power::Fallen(_) => (knobs.fallen, 0.0),
        };
        let width = f32::from(frame.width) / sheet.pixels_per_metre();
        let shudder = f32::from(self.was_hit(knobs.shudder_seconds, scene, recent));
        brush.contact_shadow(spot, width / 2.0);
        let stamp = brush.stand(sheet, frame, spot);
        stamp.mirror(own.health <= 0.0 && own.id.index().is_multiple_of(2));
        // Home has a ring of them, which would outshine the fight inside it.
        let dimming = scene.fray.heat * f32::from(own.area == AreaId::HOME);
        stamp.neon(neon * brightness * (1.0 - knobs.home_dims * dimming));
        stamp.shift(Vec2::X * wave(time.now * SHUDDERS_PER_SECOND) * shudder * knobs.shudder);
        stamp.tint = knobs.shudder_redness * shudder;
        stamp.flash = knobs.rising_flash * scene.preferences.flash * newness;
    }

    fn was_hit(&self, within: f32, scene: &Scene, recent: &RecentEvents) -> bool {
        let own = self.soundsystem.id;
        let is_hit = |what| matches!(what, Happening::SoundsystemHit { soundsystem, .. } if soundsystem == own);
        recent.age(within, scene.time.now, is_hit).is_some()
    }

    /// The light, health and show of one that is playing.
    fn blare(
        &self,
        scene: &Scene,
        brush: &mut Brush,
        sights: &Sights,
        recent: &RecentEvents,
        config: &LookConfig,
    ) {
        /// The share of its height at which its lamps are.
        const LAMPS: f32 = 0.9;
        let &Self {
            soundsystem,
            sheet,
            frame,
            spot,
            neon,
        } = self;
        let (knobs, camera, health) = (&config.party.soundsystem, scene.camera, soundsystem.health);
        let is_at_home = soundsystem.area == AreaId::HOME;
        let lamp = if is_at_home {
            knobs.speaker_lamp
        } else {
            knobs.lamp
        };
        brush.light(
            lamp.at(spot, neon)
                .dimmed(ramp(knobs.throb, scene.time.thump)),
        );
        let height = frame.pivot.y as f32 / sheet.pixels_per_metre();
        let top = spot + camera.upright(Vec2::NEG_Y * height * camera.scale);
        if self.was_hit(config.fight.bars.seconds, scene, recent) {
            let colour = if health > knobs.damaged_below {
                scene.palette.friend
            } else {
                scene.palette.ley
            };
            let (spot, width) = (
                top + Vec3::Y * knobs.bar_height,
                knobs.bar_width * camera.scale,
            );
            HealthBar {
                spot,
                width,
                share: health,
                colour,
            }
            .paint(scene, brush, &config.fight.bars);
        }
        if !is_at_home {
            let (lamps, calm) = (spot.lerp(top, LAMPS), sights.calm(soundsystem.place));
            light_show::at_a_stone(scene, brush, soundsystem, lamps, neon, calm, config);
        }
    }
}
