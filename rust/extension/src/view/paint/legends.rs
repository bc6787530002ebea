//! Legends' circles and dreams, and the relics that win them. The legends themselves are animals.

use coven_core::Seed;
use coven_rules::{Legend, LegendState, Relic, RelicPlace};
use glam::{Vec2, Vec3};

use super::{Painter, at_phase, round, variant, witch_pose};
use crate::view::atlas::Subject;
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{FRIEND, LEY, MAGIC, THREAT};

impl Painter<'_> {
    pub(super) fn legends(&mut self) {
        for legend in self.night.legends() {
            if self
                .lens
                .sees_ground(legend.circle.centre, legend.circle.radius + 30.0)
            {
                self.circle(legend);
                self.dream(legend);
            }
        }
        self.night
            .relics()
            .iter()
            .for_each(|relic| self.relic(relic));
    }

    fn circle(&mut self, legend: &Legend) {
        const METRES_BETWEEN_STONES: f32 = 6.5;

        let (centre, radius) = (legend.circle.centre, legend.circle.radius);
        let (ground, seed) = (self.spot(centre), Seed(legend.area.index() as u64));
        let colour = match legend.state {
            LegendState::Asleep => MAGIC,
            LegendState::Restless(_) => MAGIC.lerp(THREAT, 0.5 + 0.5 * round(self.time).x),
            LegendState::Angry => THREAT,
            LegendState::Happy => FRIEND,
        };
        let runes = Mark::disc(Shape::Dotted, ground, radius - 0.7, colour);
        self.on_floor(runes.at(self.sweep(16.0)).faded(0.8));
        self.on_floor(Mark::disc(Shape::Ring, ground, radius, colour).faded(0.6));
        self.light(
            ground + Vec3::new(0.0, 6.0, radius * 0.4),
            radius * 2.4,
            colour.lerp(Vec3::ONE, 0.12) * 1.6,
        );
        // A warm light on its face, against the violet.
        self.light(
            ground + Vec3::new(0.45, 0.3, 0.5) * radius,
            radius * 1.3,
            LEY * 0.9,
        );
        let shaft = [ground + Vec3::new(-8.0, 45.0, 0.0), ground];
        self.behind(
            Mark::line(Shape::Shaft, shaft, radius * self.lens.scale, colour)
                .at(0.5)
                .faded(0.2),
        );
        self.motes(ground, radius, colour, seed);
        let Some(sheet) = self.sheet(Subject::Named("party"), centre) else {
            return;
        };
        let stones = (radius * std::f32::consts::TAU / METRES_BETWEEN_STONES) as u64;
        for stone in 0..stones {
            if let Some(frame) = variant(sheet.clip("circle_stone"), seed.numbered(stone)) {
                self.stand(
                    &sheet,
                    frame,
                    self.spot(centre + round(stone as f32 / stones as f32) * radius),
                )
                .neon(colour);
            }
        }
    }

    fn dream(&mut self, legend: &Legend) {
        let is_seen = legend.circle.centre.distance(self.witch.body.place)
            <= self.night.config().legends.dream_seen_within;
        let Some(species) = legend
            .dream
            .filter(|&species| is_seen && legend.is_dreaming_of(species))
        else {
            return;
        };
        let spot = self.spot(legend.circle.centre)
            + Vec3::new(5.0, 12.0 + 0.3 * round(self.time / 3.0).x, 0.0);
        let neon = self.colours.of_species(species);
        self.badge("emote/dream", self.time, spot);
        if let Some(stamp) = self.badge(self.colours.small_sigil(species), 0.0, spot) {
            stamp.neon(neon);
        }
    }

    fn relic(&mut self, relic: &Relic) {
        let bottle = self.spot(relic.bottle);
        if self.lens.sees(bottle, 25.0)
            && let Some(sheet) = self.sheet(Subject::Named("party"), relic.bottle)
            && let Some(frame) =
                at_phase(sheet.clip("relic"), (relic.id.index() as f32 + 0.5) / 6.0)
        {
            self.stamp(&sheet, frame, bottle).neon(LEY);
            self.light(bottle + Vec3::new(0.0, 4.0, 3.0), 16.0, LEY * 0.7);
        }
        let bob = Vec3::Y * (1.5 + 0.25 * round(self.time / 2.0).x);
        let spot = match relic.place {
            RelicPlace::Lying(place) | RelicPlace::Given(place) => {
                let ground = self.spot(place);
                self.on_floor(Mark::disc(Shape::Ring, ground, 2.0, LEY));
                ground + bob
            }
            RelicPlace::Carried(id) => {
                let her = witch_pose(
                    self.night,
                    self.night.witch(id),
                    self.blend,
                    self.terrain.hills,
                )
                .spot;
                her + bob
                    + self.lens.upright(
                        round(self.time / 5.0 + relic.id.index() as f32 / 6.0)
                            * Vec2::new(26.0, 8.0),
                    )
            }
        };
        if self.lens.sees(spot, 3.0) {
            self.halo(spot, 2.0, LEY * 0.4);
            self.badge("icon/relic", 0.0, spot);
        }
    }
}
