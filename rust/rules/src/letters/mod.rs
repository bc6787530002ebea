//! Love letters. There is one kind of projectile, and every buff is a figure that it starts with.

mod flight;
mod throwing;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::limits::MOST_LETTERS;
use crate::{Body, CreatureId, Night, Talent, Timer, Witch, WitchId};
pub(crate) use flight::fly;
pub(crate) use throwing::{ThrowState, leave_waiting, throw, throw_ring, throw_spray};

/// A letter.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Letter {
    /// Where it is.
    pub body: Body,
    /// The share of its range that it has flown.
    pub flown: f32,
    /// What it is doing.
    pub kind: LetterKind,
    /// Its size.
    pub radius: f32,
    /// Whose it is.
    pub owner: WitchId,
    pub(crate) range: f32,
    pub(crate) tricks: Tricks,
    /// The creature that it has just hit, and will not hit again as it leaves.
    pub(crate) spared: Option<CreatureId>,
    pub(crate) is_spent: bool,
}

/// What a letter is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LetterKind {
    /// In the air.
    Flying,
    /// Lying in wait, at most until the timer ends.
    Waiting(Timer),
    /// Circling her, in the given one of her places.
    Orbiting(u8),
    /// A light left by a letter, until the timer ends.
    Lantern(Timer),
}

/// What a letter has yet to do.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tricks {
    pub pierces: u8,
    pub bounces: u8,
    pub pieces: u8,
    pub turns_back: bool,
    /// It has hit, and flies on only to turn back.
    pub is_blunt: bool,
    /// The time to its next light, if it leaves any.
    pub lights: Option<Timer>,
}

impl Letter {
    /// One of hers, with every trick that she knows, at rest at `place`.
    fn new(witch: &Witch, kind: LetterKind, place: Vec2) -> Self {
        let talents = &witch.talents;
        Self {
            body: Body::at(place),
            flown: 0.0,
            kind,
            radius: talents[Talent::LetterRadius],
            owner: witch.id,
            range: talents[Talent::LetterRange],
            tricks: Tricks {
                pierces: talents.count(Talent::Pierce),
                bounces: talents.count(Talent::Bounces),
                pieces: talents.count(Talent::Split),
                turns_back: talents.has(Talent::Spiral),
                is_blunt: false,
                lights: talents.has(Talent::Lanterns).then(Timer::default),
            },
            spared: None,
            is_spent: false,
        }
    }

    /// The same letter, setting off along `heading`.
    fn sent(mut self, heading: Vec2, night: &Night) -> Self {
        self.body.velocity = heading * night.witch(self.owner).talents[Talent::LetterSpeed];
        Self {
            kind: LetterKind::Flying,
            flown: 0.0,
            ..self
        }
    }

    /// It is lost if the night has all the letters that it can hold.
    fn add_to(self, night: &mut Night) {
        if night.state.letters.len() < MOST_LETTERS {
            night.state.letters.push(self);
        }
    }
}

/// `count` headings, `apart` degrees from each other, to either side of `middle`.
fn spread(middle: Vec2, count: u8, apart: f32) -> impl Iterator<Item = Vec2> {
    let angle =
        move |index| (f32::from(index) - (f32::from(count) - 1.0) / 2.0) * apart.to_radians();
    (0..count).map(move |index| Vec2::from_angle(angle(index)).rotate(middle))
}
