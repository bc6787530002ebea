//! The camera that a model is drawn by.

use glam::{Affine3A, IVec2, Quat, Vec2, Vec3};

/// An orthographic view of a model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Pixels to one unit of the model.
    pub density: f32,
    /// Radians that the model's x axis is turned toward the viewer; negative turns it away.
    pub turn: f32,
    /// Radians that the camera looks down.
    pub pitch: f32,
    /// Widens and heightens the picture about its pivot, for squash and stretch.
    pub stretch: Vec2,
    /// Whether the sprite gets an outline.
    pub outline: bool,
}

impl View {
    /// How far the game's camera looks down.
    pub const PITCH: f32 = 32_f32.to_radians();
    /// The usual turn toward the viewer.
    pub const TOWARD: f32 = 35_f32.to_radians();
    /// The usual turn away.
    pub const AWAY: f32 = -Self::TOWARD;

    /// The game's view of a model that is not turned.
    pub const fn new(density: f32) -> Self {
        Self {
            density,
            turn: 0.0,
            pitch: Self::PITCH,
            stretch: Vec2::ONE,
            outline: true,
        }
    }

    /// The same with the model turned.
    #[must_use]
    pub const fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    /// The same with no outline.
    #[must_use]
    pub const fn unlined(self) -> Self {
        Self {
            outline: false,
            ..self
        }
    }

    /// Where `point` is drawn, in pixels from the pivot: x right, y down, z toward the viewer.
    pub fn project(self, point: Vec3) -> Vec3 {
        self.unstretched().transform_point3(point) * self.stretch.extend(1.0)
    }

    /// The pixel that `point` is drawn on, counted from the pivot.
    pub fn pixel(self, point: Vec3) -> IVec2 {
        self.project(point).truncate().floor().as_ivec2()
    }

    /// From the model to pixels, keeping distances in proportion.
    pub(super) fn unstretched(self) -> Affine3A {
        let turn = Quat::from_rotation_x(self.pitch) * Quat::from_rotation_y(-self.turn);
        Affine3A::from_scale(Vec3::new(1.0, -1.0, 1.0) * self.density) * Affine3A::from_quat(turn)
    }
}
