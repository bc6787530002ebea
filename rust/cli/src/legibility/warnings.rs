//! For how long each attack has been loud on the screen.

use std::collections::BTreeMap;

use coven_rules::Happening;
use coven_view::Viewpoint;
use coven_view::picture::{Camera, Depicts, Mark, Picture, Salience};
use glam::Vec2;

/// The seconds of warning that she needs.
const ENOUGH: f32 = 0.4;

/// A blow lands within this many seconds of the end of its warning. After a longer gap, the next
/// warning is of another blow.
const LUNGE: f32 = 0.5;

#[derive(Clone, Copy, Default)]
struct Warning {
    seconds: f32,
    last_seen: f32,
}

/// By the number of the attacker.
#[derive(Default)]
pub struct Warnings(BTreeMap<u32, Warning>);

impl Warnings {
    /// Takes in a frame that lasted `seconds`.
    pub fn watch(&mut self, picture: &Picture, seconds: f32) {
        let (canvas, now) = (picture.canvas(), picture.time());
        self.0.retain(|_, warning| now - warning.last_seen < LUNGE);
        for mark in canvas.floor.iter().chain(&canvas.air) {
            if let Depicts::Threat(attacker, Salience::Loud) = mark.depicts
                && is_on_screen(mark, picture.camera())
            {
                let warning = self.0.entry(attacker.number()).or_default();
                if std::mem::replace(&mut warning.last_seen, now) != now {
                    warning.seconds += seconds;
                }
            }
        }
    }

    /// For each blow that has just hit her, whether she was warned of it for long enough.
    pub fn blows_on(&self, seat: Viewpoint) -> impl Iterator<Item = bool> {
        /// Tenths do not add up exactly.
        const ROUNDING: f32 = 1e-3;
        seat.own_events().filter_map(|event| match event.what {
            Happening::WitchHurt { strike, .. } => {
                let warning = self.0.get(&strike.by.id.number());
                Some(warning.is_some_and(|it| it.seconds + ROUNDING >= ENOUGH))
            }
            _ => None,
        })
    }
}

/// Whether the part of its middle line that is nearest the middle of the picture is in the picture.
fn is_on_screen(mark: &Mark, camera: &Camera) -> bool {
    let [from, to] = [mark.from, mark.to].map(|end| camera.on_screen(end) / (camera.size / 2.0));
    let along =
        (-from.dot(to - from) / from.distance_squared(to).max(f32::EPSILON)).clamp(0.0, 1.0);
    mark.opacity > 0.0 && from.lerp(to, along).abs().cmplt(Vec2::ONE).all()
}
