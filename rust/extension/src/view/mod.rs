//! Draws a night. It interpolates between the last two steps, and can change neither.
//!
//! Each frame the painters fill a canvas, which goes to the graphics card as three MultiMeshes:
//! marks on the floor, sprites from back to front, and marks in the air.

mod atlas;
mod batch;
mod canvas;
mod colours;
mod lens;
mod look;
mod paint;
mod pops;
mod stage;
mod terrain;
mod uniforms;

use glam::{Vec3, Vec3Swizzles};
use godot::classes::{MultiMesh, ShaderMaterial};
use godot::prelude::*;

use crate::convert::{vec2, vector2};
use crate::night::Night;
use batch::fill;
use canvas::{Mark, Stamp};
use coven_rules::Flight;
use look::Look;
use stage::Stage;
use uniforms::Uniforms;

/// Fills the world's batches and materials from a `Night`.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct NightView {
    /// The camera and light.
    #[export]
    look: OnEditor<Gd<Look>>,
    /// The batch for marks on the ground.
    #[export]
    floor_marks: OnEditor<Gd<MultiMesh>>,
    /// The batch for every sprite.
    #[export]
    sprites: OnEditor<Gd<MultiMesh>>,
    /// The batch for marks in the air.
    #[export]
    air_marks: OnEditor<Gd<MultiMesh>>,
    /// Every material that draws the world.
    #[export]
    materials: Array<Gd<ShaderMaterial>>,
    showing: Option<Showing>,
    base: Base<Node3D>,
}

struct Showing {
    night: Gd<Night>,
    stage: Stage,
    uniforms: Uniforms,
}

impl Showing {
    fn advance(&mut self, seconds: f32, size: Vector2, look: &Look) {
        self.stage.lens.size = vec2(size);
        self.stage.advance(&self.night.bind(), seconds, look);
    }

    fn paint(&mut self, seconds: f32, look: &Look) {
        self.stage.paint(&self.night.bind(), seconds, look);
        self.uniforms.find_tiles(&mut self.stage);
    }
}

#[godot_api]
impl NightView {
    /// Starts showing `night`.
    #[func]
    fn begin(&mut self, night: Gd<Night>) {
        self.end();
        let (mut stage, uniforms) = (
            Stage::new(&night.bind(), &self.look.bind()),
            Uniforms::new(&night.bind()),
        );
        stage.atlas.outfit = night.bind().outfit();
        self.showing = Some(Showing {
            night,
            stage,
            uniforms,
        });
    }

    /// Stops showing it, and lets go of its sprites, which the materials would else keep.
    #[func]
    fn end(&mut self) {
        self.showing = None;
        for mut material in self.materials.iter_shared() {
            material.set_shader_parameter("pages", &Variant::nil());
        }
    }

    /// Draws the night as it stands, `seconds` after the last frame, on `size` art pixels.
    #[func]
    fn draw_frame(&mut self, seconds: f32, size: Vector2) {
        let Some(showing) = &mut self.showing else {
            return;
        };
        let look = self.look.bind();
        showing.advance(seconds, size, &look);
        showing.paint(seconds, &look);
        let stage = &mut showing.stage;
        showing
            .uniforms
            .set(&self.materials, stage, &showing.night.bind(), &look);
        fill(
            &mut self.floor_marks,
            stage.canvas.floor.iter().map(Mark::instance),
        );
        fill(
            &mut self.sprites,
            stage.canvas.stamps.iter().map(Stamp::instance),
        );
        fill(
            &mut self.air_marks,
            stage.canvas.air.iter().map(Mark::instance),
        );
        stage.atlas.load_nearest(stage.time);
    }

    /// Cuts the camera to its subject and loads all that is in view, so that nothing fades in.
    #[func]
    fn settle(&mut self, size: Vector2) {
        let Some(showing) = &mut self.showing else {
            return;
        };
        let look = self.look.bind();
        showing.stage.lens.cut();
        showing.advance(1.0, size, &look);
        showing.paint(0.0, &look);
        while showing.stage.atlas.load_all() {
            showing.paint(0.0, &look);
        }
    }

    /// Sends the camera to the first of `places`, or with none, back to the witch.
    #[func]
    fn watch(&mut self, places: PackedVector2Array) {
        if let Some(showing) = &mut self.showing {
            showing.stage.subject = places.get(0).map(vec2);
        }
    }

    /// The part of an art pixel by which to shift the finished picture.
    #[func]
    fn remainder(&self) -> Vector2 {
        self.read(|stage, _| vector2(stage.lens.remainder))
    }

    /// The radians by which a shake turns the finished picture.
    #[func]
    fn roll(&self) -> f32 {
        self.read(|stage, _| stage.lens.roll)
    }

    /// The camera's height, from 0 on the ground to 1 over the treetops.
    #[func]
    fn risen(&self) -> f32 {
        self.read(|stage, _| stage.lens.risen)
    }

    /// How far the camera has tipped up to the sky from the ground, from 0 to 1.
    #[func]
    fn gaze(&self) -> f32 {
        self.read(|stage, _| stage.lens.gaze)
    }

    /// Whether the camera should come close: she is at her decks, stargazing, or in a legend's circle.
    #[func]
    fn is_close_up(&self) -> bool {
        self.read(|stage, night| {
            let is_still = stage::slowness(night.rules()) > 0.5;
            let witch = night.witch();
            let is_settled =
                witch.flight == Flight::AtDecks || witch.is_stargazing(night.rules().config());
            stage.subject.is_none() && (is_still || is_settled)
        })
    }

    /// The whole art pixel, from the picture's middle, on which her sprite's pivot was drawn.
    #[func]
    fn witch_pixel(&self) -> Vector2 {
        self.read(|stage, _| vector2((stage.lens.on_screen(stage.memory.her_spot) + 0.5).floor()))
    }

    /// How many plants have appeared or vanished with no fade since this was first called.
    #[func]
    fn pops(&mut self) -> u32 {
        let stage = self.showing.as_mut().map(|showing| &mut showing.stage);
        stage.map_or(0, |stage| stage.pops.get_or_insert_default().count)
    }

    /// Where something `height` metres over `place` falls, in art pixels from the picture's middle.
    #[func]
    fn on_screen(&self, place: Vector2, height: f32) -> Vector2 {
        self.read(|stage, _| {
            // Beyond the horizon the bend would fold the world back, so far things are brought in.
            let (lens, focus) = (&stage.lens, stage.lens.focus.xz());
            let place = focus + (vec2(place) - focus).clamp_length_max(lens.horizon());
            let spot = stage.terrain.hills.spot(place) + Vec3::Y * height;
            vector2(lens.on_screen(spot) + lens.remainder)
        })
    }

    /// The place that has something `height` metres over it at `pixel` from the picture's middle.
    #[func]
    fn place_at(&self, pixel: Vector2, height: f32) -> Vector2 {
        /// Hills are gentle, so a few corrections are enough.
        const CORRECTIONS: usize = 4;
        self.read(|stage, _| {
            let corrected = |place: Vector2, _| {
                let miss = pixel - self.on_screen(place, height);
                place + vector2(stage.lens.over_ground(vec2(miss)))
            };
            (0..CORRECTIONS).fold(vector2(stage.lens.focus.xz()), corrected)
        })
    }

    fn read<T: Default>(&self, read: impl Fn(&Stage, &Night) -> T) -> T {
        let showing = self.showing.as_ref();
        showing.map_or_else(T::default, |showing| {
            read(&showing.stage, &showing.night.bind())
        })
    }
}
