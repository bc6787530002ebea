//! Trees, undergrowth and tufts.

use coven_art::{Density, Frame};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use super::canopy::Sights;
use super::{Painter, variant};
use crate::view::atlas::{Sheet, Subject};
use crate::view::canvas::Lighting;
use crate::view::terrain::{Growth, Plant};

/// Trees this far outside the picture, to the sides and below, may still reach into it.
const OVERHANG: Vec2 = Vec2::new(14.0, 48.0);

/// Sets are fetched for ground this far outside the picture.
const FETCH_AHEAD: f32 = 64.0;

impl Painter<'_> {
    pub(super) fn forest(&mut self, sights: &Sights) {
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
                self.plant(plant, &sheet, sights);
            }
        }
    }

    fn may_show(&self, plant: &Plant) -> bool {
        match plant.growth {
            Growth::Tree => self.lens.sees(plant.spot + Vec3::Y * 12.0, 16.0),
            Growth::Undergrowth | Growth::Prop | Growth::BeachFind(_) => {
                self.lens.sees(plant.spot, 5.0)
            }
            Growth::Tuft => self.lens.density() == Density::Near && self.lens.sees(plant.spot, 2.0),
        }
    }

    fn plant(&mut self, plant: &Plant, sheet: &Sheet, sights: &Sights) {
        let is_mirrored = plant.seed.0.is_multiple_of(2);
        let clip = match plant.growth {
            Growth::Tree => return self.tree(plant, sheet, sights),
            Growth::Prop => {
                return self.prop(plant, sheet, variant(sheet.clip("prop"), plant.seed));
            }
            Growth::BeachFind(number) => {
                let find = sheet.clip("find").iter().cycle().nth(number as usize);
                return self.prop(plant, sheet, find.copied());
            }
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
                .shift(Vec2::X * from_her.x.signum() * pushed * PARTING)
                .plant = Some(plant.seed).filter(|_| plant.growth == Growth::Undergrowth);
        }
    }

    fn prop(&mut self, prop: &Plant, sheet: &Sheet, frame: Option<Frame>) {
        if let Some(frame) = frame {
            // Pools and streams lie flat, so whatever stands in one is drawn over it.
            let below_pivot =
                (f32::from(frame.height) - frame.pivot.y as f32) / sheet.density.pixels_per_metre();
            self.stamp(sheet, frame, prop.spot)
                .mirror(prop.seed.0.is_multiple_of(2))
                .depth -= below_pivot * 2.0;
        }
    }

    /// The share of a tree that has gone down over the horizon, which leaves room for the sky.
    fn sinking(&self, foot: Vec3) -> f32 {
        const FROM: f32 = 0.4;
        const MOST: f32 = 0.68;
        let toward_horizon = (self.lens.focus.z - foot.z) / self.lens.horizon();
        MOST * f32::inverse_lerp(FROM, 1.0, toward_horizon).clamp(0.0, 1.0)
    }

    fn tree(&mut self, tree: &Plant, sheet: &Sheet, sights: &Sights) {
        /// With its crown open, a trunk rises this many metres into the dark.
        const TRUNK: f32 = 10.0;
        let [Some(trunk), Some(crown)] =
            ["trunk", "crown"].map(|part| variant(sheet.clip(part), tree.seed))
        else {
            return;
        };
        let sunk = crown.pivot.y as f32 * self.sinking(tree.spot);
        let [mut trunk, mut crown] = [trunk, crown].map(|frame| {
            *self
                .sprite(sheet, frame, tree.spot)
                .mirror(tree.seed.0.is_multiple_of(2))
                .sink(sunk)
        });
        // An open crown keeps its shadow, which is what says that there is a canopy overhead.
        self.cast_shadow(&trunk);
        self.cast_shadow(&crown);
        let (corner, far_corner) = crown.bounds();
        let middle = self.lens.on_screen(tree.spot) + corner.midpoint(far_corner);
        let closed = self.canopy_over(middle, tree.seed, sights);
        // From above, bare trunks would be a fence in front of the party.
        let bare = self.trunk_opacity(tree.spot, TRUNK * 0.8, sights) * (1.0 - self.lens.risen);
        trunk.fade(bare.lerp(1.0, closed));
        trunk.plant = Some(tree.seed);
        if closed < 1.0 {
            let open = (TRUNK * sheet.density.pixels_per_metre()).min(-corner.y * 0.7);
            trunk.fades_above = open.lerp(-corner.y * 1.3, closed);
        }
        self.canvas
            .stamps
            .extend([trunk, *crown.lit_as(Lighting::Crown).fade(closed)]);
    }
}
