//! Leaving one floor, and laying out the next.

use coven_core::{Seed, Stream};

use super::Run;
use super::monsters::Breed;
use crate::chance::Chance;
use crate::config::{Effect, Notice, Stat};
use crate::state::{Floor, FloorKind, raise};
use crate::{Card, Cell, Event, Fixture, Id, Place, Tone, WIDTH};

/// Floors stop being counted here, which no run comes near.
pub(crate) const DEEPEST: u32 = 9_999;

impl Run {
    /// What a floor's layout grows from, so that it is the same however the hero got there.
    pub(super) fn floor_seed(&self) -> Seed {
        let floor = self.state.floor.number;
        self.state.setup.seed.numbered(floor.into())
    }

    /// Whether this floor has no boss of its own.
    fn is_ordinary(&self) -> bool {
        self.tables
            .bosses
            .of_floor(self.state.floor.number)
            .is_none()
    }

    /// The pieces at which this floor is ripe.
    pub(crate) fn ripe_at(&self) -> u32 {
        self.tables.floors.ripe.whole(self.state.floor.number - 1)
    }

    pub(super) fn overstayed_at(&self) -> u32 {
        self.ripe_at().saturating_mul(self.tables.floors.overstay)
    }

    pub(super) fn tell_of_pace(&mut self) {
        let pieces = self.state.floor.pieces;
        if self.is_ordinary() && pieces == self.ripe_at() {
            self.announce(Tone::Good, self.tables.news.ripe.say());
        } else if self.is_ordinary() && pieces == self.overstayed_at() {
            self.announce(Tone::Plain, self.tables.news.overstayed.say());
        }
        if pieces == self.tables.floors.smiths.hint_piece && self.smith().is_some() {
            self.write(Tone::Tale, self.tables.log.smith_hint.say());
        }
    }

    /// The boss that the hero will meet next, and on which floor.
    pub(super) fn next_boss(&self) -> (Id, u32) {
        let (bosses, floor) = (&self.tables.bosses, self.state.floor.number);
        if let Some(&hunter) = self.state.journey.hunters.first() {
            let is_resting = self.state.floor.kind == FloorKind::Waystation;
            return (hunter, floor + u32::from(is_resting));
        }
        let lair = (floor + 1).next_multiple_of(bosses.every);
        (bosses.of_floor(lair).unwrap_or_default(), lair)
    }

    /// Ends what lasts only for a floor that is played.
    pub(super) fn leave_floor(&mut self) {
        if self.state.floor.kind == FloorKind::Waystation {
            return;
        }
        if self.is_ordinary() {
            let pace = self.state.floor.pieces.saturating_mul(1000) / self.ripe_at();
            raise(&mut self.state.journey.pace, pace);
            raise(&mut self.state.journey.paced_floors, 1);
        }
        self.state.hero.has_ward = false;
        self.state.hero.favours.clear();
    }

    /// Sweeps away the last board.
    pub(super) fn clear_board(&mut self, number: u32, kind: FloorKind, hero: Cell) {
        self.state.floor = Floor {
            number: number.min(DEEPEST),
            kind,
            ..Floor::default()
        };
        self.state.hero.cell = hero;
        self.state.hero.steps = 0;
        self.state.clock = Default::default();
        let quarry = &mut self.state.quarry;
        (quarry.piece, quarry.held, quarry.is_hold_spent) = (None, None, false);
        self.work_out_stats();
    }

    pub(super) fn begin_floor(&mut self, number: u32) {
        self.clear_board(number, FloorKind::Falling, self.tables.board.start);
        self.state.floor.ground = self.tables.board.ground.cells().collect();
        let is_duel =
            || Stream::new(self.floor_seed(), "duel").percent(self.tables.bosses.duel_chance);
        match self.tables.bosses.of_floor(number) {
            Some(boss) if is_duel() => self.begin_duel(boss),
            Some(boss) => {
                self.state.journey.hunters.retain(|&id| id != boss);
                self.state.journey.hunters.push(boss);
                self.open_floor();
            }
            None if number.is_multiple_of(self.tables.floors.matches.every) => {
                self.begin_bout(None)
            }
            None => self.open_floor(),
        }
    }

    pub(super) fn arrive(&mut self, place: Place) {
        self.emit(Event::Entered(place));
        let (number, id) = (
            self.state.floor.number,
            self.tables.biome_at(self.state.floor.number),
        );
        self.write(Tone::Tale, self.tables.log.floor.with("floor", number));
        if !self.state.journey.met.contains(&id) {
            let biome = &self.tables.biomes[&id];
            let name = biome.name.say();
            let text = biome.text.quoting(&Effect::numbers(&biome.effects));
            self.announce(Tone::Tale, Notice { name, text });
            self.meet(id);
        }
    }

    /// Furnishes a floor with falling stone, and sets the first piece going.
    pub(super) fn open_floor(&mut self) {
        self.arrive(Place::Floor);
        if self.is_ordinary() {
            self.draw_omen();
            self.draw_event();
            self.draw_captive();
            self.send_for_smith();
        }
        if let Some(&boss) = self.state.journey.hunters.first() {
            let notice = self.tables.news.ambush.with("boss", self.boss_name(boss));
            self.warn(notice.with("fill", self.tables.bosses.ambush_fill));
        }
        self.build_side_room();
        self.draw_ghost();
        self.look();
        self.spawn_piece();
    }

