//! The text of a staged fight, such as `wolf*4@2,beetle*3`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::SetupError;
use crate::named::{find, named};
use crate::{Config, Level, SpeciesId};

/// A staged fight: groups of `SPECIES[*COUNT][@LEVEL][:ROLE]`, separated by commas.
///
/// The level is 0 to 3, or `baby`, `young` (the default), `adult` or `legend`. The role is
/// `posted`, `following`, `happy`, `wild` or `enraged`. Of several groups the first is posted
/// unless it says otherwise; any other is wild, or if it is a legend, enraged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Arena(Vec<Group<String>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Group<S> {
    pub species: S,
    pub count: usize,
    pub level: Level,
    pub role: Role,
}

named! {
    pub(super) enum Role is "role" {
        Posted = "posted",
        Following = "following",
        Happy = "happy",
        Wild = "wild",
        Enraged = "enraged",
    }
}

impl Role {
    pub(super) fn is_hers(self) -> bool {
        !matches!(self, Self::Wild | Self::Enraged)
    }
}

const LEVELS: [&str; 4] = ["baby", "young", "adult", "legend"];

impl Arena {
    /// The most creatures in one arena.
    const MOST_CREATURES: usize = 400;

    pub(super) fn has_fighters_for_her(&self) -> bool {
        self.0
            .iter()
            .any(|group| group.role.is_hers() && group.level != Level::Baby)
    }

    /// The groups, with their species found in `config`.
    pub(super) fn cast(&self, config: &Config) -> Result<Vec<Group<SpeciesId>>, SetupError> {
        let cast = |group: &Group<String>| {
            Ok(Group {
                species: find("species", &group.species, config.all_species())
                    .map_err(SetupError)?,
                count: group.count,
                level: group.level,
                role: group.role,
            })
        };
        self.0.iter().map(cast).collect()
    }
}

impl FromStr for Arena {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut groups = Vec::new();
        let mut total = 0;
        for part in text.split(',') {
            let is_hers = groups.is_empty() && text.contains(',');
            let group = parse_group(part, is_hers)?;
            total += group.count;
            if total > Self::MOST_CREATURES {
                return Err(format!(
                    "an arena holds at most {} creatures",
                    Self::MOST_CREATURES
                ));
            }
            groups.push(group);
        }
        Ok(Self(groups))
    }
}

fn parse_group(text: &str, is_hers: bool) -> Result<Group<String>, String> {
    let (rest, role) = split_off(text, ':');
    let (rest, level) = split_off(rest, '@');
    let (species, count) = split_off(rest, '*');
    if species.is_empty() {
        return Err(format!(
            "expected SPECIES[*COUNT][@LEVEL][:ROLE], as in wolf*4@2, found \"{text}\""
        ));
    }
    let level = level.map_or(Ok(Level::Young), parse_level)?;
    let usual_role = match level {
        _ if is_hers => Role::Posted,
        Level::Legend => Role::Enraged,
        _ => Role::Wild,
    };
    Ok(Group {
        species: species.to_owned(),
        count: count.map_or(Ok(1), parse_count)?,
        level,
        role: role.map_or(Ok(usual_role), str::parse)?,
    })
}

fn split_off(text: &str, mark: char) -> (&str, Option<&str>) {
    match text.split_once(mark) {
        Some((before, after)) => (before.trim(), Some(after.trim())),
        None => (text.trim(), None),
    }
}

fn parse_count(text: &str) -> Result<usize, String> {
    let most = Arena::MOST_CREATURES;
    let count = text.parse().ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| format!("expected a count from 1 to {most}, found \"{text}\""))
}

fn parse_level(text: &str) -> Result<Level, String> {
    let index = text
        .parse()
        .ok()
        .or_else(|| LEVELS.iter().position(|&name| name == text));
    let level = index.and_then(|index| Level::ALL.get(index).copied());
    level.ok_or_else(|| {
        format!(
            "expected a level from 0 to 3, or one of {}, found \"{text}\"",
            LEVELS.join(", ")
        )
    })
}

impl fmt::Display for Arena {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, group) in self.0.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            let level = group.level as u8;
            write!(
                formatter,
                "{comma}{}*{}@{level}:{}",
                group.species, group.count, group.role
            )?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Arena {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Arena> for String {
    fn from(arena: Arena) -> Self {
        arena.to_string()
    }
}
