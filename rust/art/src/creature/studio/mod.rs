//! Draws every clip of one species at one level.

mod eye;
mod face;
mod gear;
mod rig;
mod size;
mod slumber;

use glam::{IVec2, Vec2, Vec3};

use super::figure::{Animal, Dyes, Figure};
use super::genome::{Age, Dye, Genome};
use super::names::{self, Overlay};
use super::pose::{Pose, Repertoire, cycle};
use super::{Action, Face, Level};
use crate::model::{Model, Relief, View};
use crate::{ArtConfig, Clips, Density, Sprite};

/// Creatures shorter than this, in pixels, are too small to show a texture.
const TEXTURED_HEIGHT: f32 = 40.0;
/// Degrees that the head is turned back when facing away, to keep its profile.
const BACKWARD_GLANCE: f32 = 22.0;

/// One drawn pose, and what may be laid over it.
#[derive(Clone)]
struct Cel {
    body: Sprite,
    overlays: Vec<(Overlay, Sprite)>,
}

pub(super) struct Studio<'a> {
    config: &'a ArtConfig,
    animal: Animal<'a>,
    level: Level,
    age: Age,
    density: Density,
    /// Facing toward the viewer, at the scale that gives the creature its size.
    view: View,
}

impl<'a> Studio<'a> {
    pub fn new(config: &'a ArtConfig, genome: &Genome, level: Level, density: Density) -> Self {
        let mut studio = Self::unscaled(config, genome, level, density);
        studio.scale();
        studio
    }

    /// With a view that is only fit to measure the creature by.
    fn unscaled(config: &'a ArtConfig, genome: &Genome, level: Level, density: Density) -> Self {
        const PROBE_DENSITY: f32 = 32.0;
        let anatomy = &config.anatomy;
        let age = anatomy.ages.of(level);
        let height = age.height * genome.size * density.scale();
        let genome = genome.grown(level, age);
        let dyes = Dyes::new(&genome, anatomy, &config.palette, height > TEXTURED_HEIGHT);
        let animal = Animal {
            genome,
            anatomy,
            dyes,
        };
        let mut view = View::new(PROBE_DENSITY).turned(animal.genome.turn.to_radians());
        view.pitch = anatomy.pitch.to_radians();
        Self {
            config,
            animal,
            level,
            age,
            density,
            view,
        }
    }

    fn scale(&mut self) {
        let genome = &self.animal.genome;
        let height = self.age.height * genome.size * self.density.scale();
        let figure = self.animal.figure(standing(genome, self.age));
        let (low, high) = figure.model.cast(self.view).bounds();
        // The outline adds a pixel each way.
        self.view.density *= (height - 2.0) / stature((high - low + 1).as_vec2());
    }

    pub fn draw(&self, clips: &mut Clips) {
        let rigged = self.draw_rig(clips);
        let mut drawn = Vec::new();
        for (facing, name) in names::FACINGS.into_iter().enumerate() {
            for action in Action::ALL {
                if !(rigged && action == Action::Walk) {
                    let cels = self.flipbook(action, facing, &mut drawn);
                    add_cels(clips, &names::action(self.level, name, action), &cels);
                }
            }
        }
        let portrait = self.portrait();
        let size = portrait.size().as_vec2();
        if !rigged && !self.animal.genome.plan.flies() {
            self.add_stride(clips, size.x * 0.55);
        }
        self.draw_motes(clips, size);
        clips.add(names::of(self.level, names::PORTRAIT), [portrait]);
    }

    /// The frames of `action`, taken from `drawn` wherever that already has the pose.
    fn flipbook(
        &self,
        action: Action,
        facing: usize,
        drawn: &mut Vec<((Pose, usize), Cel)>,
    ) -> Vec<Cel> {
        // Legends are large, so they sleep and dance with their faces to the viewer.
        let shows_face =
            self.level == Level::Legend && matches!(action, Action::Sleep | Action::Dance);
        let facing = if shows_face { 0 } else { facing };
        let cel = |pose: Pose| {
            if let Some((_, cel)) = drawn.iter().find(|(known, _)| *known == (pose, facing)) {
                return cel.clone();
            }
            drawn
                .push_mut(((pose, facing), self.posed(pose, facing)))
                .1
                .clone()
        };
        self.poses(action).into_iter().map(cel).collect()
    }

    fn poses(&self, action: Action) -> Vec<Pose> {
        let repertoire = Repertoire {
            flies: self.animal.genome.plan.flies(),
            sparing: self.level == Level::Legend || self.density == Density::Far,
        };
        repertoire.poses(action)
    }

    fn posed(&self, pose: Pose, facing: usize) -> Cel {
        let (pose, view) = self.facing(pose, facing);
        if pose.asleep {
            return self.asleep(pose, view);
        }
        self.cel(&self.animal.figure(pose), view, true)
    }

    fn facing(&self, pose: Pose, facing: usize) -> (Pose, View) {
        let view = View {
            stretch: pose.stretch,
            ..self.view.turned(self.view.turn * [1.0, -1.0][facing])
        };
        let glance = [
            standing(&self.animal.genome, self.age).glance,
            BACKWARD_GLANCE,
        ][facing];
        (Pose { glance, ..pose }, view)
    }

