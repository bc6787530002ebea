//! The ground on which a seat's witch is fighting. The camera frames it, and all else on it goes quiet.

use coven_rules::{Creature, Level};
use glam::{FloatExt, Vec2};

use super::config::fight::FrayKnobs;
use super::curves::smoothstep;
use crate::Viewpoint;
use crate::sides::Camp;

/// A box on the ground, which eases after the fighters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fray {
    pub centre: Vec2,
    /// Metres from its middle to its sides, at which the quiet begins to fade.
    pub reach: Vec2,
    /// Metres over which it fades.
    pub edge: f32,
    /// From 0 in peace to 1 in a fight.
    pub heat: f32,
    /// How many foes are in it.
    pub foes: u32,
    /// From 0 to 1, for what fades in a big one.
    pub bigness: f32,
    /// Seconds for which it still counts as big. The camera would else pump in and out.
    big_for: f32,
}

/// The fighters as they stand.
struct Muster {
    corners: [Vec2; 2],
    foes: u32,
    has_a_legend: bool,
}

impl Fray {
    pub fn follow(&mut self, seat: Viewpoint, seconds: f32, knobs: &FrayKnobs) {
        let muster = Muster::of(seat, knobs, self.foes > 0);
        let is_on = muster.foes > 0;
        if is_on {
            let [from, to] = muster.corners;
            let share = if self.heat == 0.0 {
                1.0
            } else {
                1.0 - (-knobs.follows * seconds).exp()
            };
            self.centre = self.centre.lerp(from.midpoint(to), share);
            self.reach = self.reach.lerp((to - from) / 2.0 + knobs.margin, share);
        }
        let change = if is_on {
            1.0 / knobs.heats_in
        } else {
            -1.0 / knobs.cools_in
        };
        self.heat = (self.heat + change * seconds).clamp(0.0, 1.0);
        (self.edge, self.foes) = (knobs.edge, muster.foes);
        self.big_for = if muster.has_a_legend || muster.foes >= knobs.big_from {
            knobs.stays_big
        } else {
            self.big_for - seconds
        };
        let most = seconds / knobs.heats_in;
        self.bigness += (f32::from(self.is_big()) - self.bigness).clamp(-most, most);
    }

    pub fn is_big(&self) -> bool {
        self.big_for > 0.0
    }

    /// From 0 to 1, how far whatever is no part of the fight gives way at `place`.
    pub fn quiet(&self, place: Vec2) -> f32 {
        self.quiet_behind(place, 0.0)
    }

    /// The opacity left to scenery at `foot`, which hides so many metres of the ground to its north.
    /// It goes within a narrow band, since whatever is half there looks like a fault.
    pub fn leaves(&self, foot: Vec2, hidden: f32) -> f32 {
        /// How quiet it is where scenery begins to go, and where it has gone.
        const GOING: [f32; 2] = [0.1, 0.5];
        smoothstep(f32::inverse_lerp(
            GOING[1],
            GOING[0],
            self.quiet_behind(foot, hidden),
        ))
    }

    fn quiet_behind(&self, foot: Vec2, hidden: f32) -> f32 {
        if self.heat == 0.0 {
            return 0.0;
        }
        let stretch = Vec2::Y * hidden / 2.0;
        let outside = (foot - stretch - self.centre).abs() - self.reach - stretch;
        smoothstep(self.heat) * smoothstep(1.0 - outside.max(Vec2::ZERO).length() / self.edge)
    }
}

impl Muster {
    /// One that `is_on` reaches further, or a foe at its edge would switch it on and off.
    fn of(seat: Viewpoint, knobs: &FrayKnobs, is_on: bool) -> Self {
        let (night, here) = (seat.night, seat.here());
        let mut muster = Self {
            corners: [here; 2],
            foes: 0,
            has_a_legend: false,
        };
        if seat.witch.flight.risen() > 0.5 || seat.becalming_legend().is_some() {
            return muster;
        }
        let is_near = |one: &&Creature| {
            let within = if one.level == Level::Legend {
                knobs.legend_within
            } else {
                knobs.within
            };
            one.body.place.distance(here) < within + knobs.lingers * f32::from(is_on)
        };
        let near = night.stirring_creatures().iter().filter(is_near);
        for foe in near.filter(|one| Camp::of(one, night.party()) == Camp::Hostile) {
            muster.foes += 1;
            muster.take_in(foe.body.place);
            if foe.level == Level::Legend {
                let top = foe.body.place - Vec2::Y * knobs.behind_a_legend;
                muster.has_a_legend = true;
                muster.take_in(top);
            }
        }
        for soundsystem in night.sieges() {
            if soundsystem.place.distance(here) < knobs.within {
                muster.take_in(soundsystem.place);
            }
        }
        muster
    }

    fn take_in(&mut self, place: Vec2) {
        self.corners = [self.corners[0].min(place), self.corners[1].max(place)];
    }
}
