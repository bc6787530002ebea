//! What the view remembers that the rules do not: recent events, strides, trails and sway.

use std::collections::{BTreeMap, VecDeque};

use coven_rules::{CreatureId, Event, Happening, SoundsystemId};
use glam::{Vec2, Vec3};

use crate::night::Night;
use crate::view::lens::Lens;

/// No effect lasts longer than this many seconds.
const LONGEST_EFFECT: f32 = 6.0;

#[derive(Default)]
pub struct Memory {
    /// Recent events, oldest first, each with its time.
    pub(super) events: VecDeque<(f32, Event)>,
    /// Metres walked by each creature in view, by its number.
    pub(super) walked: BTreeMap<u32, f32>,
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
        if std::mem::replace(&mut self.noted, step) == step {
            return;
        }
        let witch = night.witch();
        for &event in night.playthrough().events() {
            self.events.push_back((time, event));
            let hits_lost = f32::from(night.rules().config().witch.health.hits - witch.hits);
            let is_near = event.place.distance(witch.body.place) < 50.0;
            lens.shake(match event.what {
                Happening::WitchHurt(id) if id == witch.id => 0.35 + 0.15 * hits_lost,
                Happening::KnockedOut(id) if id == witch.id => 1.0,
                Happening::SoundsystemLost(_) if is_near => 0.7,
                Happening::PoweredUp(_) if is_near => 0.3,
                _ => 0.0,
            });
        }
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

    /// How far through its flinch a creature is, if it has just been hit.
    pub(super) fn flinch(&self, time: f32, id: CreatureId) -> Option<f32> {
        const FLINCH: f32 = 0.34;
        let was_hit = |what| matches!(what, Happening::CreatureHurt(who, _) | Happening::LetterHit(who, _) if who.id == id);
        self.since(time, FLINCH, was_hit).map(|age| age / FLINCH)
    }

    pub(super) fn is_shuddering(&self, time: f32, id: SoundsystemId) -> bool {
        self.since(time, 0.12, |what| what == Happening::SoundsystemHit(id))
            .is_some()
    }
}
