//! All that the HUD reads in one frame, and whether it needs new words.

use coven_core::Seed;
use coven_rules::{Presence, Setup, SpeciesId, Witch};

use super::{
    Countdown, HypeMeter, Plaque, Poster, Prompt, Stage, circle, is_at_rest, is_in_a_fight,
};
use crate::Viewpoint;
use crate::guidance::Guidance;

/// One seat's gauges and cards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the rest are as their functions give them")]
pub struct Figures {
    /// With the part of the next that has returned.
    pub blinks: f32,
    pub relics: u32,
    pub hype: HypeMeter,
    pub is_at_rest: bool,
    pub is_in_a_fight: bool,
    pub plaque: Plaque,
    pub countdown: Option<Countdown>,
    pub poster: Option<Poster>,
    /// Whether she is in the headliner's circle.
    pub is_at_the_headliner: bool,
    pub prompt: Option<Prompt>,
    pub circle: Option<(SpeciesId, Option<SpeciesId>)>,
    /// The whole seconds since the party began, or until then, since the night did. So whatever is
    /// not listed here, such as a friend's name, is never more than a second out of date.
    second: u32,
    wave: u32,
    /// A hash of the species in her stack.
    stack: Seed,
    roster: [Option<Condition>; Setup::MOST_WITCHES],
}

/// How a witch is faring, as the roster words it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Condition {
    is_here: bool,
    hits: u8,
    is_knocked_out: bool,
    seconds_to_revive: Option<f32>,
}

impl Figures {
    /// As the night stands.
    pub fn of(seat: Viewpoint, knobs: &Guidance) -> Self {
        let (night, witch) = (seat.night, seat.witch);
        let (headliner, stack) = (night.headliner(), night.stack_of(witch));
        Self {
            blinks: witch.blinks(),
            relics: night.relics_of(witch.id).count() as u32,
            hype: HypeMeter::of(seat),
            is_at_rest: is_at_rest(seat, knobs),
            is_in_a_fight: is_in_a_fight(seat, knobs),
            plaque: Plaque::of(night),
            countdown: Countdown::of(night),
            poster: Poster::of(night),
            is_at_the_headliner: headliner.is_some_and(|it| it.circle.holds(witch.body.place)),
            prompt: Prompt::of(seat),
            circle: circle(seat),
            second: (night.clock().seconds() - night.party_began().unwrap_or(0.0)) as u32,
            wave: night.party().wave(),
            stack: stack.fold(Seed(0), |hash, it| hash.numbered(it.species.index() as u64)),
            roster: std::array::from_fn(|it| Condition::of(night.witches().get(it)?, seat)),
        }
    }

    /// Whether the two differ only in how far their meters are filled.
    pub fn reads_as(&self, other: &Self) -> bool {
        self.without_meters() == other.without_meters()
    }

    fn without_meters(mut self) -> Self {
        (self.blinks, self.hype.share) = (self.blinks.floor(), 0.0);
        if let Some(countdown) = &mut self.countdown {
            (countdown.seconds, countdown.pulse) = (as_worded(countdown.seconds), 0.0);
        }
        if let Some(Poster {
            stage: Some(stage), ..
        }) = &mut self.poster
        {
            *stage = Stage {
                affection: 0.0,
                ajar: 0.0,
                seconds: stage.seconds.map(as_worded),
                ..*stage
            };
        }
        self
    }
}

impl Condition {
    /// `None` if she is gone.
    fn of(witch: &Witch, seat: Viewpoint) -> Option<Self> {
        (witch.presence != Presence::Gone).then(|| Self {
            is_here: witch.presence == Presence::Here,
            hits: witch.hits,
            is_knocked_out: witch.is_knocked_out(),
            seconds_to_revive: seat.night.revivable_for(witch).map(as_worded),
        })
    }
}

/// The same for all the times between two whole seconds, whichever way a scene rounds them.
fn as_worded(seconds: f32) -> f32 {
    seconds.floor().midpoint(seconds.ceil())
}
