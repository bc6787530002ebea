//! How each part of an effect is drawn.

use glam::{Vec2, Vec3};

use super::Effect;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Lighting, Mark, Shape};
use crate::picture::config::effects::{HeartKnobs, ImpactKnobs, ShockwaveKnobs, SparkKnobs};
use crate::picture::config::{Confetti, FallenLetter, Puff, Sign, Streak, Token};
use crate::picture::curves::{fade_in_last, level, on_circle, ramp};
use crate::picture::scene::Scene;

/// For [`fade_in_last`].
const THIRD: f32 = 3.0;
const QUARTER: f32 = 4.0;

pub(super) fn shockwave(
    brush: &mut Brush,
    effect: Effect,
    radius: f32,
    seconds: f32,
    colour: Vec3,
    shockwave: &ShockwaveKnobs,
) {
    if let Some(through) = effect.through(seconds) {
        let (radius, left, lamp) = (radius * through.sqrt(), 1.0 - through, shockwave.lamp);
        let disc = |shape| Mark::disc(shape, effect.ground, radius, colour);
        let ring = if through < shockwave.thins_at {
            Shape::Gauge
        } else {
            Shape::Ring
        };
        brush.on_floor(disc(ring).faded(shockwave.ring_opacity * left));
        brush.on_floor(disc(Shape::Glow).faded(shockwave.glow_opacity * left));
        brush.light(
            lamp.at(effect.ground, colour)
                .reaching(radius + lamp.reach)
                .dimmed(left),
        );
    }
}

pub(super) fn impact(
    scene: &Scene,
    brush: &mut Brush,
    effect: Effect,
    radius: f32,
    colour: Vec3,
    impact: &ImpactKnobs,
) {
    if let Some(through) = effect.through(impact.seconds) {
        let pixels = radius * scene.camera.scale * ramp(impact.size, through.sqrt());
        let star = Mark::star(effect.ground, pixels, colour).at(through);
        brush.in_air(star.faded(impact.faintest + scene.preferences.flash));
    }
}

impl SparkKnobs {
    /// The seconds for which sparks of that reach fly.
    pub(super) fn lifetime(&self, reach: f32) -> f32 {
        ramp(self.seconds, reach)
    }
}

/// Sparks, which fly in the upright plane.
pub(super) struct Shower {
    pub count: u8,
    /// In metres.
    pub reach: f32,
    pub colour: Vec3,
}

impl Shower {
    pub fn paint(self, scene: &Scene, brush: &mut Brush, effect: Effect, sparks: &SparkKnobs) {
        let Some(through) = effect.through(sparks.lifetime(self.reach)) else {
            return;
        };
        // They cool from white in the first third.
        let colour = scene
            .palette
            .white
            .lerp(self.colour, (THIRD * through).min(1.0));
        for own in (0..self.count).map(|spark| effect.seed.numbered(spark.into())) {
            let throw =
                on_circle(own.unit()) * self.reach * ramp(sparks.speed, own.numbered(0).unit());
            let along = |share: f32| {
                let fallen = Vec2::Y * share * share * self.reach * sparks.droop;
                effect.ground + (throw * ramp(sparks.flight, share.sqrt()) - fallen).extend(0.0)
            };
            let ends = [along((through - sparks.tail).max(0.0)), along(through)];
            brush.in_air(
                Mark::line(Shape::Comet, ends, sparks.width, colour)
                    .faded(fade_in_last(THIRD, through)),
            );
        }
    }
}

impl HeartKnobs {
    /// The seconds for which that many hearts rise.
    pub(super) fn lifetime(&self, count: u8) -> f32 {
        ramp(self.seconds, count.into())
    }
}

