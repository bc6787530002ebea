//! Trees, each drawn as a trunk and a crown that the game can fade apart.

mod dressing;
mod frame;
mod genome;
mod tiers;
mod wood;

use coven_core::{Stream, noise};
use glam::Vec2;

pub(crate) use genome::Tree;

use super::Plot;
use super::foliage::{Blob, Foliage};
use crate::brush::{Canvas, Dye};
use crate::{Hsv, Sprite};
use frame::Frame;
use genome::{Form, Leaves};
use tiers::Tiers;

/// A trunk keeps at least this share of the tree's height, however low the leaves hang.
const LEAST_TRUNK: f32 = 0.48;

/// How ragged the top of a trunk is, in pixels.
const SPLINTERS: f32 = 6.0;

/// The share of sprays that bear blossom or fruit.
const FLUSH: f32 = 0.26;

/// Which of a tree's leaves to paint.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Behind,
    InFront,
}

impl Tree {
    /// More pixels than a mature one is tall or wide.
    pub(crate) fn span(&self) -> f32 {
        const SLACK: f32 = 1.25;
        let blob = |leaves: &Leaves| leaves.blob[0].max(leaves.blob[1]);
        let leaves = self
            .leaves
            .as_ref()
            .map_or(0.0, |it| 2.0 * blob(it) + it.strands);
        let lean = self.trunk.lean.abs() * self.height + self.trunk.bend;
        let stems = self.trunk.width * f32::from(self.trunk.stems);
        self.height.max(self.crown.width + 2.0 * lean + stems) * SLACK + leaves
    }

    /// The trunk and the crown of one tree, both pivoted at its foot.
    pub(crate) fn draw(&self, plot: &mut Plot) -> (Sprite, Sprite) {
        let frame = Frame::grow(self, plot.size, Stream::new(plot.seed, "frame"));
        let [wood, mut boughs] = wood::paint(&frame, &self.bark, plot);
        let split = (frame.base + 14.0)
            .max(frame.height * LEAST_TRUNK)
            .min(frame.height * 0.7);
        let (mut trunk, mut crown) = (wood.sheet(), wood.sheet());
        self.paint_leaves(&mut crown, &frame, plot, Side::Behind);
        for (place, dab) in wood.painted() {
            let in_trunk =
                place.y < split + noise::smooth(plot.seed, place.x / 2.5, 0.0) * SPLINTERS;
            if in_trunk {
                trunk.dot(place, dab);
            }
            // The game draws the crown over the trunk, so it repeats any wood that hides part of it.
            if !in_trunk || crown.covers(place) || boughs.covers(place) {
                boughs.dot(place, dab);
            }
        }
        crown.overlay(&boughs, Vec2::ZERO);
        self.paint_sprigs(&mut trunk, &frame, plot);
        trunk.cast_shadow(frame.stems[0].at(0.0).radius * 2.0 + 9.0, plot.shadow);
        self.paint_leaves(&mut crown, &frame, plot, Side::InFront);
        (trunk.sprite(), crown.sprite())
    }

    /// A few leaves stay on the trunk, so that it still looks alive once its crown has faded.
    fn paint_sprigs(&self, trunk: &mut Canvas, frame: &Frame, plot: &mut Plot) {
        let Some(leaves) = &self.leaves else { return };
        let (dye, mut stream) = (leaves.dye(plot), Stream::new(plot.seed, "sprigs"));
        for &sprig in &frame.sprigs {
            let foliage = Foliage {
                spray: leaves.spray,
                leaf_size: 0.8,
                dye,
                flush: None,
                middle: sprig.middle + Vec2::new(2.0, -2.0),
                radii: sprig.radii * 3.0,
                strands: leaves.strands * 0.3,
            };
            foliage.paint(trunk, sprig, &mut stream);
        }
    }

    fn paint_leaves(&self, canvas: &mut Canvas, frame: &Frame, plot: &mut Plot, side: Side) {
        let Some(leaves) = &self.leaves else { return };
        let dye = leaves.dye(plot);
        let mut stream = Stream::new(plot.seed, "leaves");
        if self.crown.form == Form::Tiers {
            let tiers = Tiers {
                frame,
                crown: &self.crown,
                leaves,
                dye,
            };
            return tiers.paint(canvas, stream, |toward| {
                (toward < -0.3) == (side == Side::Behind)
            });
        }
        let foliage = Foliage {
            spray: leaves.spray,
            leaf_size: 1.0,
            dye,
            flush: leaves
                .flush
                .as_ref()
                .map(|flush| (plot.vat.flush(flush, dye), FLUSH)),
            middle: frame.crown_middle(),
            radii: Vec2::new(frame.reach, (frame.height - frame.base) / 2.0),
            strands: leaves.strands * plot.size.sqrt(),
        };
        let is_behind = |blob: &Blob| {
            blob.side < -0.35 && blob.middle.y < foliage.middle.y + foliage.radii.y * 0.4
        };
        for &blob in frame
            .blobs
            .iter()
            .filter(|blob| is_behind(blob) == (side == Side::Behind))
        {
            foliage.paint(canvas, blob, &mut stream);
        }
    }
}

impl Leaves {
    /// One of three close greens, so that neighbouring crowns part without any standing out.
    fn dye(&self, plot: &mut Plot) -> Dye {
        let step = *Stream::new(plot.seed, "green").pick(&[-1.0, 0.0, 1.0]);
        let shift = |colour: Hsv, hue: f32| {
            Hsv::new(
                colour.hue - hue * step,
                colour.saturation,
                colour.value * (1.0 + 0.12 * step),
            )
        };
        let summer = shift(self.tint.of(plot.green), 0.016);
        let turned = |colour: Option<Hsv>| colour.map(|colour| shift(colour, -0.022));
        plot.vat
            .blossoming(turned(self.spring), summer, turned(self.autumn))
    }
}
