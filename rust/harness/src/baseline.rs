//! The yardstick: a crowd of bare points in plain Rust, with no game in it. A step sorts them into
//! cells, then moves each toward its nearest foe and away from its neighbours.
//!
//! `tests/baseline/crowd.gd` does the same work in GDScript.

use coven_core::{Seed, Stream};

const POINTS: usize = 10_000;
/// The side of their square, which gives each 16 square metres.
const WIDTH: f32 = 400.0;
const CELL: f32 = 6.0;
const CELLS_ACROSS: usize = (WIDTH / CELL) as usize + 1;

/// Each is pushed by at most `MOST_PUSHES` of those within `ROOM`.
const ROOM: f32 = 2.5;
const MOST_PUSHES: u32 = 8;
/// Metres a step.
const CHASE: f32 = 3.0 / 60.0;
const PUSH: f32 = 6.0 / 60.0;
/// Added to squared distances, so that none is zero.
const SOFTENING: f32 = 1e-4;

type Place = [f32; 2];

/// The points.
pub struct Baseline {
    places: Vec<Place>,
    /// Where each cell begins in `sorted`.
    starts: Vec<u32>,
    /// Places and numbers, cell by cell. Odd numbers fight even ones.
    sorted: Vec<(Place, u32)>,
}

impl Baseline {
    /// How many steps are timed. Their median is the unit of every ratio.
    pub const STEPS: usize = 200;

    /// They start in the same places every time.
    pub fn scattered() -> Self {
        let mut random = Stream::new(Seed(1), "baseline");
        let anywhere = |_| [random.unit() * WIDTH, random.unit() * WIDTH];
        Self {
            places: (0..POINTS).map(anywhere).collect(),
            starts: vec![0; CELLS_ACROSS * CELLS_ACROSS + 1],
            sorted: vec![([0.0; 2], 0); POINTS],
        }
    }

    /// The work that is timed.
    pub fn step(&mut self) {
        self.sort();
        for &(place, number) in &self.sorted {
            self.places[number as usize] = self.moved(place, number);
        }
    }

    fn sort(&mut self) {
        let cell = |place| {
            let [column, row] = square(place);
            row * CELLS_ACROSS + column
        };
        self.starts.fill(0);
        for &place in &self.places {
            self.starts[cell(place)] += 1;
        }
        for index in 1..self.starts.len() {
            self.starts[index] += self.starts[index - 1];
        }
        for (&place, number) in self.places.iter().zip(0..) {
            let start = &mut self.starts[cell(place)];
            *start -= 1;
            self.sorted[*start as usize] = (place, number);
        }
    }

    fn moved(&self, place: Place, number: u32) -> Place {
        let [columns, rows] =
            square(place).map(|middle| middle.saturating_sub(1)..(middle + 2).min(CELLS_ACROSS));
        let (mut to_foe, mut least) = ([0.0; 2], f32::MAX);
        let (mut push, mut pushes) = ([0.0; 2], 0);
        for row in rows {
            let start = |column| self.starts[row * CELLS_ACROSS + column] as usize;
            for &(there, other) in &self.sorted[start(columns.start)..start(columns.end)] {
                let [x, y] = [there[0] - place[0], there[1] - place[1]];
                let squared = x * x + y * y + SOFTENING;
                if other % 2 != number % 2 && squared < least {
                    (to_foe, least) = ([x, y], squared);
                }
                if squared < ROOM * ROOM && other != number && pushes < MOST_PUSHES {
                    let scale = squared.sqrt().recip();
                    push = [push[0] - x * scale, push[1] - y * scale];
                    pushes += 1;
                }
            }
        }
        let chase = CHASE / least.sqrt();
        [0, 1]
            .map(|axis| (place[axis] + to_foe[axis] * chase + push[axis] * PUSH).clamp(0.0, WIDTH))
    }
}

fn square(place: Place) -> [usize; 2] {
    place.map(|metres| (metres / CELL) as usize)
}
