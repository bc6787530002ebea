//! The figures of the debug overlay, the playtest log and the studio's arena.

use coven_rules::{Night, Side};

use crate::Viewpoint;

/// Those of one side that can fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    /// The playtest log's column.
    pub side: &'static str,
    /// Whether it fights against the witches.
    pub is_hostile: bool,
    /// How many.
    pub fighters: u32,
    /// Their fighting value when unhurt.
    pub value: f32,
}

/// How much there is of each thing, by the name of its column in the playtest log.
pub fn counts(seat: Viewpoint) -> [(&'static str, usize); 13] {
    let (night, party) = (seat.night, seat.night.party());
    let speakers = party.speakers().iter().filter(|it| it.is_playing()).count();
    [
        ("wave", party.wave() as usize),
        ("creatures", night.creatures().len()),
        ("stirring", night.stirring_creatures().len()),
        ("letters", night.letters().len()),
        ("missiles", night.missiles().len()),
        ("speakers", speakers),
        ("soundsystems", party.playing().count() - speakers),
        ("hits", seat.witch.hits.into()),
        ("knockouts", seat.witch.knockouts as usize),
        ("gifts", seat.witch.gifts.held.len()),
        ("duets", seat.witch.gifts.duets.len()),
        ("hype", seat.witch.hype.level as usize),
        ("residents", party.residents().len()),
    ]
}

/// Of those that follow, are posted, are happy, are wild and are enraged.
pub fn strengths(night: &Night) -> [Strength; 5] {
    let sides = [
        ("following", false),
        ("posted", false),
        ("happy", false),
        ("wild", true),
        ("enraged", true),
    ];
    let mut sides = sides.map(|(side, is_hostile)| Strength {
        side,
        is_hostile,
        fighters: 0,
        value: 0.0,
    });
    for creature in night.creatures().iter().filter(|it| it.is_fighter()) {
        let side = &mut sides[match creature.side {
            Side::Leashed(leash) => leash.post.is_some().into(),
            Side::Happy => 2,
            Side::Wild => 3,
            Side::Enraged => 4,
        }];
        side.fighters += 1;
        side.value += night
            .config()
            .fighting_value(creature.species, creature.level);
    }
    sides
}
