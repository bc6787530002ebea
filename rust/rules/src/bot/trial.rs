//! One whole night played by a bot, and the figures that balance is judged by.

use serde::Serialize;

use super::tally::{Tally, Watcher};
use crate::{AreaId, Bot, BotKind, Event, Happening, Night};

/// How a bot's night went. Times are in seconds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// How long the party lasted, or was watched for.
    pub seconds: f64,
    /// The last wave that landed.
    pub wave: u32,
    /// When dawn came.
    pub dawn: Option<f64>,
    /// The most soundsystems that played at once, home's speakers aside.
    pub peak: usize,
    /// From their falling for good below a quarter of that, to the end.
    pub collapse: f64,
    /// How often a witch was knocked out.
    pub knockouts: u32,
    /// How often a friend revived one.
    pub revivals: u32,
    /// What it was like to play.
    pub tally: Tally,
}

impl Trial {
    /// Has a bot fly each witch of `night` until the party is over, or for at most `most_seconds`.
    pub fn play(night: Night, kind: BotKind, most_seconds: f64) -> Self {
        Self::play_while(night, kind, |night| night.clock().seconds() < most_seconds)
    }

    /// The same, but it stops at dawn too.
    pub fn until_dawn(night: Night, kind: BotKind, most_seconds: f64) -> Self {
        Self::play_while(night, kind, |night| {
            night.clock().seconds() < most_seconds && night.party().dawn_at().is_none()
        })
    }

    fn play_while(mut night: Night, kind: BotKind, goes_on: impl Fn(&Night) -> bool) -> Self {
        let (mut watcher, mut tally) = (Some(Watcher::default()), None);
        let mut bots: Vec<_> = night
            .witch_ids()
            .map(|witch| Bot::new(kind, witch))
            .collect();
        let (mut controls, mut revivals) = (Vec::new(), 0);
        // How many soundsystems played, and from which second.
        let mut standing = vec![(0.0, 0)];
        while !night.party().is_over() && goes_on(&night) {
            controls.clear();
            controls.extend(bots.iter_mut().map(|bot| bot.play(&night)));
            night.step(&controls);
            watcher.iter_mut().for_each(|watcher| watcher.watch(&night));
            if let Some(watcher) = watcher.take_if(|_| night.party().dawn_at().is_some()) {
                tally = Some(watcher.finish(&night));
            }
            let is_a_revival = |it: &&Event| matches!(it.what, Happening::Revived { .. });
            revivals += night.events().iter().filter(is_a_revival).count() as u32;
            if night.events().iter().any(starts_or_stops_music) {
                let playing = night.party().playing();
                let count = playing.filter(|system| system.area != AreaId::HOME).count();
                standing.push((night.clock().seconds(), count));
            }
        }
        let seconds = night.clock().seconds();
        let peak = standing.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let low = standing
            .iter()
            .rev()
            .take_while(|&&(_, count)| 4 * count < peak);
        Self {
            seconds,
            wave: night.party().wave(),
            dawn: night.party().dawn_at(),
            peak,
            collapse: low.last().map_or(0.0, |&(since, _)| seconds - since),
            knockouts: night.witches().iter().map(|witch| witch.knockouts).sum(),
            revivals,
            tally: watcher
                .map(|it| it.finish(&night))
                .or(tally)
                .unwrap_or_default(),
        }
    }
}

fn starts_or_stops_music(event: &Event) -> bool {
    matches!(
        event.what,
        Happening::PoweredUp { .. } | Happening::Relit { .. } | Happening::SoundsystemLost { .. }
    )
}
