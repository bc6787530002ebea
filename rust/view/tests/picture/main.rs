//! Nights are painted with no engine, and the draw lists are examined.

mod flight;
mod knobs;
mod rewinding;
mod screen;
mod shaders;
mod stills;
mod two_witches;
mod whole_night;
