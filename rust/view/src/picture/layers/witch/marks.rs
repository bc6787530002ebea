//! The signs round a witch, and the hat that she has lost.

use coven_rules::{Flight, Happening, Witch};
use glam::{Vec2, Vec3};

use crate::picture::atlas::Sheet;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Lighting, Mark, Shape};
use crate::picture::config::witch::{LostHatKnobs, WitchMarkKnobs};
use crate::picture::curves::{on_circle, ramp, smoothstep, wave};
use crate::picture::layers::ripple;
use crate::picture::pose::Placement;
use crate::picture::recent::RecentEvents;
use crate::picture::scene::Scene;

/// Her ring, or aloft where she would land; and the gauge of a wound-up throw.
pub fn whereabouts(
    scene: &Scene,
    brush: &mut Brush,
    witch: &Witch,
    placement: Placement,
    marks: &WitchMarkKnobs,
) {
    let (
        Placement {
            ground,
            spot,
            risen,
            at_decks,
        },
        colour,
    ) = (
        placement,
        scene.colour_of(witch.id).unwrap_or(scene.palette.white),
    );
    let is_down = (1.0 - risen) * (1.0 - at_decks);
    let ring = marks.ring.mark(Shape::Gauge, ground, colour).faded(is_down);
    if is_in_harms_way(scene, witch, marks.ring.radius) {
        let swell = wave(scene.time.now * marks.alarms) * scene.preferences.flash;
        let radius = ramp(marks.alarm, swell);
        brush.over_all(Mark { radius, ..ring });
    } else {
        brush.on_floor(ring);
    }
    if risen > 0.0 {
        let opacity = marks.landing_opacity * risen;
        brush.in_air(
            marks
                .plumb_line
                .mark(Shape::Dotted, [spot, ground], colour)
                .faded(opacity),
        );
        brush.in_air(Mark::disc(Shape::Ring, ground, marks.landing_radius, colour).faded(opacity));
    }
    let bundle = witch.bundle(scene.night.config());
    if bundle > 0.0 {
        brush.on_floor(
            Mark::disc(Shape::Gauge, ground, marks.bundle, scene.palette.love).at(bundle),
        );
    }
}

/// In a crowd she stands in a pool of light, under an arrow, which keep their size as the camera
/// pulls out.
pub fn spotlight(scene: &Scene, brush: &mut Brush, placement: Placement, marks: &WitchMarkKnobs) {
    /// The art rows for which the arrow was drawn.
    const USUAL_ROWS: f32 = 400.0;
    let (heat, size) = (
        scene.bustle().max(among_friends(scene)) * (1.0 - placement.at_decks),
        (scene.camera.size.min_element() / USUAL_ROWS)
            .round()
            .max(1.0),
    );
    let pool = marks.spotlight.pool(placement.ground, scene.look.lantern);
    brush.on_floor(
        Mark {
            radius: pool.radius * size,
            ..pool
        }
        .faded(heat),
    );
    let overhead = placement.spot + Vec3::Y * marks.arrow_height;
    if !scene.preferences.is_a_photo
        && let Some(arrow) = brush.badge("her_arrow", 0.0, overhead)
    {
        arrow.shift(Vec2::NEG_Y * size).fade(heat).scale = Vec2::splat(size);
    }
}

/// From 0 to 1, how far she could be taken for a friend who is beside her.
fn among_friends(scene: &Scene) -> f32 {
    /// Metres within which she could, and over which that fades.
    const BESIDE: [f32; 2] = [20.0, 5.0];
    let friends = scene.night.friends_of(scene.witch.id);
    let away = friends.map(|it| it.body.place.distance(scene.witch.body.place));
    let nearest = away.fold(f32::MAX, f32::min);
    smoothstep((BESIDE[0] - nearest) / BESIDE[1] + 1.0)
}

/// What her friends must know: that she is away, or that a letter would revive her.
pub fn plight(scene: &Scene, brush: &mut Brush, witch: &Witch, ground: Vec3, her: Vec3) {
    let (coven, now) = (scene.coven, scene.time.now);
    if !witch.presence.is_here() {
        let sign = coven.dozing.sign;
        let overhead = her + sign.lift(now, 0.0);
        if let Some(sleep) = brush.badge("emote/sleep", now / sign.seconds, overhead) {
            sleep.depicts = Depicts::Doze(witch.id);
        }
    } else if scene.night.revivable_for(witch).is_some() {
        let colour = coven.badge_of(witch.id).colour;
        for ring in ripple::rings(scene, ground, colour, coven.calling) {
            brush.over_all(ring);
        }
    }
}

fn is_in_harms_way(scene: &Scene, witch: &Witch, radius: f32) -> bool {
    let mut hostile = scene.night.threats().filter(|it| it.by.side.is_hostile());
    hostile.any(|it| it.ground.clearance(witch.body.place) < radius)
}

/// What holds her back: a chill, and the wait before she may rise again.
pub fn hindrances(
    scene: &Scene,
    brush: &mut Brush,
    witch: &Witch,
    placement: Placement,
    recent: &RecentEvents,
    marks: &WitchMarkKnobs,
) {
    let (Placement { ground, spot, .. }, palette) = (placement, scene.palette);
    if witch.is_slowed() {
        brush.halo(
            marks.chill,
            spot + Vec3::Y * marks.chill_height,
            palette.sky,
            1.0,
        );
    }
    let has_landed = |what| what == Happening::Landed { witch: witch.id };
    if witch.grounded.is_running()
        && let Some(waited) = recent.age(f32::MAX, scene.time.now, has_landed)
    {
        let left = witch.grounded.left() / (witch.grounded.left() + waited);
        brush.on_floor(Mark::disc(Shape::Ring, ground, marks.wait, palette.magic).at(left));
    }
}

pub fn lost_hat(
    scene: &Scene,
    brush: &mut Brush,
    witch: &Witch,
    sheet: &Sheet,
    hat: &LostHatKnobs,
) {
    const SWINGS: f32 = 2.0;
    let (Some(place), Some(frame)) = (witch.lost_hat, sheet.first("hat")) else {
        return;
    };
    let to_fall = if let Flight::KnockedOut(left) = witch.flight {
        let knocked_out_for = scene.night.config().witch.knockout.seconds - left.left();
        (1.0 - knocked_out_for / hat.floats_for).max(0.0)
    } else {
        0.0
    };
    let (ground, love) = (scene.spot(place), scene.palette.love);
    let aside = on_circle(to_fall * SWINGS).y * hat.swing * to_fall;
    let spot = ground + Vec3::new(aside, hat.height * to_fall, 0.0);
    brush.on_floor(hat.glow.pool(ground, love));
    brush
        .stamp_unscaled(sheet, frame, spot)
        .lit_as(Lighting::Witch)
        .neon(love)
        .on_top();
}
