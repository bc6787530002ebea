//! What makes one trunk unlike the next: a hollow, ivy, fungi, and the grass at its foot.

use coven_core::Stream;
use glam::Vec2;

use super::frame::Limb;
use super::genome::Bark;
use crate::Hsv;
use crate::brush::{Canvas, Dab, Dye, Scatter, from_upright, shares};
use crate::plant::Plot;

const FUNGUS: Hsv = Hsv::new(0.08, 0.52, 0.8);
const SHADOW: Vec2 = Vec2::new(1.0, -1.5);

type Dressing = fn(&mut Canvas, &Limb, Dye, &mut Stream);

pub(super) fn dress(trunk: &mut Canvas, stem: &Limb, bark: &Bark, wood: Dye, plot: &mut Plot) {
    let ivy_green = plot.green.toward_hue(0.42, 0.5).scaled(1.05, 1.05);
    let dressings: [(f32, Dressing, Dye); 4] = [
        (bark.hollow, hollow, wood),
        (bark.fungi, brackets, plot.vat.solid(FUNGUS)),
        (bark.ivy, ivy, plot.vat.foliage(ivy_green, None)),
        (1.0, grass, plot.vat.herbage(plot.turf)),
    ];
    for (index, (share, dressing, dye)) in (0..).zip(dressings) {
        let mut stream = Stream::new(plot.seed.numbered(index), "dressing");
        if stream.chance(share) {
            let mut layer = trunk.sheet();
            dressing(&mut layer, stem, dye, &mut stream);
            trunk.overlay(&layer, SHADOW);
        }
    }
}

/// A split that narrows upward, inside a rolled lip.
fn hollow(layer: &mut Canvas, stem: &Limb, dye: Dye, stream: &mut Stream) {
    let joint = stem.at(stream.between(0.06, 0.2));
    let radii = Vec2::new(0.55, stream.between(0.8, 1.15)) * joint.radius;
    let phase = stream.about(3.0);
    layer.oval(joint.place, radii, |offset| {
        let across = offset.x + (phase + offset.y * 4.0).sin() * 0.12;
        let out = Vec2::new(across * (1.3 + 0.6 * offset.y), offset.y).length();
        let lip = if across > offset.y { 3 } else { 2 };
        (out < 1.0).then(|| Dab::new(dye, if out > 0.76 { lip } else { 0 }))
    });
}

fn ivy(layer: &mut Canvas, stem: &Limb, dye: Dye, stream: &mut Stream) {
    let (phase, top) = (stream.about(3.0), stream.between(0.3, 0.45));
    let count = stem.at(top).place.y * stem.at(0.1).radius.sqrt() * 0.33 / layer.grain();
    for share in shares(count as usize) {
        let joint = stem.at(share * top);
        let across = (phase + share * 7.0).sin() * 0.7 + stream.about(0.6 - 0.35 * share);
        let place = joint.place + Vec2::X * across * joint.radius;
        let dab = Dab::new(dye, (2.8 - across + stream.about(1.0)) as i32);
        layer.leaf(
            place,
            place - from_upright(stream.about(1.0)) * 4.2,
            3.2,
            dab,
        );
    }
}

fn brackets(layer: &mut Canvas, stem: &Limb, dye: Dye, stream: &mut Stream) {
    let (side, lowest) = (*stream.pick(&[-1.0, 1.0]), stream.between(8.0, 22.0));
    for shelf in [0.0, 1.0, 2.0] {
        let joint = stem.at_height(lowest + shelf * 6.0);
        let middle = joint.place + Vec2::X * (side * joint.radius * 0.8 + stream.about(2.5));
        layer.oval(middle, Vec2::new(stream.between(2.8, 5.2), 2.6), |offset| {
            (offset.y > -0.3).then(|| Dab::new(dye, if offset.y > 0.1 { 3 } else { 1 }))
        });
    }
}

/// Tufts among the roots, which bed the tree into any floor.
fn grass(layer: &mut Canvas, stem: &Limb, dye: Dye, stream: &mut Stream) {
    let reach = stem.at(0.0).radius * 1.4 + 4.0;
    for share in shares((reach / 6.0) as usize + 1) {
        let across = share * 2.0 - 1.0 + stream.about(0.2);
        let foot = Vec2::new(across * reach, (across.abs() - 1.2) * reach * 0.3);
        for blade in shares((5.0 / layer.grain()) as usize).map(|share| share * 2.0 - 1.0) {
            let tip = foot + from_upright(blade * 0.8) * stream.between(4.0, 8.0);
            layer.line(
                foot + Vec2::X * blade,
                tip,
                Dab::new(dye, 2 + stream.below(2) as i32),
            );
        }
    }
}
