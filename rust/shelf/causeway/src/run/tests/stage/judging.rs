//! Reading what came of a scene.

use super::*;

impl Run {
    pub(crate) fn hp(&self) -> i32 {
        self.state.hero.hp
    }

    pub(crate) fn deeds(&self) -> Vec<Deed> {
        self.page().map_or_else(Vec::new, |page| page.deeds)
    }

    /// What the open dialog says.
    pub(crate) fn words(&self) -> String {
        let paragraphs = self.dialog().unwrap().text;
        let paragraphs: Vec<_> = paragraphs.iter().map(Text::to_string).collect();
        paragraphs.join(" ")
    }

    pub(crate) fn cells_of(&self, fixture: Fixture) -> Vec<Cell> {
        let cells = Cell::all();
        let is_there = |&cell: &Cell| self.state.floor.fixture(cell) == Some(fixture);
        cells.filter(is_there).collect()
    }

    pub(crate) fn has(&self, fixture: Fixture) -> bool {
        self.state.floor.count_of(|it| it == fixture) > 0
    }

    /// The tier of each stack of boons.
    pub(crate) fn tiers(&self) -> Vec<u8> {
        let tier = |source: &Source| match source {
            Source::Boon(id) => Some(self.tables.boons.kinds[id].tier),
            _ => None,
        };
        self.state.hero.sources.iter().filter_map(tier).collect()
    }

    /// Each wound of this cause that the last input dealt to a monster.
    pub(crate) fn dealt(&self, by: Cause) -> Vec<i32> {
        self.wounds(|actor, cause| actor != Actor::Hero && cause == by)
    }

    /// Each wound that the last input dealt to the hero.
    pub(crate) fn taken(&self) -> Vec<i32> {
        self.wounds(|actor, _| actor == Actor::Hero)
    }

    /// The dice of each blow of the last input; none for one that was dodged.
    pub(crate) fn rolls(&self) -> Vec<Option<Roll>> {
        let roll = |event: &Event| match event {
            Event::Attacked { roll, .. } => Some(*roll),
            _ => None,
        };
        self.events.iter().filter_map(roll).collect()
    }

    /// Whether the last input raised a banner with these words in its title.
    pub(crate) fn announces(&self, words: &str) -> bool {
        self.events.iter().any(|event| match event {
            Event::Announced { title, .. } => title.to_string().contains(words),
            _ => false,
        })
    }

    fn wounds(&self, is_wanted: impl Fn(Actor, Cause) -> bool) -> Vec<i32> {
        let wound = |event: &Event| match *event {
            Event::Hurt {
                actor,
                amount,
                cause,
                ..
            } => is_wanted(actor, cause).then_some(amount),
            _ => None,
        };
        self.events.iter().filter_map(wound).collect()
    }

    pub(crate) fn is_bare_floor(&self, cell: Cell) -> bool {
        self.state.floor.ground.has(cell) && self.state.floor.fixture(cell).is_none()
    }
}

impl Piece {
    pub(crate) fn riders(&self) -> Vec<Rider> {
        self.stones.iter().filter_map(|stone| stone.rider).collect()
    }

    pub(crate) fn bears(&self, fixture: Fixture) -> bool {
        self.riders().contains(&Rider::Fixture(fixture))
    }
}
