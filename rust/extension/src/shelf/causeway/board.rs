//! What is drawn on the board.

use coven_content::shelf::causeway::{
    Actor, Aura, Cell, Duel, Figure, Fixture, Ground, Laid, Monster, Owner, Piece, Place, Rank,
    Rider, Run, Sight, Stone, Terrain, Tile,
};
use coven_content::shelf::fidchell::Table;
use godot::prelude::*;

use super::run::CausewayRun;
use super::{place, places, tell};

use crate::shelf::boards::fidchell::FidchellState;
use crate::shelf::boundary::{cases, if_any, mirror, plain};

mirror! {
    /// A cell of Causeway's board that is not void. Its terrain and fixture are sprites, or empty.
    pub struct CausewayTileInfo(cell: Cell, tile: Tile) {
        cell: Vector2i = place(cell),
        is_wall: bool = tile.ground == Ground::Wall,
        terrain: GString = if_any(tile.terrain.map(Terrain::sprite)),
        fixture: GString = if_any(tile.fixture.map(Fixture::sprite)),
        is_caged: bool = matches!(tile.fixture, Some(Fixture::Captive(_))),
        is_warning: bool = tile.is_warning,
        /// Whose it is, in a duel.
        owner: i32 = CausewayTileInfo::owner_of(tile.owner),
    }

    /// One cell of Causeway's falling piece.
    pub struct CausewayStoneInfo(stone: &Stone) {
        /// From the piece's corner.
        offset: Vector2i = place(stone.offset),
        /// The sprite of whatever rides it, or empty.
        rider: GString = if_any(stone.rider.map(Rider::sprite)),
        is_caged: bool = matches!(stone.rider, Some(Rider::Fixture(Fixture::Captive(_)))),
    }

    /// Causeway's falling piece.
    pub struct CausewayPieceInfo(piece: &Piece, run: &Run) {
        corner: Vector2i = place(piece.corner),
        stones: Array<Gd<CausewayStoneInfo>> = piece.stones.iter().map(CausewayStoneInfo::of).collect(),
        aura: i32 = CausewayPieceInfo::aura_of(piece.aura),
        /// Where each stone would land.
        landing: Array<Vector2i> = places(&run.landing()),
        /// The sprite of the terrain or the spike that each would lay there, or empty.
        lays: PackedStringArray =
            run.landing_marks().into_iter().map(|mark| if_any(mark.map(Laid::sprite))).collect(),
        is_placeable: bool = run.duel().is_none_or(|duel| duel.can_place),
        summons_bres: bool = run.would_summon_bres(),
    }

    /// How a duel of Causeway stands.
    pub struct CausewayDuelInfo(duel: Duel) {
        /// Between the boss's front and home.
        rows_left: i32 = duel.rows_left,
        is_close: bool = duel.is_close,
        is_walled: bool = duel.is_walled,
    }

    /// Causeway's hero, or a monster.
    pub struct CausewayActorInfo(figure: Figure) {
        /// By which each [CausewayEvent] knows it.
        id: i64 = id_of(figure.actor),
        /// How many frames its idling is ahead of the beat, so that no two move as one.
        phase: i64 = id_of(figure.actor) - 2,
        name: GString = tell(&figure.name),
        sprite: GString = plain(&figure.sprite),
        cell: Vector2i = place(figure.cell),
        hp: i32 = figure.hp,
        max_hp: i32 = figure.max_hp,
        attack: i32 = figure.attack,
        rank: i32 = CausewayActorInfo::rank_of(figure.rank),
        is_hero: bool = figure.actor == Actor::Hero,
        is_boss: bool = figure.is_boss,
        /// Whether it could strike next turn.
        is_threat: bool = figure.is_threat,
        is_veiled: bool = figure.is_veiled,
        /// Turns left, as is `stun`.
        poison: u32 = figure.statuses.poison.map_or(0, |poison| poison.turns),
        stun: u32 = figure.statuses.stun,
    }
}

cases! {
    #[godot_api]
    impl CausewayTileInfo {
        fn owner_of(Option<Owner>) {
            OWNER_NONE = None,
            OWNER_HERO = Some(Owner::Hero),
            OWNER_BOSS = Some(Owner::Boss),
        }
    }
}

