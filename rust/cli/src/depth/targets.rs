//! The targets. A count or a time is the median night's, and a share is the mean over nights.

use std::collections::BTreeMap;

use coven_rules::{BotKind, SETS, Spell, Tally, Trial};

use super::players::{Nights, Player};
use super::target::Target;
use crate::estimate::Estimate;

const SKILLED: Player = Player::SKILLED;
const NOVICE: Player = Player::of(BotKind::Novice);

pub fn all(nights: &Nights) -> Vec<Target> {
    [skills, build, pace, headliners, others]
        .into_iter()
        .flat_map(|rows| rows(nights))
        .collect()
}

/// What each habit is worth.
fn skills(nights: &Nights) -> Vec<Target> {
    let lost = |habit| nights.lead(SKILLED, Player::without(habit));
    vec![
        Target::new("dawn", "Dawn rate, %", 50.0..=70.0, nights.dawns(SKILLED)),
        Target::new(
            "dawn_without_posts",
            "The same without posts",
            ..=25.0,
            nights.dawns(Player::without("posts")),
        ),
        Target::new(
            "chooses_gifts",
            "Points lost without chooses_gifts",
            30.0..,
            lost("chooses_gifts"),
        ),
        Target::new(
            "calls_drops",
            "Points lost without calls_drops",
            20.0..,
            lost("calls_drops"),
        ),
        Target::new(
            "picks_counters",
            "Points lost without picks_counters",
            15.0..,
            lost("picks_counters"),
        ),
        Target::new(
            "plans_posts",
            "Points lost without plans_posts",
            15.0..,
            lost("plans_posts"),
        ),
        Target::new(
            "times_drops",
            "Points lost without times_drops",
            ..=10.0,
            lost("times_drops"),
        ),
    ]
}

/// How she grows.
fn build(nights: &Nights) -> Vec<Target> {
    let gifts = |player| nights.median(player, |night| Some(night.gifts as f64));
    let hits = |window: usize| nights.median(SKILLED, |night| night.hits_a_second[window]);
    vec![
        Target::new("gifts", "Gifts gained in a night", 18.0.., gifts(SKILLED)),
        Target::new("novice_gifts", "The same for novice", 12.0.., gifts(NOVICE)),
        Target::new(
            "commonest_gift",
            "Winning stacks that have the commonest gift, %",
            ..=50.0,
            nights.commonest_gift(),
        ),
        Target::new(
            "hits_first",
            "Letter hits a second of courting, first four minutes",
            3.0..,
            hits(0),
        ),
        Target::new("hits_last", "The same, last four minutes", 25.0.., hits(1)),
        Target::new(
            "drops",
            "Drops called",
            20.0..=35.0,
            nights.median(SKILLED, |night| Some(night.drops.into())),
        ),
        Target::new(
            "spells",
            "Points between the best spell and the worst",
            ..=15.0,
            nights.between_spells(),
        ),
    ]
}

/// How her time is spent.
fn pace(nights: &Nights) -> Vec<Target> {
    let share = |figure: fn(&Tally) -> Option<f64>| {
        Estimate::mean(
            nights
                .of(SKILLED)
                .filter_map(|night| Some(100.0 * figure(&night.tally)?)),
        )
    };
    let dawn_at = nights
        .of(SKILLED)
        .filter_map(|night| Some(night.dawn? / 60.0));
    vec![
        Target::new(
            "longest_wait",
            "Longest wait for a new species, gift, relic or legend, s",
            ..=90.0,
            nights.median(SKILLED, |night| Some(night.longest_wait)),
        ),
        Target::new(
            "courting",
            "Time near a grown animal that she can win, %",
            55.0..,
            share(|night| Some(night.courting)),
        ),
        Target::new(
            "courting_late",
            "The same after minute 20",
            60.0..,
            share(|night| night.courting_late),
        ),
        Target::new(
            "idle_time",
            "Time aloft, or with nothing near, %",
            ..=30.0,
            share(|night| Some(night.idle)),
        ),
        Target::new(
            "waves_seen",
            "Waves that land in her sight, %",
            50.0..,
            share(|night| night.waves_seen),
        ),
        Target::new(
            "sieges_seen",
            "Sieges that she ever sees, %",
            70.0..,
            share(|night| night.sieges_seen),
        ),
        Target::new(
            "dawn_at",
            "Dawn falls at, minutes",
            20.0..=26.0,
            Estimate::median(dawn_at),
        ),
    ]
}

