//! The limits and waits that the games and the relay must agree on.

use std::time::Duration;

use coven_rules::STEPS_PER_SECOND;

/// The most bytes in a message to the relay.
pub const MESSAGE_BYTES: usize = 16 << 10;
/// The most messages that a game may send in a second, taken over a while.
pub const MESSAGES_PER_SECOND: u32 = 120;
/// The most bytes that may wait to be sent to one game.
pub const UNSENT_BYTES: usize = 256 << 10;
/// The most bytes in a room's checkpoint.
pub const CHECKPOINT_BYTES: usize = 4 << 20;
/// The most bytes of controls that a room keeps.
pub const CONTROLS_BYTES: usize = 4 << 20;
/// The most bytes in an outfit's JSON.
pub const OUTFIT_BYTES: usize = 3000;
/// How long a room with no game connected lasts, and how long a seat is kept for one that is not.
pub const ABSENCE: Duration = Duration::from_secs(600);

/// How long the relay waits for a witch's controls, before it fills in resting ones.
pub(super) const PATIENCE: Duration = Duration::from_millis(500);
/// A game that says nothing for this long is away.
pub(super) const SILENCE: Duration = Duration::from_secs(1);
/// How far the shown night may run ahead of the settled one.
pub(super) const STEPS_AHEAD: u64 = 60;
/// The games compare fingerprints at every multiple of this.
pub(super) const STEPS_PER_AUDIT: u64 = 300;
/// How old a room's checkpoint gets before it asks for another.
pub(super) const STEPS_PER_CHECKPOINT: u64 = 60 * STEPS_PER_SECOND as u64;
/// The bytes in each piece of a checkpoint.
pub(super) const PIECE_BYTES: usize = 8 << 10;
/// The least time between two pings of one witch. It is under the second that the game allows,
/// since two can be sent a second apart and arrive closer.
pub(super) const PING_GAP: Duration = Duration::from_millis(500);
