//! Sends one parallel ray a pixel through a model's distance field.
//!
//! Groups are cast one at a time into a shared depth buffer. Solids are culled for each tile and
//! again for each ray, so that a step of the march measures only the two or three within reach.

use coven_core::{Seed, noise};
use glam::{Affine3A, BVec3, IVec2, Vec2, Vec3};

use super::relief::{Hit, Relief};
use super::shape::{Shape, scale_of};
use super::{Group, Model, Part, View};

/// The side of a tile, in pixels.
const TILE: usize = 8;
/// The radius, in pixels, under which a line would break up.
const THINNEST: f32 = 0.5;
/// How near a ray comes to count as a hit, in pixels.
const TOUCH: f32 = 0.08;
/// The shortest step of a ray, in pixels, which hurries it along surfaces that it grazes.
const LEAST_STEP: f32 = 0.25;
/// Nothing is drawn farther than this many pixels from the pivot.
const FARTHEST: f32 = 1024.0;

/// A solid made ready for one view. Its distances are in pixels.
struct Placed<'a> {
    part: &'a Part,
    shape: Shape,
    from_view: Affine3A,
    in_part: Affine3A,
    pixels_per_unit: f32,
    /// A box in its own frame, beyond which it neither shows nor blends.
    reach: (Vec3, Vec3),
    /// The first and last pixel of the rectangle round that box.
    cover: (IVec2, IVec2),
}

impl Model {
    /// What the ray through each pixel meets.
    pub fn cast(&self, view: View) -> Relief {
        let groups: Vec<_> = self
            .groups()
            .map(|group| (group, place(group, view)))
            .collect();
        let (low, high) = cover(groups.iter().flat_map(|(_, solids)| solids));
        let mut relief = Relief::new(low, high, view);
        for (number, (group, solids)) in groups.iter().enumerate() {
            let blend = group.blend * view.density;
            cast_group(&mut relief, solids, blend, number);
        }
        relief
    }

    /// A size in pixels that its picture is within, and how many rays [`cast`](Self::cast) would
    /// try against a solid. It sends none.
    pub(crate) fn estimate(&self, view: View) -> (IVec2, u64) {
        let solids: Vec<_> = self.groups().flat_map(|group| place(group, view)).collect();
        let size = |(low, high): (IVec2, IVec2)| (high - low + 1).max(IVec2::ZERO);
        let area = |cover| size(cover).as_u64vec2().element_product();
        let whole = cover(&solids);
        let rays: u64 = solids.iter().map(|solid| area(solid.cover)).sum();
        (size(whole), rays + area(whole))
    }
}

fn place(group: &Group, view: View) -> Vec<Placed<'_>> {
    let blend = group.blend * view.density;
    let mut placed = Vec::new();
    for part in &group.parts {
        let part_to_view = view.unstretched() * part.frame;
        let pixels_per_unit = scale_of(part_to_view);
        if !pixels_per_unit.is_normal() {
            continue;
        }
        for solid in &part.solids {
            let to_view = part_to_view * solid.frame;
            let shape = solid.shape.thickened(THINNEST / pixels_per_unit);
            let margin = (blend + TOUCH) / pixels_per_unit + part.roughness.depth;
            let (low, high) = shape.bounds();
            let reach = (low - margin, high + margin);
            placed.push(Placed {
                part,
                shape,
                from_view: to_view.inverse(),
                in_part: solid.frame,
                pixels_per_unit,
                reach,
                cover: rectangle(reach, to_view, view.stretch),
            });
        }
    }
    placed
}

fn rectangle((low, high): (Vec3, Vec3), to_view: Affine3A, stretch: Vec2) -> (IVec2, IVec2) {
    let corners = [0, 1, 2, 3, 4, 5, 6, 7].map(|bits| {
        let pick = BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0);
        let corner = to_view.transform_point3(Vec3::select(pick, low, high));
        (corner.truncate() * stretch).clamp_length_max(FARTHEST * 2.0)
    });
    let pixel = |point: Vec2| {
        point
            .map(|x| x.clamp(-FARTHEST, FARTHEST))
            .floor()
            .as_ivec2()
    };
    (
        pixel(corners.into_iter().fold(Vec2::MAX, Vec2::min)),
        pixel(corners.into_iter().fold(Vec2::MIN, Vec2::max)),
    )
}

fn cover<'a>(solids: impl IntoIterator<Item = &'a Placed<'a>>) -> (IVec2, IVec2) {
    let covers = solids.into_iter().map(|solid| solid.cover);
    let all = covers.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)));
    all.unwrap_or_default()
}

fn cast_group(relief: &mut Relief, solids: &[Placed], blend: f32, group: usize) {
    let (low, high) = cover(solids);
    let mut field = Field {
        solids: Vec::new(),
        blend,
    };
    let mut in_tile = Vec::new();
    for corner in grid(low, high, TILE) {
        let last = (corner + TILE as i32 - 1).min(high);
        let overlaps =
            |solid: &&Placed| solid.cover.0.cmple(last).all() && solid.cover.1.cmpge(corner).all();
        in_tile.clear();
        in_tile.extend(solids.iter().filter(overlaps));
        if in_tile.is_empty() {
            continue;
        }
        for pixel in grid(corner, last, 1) {
            let ray = (pixel.as_vec2() + 0.5) / relief.view.stretch;
            let (front, back) = field.gather(&in_tile, ray);
            let behind = relief.depth(pixel).unwrap_or(f32::MIN);
            if let Some(point) = field.march(ray, front, back.max(behind)) {
                relief.set(pixel, Some(field.hit(point, group)));
            }
        }
    }
}

