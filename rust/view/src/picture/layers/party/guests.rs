//! The guest witches.

use coven_rules::{Doing, Guest};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::campfire;
use crate::picture::atlas::{Sheet, Subject};
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Lighting};
use crate::picture::config::party::{GuestKnobs, PartyKnobs};
use crate::picture::curves::smoothstep;
use crate::picture::pose::GuestPose;
use crate::picture::scene::Scene;
use crate::picture::sights::Sights;

#[derive(Default)]
pub struct Guests {
    /// For each outfit in their set, the clip of each pose.
    clips: Vec<[String; GuestPose::NAMES.len()]>,
}

impl Guests {
    pub fn paint(&mut self, scene: &Scene, brush: &mut Brush, sights: &Sights, party: &PartyKnobs) {
        /// Metres from a stone within which its guests keep.
        const VENUE: f32 = 20.0;
        let Some(sheet) = brush.sheet(Subject::Guests, scene.camera.focus.xz()) else {
            return;
        };
        if self.clips.is_empty() {
            self.name_clips(&sheet);
        }
        for guest in in_view(scene, VENUE) {
            if is_on_the_beach(&guest)
                && let Some(props) = brush.sheet(Subject::Party, guest.place)
            {
                let place = guest.place + Vec2::from(party.guests.fire_offset);
                campfire::paint(scene, brush, place, 1.0, &props, &party.campfire);
            }
            self.paint_one(
                scene,
                brush,
                &guest,
                &sheet,
                sights.calm(guest.place),
                &party.guests,
            );
        }
    }

    fn name_clips(&mut self, sheet: &Sheet) {
        let names = |outfit| GuestPose::NAMES.map(|pose| format!("{outfit}/{pose}"));
        self.clips = (0..sheet.sprites.clips_ending("/stand"))
            .map(names)
            .collect();
    }

    fn paint_one(
        &self,
        scene: &Scene,
        brush: &mut Brush,
        guest: &Guest,
        sheet: &Sheet,
        presence: f32,
        guests: &GuestKnobs,
    ) {
        /// In depth, for one who is flying in: enough to clear the trees round her.
        const OVER_THE_TREES: f32 = 60.0;
        let ground = scene.spot(guest.place + giving_way(scene, guest, guests.elbow_room));
        let spot = ground + Vec3::Y * guest.risen * scene.night.config().witch.treetops.height;
        let mut facing = guest.facing;
        if guest.doing == Doing::Stargazing {
            brush.badge(
                "emote/love",
                scene.time.now,
                spot + Vec3::Y * guests.emote_height,
            );
            // She turns to her company.
            facing = scene.nearest_witch(guest.place) - guest.place;
        }
        let (pose, outfit) = (
            GuestPose::of(guest.doing),
            guest.ticket as usize % self.clips.len(),
        );
        if let Some(frame) = sheet.at_phase(
            &self.clips[outfit][pose as usize],
            pose.phase(guest, &scene.time, guests),
        ) {
            brush.contact_shadow(ground, (1.0 - guest.risen) * presence);
            let her = brush
                .stamp(sheet, frame, spot)
                .mirror(facing.x < 0.0)
                .fade(presence);
            her.lit_as(Lighting::Reveller)
                .neon(scene.emblems.any_neon(guest.seed.0 >> 8));
            if pose == GuestPose::Dance {
                her.depicts = Depicts::Dancer;
            }
            her.depth += guest.risen * OVER_THE_TREES;
        }
    }
}

/// Those of every party within `margin` metres of the picture.
pub fn in_view<'a>(scene: &Scene<'a>, margin: f32) -> impl Iterator<Item = Guest> + use<'a> {
    let (from, to) = scene.camera.ground_in_view();
    let reach = from.distance(to) / 2.0 + margin;
    scene
        .night
        .guests_near(from.midpoint(to), reach, scene.blend)
}

pub fn is_on_the_beach(guest: &Guest) -> bool {
    matches!(guest.doing, Doing::Sitting | Doing::Stargazing)
}

/// How far a guest on her feet steps aside, so that no witch is lost in a crowd.
fn giving_way(scene: &Scene, guest: &Guest, elbow_room: f32) -> Vec2 {
    /// A witch hovers, so in the picture she covers the ground to her north.
    const COVERED: Vec2 = Vec2::new(0.0, -1.5);
    /// Metres added to her distance, so that one right under her does not leap from side to side.
    const SOFTNESS: f32 = 0.5;
    let step_from = |witch: Vec2| {
        let away = guest.place - witch - COVERED;
        let nearness = smoothstep(1.0 - away.length() / (2.0 * elbow_room));
        away / (away.length() + SOFTNESS) * elbow_room * nearness
    };
    let steps = scene
        .witch_places()
        .filter(|_| !is_on_the_beach(guest))
        .map(step_from);
    steps.sum::<Vec2>() * scene.camera.lowness()
}
