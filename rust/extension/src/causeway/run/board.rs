//! What is drawn on the board.

use coven_causeway::{
    Actor, Cell, Fixture, Ground, Laid, Monster, Piece, Rider, Run, Sight, Statuses, Terrain,
};
use godot::prelude::*;

use super::{CausewayRun, happenings, or_empty, place, places, word_for, worded};
use crate::shelf::fidchell;

#[godot_api(secondary)]
impl CausewayRun {
    /// The kind of board: `floor`, `finale`, `duel`, `waystation` or `fidchell`.
    #[func]
    fn place(&self) -> GString {
        word_for(self.run().place())
    }

    /// The id of the tiles and of the tune.
    #[func]
    fn biome(&self) -> String {
        self.run().biome().to_string()
    }

    /// Whether a boss is on the board, in view or not.
    #[func]
    fn has_boss(&self) -> bool {
        self.run().monsters().iter().any(Monster::is_boss)
    }

    /// The columns and rows in use.
    #[func]
    fn size(&self) -> Vector2i {
        let (columns, rows) = self.run().size();
        Vector2i::new(columns, rows)
    }

    /// Each cell that is not void, by its place, in reading order. One that was never seen tells
    /// nothing of what is on it.
    #[func]
    fn tiles(&self) -> VarDictionary {
        let mut tiles = VarDictionary::new();
        for cell in self.cells() {
            if self.run().tile(cell).ground != Ground::Void {
                tiles.set(place(cell), &describe_tile(self.run(), cell));
            }
        }
        tiles
    }

    /// For each cell in reading order: 0 if it was never seen, 1 if remembered and 2 if in view.
    #[func]
    fn sights(&self) -> PackedByteArray {
        let sight = |cell| match self.run().tile(cell).sight {
            Sight::Unseen => 0,
            Sight::Remembered => 1,
            Sight::Visible => 2,
        };
        self.cells().map(sight).collect()
    }

    /// The hero and each monster in view.
    #[func]
    fn figures(&self) -> Array<VarDictionary> {
        let run = self.run();
        let hero = run.hero();
        let mut described = vdict! {
            "id" => happenings::number_of(Actor::Hero),
            "sprite" => format!("hero_{}", hero.class),
            "cell" => place(hero.cell),
            "hp" => hero.hp,
            "max_hp" => hero.max_hp,
            "rank" => "hero",
            "is_threat" => false,
            "is_veiled" => hero.veil > 0,
        };
        add_statuses(&mut described, hero.statuses);
        let in_view = |monster: &&Monster| run.tile(monster.cell).sight == Sight::Visible;
        let monsters = run.monsters().iter().filter(in_view);
        let monsters = monsters.map(|monster| describe_monster(run, monster));
        std::iter::once(described).chain(monsters).collect()
    }

    /// The falling piece and where it would land; empty if there is none.
    #[func]
    fn piece(&self) -> VarDictionary {
        let run = self.run();
        or_empty(run.piece(), |piece| {
            vdict! {
                "corner" => place(piece.corner),
                "stones" => &describe_stones(piece),
                "aura" => &piece.aura.map(word_for).unwrap_or_default(),
                "landing" => &places(&run.landing()),
                "lays" => &describe_marks(run),
                "is_placeable" => run.duel().is_none_or(|duel| duel.can_place),
                "summons_bres" => run.would_summon_bres(),
            }
        })
    }

    /// The cells of the `next` and the `held` shape, and whether the player `can_hold`.
    #[func]
    fn shapes(&self) -> VarDictionary {
        vdict! {
            "next" => &places(self.run().next_shape()),
            "held" => &places(self.run().held_shape()),
            "can_hold" => self.run().can_hold(),
        }
    }

    /// How much of the wait for the next tick has passed, from 0 to 1.
    #[func]
    fn tick(&self) -> f64 {
        let tick = self.run().tick();
        f64::from(tick.done) / f64::from(tick.of.max(1))
    }

    /// How the duel stands; empty if this is none.
    #[func]
    fn duel(&self) -> VarDictionary {
        or_empty(self.run().duel(), |duel| {
            vdict! {
                "rows_left" => duel.rows_left,
                "is_close" => duel.is_close,
                "is_walled" => duel.is_walled,
            }
        })
    }

    /// The match of fidchell, with `pieces` and `moves` as `Fidchell` gives them; empty if none is on.
    #[func]
    fn fidchell(&self) -> VarDictionary {
        or_empty(self.run().fidchell(), |played| {
            vdict! {
                "side" => &word_for(played.side),
                "plies" => played.game.plies() as i32,
                "pieces" => &fidchell::pieces_of(played.game),
                "moves" => &fidchell::moves_of(played.game),
                "last_move" => &or_empty(played.game.last_move(), fidchell::describe),
            }
        })
    }
}

impl CausewayRun {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let (columns, rows) = self.run().size();
        Cell::all().filter(move |cell| cell.x < columns && cell.y < rows)
    }
}

pub fn describe_monster(run: &Run, monster: &Monster) -> VarDictionary {
    let mut described = vdict! {
        "id" => happenings::number_of(Actor::Monster(monster.id)),
        "name" => &worded(&run.name_of(monster)),
        "sprite" => monster.sprite(),
        "cell" => place(monster.cell),
        "hp" => monster.hp,
        "max_hp" => monster.max_hp,
        "attack" => monster.attack,
        "rank" => &word_for(monster.rank),
        "is_threat" => run.is_threat(monster),
        "is_veiled" => false,
    };
    add_statuses(&mut described, monster.statuses);
    described
}

fn add_statuses(figure: &mut VarDictionary, statuses: Statuses) {
    figure.set("poison", statuses.poison.map_or(0, |poison| poison.turns));
    figure.set("stun", statuses.stun);
}

fn describe_tile(run: &Run, cell: Cell) -> VarDictionary {
    let tile = run.tile(cell);
    let is_known = tile.sight != Sight::Unseen;
    let fixture = tile.fixture.filter(|_| is_known);
    vdict! {
        "is_wall" => tile.ground == Ground::Wall,
        "terrain" => tile.terrain.filter(|_| is_known).map_or("", Terrain::sprite),
        "fixture" => fixture.map(Fixture::sprite).unwrap_or_default(),
        "is_caged" => matches!(fixture, Some(Fixture::Captive(_))),
        "is_warning" => is_known && tile.is_warning,
        "owner" => &tile.owner.map(word_for).unwrap_or_default(),
    }
}

/// The sprite of the terrain or the spike that each stone will lay, if any.
fn describe_marks(run: &Run) -> PackedStringArray {
    let marks = run.landing_marks().into_iter();
    let sprites = marks.map(|mark| mark.map(Laid::sprite).unwrap_or_default());
    sprites.map(GString::from).collect()
}

fn describe_stones(piece: &Piece) -> Array<VarDictionary> {
    let stones = piece.stones.iter().map(|stone| {
        vdict! {
            "offset" => place(stone.offset),
            "rider" => stone.rider.map(Rider::sprite).unwrap_or_default(),
            "is_caged" => matches!(stone.rider, Some(Rider::Fixture(Fixture::Captive(_)))),
        }
    });
    stones.collect()
}
