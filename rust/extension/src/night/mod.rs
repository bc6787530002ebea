//! The `Night` class: the rules, for GDScript to play and read.

mod animals;
mod build;
mod chart;
mod chronicle;
mod fault;
mod friends;
mod gauges;
mod hud;
mod hud_reader;
mod joining;
mod lessons;
mod news;
mod readout;
mod retune;
mod room;
mod rumble;
mod saved;
mod saving;
mod seat;
mod seating;

use std::rc::Rc;

use coven_art::Outfit;
use coven_core::Seed;
use coven_music::SetList;
use coven_profile::Daily;
use coven_rules::{BotKind, WitchId};
use coven_saves::night::Slot;
use coven_session::Session;
use godot::prelude::*;
use serde::Deserialize;

use crate::content::{Content, Loaded};
use crate::online::Link;
use crate::storage::today;
use crate::switches::Switches;
pub use animals::{Animal, Buff, Duet};
pub use chart::{Spot, spot};
pub use chronicle::seconds_at;
pub use friends::WitchFigures;
pub use seat::Seat;

/// One night of Coven Rush, played in fixed steps and recorded.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Night {
    session: Session,
    /// Its room, while it is played online.
    link: Option<Link>,
    content: Rc<Loaded>,
    is_fair: bool,
    /// The witches whom this machine's players fly, the profile's own first.
    own_witches: Vec<WitchId>,
    /// What its music has played so far.
    pub set_list: SetList,
    pub(crate) saving: saving::Saving,
    /// What the rules said as they panicked.
    panic: Option<String>,
    is_retuned: bool,
    pub(crate) players: seating::Players,
}

#[godot_api]
impl Night {
    /// Begins the night of `seed`, or with none a new one, as the switches ask. Null if the
    /// content has a problem.
    #[func]
    fn begin(content: Gd<Content>, switches: Gd<Switches>, seed: String) -> Option<Gd<Self>> {
        let content = content.bind().loaded()?;
        let switches = &switches.bind().registry;
        let setup = switches.setup();
        let is_fair = setup.is_fair() && content.rules.overrides().is_empty();
        let session = Session::with_setup(seed_or_new(&seed), content.rules.clone(), setup);
        let mut night = Self::of(session.ok()?, content, is_fair);
        if !switches.stages_a_night() {
            let is_daily = Daily::day_of(night.rules(), today()).is_some();
            night.keep_in(if is_daily { Slot::Daily } else { Slot::Usual });
        }
        night.is_fair &= night.is_kept();
        if let Some(wave) = switches.wave {
            night.hand_to(Some(switches.bot.unwrap_or(BotKind::Skilled)));
            night.play_until(|night| night.party().wave() >= wave || night.party().is_over());
        }
        night.hand_to(switches.bot);
        Some(Gd::from_object(night))
    }

    /// Plays the steps that fall in a frame, with what each `Seat` was last told is held. Online it
    /// keeps the room's time instead, and must be called in every frame.
    #[func]
    pub fn frame(&mut self, seconds: f64) {
        match self.link.take() {
            Some(link) => self.frame_in(link),
            None => self.guarded(|session| session.frame(seconds)),
        }
    }

    /// Whether the profile earns from it: no bot has played it, and no switch has changed its rules.
    #[func]
    pub fn is_fair(&self) -> bool {
        self.is_fair
    }

    /// A night, new or under way, in the player's hands. It is not kept.
    pub fn of(session: Session, content: Rc<Loaded>, is_fair: bool) -> Self {
        Self {
            is_fair,
            link: None,
            own_witches: vec![WitchId::FIRST],
            set_list: SetList::default(),
            saving: Default::default(),
            panic: None,
            is_retuned: false,
            players: Default::default(),
            session,
            content,
        }
    }

    /// Has it saved in `slot` once its party has begun.
    pub fn keep_in(&mut self, slot: Slot) {
        self.saving = saving::Saving::new(slot, self.rules());
    }

    /// What plays it.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The same, to give it controls.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Its state.
    pub fn rules(&self) -> &coven_rules::Night {
        self.session.night()
    }

    pub(crate) fn content(&self) -> &Rc<Loaded> {
        &self.content
    }

    pub(crate) fn viewpoint_of(&self, witch: WitchId) -> coven_view::Viewpoint<'_> {
        coven_view::Viewpoint::of(&self.session, witch)
    }

    /// Fitted to today's wardrobe, whatever a recording says; `None` for her usual one.
    pub fn outfit_of(&self, witch: WitchId) -> Option<Outfit> {
        let worn = Outfit::deserialize(self.session.label().outfits.get(witch.index())?).ok()?;
        Some(self.content.art.wardrobe.fit(&worn))
    }

    /// A night that a bot has played is not kept.
    pub fn hand_to(&mut self, bot: Option<BotKind>) {
        if bot.is_some() {
            self.stop_keeping();
        }
        self.session.hand_to(bot);
    }

    /// False if it is overdue first.
    fn play_until(&mut self, is_there: impl Fn(&coven_rules::Night) -> bool) -> bool {
        while !is_there(self.rules()) && !coven_session::is_overdue(self.rules()) {
            self.guarded(Session::step);
            if self.panic.is_some() {
                return false;
            }
        }
        is_there(self.rules())
    }
}

/// Reads the seed box. A long number may have been pasted in groups of digits.
pub fn seed_or_new(typed: &str) -> Seed {
    match typed.split_whitespace().collect::<String>().as_str() {
        "" => Seed(godot::global::randi().unsigned_abs()),
        joined => joined.parse().map_or_else(|_| Seed::from_text(typed), Seed),
    }
}
