//! Trees, undergrowth and tufts, with the canopy opening round her when she is on the ground.

use coven_art::Density;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::{Painter, variant};
use crate::view::atlas::{Sheet, Subject};

use crate::view::lens::smoothstep;
use crate::view::terrain::{Growth, Plant};

/// Trees this far outside the picture, to the sides and below, may still reach into it.
const OVERHANG: Vec2 = Vec2::new(14.0, 48.0);

/// Sets are fetched for ground this far outside the picture.
const FETCH_AHEAD: f32 = 64.0;

impl Painter<'_> {
    pub(super) fn forest(&mut self) {
        let (from, to) = self.lens.ground_in_view();
        let terrain = self.terrain;
        for chunk in terrain.chunks_in(from - FETCH_AHEAD, to + FETCH_AHEAD) {
            for &subject in chunk.floors.values() {
                self.sheet(subject, chunk.centre);
                if let Subject::Area(kind) = subject {
                    self.sheet(Subject::Props(kind), chunk.centre);
                }
            }
        }
        let (from, to) = (from - OVERHANG.with_y(0.0), to + OVERHANG);
        for plant in terrain.chunks_in(from, to).flat_map(|chunk| &chunk.plants) {
            if self.may_show(plant)
                && let Some(sheet) = self.atlas.sheet(plant.subject, self.lens.density(), 0.0)
            {
                self.plant(plant, &sheet);
            }
        }
    }

    fn may_show(&self, plant: &Plant) -> bool {
        match plant.growth {
            Growth::Tree => self.lens.sees(plant.spot + Vec3::Y * 12.0, 16.0),
            Growth::Undergrowth | Growth::Prop | Growth::BeachFind => {
                self.lens.sees(plant.spot, 5.0)
            }
            Growth::Tuft => self.lens.density() == Density::Near && self.lens.sees(plant.spot, 2.0),
        }
    }

    fn plant(&mut self, plant: &Plant, sheet: &Sheet) {
        let is_mirrored = plant.seed.0.is_multiple_of(2);
        let clip = match plant.growth {
            Growth::Tree => return self.tree(plant, sheet),
            Growth::Prop => return self.prop(plant, sheet, "prop"),
            Growth::BeachFind => return self.prop(plant, sheet, "find"),
            Growth::Undergrowth => "undergrowth",
            Growth::Tuft => "tuft",
        };
        // Low plants part as she passes.
        const PARTING: f32 = 3.0;
        let from_her = plant.spot.xz() - self.witch.body.between_steps(self.blend);
        let pushed = (1.0 - from_her.length() / PARTING).max(0.0) * (1.0 - self.lens.risen);
        if let Some(frame) = variant(sheet.clip(clip), plant.seed) {
            self.stamp(sheet, frame, plant.spot)
                .mirror(is_mirrored)
                .shift(Vec2::X * from_her.x.signum() * pushed * PARTING);
        }
    }

    fn prop(&mut self, prop: &Plant, sheet: &Sheet, clip: &str) {
        if let Some(frame) = variant(sheet.clip(clip), prop.seed) {
            // Pools and streams lie flat, so whatever stands in one is drawn over it.
            let below_pivot =
                (f32::from(frame.height) - frame.pivot.y as f32) / sheet.density.pixels_per_metre();
            self.stamp(sheet, frame, prop.spot)
                .mirror(prop.seed.0.is_multiple_of(2))
                .depth -= below_pivot * 2.0;
        }
    }

    fn tree(&mut self, tree: &Plant, sheet: &Sheet) {
        /// With its crown open, a trunk stands this many metres high.
        const STUMP: f32 = 6.5;
        let (Some(trunk), Some(crown)) = (
            variant(sheet.clip("trunk"), tree.seed),
            variant(sheet.clip("crown"), tree.seed),
        ) else {
            return;
        };
        let (is_mirrored, lens) = (tree.seed.0.is_multiple_of(2), self.lens);
        let (corner, far_corner) = self
            .stamp(sheet, crown, tree.spot)
            .mirror(is_mirrored)
            .bounds();
        let closed = self.canopy_over(
            lens.on_screen(tree.spot) + corner.midpoint(far_corner),
            tree,
        );
        let Some(mut crown) = self.canvas.stamps.pop() else {
            return;
        };
        let in_her_way = self.hides_her(tree.spot, 2.5, STUMP);
        let trunk = self
            .stamp(sheet, trunk, tree.spot)
            .mirror(is_mirrored)
            .fade(in_her_way.lerp(1.0, closed));
        if closed < 1.0 {
            trunk.fades_above = (STUMP * sheet.density.pixels_per_metre()).lerp(-corner.y, closed);
        }
        self.canvas.stamps.push(*crown.fade(closed));
        if lens.risen < 1.0 && lens.sees(tree.spot, 3.0) {
            self.shadow(tree.spot, 1.6 * (1.0 - lens.risen));
        }
    }

    /// How solid a crown at `pixel` is. Each has its own radius, so the opening is ragged.
    fn canopy_over(&self, pixel: Vec2, tree: &Plant) -> f32 {
        /// Each crown goes from open to closed over this many metres.
        const EDGE: f32 = 3.5;
        const SPREAD: f32 = 0.3;
        /// The opening is an ellipse, as wide as the screen is.
        const SQUASH: Vec2 = Vec2::new(1.0, 1.55);
        let from_middle = (pixel * SQUASH / self.lens.scale).length();
        let own = 1.0 + SPREAD * tree.seed.numbered(0).unit();
        let radius = (self.look.canopy_opening * own + EDGE) * (1.0 - self.lens.risen) - EDGE;
        smoothstep((from_middle - radius) / EDGE)
    }

    /// The opacity for something that stands at `foot`, so that she shows through it.
    pub(super) fn hides_her(&self, foot: Vec3, half_width: f32, height: f32) -> f32 {
        const SEE_THROUGH: f32 = 0.38;
        const EDGE: f32 = 2.0;
        let behind = foot.xz() - self.witch.body.between_steps(self.blend);
        let shadow_length = height * 1.6;
        let outside = (behind.x.abs() - half_width)
            .max(behind.y - shadow_length)
            .max(-behind.y + EDGE / 2.0);
        SEE_THROUGH.lerp(1.0, smoothstep(outside / EDGE).max(self.lens.risen))
    }
}