cases! {
    #[godot_api]
    impl CausewayPieceInfo {
        fn aura_of(Option<Aura>) {
            AURA_NONE = None,
            AURA_CURSED = Some(Aura::Cursed),
            AURA_BLESSED = Some(Aura::Blessed),
        }
    }
}

cases! {
    #[godot_api]
    impl CausewayActorInfo {
        fn rank_of(Option<Rank>) {
            RANK_HERO = None,
            RANK_COMMON = Some(Rank::Common),
            RANK_ELITE = Some(Rank::Elite),
            RANK_BOSS = Some(Rank::Boss),
            RANK_FINAL = Some(Rank::Final),
        }
    }
}

cases! {
    #[godot_api(secondary)]
    impl CausewayRun {
        fn place_of(Place) {
            PLACE_FLOOR = Place::Floor,
            PLACE_FINALE = Place::Finale,
            PLACE_DUEL = Place::Duel,
            PLACE_WAYSTATION = Place::Waystation,
            PLACE_FIDCHELL = Place::Fidchell,
        }
        fn sight_of(Sight) {
            SIGHT_UNSEEN = Sight::Unseen,
            SIGHT_REMEMBERED = Sight::Remembered,
            SIGHT_VISIBLE = Sight::Visible,
        }
    }
}

/// They count from 1, as Godot's own ids do, so that an event with no actor finds none.
pub fn id_of(actor: Actor) -> i64 {
    match actor {
        Actor::Hero => 1,
        Actor::Monster(id) => i64::from(id) + 2,
    }
}

#[godot_api(secondary)]
impl CausewayRun {
    /// The kind of board, as one of the `PLACE_` constants.
    #[func]
    fn place(&self) -> i32 {
        Self::place_of(self.run().place())
    }

    /// The id of the tiles and of the tune.
    #[func]
    fn biome(&self) -> GString {
        plain(self.run().biome())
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

    /// In reading order. One that was never seen tells nothing of what is on it.
    #[func]
    fn tiles(&self) -> Array<Gd<CausewayTileInfo>> {
        let tiles = self
            .run()
            .cells()
            .map(|cell| (cell, self.run().tile(cell).as_known()));
        let solid = tiles.filter(|(_, tile)| tile.ground != Ground::Void);
        solid
            .map(|(cell, tile)| CausewayTileInfo::of(cell, tile))
            .collect()
    }

    /// One of the `SIGHT_` constants for each cell, in reading order.
    #[func]
    fn sights(&self) -> PackedByteArray {
        let sight = |cell| Self::sight_of(self.run().tile(cell).sight) as u8;
        self.run().cells().map(sight).collect()
    }

    /// The hero, and then each monster in view.
    #[func]
    fn actors(&self) -> Array<Gd<CausewayActorInfo>> {
        self.run().figures().map(CausewayActorInfo::of).collect()
    }

    /// Null if none is falling.
    #[func]
    fn piece(&self) -> Option<Gd<CausewayPieceInfo>> {
        Some(CausewayPieceInfo::of(self.run().piece()?, self.run()))
    }

    /// Empty where no stone falls.
    #[func]
    fn next_shape(&self) -> Array<Vector2i> {
        places(self.run().next_shape())
    }

    #[func]
    fn held_shape(&self) -> Array<Vector2i> {
        places(self.run().held_shape())
    }

    #[func]
    fn can_hold(&self) -> bool {
        self.run().can_hold()
    }

    /// How much of the wait for the next tick has passed, from 0 to 1.
    #[func]
    fn tick(&self) -> f64 {
        let tick = self.run().tick();
        f64::from(tick.done) / f64::from(tick.of.max(1))
    }

    /// Null if this is none.
    #[func]
    fn duel(&self) -> Option<Gd<CausewayDuelInfo>> {
        self.run().duel().map(CausewayDuelInfo::of)
    }

    /// Null if no match is on.
    #[func]
    fn fidchell(&self) -> Option<Gd<FidchellState>> {
        let (played, mut table) = (self.run().fidchell()?, Table::default());
        (table.game, table.side) = (played.game.clone(), played.side);
        Some(FidchellState::of(&table))
    }
}
