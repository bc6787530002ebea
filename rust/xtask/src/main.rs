//! Sets up, plays, tests, lints and exports the game.

fn main() {}
