//! Causeway as Godot classes: a run in play, and the annals that outlive it.

mod annals;
mod board;
mod events;
mod panels;
mod reports;
mod run;
mod staging;

use coven_content::shelf::causeway::{Cell, Text};
use godot::prelude::*;

use crate::wording::say;

/// `text` in the player's language.
fn tell(text: &Text) -> GString {
    GString::from(&text.render(&|template| say(template, &[])))
}

fn place(cell: Cell) -> Vector2i {
    Vector2i::new(cell.x, cell.y)
}

fn places(cells: &[Cell]) -> Array<Vector2i> {
    cells.iter().copied().map(place).collect()
}
