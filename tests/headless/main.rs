//! The checks that need no Godot, as one binary so that they are linked once and run side by side.
//!
//! `scenarios`, `config_fuzz` and `recordings` stand apart, since the docs give commands for them.

#[path = "../mutation/mod.rs"]
mod mutation;
#[path = "../stage/mod.rs"]
mod stage;

mod art_and_music_mods;
mod company;
mod coven;
mod determinism;
mod extension;
mod fights;
mod golden;
mod island;
mod layers;
mod limits;
mod mechanisms;
mod party;
mod properties;
mod saved_nights;
mod setup;
mod speed;
