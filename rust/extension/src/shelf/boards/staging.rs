//! The `BoardStaging` class, which only the harness and the tests name.

use std::panic::resume_unwind;

use godot::prelude::*;

use super::fidchell::Fidchell;
use super::pawn_run::PawnRun;

/// Makes a board game's rules panic.
#[derive(GodotClass)]
#[class(no_init)]
pub struct BoardStaging;

#[godot_api]
impl BoardStaging {
    #[func]
    fn panic_in_pawn_run(mut run: Gd<PawnRun>) {
        run.bind_mut()
            .runner
            .guard(|_| resume_unwind(Box::new("a planted panic")));
    }

    #[func]
    fn panic_in_fidchell(mut table: Gd<Fidchell>) {
        table
            .bind_mut()
            .runner
            .guard(|_| resume_unwind(Box::new("a planted panic")));
    }
}
