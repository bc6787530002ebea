//! Decides what each four bars are: where they stand in the set, then who plays in them.

mod arrange;
mod block;
mod set;

use coven_core::Seed;
use serde::{Deserialize, Serialize};

pub use block::{Block, Entry, Role, Tune, When};
pub(crate) use set::{ArcStep, Choice, Section, SetConfig};

use crate::{Family, MusicConfig, Situation};

/// The phrases after a drop. Waves take these in turn, and every build is on tune A, so even waves
/// too short for the whole form spell out ABAC between them.
const FORMS: [[Role; 4]; 2] = [
    [Role::Breakdown, Role::Groove, Role::Breaks, Role::Groove],
    [Role::Breaks, Role::Groove, Role::Breakdown, Role::Groove],
];

/// Picks each block of the night from the seed and the situation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conductor {
    seed: Seed,
    block: Option<Block>,
    /// The stretch being played, and the block on which it began.
    stretch: Option<(Stretch, u32)>,
    /// The block on which the sun came up.
    sunrise: Option<u32>,
}

/// A run of blocks through which the form counts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stretch {
    Boot,
    Wave(u32),
    Dawn,
}

/// Where a block stands in the set.
#[derive(Clone, Copy, Debug)]
struct Position {
    index: u32,
    wave: u32,
    step: u8,
    /// The step that a build leads to.
    next_step: u8,
    dawn: bool,
    knockouts: u32,
    headliner: Option<Family>,
    role: Role,
    second_half: bool,
    /// How many times this stretch has been through its form.
    pass: u32,
}

impl Conductor {
    /// The conductor of the night that grows from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed: seed.named("music"),
            block: None,
            stretch: None,
            sunrise: None,
        }
    }

    /// The block in which the situation's beat falls. It is chosen when first asked for, and stays
    /// as it is until the beat leaves it.
    pub fn conduct(&mut self, config: &MusicConfig, situation: &Situation) -> &Block {
        let index = Block::index_at(situation.beat);
        let sounding = self.block.take().filter(|block| block.index == index);
        let block = sounding.unwrap_or_else(|| {
            let position = self.position(&config.set, situation, index);
            arrange::block(config, self.seed, position)
        });
        self.block.insert(block)
    }

    /// The block last conducted.
    pub fn block(&self) -> Option<&Block> {
        self.block.as_ref()
    }

    fn position(&mut self, set: &SetConfig, situation: &Situation, index: u32) -> Position {
        // The music is rendered ahead of the rules, so it reaches a wave before they report it.
        let landing = situation.next_wave_beat.map(Block::index_at);
        let has_landed = landing.is_some_and(|landing| landing <= index);
        let wave = situation.wave.saturating_add(has_landed.into());
        self.sunrise = situation
            .dawn
            .then(|| self.sunrise.unwrap_or(index).min(index));
        let dawn = self
            .sunrise
            .is_some_and(|sunrise| index - sunrise < set.dawn_blocks);
        let stretch = if dawn {
            Stretch::Dawn
        } else if wave == 0 && usize::from(situation.speakers) < set.boot.speakers.len() {
            Stretch::Boot
        } else {
            Stretch::Wave(wave)
        };
        let elapsed = self.blocks_into(stretch, index);
        let blocks_left = landing
            .filter(|_| !has_landed && !dawn)
            .map(|landing| landing - index);
        let (role, second_half) =
            stretch.phrase(elapsed, blocks_left, set.step(situation.next_step));
        Position {
            index,
            wave,
            step: if has_landed {
                situation.next_step
            } else {
                situation.step
            },
            next_step: situation.next_step,
            dawn,
            knockouts: situation.knockouts,
            headliner: situation.headliner,
            role,
            second_half,
            pass: elapsed / 8,
        }
    }

    fn blocks_into(&mut self, stretch: Stretch, index: u32) -> u32 {
        let began = match self.stretch {
            Some((current, began)) if current == stretch && began <= index => began,
            _ => index,
        };
        self.stretch = Some((stretch, began));
        index - began
    }
}

impl Stretch {
    /// The role of a block `elapsed` into this, and whether it is the second half of its phrase.
    fn phrase(self, elapsed: u32, blocks_left: Option<u32>, next: &ArcStep) -> (Role, bool) {
        let build_blocks = if next.short_build { 1 } else { 2 };
        if let Some(left) = blocks_left.filter(|&left| left <= build_blocks) {
            return (Role::Build, left == 1);
        }
        // A phrase with room for only one half plays its second, so that it still closes. But a drop
        // must open, and a short build will close the groove's tune itself.
        let role = self.role(elapsed / 2);
        let must_open = role == Role::Drop || (role == Role::Groove && next.short_build);
        let is_cut_short = blocks_left == Some(build_blocks + 1) && !must_open;
        (role, elapsed % 2 == 1 || is_cut_short)
    }

    fn role(self, phrase: u32) -> Role {
        let phrase = phrase as usize;
        match self {
            Self::Boot => Role::Boot,
            Self::Dawn => [Role::Drop, Role::Breaks, Role::Drop, Role::Breakdown][phrase % 4],
            Self::Wave(0) => FORMS[1][phrase % 4],
            Self::Wave(_) if phrase == 0 => Role::Drop,
            Self::Wave(wave) => FORMS[wave as usize % 2][(phrase - 1) % 4],
        }
    }
}
