//! The registry of packs, and the line between the shelf's games and the crates that they share.

mod packs;
mod shared_crates;
