//! The simple solids, as signed distances in their own frames.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles};

/// Stands in for zero wherever that would be divided by.
const TINY: f32 = 1e-5;

/// Cones and drums rise from the origin along y; the rest are centred on it.
#[derive(Clone)]
pub(super) enum Shape {
    Ellipsoid(Vec3),
    Block {
        half: Vec3,
        rounding: f32,
    },
    Cone {
        length: f32,
        radii: Vec2,
    },
    Drum {
        length: f32,
        radii: Vec2,
    },
    Ring {
        radius: f32,
        tube: f32,
    },
    Plate {
        outline: Arc<[Vec2]>,
        half_thickness: f32,
    },
}

/// A shape and its place within a part.
#[derive(Clone)]
pub(super) struct Solid {
    pub frame: Affine3A,
    pub shape: Shape,
}

impl Solid {
    pub fn at(centre: Vec3, shape: Shape) -> Self {
        let frame = Affine3A::from_translation(centre);
        Self { frame, shape }
    }

    pub fn cone(from: (Vec3, f32), to: (Vec3, f32)) -> Self {
        let (length, radii) = (from.0.distance(to.0).max(TINY), Vec2::new(from.1, to.1));
        Self::along(from.0, to.0, Shape::Cone { length, radii })
    }

    pub fn drum(from: (Vec3, f32), to: (Vec3, f32)) -> Self {
        let (length, radii) = (from.0.distance(to.0).max(TINY), Vec2::new(from.1, to.1));
        Self::along(from.0, to.0, Shape::Drum { length, radii })
    }

    pub fn origin(&self) -> Vec3 {
        self.frame.translation.into()
    }

    fn along(from: Vec3, to: Vec3, shape: Shape) -> Self {
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
        let frame = Affine3A::from_rotation_translation(turn, from);
        Self { frame, shape }
    }
}

impl Shape {
    /// The same shape with no radius under `least`, so that rays cannot slip past it.
    pub fn thickened(&self, least: f32) -> Self {
        let mut shape = self.clone();
        match &mut shape {
            Self::Ellipsoid(half) | Self::Block { half, .. } => {
                *half = half.max(Vec3::splat(least))
            }
            Self::Cone { radii, .. } | Self::Drum { radii, .. } => {
                *radii = radii.max(Vec2::splat(least));
            }
            Self::Ring { tube: half, .. }
            | Self::Plate {
                half_thickness: half,
                ..
            } => *half = half.max(least),
        }
        shape
    }

    /// The lowest and highest corners of a box round it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        match *self {
            Self::Ellipsoid(half) | Self::Block { half, .. } => (-half, half),
            Self::Cone { length, radii } | Self::Drum { length, radii } => {
                let half = Vec3::splat(radii.max_element());
                (-half, half + Vec3::Y * length)
            }
            Self::Ring { radius, tube } => {
                let half = Vec3::new(radius, 0.0, radius) + tube;
                (-half, half)
            }
            Self::Plate {
                ref outline,
                half_thickness,
            } => {
                let low = outline.iter().copied().fold(Vec2::ZERO, Vec2::min);
                let high = outline.iter().copied().fold(Vec2::ZERO, Vec2::max);
                (low.extend(-half_thickness), high.extend(half_thickness))
            }
        }
    }

    /// How far `point` is outside it; negative inside.
    pub fn distance(&self, point: Vec3) -> f32 {
        let about_axis = || Vec2::new(point.xz().length(), point.y);
        match *self {
            Self::Ellipsoid(radii) => ellipsoid(point, radii),
            Self::Block { half, rounding } => {
                let rounding = rounding.min(half.min_element());
                let beyond = point.abs() - half + rounding;
                beyond.max(Vec3::ZERO).length() + beyond.max_element().min(0.0) - rounding
            }
            Self::Cone { length, radii } => cone(about_axis(), length, radii),
            Self::Drum { length, radii } => drum(about_axis(), length, radii),
            Self::Ring { radius, tube } => (about_axis() - Vec2::X * radius).length() - tube,
            Self::Plate {
                ref outline,
                half_thickness,
            } => corner(polygon(point.xy(), outline), point.z.abs() - half_thickness),
        }
    }
}

/// How much an evenly scaling frame enlarges.
pub(super) fn scale_of(frame: Affine3A) -> f32 {
    frame.matrix3.x_axis.length()
}

fn ellipsoid(point: Vec3, radii: Vec3) -> f32 {
    let unit = point / radii;
    let (level, slope) = (unit.length(), (unit / radii).length());
    if slope < TINY {
        return -radii.min_element();
    }
    level * (level - 1.0) / slope
}

fn cone(point: Vec2, length: f32, radii: Vec2) -> f32 {
    let from_foot = || point.length() - radii.x;
    let from_tip = || (point - Vec2::Y * length).length() - radii.y;
    let taper = (radii.x - radii.y) / length;
    if taper.abs() >= 1.0 {
        return from_foot().min(from_tip());
    }
    let outward = Vec2::new((1.0 - taper * taper).sqrt(), taper);
    match point.dot(outward.perp()) {
        along if along < 0.0 => from_foot(),
        along if along > outward.x * length => from_tip(),
        _ => point.dot(outward) - radii.x,
    }
}

fn drum(point: Vec2, length: f32, radii: Vec2) -> f32 {
    let outward = Vec2::new(length, radii.x - radii.y).normalize();
    let from_wall = (point - Vec2::X * radii.x).dot(outward);
    from_wall.max((point.y - length / 2.0).abs() - length / 2.0)
}

/// The distance from two surfaces that meet at a right angle.
fn corner(first: f32, second: f32) -> f32 {
    Vec2::new(first, second).max(Vec2::ZERO).length() + first.max(second).min(0.0)
}

fn polygon(point: Vec2, outline: &[Vec2]) -> f32 {
    let (mut nearest, mut inside) = (f32::MAX, false);
    let mut from = outline.last().copied().unwrap_or_default();
    for &to in outline {
        let (edge, offset) = (to - from, point - from);
        let along = (offset.dot(edge) / edge.length_squared().max(TINY * TINY)).clamp(0.0, 1.0);
        nearest = nearest.min((offset - edge * along).length_squared());
        let straddles = (from.y <= point.y) != (to.y <= point.y);
        inside ^= straddles && (edge.perp_dot(offset) > 0.0) == (edge.y > 0.0);
        from = to;
    }
    if inside {
        -nearest.sqrt()
    } else {
        nearest.sqrt()
    }
}
