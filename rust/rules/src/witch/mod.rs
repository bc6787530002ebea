//! The witch: she flies, blinks and is knocked out, but never fights.

mod blink;
mod drop;
mod flight;
mod gate;
mod health;
mod height;
mod spells;
mod talents;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::capacity::refilled;
use crate::combat::Slowed;
use crate::letters::ThrowState;
use crate::motion::Knockback;
use crate::state::is_blank;
use crate::{
    AreaId, Body, Button, Config, Controls, CreatureId, Gifts, Ground, Happening, Night, Presence,
    STEP, Timer, coven, leash,
};
pub(crate) use blink::Blink;
pub(crate) use drop::land_drops;
pub use drop::{BassDrop, Hype};
pub use gate::Passage;
pub(crate) use gate::{enter_gate, pass_through};
pub(crate) use health::hurt;
pub use height::Flight;
pub(crate) use spells::tend_totems;
pub use spells::{Casting, Spell, Totem};
pub use talents::{GainedBuff, Talent, Talents};

/// One of the night's witches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WitchId(pub(crate) u8);

impl WitchId {
    /// The one witch that every night has.
    pub const FIRST: Self = Self(0);

    /// Every id that a roster can have, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..crate::Setup::MOST_WITCHES as u8).map(Self)
    }

    /// Her position in [`Night::witches`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A witch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Witch {
    /// Her id.
    pub id: WitchId,
    /// Whether she has a player. It is left out of a lone witch's fingerprint.
    #[serde(default, skip_serializing_if = "Presence::is_here")]
    pub presence: Presence,
    /// Where she is.
    pub body: Body,
    /// The way that she faces.
    pub facing: Vec2,
    /// Which height she flies at.
    pub flight: Flight,
    /// How much of her treetop boost has built, from 0 to 1.
    pub boost: f32,
    /// The hits that she can still take.
    pub hits: u8,
    /// How often she has been knocked out.
    pub knockouts: u32,
    /// Where her hat lies, if she has lost it.
    pub lost_hat: Option<Vec2>,
    /// The animals whose sigils she carries, the top one last.
    pub stack: Vec<CreatureId>,
    /// The area that she is in.
    pub area: Option<AreaId>,
    /// While it runs, a blow has taken her controls.
    pub stagger: Timer,
    /// While it runs, she may not rise.
    pub grounded: Timer,
    /// While it runs, she has just thrown and may not throw again.
    pub throwing: Timer,
    /// Her spell.
    pub casting: Casting,
    /// What she has toward her next drop, and the drop itself.
    pub hype: Hype,
    /// The gate that she is going through.
    pub passage: Option<Passage>,
    /// What her animals give her.
    pub gifts: Gifts,
    /// The buffs that are hers for the whole night.
    pub buffs: Vec<GainedBuff>,
    /// Her figures, with those and her gifts applied.
    pub talents: Talents,
    pub(crate) has_truce: bool,
    pub(crate) throw: ThrowState,
    /// The seconds that she has kept still on the beach.
    pub(crate) beached: f32,
    pub(crate) blink: Blink,
    pub(crate) knockback: Knockback,
    pub(crate) untouchable: Timer,
    pub(crate) steadied: Timer,
    pub(crate) recovery: Timer,
    pub(crate) slowed: Slowed,
    /// While it runs, one hunter is striking at her and the others wait.
    pub(crate) engaged: Timer,
    /// How much longer than usual she may lie knocked out, for a friend to revive her.
    #[serde(default, skip_serializing_if = "is_blank")]
    pub(crate) waiting: Timer,
    /// In a coven, the beat of her last letter to a headliner, and what that beat's have counted for.
    #[serde(default, skip_serializing_if = "is_blank")]
    pub(crate) serenade: (u32, f32),
}

