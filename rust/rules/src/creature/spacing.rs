//! The push away from neighbours, which keeps a crowd countable.

use glam::Vec2;

use super::grid::{Grid, LANES, Patch, Window};
use super::turn::{BATCH, Turn};
use super::{Activity, Creature};
use crate::Config;
use crate::motion::{GOLDEN_ANGLE, no_longer_than};

impl Turn<'_> {
    pub(super) fn elbow_room(&self, creature: &Creature) -> Vec2 {
        let Some(elbows) = Elbows::of(creature, self.config) else {
            return Vec2::ZERO;
        };
        if self.forecast.elbows == Some(elbows) {
            return self.forecast.push;
        }
        let patch = elbows.patch(self.grid, self.config);
        let pressure = elbows.pressure(patch, self.grid, self.config);
        pressure.push(creature, self.config)
    }
}

/// The push on a creature, worked out before its turn. It holds unless the turn changes its elbows.
#[derive(Clone, Copy, Default)]
pub(super) struct Forecast {
    elbows: Option<Elbows>,
    patch: Patch,
    pressure: Pressure,
    push: Vec2,
}

/// Works out the pushes on a batch, a stage for all at a time. In a tight loop the processor
/// overlaps many creatures' divisions and roots; in the middle of a turn it would wait for each.
pub(super) fn forecast(
    batch: &[Creature],
    grid: &Grid,
    config: &Config,
    forecasts: &mut [Forecast; BATCH],
) {
    let forecasts = &mut forecasts[..batch.len()];
    for (forecast, creature) in forecasts.iter_mut().zip(batch) {
        forecast.elbows = None;
        if creature.is_alert()
            && let Some(elbows) = Elbows::of(creature, config)
        {
            (forecast.elbows, forecast.patch) = (Some(elbows), elbows.patch(grid, config));
        }
    }
    for forecast in forecasts.iter_mut() {
        if let Some(elbows) = forecast.elbows {
            forecast.pressure = elbows.pressure(forecast.patch, grid, config);
        }
    }
    for (forecast, creature) in forecasts.iter_mut().zip(batch) {
        if forecast.elbows.is_some() {
            forecast.push = forecast.pressure.push(creature, config);
        }
    }
}

impl Creature {
    /// An idler that nobody was touching checks its neighbours only when it looks about.
    pub(super) fn is_alert(&self) -> bool {
        self.target.is_some() || self.is_jostled
    }
}

/// All that the pressure on a creature depends on, besides the grid.
#[derive(Clone, Copy, PartialEq)]
struct Elbows {
    place: Vec2,
    radius: f32,
    /// The distance that it keeps, against the sum of two radii.
    factor: f32,
}

impl Elbows {
    /// `None` for one that cannot be pushed.
    #[inline(always)]
    fn of(creature: &Creature, config: &Config) -> Option<Self> {
        let is_fixed = matches!(
            creature.activity,
            Activity::Sleeping | Activity::Leaping { .. }
        );
        if is_fixed || creature.is_travelling() || !creature.is_standing() {
            return None;
        }
        let knobs = &config.creatures.spacing;
        let is_at_ease =
            creature.target.is_none() && creature.activity.is_idle() && !creature.side.is_hostile();
        Some(Self {
            place: creature.body.place,
            radius: creature.radius(config),
            factor: if is_at_ease {
                knobs.at_ease
            } else {
                knobs.factor
            },
        })
    }

    /// The distance that it keeps from a neighbour.
    #[inline(always)]
    fn room(self, other_radius: f32, config: &Config) -> f32 {
        self.factor * (self.radius + other_radius) + config.creatures.spacing.margin
    }

    #[inline(always)]
    fn patch(self, grid: &Grid, config: &Config) -> Patch {
        grid.patch(self.place, self.room(config.largest_radius(), config))
    }

    #[inline(always)]
    fn pressure(self, patch: Patch, grid: &Grid, config: &Config) -> Pressure {
        let mut pushes = Pushes::default();
        for window in grid.windows(patch) {
            pushes.add(window, self.place, |radius| self.room(radius, config));
        }
        Pressure {
            sum: Vec2::new(sum(pushes.east), sum(pushes.south)),
            on_the_spot: sum(pushes.on_the_spot),
        }
    }
}

/// What all of a creature's neighbours come to.
#[derive(Clone, Copy, Default)]
struct Pressure {
    sum: Vec2,
    /// How many stand exactly where it does, itself among them.
    on_the_spot: f32,
}

impl Pressure {
    /// In metres a second.
    #[inline(always)]
    fn push(self, creature: &Creature, config: &Config) -> Vec2 {
        let mut sum = self.sum;
        // Two on one spot give each other no direction, so each takes one of its own.
        if self.on_the_spot > 1.0 {
            sum += Vec2::from_angle(creature.id.number() as f32 * GOLDEN_ANGLE);
        }
        no_longer_than(sum, 1.0) * config.creatures.spacing.push
    }
}

/// Running totals, one for each lane of a window.
#[derive(Default)]
struct Pushes {
    east: [f32; LANES],
    south: [f32; LANES],
    on_the_spot: [f32; LANES],
}

impl Pushes {
    /// Each neighbour pushes with a strength of 2 at no distance, down to 0 at the `room` it needs.
    #[inline(always)]
    fn add(&mut self, window: Window<'_>, here: Vec2, room: impl Fn(f32) -> f32) {
        /// Keeps 0 / 0 out of the sums.
        const TINY: f32 = 1e-9;
        let bodies = window.bodies();
        for (lane, &weight) in window.weights().iter().enumerate() {
            let (away, room) = (here - bodies.place(lane), room(bodies.radii[lane]));
            // `Vec2::length` goes through `libm`, which the compiler cannot turn into vector code.
            let distance = away.length_squared().sqrt();
            let strength = 2.0 * weight * (room - distance).max(0.0);
            let push = away * (strength / (room * distance + TINY));
            self.east[lane] += push.x;
            self.south[lane] += push.y;
            self.on_the_spot[lane] += if distance == 0.0 { weight } else { 0.0 };
        }
    }
}

/// In pairs, which is quicker than one after another.
fn sum([a, b, c, d, e, f, g, h]: [f32; LANES]) -> f32 {
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