pub(super) fn hearts(brush: &mut Brush, effect: Effect, count: u8, hearts: &HeartKnobs) {
    const HEARTBEATS: f32 = 2.0;
    let Some(through) = effect.through(hearts.lifetime(count)) else {
        return;
    };
    for own in (0..count).map(|heart| effect.seed.numbered(heart.into())) {
        let throw = on_circle(own.unit()) * ramp(hearts.spread, count.into()) * through.sqrt();
        let spot = effect.ground
            + level(throw)
            + Vec3::Y * through * ramp(hearts.rise, own.numbered(0).unit());
        if let Some(heart) = brush.badge("heart", through * HEARTBEATS, spot) {
            heart.fade(fade_in_last(QUARTER, through));
        }
    }
}

/// It bursts up, and flutters down.
pub(super) fn confetti(scene: &Scene, brush: &mut Brush, effect: Effect, confetti: Confetti) {
    /// In art pixels.
    const LENGTH: f32 = 2.0;
    const WIDTH: f32 = 0.9;
    const TUMBLES: f32 = 4.0;
    let Some(through) = effect.through(confetti.seconds) else {
        return;
    };
    let palette = scene.palette;
    let colours = [palette.ley, palette.friend, palette.sky, palette.white];
    let (burst, from) = (
        1.0 - (1.0 - through).powi(4),
        effect.raised(confetti.height).ground,
    );
    for (scrap, &colour) in (0..confetti.count).zip(colours.iter().cycle()) {
        let own = effect.seed.numbered(scrap.into());
        let throw = on_circle(own.unit() / 2.0) * own.numbered(0).unit().sqrt();
        let spot = from
            + ((throw * burst - Vec2::Y * through * through / 2.0) * confetti.reach).extend(0.0);
        let tumble = on_circle(through * TUMBLES + own.numbered(1).unit()) * LENGTH;
        let scrap = Mark::line(
            Shape::Solid,
            [spot, spot + scene.camera.upright(tumble)],
            WIDTH,
            colour,
        );
        brush.in_air(scrap.faded(fade_in_last(THIRD, through)));
    }
}

pub(super) fn token(brush: &mut Brush, effect: Effect, token: Token) {
    let Some(through) = effect.through(token.seconds) else {
        return;
    };
    let clip = match token.sign {
        Sign::Berry => "berry",
        Sign::Heart => "heart",
        Sign::Sparkle => "sparkle",
    };
    let spot = effect
        .raised(token.height)
        .raised(token.hop * through.sqrt())
        .ground;
    if let Some(sign) = brush.badge(clip, through, spot) {
        sign.fade(fade_in_last(THIRD, through));
    }
}

pub(super) fn puff(brush: &mut Brush, effect: Effect, puff: Puff) {
    if let Some(through) = effect.through(puff.seconds) {
        brush.badge("puff", through, effect.raised(puff.height).ground);
    }
}

/// A fight has no room for litter.
pub(super) fn fallen_letter(
    scene: &Scene,
    brush: &mut Brush,
    effect: Effect,
    fallen: FallenLetter,
) {
    /// Metres, so that it lies on the grass.
    const LOWEST: f32 = 0.2;
    let spot = effect
        .raised((fallen.height - fallen.speed * effect.age).max(LOWEST))
        .ground;
    if let Some(through) = effect.through(fallen.seconds)
        && let Some(letter) = brush.badge("letter", 0.0, spot)
    {
        letter
            .lit_as(Lighting::Scenery)
            .fade(fade_in_last(QUARTER, through))
            .fade(1.0 - scene.fray.heat)
            .depth = spot.z;
    }
}

pub(super) fn streak(
    brush: &mut Brush,
    effect: Effect,
    origin: impl Fn() -> Vec3,
    colour: Vec3,
    streak: Streak,
) {
    if let Some(through) = effect.through(streak.seconds) {
        let [from, to] = [origin(), effect.ground].map(|end| end + Vec3::Y * streak.height);
        brush.in_air(
            streak
                .line
                .mark(Shape::Glow, [from.lerp(to, through), to], colour)
                .faded(1.0 - through),
        );
    }
}
