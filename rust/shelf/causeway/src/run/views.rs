//! The plainest things that a scene reads of a run.

use std::collections::VecDeque;

use super::Run;
use crate::config::round_down;
use crate::state::FloorKind;
use crate::{
    Actor, Cell, Dial, Ending, Figure, Fixture, Ground, HEIGHT, Hero, Id, LogLine, Monster, Owner,
    Pace, Piece, Place, Progress, Rider, Setup, Sight, Tally, Text, Tile, WIDTH,
};

impl Run {
    /// What it started from.
    pub fn setup(&self) -> &Setup {
        &self.state.setup
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    /// Its counts and its score.
    pub fn tally(&self) -> Tally {
        self.state.tally
    }

    /// The kind of board.
    pub fn place(&self) -> Place {
        match self.state.floor.kind {
            _ if self.state.bout.is_some() => Place::Fidchell,
            FloorKind::Falling => Place::Floor,
            FloorKind::Finale => Place::Finale,
            FloorKind::Duel(_) => Place::Duel,
            FloorKind::Waystation => Place::Waystation,
        }
    }

    /// The floor's number, from 1. The waystation has that of the floor above.
    pub fn floor(&self) -> u32 {
        self.state.floor.number
    }

    /// The biome, or `waystation`: the id of the tiles and of the tune.
    pub fn biome(&self) -> Id {
        match self.state.floor.kind {
            FloorKind::Waystation => Id::of("waystation"),
            _ => self.tables.biome_at(self.floor()),
        }
    }

    /// The name of the biome, or of the waystation.
    pub fn place_name(&self) -> Text {
        match self.state.floor.kind {
            FloorKind::Waystation => self.tables.waystation.name.say(),
            _ => self.tables.biomes[&self.biome()].name.say(),
        }
    }

    /// The columns and rows in use, from the top left: fewer in the waystation.
    pub fn size(&self) -> (i32, i32) {
        match self.state.floor.kind {
            FloorKind::Waystation => (self.tables.waystation.size, self.tables.waystation.size),
            _ => (WIDTH, HEIGHT),
        }
    }

    /// The cells in use, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (columns, rows) = self.size();
        Cell::all().filter(move |cell| cell.x < columns && cell.y < rows)
    }

    /// One cell. Any that is off the board is unseen void.
    pub fn tile(&self, cell: Cell) -> Tile {
        let (floor, warning) = (&self.state.floor, self.tables.combat.hazards.spike_warning);
        let fixture = floor.fixture(cell);
        let owner = floor.claims().and_then(|claims| {
            let boss = claims.boss.has(cell).then_some(Owner::Boss);
            claims.hero.has(cell).then_some(Owner::Hero).or(boss)
        });
        Tile {
            ground: if floor.ground.has(cell) {
                Ground::Floor
            } else if cell.is_on_board() && self.is_wall(cell) {
                Ground::Wall
            } else {
                Ground::Void
            },
            terrain: floor.terrain_at(cell),
            fixture,
            is_warning: matches!(fixture, Some(Fixture::Spike(turns)) if turns <= warning),
            owner,
            sight: self.sight_of(cell),
        }
    }

    pub(super) fn sight_of(&self, cell: Cell) -> Sight {
        if cell.is_on_board() && self.sees(cell) {
            Sight::Visible
        } else if self.state.floor.seen.has(cell) {
            Sight::Remembered
        } else {
            Sight::Unseen
        }
    }

    /// The hero.
    pub fn hero(&self) -> Hero {
        let hero = &self.state.hero;
        Hero {
            class: self.state.setup.class,
            cell: hero.cell,
            hp: hero.hp,
            max_hp: self.max_hp(),
            attack: round_down(self.attack() + 0.5),
            die: self.tables.combat.die(self.combat_level()),
            level: hero.level,
            xp: Progress {
                done: hero.xp,
                of: self.xp_to_pass(),
            },
            gold: hero.gold,
            wards: self.wards(),
            statuses: hero.statuses,
            veil: hero.veil,
        }
    }

