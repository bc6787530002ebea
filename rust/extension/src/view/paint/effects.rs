//! Bursts, hearts and fireworks: each is a pure function of an event and its age.

use coven_core::Seed;
use coven_rules::{Event, Happening, LegendState, Signature};
use glam::{Vec2, Vec3};

use super::attacks::arch;
use super::{Memory, Painter, level, round};
use crate::fireworks::{ROCKET_CLIMB, ROCKET_GAP, ROCKETS};
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{FIRE, FRIEND, LEY, LOVE, MAGIC, SKY, THREAT, WHITE};

/// An event, as it is drawn.
#[derive(Clone, Copy)]
struct Effect {
    ground: Vec3,
    age: f32,
    seed: Seed,
}

impl Effect {
    /// How far through `seconds` it is, unless it is past them.
    fn through(self, seconds: f32) -> Option<f32> {
        (0.0..seconds)
            .contains(&self.age)
            .then(|| self.age / seconds)
    }

    fn raised(self, metres: f32) -> Self {
        Self {
            ground: self.ground + Vec3::Y * metres,
            ..self
        }
    }
}

impl Painter<'_> {
    pub(super) fn effects(&mut self, memory: &Memory) {
        for &(then, Event { place, what }) in &memory.events {
            let seed = Seed(then.to_bits().into()).numbered(place.x.to_bits().into());
            let effect = Effect {
                ground: self.spot(place),
                age: self.time - then,
                seed,
            };
            if self.lens.sees(effect.ground, 50.0) {
                self.effect(effect, what);
            }
        }
    }

    fn effect(&mut self, effect: Effect, what: Happening) {
        let chest = effect.raised(2.0);
        match what {
            Happening::Blinked { from, .. } => self.blink(effect, from),
            Happening::Landed { .. } | Happening::Rose { .. } => {
                self.shockwave(effect, 5.0, 0.5, MAGIC)
            }
            Happening::WitchHurt { .. } => {
                self.impact(chest, 3.2, THREAT);
                self.sparks(chest, 12, 4.0, THREAT);
            }
            Happening::LetterHit { .. } => {
                self.impact(chest, 2.3, LOVE);
                self.sparks(chest, 5, 5.0, LOVE);
                self.hearts(chest.raised(2.5), 2);
            }
            Happening::LetterStopped { .. } => self.puff(chest),
            Happening::LetterMissed { .. } => self.fallen_letter(effect),
            Happening::WonOver { .. } | Happening::Cheered { .. } => {
                self.hearts(chest, 9);
                self.shockwave(effect, 7.0, 0.7, LOVE);
            }
            Happening::Enraged { .. } => self.shockwave(effect, 5.0, 0.6, THREAT),
            Happening::Leashed { animal: who, .. } | Happening::Posted { animal: who, .. } => {
                self.shockwave(effect, 4.5, 0.5, self.colours.of_species(who.species));
                self.sparks(chest, 8, 3.0, self.colours.of_species(who.species));
            }
            Happening::Evolved { .. }
            | Happening::BuffGained { .. }
            | Happening::LegendTamed { .. }
            | Happening::RelicGiven { .. } => {
                self.sparks(chest, 28, 7.0, LEY);
                self.shockwave(effect, 10.0, 0.8, LEY);
            }
            Happening::Performed {
                signature: Signature::Flash,
                ..
            } => self.shockwave(effect, 12.0, 0.5, SKY),
            Happening::Cast { .. } => self.shockwave(effect, 12.0, 0.5, MAGIC),
            Happening::LegendBecame {
                state: LegendState::Angry,
                ..
            } => self.shockwave(effect, 40.0, 1.5, THREAT),
            Happening::Ate { .. } => self.token("berry", chest),
            Happening::LetterVanished { .. } => self.token("sparkle", chest),
            Happening::Sidestepped { .. } | Happening::WeighedDown { .. } => self.puff(effect),
            Happening::HatFound { .. } | Happening::RelicTaken { .. } => {
                self.sparks(chest, 10, 3.0, FRIEND)
            }
            Happening::Burst { radius, .. } => {
                self.shockwave(effect, radius, 0.45, FIRE);
                self.sparks(chest, (radius * 3.0) as u64, radius * 0.7, FIRE);
            }
            // A strong hit is a shower of gold, and a resisted one a few grey chips.
            Happening::CreatureHurt { share, .. } if share > 1.0 => {
                self.impact(chest, 2.4, LEY);
                self.sparks(chest, 10, 4.5, LEY);
            }
            Happening::CreatureHurt { share, .. } if share < 1.0 => {
                self.sparks(chest, 3, 1.5, WHITE * 0.6)
            }
            Happening::CreatureHurt { .. } => self.sparks(chest, 6, 2.5, WHITE),
            Happening::Beaten { .. } => self.puff(chest),
            Happening::SoundsystemHit { .. } => self.sparks(effect.raised(4.0), 6, 3.5, FIRE),
            Happening::SoundsystemLost { .. } => {
                self.sparks(effect.raised(5.0), 40, 12.0, FIRE);
                self.shockwave(effect, 25.0, 1.0, THREAT);
            }
            Happening::PoweredUp { soundsystem: id } => {
                let is_speaker = id.index() < self.night.party().speakers().len();
                self.sparks(effect.raised(5.0), 24, 8.0, LEY);
                self.shockwave(
                    effect,
                    if is_speaker { 9.0 } else { 60.0 },
                    if is_speaker { 0.7 } else { 2.5 },
                    LEY,
                );
            }
            Happening::WaveLanded { .. } | Happening::AreaCleared { .. } | Happening::Dawn => {
                self.fireworks(effect)
            }
            _ => {}
        }
    }

    fn shockwave(&mut self, effect: Effect, radius: f32, seconds: f32, colour: Vec3) {
        if let Some(through) = effect.through(seconds) {
            let (radius, left) = (radius * through.sqrt(), 1.0 - through);
            // It thins as it spreads.
            let shape = if through < 0.6 {
                Shape::Gauge
            } else {
                Shape::Ring
            };
            self.on_floor(Mark::disc(shape, effect.ground, radius, colour).faded(1.3 * left));
            self.on_floor(Mark::disc(Shape::Glow, effect.ground, radius, colour).faded(0.4 * left));
            self.light(
                effect.ground + Vec3::Y * 2.0,
                radius + 6.0,
                colour * 0.7 * left,
            );
        }
    }

    /// The star of a blow. It is at its full size almost at once, which is what makes it hit.
    fn impact(&mut self, effect: Effect, radius: f32, colour: Vec3) {
        if let Some(through) = effect.through(0.2) {
            let radius = radius * self.lens.scale * (0.7 + 0.3 * through.sqrt());
            let star = Mark::disc(Shape::Star, effect.ground, radius, colour);
            self.in_air(star.at(through).faded(0.4 + self.look.flash_wanted));
        }
    }

    fn sparks(&mut self, effect: Effect, count: u64, reach: f32, colour: Vec3) {
        let Some(through) = effect.through(0.25 + reach * 0.07) else {
            return;
        };
        for own in (0..count).map(|spark| effect.seed.numbered(spark)) {
            let throw = round(own.unit()) * reach * (0.5 + 0.5 * own.numbered(0).unit());
            let along = |share: f32| {
                effect.ground
                    + (throw * (0.25 + 0.75 * share.sqrt()) - Vec2::Y * share * share * reach * 0.2)
                        .extend(0.0)
            };
            let streak = [along((through - 0.22).max(0.0)), along(through)];
            self.in_air(
                Mark::line(
                    Shape::Comet,
                    streak,
                    1.2,
                    WHITE.lerp(colour, (3.0 * through).min(1.0)),
                )
                .faded(3.0 - 3.0 * through),
            );
        }
    }

    fn hearts(&mut self, effect: Effect, count: u64) {
        let Some(through) = effect.through(0.5 + 0.06 * count as f32) else {
            return;
        };
        for own in (0..count).map(|heart| effect.seed.numbered(heart)) {
            let throw = round(own.unit()) * (1.0 + 0.35 * count as f32) * through.sqrt();
            let spot = effect.ground
                + level(throw)
                + Vec3::Y * through * (2.5 + 2.0 * own.numbered(0).unit());
            if let Some(stamp) = self.badge("heart", through * 2.0, spot) {
                stamp.fade(4.0 - 4.0 * through);
            }
        }
    }

    /// A small sign that hops up and fades.
    fn token(&mut self, clip: &str, effect: Effect) {
        if let Some(through) = effect.through(0.6)
            && let Some(stamp) =
                self.badge(clip, through, effect.raised(2.0 * through.sqrt()).ground)
        {
            stamp.fade(3.0 - 3.0 * through);
        }
    }

    fn puff(&mut self, effect: Effect) {
        if let Some(through) = effect.through(0.4) {
            self.badge("puff", through, effect.ground);
        }
    }

    fn fallen_letter(&mut self, effect: Effect) {
        const LIES_FOR: f32 = 2.5;
        let Some(through) = effect.through(LIES_FOR) else {
            return;
        };
        let spot = effect.ground + Vec3::Y * (2.0 - 8.0 * effect.age).max(0.2);
        if let Some(stamp) = self.badge("letter", 0.0, spot) {
            stamp
                .lit_as(Default::default())
                .fade(4.0 - 4.0 * through)
                .depth = spot.z;
        }
    }

    fn blink(&mut self, effect: Effect, from: Vec2) {
        let left = Effect {
            ground: self.spot(from),
            ..effect
        };
        self.sparks(left.raised(3.0), 10, 2.5, MAGIC);
        self.shockwave(effect, 3.0, 0.3, MAGIC);
        if let Some(through) = effect.through(0.22) {
            let [from, to] = [left, effect].map(|end| end.raised(3.0).ground);
            self.in_air(
                Mark::line(Shape::Glow, [from.lerp(to, through), to], 7.0, MAGIC)
                    .faded(0.6 * (1.0 - through)),
            );
        }
    }

    fn fireworks(&mut self, effect: Effect) {
        for rocket in 0..ROCKETS {
            let own = effect.seed.numbered(rocket.into());
            let top = effect.ground
                + level(round(own.unit()) * 16.0)
                + Vec3::Y * (14.0 + 8.0 * own.numbered(0).unit());
            let launched = Effect {
                age: effect.age - ROCKET_GAP * f32::from(rocket),
                seed: own,
                ..effect
            };
            if let Some(through) = launched.through(ROCKET_CLIMB) {
                let along = |share: f32| effect.ground.lerp(top, arch(share / 2.0));
                self.in_air(Mark::line(
                    Shape::Solid,
                    [along(through * 0.8), along(through)],
                    0.6,
                    LEY,
                ));
            }
            let (burst, neon) = (
                Effect {
                    ground: top,
                    age: launched.age - ROCKET_CLIMB,
                    seed: own,
                },
                self.colours.any_neon(own.0),
            );
            self.sparks(burst, 44, 9.0, neon);
            if let Some(through) = burst.through(0.9) {
                self.halo(top, 9.0, neon * 0.18 * (1.0 - through));
                self.light(
                    top,
                    40.0,
                    neon * 0.5 * (1.0 - through) * self.look.flash_wanted,
                );
            }
        }
    }
}
