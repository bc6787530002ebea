//! What the debug overlay and the arena read from a seat.

use coven_view::hud;
use godot::prelude::*;

use super::Seat;
use crate::record::record;

record! {
    /// How much there is of something.
    pub struct Gauge {
        name: GString,
        count: u32,
    }

    /// Those of one side that can fight.
    pub struct SideStrength {
        side: GString,
        is_hostile: bool,
        fighters: u32,
        /// Their fighting value when unhurt.
        value: f32,
    }
}

#[godot_api(secondary)]
impl Seat {
    #[func]
    fn counts(&self) -> Array<Gd<Gauge>> {
        let gauge = |(name, count): (&str, usize)| Gauge {
            name: name.into(),
            count: count as u32,
        };
        self.view(hud::counts)
            .map(gauge)
            .map(Gd::from_object)
            .into_iter()
            .collect()
    }

    #[func]
    fn strengths(&self) -> Array<Gd<SideStrength>> {
        let convert = |it: hud::Strength| SideStrength {
            side: it.side.into(),
            is_hostile: it.is_hostile,
            fighters: it.fighters,
            value: it.value,
        };
        let sides = self.view(|seat| hud::strengths(seat.night));
        sides
            .map(convert)
            .map(Gd::from_object)
            .into_iter()
            .collect()
    }
}
