//! `coven causeway bench`: how a bot fares over many seeds, and how fast the rules play.

use std::sync::Arc;

use coven_content::shelf::causeway::{CausewayConfig, Ending, Input, Run, Setup};
use coven_core::Seed;
use cpu_time::ThreadTime;
use serde_json::json;

use super::playing::Playing;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Bench {
    /// How many runs, on seeds that count up, up to 10,000
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
    runs: u32,
    #[command(flatten)]
    playing: Playing,
}

#[derive(Default)]
struct Totals {
    turns: u64,
    won: u32,
    lost: u32,
    past_floor_7: u32,
    seconds_with_bot: f64,
    seconds: f64,
    /// The part of `seconds` in which the opponent at fidchell thinks, and no turn passes.
    seconds_in_matches: f64,
}

impl Bench {
    pub fn run(&self, config: &Arc<CausewayConfig>) -> anyhow::Result<Report> {
        let (first, mut all) = (self.playing.setup(), Totals::default());
        for number in 0..self.runs {
            let setup = Setup {
                seed: Seed(first.seed.0.wrapping_add(number.into())),
                ..first.clone()
            };
            self.measure(config, setup, &mut all)?;
        }
        let rate = |seconds: f64| (all.turns as f64 / seconds) as u64;
        let (rules, with_bot) = (rate(all.seconds), rate(all.seconds_with_bot));
        let outside_matches = rate(all.seconds - all.seconds_in_matches);
        Report::new(
            format!(
                "{} runs: {} won, {} lost, {} past floor 7. {} turns: \
                 {rules} a second of CPU time, {outside_matches} outside matches of fidchell, \
                 or {with_bot} with the bot's thinking.",
                self.runs, all.won, all.lost, all.past_floor_7, all.turns
            ),
            json!({
                "runs": self.runs,
                "won": all.won,
                "lost": all.lost,
                "past_floor_7": all.past_floor_7,
                "turns": all.turns,
                "turns_per_second": rules,
                "turns_per_second_outside_matches": outside_matches,
                "turns_per_second_with_bot": with_bot,
            }),
        )
    }

    /// The bot plays, and then its inputs are played again without it.
    fn measure(
        &self,
        config: &Arc<CausewayConfig>,
        setup: Setup,
        all: &mut Totals,
    ) -> anyhow::Result<()> {
        let (seed, began) = (setup.seed, ThreadTime::now());
        let (played, inputs) = self.playing.play(Run::new(config.clone(), setup.clone())?);
        all.seconds_with_bot += began.elapsed().as_secs_f64();

        let began = ThreadTime::now();
        let mut again = Run::new(config.clone(), setup)?;
        for input in inputs {
            let is_thinking = again.fidchell().is_some() && !matches!(input, Input::Time(_));
            let thought = is_thinking.then(ThreadTime::now);
            again.play(input)?;
            all.seconds_in_matches += thought.map_or(0.0, |it| it.elapsed().as_secs_f64());
        }
        all.seconds += began.elapsed().as_secs_f64();
        let is_same = again.fingerprint() == played.fingerprint();
        anyhow::ensure!(is_same, "seed {seed} went differently the second time");

        all.turns += u64::from(played.tally().turns);
        all.won += u32::from(played.ending() == Some(Ending::Won));
        all.lost += u32::from(played.ending().is_some_and(|it| it != Ending::Won));
        all.past_floor_7 += u32::from(played.floor() > 7);
        Ok(())
    }
}
