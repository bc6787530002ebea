//! Every kind of file that a player keeps, and how each is opened. It knows nothing of the engine.

pub mod shelf;
