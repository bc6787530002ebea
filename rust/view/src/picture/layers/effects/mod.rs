//! What events look like. Each effect is a pure function of its event and its age.

mod cue;
mod fireworks;
mod parts;

use coven_core::Seed;
use coven_rules::Event;
use glam::Vec3;

use crate::Viewpoint;
use crate::picture::brush::Brush;
use crate::picture::canvas::Depicts;
use crate::picture::config::effects::EffectKnobs;
use crate::picture::config::{Fireworks, LookConfig, Part, Tint};
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;
use cue::Cue;

/// An event, as it is drawn in this frame.
#[derive(Clone, Copy)]
struct Effect {
    ground: Vec3,
    /// In seconds. A rocket that is yet to go up has a negative one.
    age: f32,
    seed: Seed,
}

impl Effect {
    /// How far through `seconds` it is, unless it is outside them.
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

/// The seconds for which events must be remembered.
pub fn longest(fireworks: &Fireworks) -> f32 {
    /// The most that the config allows a part. Sparks and hearts that would last longer are cut off.
    const LONGEST_PART: f32 = 6.0;
    let show =
        f32::from(fireworks.rockets) * fireworks.gap + fireworks.climb + fireworks.glare_seconds;
    LONGEST_PART.max(show)
}

/// What an event does to this seat's camera.
#[derive(Default)]
pub struct Jolt {
    /// From 0 to 1.
    pub shake: f32,
    /// The seconds for which the picture holds still.
    pub pause: f32,
}

impl Jolt {
    pub fn of(event: Event, viewpoint: Viewpoint, config: &LookConfig) -> Self {
        let (night, witch) = (viewpoint.night, viewpoint.witch);
        let is_near = event.place.distance(witch.body.place) < config.camera.shake.felt_within;
        let is_felt = event
            .what
            .witch()
            .map_or(is_near, |whose| whose == witch.id);
        let lost_hits = f32::from(night.config().witch.health.hits.saturating_sub(witch.hits));
        let parts = Cue::of(event.what, night.party(), &config.effects.events).parts;
        let mut jolt = Self::default();
        for part in parts.iter().filter(|_| is_felt) {
            match part {
                Part::Shake(shake) => jolt.shake += shake.strength + shake.per_lost_hit * lost_hits,
                Part::Pause(pause) => jolt.pause = pause.seconds,
                _ => {}
            }
        }
        jolt
    }
}

pub fn paint(
    scene: &Scene,
    brush: &mut Brush,
    recent: &RecentEvents,
    knobs: &EffectKnobs,
    fireworks: &Fireworks,
) {
    /// Metres outside the picture within which an effect may reach it.
    const REACH: f32 = 50.0;
    /// Far more than a night's busiest frame. A mod could give every blow a show of fireworks.
    const MOST_STROKES: usize = 30_000;
    for noted in recent.shown() {
        if brush.strokes() > MOST_STROKES {
            break;
        }
        let (Event { place, what }, age) = (noted.event, scene.time.now - noted.time);
        let cue = Cue::of(what, scene.night.party(), &knobs.events);
        if cue.parts.iter().all(|&it| age >= lifetime(it, &cue, knobs)) {
            continue;
        }
        let Some(ground) = scene.spot_in_sight(place, REACH) else {
            continue;
        };
        let seed = noted.seed;
        let effect = Effect { ground, age, seed };
        brush.depicting(Depicts::Effect(std::mem::discriminant(&what)), |brush| {
            for &part in cue.parts {
                paint_part(scene, brush, effect, part, &cue, knobs, fireworks);
            }
        });
    }
}

/// The seconds after which a part shows nothing. Most events that are remembered are long past it.
fn lifetime(part: Part, cue: &Cue, knobs: &EffectKnobs) -> f32 {
    match part {
        Part::Shockwave(it) => it.seconds,
        Part::Impact(_) => knobs.impact.seconds,
        Part::Sparks(it) => knobs.sparks.lifetime(it.reach * cue.size),
        Part::Hearts(it) => knobs.hearts.lifetime(it.count),
        Part::Confetti(it) => it.seconds,
        Part::Token(it) => it.seconds,
        Part::Puff(it) => it.seconds,
        Part::FallenLetter(it) => it.seconds,
        Part::Streak(it) => it.seconds,
        Part::Fireworks => f32::INFINITY,
        Part::Shake(_) | Part::Pause(_) => 0.0,
    }
}

fn paint_part(
    scene: &Scene,
    brush: &mut Brush,
    effect: Effect,
    part: Part,
    cue: &Cue,
    knobs: &EffectKnobs,
    show: &Fireworks,
) {
    let neon = cue.species.map(|species| scene.emblems.of(species).neon);
    let badge = cue.witch.map(|witch| scene.coven.badge_of(witch).colour);
    let own = neon.or(badge).unwrap_or(scene.palette.white);
    let colour = |tint: Tint| tint.colour(scene.palette, own);
    let origin = || cue.origin.map_or(effect.ground, |place| scene.spot(place));
    match part {
        Part::Shockwave(it) => {
            let radius = it.radius * cue.size;
            parts::shockwave(
                brush,
                effect,
                radius,
                it.seconds,
                colour(it.colour),
                &knobs.shockwave,
            );
        }
        Part::Impact(it) => {
            let radius = it.radius * cue.size;
            parts::impact(
                scene,
                brush,
                effect.raised(it.height),
                radius,
                colour(it.colour),
                &knobs.impact,
            );
        }
        Part::Sparks(it) => {
            let ground = if it.is_at_origin {
                origin()
            } else {
                effect.ground
            };
            let shower = parts::Shower {
                count: (f32::from(it.count) * cue.size) as u8,
                reach: it.reach * cue.size,
                colour: colour(it.colour),
            };
            shower.paint(
                scene,
                brush,
                Effect { ground, ..effect }.raised(it.height),
                &knobs.sparks,
            );
        }
        Part::Hearts(it) => parts::hearts(brush, effect.raised(it.height), it.count, &knobs.hearts),
        Part::Confetti(it) => parts::confetti(scene, brush, effect, it),
        Part::Token(it) => parts::token(brush, effect, it),
        Part::Puff(it) => parts::puff(brush, effect, it),
        Part::FallenLetter(it) => parts::fallen_letter(scene, brush, effect, it),
        Part::Streak(it) => parts::streak(brush, effect, origin, colour(it.colour), it),
        Part::Fireworks => fireworks::paint(scene, brush, effect, show, &knobs.sparks),
        // The camera takes these once, as the event comes.
        Part::Shake(_) | Part::Pause(_) => {}
    }
}
