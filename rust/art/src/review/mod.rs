//! Pictures for judging the art without the game: atlases and contact sheets.

mod blind;
mod label;
mod lighting;
mod menagerie;
mod picture;
mod portrait;
mod scene;
mod sheet;

pub use blind::{NamingCheck, naming_checks};
pub use lighting::Lighting;
pub use menagerie::{assemble, line_up, parade};
pub use picture::Picture;
pub use portrait::{portraits, strips};
pub use scene::scene;
pub use sheet::{albedo_atlas, contact_sheets, normal_atlas};
