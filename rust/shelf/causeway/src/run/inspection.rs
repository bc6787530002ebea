//! What the hero knows of one cell.

use super::Run;
use crate::config::Note;
use crate::{
    Aura, Card, Cell, Fixture, Foe, Ground, Id, Inspection, Monster, Owner, Rider, Sight, Terrain,
    Text, Tile,
};

impl Run {
    /// What the hero knows of a cell; `None` if it was never seen.
    pub fn inspect(&self, cell: Cell) -> Option<Inspection> {
        let (tile, mut things) = (self.tile(cell), self.falling_at(cell));
        if tile.sight == Sight::Unseen {
            return (!things.is_empty()).then_some(Inspection { foe: None, things });
        }
        if cell == self.state.hero.cell {
            things.insert(0, self.class_card());
        }
        things.extend(tile.fixture.map(|fixture| self.fixture_card(fixture)));
        things.extend(tile.terrain.map(|terrain| self.terrain_card(terrain)));
        if things.is_empty() {
            things.push(self.ground_card(tile));
        }
        let index = self.state.floor.monster_at(cell);
        let seen = index.filter(|_| tile.sight == Sight::Visible);
        let foe = seen.map(|index| self.weigh_up(&self.state.floor.monsters[index]));
        Some(Inspection { foe, things })
    }

    fn weigh_up(&self, monster: &Monster) -> Foe {
        let (combat, level) = (&self.tables.combat, self.combat_level());
        let card = Card::new(self.name_of(monster), self.foe_text(monster.kind));
        Foe {
            card: card.of(monster.kind).sprite(monster.sprite()),
            monster: monster.clone(),
            die: combat.die(monster.level),
            hit_chance: combat.hit_chance(level, monster.level),
            hurt_chance: combat.hit_chance(monster.level, level),
            is_threat: self.is_threat(monster),
        }
    }

    fn foe_text(&self, kind: Id) -> Text {
        let boss = || self.tables.bosses.lore(kind).map(|lore| lore.title.say());
        let monster = self.tables.monsters.kinds.get(&kind);
        let text = monster.map(|kind| kind.text.say()).or_else(boss);
        text.unwrap_or_default()
    }

    /// The rider and the stone of the piece, which is always in view.
    fn falling_at(&self, cell: Cell) -> Vec<Card> {
        let (labels, Some(piece)) = (&self.tables.labels, self.piece()) else {
            return Vec::new();
        };
        let Some((stone, _)) = piece
            .stones
            .iter()
            .zip(piece.cells())
            .find(|it| it.1 == cell)
        else {
            return Vec::new();
        };
        let note = match piece.aura {
            Some(Aura::Cursed) => &labels.cursed_stone,
            Some(Aura::Blessed) => &labels.blessed_stone,
            None => &labels.stone,
        };
        let rider = stone.rider.map(|rider| self.rider_card(rider));
        rider.into_iter().chain([note.say().card()]).collect()
    }

    fn rider_card(&self, rider: Rider) -> Card {
        let (kind, name) = match rider {
            Rider::Fixture(fixture) => return self.fixture_card(fixture),
            Rider::Monster(kind) | Rider::Guard(kind) => {
                (kind, self.tables.monsters.kinds[&kind].name.say())
            }
            Rider::Boss(kind) => (kind, self.boss_name(kind)),
        };
        let card = Card::new(name, self.foe_text(kind));
        card.of(kind).sprite(rider.sprite())
    }

    fn ground_card(&self, tile: Tile) -> Card {
        let labels = &self.tables.labels;
        let note = match (tile.ground, tile.owner) {
            (Ground::Void, _) => &labels.void,
            (Ground::Wall, _) => &labels.wall,
            (Ground::Floor, Some(Owner::Hero)) => &labels.own_floor,
            (Ground::Floor, Some(Owner::Boss)) => &labels.foes_floor,
            (Ground::Floor, None) => &labels.floor,
        };
        note.say().card()
    }

    fn terrain_card(&self, terrain: Terrain) -> Card {
        let (labels, hazards) = (&self.tables.labels, &self.tables.combat.hazards);
        let notice = match terrain {
            Terrain::Sacred => labels.sacred.with("hp", hazards.sacred_heal),
            Terrain::Ice => labels.ice.say(),
            Terrain::Swamp => labels.swamp.with("damage", hazards.swamp_damage),
        };
        notice.card().sprite(terrain.sprite())
    }

    /// A fixture's name, and what it is for.
    pub fn fixture_card(&self, fixture: Fixture) -> Card {
        let card = self.person_card(fixture).unwrap_or_else(|| {
            let notice = self.fixture_note(fixture).say();
            match fixture {
                Fixture::Spike(turns) => notice
                    .with("turns", turns)
                    .with("damage", self.spike_damage()),
                _ => notice,
            }
            .card()
        });
        card.sprite(fixture.sprite())
    }

    fn person_card(&self, fixture: Fixture) -> Option<Card> {
        let (labels, people) = (&self.tables.labels, &self.tables.people);
        let of_lore = |lore: &crate::config::Lore| Card::new(lore.name.say(), lore.title.say());
        Some(match fixture {
            Fixture::Wanderer(id) => of_lore(&people.wanderers.get(&id)?.lore),
            Fixture::Storyteller => of_lore(&self.tables.waystation.storyteller.lore),
            Fixture::Smith(id) => {
                let smith = people.smiths.iter().find(|smith| smith.id == id)?;
                Card::new(smith.name.say(), labels.smith.say())
            }
            Fixture::Captive(id) => {
                Card::new(people.captives.get(&id)?.name.say(), labels.captive.say())
            }
            Fixture::Freed(id) => people.captives.get(&id)?.card(id, self.floor()),
            _ => return None,
        })
    }

    fn fixture_note(&self, fixture: Fixture) -> &Note {
        let labels = &self.tables.labels;
        match fixture {
            Fixture::Stairs => &labels.stairs,
            Fixture::Altar(_) => &labels.altar,
            Fixture::Brazier => &labels.brazier,
            Fixture::LitBrazier => &labels.lit_brazier,
            Fixture::Herb => &labels.herb,
            Fixture::Spike(_) => &labels.spike,
            Fixture::Smoke => &labels.smoke,
            Fixture::Teleport => &labels.teleport,
            Fixture::Tattooist => &labels.tattooist,
            Fixture::Ghost => &labels.ghost,
            Fixture::Hearth => &labels.hearth,
            Fixture::Stall => &labels.stall,
            Fixture::Well => &labels.well,
            Fixture::Coffer => &labels.coffer,
            Fixture::StandingStone => &labels.standing_stone,
            Fixture::Dagda => &labels.dagda,
            Fixture::Envoy => &labels.envoy,
            Fixture::Switch => &labels.switch,
            Fixture::PressedSwitch => &labels.pressed_switch,
            Fixture::BoonIsland => &labels.boon_island,
            Fixture::HealIsland => &labels.heal_island,
            Fixture::Home => &labels.home,
            Fixture::Stranger
            | Fixture::Storyteller
            | Fixture::Wanderer(_)
            | Fixture::Smith(_)
            | Fixture::Captive(_)
            | Fixture::Freed(_) => &labels.stranger,
        }
    }
}
