//! What a seat's camera is pointed at.

use coven_rules::{Flight, Night};
use glam::{Vec2, Vec3};

use super::camera::Focus;
use super::config::LookConfig;
use super::config::camera::FramingKnobs;
use super::config::sky::SkyKnobs;
use super::curves::{level, smoothstep};
use super::pose::Placement;
use super::terrain::Hills;
use crate::Viewpoint;

/// How far off the camera should stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Distance {
    /// She is at her decks, stargazing, or in a legend's circle.
    Close,
    /// As the player has zoomed it.
    #[default]
    Usual,
    /// A fight does not fit.
    Wide,
}

impl Distance {
    /// The screen pixels by which an art pixel grows.
    pub fn zoom_steps(self) -> i32 {
        1 - self as i32
    }
}

pub fn on_place(spot: Vec3, framing: &FramingKnobs) -> Focus {
    Focus {
        spot,
        velocity: Vec2::ZERO,
        framing: Vec3::Y * framing.watching,
        risen: 0.0,
        is_at_rest: false,
    }
}

/// `slowness` is how far a legend's circle has slowed the world for her.
pub fn on_witch(viewpoint: Viewpoint, hills: Hills, slowness: f32, config: &LookConfig) -> Focus {
    let (night, witch, framing) = (viewpoint.night, viewpoint.witch, &config.camera.framing);
    let Placement { spot, risen, .. } =
        Placement::of(witch, night.config(), viewpoint.blend, hills);
    let here = witch.body.place;
    let toward_legend = night.legend_at(here).map_or(Vec3::ZERO, |legend| {
        level(legend.circle.centre - here) * framing.toward_legend + Vec3::Y * framing.over_legend
    });
    let sunrise = night.sky().sunrise;
    let is_daybreak = sunrise > 0.0 && sunrise < config.sky.daybreak;
    Focus {
        spot,
        velocity: witch.body.velocity,
        framing: if witch.flight == Flight::AtDecks {
            Vec3::Y * framing.at_decks
        } else {
            Vec3::Y * framing.aloft * risen
                + toward_legend * slowness
                + toward_headliner(viewpoint, framing) * (1.0 - risen)
        },
        risen,
        is_at_rest: witch.is_stargazing(night.config()) || night.party().is_over() || is_daybreak,
    }
}

/// So that its wind-up is in the picture. It is tall, so one to the north needs more of the screen.
fn toward_headliner(viewpoint: Viewpoint, framing: &FramingKnobs) -> Vec3 {
    let (night, knobs) = (viewpoint.night, &framing.headliner);
    let body = night
        .party()
        .gig()
        .and_then(|gig| night.creature(gig.legend));
    body.map_or(Vec3::ZERO, |legend| {
        let way = legend.body.place - viewpoint.witch.body.place;
        let nearness = smoothstep((2.0 - 2.0 * way.length() / knobs.within).clamp(0.0, 1.0));
        (level((way * knobs.share).clamp_length_max(knobs.most)) + Vec3::Y * knobs.over) * nearness
    })
}

/// Whether she is at her decks, stargazing, or in a legend's circle.
pub fn is_close_up(viewpoint: Viewpoint, slowness: f32) -> bool {
    let (night, witch) = (viewpoint.night, viewpoint.witch);
    slowness > 0.5 || witch.flight == Flight::AtDecks || witch.is_stargazing(night.config())
}

/// How far the sun is up, from 0 to 1.
pub fn daylight(night: &Night, sky: &SkyKnobs) -> f32 {
    smoothstep(night.sky().sunrise / sky.daybreak)
}
