//! The game's switches, declared once and read alike from a command line and a page's address.

#[cfg(test)]
mod fuzz;
#[cfg(test)]
#[path = "../../../tests/mutation/mod.rs"]
mod mutation;

use std::error::Error;
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::error::ErrorKind::MissingRequiredArgument;
use clap::{CommandFactory, Parser};
use coven_core::Seed;
use coven_profile::Choices;
use coven_rules::{Arena, BotKind, Difficulty, Heat, Season, Setup, Spell, Weather, WitchSetup};

/// Coven Rush. Switches follow Godot's own, after `--`.
#[derive(Clone, Debug, Default, PartialEq, Parser)]
#[command(
    name = "coven-rush --",
    no_binary_name = true,
    args_override_self = true
)]
pub struct Registry {
    /// Open on this screen, such as night or settings
    #[arg(long, value_name = "NAME")]
    screen: Option<String>,
    /// Watch a recording: a file, a path on the page's site, or `last`
    #[arg(long, value_name = "FILE")]
    pub replay: Option<String>,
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
    /// Go straight into the unfinished night, if there is one
    #[arg(long)]
    pub resume: bool,
    /// Join a friend's room, by its code or its link
    #[arg(long, value_name = "CODE")]
    pub join: Option<String>,
    /// Begin a night, and invite friends to it
    #[arg(long)]
    pub invite: bool,
    /// The relay on which to join or to invite, as in 192.168.1.20:7313
    #[arg(long, value_name = "ADDRESS")]
    pub relay: Option<String>,
    /// Where a desktop's own relay listens [default: port 7313 of every network]
    #[arg(long, value_name = "ADDRESS")]
    pub listen: Option<SocketAddr>,
    /// The web export that it serves [default: the folder `web` beside the game]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Open the harness for tests, and allow the switches below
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
    /// Write frames that nobody chose of a bot's night, with who is in each, and quit
    #[arg(long, requires = "dev", requires = "out", requires = "seed")]
    pub unchosen: bool,
    /// Play this long, write pictures and sound, and quit
    #[arg(long, value_name = "SECONDS", requires = "dev", requires = "out", value_parser = clap::value_parser!(u32).range(1..=7200))]
    pub tour: Option<u32>,
    /// Have the rules of each new night panic at this step
    #[arg(long, value_name = "STEP", requires = "dev")]
    pub panic: Option<u64>,
    /// Have that panic end the program, as it does where panics cannot unwind
    #[arg(long, requires = "panic")]
    pub abort: bool,
    /// Draw nothing until the harness is asked to
    #[arg(long, requires = "dev")]
    pub undrawn: bool,
    /// Take calls to the harness from standard input, one to a line, and quit when it ends
    #[arg(long, requires = "dev")]
    pub pipe: bool,
    /// Print what the game costs in time and memory, and quit
    #[arg(long, requires = "dev")]
    pub survey: bool,
    /// Where shots and tours go
    #[arg(long, value_name = "DIR", requires = "dev")]
    pub out: Option<PathBuf>,
}

impl Registry {
    /// Reads a command line, such as `["--seed=7"]`, or says why it cannot.
    pub fn from_arguments(arguments: impl IntoIterator<Item = String>) -> Result<Self, String> {
        Self::try_parse_from(arguments).map_err(|error| error.to_string())
    }

    /// What they choose for each night.
    pub fn setup(&self) -> Setup {
        Setup {
            difficulty: self.difficulty.unwrap_or_default(),
            heat: self.heat.unwrap_or_default(),
            season: self.season,
            weather: self.weather,
            arena: self.arena.clone(),
            ..Setup::alone(WitchSetup {
                spell: self.spell.unwrap_or_default(),
                buffs: self.buffs.clone(),
            })
        }
    }

    /// The choices that they name, and for the rest, `usual`.
    pub fn choices_over(&self, usual: Choices) -> Choices {
        Choices {
            spell: self.spell.unwrap_or(usual.spell),
            difficulty: self.difficulty.unwrap_or(usual.difficulty),
            heat: self.heat.unwrap_or(usual.heat),
        }
    }

    /// The same, naming these choices.
    pub fn choosing(&self, choices: Choices) -> Self {
        Self {
            spell: Some(choices.spell),
            difficulty: Some(choices.difficulty),
            heat: Some(choices.heat),
            ..self.clone()
        }
    }

    /// The same without what they ask of a night, which is only for the first.
    pub fn without_night(&self) -> Self {
        Self {
            config: self.config.clone(),
            set: self.set.clone(),
            listen: self.listen,
            site: self.site.clone(),
            dev: self.dev,
            panic: self.panic,
            abort: self.abort,
            ..Self::default()
        }
    }

    /// Whether they ask for a night that a bot plays or that is staged, which is not hers to keep.
    pub fn stages_a_night(&self) -> bool {
        self.bot.is_some() || self.wave.is_some() || self.arena.is_some() || self.tour.is_some()
    }

    /// The bedroom, unless they name a screen or ask for something that only a night can give.
    pub fn first_screen(&self) -> &str {
        match &self.screen {
            Some(screen) => screen,
            None if self.replay.is_some() => "viewer",
            None if self.join.is_some() => "join",
            None if self.stages_a_night() || self.invite => "night",
            None => "bedroom",
        }
    }