fn grid(low: IVec2, high: IVec2, step: usize) -> impl Iterator<Item = IVec2> {
    let row = move |y| {
        (low.x..=high.x)
            .step_by(step)
            .map(move |x| IVec2::new(x, y))
    };
    (low.y..=high.y).step_by(step).flat_map(row)
}

impl Placed<'_> {
    /// The depths at which a ray enters and leaves its reach.
    fn span(&self, ray: Vec2) -> Option<(f32, f32)> {
        let start = self.from_view.transform_point3(ray.extend(0.0));
        let per_unit = Vec3::from(self.from_view.matrix3.z_axis).recip();
        let [a, b] = [self.reach.0, self.reach.1].map(|side| (side - start) * per_unit);
        let (front, back) = (a.max(b).min_element(), a.min(b).max_element());
        (front >= back).then_some((front.min(FARTHEST), back.max(-FARTHEST)))
    }

    fn distance(&self, point: Vec3) -> f32 {
        let point = self.from_view.transform_point3(point);
        let mut distance = self.shape.distance(point);
        let rough = self.part.roughness;
        if rough.depth > 0.0 {
            distance -= rough.depth
                * if distance < rough.depth * 2.0 {
                    lumps(point / rough.grain)
                } else {
                    1.0
                };
        }
        distance * self.pixels_per_unit
    }
}

/// Smooth noise from -1 to 1 that varies along all three axes.
fn lumps(point: Vec3) -> f32 {
    let seed = Seed::default();
    let across = noise::smooth(seed, point.x + 0.4 * point.z, point.y - 0.3 * point.z);
    let along = noise::smooth(
        seed,
        point.z - 0.4 * point.y + 17.0,
        point.x + 0.3 * point.y,
    );
    (across + along) / 2.0
}

/// The part of one group's distance field that one ray passes through.
struct Field<'a> {
    solids: Vec<Crossing<'a>>,
    blend: f32,
}

/// A solid, and the depths at which a ray enters and leaves its reach.
struct Crossing<'a> {
    solid: &'a Placed<'a>,
    front: f32,
    back: f32,
}

impl Crossing<'_> {
    /// Outside the solid's reach, the way to that reach will do for the distance.
    fn distance(&self, point: Vec3, blend: f32) -> f32 {
        match point.z {
            depth if depth > self.front => depth - self.front + blend + TOUCH,
            depth if depth < self.back => FARTHEST,
            _ => self.solid.distance(point),
        }
    }
}

impl<'a> Field<'a> {
    /// Keeps the solids within reach of `ray`, and gives the depths between which they lie.
    fn gather(&mut self, solids: &[&'a Placed<'a>], ray: Vec2) -> (f32, f32) {
        self.solids.clear();
        let (mut front, mut back) = (f32::MIN, f32::MAX);
        for &solid in solids {
            let Some(span) = solid.span(ray) else {
                continue;
            };
            self.solids.push(Crossing {
                solid,
                front: span.0,
                back: span.1,
            });
            if !solid.part.carves {
                (front, back) = (front.max(span.0), back.min(span.1));
            }
        }
        (front, back)
    }

    fn march(&self, ray: Vec2, front: f32, back: f32) -> Option<Vec3> {
        let mut depth = front;
        while depth > back {
            let distance = self.measure(ray.extend(depth)).0;
            if distance < TOUCH {
                return Some(ray.extend(depth - distance.min(0.0)));
            }
            depth -= distance.max(LEAST_STEP);
        }
        None
    }

    /// The distance to the surface, and the solid that it is mostly owed to.
    fn measure(&self, point: Vec3) -> (f32, &'a Placed<'a>) {
        let (mut total, mut nearest, mut owner) = (FARTHEST, FARTHEST, self.solids[0].solid);
        // The links of one chain join without blending, or every joint would swell.
        for links in self
            .solids
            .chunk_by(|a, b| std::ptr::eq(a.solid.part, b.solid.part))
        {
            let distances = links.iter().map(|link| link.distance(point, self.blend));
            let distance = distances.fold(FARTHEST, f32::min);
            let solid = links[0].solid;
            if solid.part.carves {
                if -distance > total {
                    (nearest, owner) = (-distance, solid);
                }
                total = -melt(-total, distance, self.blend / 2.0);
            } else {
                if distance < nearest {
                    (nearest, owner) = (distance, solid);
                }
                total = melt(total, distance, self.blend);
            }
        }
        (total, owner)
    }

    fn hit(&self, point: Vec3, group: usize) -> Hit {
        const NUDGE: f32 = 0.05;
        let (here, owner) = self.measure(point);
        let slope = Vec3::AXES.map(|axis| self.measure(point + axis * NUDGE).0 - here);
        let in_solid = owner.from_view.transform_point3(point);
        Hit {
            material: owner
                .part
                .material_at(owner.in_part.transform_point3(in_solid)),
            normal: Vec3::from(slope).normalize_or(Vec3::Z),
            depth: point.z,
            group,
            outlined: owner.part.outlined,
        }
    }
}

/// The lesser of two distances, rounded off where they are within `blend` of each other.
fn melt(first: f32, second: f32, blend: f32) -> f32 {
    let overlap = blend - (first - second).abs();
    let swell = if overlap > 0.0 {
        overlap * overlap / (4.0 * blend)
    } else {
        0.0
    };
    first.min(second) - swell
}
