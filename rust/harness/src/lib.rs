//! Stages nights for tests, screenshots and benchmarks. The game reaches it only under the `dev` switch.

mod bare_game;
mod baseline;
mod scenes;
mod state;
mod unchosen;

use std::sync::Arc;

use coven_session::Session;

pub use bare_game::BareGame;
pub use baseline::Baseline;
pub use scenes::Scene;
pub use state::state;
pub use unchosen::Unchosen;

/// Has the rules panic at `step`, once that has changed the night. With `aborts` the panic ends the
/// program, as it must in a build that cannot unwind.
pub fn plant_panic(session: &mut Session, step: u64, aborts: bool) {
    session.play_by(Arc::new(move |night, controls| {
        night.step(controls);
        if night.clock().steps() == step {
            if aborts {
                std::process::abort();
            }
            // This skips the panic hook, so that a test's log shows only the panics that nobody meant.
            std::panic::resume_unwind(Box::new("a planted panic"));
        }
    }));
}
