//! The `HudReader` class, which spares the HUD from wording the same figures in every frame.

use coven_view::hud;
use godot::prelude::*;

use super::Seat;
use super::hud::HudFigures;

/// Follows one seat's `HudFigures` from frame to frame.
#[derive(GodotClass)]
#[class(no_init)]
pub struct HudReader {
    seat: Gd<Seat>,
    /// The last that were given, and what they were made of.
    latest: Option<(Gd<HudFigures>, hud::Figures)>,
}

#[godot_api]
impl HudReader {
    #[func]
    fn of(seat: Gd<Seat>) -> Gd<Self> {
        Gd::from_object(Self { seat, latest: None })
    }

    /// Those of the frame that has been played. While nothing but a meter moves it gives the same
    /// object, with its meters moved, unless it is to read them `afresh`.
    #[func]
    fn read(&mut self, afresh: bool) -> Gd<HudFigures> {
        self.seat.bind().guide(|seat, guidance| {
            let now = hud::Figures::of(seat, guidance);
            match &mut self.latest {
                Some((shown, worded)) if !afresh && now.reads_as(worded) => {
                    shown.bind_mut().move_meters(seat, &now);
                    shown.clone()
                }
                latest => latest.insert((HudFigures::of(seat, &now), now)).0.clone(),
            }
        })
    }
}
