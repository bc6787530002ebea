//! Grows the shape of one tree: its limbs, and where its leaves hang.

use std::f32::consts::PI;

use coven_core::Stream;
use glam::{FloatExt, Vec2};

use super::genome::{Form, Tree};
use crate::brush::{Scatter, curve, from_upright, shares};
use crate::plant::foliage::{Blob, any_sway};

/// Height past this (20 m) counts for only [`TALL_SHARE`], so that giants fit on the screen.
const TALL: f32 = 214.0;
const TALL_SHARE: f32 = 0.35;

/// How far down the screen a thing moves for each pixel that it comes nearer.
pub(super) const TILT: f32 = 0.3;
const JOINTS: usize = 14;

#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub place: Vec2,
    pub radius: f32,
    pub nearness: f32,
}

/// A stem, root, bough or twig.
pub(super) struct Limb(pub Vec<Joint>);

impl Limb {
    fn along(joint: impl FnMut(f32) -> Joint) -> Self {
        Self(
            (0..=JOINTS)
                .map(|index| index as f32 / JOINTS as f32)
                .map(joint)
                .collect(),
        )
    }

    pub(super) fn at(&self, share: f32) -> Joint {
        let steps = share.clamp(0.0, 0.999) * JOINTS as f32;
        let (from, to) = (self.0[steps as usize], self.0[steps as usize + 1]);
        Joint {
            place: from.place.lerp(to.place, steps.fract()),
            radius: from.radius.lerp(to.radius, steps.fract()),
            ..from
        }
    }

    pub(super) fn at_height(&self, height: f32) -> Joint {
        self.at(height / self.0[JOINTS].place.y)
    }
}

pub(super) struct Frame<'a> {
    tree: &'a Tree,
    stream: Stream,
    pub size: f32,
    pub height: f32,
    /// Where the crown starts, and half its width.
    pub base: f32,
    pub reach: f32,
    pub stems: Vec<Limb>,
    /// Roots and low stubs, which stay when the crown fades.
    pub spurs: Vec<Limb>,
    pub boughs: Vec<Limb>,
    /// From back to front.
    pub blobs: Vec<Blob>,
    /// Little blobs on the low boughs.
    pub sprigs: Vec<Blob>,
    lean: f32,
}

impl<'a> Frame<'a> {
    pub(super) fn grow(tree: &'a Tree, size: f32, mut stream: Stream) -> Self {
        let full = tree.height * size;
        let height = full.min(TALL) + (full - TALL).max(0.0) * TALL_SHARE;
        let mut frame = Self {
            tree,
            size,
            height,
            base: height * tree.crown.base * stream.vary(0.12),
            reach: tree.crown.width / 2.0 * size.powf(0.8) * stream.vary(0.1),
            lean: tree.trunk.lean * stream.vary(0.4) + stream.about(0.04),
            stems: Vec::new(),
            spurs: Vec::new(),
            boughs: Vec::new(),
            blobs: Vec::new(),
            sprigs: Vec::new(),
            stream,
        };
        shares(tree.trunk.stems.into()).for_each(|share| frame.add_stem(share * 2.0 - 1.0));
        frame.add_roots();
        frame.add_low_boughs();
        frame.spurs.append(&mut frame.boughs);
        if tree.crown.form != Form::Tiers || tree.leaves.is_none() {
            frame.add_boughs();
        }
        frame
    }

    pub(super) fn crown_middle(&self) -> Vec2 {
        Vec2::new(self.lean, 1.0) * (self.base + self.height) / 2.0
    }

    pub(super) fn is_leafy(&self) -> bool {
        self.tree.leaves.is_some()
    }

    fn girth(&self) -> f32 {
        self.tree.trunk.width / 2.0 * self.size
    }