    /// Every monster, seen or not, oldest first.
    pub fn monsters(&self) -> &[Monster] {
        &self.state.floor.monsters
    }

    /// Those that the hero sees.
    pub fn monsters_in_view(&self) -> impl Iterator<Item = &Monster> {
        let monsters = self.monsters().iter();
        monsters.filter(|monster| self.sight_of(monster.cell) == Sight::Visible)
    }

    /// The hero, and then each monster in view.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        let hero = self.hero();
        let hero = Figure {
            actor: Actor::Hero,
            name: Text::default(),
            sprite: format!("hero_{}", hero.class),
            cell: hero.cell,
            hp: hero.hp,
            max_hp: hero.max_hp,
            attack: hero.attack,
            rank: None,
            is_boss: false,
            is_threat: false,
            is_veiled: hero.veil > 0,
            statuses: hero.statuses,
        };
        [hero]
            .into_iter()
            .chain(self.monsters_in_view().map(|it| self.figure_of(it)))
    }

    /// One monster, in view or not.
    pub fn figure_of(&self, monster: &Monster) -> Figure {
        Figure {
            actor: Actor::Monster(monster.id),
            name: self.name_of(monster),
            sprite: monster.sprite(),
            cell: monster.cell,
            hp: monster.hp,
            max_hp: monster.max_hp,
            attack: monster.attack,
            rank: Some(monster.rank),
            is_boss: monster.is_boss(),
            is_threat: self.is_threat(monster),
            is_veiled: false,
            statuses: monster.statuses,
        }
    }

    /// The falling piece. In a duel it is where it rests.
    pub fn piece(&self) -> Option<&Piece> {
        self.state.quarry.piece.as_ref()
    }

    /// The next shape's cells, from its top left; none where no stone falls.
    pub fn next_shape(&self) -> &[Cell] {
        self.outline(self.piece().map(|_| self.coming_shape()))
    }

    /// The held shape's cells; none if the slot is empty.
    pub fn held_shape(&self) -> &[Cell] {
        self.outline(self.state.quarry.held)
    }

    fn outline(&self, shape: Option<Id>) -> &[Cell] {
        shape.map_or(&[], |id| &self.tables.board.shapes[&id].rows.0)
    }

    /// Milliseconds since the last turn, of those between ticks.
    pub fn tick(&self) -> Progress {
        Progress {
            done: self.state.clock.since_turn,
            of: self.tick_ms(),
        }
    }

    /// The progress dial, on a floor with falling stone.
    pub fn dial(&self) -> Option<Dial> {
        let floor = &self.state.floor;
        // Whatever rides the falling stone has come, and is counted towards no longer.
        let stones = || self.piece().into_iter().flat_map(|piece| &piece.stones);
        let rides = |is_it: fn(Rider) -> bool| stones().filter_map(|it| it.rider).any(is_it);
        let has_stairs = floor.count_of(|it| it == Fixture::Stairs) > 0
            || rides(|it| it == Rider::Fixture(Fixture::Stairs));
        let has_smith = rides(|it| matches!(it, Rider::Fixture(Fixture::Smith(_))));
        let progress = |done, of| Progress { done, of };
        let braziers = progress(floor.braziers_lit, self.braziers_wanted());
        (self.place() == Place::Floor).then(|| Dial {
            pieces: progress(floor.pieces, self.ripe_at()),
            overstayed_at: self.overstayed_at(),
            pace: match floor.pieces {
                pieces if pieces >= self.overstayed_at() => Pace::Overstayed,
                pieces if pieces >= self.ripe_at() => Pace::Ripe,
                _ => Pace::Early,
            },
            smith: self.smith().filter(|_| !has_smith),
            ambush: self.ambush(),
            stairs: (!has_stairs)
                .then_some(progress(floor.since_stairs, self.tables.riders.stairs_by)),
            braziers: (braziers.of > 0).then_some(braziers),
        })
    }

    /// The latest lines of the log, oldest first.
    pub fn log(&self) -> &VecDeque<LogLine> {
        &self.chronicle.log
    }
}
