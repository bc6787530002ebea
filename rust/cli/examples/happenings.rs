//! Prints what happens at every step of a night, for `cargo xtask unchanged`.
//!
//! `happenings SEED` has the skilled bot play. `happenings SEED LOG` plays the controls of an
//! earlier output instead. Nothing in a line depends on how the state is laid out or named, so two
//! builds that play alike print the same.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufWriter, Write, stdout};
use std::{env, fs};

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{Bot, BotKind, Config, Controls, Night, WitchId};

const WAVES: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let seed = Seed::from_text(&arguments.next().ok_or("it needs a seed")?);
    let log = arguments.next().map(fs::read_to_string).transpose()?;
    let mut given = log.as_deref().map(str::lines);
    let mut night = Night::new(seed, Config::load(&Overrides::default())?.into());
    let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
    let (mut out, mut kinds) = (BufWriter::new(stdout()), Vec::new());
    loop {
        let controls: Controls = match given.as_mut().map(Iterator::next) {
            Some(Some(line)) => serde_json::from_str(line.split('\t').next().unwrap_or_default())?,
            None if night.party().wave() < WAVES && !night.party().is_over() => bot.play(&night),
            _ => return Ok(out.flush()?),
        };
        night.step(&[controls]);
        write!(out, "{}", serde_json::to_string(&controls)?)?;
        for (part, digest) in parts(&night) {
            write!(out, "\t{part} {digest:x}")?;
        }
        writeln!(out, "\tevents {}", events(&night, &mut kinds).join(" "))?;
    }
}

/// The places and the health of each kind of thing.
fn parts(night: &Night) -> [(&'static str, u64); 5] {
    let mut creatures: Vec<_> = night.creatures().iter().collect();
    creatures.sort_by_key(|it| it.id);
    let (witches, party) = (night.witches().iter(), night.party());
    [
        (
            "witches",
            digest(witches.map(|it| (it.body.place.into(), it.hits.into()))),
        ),
        (
            "creatures",
            digest(creatures.iter().map(|it| (it.body.place.into(), it.health))),
        ),
        (
            "letters",
            digest(night.letters().iter().map(|it| (it.body.place.into(), 0.0))),
        ),
        (
            "missiles",
            digest(
                night
                    .missiles()
                    .iter()
                    .map(|it| (it.body.place.into(), 0.0)),
            ),
        ),
        (
            "soundsystems",
            digest(
                party
                    .soundsystems()
                    .iter()
                    .map(|it| (it.place.into(), it.health)),
            ),
        ),
    ]
}

fn digest(things: impl Iterator<Item = ([f32; 2], f32)>) -> u64 {
    let mut hasher = DefaultHasher::new();
    things.for_each(|([x, y], health)| [x, y, health].map(f32::to_bits).hash(&mut hasher));
    hasher.finish()
}

/// Each event's kind and place. Kinds are numbered as they first come, so that renaming one changes nothing.
fn events(night: &Night, kinds: &mut Vec<String>) -> Vec<String> {
    let mut told = Vec::new();
    for event in night.events() {
        let mut kind = format!("{:?}", event.what);
        kind.truncate(kind.find([' ', '(']).unwrap_or(kind.len()));
        let number = kinds
            .iter()
            .position(|known| *known == kind)
            .unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            });
        told.push(format!("{number}@{},{}", event.place.x, event.place.y));
    }
    told
}
