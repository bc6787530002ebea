//! Where a piece will land, and what it leaves there.

use super::Run;
use super::monsters::Breed;
use crate::chance::Chance;
use crate::config::{Knack, Stat, Target};
use crate::{Aura, Cell, Event, Fixture, HEIGHT, Id, Laid, Piece, Rider, Stone, Terrain};

impl Run {
    /// The outline of where the piece would land.
    pub fn landing(&self) -> Vec<Cell> {
        let Some(piece) = self.piece() else {
            return Vec::new();
        };
        let rows = if self.is_duel() {
            0
        } else {
            piece.room_below(&self.state.floor.ground)
        };
        piece.cells().map(|it| it + Cell::new(0, rows)).collect()
    }

    /// What each cell of the outline is sure to be covered with, in the same order.
    pub fn landing_marks(&self) -> Vec<Option<Laid>> {
        let Some(piece) = self.piece() else {
            return Vec::new();
        };
        let mark = |(stone, cell)| {
            self.laid_by(piece.shape, stone, cell)
                .filter(|_| !self.is_duel())
        };
        piece.stones.iter().zip(self.landing()).map(mark).collect()
    }

    /// Whether landing on the outline would leave the next piece no room, and so summon Bres.
    pub fn would_summon_bres(&self) -> bool {
        if self.piece().is_none() || self.is_duel() {
            return false;
        }
        let mut ground = self.state.floor.ground;
        ground.extend(self.landing());
        for row in ground.clone().full_rows() {
            ground.collapse(row);
        }
        !self
            .bare_piece(self.coming_shape())
            .fits(&ground, Cell::default())
    }

    pub(super) fn land(&mut self, piece: &Piece, fell: i32) {
        self.state.floor.ground.extend(piece.cells());
        self.state.quarry.is_hold_spent = false;
        let cells = piece.cells().collect();
        self.emit(Event::Landed { cells, fell });
        for (stone, cell) in piece.stones.iter().zip(piece.cells()) {
            if let Some(rider) = stone.rider {
                self.dismount(rider, cell);
            }
            if let Some(laid) = self.laid_by(piece.shape, stone, cell) {
                self.cover(cell, laid);
            }
        }
        if piece.aura == Some(Aura::Blessed) {
            self.bless(piece);
        }
        if self.tables.board.shapes[&piece.shape].knack == Some(Knack::CutsCooldown) {
            let cut = self.stats.count(Target::Hero, Stat::CooldownCut);
            self.state.hero.cooldown = self.state.hero.cooldown.saturating_sub(cut);
        }
        self.count_landing();
        self.clear_rows();
        self.hint_at_ceiling();
        self.spawn_piece();
    }

    fn dismount(&mut self, rider: Rider, cell: Cell) {
        match rider {
            Rider::Fixture(fixture) => {
                self.state.floor.set_fixture(cell, Some(fixture));
                if let Fixture::Captive(_) = fixture {
                    self.state.floor.captive = None;
                }
            }
            Rider::Monster(kind) => _ = self.spawn_monster(kind, cell, Breed::Any),
            Rider::Guard(kind) => {
                let id = self.spawn_monster(kind, cell, Breed::Elite);
                self.state.floor.guards.push(id);
            }
            Rider::Boss(kind) => self.spawn_boss(kind, cell),
        }
    }

    fn laid_by(&self, shape: Id, stone: &Stone, cell: Cell) -> Option<Laid> {
        let is_spiked = self.tables.board.shapes[&shape].knack == Some(Knack::Spikes);
        match stone.rider {
            Some(Rider::Fixture(fixture)) if fixture.sheds_terrain() => return None,
            Some(Rider::Fixture(_)) => {}
            _ if is_spiked => return Some(Laid::Spike),
            _ => {}
        }
        let flooded_rows = self.stats.count(Target::World, Stat::SwampRows) as i32;
        if cell.y >= HEIGHT - flooded_rows {
            return Some(Laid::Terrain(Terrain::Swamp));
        }
        let biome = &self.tables.biomes[&self.tables.biome_at(self.state.floor.number)];
        let terrain = Laid::Terrain(biome.terrain);
        biome.laid_by.contains(&shape).then_some(terrain)
    }

    fn cover(&mut self, cell: Cell, laid: Laid) {
        let spike = Fixture::Spike(self.tables.combat.hazards.spike_soonest);
        match laid {
            Laid::Terrain(terrain) => self.state.floor.lay(terrain, cell),
            Laid::Spike => self.state.floor.set_fixture(cell, Some(spike)),
        }
    }

    fn bless(&mut self, piece: &Piece) {
        let floor = &mut self.state.floor;
        let bare = piece.cells().filter(|&cell| floor.is_bare(cell));
        if let Some(cell) = self.state.luck.riders.any(bare) {
            floor.lay(Terrain::Sacred, cell);
        }
    }
}
