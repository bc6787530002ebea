//! The `Joining` class: from knocking at a room to having a witch in its night.

use std::rc::Rc;

use coven_session::online::{Ending, Farewell, Online, Player};
use godot::prelude::*;

use super::Night;
use crate::choices::NightChoices;
use crate::content::{Content, Loaded};
use crate::online::{Friends, Invite, Link};
use crate::wording::say;

/// Her way into a friend's night.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Joining {
    usual: Rc<Loaded>,
    stage: Stage,
}

enum Stage {
    Fetching(Box<Link>),
    /// It has the night, and is playing it up to her arrival.
    Arriving(Box<Night>),
    /// With why, unless she has arrived or given up.
    Over(String),
}

#[godot_api]
impl Joining {
    /// Knocks. Null if the invitation or the content has a problem.
    #[func]
    fn begin(
        invite: Gd<Invite>,
        friends: Gd<Friends>,
        content: Gd<Content>,
        choices: Gd<NightChoices>,
        outfit_json: String,
    ) -> Option<Gd<Self>> {
        let ((relay, code), kept) = (invite.bind().room.clone().ok()?, &friends.bind().kept);
        let outfit = serde_json::from_str(&outfit_json).unwrap_or_default();
        let player = Player::new(kept.name.as_str(), choices.bind().chosen.spell, &outfit);
        let online = Online::join(code, kept.token_for(&relay, code), player);
        Some(Gd::from_object(Self {
            usual: content.bind().loaded()?,
            stage: Stage::Fetching(Link::new(online, relay).into()),
        }))
    }

    /// To be called in every frame. It is null until her witch is in the night.
    #[func]
    fn night(&mut self) -> Option<Gd<Night>> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Over(String::new())) {
            Stage::Fetching(link) => self.fetch(link),
            Stage::Arriving(mut night) => {
                night.frame(0.0);
                if let Some(panic) = &night.panic {
                    Stage::Over(bad_night(panic))
                } else if night.has_seated_her() {
                    night.give_up_seats_of_the_gone();
                    night.keep_as_coven(night.own_witches.clone());
                    return Some(Gd::from_object(*night));
                } else {
                    Stage::Arriving(night)
                }
            }
            over @ Stage::Over(_) => over,
        };
        None
    }

    /// Why she cannot join; empty while she still may.
    #[func]
    fn problem(&self) -> String {
        match &self.stage {
            Stage::Over(problem) => problem.clone(),
            _ => self.link().map(Link::ending).unwrap_or_default(),
        }
    }

    /// Whether a newer build of her own game might put that right.
    #[func]
    fn needs_an_update(&self) -> bool {
        use Farewell::{OlderThanRelay, OtherBuild, YouMustUpdate};
        let ending = self.link().and_then(|link| link.online.ending());
        matches!(
            ending,
            Some(Ending::Told(YouMustUpdate | OlderThanRelay | OtherBuild))
        )
    }

    /// Whether the room has let her in.
    #[func]
    fn is_let_in(&self) -> bool {
        self.link().is_some_and(|link| link.online.is_let_in())
    }

    /// Gives up any seat that was kept for her.
    #[func]
    fn give_up(&mut self) {
        let link = match std::mem::replace(&mut self.stage, Stage::Over(String::new())) {
            Stage::Fetching(link) => Some(*link),
            Stage::Arriving(night) => night.link,
            Stage::Over(_) => None,
        };
        link.into_iter()
            .for_each(|mut link| link.say(Online::leave));
    }

    fn link(&self) -> Option<&Link> {
        match &self.stage {
            Stage::Fetching(link) => Some(link),
            Stage::Arriving(night) => night.link.as_ref(),
            Stage::Over(_) => None,
        }
    }

    fn fetch(&self, mut link: Box<Link>) -> Stage {
        let Some(session) = link.exchange(Online::wait_for_night) else {
            return Stage::Fetching(link);
        };
        let (setup, overrides) = (
            session.night().setup(),
            session.night().config().overrides(),
        );
        let Some(content) = self.usual.with_rules(overrides) else {
            link.say(Online::leave);
            return Stage::Over(bad_night(&say(
                "it needs art from a mod that you do not have",
                &[],
            )));
        };
        let is_fair = link.online.is_fair() && setup.is_fair() && overrides.is_empty();
        let mut night = Night::of(session, content, is_fair);
        night.link = Some(*link);
        Stage::Arriving(night.into())
    }
}

impl Night {
    fn has_seated_her(&self) -> bool {
        let hers = self
            .link
            .as_ref()
            .and_then(|link| link.online.own_witches().first());
        let witch = hers.and_then(|id| self.settled().witches().get(id.index()));
        witch.is_some_and(|witch| witch.presence.is_here())
    }
}

fn bad_night(cause: &str) -> String {
    say(
        Ending::BadNight(String::new()).words(),
        &[("cause", &cause)],
    )
}
