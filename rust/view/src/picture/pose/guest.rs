//! A guest's pose.

use coven_rules::{Doing, Guest};

use crate::picture::config::party::GuestKnobs;
use crate::picture::timing::Timing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuestPose {
    Fly,
    Walk,
    Dance,
    Chat,
    Drink,
    Sit,
}

impl GuestPose {
    /// The last part of each one's clip, in the order of the variants.
    pub const NAMES: [&str; 6] = ["fly", "walk", "dance", "chat", "drink", "sit"];

    pub fn of(doing: Doing) -> Self {
        match doing {
            Doing::Arriving | Doing::Leaving => Self::Fly,
            Doing::Walking => Self::Walk,
            Doing::Dancing => Self::Dance,
            Doing::Chatting => Self::Chat,
            Doing::Drinking => Self::Drink,
            Doing::Resting | Doing::Sitting | Doing::Stargazing => Self::Sit,
        }
    }

    /// How far through its clip she is, in loops. Only dancers keep in step.
    pub fn phase(self, guest: &Guest, time: &Timing, knobs: &GuestKnobs) -> f32 {
        let own_time = time.now + guest.seed.unit();
        match self {
            Self::Fly => own_time * knobs.flying,
            Self::Walk => own_time * knobs.walking,
            Self::Dance => time.dance_phase(),
            Self::Chat => own_time / knobs.chatting,
            Self::Drink | Self::Sit => own_time / knobs.lounging,
        }
    }
}
