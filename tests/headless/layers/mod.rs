//! What each folder may touch, as docs/architecture.md gives it.

mod crates;
mod modules;
mod scenes;
