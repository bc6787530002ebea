//! What every layer may read.

use coven_rules::{Creature, Night, Side, Witch, WitchId};
use glam::{Vec2, Vec3};

use super::camera::Camera;
use super::config::Palette;
use super::curves::smoothstep;
use super::emblems::Emblems;
use super::fray::Fray;
use super::hour::Hour;
use super::look::{Look, Preferences};
use super::terrain::Hills;
use super::timing::Timing;
use crate::coven::CovenKnobs;
use crate::viewpoint::on_the_island;

/// One frame of a night, from one seat. Nothing in it changes while the frame is painted.
pub struct Scene<'a> {
    pub night: &'a Night,
    /// The witch whose screen this is.
    pub witch: &'a Witch,
    /// How far between the last two steps the frame falls.
    pub blend: f32,
    pub time: Timing,
    /// The length of this frame.
    pub seconds: f32,
    /// How far the sun is up, from 0 to 1.
    pub daylight: f32,
    pub hour: Hour,
    pub fray: Fray,
    pub camera: &'a Camera,
    pub hills: Hills,
    pub look: &'a Look,
    pub preferences: &'a Preferences,
    pub palette: &'a Palette,
    pub emblems: &'a Emblems,
    pub coven: &'a CovenKnobs,
    /// Whether another witch is on the island.
    pub has_company: bool,
}

impl Scene<'_> {
    /// The ground at `place`: east, up and south.
    pub fn spot(&self, place: Vec2) -> Vec3 {
        self.hills.spot(place)
    }

    /// The same, if anything within `margin` metres of it is in the picture. The hills are dear, so
    /// their height is not found for what is far to one side.
    pub fn spot_in_sight(&self, place: Vec2, margin: f32) -> Option<Vec3> {
        let spot = self.camera.may_see(place, margin).then(|| self.spot(place));
        spot.filter(|&spot| self.camera.sees(spot, margin))
    }

    /// That of her badge, while there are witches to tell apart.
    pub fn colour_of(&self, witch: WitchId) -> Option<Vec3> {
        self.has_company.then(|| self.coven.badge_of(witch).colour)
    }

    /// Where each witch on the island is, between steps.
    pub fn witch_places(&self) -> impl Iterator<Item = Vec2> + Clone {
        on_the_island(self.night).map(|witch| witch.body.between_steps(self.blend))
    }

    /// Where the witch is who is nearest to `place`.
    pub fn nearest_witch(&self, place: Vec2) -> Vec2 {
        let remoteness = |witch: &Vec2| witch.distance_squared(place);
        let nearest = self
            .witch_places()
            .min_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
        nearest.unwrap_or(place)
    }

    /// From 0 to 1, how far this seat's witch needs marking out: in a fight, and among a party's guests.
    pub fn bustle(&self) -> f32 {
        /// Metres from a soundsystem within which there are guests, and over which they thin out.
        const VENUE: [f32; 2] = [24.0, 6.0];
        let away = self
            .night
            .party()
            .playing()
            .map(|it| it.place.distance(self.witch.body.place));
        let at_a_party = smoothstep((VENUE[0] - away.fold(f32::MAX, f32::min)) / VENUE[1] + 1.0);
        self.fray.heat.max(at_a_party) * self.camera.lowness()
    }

    pub fn neon_of(&self, creature: &Creature) -> Vec3 {
        self.emblems.of(creature.species).neon
    }

    pub fn side_colour(&self, side: Side) -> Vec3 {
        if side.is_hostile() {
            self.palette.threat
        } else {
            self.palette.friend
        }
    }
}
