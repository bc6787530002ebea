//! One whole night played by a bot, and the figures that balance is judged by.

use serde::Serialize;

use crate::{AreaId, Bot, BotKind, Event, Happening, Night, WitchId};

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
    /// How often she was knocked out.
    pub knockouts: u32,
}

impl Trial {
    /// Has a bot play `night` until the party is over, or for at most `most_seconds`.
    pub fn play(mut night: Night, kind: BotKind, most_seconds: f64) -> Self {
        let mut bot = Bot::new(kind, WitchId::FIRST);
        // How many soundsystems played, and from which second.
        let mut standing = vec![(0.0, 0)];
        while !night.party().is_over() && night.clock().seconds() < most_seconds {
            night.step(&[bot.play(&night)]);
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
            knockouts: night.witch(WitchId::FIRST).knockouts,
        }
    }
}

fn starts_or_stops_music(event: &Event) -> bool {
    matches!(
        event.what,
        Happening::PoweredUp { .. } | Happening::SoundsystemLost { .. }
    )
}
