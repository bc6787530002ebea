//! How a duel's boss builds.

use super::movement::Walker;
use super::{Run, turnings};
use crate::chance::Chance;
use crate::config::DuelConfig;
use crate::grid::Cells;
use crate::state::Claims;
use crate::{Cell, Ending, Event, HEIGHT, Piece, WIDTH};

impl Claims {
    /// The column that the boss makes for: near home, and clear of the hero's stone.
    fn lane(&self, duel: &DuelConfig) -> i32 {
        let cost = |&x: &i32| {
            let tiles = (0..HEIGHT)
                .filter(|&y| self.hero.has(Cell { x, y }))
                .count() as i32;
            duel.aims.lane_shyness * tiles + (x - duel.home.x).abs()
        };
        (0..WIDTH).min_by_key(cost).unwrap_or_default()
    }
}

impl Run {
    pub(super) fn let_boss_build(&mut self) {
        let (Some(piece), Some(before)) = (self.boss_placement(), self.rows_left()) else {
            return;
        };
        self.state.floor.ground.extend(piece.cells());
        if let Some(claims) = self.state.floor.claims_mut() {
            claims.boss.extend(piece.cells());
        }
        let cells = piece.cells().collect();
        self.emit(Event::BossBuilt { cells });
        let boss = self.state.floor.living().find(|(_, it)| it.is_boss());
        let lowest = piece.cells().max_by_key(|cell| cell.y);
        let (Some((index, _)), Some(lowest)) = (boss, lowest) else {
            return;
        };
        self.teleport(Walker::Monster(index), lowest);

        let (duel, name) = (&self.tables.duel, self.name_at(index));
        let is_home = |cell: Cell| cell.y >= duel.home.y || cell.distance(duel.home) == 1;
        let rows = duel.home.y - lowest.y;
        if piece.cells().any(is_home) {
            self.end(
                Ending::Overrun,
                self.tables.log.end_overrun.with("boss", name),
            );
        } else if rows <= duel.warning_rows && before > duel.warning_rows {
            self.warn(
                self.tables
                    .news
                    .duel_close
                    .with("boss", name)
                    .with("rows", rows),
            );
        }
    }

    /// The boss's best place for a random shape, if it has any.
    fn boss_placement(&mut self) -> Option<Piece> {
        let shapes = self.tables.board.shapes.iter();
        let weights = shapes.map(|(&id, shape)| (id, shape.weight));
        let shape = self.state.luck.fate.weighted(weights)?;
        let claims = self.state.floor.claims()?.clone();
        let lane = claims.lane(&self.tables.duel);
        let mut best: Option<(f32, Piece)> = None;
        for mut piece in turnings(self.bare_piece(shape)) {
            for row in 0..=claims.boss.bottom() + 1 {
                piece.corner.y = row;
                if !self.extends(&piece, &claims.boss) {
                    continue;
                }
                let whim = self
                    .state
                    .luck
                    .fate
                    .between(0.0, self.tables.duel.aims.whim);
                let score = self.worth_to_boss(&piece, &claims.boss, lane) + whim;
                if best.as_ref().is_none_or(|(most, _)| score > *most) {
                    best = Some((score, piece.clone()));
                }
            }
        }
        best.map(|(_, piece)| piece)
    }

    fn worth_to_boss(&self, piece: &Piece, tiles: &Cells, lane: i32) -> f32 {
        let (aims, front, size) = (&self.tables.duel.aims, tiles.bottom(), piece.size());
        let columns = (tiles.row(front) | tiles.row(front - 1)).count_ones();
        let is_wide = usize::from(columns >= aims.narrow_under);
        let lowest = piece.corner.y + size.y - 1;
        let priority = match lowest - front {
            1.. => aims.advance[is_wide],
            -1..=0 => aims.widen[is_wide],
            _ => 0.0,
        };
        let astray = (piece.corner.x + (size.x - 1) / 2 - lane).abs();
        priority + aims.depth * lowest as f32 + (piece.stones.len() as i32 - astray) as f32
    }
}