    /// `fan` runs from -1 for the leftmost of several stems to 1 for the rightmost.
    fn add_stem(&mut self, fan: f32) {
        let trunk = &self.tree.trunk;
        let is_leader = self.tree.crown.form == Form::Tiers || self.tree.leaves.is_none();
        let top = self.height * if is_leader { 0.97 } else { 0.85 } * (1.0 - 0.2 * fan.abs());
        let girth = self.girth() * self.stream.vary(0.1 + 0.3 * fan.abs());
        let foot = fan * self.girth() * f32::from(trunk.stems) * 0.7;
        let (phase, waves) = (self.stream.about(PI), self.stream.between(5.0, 9.0));
        let wander = |rise: f32| (phase + rise * waves).sin() * trunk.bend * self.size.sqrt();
        let nearness = self.stream.about(girth) * fan.abs();
        self.stems.push(Limb::along(|rise| {
            let spread = fan * self.reach * 0.75 * rise + self.lean * top * rise;
            let flare = 1.0 + 0.12 * trunk.roots.min(1.5) * (-rise * top / (girth + 3.0)).exp();
            let taper = (1.0 - trunk.taper * (rise * 2.5).min(1.0)) * (1.0 - rise.powi(3) * 0.9);
            Joint {
                place: Vec2::new(
                    foot + spread + wander(rise) - wander(0.0),
                    girth * 0.7 + top * rise,
                ),
                radius: girth * flare * taper,
                nearness,
            }
        }));
    }

    /// Each root starts as a ridge well up the stem, and sweeps out along the ground.
    fn add_roots(&mut self) {
        let girth = self.girth() * f32::from(self.tree.trunk.stems).powf(0.6);
        let spread = self.tree.trunk.roots;
        for share in shares(if girth > 7.0 { 5 } else { 4 }) {
            let outward = from_upright(PI * (0.38 + 1.24 * share) + self.stream.about(0.15));
            let length = girth + girth.powf(0.8) * spread * 1.8 * self.stream.vary(0.35);
            let ridge = self.girth() * (1.2 + spread * self.stream.vary(0.4));
            let stem = self.stems[0].at_height(ridge).place.x - self.stems[0].at(0.0).place.x;
            let start = Vec2::new(stem + outward.x * girth * 0.4, ridge);
            let end = outward * Vec2::new(length, length * TILT * 1.3);
            let pull = Vec2::new(outward.x * girth * 0.8, end.y * 0.5);
            self.spurs.push(Limb::along(|along| Joint {
                place: curve(start, pull, end, along),
                radius: girth * 0.52 * (1.0 - 0.88 * along * along.sqrt()),
                nearness: girth * (-outward.y * (0.3 + along * 0.9) + 0.25 * along),
            }));
        }
    }

    /// Stubs and dead boughs below the crown, which give a trunk its character once the crown fades.
    fn add_low_boughs(&mut self) {
        let count = if self.tree.crown.form == Form::Tiers {
            5
        } else {
            3
        };
        for (share, side) in shares(count).zip([1.0, -1.0].into_iter().cycle()) {
            let rise = (0.2 + 0.32 * share) * self.stream.vary(0.15);
            let from = self.stream.pick(&self.stems).at(rise);
            let slope = self.tree.crown.upturn * 0.5 + 0.5;
            let length = from.radius + self.stream.between(5.0, 19.0) * self.size.sqrt();
            if self.stream.chance(0.75) {
                let end = from.place + Vec2::new(side, slope) * length;
                self.add_branch(from, end, 0.36, u8::from(length > 18.0));
                self.add_sprig(end, share);
            }
        }
    }

    /// The higher a low bough is, the likelier it is to be alive.
    fn add_sprig(&mut self, middle: Vec2, rise: f32) {
        let radii = Vec2::new(9.0, 4.5) * self.stream.vary(0.3) * self.size.sqrt();
        let sway = any_sway(&mut self.stream);
        if self.stream.chance(0.25 + rise) {
            self.sprigs.push(Blob {
                middle,
                radii,
                side: 0.0,
                sway,
            });
        }
    }

