//! Turns a creature's stance into the frames to draw.

mod reel;
mod rig;

use glam::{IVec2, Vec2};

use super::pose::cycle;
use super::{Action, Level, Stance, names};
use crate::{Frame, SpriteSet};
use reel::Reel;
use rig::Rig;

/// Above this many metres a second, a walk becomes a run.
const RUNNING_SPEED: f32 = 6.0;
/// How much longer a running stride is than a walking one.
const RUNNING_STRIDE: f32 = 2.2;

/// One frame to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuppetPart {
    /// A frame of the set that the puppet was made from.
    pub frame: Frame,
    /// Where its pivot goes, in pixels right and down from the creature's place.
    pub offset: IVec2,
    /// Whether it is flipped left to right about its pivot. The offset is not to be flipped.
    pub mirrored: bool,
}

/// Why a set makes no puppet.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuppetError {
    /// It is some other kind of set.
    #[error("the set holds no creature")]
    NoCreature,
    /// It lacks a clip or a list of points.
    #[error("the set lacks \"{0}\"; bake it again")]
    Missing(String),
}

/// Draws the creatures of one `creature-` or `legend-` set, near or far.
#[derive(Clone, Debug)]
pub struct Puppet {
    levels: [Option<Costume>; 4],
}

/// The frames of one level.
#[derive(Clone, Debug)]
struct Costume {
    portrait: Frame,
    /// By facing, then action. The walk is empty if there is a rig.
    reels: Vec<Reel>,
    rig: Option<Rig>,
    /// Fliers have none.
    stride: Option<Stride>,
    mote: Vec<Frame>,
    motes: Vec<Vec2>,
}

/// One cycle of a walk.
#[derive(Clone, Copy, Debug)]
struct Stride {
    pixels: f32,
    pixels_per_metre: f32,
    /// How many times longer it is at a run.
    stretch: f32,
}

impl Stride {
    /// The cycle's length in pixels at the stance's speed, and how far through it the stance is.
    fn at(self, stance: &Stance) -> (f32, f32) {
        let running = stance.speed > RUNNING_SPEED;
        let pixels = self.pixels * if running { self.stretch } else { 1.0 };
        (
            pixels,
            (stance.walked * self.pixels_per_metre / pixels).rem_euclid(1.0),
        )
    }
}

impl Puppet {
    /// Looks up every clip of `set`, once.
    pub fn new(set: &SpriteSet) -> Result<Self, PuppetError> {
        let mut levels = [None, None, None, None];
        for level in Level::ALL {
            if let Some(&[portrait]) = set.clip(&names::of(level, names::PORTRAIT)) {
                levels[level as usize] = Some(Costume::new(set, level, portrait)?);
            }
        }
        let any = levels.iter().any(Option::is_some);
        any.then_some(Self { levels })
            .ok_or(PuppetError::NoCreature)
    }

    /// Hands `draw` each part of the creature, from back to front, without allocating.
    ///
    /// There are none if the set does not hold the stance's level.
    pub fn pose(&self, stance: &Stance, mut draw: impl FnMut(PuppetPart)) {
        if let Some(costume) = &self.levels[stance.level as usize] {
            costume.pose(stance, &mut draw);
        }
    }

    /// The width and height in pixels of the creature standing still, if the set holds `level`.
    pub fn size(&self, level: Level) -> Option<IVec2> {
        let frame = self.portrait(level)?;
        Some(IVec2::new(frame.width.into(), frame.height.into()))
    }

    /// The whole creature in one frame, if the set holds `level`.
    pub fn portrait(&self, level: Level) -> Option<Frame> {
        Some(self.levels[level as usize].as_ref()?.portrait)
    }
}

impl Costume {
    fn new(set: &SpriteSet, level: Level, portrait: Frame) -> Result<Self, PuppetError> {
        let points = |name| set.points(&names::of(level, name)).unwrap_or_default();
        let rig = Rig::new(set, level)?;
        let mut reels = Vec::new();
        for facing in names::FACINGS {
            for action in Action::ALL {
                reels.push(match (action, &rig) {
                    (Action::Walk, Some(_)) => Reel::default(),
                    _ => Reel::new(set, &names::action(level, facing, action))?,
                });
            }
        }
        let slithers = rig.as_ref().is_some_and(Rig::slithers);
        let stride = |point: &Vec2| Stride {
            pixels: point.x,
            pixels_per_metre: point.y,
            stretch: if slithers { 1.0 } else { RUNNING_STRIDE },
        };
        Ok(Self {
            portrait,
            reels,
            rig,
            stride: points(names::STRIDE).first().map(stride),
            mote: set
                .clip(&names::of(level, names::MOTE))
                .unwrap_or_default()
                .to_vec(),
            motes: points(names::MOTES).to_vec(),
        })
    }

    fn pose(&self, stance: &Stance, draw: &mut impl FnMut(PuppetPart)) {
        let stride = self.stride.filter(|_| stance.action == Action::Walk);
        match (stride.map(|stride| stride.at(stance)), &self.rig) {
            (Some((pixels, phase)), Some(rig)) => rig.walk(stance, pixels, phase, draw),
            (Some((_, phase)), None) => self.flip(stance, phase, draw),
            (None, _) => self.flip(stance, stance.phase, draw),
        }
        if stance.action != Action::Sleep {
            self.float_motes(stance.phase, draw);
        }
    }

    fn flip(&self, stance: &Stance, phase: f32, draw: &mut impl FnMut(PuppetPart)) {
        // Faces matter, so a creature turns its back only when it heads well north.
        const TURNS_AWAY: f32 = -0.35;
        let away = stance.heading.normalize_or_zero().y < TURNS_AWAY;
        let mirrored = stance.heading.x < 0.0;
        let nudge =
            self.nudge(stance.action, phase) * Vec2::new(if mirrored { -1.0 } else { 1.0 }, 1.0);
        let reel = &self.reels[usize::from(away) * Action::ALL.len() + stance.action as usize];
        reel.play(stance, phase, nudge.round().as_ivec2(), mirrored, draw);
    }

    /// The movement between frames: a tremble, a lunge, a recoil or a hop.
    fn nudge(&self, action: Action, phase: f32) -> Vec2 {
        let step = f32::from(self.portrait.height) / 16.0;
        match action {
            Action::WindUp => Vec2::X * (0.6 * cycle(phase * 5.0).y * phase - step * phase),
            Action::Strike => Vec2::X * step * 1.5 * cycle(phase / 2.0).y,
            Action::Hurt => Vec2::X * step * (phase - 1.0),
            Action::Dance => Vec2::Y * step * 1.5 * cycle(phase * 2.0).y.min(0.0),
            Action::Idle | Action::Walk | Action::Sleep => Vec2::ZERO,
        }
    }

    fn float_motes(&self, phase: f32, draw: &mut impl FnMut(PuppetPart)) {
        const DRIFT: Vec2 = Vec2::new(1.5, 2.5);
        for (index, &place) in self.motes.iter().enumerate() {
            let drift = cycle(phase + index as f32 * 0.382);
            if let Some(&frame) = self.mote.get(usize::from(drift.x > 0.0)) {
                let offset = (place + drift * DRIFT).round().as_ivec2();
                draw(PuppetPart {
                    frame,
                    offset,
                    mirrored: false,
                });
            }
        }
    }
}
