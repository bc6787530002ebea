//! The choices that a step's events show a witch to have made.

use coven_rules::{AreaId, Event, Happening, Level, Night, SpeciesId, Who};

use super::table::Row;

/// Of the step that `night` has just played.
pub fn of(night: &Night) -> impl Iterator<Item = Row> {
    night.events().iter().filter_map(|event| {
        let row = choice(night, event)?;
        Some(row.by(event.what.witch()?.index()))
    })
}

/// As in `wolf@2`, which is how an arena names an adult wolf.
pub fn animal(night: &Night, species: SpeciesId, level: Level) -> String {
    format!("{}@{}", night.config().species_id(species), level as u8)
}

fn choice(night: &Night, event: &Event) -> Option<Row> {
    let row = |name| Row::new(night.clock().steps(), name);
    let named = |who: Who| animal(night, who.species, who.level);
    let about = |name, who| row(name).with("subject", named(who));
    let area_at = |place| {
        night
            .island()
            .area_at(place)
            .map(|it| area(night, it))
            .unwrap_or_default()
    };
    Some(match event.what {
        Happening::Leashed { animal: who, by } => {
            let config = night.config();
            let gift = config
                .all_buffs()
                .find(|&(it, _)| Some(it) == config.buff_of(who.species));
            // One press does one thing, so whoever she posted in this step made room for it.
            let given_up = night.events().iter().find_map(|other| match other.what {
                Happening::Posted {
                    animal: who,
                    by: poster,
                    ..
                } if poster == by => Some(named(who)),
                _ => None,
            });
            about("took", who)
                .with("detail", gift.map_or("", |(_, id)| id))
                .with("gave_up", given_up.unwrap_or_default())
        }
        Happening::Posted {
            animal: who,
            resident_of,
            ..
        } => {
            let home = resident_of.map(|it| area(night, it));
            about("posted", who).with("detail", home.unwrap_or_default())
        }
        Happening::Cycled { .. } => row("cycled"),
        Happening::DropCalled { .. } => row("drop_called"),
        Happening::Dropped { spell, .. } => row("dropped")
            .with("subject", spell)
            .with("detail", area_at(event.place)),
        Happening::DropTimed { .. } => row("drop_timed"),
        Happening::Gated { to, .. } => row("gate").with("detail", area(night, to)),
        Happening::WaveCalled { .. } => row("wave_called").with("detail", night.party().wave() + 1),
        Happening::RelicTaken { .. } => row("relic_taken"),
        Happening::RelicGiven { .. } => row("relic_given").with("detail", area_at(event.place)),
        Happening::Refused { .. } => row("refused"),
        Happening::Arrived { .. } => row("arrived"),
        Happening::WentAway { .. } => row("went_away"),
        Happening::Left { .. } => row("left"),
        Happening::Pinged { .. } => row("pinged").with("detail", area_at(event.place)),
        Happening::Revived { by, .. } => row("revived").with("detail", by.index()),
        _ => return None,
    })
}

/// Its number, which is its wave's, and its kind: `3:moor`.
fn area(night: &Night, id: AreaId) -> String {
    let kind = night.island().area(id).kind;
    format!(
        "{}:{}",
        id.index(),
        kind.map_or("home", |kind| night.config().area_id(kind))
    )
}
