//! Stored files, with no engine: how they are wrapped, upgraded and written so that none is lost.
//!
//! A [`Stored`] type goes into an [`envelope`]. A [`Store`] keeps envelopes by name in a
//! [`backend`], and a [`Saver`] does its writing off the frame. A file at a path that the user has
//! named is an [`Output`].

pub mod backend;
mod backup;
pub mod envelope;
mod generations;
mod lock;
mod output;
mod queue;
mod saver;
mod store;
mod swap;
mod trouble;

pub use backend::Durability;
pub use backup::Backup;
pub use envelope::{Stored, Upgrade};
pub use lock::FolderLock;
pub use output::{Draft, Output, OutputError};
pub use queue::Queue;
pub use saver::Saver;
pub use store::Store;
pub use swap::{Incoming, replaced_name};
pub use trouble::{Cause, Trouble};
