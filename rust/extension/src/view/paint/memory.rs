//! What the view remembers that the rules do not: recent events, strides, trails and sway.

use std::collections::{BTreeMap, VecDeque};

use coven_rules::{Creature, CreatureId, Event, Happening, SoundsystemId};
use glam::{FloatExt, Vec2, Vec3};

use crate::night::Night;
use crate::view::lens::Lens;

/// No effect lasts longer than this many seconds.
const LONGEST_EFFECT: f32 = 6.0;

/// How a creature has been moving.
#[derive(Clone, Copy, Default)]
pub(super) struct Stride {
    /// Metres so far, which place its feet.
    pub walked: f32,
    /// How far from its place it is drawn, to be clear of its neighbours.
    pub aside: Vec2,
    /// The metres that it was last drawn to each side.
    pub half_width: f32,
    /// Its altitude at the step before `step`, and at that step.
    altitudes: [f32; 2],
    step: u64,
}

impl Stride {
    pub fn carry_on(&mut self, creature: &Creature, step: u64, seconds: f32) {
        self.walked += creature.body.velocity.length() * seconds;
        if step != self.step {
            let is_next = step == self.step + 1;
            let before = if is_next {
                self.altitudes[1]
            } else {
                creature.altitude
            };
            (self.altitudes, self.step) = ([before, creature.altitude], step);
        }
    }

    pub fn altitude(self, blend: f32) -> f32 {
        self.altitudes[0].lerp(self.altitudes[1], blend)
    }
}

#[derive(Default)]
pub struct Memory {
    /// Recent events, oldest first, each with its time.
    pub(super) events: VecDeque<(f32, Event)>,
    /// For each creature in view, by its number.
    pub(super) strides: BTreeMap<u32, Stride>,
    /// Where she was last drawn.
    pub her_spot: Vec3,
    /// The end of her broom, from her pivot. It eases from pose to pose, or the trail would zigzag.
    pub(super) bristles: Vec3,
    /// Where the end of her broom has lately been, newest first.
    pub(super) trail: VecDeque<(f32, Vec3)>,
    /// For each sigil over her hat, how far it has swayed, in pixels, and how fast.
    pub(super) sway: Vec<(Vec2, Vec2)>,
    /// The last step whose events were taken in.
    noted: u64,
}

impl Memory {
    pub fn note(&mut self, night: &Night, time: f32, lens: &mut Lens) {
        while self
            .events
            .pop_front_if(|(then, _)| time - *then > LONGEST_EFFECT)
            .is_some()
        {}
        let step = night.rules().clock().steps();
        if step < self.noted {
            // A recording has been wound back.
            *self = Self::default();
        }

        if std::mem::replace(&mut self.noted, step) == step {
            return;
        }
        let witch = night.witch();
        for &event in night.viewpoint().events() {
            self.events.push_back((time, event));
            let hits_lost = f32::from(night.rules().config().witch.health.hits - witch.hits);
            let is_near = event.place.distance(witch.body.place) < 50.0;
            lens.shake(match event.what {
                Happening::WitchHurt { witch: id, .. } if id == witch.id => 0.35 + 0.15 * hits_lost,
                Happening::KnockedOut { witch: id, .. } if id == witch.id => 1.0,
                Happening::SoundsystemLost { .. } if is_near => 0.7,
                Happening::PoweredUp { .. } if is_near => 0.3,
                _ => 0.0,
            });
        }
    }

    pub(super) fn stride(&self, creature: &Creature) -> Stride {
        let stride = self.strides.get(&creature.id.number());
        stride.copied().unwrap_or_default()
    }

    pub(super) fn drawn_place(&self, creature: &Creature, blend: f32) -> Vec2 {
        creature.body.between_steps(blend) + self.stride(creature).aside
    }

    /// The seconds since the latest event that `is_it`, looking back `at_most` that long.
    pub(super) fn since(
        &self,
        time: f32,
        at_most: f32,
        is_it: impl Fn(Happening) -> bool,
    ) -> Option<f32> {
        let ages = self
            .events
            .iter()
            .rev()
            .map(|(then, event)| (time - then, event.what));
        ages.take_while(|&(age, _)| age < at_most)
            .find(|&(_, what)| is_it(what))
            .map(|(age, _)| age)
    }

    /// How far through `seconds` the latest event that `is_it` is, unless it is past them.
    pub(super) fn through(
        &self,
        time: f32,
        seconds: f32,
        is_it: impl Fn(Happening) -> bool,
    ) -> Option<f32> {
        self.since(time, seconds, is_it).map(|age| age / seconds)
    }

    /// How far through its flinch a creature is, if it has just been hit.
    pub(super) fn flinch(&self, time: f32, id: CreatureId) -> Option<f32> {
        const FLINCH: f32 = 0.34;
        let was_hit = |what| matches!(what, Happening::CreatureHurt { animal: who, .. } | Happening::LetterHit { animal: who, .. } if who.id == id);
        self.through(time, FLINCH, was_hit)
    }

    pub(super) fn is_shuddering(&self, time: f32, id: SoundsystemId) -> bool {
        self.since(time, 0.12, |what| matches!(what, Happening::SoundsystemHit { soundsystem, .. } if soundsystem == id))
            .is_some()
    }
}
