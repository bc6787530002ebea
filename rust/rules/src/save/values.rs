//! The numbers, places and ids of a saved night, each with the range in which it makes sense.
//!
//! The ranges are wide enough for any config, and narrow enough that no step overflows, divides by
//! zero or runs on and on.

use std::fmt::Display;
use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::convert::{Reader, ResumeError, Saved, record};
use crate::limits::LAST_WAVE;
use crate::motion::Knockback;
use crate::{
    AreaId, Body, BushId, Circle, Config, CreatureId, RelicId, SoundsystemId, Timer, WitchId,
};

/// No place is further from home along either axis, in metres.
const FURTHEST: f32 = 100_000.0;

fn within<T: PartialOrd + Display>(value: T, range: RangeInclusive<T>) -> Result<T, ResumeError> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    let complaint = format!("expected {least} to {most}, found {value}");
    Err(ResumeError::nonsense(complaint))
}

macro_rules! numbers {
    ($($(#[$note:meta])* $name:ident($number:ty) in $range:expr;)+) => {$(
        $(#[$note])*
        #[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
        pub(super) struct $name(pub $number);

        /// By its bits, so that -0.0 is not taken for blank.
        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.0.to_le_bytes() == other.0.to_le_bytes()
            }
        }

        impl Saved<$number> for $name {
            fn save(live: &$number, _: &Config) -> Self {
                Self(*live)
            }

            fn resume(&self, _: &mut Reader) -> Result<$number, ResumeError> {
                within(self.0, $range)
            }
        }
    )+};
}

numbers! {
    /// A part of a whole, with room for rounding.
    Share(f32) in -0.01..=1.01;
    /// A time that may be none.
    Seconds(f32) in 0.0..=1e6;
    /// A time since something, which may never have happened.
    Ago(f32) in 0.0..=f32::MAX;
    /// A time or a length that the rules divide by.
    Span(f32) in 1e-4..=1e5;
    /// The size of something round.
    Radius(f32) in 0.0..=1000.0;
    /// A distance or a height.
    Metres(f32) in -FURTHEST..=FURTHEST;
    /// Damage, weight or strength.
    Amount(f32) in 0.0..=1e12;
    /// Health in full, or a factor that the rules divide by.
    Divisor(f32) in 0.01..=1e12;
    /// The world's speed against hers.
    TimeScale(f32) in 0.005..=1.01;
    /// Beats a minute.
    Tempo(f32) in 30.0..=400.0;
    /// How far the coast strays from a circle.
    Wobble(f32) in 0.0..=0.5;
    /// The width of an area, or the radius of the island.
    Breadth(f32) in 50.0..=20_000.0;
    /// Seconds or beats into the night.
    Moment(f64) in 0.0..=1e9;
    /// How often something has happened.
    Count(u32) in 0..=100_000_000;
    /// Steps into the night: over two years of them.
    Steps(u32) in 0..=u32::MAX;
    /// The number of a beat.
    Beats(u32) in 0..=u32::MAX;
    /// A wave.
    Wave(u32) in 0..=LAST_WAVE;
    /// Layers of noise.
    Layers(u32) in 1..=8;
    /// Cells from home to the edge of the island's grid.
    GridReach(i32) in 2..=32;
    /// Home's speakers.
    Speakers(usize) in 1..=100;
}

impl Saved<Timer> for Seconds {
    fn save(live: &Timer, _: &Config) -> Self {
        Self(live.left())
    }

    fn resume(&self, reader: &mut Reader) -> Result<Timer, ResumeError> {
        Saved::<f32>::resume(self, reader).map(Timer::new)
    }
}

impl Saved<u64> for Steps {
    fn save(live: &u64, _: &Config) -> Self {
        Self(u32::try_from(*live).unwrap_or(u32::MAX))
    }

    fn resume(&self, reader: &mut Reader) -> Result<u64, ResumeError> {
        Saved::<u32>::resume(self, reader).map(u64::from)
    }
}

/// A place or a velocity: east, then south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Point([Metres; 2]);

impl Saved<Vec2> for Point {
    fn save(live: &Vec2, _: &Config) -> Self {
        Self(live.to_array().map(Metres))
    }

    fn resume(&self, reader: &mut Reader) -> Result<Vec2, ResumeError> {
        let [east, south] = self.0;
        Ok(Vec2::new(east.resume(reader)?, south.resume(reader)?))
    }
}

impl Saved<Knockback> for Point {
    fn save(live: &Knockback, config: &Config) -> Self {
        Saved::<Vec2>::save(&live.to_go, config)
    }

    fn resume(&self, reader: &mut Reader) -> Result<Knockback, ResumeError> {
        Saved::<Vec2>::resume(self, reader).map(Knockback::new)
    }
}

/// A direction, about one long.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Heading(Vec2);

impl Saved<Vec2> for Heading {
    fn save(live: &Vec2, _: &Config) -> Self {
        Self(*live)
    }

    fn resume(&self, _: &mut Reader) -> Result<Vec2, ResumeError> {
        let length = within(self.0.length(), 0.5..=1.5);
        length.map(|_| self.0).map_err(|it| it.within("length"))
    }
}

record! {
    SavedBody for Body { place: Point, was: Point, }
    unless blank { velocity: Point, }
}

record! {
    SavedCircle for Circle { centre: Point, radius: Radius, }
}

fn one_of(count: usize, what: &str, index: u32) -> Result<u32, ResumeError> {
    if (index as usize) < count {
        return Ok(index);
    }
    let complaint = format!("there is no {what} {index}, as the night has {count}");
    Err(ResumeError::nonsense(complaint))
}

/// An area, a witch, a soundsystem or a relic, by its place in the saved night's own list of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Which(u16);

macro_rules! ids {
    ($($id:ident is $what:literal of $count:ident;)+) => {$(
        impl Saved<$id> for Which {
            fn save(live: &$id, _: &Config) -> Self {
                Self(live.index() as u16)
            }

            fn resume(&self, reader: &mut Reader) -> Result<$id, ResumeError> {
                one_of(reader.bounds.$count, $what, self.0.into()).map(|index| $id(index as _))
            }
        }
    )+};
}

ids! {
    AreaId is "area" of areas;
    WitchId is "witch" of witches;
    SoundsystemId is "soundsystem" of soundsystems;
    RelicId is "relic" of relics;
}

/// An area, and a bush of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct WhichBush(Which, u8);

impl Saved<BushId> for WhichBush {
    fn save(live: &BushId, config: &Config) -> Self {
        Self(Saved::save(&live.area, config), live.index)
    }

    fn resume(&self, reader: &mut Reader) -> Result<BushId, ResumeError> {
        let (area, index): (AreaId, u8) = (self.0.resume(reader)?, self.1);
        let bushes = reader.bounds.bushes.get(area.index());
        one_of(bushes.copied().unwrap_or(0), "bush", index.into())?;
        Ok(BushId { area, index })
    }
}

/// A creature's number, and how many have had that number before it. It may have gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct WhichCreature(u32, Count);

impl Saved<CreatureId> for WhichCreature {
    fn save(live: &CreatureId, _: &Config) -> Self {
        Self(live.slot, Count(live.generation))
    }

    fn resume(&self, reader: &mut Reader) -> Result<CreatureId, ResumeError> {
        Ok(CreatureId {
            slot: one_of(reader.bounds.creature_slots, "creature", self.0)?,
            generation: self.1.resume(reader)?,
        })
    }
}
