//! The places that witches have marked: a beam in her colour, with rings round its foot.

use coven_rules::WitchId;
use glam::{Vec2, Vec3};

use super::ripple;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Shape};
use crate::picture::curves::fade_in_last;
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;

/// A place that a witch has lately marked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Ping {
    pub witch: WitchId,
    pub place: Vec2,
    /// It falls from 1 to 0 at the end of its time.
    pub opacity: f32,
}

/// A witch's new ping replaces her last.
pub fn showing(recent: &RecentEvents, now: f32, seconds: f32) -> impl Iterator<Item = Ping> {
    const TENTH: f32 = 10.0;
    WitchId::all().filter_map(move |witch| {
        let (age, place) = recent
            .ping_of(witch, now)
            .filter(|&(age, _)| age < seconds)?;
        Some(Ping {
            witch,
            place,
            opacity: fade_in_last(TENTH, age / seconds).min(1.0),
        })
    })
}

pub fn paint(scene: &Scene, brush: &mut Brush, recent: &RecentEvents) {
    let knobs = &scene.coven.ping;
    for ping in showing(recent, scene.time.now, knobs.seconds) {
        let ground = scene.spot(ping.place);
        if !scene.camera.sees_ground(ping.place, knobs.beam_height) {
            continue;
        }
        let colour = scene.coven.badge_of(ping.witch).colour;
        let ends = [ground, ground + Vec3::Y * knobs.beam_height];
        brush.depicting(Depicts::Ping(ping.witch), |brush| {
            for ring in ripple::rings(scene, ground, colour, knobs.ripple) {
                brush.over_all(ring.faded(ping.opacity));
            }
            let beam = knobs.beam.mark(Shape::Ribbon, ends, colour);
            brush.in_air(beam.faded(ping.opacity));
        });
    }
}
