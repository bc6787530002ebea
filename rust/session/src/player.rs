//! Where one witch's controls come from.

use coven_rules::{Bot, BotKind, Controls, Night};

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    /// While there is one, what the person holds is passed over.
    pub bot: Option<Bot>,
    held: Controls,
    /// Buttons that were down in any frame since the last step.
    pressed: Controls,
}

impl Player {
    pub fn bot_kind(&self) -> Option<BotKind> {
        self.bot.as_ref().map(Bot::kind)
    }

    pub fn hold(&mut self, controls: Controls) {
        self.held = controls.held();
        self.pressed = self.pressed.with_buttons_of(controls);
    }

    /// Her controls for the next step, which uses up any press.
    pub fn play(&mut self, night: &Night) -> Controls {
        let by_hand = self.held.with_buttons_of(std::mem::take(&mut self.pressed));
        let controls = self.bot.as_mut().map_or(by_hand, |bot| bot.play(night));
        controls.without_idle_aim()
    }
}
