//! `coven bench`: what the rules and a frame cost, in milliseconds and against a baseline timed beside them.

mod baseline;
mod coop;
mod crowd;
mod endless;
mod frame;
mod music;
mod night;
mod relay;
mod sprites;
mod targets;
mod timing;

use clap::builder::RangedU64ValueParser;
use coven_rules::Crowd;

use crate::content::ConfigOptions;
use crate::report::{Report, warn};
use coop::CoopFigures;
use crowd::CrowdFigures;
use endless::EndlessFigures;
use frame::FrameFigures;
use music::MusicFigures;
use night::NightFigures;
use relay::RelayFigures;

#[derive(clap::Args)]
pub struct Bench {
    /// Time a fight of N creatures, in place of two nights to wave 30
    #[arg(long, value_name = "N", value_parser = crowd_sizes())]
    crowd: Option<usize>,
    /// Time the densest music, in place of the nights
    #[arg(long, conflicts_with_all = ["crowd", "targets"])]
    music: bool,
    /// Have four bots play to dawn over a simulated network, in place of the nights
    #[arg(long, conflicts_with_all = ["crowd", "targets", "music"])]
    coop: bool,
    /// Load a relay on loopback with N full rooms, in place of the nights
    #[arg(long, value_name = "N", conflicts_with_all = ["crowd", "targets", "music", "coop"], value_parser = clap::value_parser!(u16).range(1..=5000))]
    rooms: Option<u16>,
    /// Time every frame of a night's last set, in place of the nights
    #[arg(long, conflicts_with_all = ["crowd", "targets", "music", "coop", "rooms"])]
    frame: bool,
    /// Measure a frame, a save and memory at waves 10 and 100, in place of the nights
    #[arg(long, conflicts_with_all = ["crowd", "targets", "music", "coop", "rooms", "frame"])]
    endless: bool,
    /// Time the nights, two crowds, frames and the music, and hold them against the targets
    #[arg(long, conflicts_with = "crowd")]
    targets: bool,
    /// What tests/baseline/crowd.gd printed; `cargo xtask bench` runs it and passes this
    #[arg(long, value_name = "MS", requires = "targets", value_parser = milliseconds)]
    gdscript: Option<f64>,
}

impl Bench {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        if cfg!(debug_assertions) {
            warn("This is a debug build, and slower than `cargo xtask bench`.");
        }
        let overrides = options.overrides()?;
        if self.targets {
            targets::report(&overrides, self.gdscript)
        } else if self.coop {
            let figures = CoopFigures::measure(&overrides)?;
            Report::new(figures.to_string(), figures)
        } else if let Some(rooms) = self.rooms {
            let figures = RelayFigures::measure(rooms.into())?;
            Report::new(figures.to_string(), figures)
        } else if self.frame {
            let figures = FrameFigures::measure(&overrides)?;
            Report::new(figures.to_string(), figures)
        } else if self.endless {
            let figures = EndlessFigures::measure(&overrides)?;
            Report::new(figures.to_string(), figures)
        } else if self.music {
            let figures = MusicFigures::measure(&overrides)?;
            Report::new(figures.to_string(), figures)
        } else if let Some(size) = self.crowd {
            let figures = CrowdFigures::measure(&overrides, size)?;
            Report::new(figures.to_string(), figures)
        } else {
            let figures = NightFigures::measure(&overrides)?;
            Report::new(figures.to_string(), figures)
        }
    }
}

fn crowd_sizes() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Crowd::MOST as u64)
}

fn milliseconds(text: &str) -> Result<f64, &'static str> {
    let time = text.trim().parse().ok();
    time.filter(|&time: &f64| time.is_finite() && time > 0.0)
        .ok_or("expected a number of milliseconds above 0")
}
