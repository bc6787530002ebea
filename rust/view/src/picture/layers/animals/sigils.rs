//! Runes, posted sigils, leashes, and the ghost of the sigil that this seat's witch would set down.

use coven_rules::{Creature, Happening, Side, SigilAction};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Herd;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Lighting, Mark, Shape};
use crate::picture::config::animals::{GhostKnobs, PostKnobs, RuneKnobs, SigilKnobs, ThreadKnobs};
use crate::picture::curves::{arch, wave};
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;
use crate::picture::sights::Sights;

pub fn sigils(
    scene: &Scene,
    brush: &mut Brush,
    herd: &Herd,
    sights: &Sights,
    recent: &RecentEvents,
    knobs: &SigilKnobs,
) {
    /// No posted sigil reaches more metres than this from its place.
    const LARGEST: f32 = 10.0;
    let (night, action) = (scene.night, scene.night.sigil_action(scene.witch.id));
    for creature in night.creatures().iter().filter(|it| it.side != Side::Wild) {
        let is_chosen = matches!(action, Some(SigilAction::TakeRune(id) | SigilAction::TakeSigil(id)) if id == creature.id);
        if let Some(place) = creature.post() {
            if let Some(ground) = scene.spot_in_sight(place, LARGEST) {
                let is_posted = |what| matches!(what, Happening::Posted { animal, .. } if animal.id == creature.id);
                let written = recent
                    .through(knobs.post.written_in, scene.time.now, is_posted)
                    .unwrap_or(1.0);
                let opacity = if is_chosen { 1.0 } else { sights.calm(place) };
                Post {
                    creature,
                    ground,
                    is_chosen,
                    written,
                    opacity,
                }
                .paint(scene, brush, &knobs.post);
                thread(
                    scene,
                    brush,
                    ground,
                    creature,
                    herd,
                    knobs.post.thread_opacity,
                    &knobs.thread,
                );
            }
        } else if creature.rune().is_some() && !night.party().is_over() {
            let place = herd.drawn_place(creature, scene.blend);
            rune(scene, brush, creature, place, is_chosen, &knobs.rune);
        }
    }
    ghost(scene, brush, action, &knobs.ghost);
}

fn ring_colour(scene: &Scene, creature: &Creature, is_chosen: bool) -> Vec3 {
    if is_chosen {
        scene.palette.white
    } else {
        scene.neon_of(creature)
    }
}

fn rune(
    scene: &Scene,
    brush: &mut Brush,
    creature: &Creature,
    place: Vec2,
    is_chosen: bool,
    rune: &RuneKnobs,
) {
    const BOBS_PER_SECOND: f32 = 2.0;
    let within = rune.shown_within - place.distance(scene.witch.body.place);
    // In a fight, only the one that she would take shows.
    let wanted = if is_chosen {
        1.0
    } else {
        1.0 - scene.fray.heat
    };
    let nearness = (within / rune.fades_over).clamp(f32::from(is_chosen), 1.0)
        * scene.camera.lowness()
        * wanted;
    if nearness <= 0.0 {
        return;
    }
    let (ground, emblem) = (scene.spot(place), scene.emblems.of(creature.species));
    let radius = creature.radius(scene.night.config()) + rune.margin;
    let ring = Mark::disc(
        Shape::Ring,
        ground,
        radius,
        ring_colour(scene, creature, is_chosen),
    );
    brush.on_floor(ring.faded(nearness));
    // A dozen sigils would bury their animals.
    if !is_chosen {
        return;
    }
    let bob = rune.bob * wave(scene.time.now * BOBS_PER_SECOND);
    if let Some(sigil) = brush.badge(
        &emblem.small_sigil,
        0.0,
        ground + Vec3::Z * radius * rune.in_front,
    ) {
        sigil.neon(emblem.neon).shift(Vec2::Y * bob).fade(nearness);
    }
}

struct Post<'a> {
    creature: &'a Creature,
    ground: Vec3,
    /// Whether her button would take it up.
    is_chosen: bool,
    /// The share of its ring that has been drawn.
    written: f32,
    opacity: f32,
}

impl Post<'_> {
    fn paint(self, scene: &Scene, brush: &mut Brush, post: &PostKnobs) {
        let Self {
            creature,
            ground,
            is_chosen,
            written,
            opacity,
        } = self;
        let ring = Mark::disc(
            Shape::Ring,
            ground,
            post.radius,
            ring_colour(scene, creature, is_chosen),
        );
        brush.on_floor(ring.at(written).faded(opacity));
        // From above, whole sigils would bury the party that they guard.
        if scene.camera.is_aloft() {
            return;
        }
        let (emblem, spot) = (
            scene.emblems.of(creature.species),
            ground + post.float.lift(scene.time.now, ground.x),
        );
        // The clip has a frame for each level.
        let rank = (creature.level as u8 as f32 + 0.5) / coven_art::Level::ALL.len() as f32;
        let clip = if is_chosen {
            &emblem.sigil
        } else {
            &emblem.small_sigil
        };
        let [within, edge] = post.shown_within;
        let nearness = (within - ground.xz().distance(scene.witch.body.place)) / edge + 1.0;
        if let Some(sigil) = brush.badge(clip, rank, spot) {
            sigil
                .neon(emblem.neon)
                .fade(opacity * written)
                .fade(nearness)
                .depth = ground.z;
        }
    }
}

/// The sigil itself shows once she slows to choose a place.
fn ghost(scene: &Scene, brush: &mut Brush, action: Option<SigilAction>, ghost: &GhostKnobs) {
    let (colour, animal) = match action {
        Some(SigilAction::Post(id)) => (scene.palette.white, scene.night.creature(id)),
        Some(SigilAction::TooCrowded) => (scene.palette.grey, None),
        _ => return,
    };
    let ground = scene.spot(scene.witch.body.between_steps(scene.blend));
    let stillness = 1.0 - scene.witch.body.velocity.length() / ghost.choosing_below;
    brush.on_floor(
        ghost
            .ring
            .mark(Shape::Dotted, ground, colour)
            .at(scene.time.now)
            .faded(stillness),
    );
    if let Some(animal) = animal
        && let Some(sigil) = brush.badge(&scene.emblems.of(animal.species).small_sigil, 0.0, ground)
    {
        sigil
            .lit_as(Lighting::Ghost)
            .fade(ghost.opacity * stillness)
            .scale
            .y = ghost.flattened;
    }
}

/// The leash from a witch or a post to its animal. It sags until it is pulled taut.
pub fn thread(
    scene: &Scene,
    brush: &mut Brush,
    from: Vec3,
    creature: &Creature,
    herd: &Herd,
    opacity: f32,
    thread: &ThreadKnobs,
) {
    if creature.is_travelling() {
        return;
    }
    let collar = scene.spot(herd.drawn_place(creature, scene.blend))
        + Vec3::Y * creature.radius(scene.night.config());
    let sag = thread.sag * (1.0 - scene.night.tension(creature));
    let along = |piece: u32| {
        let share = piece as f32 / thread.pieces as f32;
        from.lerp(collar, share) - Vec3::Y * sag * arch(share)
    };
    for ends in (1..thread.pieces).map(|piece| [along(piece), along(piece + 1)]) {
        let nearness = 1.0 - from.distance(ends[0]) / thread.seen_for;
        let piece = Mark::line(Shape::Solid, ends, thread.width, scene.neon_of(creature));
        brush.behind(piece.faded(opacity * nearness * (1.0 - scene.fray.heat)));
    }
}
