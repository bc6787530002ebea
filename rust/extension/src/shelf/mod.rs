//! The games on the bedroom's shelf, as Godot classes, a folder to a game. They only convert and
//! forward. Cells count from 0 at the top left, and text is in the player's language.

mod boards;
mod boundary;
mod causeway;
mod store;
