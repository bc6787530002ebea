//! Pictures for judging the art without the game: atlases and contact sheets.

mod label;
mod lighting;
mod picture;
mod portrait;
mod scene;
mod sheet;

pub use lighting::Lighting;
pub use picture::Picture;
pub use portrait::portraits;
pub use scene::scene;
pub use sheet::{albedo_atlas, contact_sheets, normal_atlas};
