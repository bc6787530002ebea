//! Nights are painted with no engine, and the draw lists are examined.

mod fights;
mod flight;
mod knobs;
mod rave;
mod rewinding;
mod screen;
mod shaders;
mod stills;
mod two_witches;
mod whole_night;
