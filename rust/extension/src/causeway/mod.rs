//! Causeway as Godot classes: a run in play, and the annals that outlive it.

mod annals;
mod offers;
mod rehearsal;
mod reports;
mod run;
mod saves;

use coven_causeway::Text;

use crate::wording::say;

/// `text` in the player's language.
fn tell(text: &Text) -> String {
    text.render(&|template| say(template, &[]))
}
