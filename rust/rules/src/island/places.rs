//! What is sited once in each area: a legend's circle, a landmark, berry bushes and footpaths.

use coven_core::Stream;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Island;
use crate::legend::EASY_AREAS;
use crate::motion::{direction, distance_to_segment, scatter};
use crate::{AreaId, BushId, Circle, Config};

/// The points along a footpath.
const PATH_POINTS: usize = 13;

/// A footpath from one runestone, or the edge of home's ring, to a neighbouring one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Path {
    /// The areas that it joins.
    pub ends: [AreaId; 2],
    /// Its middle line.
    pub points: [Vec2; PATH_POINTS],
}

impl Path {
    /// How far `place` is from its middle line.
    pub fn distance_to(&self, place: Vec2) -> f32 {
        let legs = self.points.windows(2);
        legs.map(|leg| distance_to_segment(place, leg[0], leg[1]))
            .fold(f32::MAX, f32::min)
    }
}

impl Island {
    /// Every footpath.
    pub fn paths(&self) -> &[Path] {
        &self.paths
    }

    /// The footpaths that start or end in `area`.
    pub fn paths_of(&self, area: AreaId) -> impl Iterator<Item = &Path> {
        self.paths
            .iter()
            .filter(move |path| path.ends.contains(&area))
    }

    pub(crate) fn bushes_of(&self, area: AreaId) -> impl Iterator<Item = BushId> + use<> {
        (0..self.bushes[area.index()].len() as u8).map(move |index| BushId { area, index })
    }

    pub(crate) fn bush(&self, id: BushId) -> Vec2 {
        self.bushes[id.area.index()][usize::from(id.index)]
    }

    /// Whether `place`, which is in `area`, is kept clear for a circle, a landmark or a path.
    pub(super) fn is_kept_clear(&self, area: AreaId, place: Vec2, config: &Config) -> bool {
        /// Trees stand back this far from a circle's stones.
        const VERGE: f32 = 4.0;
        let (knobs, site) = (&config.island.scenery, self.area(area));
        let in_circle = |circle: Circle| circle.centre.distance(place) < circle.radius + VERGE;
        let in_clearing = |landmark: Vec2| landmark.distance(place) < knobs.landmark_clearing;
        let on_path = |path: &Path| path.distance_to(place) < knobs.path_width / 2.0;
        site.circle.is_some_and(in_circle)
            || site.landmark.is_some_and(in_clearing)
            || self.paths_of(area).any(on_path)
    }

    pub(super) fn furnish(&mut self, config: &Config) {
        self.paths = self.lay_paths(config);
        self.site_circles(config);
        let mut random = Stream::new(self.seed, "landmarks");
        for index in 1..self.areas.len() {
            if random.chance(config.island.scenery.landmarks) {
                let clearing = config.island.scenery.landmark_clearing;
                self.areas[index].landmark =
                    self.site(self.areas[index].id, [24.0, 40.0], clearing, &mut random);
            }
        }
        let mut random = Stream::new(self.seed, "bushes");
        self.bushes = self
            .areas
            .iter()
            .map(|area| self.plant_bushes(area.id, &mut random, config))
            .collect();
    }

    /// A place in `area`, this far from its stone, with free ground all round for `radius`.
    fn site(
        &self,
        area: AreaId,
        from_stone: [f32; 2],
        radius: f32,
        random: &mut Stream,
    ) -> Option<Vec2> {
        const TRIES: usize = 24;
        let stone = self.area(area).stone;
        let mut places = (0..TRIES).map(|_| stone + scatter(random, from_stone));
        places.find(|&place| self.has_room(area, place, radius))
    }

    fn has_room(&self, area: AreaId, place: Vec2, radius: f32) -> bool {
        let site = self.area(area);
        let clears_circle = |circle: Circle| circle.centre.distance(place) > circle.radius + radius;
        let clears_landmark = |landmark: Vec2| landmark.distance(place) > 2.0 * radius;
        let clears_path = |path: &Path| path.distance_to(place) > radius;
        let far_edge = place + direction(site.stone, place) * radius;
        site.circle.is_none_or(clears_circle)
            && site.landmark.is_none_or(clears_landmark)
            && self.paths_of(area).all(clears_path)
            && self.area_at(far_edge) == Some(area)
            && self.area_at(place) == Some(area)
    }

    /// One in each run of areas along the route, so that they come evenly; the first comes early.
    fn site_circles(&mut self, config: &Config) {
        let mut random = Stream::new(self.seed, "circles");
        let ids: Vec<AreaId> = self.outlying_areas().collect();
        for (number, run) in ids.chunks(config.legends.one_in as usize).enumerate() {
            let mut run = run.to_vec();
            if number == 0 {
                run.truncate(EASY_AREAS);
            }
            random.shuffle(&mut run);
            let sited = run.into_iter().find_map(|area| {
                let circle =
                    Circle::for_legend(config.native_of(self.area(area).kind?), Vec2::ZERO, config);
                let centre = self.site(
                    area,
                    config.legends.circle.from_stone,
                    circle.radius,
                    &mut random,
                )?;
                Some((area, Circle { centre, ..circle }))
            });
            if let Some((area, circle)) = sited {
                self.areas[area.index()].circle = Some(circle);
            }
        }
    }

    fn plant_bushes(&self, area: AreaId, random: &mut Stream, config: &Config) -> Vec<Vec2> {
        let knobs = &config.leash.berries;
        let [fewest, most] = knobs.bushes.map(|count| count as usize);
        let patches = if area == AreaId::HOME {
            0
        } else {
            knobs.patches
        };
        let mut bushes = Vec::new();
        for _ in 0..patches {
            if let Some(patch) = self.site(area, knobs.from_stone, knobs.patch_radius, random) {
                let count = fewest + random.below(most - fewest + 1);
                let within = [knobs.patch_radius / 3.0, knobs.patch_radius];
                bushes.extend((0..count).map(|_| patch + scatter(random, within)));
            }
        }
        bushes
    }

    fn lay_paths(&self, config: &Config) -> Vec<Path> {
        /// Stones nearer than this many area widths are neighbours.
        const NEIGHBOURS: f32 = 1.3;
        let mut random = Stream::new(self.seed, "paths");
        let mut paths = Vec::new();
        for (index, one) in self.areas.iter().enumerate() {
            for other in &self.areas[index + 1..] {
                let is_neighbour =
                    one.stone.distance(other.stone) < NEIGHBOURS * config.island.area_width;
                if is_neighbour && random.chance(config.island.scenery.paths) {
                    let from = match one.id {
                        AreaId::HOME => other.stone.normalize() * self.speaker_ring,
                        _ => one.stone,
                    };
                    let points = winding(from, other.stone, &mut random);
                    paths.push(Path {
                        ends: [one.id, other.id],
                        points,
                    });
                }
            }
        }
        paths
    }
}

/// A line with one long bend and one short one.
fn winding(from: Vec2, to: Vec2, random: &mut Stream) -> [Vec2; PATH_POINTS] {
    let bends = [random.between(-0.1, 0.1), random.between(-0.05, 0.05)];
    std::array::from_fn(|index| {
        let share = index as f32 / (PATH_POINTS - 1) as f32;
        let angle = share * std::f32::consts::PI;
        let aside = bends[0] * libm::sinf(angle) + bends[1] * libm::sinf(3.0 * angle);
        from.lerp(to, share) + (to - from).perp() * aside
    })
}
