//! Who plays for the depth table: each bot, habit, difficulty and spell that it compares.

use std::collections::BTreeMap;
use std::sync::Arc;

use coven_core::config::{Overrides, Problems};
use coven_rules::{BotKind, Config, Difficulty, Heat, Setup, Spell, Trial, WitchSetup};
use indicatif::ProgressBar;

use crate::trials::{MOST_SECONDS, Seeds};

const HABITS: [&str; 6] = [
    "posts",
    "chooses_gifts",
    "calls_drops",
    "picks_counters",
    "plans_posts",
    "times_drops",
];

/// A bot and its night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player {
    pub bot: BotKind,
    /// The habit that it does without.
    pub without: Option<&'static str>,
    pub difficulty: Difficulty,
    pub has_every_heat: bool,
    pub spell: Spell,
}

impl Player {
    pub const SKILLED: Self = Self::of(BotKind::Skilled);
    pub const GENTLE: Self = Self {
        difficulty: Difficulty::Gentle,
        ..Self::of(BotKind::Novice)
    };
    pub const FIERCE: Self = Self {
        difficulty: Difficulty::Fierce,
        ..Self::SKILLED
    };
    pub const HOTTEST: Self = Self {
        has_every_heat: true,
        ..Self::FIERCE
    };

    pub const fn of(bot: BotKind) -> Self {
        Self {
            bot,
            without: None,
            difficulty: Difficulty::Standard,
            has_every_heat: false,
            spell: Spell::Speed,
        }
    }

    pub fn without(habit: &'static str) -> Self {
        Self {
            without: Some(habit),
            ..Self::SKILLED
        }
    }

    pub fn casting(spell: Spell) -> Self {
        Self {
            spell,
            ..Self::SKILLED
        }
    }

    fn all() -> Vec<Self> {
        let bots = BotKind::ALL.iter().copied().map(Self::of);
        let spells = Spell::ALL.iter().copied().map(Self::casting);
        bots.chain(HABITS.map(Self::without))
            .chain(spells.filter(|&player| player != Self::SKILLED))
            .chain([Self::GENTLE, Self::FIERCE, Self::HOTTEST])
            .collect()
    }

    fn config(self, overrides: &Overrides) -> anyhow::Result<Arc<Config>> {
        let mut overrides = overrides.clone();
        if let Some(habit) = self.without {
            let setting = format!("bots.skilled.habits.{habit}=false");
            overrides.set(&setting).map_err(Problems::from)?;
        }
        Ok(Config::load(&overrides)?.into())
    }

    fn setup(self) -> Setup {
        Setup {
            difficulty: self.difficulty,
            heat: if self.has_every_heat {
                Heat::HOTTEST
            } else {
                Heat::default()
            },
            ..Setup::alone(WitchSetup {
                spell: self.spell,
                buffs: Vec::new(),
            })
        }
    }
}

/// Every player's nights, on the same seeds and in their order.
pub struct Nights(BTreeMap<Player, Vec<Trial>>);

impl Nights {
    pub fn play(seeds: &Seeds, overrides: &Overrides) -> anyhow::Result<Self> {
        let players = Player::all();
        let progress = ProgressBar::new(seeds.count * players.len() as u64);
        let nights = players.into_iter().map(|player| {
            let play = |night| Trial::until_dawn(night, player.bot, MOST_SECONDS);
            Ok((
                player,
                seeds.play(&player.config(overrides)?, &player.setup(), &progress, play)?,
            ))
        });
        let nights = nights.collect::<anyhow::Result<_>>();
        progress.finish_and_clear();
        nights.map(Self)
    }

    pub fn of(&self, player: Player) -> impl Iterator<Item = &Trial> + Clone {
        self.0[&player].iter()
    }
}
