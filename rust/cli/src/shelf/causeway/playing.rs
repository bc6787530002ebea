//! Who plays Causeway, with what set-up, and for how long.

use clap::ValueEnum;
use coven_content::shelf::causeway::{BadId, Bot, BotKind, Id, Input, Run, Setup};
use coven_core::{Heat, Seed};

/// A bot that has made this many inputs for each turn allowed is getting nowhere.
const INPUTS_PER_TURN: u64 = 50;

#[derive(clap::Args)]
pub struct Playing {
    /// What the run grows from: a number, or any text
    #[arg(long, default_value = "1", allow_hyphen_values = true)]
    seed: Seed,
    /// Who plays
    #[arg(long, default_value = "skilled", ignore_case = true)]
    bot: BotName,
    /// story, standard or hard
    #[arg(long, default_value = "standard", value_parser = any_case)]
    difficulty: Id,
    /// sunstayer, cairnwright or druid
    #[arg(long, default_value = "sunstayer", value_parser = any_case)]
    class: Id,
    /// How many heats to stack on the difficulty, from 0 to 5
    #[arg(long, value_name = "N", default_value = "0")]
    heat: Heat,
    /// Stop after this many turns, up to 1,000,000
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    turns: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum BotName {
    Skilled,
    Random,
}

fn any_case(name: &str) -> Result<Id, BadId> {
    name.to_lowercase().parse()
}

impl Playing {
    pub fn setup(&self) -> Setup {
        Setup {
            difficulty: self.difficulty,
            class: self.class,
            heat: self.heat,
            ..Setup::new(self.seed)
        }
    }

    /// The run as the bot left it, and each of its inputs that was not refused.
    pub fn play(&self, mut run: Run) -> (Run, Vec<Input>) {
        let kind = match self.bot {
            BotName::Skilled => BotKind::Skilled,
            BotName::Random => BotKind::Random,
        };
        let (mut bot, mut inputs) = (Bot::new(kind, run.setup().seed), Vec::new());
        for _ in 0..INPUTS_PER_TURN * u64::from(self.turns) {
            if run.ending().is_some() || run.tally().turns >= self.turns {
                break;
            }
            let input = bot.choose(&run);
            // A bot may bump into things, as a player may.
            if run.play(input).is_ok() {
                inputs.push(input);
            }
        }
        (run, inputs)
    }
}
