//! Where one witch's controls come from.

use std::sync::Arc;

use coven_rules::{Bot, BotKind, Controls, Night, WitchId};

use crate::Recording;

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    /// While there is one, what the person holds is passed over.
    pub bot: Option<Bot>,
    /// A recording and a witch in it, whose controls stand in for the bot's while they last.
    pub script: Option<(Arc<Recording>, WitchId)>,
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
        let scripted = self.script.as_ref().and_then(|(recording, witch)| {
            let step = recording.controls_at(night.clock().steps())?;
            step.get(witch.index()).copied()
        });
        let by_bot = |bot: &mut Bot| scripted.unwrap_or_else(|| bot.play(night));
        let controls = self.bot.as_mut().map_or(by_hand, by_bot);
        controls.without_idle_aim()
    }
}
