//! Draws a night. It interpolates between the last two steps, and can change neither.
//!
//! Each frame the painters fill a canvas, which goes to the graphics card as three MultiMeshes:
//! marks on the floor, sprites from back to front, and marks in the air.

mod atlas;
mod canvas;
mod colours;
mod lens;
mod look;
mod paint;
mod stage;
mod terrain;
mod uniforms;

use glam::{Vec2, Vec3Swizzles};
use godot::classes::{MultiMesh, ShaderMaterial};
use godot::prelude::*;

use crate::convert::{vec2, vector2};
use crate::night::Night;
use canvas::{INSTANCE, Mark, Stamp};
use look::Look;
use stage::Stage;
use uniforms::Uniforms;

/// Fills the world's batches and materials from a `Night`.
#[derive(GodotClass)]
#[class(init, base = Node3D)]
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
}

struct Showing {
    night: Gd<Night>,
    stage: Stage,
    uniforms: Uniforms,
}

#[godot_api]
impl NightView {
    /// Starts showing `night`.
    #[func]
    fn begin(&mut self, night: Gd<Night>) {
        let (stage, uniforms) = (
            Stage::new(&night.bind(), &self.look.bind()),
            Uniforms::new(&night.bind()),
        );
        self.showing = Some(Showing {
            night,
            stage,
            uniforms,
        });
    }

    /// Draws the night as it stands, `seconds` after the last frame, on `size` art pixels.
    #[func]
    fn draw_frame(&mut self, seconds: f32, size: Vector2) {
        let Some(Showing {
            night,
            stage,
            uniforms,
        }) = &mut self.showing
        else {
            return;
        };
        let (night, look) = (night.bind(), self.look.bind());
        stage.lens.size = vec2(size);
        stage.advance(&night, seconds, &look);
        stage.paint(&night, seconds, &look);
        uniforms.find_tiles(stage);
        uniforms.set(&self.materials, stage, &night, &look);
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
        let Some(Showing {
            night,
            stage,
            uniforms,
        }) = &mut self.showing
        else {
            return;
        };
        let (night, look) = (night.bind(), self.look.bind());
        stage.lens.size = vec2(size);
        stage.lens.cut();
        stage.advance(&night, 1.0, &look);
        loop {
            stage.paint(&night, 0.0, &look);
            uniforms.find_tiles(stage);
            if !stage.atlas.load_all() {
                break;
            }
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
        self.read(|stage| stage.lens.remainder)
    }

    /// Where something `height` metres over `place` falls, in art pixels from the picture's middle.
    #[func]
    fn on_screen(&self, place: Vector2, height: f32) -> Vector2 {
        self.read(|stage| {
            // Beyond the horizon the bend would fold the world back, so far things are brought in.
            let focus = stage.lens.focus.xz();
            let place = focus + (vec2(place) - focus).clamp_length_max(stage.lens.horizon());
            stage
                .lens
                .on_screen(stage.terrain.hills.spot(place) + glam::Vec3::Y * height)
                + stage.lens.remainder
        })
    }

    /// The place that has something `height` metres over it at `pixel` from the picture's middle.
    #[func]
    fn place_at(&self, pixel: Vector2, height: f32) -> Vector2 {
        /// Hills are gentle, so a few corrections are enough.
        const CORRECTIONS: usize = 4;
        self.read(|stage| {
            (0..CORRECTIONS).fold(stage.lens.focus.xz(), |place, _| {
                place
                    + stage
                        .lens
                        .over_ground(vec2(pixel - self.on_screen(vector2(place), height)))
            })
        })
    }

    fn read(&self, read: impl Fn(&Stage) -> Vec2) -> Vector2 {
        self.showing
            .as_ref()
            .map_or(Vector2::ZERO, |showing| vector2(read(&showing.stage)))
    }
}

/// A batch grows in powers of two and never shrinks, since resizing one is slow.
fn fill(batch: &mut Gd<MultiMesh>, instances: impl ExactSizeIterator<Item = [f32; INSTANCE]>) {
    let count = instances.len();
    let room = count
        .next_power_of_two()
        .max(batch.get_instance_count() as usize);
    if room as i32 != batch.get_instance_count() {
        batch.set_instance_count(room as i32);
    }
    let mut buffer = PackedFloat32Array::new();
    buffer.resize(room * INSTANCE);
    for (slot, instance) in buffer
        .as_mut_slice()
        .chunks_exact_mut(INSTANCE)
        .zip(instances)
    {
        slot.copy_from_slice(&instance);
    }
    batch.set_buffer(&buffer);
    batch.set_visible_instance_count(count as i32);
}
