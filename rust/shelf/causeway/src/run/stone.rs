//! Steering the piece, and its fall.

use super::Run;
use crate::chance::Chance;
use crate::config::Goal;
use crate::state::{FloorKind, raise};
use crate::{Cell, Event, HEIGHT, Id, Piece, Refusal, WIDTH};

const DOWN: Cell = Cell::new(0, 1);
const STILL: Cell = Cell::new(0, 0);

impl Run {
    /// Whether the hold slot may be used before the next landing.
    pub fn can_hold(&self) -> bool {
        self.state.quarry.piece.is_some() && !self.state.quarry.is_hold_spent
    }

    pub(super) fn draw_shape(&mut self) -> Id {
        let shapes = self.tables.board.shapes.iter();
        let weights = shapes.map(|(&id, shape)| (id, shape.weight));
        self.state.luck.shapes.weighted(weights).unwrap_or_default()
    }

    pub(crate) fn coming_shape(&self) -> Id {
        self.state.quarry.cut.unwrap_or(self.state.quarry.next)
    }

    pub(crate) fn bare_piece(&self, shape: Id) -> Piece {
        Piece::new(shape, &self.tables.board.shapes[&shape].rows.0)
    }

    fn has_room(&self, piece: &Piece) -> bool {
        self.is_duel() || piece.fits(&self.state.floor.ground, STILL)
    }

    /// Sets the next piece at the top, or with no room for it, begins the finale.
    pub(super) fn spawn_piece(&mut self) {
        let mut piece = self.bare_piece(self.coming_shape());
        if !self.has_room(&piece) {
            return self.begin_finale();
        }
        if self.state.quarry.cut.take().is_none() {
            self.state.quarry.next = self.draw_shape();
        }
        raise(&mut self.state.floor.pieces, 1);
        if !self.is_duel() {
            self.seat_riders(&mut piece);
            self.tell_of_pace();
        }
        self.set_piece(piece);
        self.emit(Event::Spawned);
        self.tell_if_placeless();
    }

    pub(super) fn set_piece(&mut self, mut piece: Piece) {
        if let Some(claims) = self.state.floor.claims() {
            piece.corner.x = piece.corner.x.min(WIDTH - piece.size().x);
            piece.corner.y = claims.resting_row(&piece);
        }
        self.state.quarry.piece = Some(piece);
    }

    pub(super) fn nudge(&mut self, columns: i32) -> Result<(), Refusal> {
        let mut piece = self.piece().ok_or(Refusal::NotNow)?.clone();
        piece.corner.x += columns;
        if !piece.cells().all(Cell::is_on_board) {
            return Err(Refusal::Blocked);
        }
        self.steer(piece, Event::Nudged)?;
        if !self.is_duel() {
            self.pass_turn();
        }
        Ok(())
    }

    pub(super) fn rotate(&mut self) -> Result<(), Refusal> {
        let mut piece = self.piece().ok_or(Refusal::NotNow)?.clone();
        piece.rotate();
        self.steer(piece, Event::Rotated)
    }

    fn steer(&mut self, piece: Piece, event: Event) -> Result<(), Refusal> {
        if !self.has_room(&piece) {
            return Err(Refusal::Blocked);
        }
        self.set_piece(piece);
        self.emit(event);
        self.reach_goal(Goal::Steer);
        Ok(())
    }

    pub(super) fn soft_drop(&mut self) -> Result<(), Refusal> {
        if self.is_duel() {
            return self.place_in_duel();
        }
        self.lower_piece(1)?;
        self.pass_turn();
        Ok(())
    }

    pub(super) fn hard_drop(&mut self) -> Result<(), Refusal> {
        if self.is_duel() {
            return self.place_in_duel();
        }
        let fell = self.lower_piece(HEIGHT)?;
        self.pass_turn_after_drop(fell);
        Ok(())
    }

    /// Lowers it up to so many rows, and says how many.
    fn lower_piece(&mut self, most: i32) -> Result<i32, Refusal> {
        let piece = self.state.quarry.piece.as_mut().ok_or(Refusal::NotNow)?;
        let rows = piece.room_below(&self.state.floor.ground).min(most);
        piece.corner.y += rows;
        Ok(rows)
    }

    /// A swap that has no room is refused, so that only a landing ever summons Bres.
    pub(super) fn hold(&mut self) -> Result<(), Refusal> {
        let shape = self.piece().ok_or(Refusal::NotNow)?.shape;
        if self.state.quarry.is_hold_spent {
            return Err(Refusal::HoldSpent);
        }
        let other = self.bare_piece(self.state.quarry.held.unwrap_or(self.coming_shape()));
        if !self.has_room(&other) {
            return Err(Refusal::Blocked);
        }
        self.state.quarry.is_hold_spent = true;
        self.emit(Event::Held);
        match self.state.quarry.held.replace(shape) {
            Some(_) => {
                self.set_piece(other);
                self.tell_if_placeless();
            }
            None => self.spawn_piece(),
        }
        Ok(())
    }

    pub(super) fn throw_piece(&mut self, rows: i32) {
        let (ground, up) = (&self.state.floor.ground, Cell::new(0, -1));
        if let Some(piece) = &mut self.state.quarry.piece {
            for _ in 0..rows {
                piece.corner.y -= i32::from(piece.fits(ground, up));
            }
            self.emit(Event::Thrown);
        }
    }

    pub(super) fn fall(&mut self, fell: i32) {
        let (floor, slot) = (&self.state.floor, &mut self.state.quarry.piece);
        if floor.kind != FloorKind::Falling {
            return;
        }
        if let Some(piece) = slot.take_if(|piece| !piece.fits(&floor.ground, DOWN)) {
            self.land(&piece, fell);
        } else if let Some(piece) = slot {
            piece.corner.y += 1;
        }
    }
}
