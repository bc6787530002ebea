//! What a seat's camera is pointed at.

use coven_art::Density;
use coven_rules::{Flight, Night};
use glam::{Vec2, Vec3};

use super::FrameInput;
use super::camera::{Focus, SIN_PITCH};
use super::config::camera::{CameraKnobs, FramingKnobs};
use super::config::sky::SkyKnobs;
use super::curves::{level, smoothstep};
use super::fray::Fray;
use super::pose::Placement;
use super::terrain::Hills;
use crate::Viewpoint;

/// How far off the camera should stand. Whoever sizes the picture may follow this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Distance {
    /// The screen pixels by which an art pixel should grow: 1 for a close-up, and -1 for a big fight.
    pub zoom_steps: i32,
    /// It should not pull out if the picture would then have more art rows than this.
    pub most_rows: u32,
}

impl Distance {
    /// `slowness` is how far a legend's circle has slowed the world for her.
    pub(super) fn of(
        viewpoint: Viewpoint,
        slowness: f32,
        fray: &Fray,
        knobs: &CameraKnobs,
    ) -> Self {
        let (night, witch) = (viewpoint.night, viewpoint.witch);
        let is_close = slowness > 0.5
            || witch.flight == Flight::AtDecks
            || witch.is_stargazing(night.config());
        let is_wide = fray.is_big() && witch.flight.risen() == 0.0;
        Self {
            zoom_steps: if is_close { 1 } else { -i32::from(is_wide) },
            most_rows: knobs.most_rows,
        }
    }

    /// The screen pixels to an art pixel in a window of so many rows, where the player's zoom gives `usual`.
    pub fn pixel_size(self, usual: u32, window_rows: u32) -> u32 {
        let wanted = usual.saturating_add_signed(self.zoom_steps);
        let is_too_far = wanted < usual && window_rows > wanted * self.most_rows;
        if is_too_far { usual } else { wanted }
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
pub fn on_witch(input: &FrameInput, hills: Hills, slowness: f32, fray: &Fray) -> Focus {
    let (viewpoint, config) = (input.viewpoint, input.config);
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
                + toward_fray(input, fray) * (1.0 - risen)
        },
        risen,
        is_at_rest: witch.is_stargazing(night.config()) || night.party().is_over() || is_daybreak,
    }
}

/// So that all of a fight is in the picture, and none of it is under the HUD along the top.
fn toward_fray(input: &FrameInput, fray: &Fray) -> Vec3 {
    let lean = &input.config.camera.framing.fight;
    let in_view = input.size / Vec2::new(1.0, SIN_PITCH) / Density::Near.pixels_per_metre();
    let (way, most) = (fray.centre - input.viewpoint.here(), in_view * lean.most);
    (level((way * lean.share).clamp(-most, most)) + Vec3::Y * lean.over) * smoothstep(fray.heat)
}

/// How far the sun is up, from 0 to 1.
pub fn daylight(night: &Night, sky: &SkyKnobs) -> f32 {
    smoothstep(night.sky().sunrise / sky.daybreak)
}
