//! What each area has besides its forest: a landmark and berry bushes.

use coven_rules::Area;
use glam::Vec3;

use super::Painter;
use crate::view::atlas::Subject;
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::LOVE;

impl Painter<'_> {
    pub(super) fn places(&mut self) {
        /// No area reaches further than this from its stone.
        const WIDEST: f32 = 150.0;
        for area in self.night.island().areas() {
            if self.lens.sees_ground(area.stone, WIDEST) {
                self.landmark(area);
                self.berry_bushes(area);
            }
        }
    }

    fn landmark(&mut self, area: &Area) {
        if let (Some(place), Some(kind)) = (area.landmark, area.kind)
            && self.lens.sees_ground(place, 60.0)
            && let Some(sheet) = self.sheet(Subject::Props(kind), place)
            && let Some(&frame) = sheet.clip("landmark").first()
        {
            let (spot, neon) = (self.spot(place), self.colours.neon(area.kind));
            let opacity = self.hides_her(spot, 5.0, 9.0);
            self.stand(&sheet, frame, spot).neon(neon).fade(opacity);
            self.light(
                spot + Vec3::new(0.0, 5.0, 5.0),
                20.0,
                neon.lerp(Vec3::ONE, 0.5) * 0.5,
            );
        }
    }

    fn berry_bushes(&mut self, area: &Area) {
        let subject = area.kind.map_or(Subject::Named("area-home"), Subject::Area);
        for bush in self.night.bushes_of(area.id) {
            let spot = self.spot(bush.place);
            if self.lens.sees(spot, 4.0)
                && let Some(sheet) = self.atlas.sheet(subject, self.lens.density(), 0.0)
                && let Some(&frame) = sheet.clip("berry_bush").get(usize::from(bush.is_ripe))
            {
                self.stamp(&sheet, frame, spot)
                    .mirror(bush.seed.0.is_multiple_of(2));
                if bush.is_ripe {
                    self.on_floor(Mark::disc(Shape::Glow, spot, 2.6, LOVE * 0.2));
                }
            }
        }
    }
}
