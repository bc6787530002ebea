//! The `Pose` class: what a previewed creature is doing.

use coven_art::{Action, Face, Gear, Level, Stance};
use glam::Vec2;
use godot::prelude::*;

/// What a creature in a [Sketchbook] is doing.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct Pose {
    /// Its place among `levels`.
    #[var]
    level: u32,
    /// Its place among `actions`.
    #[var]
    action: u32,
    /// Its place among `faces`.
    #[var]
    face: u32,
    /// The way that it faces, in degrees clockwise from east.
    #[var]
    #[init(val = 30.0)]
    heading: f32,
    /// Metres a second, when it walks.
    #[var]
    #[init(val = 3.0)]
    speed: f32,
    /// Whether it wears a party animal's gear.
    #[var]
    is_dressed: bool,
    base: Base<RefCounted>,
}

#[godot_api]
impl Pose {
    /// The names of the levels.
    #[func]
    fn levels() -> PackedStringArray {
        names(&Level::ALL)
    }

    /// The names of the actions.
    #[func]
    fn actions() -> PackedStringArray {
        names(&Action::ALL)
    }

    /// The names of the faces.
    #[func]
    fn faces() -> PackedStringArray {
        names(&Face::ALL)
    }

    /// How it stands after that long, each action looping once a second.
    pub fn at(&self, seconds: f32) -> Stance {
        let action = pick(&Action::ALL, self.action);
        let speed = if action == Action::Walk {
            self.speed
        } else {
            0.0
        };
        Stance {
            level: pick(&Level::ALL, self.level),
            action,
            phase: seconds.fract(),
            heading: Vec2::from_angle(self.heading.to_radians()),
            walked: speed * seconds,
            speed,
            face: pick(&Face::ALL, self.face),
            gear: self.is_dressed.then_some(Gear::ALL),
        }
    }
}

fn pick<T: Copy>(all: &[T], index: u32) -> T {
    all[index as usize % all.len()]
}

fn names(all: &[impl std::fmt::Debug]) -> PackedStringArray {
    let name = |one| GString::from(&format!("{one:?}")).capitalize();
    all.iter().map(name).collect()
}
