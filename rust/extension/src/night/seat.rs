//! The `Seat` class: one witch's place in a night.

use std::rc::Rc;

use coven_rules::{Button, Controls, WitchId};
use coven_view::guidance::Guidance;
use coven_view::sound::Listener;
use coven_view::{Viewpoint, hud};
use godot::prelude::*;

use super::Night;
use crate::choices::NightChoices;
use crate::content::Loaded;
use crate::convert::{vec2, vector2};

const BUTTONS: [(u32, Button); 8] = [
    (Seat::THROW, Button::Throw),
    (Seat::BLINK, Button::Blink),
    (Seat::RISE, Button::Rise),
    (Seat::SIGIL, Button::Sigil),
    (Seat::CYCLE, Button::Cycle),
    (Seat::SPELL, Button::Spell),
    (Seat::ON_THE_DROP, Button::OnTheDrop),
    (Seat::TRUCE, Button::Truce),
];

/// A night and one of its witches. A camera, a HUD, a listener and a player's input each belong to one.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Seat {
    night: Gd<Night>,
    witch: WitchId,
}

#[godot_api]
impl Seat {
    /// The bit for throwing, which counts while it is held.
    #[constant]
    pub const THROW: u32 = 1;
    /// The bit for a press of blink.
    #[constant]
    pub const BLINK: u32 = 2;
    /// The bit for a press of rise or land.
    #[constant]
    pub const RISE: u32 = 4;
    /// The bit for a press of the sigil button.
    #[constant]
    pub const SIGIL: u32 = 8;
    /// The bit for a press of cycle.
    #[constant]
    pub const CYCLE: u32 = 16;
    /// The bit for a press of the spell button, which calls the drop.
    #[constant]
    pub const SPELL: u32 = 32;
    /// The bit for such a press that `is_on_the_drop`.
    #[constant]
    pub const ON_THE_DROP: u32 = 64;
    /// The bit that keeps every attack off her while it is held, as it is for a lesson.
    #[constant]
    pub const TRUCE: u32 = 128;

    /// That of the witch whom this machine's profile flies.
    #[func]
    fn own_in(night: Gd<Night>) -> Gd<Self> {
        Self::new(&night, night.bind().own_witches[0])
    }

    /// The night that it is in.
    #[func]
    pub fn night(&self) -> Gd<Night> {
        self.night.clone()
    }

    /// Says what her player holds. A press among `buttons` waits for a step and fires once.
    #[func]
    fn hold(&mut self, stick: Vector2, aim: Vector2, buttons: u32) {
        let controls = Self::controls(stick, aim, buttons);
        self.night.bind_mut().session.hold(self.witch, controls);
    }

    /// Whether a press now is in time with her drop, when what she hears trails the rules by
    /// `beat_lag` beats.
    #[func]
    fn is_on_the_drop(&self, beat_lag: f64) -> bool {
        self.view(|seat| {
            let heard = seat.night.clock().beat() - beat_lag;
            seat.night.is_on_the_drop(seat.witch.id, heard)
        })
    }

    /// Whether a bot has her controls.
    #[func]
    fn is_played_by_bot(&self) -> bool {
        self.night.bind().session.bot_of(self.witch).is_some()
    }

    /// Where she is drawn, in metres east and south of the dancefloor.
    #[func]
    fn place(&self) -> Vector2 {
        vector2(self.view(|seat| seat.here()))
    }

    /// The id of her spell.
    #[func]
    fn spell(&self) -> GString {
        self.view(|seat| seat.witch.casting.spell.id().into())
    }

    /// What her player chose for the night.
    #[func]
    fn choices(&self) -> Gd<NightChoices> {
        NightChoices::of(self.chosen())
    }

    /// The end of a link to this island with those choices, such as `?seed=7&heat=2`.
    #[func]
    fn query(&self) -> String {
        coven_switches::query_for(self.view(|seat| seat.night.island().seed()), self.chosen())
    }

    /// The way to the winnable animal in range that is nearest to `aim` in angle, and within
    /// `degrees` of it; zero if there is none.
    #[func]
    fn aim_near(&self, aim: Vector2, degrees: f32) -> Vector2 {
        vector2(
            self.guide(|seat, knobs| hud::aim_near(seat, knobs, vec2(aim), degrees))
                .unwrap_or_default(),
        )
    }

    /// The way to the nearest winnable animal in range; zero if there is none.
    #[func]
    fn aim_at_nearest(&self) -> Vector2 {
        vector2(self.guide(hud::aim_at_nearest).unwrap_or_default())
    }

    /// What `hold` tells the session.
    pub fn controls(stick: Vector2, aim: Vector2, buttons: u32) -> Controls {
        let steering = Controls::default().flying(vec2(stick)).aiming(vec2(aim));
        let down = BUTTONS.into_iter().filter(|(bit, _)| buttons & bit != 0);
        down.fold(steering, |controls, (_, button)| controls.pressing(button))
    }

    pub(crate) fn content(&self) -> Rc<Loaded> {
        self.night.bind().content().clone()
    }

    pub(crate) fn witch(&self) -> WitchId {
        self.witch
    }

    /// Reads the frame that has just been played, as she sees it.
    pub fn view<T>(&self, read: impl FnOnce(Viewpoint) -> T) -> T {
        read(self.night.bind().viewpoint_of(self.witch))
    }

    /// The same, as she hears it, with whoever shares her machine.
    pub fn listen<T>(&self, read: impl FnOnce(Listener) -> T) -> T {
        let (music, own) = (&self.content().music, &self.night.bind().own_witches);
        let couch = if own.contains(&self.witch) {
            &own[..]
        } else {
            &[]
        };
        self.view(|seat| read(Listener { seat, music, couch }))
    }

    /// The same, with the knobs by which the game leads her.
    pub fn guide<T>(&self, read: impl FnOnce(Viewpoint, &Guidance) -> T) -> T {
        let guidance = &self.content().look.guidance;
        self.view(|seat| read(seat, guidance))
    }

    fn chosen(&self) -> coven_profile::Choices {
        self.view(|seat| coven_profile::Choices::of(seat.night.setup(), seat.witch.id))
    }

    pub(super) fn new(night: &Gd<Night>, witch: WitchId) -> Gd<Self> {
        let night = night.clone();
        Gd::from_object(Self { night, witch })
    }
}
