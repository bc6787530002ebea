//! `coven music`: renders the set, a sound effect or an ambience loop to a WAV file.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::anyhow;
use coven_core::Seed;
use coven_core::config::Problem;
use coven_music::{Block, Cue, Family, MusicConfig, Playback, Rendering, SetList, Situation};
use coven_storage::Output;
use cpu_time::ThreadTime;
use serde_json::json;

use crate::content::ConfigOptions;
use crate::report::Report;
use crate::wav_file::{self, Wav};

/// How far a circle slows the beat here, where there are no rules to say.
const CIRCLE_PACE: f32 = 0.5;

#[derive(clap::Args)]
pub struct Music {
    /// The night's seed
    #[arg(long, default_value = "1")]
    seed: Seed,
    /// Start as this wave lands; 0 is the boot
    #[arg(long, default_value_t = 0)]
    wave: u32,
    /// How much to render, up to two hours
    #[arg(long, default_value_t = 60.0, value_parser = length)]
    seconds: f32,
    /// The WAV file to write
    #[arg(long, value_name = "FILE.wav")]
    out: PathBuf,
    /// Frames a second
    #[arg(long, default_value_t = 48_000, value_parser = clap::value_parser!(u32).range(8_000..=96_000))]
    rate: u32,
    /// What is going on near her throughout
    #[arg(long, value_delimiter = ',')]
    with: Vec<Happening>,
    /// Stand in the circle of a legend of this species
    #[arg(long, value_name = "SPECIES")]
    circle: Option<String>,
    /// Render this sound effect instead
    #[arg(long, value_name = "NAME", conflicts_with = "ambience")]
    cue: Option<String>,
    /// The animal that the effect comes from
    #[arg(long, default_value = "fox", requires = "cue")]
    species: String,
    /// Its level, from 0 (baby) to 3 (legend)
    #[arg(long, default_value_t = 1, requires = "cue", value_parser = clap::value_parser!(u8).range(0..=3))]
    level: u8,
    /// Render this ambience loop instead
    #[arg(long, value_name = "NAME")]
    ambience: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Happening {
    Siege,
    Dancers,
    AngryLegend,
    Knockout,
    Damage,
    PartyOver,
}

fn length(text: &str) -> Result<f32, &'static str> {
    let seconds = text.parse().ok();
    let seconds = seconds.filter(|&seconds| seconds > 0.0 && seconds <= 7200.0);
    seconds.ok_or("expected a number above 0 and at most 7200")
}

impl Music {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let output = options.outputs().file(&self.out)?;
        let config = coven_content::all_music(&options.overrides()?)?;
        if let Some(name) = &self.cue {
            family(&config, &self.species)?;
            let cues = Cue::one_of_each(&self.species, self.level, 0);
            let cue = cues.iter().find(|cue| cue.name() == name);
            let known = cues
                .iter()
                .map(|cue| -> &str { cue.name() })
                .chain(config.interface_names());
            let rendering = cue
                .map(|cue| Rendering::cue(&config, cue, 0, self.rate))
                .or_else(|| Rendering::interface(&config, name, self.rate));
            self.clip(
                rendering.ok_or_else(|| unknown("cue", name, known))?,
                &output,
            )
        } else if let Some(name) = &self.ambience {
            let missing = || unknown("ambience", name, config.ambience_names());
            let rendering = Rendering::ambience(&config, name, 0, self.rate);
            self.clip(rendering.ok_or_else(missing)?, &output)
        } else {
            self.set(config, &output)
        }
    }

    fn clip(&self, rendering: Rendering, output: &Output) -> anyhow::Result<Report> {
        let began = ThreadTime::now();
        let samples = rendering.finish();
        let cpu_seconds = began.elapsed().as_secs_f64();
        wav_file::write(output, 1, self.rate, |wav| wav.add(&samples))?;
        let seconds = samples.len() as f64 / f64::from(self.rate);
        Report::new(
            format!("Wrote {seconds:.2} s to {}.", self.out.display()),
            json!({ "seconds": seconds, "cpu_seconds": cpu_seconds }),
        )
    }

    fn set(&self, config: MusicConfig, output: &Output) -> anyhow::Result<Report> {
        let circle = self
            .circle
            .as_ref()
            .map(|species| family(&config, species))
            .transpose()?;
        let list = SetList::rehearsal(&config, self.wave, self.seconds);
        let list = list.with(|situation| self.stage(situation, circle));
        let mut playback = Playback::new(Arc::new(config), self.seed, list, self.rate);
        let render = |wav: &mut Wav| self.render(&mut playback, wav);
        let (blocks, cpu_seconds) = wav_file::write(output, 2, self.rate, render)?;
        let speed = f64::from(self.seconds) / cpu_seconds;
        Report::new(
            format!(
                "Wrote {} s to {}, at {speed:.0} times real time.",
                self.seconds,
                self.out.display()
            ),
            json!({
                "seed": self.seed,
                "wave": self.wave,
                "seconds": self.seconds,
                "cpu_seconds": cpu_seconds,
                "times_real_time": speed,
                "blocks": blocks.iter().map(describe).collect::<Vec<_>>(),
            }),
        )
    }

    /// Gives the blocks that were played, and the processor's seconds.
    fn render(&self, playback: &mut Playback, wav: &mut Wav) -> io::Result<(Vec<Block>, f64)> {
        let (mut blocks, mut cpu_seconds): (Vec<Block>, _) = (Vec::new(), 0.0);
        let total = (f64::from(self.seconds) * f64::from(self.rate)).ceil() as usize;
        let mut second = vec![[0.0; 2]; self.rate as usize];
        for done in (0..total).step_by(second.len()) {
            second.truncate(total - done);
            let began = ThreadTime::now();
            playback.render(&mut second);
            cpu_seconds += began.elapsed().as_secs_f64();
            wav.add(second.as_flattened())?;
            blocks.extend(
                playback
                    .block()
                    .filter(|&block| blocks.last() != Some(block))
                    .cloned(),
            );
        }
        Ok((blocks, cpu_seconds))
    }

    fn stage(&self, situation: &mut Situation, circle: Option<Family>) {
        let has = |happening| self.with.contains(&happening);
        situation.siege = has(Happening::Siege);
        situation.dancers = has(Happening::Dancers);
        situation.angry_legend = has(Happening::AngryLegend);
        situation.knocked_out = has(Happening::Knockout);
        situation.damage = has(Happening::Damage).into();
        situation.party_over = has(Happening::PartyOver);
        situation.circle = circle;
        situation.pace = if circle.is_some() { CIRCLE_PACE } else { 1.0 };
    }
}

fn describe(block: &Block) -> serde_json::Value {
    json!({
        "beat": block.start(),
        "wave": block.wave,
        "title": block.title,
        "section": block.section,
        "role": block.role,
        "tune": block.tune,
        "chords": block.chords,
        "parts": block.parts.iter().map(|entry| &entry.part).collect::<Vec<_>>(),
    })
}

fn family(config: &MusicConfig, species: &str) -> anyhow::Result<Family> {
    config
        .family_of(species)
        .ok_or_else(|| unknown("species", species, config.species()))
}

fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> anyhow::Error {
    anyhow!(
        "there is no {what} \"{name}\"; {}",
        Problem::hint(name, known)
    )
}
