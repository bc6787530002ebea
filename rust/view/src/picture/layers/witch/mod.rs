//! The witches: each has her own pose, lantern, wake and stack.

mod marks;
mod stack;
mod wake;

use coven_rules::{Happening, Presence, Setup, Witch, WitchId};
use glam::Vec3;

use super::animals::Herd;
use crate::picture::atlas::{Sheet, Subject};
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Light, Lighting, Stamp};
use crate::picture::config::animals::ThreadKnobs;
use crate::picture::config::witch::{HurtKnobs, LanternKnobs, StackKnobs, WitchKnobs};
use crate::picture::pose::{self, Placement, WitchPose};
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;
use crate::picture::slowness::Slowness;
use crate::viewpoint::on_the_island;
use stack::Stack;
use wake::Trail;

/// What is remembered of each, in the order of their ids.
#[derive(Default)]
pub struct Witches(Vec<Figure>);

#[derive(Default)]
struct Figure {
    /// Where she was last drawn.
    spot: Vec3,
    trail: Trail,
    stack: Stack,
}

impl Witches {
    pub fn paint(
        &mut self,
        scene: &Scene,
        brush: &mut Brush,
        recent: &RecentEvents,
        slowness: &Slowness,
        knobs: &WitchKnobs,
    ) {
        self.0
            .resize_with(scene.night.witches().len(), Figure::default);
        for witch in on_the_island(scene.night) {
            let figure = &mut self.0[witch.id.index()];
            let Some((hatted, bareheaded)) = brush.sheets_of(witch.id) else {
                continue;
            };
            if is_in_sight(scene, witch) {
                let bareheaded = bareheaded.as_ref().filter(|_| witch.lost_hat.is_some());
                let posed = Posed::new(witch, bareheaded.unwrap_or(&hatted), scene, recent, knobs);
                figure.paint(scene, brush, &posed, slowness.of(scene.night, witch.id));
            }
            marks::lost_hat(scene, brush, witch, &hatted, &knobs.lost_hat);
        }
    }

    /// They come after every witch, so that none covers another's.
    pub fn paint_stacks(
        &mut self,
        scene: &Scene,
        brush: &mut Brush,
        herd: &Herd,
        stack: &StackKnobs,
        thread: &ThreadKnobs,
    ) {
        let witches = scene.night.witches().iter().zip(&mut self.0);
        for (witch, figure) in witches.filter(|(witch, _)| is_in_sight(scene, witch)) {
            brush.depicting(Depicts::Stack(witch.id), |brush| {
                stack::threads(scene, brush, witch, figure.spot, herd, stack, thread);
                figure.stack.paint(scene, brush, witch, figure.spot, stack);
            });
        }
    }

    pub fn spot_of(&self, witch: WitchId) -> Vec3 {
        self.0
            .get(witch.index())
            .map_or(Vec3::ZERO, |figure| figure.spot)
    }
}

/// Beyond the horizon the bend would fold a far witch's marks back into the picture.
fn is_in_sight(scene: &Scene, witch: &Witch) -> bool {
    /// Metres within which she may be aloft in it, or her lantern may reach it.
    const MARGIN: f32 = 60.0;
    let is_near = witch.id == scene.witch.id || scene.camera.sees_ground(witch.body.place, MARGIN);
    is_near && witch.presence != Presence::Gone
}

/// One witch, as she is in this frame.
struct Posed<'a> {
    witch: &'a Witch,
    sheet: &'a Sheet,
    placement: Placement,
    pose: WitchPose,
    recent: &'a RecentEvents,
    knobs: &'a WitchKnobs,
}

impl<'a> Posed<'a> {
    fn new(
        witch: &'a Witch,
        sheet: &'a Sheet,
        scene: &Scene,
        recent: &'a RecentEvents,
        knobs: &'a WitchKnobs,
    ) -> Self {
        let placement = Placement::of(witch, scene.night.config(), scene.blend, scene.hills);
        let pose = WitchPose::of(witch, scene.night, recent, scene.time.now, &knobs.poses);
        Self {
            witch,
            sheet,
            placement,
            pose,
            recent,
            knobs,
        }
    }

