//! The registry of the game's packs.
