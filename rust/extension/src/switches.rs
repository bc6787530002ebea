//! The game's switches, declared once and read alike from a command line and a page's address.

use std::path::PathBuf;

use clap::{CommandFactory, Parser};
use coven_core::Seed;
use coven_rules::{Arena, BotKind, Difficulty, Heat, Season, Setup, Spell, Weather};
use godot::prelude::*;

/// Coven Rush. Switches follow Godot's own, after `--`.
#[derive(Clone, Debug, Default, PartialEq, Parser)]
#[command(
    name = "coven-rush --",
    no_binary_name = true,
    args_override_self = true
)]
pub struct Registry {
    /// The night's seed: a number, or any text
    #[arg(long)]
    pub seed: Option<Seed>,
    /// Let a bot play
    #[arg(long)]
    pub bot: Option<BotKind>,
    /// Start as this wave lands, a bot having played up to it
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=100))]
    pub wave: Option<u32>,
    /// Stage a fight, as in wolf*4@2,beetle*3
    #[arg(long, value_name = "GROUPS")]
    arena: Option<Arena>,
    /// gentle, standard or fierce
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// How many heats to stack on the difficulty, from 0 to 5
    #[arg(long)]
    heat: Option<Heat>,
    /// The night's spell
    #[arg(long)]
    spell: Option<Spell>,
    /// spring, summer, autumn or winter, if the seed is not to pick
    #[arg(long)]
    season: Option<Season>,
    /// clear, mist, rain or snow, if the seed is not to pick
    #[arg(long)]
    weather: Option<Weather>,
    /// Start with this buff
    #[arg(long = "buff", value_name = "ID")]
    buffs: Vec<String>,
    /// A folder of config files, which override only the keys that they name
    #[arg(long, value_name = "DIR")]
    pub config: Option<PathBuf>,
    /// Set one knob, as in witch.blink.distance=15
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// Open the door for tests, and allow the switches below
    #[arg(long)]
    pub dev: bool,
    /// Stage these scenes, or all, write a picture of each, and quit
    #[arg(
        long,
        value_name = "SCENES",
        value_delimiter = ',',
        requires = "dev",
        requires = "out"
    )]
    pub shots: Vec<String>,
    /// Play this long, write pictures and sound, and quit
    #[arg(long, value_name = "SECONDS", requires = "dev", requires = "out", value_parser = clap::value_parser!(u32).range(1..=7200))]
    pub tour: Option<u32>,
    /// Where shots and tours go
    #[arg(long, value_name = "DIR", requires = "dev")]
    pub out: Option<String>,
}

impl Registry {
    /// What they choose for each night.
    pub fn setup(&self) -> Setup {
        Setup {
            difficulty: self.difficulty.unwrap_or_default(),
            heat: self.heat.unwrap_or_default(),
            spell: self.spell.unwrap_or_default(),
            season: self.season,
            weather: self.weather,
            arena: self.arena.clone(),
            buffs: self.buffs.clone(),
        }
    }

    /// Reads `?seed=7&dev`. Other keys are passed over, since sites add their own to links.
    fn from_query(query: &str) -> Result<Self, clap::Error> {
        let command = Self::command();
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let ours = pairs.filter(|(key, _)| {
            command
                .get_arguments()
                .any(|switch| switch.get_long() == Some(key))
        });
        Self::try_parse_from(ours.map(|(key, value)| match value.as_ref() {
            "" => format!("--{key}"),
            value => format!("--{key}={value}"),
        }))
    }
}

/// What the player or a test asked for on starting the game.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Switches {
    pub registry: Registry,
    /// Why they could not be read; empty if they could.
    #[var(no_set)]
    problem: GString,
}

#[godot_api]
impl Switches {
    /// Reads a command line, such as `["--seed=7"]`.
    #[func]
    fn from_arguments(arguments: PackedStringArray) -> Gd<Self> {
        Self::wrap(Registry::try_parse_from(
            arguments.as_slice().iter().map(GString::to_string),
        ))
    }

    /// Reads the end of a page's address, such as `?seed=7`.
    #[func]
    fn from_query(query: String) -> Gd<Self> {
        Self::wrap(Registry::from_query(&query))
    }

    /// The seed asked for; empty if none was.
    #[func]
    fn seed(&self) -> String {
        self.registry.seed.map(String::from).unwrap_or_default()
    }

    /// Whether the door is open.
    #[func]
    fn is_dev(&self) -> bool {
        self.registry.dev
    }

    /// The scenes to take pictures of.
    #[func]
    fn shots(&self) -> PackedStringArray {
        self.registry.shots.iter().map(GString::from).collect()
    }

    /// The seconds that a tour lasts; 0 for none.
    #[func]
    fn tour(&self) -> u32 {
        self.registry.tour.unwrap_or_default()
    }

    /// The folder for shots and tours.
    #[func]
    fn out(&self) -> String {
        self.registry.out.clone().unwrap_or_default()
    }

    fn wrap(read: Result<Registry, clap::Error>) -> Gd<Self> {
        let problem = read
            .as_ref()
            .err()
            .map(ToString::to_string)
            .unwrap_or_default();
        Gd::from_object(Self {
            registry: read.unwrap_or_default(),
            problem: GString::from(&problem),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_and_a_command_line_say_the_same() {
        let typed =
            Registry::try_parse_from(["--seed=full moon", "--bot=idle", "--dev", "--set=a.b=1"])
                .unwrap();
        let linked =
            Registry::from_query("?seed=full%20moon&utm_source=x&bot=idle&dev&set=a.b%3D1")
                .unwrap();
        assert_eq!(typed, linked);
        assert_eq!(typed.seed, Some(Seed::from_text("full moon")));
    }

    #[test]
    fn mistakes_are_named() {
        let complaint = |query| Registry::from_query(query).unwrap_err().to_string();
        assert!(complaint("bot=skiled").contains("did you mean \"skilled\""));
        assert!(complaint("wave=-1").contains("--wave"));
        assert!(complaint("tour=5&out=x").contains("--dev"));
    }
}