    /// Turns her plain sprite into her.
    fn finish(&self, her: &mut Stamp, scene: &Scene) {
        /// In depth, aloft: more than any tree that is in the picture.
        const OVER_THE_FOREST: f32 = 200.0;
        let (witch, placement) = (self.witch, self.placement);
        her.scale = pose::squash(witch, self.recent, scene.time.now, &self.knobs.squash);
        her.mirror(witch.facing.x < 0.0 && self.pose != WitchPose::Dj);
        her.lit_as(Lighting::Reveller).neon(scene.palette.love);
        her.depth = placement.ground.z + placement.risen * OVER_THE_FOREST;
        her.depicts = Depicts::Witch(witch.id);
        self.show_hurt(her, scene, &self.knobs.hurt);
        // Away from her decks she is drawn over everything, so that no crowd can lose her.
        if placement.at_decks == 0.0 {
            // Twice, since badges are on top too.
            her.on_top().on_top().lit_as(Lighting::Witch);
        }
        if let Some(colour) = scene.colour_of(witch.id) {
            her.lit_as(Lighting::BadgedWitch).neon(colour);
            // No friend hides her in her own picture.
            if witch.id == scene.witch.id && placement.at_decks == 0.0 {
                her.on_top();
            }
        }
        if !witch.presence.is_here() {
            her.fade(scene.coven.dozing.opacity);
        }
    }

    fn show_hurt(&self, her: &mut Stamp, scene: &Scene, hurt: &HurtKnobs) {
        let is_hers =
            |what| matches!(what, Happening::WitchHurt { witch, .. } if witch == self.witch.id);
        if let Some(through) = self.recent.through(hurt.seconds, scene.time.now, is_hers) {
            her.flash = (1.0 - hurt.flash_fade * through).max(0.0) * scene.preferences.flash;
            her.tint = hurt.redness * (1.0 - through);
        }
    }
}

impl Figure {
    fn paint(&mut self, scene: &Scene, brush: &mut Brush, posed: &Posed, slowness: f32) {
        let &Posed {
            witch,
            sheet,
            placement,
            pose,
            recent,
            knobs,
        } = posed;
        let spot = if pose.is_on_foot() {
            placement.ground
        } else {
            placement.spot
        };
        let spot = spot.lerp(decks(scene, brush, witch.id), placement.at_decks);
        let clip = pose.clip(witch.facing.y < -knobs.poses.turns_away);
        let Some(frame) = sheet.at_phase(clip.frames, pose.phase(&scene.time, &knobs.poses)) else {
            return;
        };
        self.spot = spot;
        brush.light(lantern(
            scene,
            spot,
            placement.risen,
            slowness,
            &knobs.lantern,
        ));
        brush.contact_shadow(placement.ground, knobs.marks.shadow);
        if pose != WitchPose::Sit {
            marks::whereabouts(scene, brush, witch, placement, &knobs.marks);
            marks::hindrances(scene, brush, witch, placement, recent, &knobs.marks);
        }
        marks::plight(scene, brush, witch, placement.ground, spot);
        if witch.id == scene.witch.id {
            marks::spotlight(scene, brush, placement, &knobs.marks);
        }
        let mut her = brush.sprite(sheet, frame, spot);
        posed.finish(&mut her, scene);
        brush.put(her);
        if let Some(tip) = sheet.sprites.point(clip.bristles) {
            self.trail.lengthen(
                scene,
                spot,
                scene.camera.upright(tip * her.scale),
                &knobs.trail,
            );
        }
        brush.depicting(Depicts::Wake(witch.id), |brush| {
            self.trail.paint(scene, brush, witch, &knobs.trail);
            wake::after_images(scene, brush, witch, &her, recent, &knobs.after_images);
            wake::speed_lines(scene, brush, witch, spot, &knobs.speed_lines);
        });
    }
}

fn lantern(scene: &Scene, her: Vec3, risen: f32, slowness: f32, lantern: &LanternKnobs) -> Light {
    let strength = lantern.strength
        * (1.0 - lantern.aloft * risen)
        * (1.0 - lantern.in_a_circle * slowness)
        * (1.0 - lantern.gazing * scene.camera.gaze);
    Light {
        spot: her + lantern.offset,
        reach: scene.look.lantern_reach,
        colour: scene.look.lantern * strength * (1.0 - lantern.at_dawn * scene.daylight),
    }
}

/// Where she stands to play. The first witch has the decks, and her friends stand to either side.
fn decks(scene: &Scene, brush: &mut Brush, witch: WitchId) -> Vec3 {
    const PLACES: [f32; Setup::MOST_WITCHES] = [0.0, 1.0, -1.0, 2.0];
    let aside = Vec3::X * PLACES[witch.index()] * scene.coven.apart_at_decks;
    let home = brush.near_sheet(Subject::Home);
    let offset = home.and_then(|home| coven_art::dj_offset(home.sprites.set()?));
    scene.spot(scene.night.island().treehouse())
        + scene.camera.upright(offset.unwrap_or_default().as_vec2())
        + aside
}