fn headliners(nights: &Nights) -> Vec<Target> {
    let (won, lost): (Vec<_>, Vec<_>) = nights.of(SKILLED).partition(|night| saw_dawn(night));
    let fought = won.iter().map(|night| night.tally.headliners.len() as f64);
    let takes = |set: usize| nights.median(SKILLED, |night| *night.headliners.get(set)?);
    let in_the_finale = lost.iter().map(|night| night.tally.reached_finale);
    vec![
        Target::new(
            "legends_fought",
            "Legends fought on a won night",
            5.0..,
            Estimate::median(fought),
        ),
        Target::new(
            "first_headliner",
            "The first headliner takes, s",
            25.0..=45.0,
            takes(0),
        ),
        Target::new(
            "last_headliner",
            "The last headliner takes, s",
            75.0..=120.0,
            takes(SETS - 1),
        ),
        Target::new(
            "losses_in_finale",
            "Losses that come in the finale, %",
            50.0..,
            Estimate::percentage(in_the_finale),
        ),
    ]
}

/// The other bots, and the other difficulties.
fn others(nights: &Nights) -> Vec<Target> {
    let idle = nights
        .of(Player::of(BotKind::Idle))
        .map(|night| night.seconds / 60.0);
    let wins_the_first = nights
        .of(NOVICE)
        .map(|night| matches!(night.tally.headliners[..], [Some(_), ..]));
    vec![
        Target::new(
            "idle_lasts",
            "idle is over after, minutes",
            ..=12.0,
            Estimate::median(idle),
        ),
        Target::new(
            "turtle_dawn",
            "turtle: dawn rate, %",
            ..=10.0,
            nights.dawns(Player::of(BotKind::Turtle)),
        ),
        Target::new(
            "rover_lead",
            "rover: points ahead of skilled",
            ..=0.0,
            nights.lead(Player::of(BotKind::Rover), SKILLED),
        ),
        Target::new(
            "novice_knockouts",
            "novice: knockouts",
            ..=8.0,
            nights.median(NOVICE, |night| Some(night.knockouts.into())),
        ),
        Target::new(
            "novice_first_headliner",
            "novice: wins the first headliner, %",
            80.0..,
            Estimate::percentage(wins_the_first),
        ),
        Target::new(
            "novice_dawn",
            "novice: dawn rate, %",
            ..=20.0,
            nights.dawns(NOVICE),
        ),
        Target::new(
            "gentle_dawn",
            "novice: dawn rate on Gentle, %",
            40.0..=80.0,
            nights.dawns(Player::GENTLE),
        ),
        Target::new(
            "fierce_dawn",
            "Dawn rate on Fierce, %",
            20.0..=40.0,
            nights.dawns(Player::FIERCE),
        ),
        Target::new(
            "hottest_dawn",
            "The same at heat 5",
            2.0..=15.0,
            nights.dawns(Player::HOTTEST),
        ),
    ]
}

fn saw_dawn(night: &Trial) -> bool {
    night.dawn.is_some()
}

impl Nights {
    fn dawns(&self, player: Player) -> Option<Estimate> {
        Estimate::percentage(self.of(player).map(saw_dawn))
    }

    /// The points of dawn rate by which `one` leads `other`, seed by seed.
    fn lead(&self, one: Player, other: Player) -> Option<Estimate> {
        let points = |player| {
            self.of(player)
                .map(|night| 100.0 * f64::from(saw_dawn(night)))
        };
        Estimate::mean(
            points(one)
                .zip(points(other))
                .map(|(one, other)| one - other),
        )
    }

    fn median(&self, player: Player, figure: impl Fn(&Tally) -> Option<f64>) -> Option<Estimate> {
        Estimate::median(self.of(player).filter_map(|night| figure(&night.tally)))
    }

    fn between_spells(&self) -> Option<Estimate> {
        let casters = || Spell::ALL.iter().copied().map(Player::casting);
        let dawns = |&player: &Player| self.of(player).filter(|night| saw_dawn(night)).count();
        self.lead(casters().max_by_key(dawns)?, casters().min_by_key(dawns)?)
    }

    fn commonest_gift(&self) -> Option<Estimate> {
        let stacks = self
            .of(SKILLED)
            .filter(|night| saw_dawn(night))
            .map(|night| &night.tally.stack);
        let mut counts = BTreeMap::new();
        for gift in stacks.clone().flatten() {
            *counts.entry(gift).or_insert(0) += 1;
        }
        let (gift, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        Estimate::percentage(stacks.map(|stack| stack.contains(gift)))
    }
}