impl Witch {
    /// As `clone_from`, but it keeps the room that her lists have.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        *self = Self {
            stack: refilled(&mut self.stack, &other.stack),
            buffs: refilled(&mut self.buffs, &other.buffs),
            gifts: self.gifts.refilled(&other.gifts),
            talents: Talents(refilled(&mut self.talents.0, &other.talents.0)),
            throw: ThrowState {
                owed: refilled(&mut self.throw.owed, &other.throw.owed),
                ..other.throw
            },
            ..*other
        };
    }

    pub(crate) fn new(id: WitchId, night: &Night) -> Self {
        let (island, config) = (night.island(), &night.config);
        let talents = Talents::new(&night.odds, config);
        Self {
            id,
            presence: Presence::Here,
            body: Body::at(island.decks()),
            facing: Vec2::Y,
            flight: Flight::AtDecks,
            boost: 0.0,
            hits: config.witch.health.hits,
            knockouts: 0,
            lost_hat: None,
            stack: Vec::new(),
            area: Some(AreaId::HOME),
            stagger: Timer::default(),
            grounded: Timer::default(),
            throwing: Timer::default(),
            blink: Blink::new(&talents),
            casting: Casting::new(night.setup().witches[id.index()].spell),
            buffs: Vec::new(),
            talents,
            hype: Hype::default(),
            passage: None,
            gifts: Gifts::default(),
            has_truce: false,
            throw: ThrowState::default(),
            beached: 0.0,
            knockback: Knockback::default(),
            untouchable: Timer::default(),
            steadied: Timer::default(),
            recovery: Timer::default(),
            slowed: Slowed::default(),
            engaged: Timer::default(),
            waiting: Timer::default(),
            serenade: (0, 0.0),
        }
    }

    /// Whether she can throw, blink and work sigils.
    pub fn can_act(&self) -> bool {
        self.flight == Flight::Ground && !self.stagger.is_running() && self.presence.is_here()
    }

    /// Whether she is out, where she fell or back at the decks.
    pub fn is_knocked_out(&self) -> bool {
        matches!(self.flight, Flight::KnockedOut(_))
    }

    /// Whether she is lying back on the beach, as she does after keeping still there.
    pub fn is_stargazing(&self, config: &Config) -> bool {
        self.beached >= config.witch.stargazing.after
    }

    /// Whether a slow is on her.
    pub fn is_slowed(&self) -> bool {
        self.slowed.factor() < 1.0
    }

    /// Whether she is here, and low enough for animals to go for her.
    pub(crate) fn is_within_reach(&self) -> bool {
        match self.flight {
            _ if !self.presence.is_here() => false,
            Flight::Ground => true,
            Flight::Rising(risen) => risen < 0.5,
            _ => false,
        }
    }

    /// Whether the hostile may go for her.
    pub(crate) fn is_fair_game(&self) -> bool {
        self.is_within_reach() && !self.has_truce
    }

    /// Whether a blow would hurt her.
    pub fn is_touchable(&self) -> bool {
        self.is_fair_game() && !self.untouchable.is_running()
    }
}

pub(crate) fn act(night: &mut Night, id: WitchId, controls: Controls) {
    let is_waiting = coven::keep_waiting(night, id, controls);
    let witch = &mut night.state.witches[id.index()];
    for timer in [&mut witch.grounded, &mut witch.throwing] {
        timer.tick();
    }
    witch.engaged.run(night.state.clock.world_step());
    health::recover(witch, &night.odds, &night.config);
    let lap = night.state.party.lap(&night.state.clock, &night.config);
    witch.has_truce = controls.has(Button::Truce) || lap.is_some();
    witch.casting.lasting.tick();
    if witch.passage.is_some() {
        gate::pass_through(night, id);
    } else {
        let (island, config) = (&night.state.island, &night.config);
        if !is_waiting {
            height::change_height(witch, controls, island, config, &mut night.events);
        }
        flight::fly(witch, controls, island, config);
    }
    blink::blink(night, id, controls);
    drop::call(night, id, controls);
    leash::hold_fast(night, id);
    look_around(night, id, controls);
}

fn look_around(night: &mut Night, id: WitchId, controls: Controls) {
    let (island, witch) = (&night.state.island, &mut night.state.witches[id.index()]);
    let here = witch.body.place;
    witch.area = island.area_at(here);
    let is_still = witch.can_act() && controls.is_at_rest();
    let was_stargazing = witch.is_stargazing(&night.config);
    let is_beached = is_still && witch.area.is_none() && island.ground_at(here) == Ground::Beach;
    witch.beached = if is_beached {
        witch.beached + STEP
    } else {
        0.0
    };
    if witch.is_stargazing(&night.config) && !was_stargazing {
        night
            .events
            .push(Happening::Stargazed { witch: id }.at(here));
    }
}
