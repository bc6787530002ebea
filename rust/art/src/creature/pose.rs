//! The poses that each action is drawn in, the same for every body plan.

use glam::Vec2;

use super::Action;

/// How a body is held. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    /// The share of its clearance that the torso sinks by.
    pub crouch: f32,
    /// How far the chest is lifted.
    pub rear: f32,
    /// How far the torso is thrust ahead of the feet, in girths.
    pub thrust: f32,
    /// How far the head is lifted.
    pub nod: f32,
    /// How far the head is cocked to one side.
    pub cock: f32,
    /// How far the head is turned to the viewer.
    pub glance: f32,
    /// From 0, shut, to 1, gaping.
    pub jaw: f32,
    /// The tail's swing, from -1 to 1.
    pub wag: f32,
    /// The wings' beat, from -1, down, to 1, up.
    pub flap: f32,
    /// How far the near and the far forefoot are raised, from 0 to 1.
    pub paws: [f32; 2],
    /// The phase of the walk, if it is walking.
    pub step: Option<f32>,
    pub asleep: bool,
    /// Squash and stretch of the whole picture.
    pub stretch: Vec2,
}

impl Pose {
    pub const REST: Self = Self {
        crouch: 0.0,
        rear: 0.0,
        thrust: 0.0,
        nod: 0.0,
        cock: 0.0,
        glance: 0.0,
        jaw: 0.0,
        wag: 0.0,
        flap: 0.35,
        paws: [0.0; 2],
        step: None,
        asleep: false,
        stretch: Vec2::ONE,
    };
    const BREATH: Self = Self {
        crouch: 0.07,
        nod: -3.0,
        wag: 0.5,
        ..Self::REST
    };
    const WIND_UP: Self = Self {
        crouch: 0.3,
        rear: -9.0,
        thrust: -0.45,
        nod: -16.0,
        jaw: 0.35,
        wag: 1.0,
        flap: 1.0,
        stretch: Vec2::new(1.0, 0.94),
        ..Self::REST
    };
    const STRIKE: Self = Self {
        rear: 10.0,
        thrust: 0.6,
        nod: 6.0,
        jaw: 1.0,
        wag: -0.6,
        flap: -0.8,
        paws: [1.0, 0.7],
        stretch: Vec2::new(1.14, 0.98),
        ..Self::REST
    };
    const HURT: Self = Self {
        thrust: -0.3,
        nod: 20.0,
        cock: 14.0,
        jaw: 0.6,
        wag: -1.0,
        flap: -0.3,
        stretch: Vec2::new(1.12, 0.76),
        ..Self::REST
    };
    pub const SLEEP: Self = Self {
        crouch: 1.0,
        nod: -4.0,
        cock: -6.0,
        asleep: true,
        ..Self::REST
    };
    const DIP: Self = Self {
        crouch: 0.3,
        nod: -12.0,
        flap: -0.7,
        stretch: Vec2::new(1.04, 0.96),
        ..Self::REST
    };

    /// Up on the beat, leaning to one `side`.
    fn cheer(side: f32) -> Self {
        Self {
            rear: 18.0,
            nod: 4.0,
            cock: 16.0 * side,
            jaw: 0.4,
            wag: side,
            flap: 1.0,
            paws: [0.7 + 0.3 * side, 0.7 - 0.3 * side],
            ..Self::REST
        }
    }

    pub fn walking(step: f32) -> Self {
        let swing = cycle(step);
        Self {
            step: Some(step),
            nod: 3.0 * swing.x,
            wag: 0.6 * swing.y,
            ..Self::REST
        }
    }

    /// Whether a creature that sits up when still is sitting up.
    pub fn is_upright(self) -> bool {
        !self.asleep && self.step.is_none() && self.thrust == 0.0
    }

    fn flapping(flap: f32) -> Self {
        Self { flap, ..Self::REST }
    }
}

/// The point `phase` of the way round a unit circle: its cosine and sine.
pub(super) fn cycle(phase: f32) -> Vec2 {
    Vec2::from_angle(phase * std::f32::consts::TAU)
}

/// Which poses a creature is drawn in.
#[derive(Clone, Copy)]
pub(super) struct Repertoire {
    pub flies: bool,
    /// Whether to get by on few frames, as legends and the treetop view do.
    pub sparing: bool,
}

impl Repertoire {
    /// The frames of `action`. A pose that comes twice is drawn and stored once.
    pub fn poses(self, action: Action) -> Vec<Pose> {
        let beats = |flaps: &[f32]| flaps.repeat(2).into_iter().map(Pose::flapping).collect();
        match (action, self.flies, self.sparing) {
            (Action::Idle | Action::Walk, true, false) => {
                beats(&[0.35, -0.5, -1.0, -0.2, 0.7, 1.0])
            }
            (Action::Idle | Action::Walk, true, true) => beats(&[0.35, -0.8]),
            (Action::Idle, _, false) => vec![Pose::REST, Pose::BREATH],
            (Action::Idle, _, true) => vec![Pose::REST],
            (Action::Walk, _, false) => (0..6)
                .map(|frame| Pose::walking(frame as f32 / 6.0))
                .collect(),
            (Action::Walk, _, true) => vec![Pose::walking(0.0), Pose::walking(0.3)],
            (Action::WindUp, ..) | (Action::Hurt, _, true) => vec![Pose::WIND_UP],
            (Action::Strike, ..) => vec![Pose::STRIKE],
            (Action::Hurt, ..) => vec![Pose::HURT],
            (Action::Dance, _, false) => {
                vec![Pose::DIP, Pose::cheer(1.0), Pose::DIP, Pose::cheer(-1.0)]
            }
            (Action::Dance, _, true) => [Pose::REST, Pose::cheer(1.0)].repeat(2),
            (Action::Sleep, ..) => vec![Pose::SLEEP],
        }
    }
}
