//! Walks a large animal with its feet planted, and a serpent along the track of its head.
//!
//! A foot's place follows from the distance walked alone. The leg drawn there is whichever baked
//! one best reaches the hip, and the trunk hides the pixel or two by which it misses.

use std::f32::consts::FRAC_PI_4;

use glam::{IVec2, Vec2};

use super::reel::{Reel, wears};
use super::{PuppetError, PuppetPart, RUNNING_SPEED};
use crate::creature::names::{self, Overlay};
use crate::creature::pose::cycle;
use crate::creature::{Level, Stance};
use crate::model::View;
use crate::{Frame, SpriteSet};

/// The share of a cycle that a foot is down for, walking and running.
const DUTY: [f32; 2] = [0.65, 0.35];
/// How high a swinging foot rises, as a share of the ground that it covers while down.
const LIFT: f32 = 0.26;
/// Where in the cycle each leg lands: near fore, far fore, near hind, far hind.
const TROT: [f32; 4] = [0.0, 0.5, 0.5, 0.0];

/// Frames, each with a point that says where it belongs.
type Pieces = Vec<(Frame, Vec2)>;

#[derive(Clone, Debug)]
pub(super) struct Rig {
    /// One for each of [`names::HEADINGS`].
    trunks: Vec<Reel>,
    /// For each heading, each leg's hip and the place of its foot at rest.
    joints: Vec<(Vec2, Vec2)>,
    legs: [Pieces; 2],
    shoe: Option<Frame>,
    beads: Pieces,
    rims: Vec<Frame>,
}

/// The way that a creature is going.
#[derive(Clone, Copy)]
struct Course {
    /// An index into [`names::HEADINGS`].
    heading: usize,
    mirrored: bool,
    /// The screen's step for one pixel's length of ground, ahead and to the right.
    ahead: Vec2,
    aside: Vec2,
}

impl Course {
    fn of(stance: &Stance) -> Self {
        let way = stance.heading.normalize_or(Vec2::X);
        let from_north = Vec2::NEG_Y.angle_to(way).abs();
        let foreshortened = Vec2::new(1.0, Vec2::from_angle(View::PITCH).y);
        Self {
            heading: ((from_north / FRAC_PI_4).round() as usize).min(names::HEADINGS.len() - 1),
            mirrored: way.x < 0.0,
            ahead: way * foreshortened,
            aside: way.perp() * foreshortened,
        }
    }

    fn flip(self, point: Vec2) -> Vec2 {
        if self.mirrored {
            point.with_x(-point.x)
        } else {
            point
        }
    }

    fn part(self, frame: Frame, place: Vec2) -> PuppetPart {
        PuppetPart {
            frame,
            offset: place.round().as_ivec2(),
            mirrored: self.mirrored,
        }
    }
}

impl Rig {
    /// The rig of `level`, if it has one.
    pub fn new(set: &SpriteSet, level: Level) -> Result<Option<Self>, PuppetError> {
        let trunks = names::HEADINGS.map(|heading| names::trunk(level, heading));
        if set.clip(&trunks[0]).is_none() {
            return Ok(None);
        }
        let clip = |name| {
            set.clip(&names::of(level, name))
                .unwrap_or_default()
                .iter()
                .copied()
        };
        let points = |name| {
            set.points(&names::of(level, name))
                .unwrap_or_default()
                .iter()
                .copied()
        };
        let pieces = |name| clip(name).zip(points(name)).collect();
        Ok(Some(Self {
            trunks: trunks
                .iter()
                .map(|name| Reel::new(set, name))
                .collect::<Result<_, _>>()?,
            joints: points(names::HIPS).zip(points(names::FEET)).collect(),
            legs: names::LEGS.map(pieces),
            shoe: clip(names::SHOE).next(),
            beads: pieces(names::BEADS),
            rims: clip(names::RIMS).collect(),
        }))
    }

    pub fn slithers(&self) -> bool {
        !self.beads.is_empty()
    }

    /// Draws the creature `phase` of the way through a cycle that covers `stride` pixels.
    pub fn walk(
        &self,
        stance: &Stance,
        stride: f32,
        phase: f32,
        draw: &mut impl FnMut(PuppetPart),
    ) {
        if self.slithers() {
            self.slither(stance, stride, phase, draw);
        } else {
            self.trot(stance, stride, phase, draw);
        }
    }

    fn trot(&self, stance: &Stance, stride: f32, phase: f32, draw: &mut impl FnMut(PuppetPart)) {
        let course = Course::of(stance);
        let duty = DUTY[usize::from(stance.speed > RUNNING_SPEED)];
        let sweep = stride * duty;
        // The body is lowest as each pair of feet passes under it.
        let bob = (Vec2::Y * cycle(2.0 * phase - duty).x * stride * 0.02).round();
        let joints = self.joints.iter().skip(course.heading * TROT.len());
        let mut order =
            [0, 1, 2, 3].map(|leg| (leg, joints.clone().nth(leg).copied().unwrap_or_default()));
        order.sort_unstable_by(|(_, a), (_, b)| a.1.y.total_cmp(&b.1.y));
        for (leg, (hip, rest)) in order {
            let step = footfall((phase + TROT[leg]).fract(), duty) * sweep;
            let foot = course.flip(rest) + course.ahead * step.x - Vec2::Y * step.y;
            let wanted = course.flip(foot) - hip - bob;
            let miss = |piece: &&(Frame, Vec2)| piece.1.distance_squared(wanted);
            let best = self.legs[leg / 2]
                .iter()
                .min_by(|a, b| miss(a).total_cmp(&miss(b)));
            let shoe = self.shoe.filter(|_| wears(stance, Overlay::Shoes));
            for frame in best.map(|piece| piece.0).into_iter().chain(shoe) {
                draw(course.part(frame, foot));
            }
        }
        self.trunks[course.heading].play(stance, phase, bob.as_ivec2(), course.mirrored, draw);
    }

    fn slither(&self, stance: &Stance, stride: f32, phase: f32, draw: &mut impl FnMut(PuppetPart)) {
        let course = Course::of(stance);
        // The wave stands still on the ground, so every bead passes where the head did.
        let place = |bead: Vec2| {
            course.ahead * bead.x + course.aside * bead.y * cycle(phase + bead.x / stride).y
        };
        let neck: IVec2 = place(self.beads[0].1).round().as_ivec2();
        let head_is_behind = course.heading < 2;
        for (&rim, &(_, bead)) in self.rims.iter().zip(&self.beads) {
            draw(course.part(rim, place(bead)));
        }
        if head_is_behind {
            self.trunks[course.heading].play(stance, phase, neck, course.mirrored, draw);
        }
        for index in 0..self.beads.len() {
            let (frame, bead) = self.beads[if head_is_behind {
                index
            } else {
                self.beads.len() - 1 - index
            }];
            draw(course.part(frame, place(bead)));
        }
        if !head_is_behind {
            self.trunks[course.heading].play(stance, phase, neck, course.mirrored, draw);
        }
    }
}

/// How far ahead of its rest a foot is and how high, in lengths of the ground that it covers.
fn footfall(phase: f32, duty: f32) -> Vec2 {
    if phase < duty {
        return Vec2::new(0.5 - phase / duty, 0.0);
    }
    let arc = cycle((phase - duty) / (1.0 - duty) / 2.0);
    Vec2::new(-0.5 * arc.x, LIFT * arc.y)
}