    /// Sets the gambler on the starting ground, as far from the hero as it goes.
    pub(super) fn seat_gambler(&mut self) {
        let (matches, hero) = (&self.tables.floors.matches, self.state.hero.cell);
        let (gambler, kind) = (matches.gambler, matches.fights_as);
        let free = self
            .tables
            .board
            .ground
            .cells()
            .filter(|&it| self.is_free(it));
        if let Some(cell) = free.max_by_key(|cell| cell.distance(hero)) {
            self.spawn_monster(kind, cell, Breed::Elite);
            if let Some(newest) = self.state.floor.monsters.last_mut() {
                newest.guise = Some(gambler);
            }
        }
    }

    fn draw_omen(&mut self) {
        let (omens, mut luck) = (&self.tables.omens, Stream::new(self.floor_seed(), "omen"));
        if self.state.floor.number > 1
            && luck.percent(omens.chance)
            && let Some(id) = luck.weighted(omens.kinds.iter().map(|(&id, it)| (id, it.weight)))
        {
            let Card { name, text, .. } = omens.kinds[&id].card(id);
            self.state.floor.omen = Some(id);
            self.work_out_stats();
            self.emit(Event::Omen(id));
            self.announce(Tone::Tale, Notice { name, text });
        }
    }

    fn draw_event(&mut self) {
        let floors = &self.tables.floors;
        let since = self.state.floor.number.checked_sub(floors.first_event);
        if since.is_some_and(|since| since.is_multiple_of(floors.event_every))
            && self.state.journey.event.is_none()
            && let Some(&id) =
                Stream::new(self.floor_seed(), "event").any(self.tables.events.keys())
        {
            self.state.journey.event = Some(id);
            self.write(Tone::Tale, self.tables.log.stranger_waits.say());
        }
    }

    fn draw_captive(&mut self) {
        let mut luck = Stream::new(self.floor_seed(), "captive");
        let may_come = self.state.floor.number > 1 && !self.is_schooling();
        if may_come && luck.percent(self.tables.floors.rescues.chance) {
            let captives = self.tables.people.captives.keys().copied();
            let unfreed = captives.filter(|id| !self.state.journey.freed.contains(id));
            self.state.floor.captive = luck.any(unfreed);
        }
        if self.state.floor.captive.is_some() {
            self.write(Tone::Tale, self.tables.log.captive_cries.say());
        }
    }

    fn send_for_smith(&mut self) {
        let (smiths, journey) = (&self.tables.people.smiths, &mut self.state.journey);
        if self
            .state
            .floor
            .number
            .is_multiple_of(self.tables.floors.smiths.every)
            && let Some(smith) = smiths.get(journey.spear_parts as usize)
        {
            journey.is_smith_coming = true;
            let notice = self
                .tables
                .news
                .smith_coming
                .with("smith", smith.name.say());
            let piece = self.tables.floors.smiths.due_piece;
            self.announce(Tone::Tale, notice.with("piece", piece));
        }
    }

    fn build_side_room(&mut self) {
        let (tables, number) = (self.tables.clone(), self.state.floor.number);
        let (room, mut luck) = (
            &tables.board.side_room,
            Stream::new(self.floor_seed(), "room"),
        );
        if number < room.from_floor || !luck.percent(room.chance) {
            return;
        }
        let is_mirrored = luck.chance(0.5);
        let placed = |cell: Cell| {
            if is_mirrored {
                Cell::new(WIDTH - 1 - cell.x, cell.y)
            } else {
                cell
            }
        };
        self.state
            .floor
            .ground
            .extend(room.area.cells().map(placed));
        let posts = if luck.percent(room.vault_chance) {
            let tier = 1 + room
                .tier_floors
                .iter()
                .filter(|&&from| from <= number)
                .count();
            let altar = Fixture::Altar(Some(tier as u8));
            self.state
                .floor
                .set_fixture(placed(room.altar), Some(altar));
            vec![room.guard]
        } else {
            luck.some(room.den_monsters, room.area.cells())
        };
        for post in posts.into_iter().map(placed) {
            if !self.is_schooling() && self.is_free(post) {
                self.spawn_by_depth(post);
            }
        }
    }

    pub(super) fn draw_ghost(&mut self) {
        let (state, chance) = (&mut self.state, self.stats.world(Stat::Haunting));
        let restless = state.setup.ghosts.iter().filter(|ghost| {
            ghost.level.abs_diff(state.hero.level) <= self.tables.floors.ghost_levels
                && !state.journey.released.contains(&ghost.id)
        });
        let ghost = state.luck.fate.any(restless.copied());
        if chance >= 100.0 || (ghost.is_some() && state.luck.fate.percent(chance)) {
            (state.floor.is_haunted, state.floor.ghost) = (true, ghost);
            self.write(Tone::Tale, self.tables.log.haunted.say());
        }
    }
}
