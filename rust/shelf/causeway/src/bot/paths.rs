//! Finding the way over the floor.

use std::collections::VecDeque;

use crate::grid::Cells;
use crate::{Cell, Direction, Fixture, Place, Run, Terrain};

/// The first step of the shortest way to step on, or into, any of `goals`.
/// It keeps off traps and stairs if it can.
pub(super) fn way_to(run: &Run, goals: &Cells) -> Option<Direction> {
    if *goals == Cells::default() {
        return None;
    }
    let fixtures = run.state.floor.fixtures.iter();
    let cells_of = |is_shunned: &dyn Fn(Fixture) -> bool| -> Cells {
        let shunned = fixtures.clone().filter(|(_, it)| is_shunned(*it));
        shunned.map(|&(cell, _)| cell).collect()
    };
    let is_resting = run.place() == Place::Waystation;
    let careful = cells_of(&|it| is_resting || it.is_trap() || it == Fixture::Stairs);
    let bold = || cells_of(&|it| is_resting || it == Fixture::Teleport);
    search(run, goals, careful).or_else(|| search(run, goals, bold()))
}

fn search(run: &Run, goals: &Cells, mut closed: Cells) -> Option<Direction> {
    let (floor, start) = (&run.state.floor, run.state.hero.cell);
    let monsters: Cells = run.monsters().iter().map(|monster| monster.cell).collect();
    let is_open = |cell| floor.ground.has(cell) && !monsters.has(cell);
    closed.add(start);
    let mut frontier = VecDeque::from([(start, None)]);
    while let Some((from, first)) = frontier.pop_front() {
        for way in Direction::ALL {
            let (first, mut to): (_, Cell) = (first.unwrap_or(way), from.step(way));
            let slides =
                |to: Cell| is_open(to) && floor.is(Terrain::Ice, to) && is_open(to.step(way));
            while !goals.has(to) && slides(to) {
                to = to.step(way);
            }
            if goals.has(to) && to != start {
                return Some(first);
            }
            if is_open(to) && !closed.has(to) {
                closed.add(to);
                frontier.push_back((to, Some(first)));
            }
        }
    }
    None
}