    fn add_boughs(&mut self) {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let (crown, leaves) = (&self.tree.crown, self.tree.leaves.as_ref());
        let radii =
            leaves.map_or(Vec2::splat(6.0), |leaves| Vec2::from(leaves.blob)) * self.size.powf(0.4);
        let count = (f32::from(crown.boughs) * self.size.powf(1.1)).ceil() as usize;
        let turn = self.stream.about(PI);
        for (index, share) in shares(count).enumerate() {
            let rise = if index + 1 == count {
                1.0
            } else {
                share.powf(1.25)
            };
            let breadth = crown.form.breadth(rise);
            let radii = radii * self.stream.vary(0.2) * (0.72 + 0.33 * breadth);
            let round =
                Vec2::from_angle(turn + index as f32 * GOLDEN_ANGLE + self.stream.about(0.3));
            let out =
                round * (self.reach * breadth - radii.x * 0.6).max(2.0) * self.stream.vary(0.14);
            let height = (self.base + radii.y).lerp(self.height - radii.y, rise);
            let middle = Vec2::new(out.x + self.lean * height, height - out.y * TILT);
            let (side, sway) = (round.y * breadth, any_sway(&mut self.stream));
            self.blobs.push(Blob {
                middle,
                radii,
                side,
                sway,
            });
        }
        self.join_blobs();
    }

    /// Grows a bough to each blob, the outermost first so that the rest can fork from theirs.
    fn join_blobs(&mut self) {
        let (mut blobs, middle) = (self.blobs.clone(), self.crown_middle());
        let out = |blob: &Blob| (blob.middle.x - middle.x).abs();
        blobs.sort_by(|a, b| out(b).total_cmp(&out(a)));
        let levels = if self.is_leafy() { 0 } else { 2 };
        for blob in &blobs {
            if let Some(fork) = self.fork_for(blob.middle) {
                self.add_branch(fork, blob.middle, 0.7, levels);
            }
        }
        let nearness = |blob: &Blob| blob.side * self.reach + blob.middle.y * 0.8;
        blobs.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
        self.blobs = blobs;
    }

    /// The best joint to grow toward `end` from: a near one, well below it, on stout wood.
    fn fork_for(&self, end: Vec2) -> Option<Joint> {
        let limbs = self.stems.iter().chain(&self.boughs);
        let joints = limbs.flat_map(|limb| &limb.0[..JOINTS * 3 / 4]);
        let cost = |joint: &&Joint| {
            let span = end - joint.place;
            let too_level = (span.x.abs() * 0.8 + self.height * 0.1 - span.y).max(0.0);
            span.length() + too_level * 1.5 - joint.radius * 3.0
        };
        let high_enough = joints.filter(|joint| joint.place.y > self.base * 0.72);
        high_enough
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .copied()
    }

    /// A branch that is `share` as thick as its parent, with `levels` of twigs.
    fn add_branch(&mut self, from: Joint, end: Vec2, share: f32, levels: u8) {
        let span = end - from.place;
        let sag = Vec2::new(span.x, -span.y) * 0.35 * self.tree.crown.upturn;
        let pull = from.place + span / 2.0 + sag;
        let (phase, crook) = (self.stream.about(PI), self.tree.trunk.bend * 0.008);
        let limb = Limb::along(|along| Joint {
            place: curve(from.place, pull, end, along)
                + span.perp() * crook * (phase + along * 10.0).sin() * along.sqrt(),
            radius: from.radius * share * (1.0 - 0.8 * along),
            nearness: from.nearness - 1.0,
        });
        for (along, side) in [(0.45, 1.0), (0.7, -1.0)]
            .into_iter()
            .filter(|_| levels > 0)
        {
            let fork = limb.at(along * self.stream.vary(0.2));
            let twig = Vec2::from_angle(side * self.stream.between(0.5, 0.9)).rotate(span) * 0.45;
            self.add_branch(fork, fork.place + twig + Vec2::Y * 3.0, 0.75, levels - 1);
        }
        self.boughs.push(limb);
    }
}