    /// Reads `?seed=7&dev`, and says why it has left out any switch. Links are mangled on their
    /// way, and sites add keys of their own, so neither stops the rest from being read.
    pub fn from_query(query: &str) -> (Self, Vec<String>) {
        let command = Self::command();
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let ours = pairs.filter(|(key, _)| {
            command
                .get_arguments()
                .any(|switch| switch.get_long() == Some(key))
        });
        let mut switches: Vec<String> = ours
            .map(|(key, value)| match value.as_ref() {
                "" => format!("--{key}"),
                value => format!("--{key}={value}"),
            })
            .collect();
        let mut mistakes = Vec::new();
        // One that only lacks another switch is judged last, since the link may have that too.
        for spares_dependants in [true, false] {
            if let Ok(registry) = Self::try_parse_from(&switches) {
                return (registry, mistakes);
            }
            switches.retain(|switch| match Self::try_parse_from([switch]) {
                Err(error) if !(spares_dependants && error.kind() == MissingRequiredArgument) => {
                    mistakes.push(describe_mistake(switch, &error));
                    false
                }
                _ => true,
            });
        }
        (Self::try_parse_from(switches).unwrap_or_default(), mistakes)
    }
}

/// In a link's terms, and with none of a command line's advice.
fn describe_mistake(switch: &str, error: &clap::Error) -> String {
    const LONGEST: usize = 160;
    let cause = match (error.source(), error.kind()) {
        (Some(cause), _) => cause.to_string(),
        (None, MissingRequiredArgument) => "it needs another switch".to_owned(),
        (None, kind) => kind.to_string(),
    };
    let mistake = format!("{} ({cause})", switch.trim_start_matches('-'));
    mistake.chars().take(LONGEST).collect()
}

/// The end of a link to a night. It names every choice, so that the reader's own do not apply.
pub fn query_for(seed: Seed, choices: Choices) -> String {
    let Choices {
        spell,
        difficulty,
        heat,
    } = choices;
    format!(
        "?seed={seed}&spell={spell}&difficulty={difficulty}&heat={}",
        u8::from(heat)
    )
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
            Registry::from_query("?seed=full%20moon&utm_source=x&bot=idle&dev&set=a.b%3D1").0;
        assert_eq!(typed, linked);
        assert_eq!(typed.seed, Some(Seed::from_text("full moon")));
    }

    #[test]
    fn the_game_opens_in_the_bedroom_unless_asked_otherwise() {
        for (query, screen) in [
            ("", "bedroom"),
            ("seed=7&heat=1", "bedroom"),
            ("bot=idle", "night"),
            ("wave=3", "night"),
            ("replay=last", "viewer"),
            ("join=KM3PQ9ZA&bot=idle", "join"),
            ("invite", "night"),
            ("bot=idle&screen=settings", "settings"),
        ] {
            assert_eq!(Registry::from_query(query).0.first_screen(), screen);
        }
    }

    #[test]
    fn a_link_carries_the_seed_and_the_choices_and_nothing_else() {
        let choices = Choices {
            spell: Spell::Bomb,
            heat: 3.try_into().unwrap(),
            ..Choices::default()
        };
        for seed in [0, (1 << 53) + 1, u64::MAX].map(Seed) {
            let expected = Registry {
                seed: Some(seed),
                spell: Some(choices.spell),
                difficulty: Some(choices.difficulty),
                heat: Some(choices.heat),
                ..Registry::default()
            };
            assert_eq!(Registry::from_query(&query_for(seed, choices)).0, expected);
        }
    }

    #[test]
    fn a_mistake_in_a_link_is_named_and_the_rest_is_read() {
        let sound = "seed=7&spell=bomb";
        for (mistake, named) in [
            ("heat=2).", "heat=2). (expected a heat from 0 to 5"),
            ("bot=skiled", "did you mean \"skilled\""),
            ("wave=-1", "wave=-1 ("),
            ("tour=5", "tour=5 (it needs another switch)"),
            ("resume=yes", "resume=yes ("),
        ] {
            let (read, mistakes) = Registry::from_query(&format!("{mistake}&{sound}"));
            assert_eq!(read, Registry::from_query(sound).0);
            assert!(
                mistakes.len() == 1 && mistakes[0].contains(named),
                "{mistakes:?}"
            );
        }
        let (read, mistakes) = Registry::from_query("panic=5&heat=9&dev");
        assert_eq!((read.panic, mistakes.len()), (Some(5), 1));
    }

    #[test]
    fn what_a_link_asks_of_a_night_is_not_asked_of_the_next() {
        let link = "seed=7&bot=idle&wave=2&arena=wolf&difficulty=fierce&heat=1&spell=bomb\
            &season=winter&weather=snow&buff=a&screen=night&set=a.b%3D1&dev";
        let (read, mistakes) = Registry::from_query(link);
        assert!(mistakes.is_empty() && read.stages_a_night());
        assert_eq!(
            read.without_night(),
            Registry::from_query("set=a.b%3D1&dev").0
        );
    }
}
