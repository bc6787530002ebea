//! The machine that the tasks run on, and the tools that they fetch for it.

pub mod cache;
pub mod conda;
pub mod download;
mod missing;
pub mod node;
pub mod packages;
pub mod process;
pub mod python;
pub mod wine;

pub use missing::Missing;
