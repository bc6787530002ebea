//! Finds room on a page.

use super::PAGE_SIZE;

/// Clear pixels between frames, so that the wind and the rim light never read a neighbour.
pub(super) const GAP: usize = 2;

/// The gap after the last row and column may hang off the page.
const ROOM: usize = PAGE_SIZE + GAP;

/// How far down each column of a page is taken.
pub(super) struct Skyline([usize; ROOM]);

impl Skyline {
    pub(super) fn new() -> Self {
        Self([0; ROOM])
    }

    /// Takes the highest place that fits, and gives its top left corner.
    pub(super) fn take(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let (width, height) = (width + GAP, height + GAP);
        let depths = &mut self.0;
        let steps = (0..=ROOM - width).filter(|&x| x == 0 || depths[x] != depths[x - 1]);
        let (y, x) = steps
            .filter_map(|x| Some((*depths[x..x + width].iter().max()?, x)))
            .min()
            .filter(|(y, _)| y + height <= ROOM)?;
        depths[x..x + width].fill(y + height);
        Some((x, y))
    }
}
