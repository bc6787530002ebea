//! Numbers the inks of a set.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::clips::{Clips, Year};
use crate::Ink;

/// One byte numbers a pixel's ink, and 0 is clear.
pub(crate) const MOST_INKS: usize = 255;

pub(super) struct InkNumbers {
    numbers: BTreeMap<Ink, u8>,
    years: Vec<Year>,
}

impl InkNumbers {
    /// Keeps the commonest inks; any beyond [`MOST_INKS`] become the nearest that was kept.
    pub(super) fn of(clips: &Clips) -> Self {
        let inks = clips.inks_by_use();
        let kept = inks.iter().take(MOST_INKS);
        let years: Vec<Year> = kept.map(|&ink| clips.year_of(ink)).collect();
        let number = |ink: Ink| {
            let year = clips.year_of(ink);
            let nearest = years.iter().zip(1..=u8::MAX);
            let nearest = nearest.min_by_key(|(kept, _)| difference(kept, &year));
            (ink, nearest.map_or(0, |(_, number)| number))
        };
        let numbers = inks.into_iter().map(number).collect();
        Self { numbers, years }
    }

    pub(super) fn number(&self, ink: Ink) -> u8 {
        self.numbers[&ink]
    }

    pub(super) fn palettes(&self) -> [Vec<Ink>; 4] {
        std::array::from_fn(|season| self.years.iter().map(|year| year[season]).collect())
    }
}

impl Clips {
    /// Every ink drawn with, the commonest first.
    pub(crate) fn inks_by_use(&self) -> Vec<Ink> {
        let mut uses = BTreeMap::<Ink, usize>::new();
        for sprite in self.sprites.values().flatten() {
            for pixel in sprite.places().filter_map(|place| sprite.get(place)) {
                *uses.entry(pixel.ink).or_default() += 1;
            }
        }
        let mut inks: Vec<Ink> = uses.keys().copied().collect();
        inks.sort_by_key(|ink| Reverse(uses[ink]));
        inks
    }
}

fn difference(first: &Year, second: &Year) -> u32 {
    const OTHER_FINISH: u32 = 1 << 20;
    let between = |(first, second): (&Ink, &Ink)| {
        let channels = first.rgb.iter().zip(second.rgb);
        let squares = channels.map(|(first, second)| u32::from(first.abs_diff(second)).pow(2));
        squares.sum::<u32>() + u32::from(first.finish != second.finish) * OTHER_FINISH
    };
    first.iter().zip(second).map(between).sum()
}