    /// `shod` is false where the rig puts the shoes on. Legends go barefoot.
    fn cel(&self, figure: &Figure, view: View, shod: bool) -> Cel {
        let relief = figure.model.cast(view);
        let bare = self.shade(&relief);
        let eyes = self.eyes(figure, &relief, view);
        let body = eyes.showing(&bare, Face::Neutral);
        let overlay = |overlay: Overlay| {
            let sprite = match (overlay.face(), overlay) {
                (_, Overlay::Collar | Overlay::Hat) => self.gear(overlay, figure, &relief, view),
                _ if self.density == Density::Far => return None,
                (Some(face), _) => changes(&body, &eyes.showing(&bare, face)),
                (_, Overlay::Shades) => eyes.shades(&bare),
                _ if shod && self.level != Level::Legend => {
                    self.gear(overlay, figure, &relief, view)
                }
                _ => return None,
            };
            Some((overlay, sprite))
        };
        let overlays = Overlay::ALL.into_iter().filter_map(overlay).collect();
        Cel { body, overlays }
    }

    pub fn portrait(&self) -> Sprite {
        let figure = self.animal.figure(standing(&self.animal.genome, self.age));
        let relief = figure.model.cast(self.view);
        self.eyes(&figure, &relief, self.view)
            .showing(&self.shade(&relief), Face::Neutral)
    }

    pub fn sleeper(&self) -> Sprite {
        self.posed(Pose::SLEEP, 0).body
    }

    /// A set that a puppet can use, and that holds only two pictures: asleep, and awake.
    pub fn likeness(&self) -> Clips {
        let (mut clips, awake, asleep) = (Clips::default(), self.portrait(), self.sleeper());
        for facing in names::FACINGS {
            for action in Action::ALL {
                let picture = if action == Action::Sleep {
                    &asleep
                } else {
                    &awake
                };
                clips.add(names::action(self.level, facing, action), [picture.clone()]);
            }
        }
        clips.add(names::of(self.level, names::PORTRAIT), [awake]);
        clips
    }

    fn draw_motes(&self, clips: &mut Clips, size: Vec2) {
        if self.age.motes == 0 {
            return;
        }
        let radius = 0.8 + size.y / 150.0;
        let mote = |reach: f32| {
            let (mut model, magic) = (Model::new(), self.animal.dyes.of(Dye::Magic));
            for arm in [Vec3::X, Vec3::Y] {
                let middle = Vec3::new(0.5, 0.5, 0.0);
                model.cone(
                    (middle - arm * reach, 0.0),
                    (middle + arm * reach, 0.0),
                    magic.flat(),
                );
            }
            self.shade(&model.cast(View {
                pitch: 0.0,
                ..View::new(1.0)
            }))
        };
        clips.add(
            names::of(self.level, names::MOTE),
            [mote(radius), mote(radius * 0.5)],
        );
        let place = |index: u8| {
            let round = cycle(0.56 + 0.42 * (f32::from(index) + 0.3) / f32::from(self.age.motes));
            let reach = if index.is_multiple_of(2) { 0.56 } else { 0.48 };
            (round * reach - Vec2::Y * 0.42) * size
        };
        clips.add_points(
            names::of(self.level, names::MOTES),
            (0..self.age.motes).map(place),
        );
    }

    fn add_stride(&self, clips: &mut Clips, pixels: f32) {
        let stride = Vec2::new(pixels, self.density.pixels_per_metre());
        clips.add_points(names::of(self.level, names::STRIDE), [stride]);
    }

    fn shade(&self, relief: &Relief) -> Sprite {
        relief.shade(&self.config.anatomy.style, &self.config.palette)
    }
}

/// At rest and facing the viewer, though never so squarely that it has no left or right.
fn standing(genome: &Genome, age: Age) -> Pose {
    const SQUAREST: f32 = 72.0;
    Pose {
        glance: age.glance.min(SQUAREST - genome.turn),
        ..Pose::REST
    }
}

/// How large a picture looks: mostly its height, so that long, low animals are not enormous.
fn stature(size: Vec2) -> f32 {
    const WOLF_ASPECT: f32 = 1.15;
    size.y * (size.x / size.y / WOLF_ASPECT).sqrt().sqrt()
}

/// Adds a clip, and a clip for each overlay that shows on any of its frames.
fn add_cels(clips: &mut Clips, name: &str, cels: &[Cel]) {
    clips.add(name, cels.iter().map(|cel| cel.body.clone()));
    for overlay in Overlay::ALL {
        let all = cels.iter().flat_map(|cel| &cel.overlays);
        let frames: Vec<_> = all
            .filter(|(kind, _)| *kind == overlay)
            .map(|(_, sprite)| sprite)
            .collect();
        if frames
            .iter()
            .any(|sprite| sprite.places().any(|place| sprite.get(place).is_some()))
        {
            clips.add(overlay.of(name), frames.into_iter().cloned());
        }
    }
}

/// The pixels of `after` that differ from `before`, on a sprite no larger than they need.
fn changes(before: &Sprite, after: &Sprite) -> Sprite {
    let changed: Vec<_> = after
        .places()
        .filter(|&place| after.get(place) != before.get(place))
        .collect();
    let low = changed
        .iter()
        .copied()
        .reduce(IVec2::min)
        .unwrap_or_default()
        - 1;
    let high = changed
        .iter()
        .copied()
        .reduce(IVec2::max)
        .unwrap_or_default()
        + 1;
    let mut overlay = Sprite::new(high - low + 1, after.pivot - low);
    for place in changed {
        overlay.set(place - low, after.get(place));
    }
    overlay
}
