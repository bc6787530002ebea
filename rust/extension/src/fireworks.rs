//! The timing of a show of fireworks, which the picture and the sound both keep.

pub const ROCKETS: u8 = 6;

/// The seconds from one launch to the next, and from a launch to its burst.
pub const ROCKET_GAP: f32 = 0.55;
pub const ROCKET_CLIMB: f32 = 0.7;
