//! The treehouse, the decks and the mirror ball.

use glam::{Vec2, Vec3};

use super::light_show;
use crate::picture::atlas::{Sheet, Subject};
use crate::picture::brush::Brush;
use crate::picture::canvas::{Light, Mark, Shape};
use crate::picture::config::LookConfig;
use crate::picture::config::party::TreehouseKnobs;
use crate::picture::curves::{ramp, smoothstep, wave};
use crate::picture::scene::Scene;
use crate::picture::sights::Sights;
use crate::picture::timing::BEATS_PER_BAR;

pub fn home(scene: &Scene, brush: &mut Brush, sights: &Sights, config: &LookConfig) {
    /// Metres from the dancefloor's middle within which all of it lies.
    const EXTENT: f32 = 80.0;
    if scene.camera.sees(Vec3::ZERO, EXTENT)
        && let Some(sheet) = brush.sheet(Subject::Home, Vec2::ZERO)
    {
        treehouse(scene, brush, &sheet, sights, &config.party.treehouse);
        mirror_ball(scene, brush, &sheet, sights, config);
    }
}

fn treehouse(
    scene: &Scene,
    brush: &mut Brush,
    sheet: &Sheet,
    sights: &Sights,
    treehouse: &TreehouseKnobs,
) {
    /// In depth. She stands a metre in front of the trunk, and the decks in front of her.
    const DECKS: f32 = 1.5;
    let (foot, love) = (
        scene.spot(scene.night.island().treehouse()),
        scene.palette.love,
    );
    brush.contact_shadow(foot, treehouse.shadow);
    if let Some(frame) = sheet.first("treehouse") {
        sights.give_way(brush.stand(sheet, frame, foot).neon(love), treehouse.hides);
    }
    if let Some(frame) = sheet.at_phase("decks", scene.time.dance_phase()) {
        let decks = brush.stamp(sheet, frame, foot).neon(love);
        decks.depth += DECKS;
        sights.give_way(decks, treehouse.hides);
    }
    brush.light(treehouse.lamp.at(foot, scene.palette.fire));
}

fn mirror_ball(
    scene: &Scene,
    brush: &mut Brush,
    sheet: &Sheet,
    sights: &Sights,
    config: &LookConfig,
) {
    /// The beam's width at the ball, as a share of that on the floor.
    const TAPER: f32 = 0.25;
    let knobs = &config.party;
    let (party, palette, time, ball) = (
        scene.night.party(),
        scene.palette,
        &scene.time,
        &knobs.mirror_ball,
    );
    let playing = party.speakers().iter().filter(|one| one.is_playing());
    let power = playing.count() as f32 / party.speakers().len() as f32;
    let fallen = smoothstep(party.over_at().map_or(0.0, |end| time.since(end)) / knobs.lights_out);
    let spot = ball
        .float
        .lift(time.now, 0.0)
        .lerp(Vec3::Y * ball.fallen_height, fallen);
    if let Some(frame) = sheet.at_phase("mirror_ball", time.now * power) {
        brush
            .stamp(sheet, frame, spot)
            .neon(palette.white * power.max(ball.dimmest));
    }
    brush.contact_shadow(Vec3::ZERO, ball.shadow);
    let beam = Mark::line(
        Shape::Shaft,
        [spot, Vec3::ZERO],
        ball.beam.radius * scene.camera.scale,
        palette.sky,
    );
    brush.behind(beam.at(TAPER).faded(ball.beam.opacity * (1.0 - fallen)));
    if party.wave() > 0 && power > 0.0 {
        light_show::at_home(scene, brush, spot, sights.calm(Vec2::ZERO), config);
    }
    let colour = palette.love.lerp(
        palette.magic,
        0.5 + 0.5 * wave(time.beat_phase(4.0 * BEATS_PER_BAR)),
    );
    brush.light(Light {
        spot: Vec3::Y * ball.float.height,
        reach: ball.light_reach,
        colour: colour * power * ramp(ball.light, time.thump),
    });
}
