//! Scenarios, a topic to a file. Each sets a scene by hand, and then plays it by the real rules.

mod board;
mod bosses;
mod clears;
mod codex;
mod combat;
mod difficulty;
mod duel;
mod effects;
mod finale;
mod gifts;
mod hazards;
mod matches;
mod meetings;
mod monsters;
mod offers;
mod omens;
mod rescues;
mod riders;
mod saves;
mod spells;
mod stage;
mod tables;
mod turns;
mod tutorial;
mod vision;
mod waystation;

use coven_core::Seed;

use super::Deed;
use super::monsters::Breed;
use crate::Direction::{Down, Left, Right, Up};
use crate::config::{Source, Stat};
use crate::state::{Giver, Prompt};
use crate::*;
use stage::*;
