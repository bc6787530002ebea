//! Finds a frame that is too large to draw, and the piece that makes it so.

use std::collections::BTreeSet;

use super::clip::{Clip, Easel};
use super::piece::Piece;
use crate::budget::{Allowance, Budget, Excess};

/// The work of placing one piece, however small it is.
const WORK_PER_PIECE: u64 = 20;

/// Why a clip cannot be drawn.
pub(crate) struct Oversize {
    pub excess: Excess,
    /// The innermost named piece that is too much even by itself, if any is.
    pub piece: Option<String>,
}

impl From<Excess> for Oversize {
    fn from(excess: Excess) -> Self {
        let piece = None;
        Self { excess, piece }
    }
}

impl Easel<'_> {
    /// Checks every frame of `clip`, and pays for it.
    pub(crate) fn admit(&self, clip: &Clip, budget: &mut Budget) -> Result<(), Oversize> {
        let mut allowance = Allowance::PAGE;
        if clip.halved {
            allowance.width *= 2;
        }
        (0..clip.frames()).try_for_each(|frame| {
            let work = self.admit_frame(clip, frame, allowance)?;
            Ok(budget.spend(work)?)
        })
    }

    /// The work of one frame of `clip`, if it is within `allowance`.
    pub(crate) fn admit_frame(
        &self,
        clip: &Clip,
        frame: usize,
        allowance: Allowance,
    ) -> Result<u64, Oversize> {
        let admit = |piece: &Piece| -> Result<u64, Excess> {
            let built = self.build_piece(piece, clip, frame);
            let work = allowance.admit(&built.model, self.view_of(clip))?;
            Ok(work + built.pieces * WORK_PER_PIECE)
        };
        let whole = clip.piece_at(frame);
        admit(whole).map_err(|excess| Oversize {
            excess,
            piece: self.culprit(whole, &|piece| admit(piece).is_err()),
        })
    }

    fn culprit(&self, whole: &Piece, is_too_much: &dyn Fn(&Piece) -> bool) -> Option<String> {
        let (mut waiting, mut used) = (vec![whole], BTreeSet::new());
        while let Some(piece) = waiting.pop() {
            waiting.extend(piece.children());
            used.extend(self.kit.names_in(piece));
        }
        used.into_iter().find_map(|name| {
            let piece = self.kit.pieces.get(name.as_str())?;
            is_too_much(piece).then(|| self.culprit(piece, is_too_much).unwrap_or(name.clone()))
        })
    }
}
