//! How a layer puts things on the canvas.

use std::rc::Rc;

use coven_art::{Density, Frame};
use coven_rules::WitchId;
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::atlas::{Atlas, Need, Sheet, Subject};
use super::canvas::{Canvas, Depicts, Light, Lighting, Mark, Shape, Stamp};
use super::config::Halo;
use super::config::sky::SpriteKnobs;
use super::scene::Scene;

pub struct Brush<'a> {
    canvas: &'a mut Canvas,
    atlas: &'a mut Atlas,
    scene: &'a Scene<'a>,
    sprites: &'a SpriteKnobs,
    depicts: Depicts,
}

impl<'a> Brush<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        atlas: &'a mut Atlas,
        scene: &'a Scene,
        sprites: &'a SpriteKnobs,
    ) -> Self {
        Self {
            canvas,
            atlas,
            scene,
            sprites,
            depicts: Depicts::Scenery,
        }
    }

    /// Whatever `paint` puts down stands for `depicts`.
    pub fn depicting(&mut self, depicts: Depicts, paint: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.depicts, depicts);
        paint(self);
        self.depicts = outer;
    }

    /// How many sprites and marks have been put down.
    pub fn strokes(&self) -> usize {
        self.canvas.floor.len() + self.canvas.stamps.len() + self.canvas.air.len()
    }

    /// The set for something at `place`, at this height.
    pub fn sheet(&mut self, subject: Subject, place: Vec2) -> Option<Rc<Sheet>> {
        let distance = self.foresee(subject, place);
        self.atlas
            .sheet(subject, self.scene.camera.density(), distance)
    }

    /// Has that set loaded before it is in the picture, and after it the other height's.
    /// Gives how far off the place is.
    pub fn foresee(&mut self, subject: Subject, place: Vec2) -> f32 {
        /// In metres.
        const NOT_YET_NEEDED: f32 = 60.0;
        let camera = self.scene.camera;
        let (distance, density) = (place.distance(camera.focus.xz()), camera.density());
        self.atlas.foresee(subject, density, Need::Soon, distance);
        let other = match density {
            Density::Near => Some(Density::Far),
            Density::Far => (distance < NOT_YET_NEEDED).then_some(Density::Near),
        };
        if let Some(other) = other {
            self.atlas
                .foresee(subject, other, Need::Later, distance + NOT_YET_NEEDED);
        }
        distance
    }

    /// The set at this height alone, for something that is in the picture already.
    pub fn sheet_in_view(&mut self, subject: Subject) -> Option<Rc<Sheet>> {
        self.atlas.sheet(subject, self.scene.camera.density(), 0.0)
    }

    /// The set for something that keeps its size however high the camera is.
    pub fn near_sheet(&mut self, subject: Subject) -> Option<Rc<Sheet>> {
        self.atlas.sheet(subject, Density::Near, 0.0)
    }

    /// The set that is baked at half the size.
    pub fn far_sheet(&mut self, subject: Subject) -> Option<Rc<Sheet>> {
        self.atlas.sheet(subject, Density::Far, 0.0)
    }

    /// Her sets with and without her hat. Aloft she is nearer the camera than the forest is, so
    /// she keeps her size.
    pub fn sheets_of(&mut self, witch: WitchId) -> Option<(Rc<Sheet>, Option<Rc<Sheet>>)> {
        let costume = self.atlas.costume_of(witch);
        let hatted = self.near_sheet(Subject::Witch(costume.hatted))?;
        // Always asked for, so that it is baked as the night begins and not at a knockout.
        Some((hatted, self.near_sheet(Subject::Witch(costume.bareheaded))))
    }

    /// A sprite at its true size in the world, not yet put down.
    pub fn sprite(&self, sheet: &Sheet, frame: Frame, spot: Vec3) -> Stamp {
        let camera = self.scene.camera;
        let before_horizon = camera.horizon() - (camera.focus.z - spot.z);
        let mut sprite = Stamp::new(
            frame,
            sheet.layers_of(frame),
            spot,
            camera.scale / sheet.pixels_per_metre(),
        );
        sprite.depicts = self.depicts;
        *sprite
            .fade(sheet.opacity(self.scene.time.now, self.sprites.fade_in))
            .fade(before_horizon / self.sprites.haze)
    }

    pub fn put(&mut self, sprite: Stamp) -> &mut Stamp {
        self.canvas.stamps.push_mut(sprite)
    }

    /// Puts down a sprite at its true size in the world.
    pub fn stamp(&mut self, sheet: &Sheet, frame: Frame, spot: Vec3) -> &mut Stamp {
        self.put(self.sprite(sheet, frame, spot))
    }

    /// The same for something tall, which casts a shadow.
    pub fn stand(&mut self, sheet: &Sheet, frame: Frame, spot: Vec3) -> &mut Stamp {
        let sprite = self.sprite(sheet, frame, spot);
        self.cast_shadow(&sprite);
        self.put(sprite)
    }

    /// Puts down a sprite pixel for pixel, whatever the camera's height.
    pub fn stamp_unscaled(&mut self, sheet: &Sheet, frame: Frame, spot: Vec3) -> &mut Stamp {
        let stamp = self.stamp(sheet, frame, spot);
        stamp.scale = Vec2::ONE;
        stamp
    }

    /// Puts down a frame of a clip in `marks`, `phase` of the way through it, over the scene.
    pub fn badge(&mut self, clip: &str, phase: f32, spot: Vec3) -> Option<&mut Stamp> {
        let marks = self.near_sheet(Subject::Marks)?;
        let frame = marks.at_phase(clip, phase)?;
        Some(
            self.stamp_unscaled(&marks, frame, spot)
                .on_top()
                .lit_as(Lighting::Unlit),
        )
    }

    /// It is shallower than it is wide, or whatever stands on it would seem to float.
    pub fn contact_shadow(&mut self, ground: Vec3, radius: f32) {
        const STRETCH: f32 = 0.2;
        const DEPTH: f32 = 0.75;
        let ends = [-STRETCH, STRETCH].map(|side| ground + Vec3::X * side * radius);
        let blot = Mark::line(Shape::Solid, ends, radius * DEPTH, self.scene.palette.ink);
        self.on_floor(blot.faded(self.sprites.contact_shadow));
    }

    /// From the treetops no shadow would be seen.
    pub fn cast_shadow(&mut self, sprite: &Stamp) {
        let scene = self.scene;
        if !scene.preferences.is_plain && scene.camera.risen < 1.0 {
            let darkness = scene.look.shadows * scene.camera.lowness();
            self.put(sprite.shadow(darkness, self.sprites.cast_length, self.sprites.cast_slant));
        }
    }

    /// Lays a mark on the ground, under every sprite.
    pub fn on_floor(&mut self, mark: Mark) {
        self.canvas.floor.push(Mark {
            depicts: self.depicts,
            ..mark
        });
    }

    /// Hangs a mark in the air, over every sprite but a witch.
    pub fn in_air(&mut self, mark: Mark) {
        self.canvas.air.push(Mark {
            depicts: self.depicts,
            ..mark
        });
    }

    /// Hangs a mark in the air, but behind every sprite, so that its light washes none out.
    pub fn behind(&mut self, mark: Mark) {
        self.on_floor(Mark {
            is_turned: true,
            ..mark
        });
    }

    /// Lays a mark on the ground, but over the scenery, so that none hides it.
    pub fn over_all(&mut self, mark: Mark) {
        self.in_air(Mark {
            is_turned: true,
            ..mark
        });
    }

    pub fn light(&mut self, light: Light) {
        self.canvas.lights.push(light);
    }

    /// A soft glow in the air, of `radius` metres.
    pub fn glow(&mut self, spot: Vec3, radius: f32, colour: Vec3) {
        self.in_air(Mark::disc(
            Shape::Glow,
            spot,
            radius * self.scene.camera.scale,
            colour,
        ));
    }

    /// The same from a knob, times `brightness`.
    pub fn halo(&mut self, halo: Halo, spot: Vec3, colour: Vec3, brightness: f32) {
        self.glow(spot, halo.radius, colour * halo.strength * brightness);
    }
}
