//! The `Night` class: the rules, for GDScript to play and read.

mod assist;
mod chart;
mod chronicle;
mod door;
mod fault;
mod gauges;
mod lessons;
mod moments;
mod outfit;
mod readout;
mod retune;
mod saved;
mod saving;
mod scenes;
mod sieges;

use std::rc::Rc;

use coven_core::Seed;
use coven_music::SetList;
use coven_profile::Daily;
use coven_rules::{BotKind, Button, Controls, Legend, Playthrough, Witch, WitchId};
use coven_saves::night::Slot;
use godot::prelude::*;

use crate::content::{Content, Loaded};
use crate::convert::vec2;
use crate::profile::{describe_choices, today};
use crate::switches::{self, Switches};
#[cfg(debug_assertions)]
pub use chart::ley_line;
pub use chart::pulse_place;
pub use chronicle::seconds_at;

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
    is_fair: bool,
    bot: Option<BotKind>,
    /// What its music has played so far.
    pub set_list: SetList,
    sieges: sieges::Sieges,
    pub saving: saving::Saving,
    fault: fault::Fault,
    is_retuned: bool,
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

    /// Begins the night of `seed`, or with none a new one, as the switches ask. Null if the
    /// content has a problem.
    #[func]
    fn begin(content: Gd<Content>, switches: Gd<Switches>, seed: String) -> Option<Gd<Self>> {
        let content = content.bind().loaded()?;
        let switches = &switches.bind().registry;
        let setup = switches.setup();
        let is_fair =
            setup.arena.is_none() && setup.buffs.is_empty() && content.rules.overrides().is_empty();
        let playthrough = Playthrough::with_setup(seed_or_new(&seed), content.rules.clone(), setup);
        let mut night = Self::of(playthrough.ok()?, content, is_fair);
        if !switches.stages_a_night() {
            let is_daily = Daily::day_of(night.rules(), today()).is_some();
            night.keep_in(if is_daily { Slot::Daily } else { Slot::Usual });
        }
        night.is_fair &= night.is_kept();
        night.plant_fault(switches);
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
        self.guarded(|playthrough| playthrough.frame(seconds, controls));
    }

    /// Whether the profile earns from it: no bot has played it, and no switch has changed its rules.
    #[func]
    pub fn is_fair(&self) -> bool {
        self.is_fair
    }

    /// Its `spell`, `difficulty` and `heat`, for `Switches.choosing`.
    #[func]
    fn choices(&self) -> VarDictionary {
        describe_choices(self.rules().setup().into())
    }

    /// The end of a link to this island with these choices, such as `?seed=7&heat=2`.
    #[func]
    fn query(&self) -> String {
        switches::query_for(self.rules().island().seed(), self.rules().setup().into())
    }

    /// Whether a bot has the controls.
    #[func]
    fn is_played_by_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// A night, new or under way, in the player's hands. It is not kept.
    pub fn of(playthrough: Playthrough, content: Rc<Loaded>, is_fair: bool) -> Self {
        Self {
            is_fair,
            bot: None,
            set_list: SetList::default(),
            sieges: Default::default(),
            saving: Default::default(),
            fault: Default::default(),
            is_retuned: false,
            playthrough,
            content,
        }
    }

    /// Has it saved in `slot` once its party has begun.
    pub fn keep_in(&mut self, slot: Slot) {
        self.saving = saving::Saving::new(slot, self.rules());
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    pub fn playthrough_mut(&mut self) -> &mut Playthrough {
        &mut self.playthrough
    }

    pub fn rules(&self) -> &coven_rules::Night {
        self.playthrough.night()
    }

    pub fn content(&self) -> &Rc<Loaded> {
        &self.content
    }

    pub fn viewpoint(&self) -> coven_view::Viewpoint<'_> {
        let play = &self.playthrough;
        coven_view::Viewpoint::new(play.night(), WitchId::FIRST, play.events(), play.blend())
    }

    /// The witch that this machine's player flies.
    pub fn witch(&self) -> &Witch {
        self.rules().witch(WitchId::FIRST)
    }

    /// The legend in whose circle she is, while that slows the world.
    pub fn becalming_legend(&self) -> Option<&Legend> {
        self.viewpoint().becalming_legend()
    }

    /// Has a bot play until that wave lands or the party ends, showing `follow` each step.
    pub fn rehearse(&mut self, bot: BotKind, wave: u32, mut follow: impl FnMut(&Playthrough)) {
        self.hand_to(Some(bot));
        while self.rules().party().wave() < wave && !self.rules().party().is_over() {
            self.playthrough.step();
            follow(&self.playthrough);
        }
    }

    fn hand_to(&mut self, bot: Option<BotKind>) {
        if bot.is_some() {
            self.stop_keeping();
        }
        self.bot = bot;
        self.playthrough.hand_to(bot);
    }

    /// False if it is overdue first.
    fn play_until(&mut self, is_there: impl Fn(&coven_rules::Night) -> bool) -> bool {
        while !is_there(self.rules()) && !is_overdue(self.rules()) {
            self.guarded(Playthrough::step);
            if self.fault.has_struck() {
                return false;
            }
        }
        is_there(self.rules())
    }
}

/// Whatever has not come in an hour of the night never will.
fn is_overdue(night: &coven_rules::Night) -> bool {
    const AN_HOUR: f64 = 3600.0;
    night.clock().seconds() >= AN_HOUR
}

/// Reads the seed box. A long number may have been pasted in groups of digits.
pub fn seed_or_new(typed: &str) -> Seed {
    match typed.split_whitespace().collect::<String>().as_str() {
        "" => Seed(godot::global::randi().unsigned_abs()),
        joined => joined.parse().map_or_else(|_| Seed::from_text(typed), Seed),
    }
}
