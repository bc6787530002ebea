//! The season, the weather and the moon, which change only the look and the sound.

use crate::Night;
use crate::named::named;

/// The sun takes this many seconds to rise.
const SUNRISE: f64 = 40.0;

/// The moon crosses the sky, and passes through a quarter of its phases, in this many seconds.
const MOON_CROSSING: f64 = 1500.0;

named! {
    /// The time of year.
    pub enum Season is "season" {
        /// Spring.
        Spring = "spring",
        /// Summer.
        Summer = "summer",
        /// Autumn.
        Autumn = "autumn",
        /// Winter.
        Winter = "winter",
    }
}

named! {
    /// The night's weather.
    pub enum Weather is "weather" {
        /// Clear.
        Clear = "clear",
        /// Mist.
        Mist = "mist",
        /// Rain.
        Rain = "rain",
        /// Snow, which a seed picks only in winter.
        Snow = "snow",
    }
}

/// The sky at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sky {
    /// The season.
    pub season: Season,
    /// The weather.
    pub weather: Weather,
    /// The moon's phase: 0 is new, 0.5 is full, and 1 is new again.
    pub moon_phase: f32,
    /// How far the moon has crossed the sky, from 0 in the east to 1 in the west, where it stays.
    pub moon_along: f32,
    /// How far the sun has risen, from 0 to 1.
    pub sunrise: f32,
}

impl Night {
    /// The sky now.
    pub fn sky(&self) -> Sky {
        let draw = |purpose| self.island().seed().named(purpose).unit();
        let any_season = Season::ALL[(draw("season") * Season::ALL.len() as f32) as usize];
        let season = self.setup().season.unwrap_or(any_season);
        let crossings = (self.clock().world_seconds() / MOON_CROSSING) as f32;
        let since_dawn = self
            .party()
            .dawn_at()
            .map_or(0.0, |dawn| self.clock().seconds() - dawn);
        Sky {
            season,
            weather: self
                .setup()
                .weather
                .unwrap_or_else(|| season.weather(draw("weather"))),
            // It starts well lit, as the dancefloor shows it until the first wave.
            moon_phase: (0.15 + 0.5 * draw("moon") + crossings / 4.0).fract(),
            moon_along: crossings.min(1.0),
            sunrise: (since_dawn / SUNRISE).min(1.0) as f32,
        }
    }
}

impl Season {
    fn weather(self, draw: f32) -> Weather {
        use Weather::{Clear, Mist, Rain, Snow};
        let nights = match self {
            Self::Spring => [Clear, Clear, Clear, Mist, Rain, Rain],
            Self::Summer => [Clear, Clear, Clear, Clear, Clear, Rain],
            Self::Autumn => [Clear, Clear, Clear, Mist, Mist, Rain],
            Self::Winter => [Clear, Clear, Mist, Snow, Snow, Snow],
        };
        nights[(draw * nights.len() as f32) as usize]
    }
}
