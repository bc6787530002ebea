//! The `Night` class: the rules, for GDScript to play and read.

mod chart;
mod door;
mod readout;
mod scenes;

use std::rc::Rc;

use coven_core::Seed;
use coven_rules::{BotKind, Button, Controls, Difficulty, Playthrough, Witch, WitchId};
use godot::prelude::*;

use crate::content::{Content, Loaded};
use crate::convert::vec2;
use crate::switches::Switches;
pub use chart::pulse_place;

/// In the order of the class's constants.
const BUTTONS: [Button; 6] = [
    Button::Throw,
    Button::Blink,
    Button::Rise,
    Button::Sigil,
    Button::Cycle,
    Button::Spell,
];

/// One night of Coven Rush, played in fixed steps and recorded.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Night {
    playthrough: Playthrough,
    content: Rc<Loaded>,
    is_ranked: bool,
    is_played_by_bot: bool,
    is_arena: bool,
}

#[godot_api]
impl Night {
    /// The bit for throwing, which counts while it is held.
    #[constant]
    const THROW: u32 = 1;
    /// The bit for a press of blink.
    #[constant]
    const BLINK: u32 = 2;
    /// The bit for a press of rise or land.
    #[constant]
    const RISE: u32 = 4;
    /// The bit for a press of the sigil button.
    #[constant]
    const SIGIL: u32 = 8;
    /// The bit for a press of cycle.
    #[constant]
    const CYCLE: u32 = 16;
    /// The bit for a press of the spell.
    #[constant]
    const SPELL: u32 = 32;

    /// Begins the night of `seed`, as the switches ask. Null if the content has a problem.
    #[func]
    fn begin(content: Gd<Content>, switches: Gd<Switches>, seed: String) -> Option<Gd<Self>> {
        let content = content.bind().loaded()?;
        let switches = &switches.bind().registry;
        let setup = switches.setup();
        let is_arena = setup.arena.is_some();
        let is_fair = !is_arena && setup.buffs.is_empty() && setup.difficulty != Difficulty::Gentle;
        let mut night = Self {
            playthrough: Playthrough::with_setup(
                Seed::from_text(&seed),
                content.rules.clone(),
                setup,
            )
            .ok()?,
            is_ranked: is_fair && content.rules.overrides().is_empty(),
            is_played_by_bot: false,
            is_arena,
            content,
        };
        if let Some(wave) = switches.wave {
            night.hand_to(Some(switches.bot.unwrap_or(BotKind::Skilled)));
            night.play_until(|night| night.party().wave() >= wave || night.party().is_over());
        }
        night.hand_to(switches.bot);
        Some(Gd::from_object(night))
    }

    /// Plays the steps that fall in a frame. A press among `buttons` waits for a step and fires once.
    #[func]
    fn frame(&mut self, seconds: f64, stick: Vector2, aim: Vector2, buttons: u32) {
        let down = BUTTONS
            .into_iter()
            .zip(0..)
            .filter(|(_, bit)| buttons >> bit & 1 == 1);
        let steering = Controls::default().flying(vec2(stick)).aiming(vec2(aim));
        let controls = down.fold(steering, |controls, (button, _)| controls.pressing(button));
        self.playthrough.frame(seconds, controls);
    }

    /// Whether it can set a record: no bot has played it, and nothing has made it easier.
    #[func]
    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    /// Whether a bot has the controls.
    #[func]
    fn is_played_by_bot(&self) -> bool {
        self.is_played_by_bot
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    pub fn rules(&self) -> &coven_rules::Night {
        self.playthrough.night()
    }

    pub fn content(&self) -> &Rc<Loaded> {
        &self.content
    }

    /// The witch that this machine's player flies.
    pub fn witch(&self) -> &Witch {
        self.rules().witch(WitchId::FIRST)
    }

    fn hand_to(&mut self, bot: Option<BotKind>) {
        self.is_ranked &= bot.is_none();
        self.is_played_by_bot = bot.is_some();
        self.playthrough.hand_to(bot);
    }

    /// False if an hour of the night passes first.
    fn play_until(&mut self, is_there: impl Fn(&coven_rules::Night) -> bool) -> bool {
        while !is_there(self.rules()) && self.rules().clock().seconds() < 3600.0 {
            self.playthrough.step();
        }
        is_there(self.rules())
    }
}
