//! `board.json` and `riders.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Growth, Table, Words};
use crate::Cell;

/// The ground, the shapes, gravity and line clears. A chance is in percent.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Board {
    /// The ground that a floor starts with.
    pub ground: Area,
    /// Where on it the hero stands.
    pub start: Cell,
    /// What may fall.
    pub shapes: Table<Shape>,
    /// How fast it falls.
    pub gravity: Gravity,
    /// What a full row pays.
    pub clears: Clears,
    /// A room beside the starting ground.
    pub side_room: SideRoom,
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Area {
    /// Its top left.
    pub from: Cell,
    /// Its bottom right.
    pub to: Cell,
}

impl Area {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (from, to) = (self.from, self.to);
        (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| Cell { x, y }))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Shape {
    /// What the mason calls it.
    pub name: Words,
    /// Up to 4 rows of up to 4 cells, `#` for stone and `.` for none, with `/` between them.
    #[schemars(with = "String")]
    pub rows: Outline,
    /// How often it is drawn.
    #[schemars(range(max = 1000))]
    pub weight: u32,
    /// Whether the mason can cut it.
    #[serde(default)]
    pub is_common: bool,
    /// What it does besides.
    pub knack: Option<Knack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Knack {
    /// It may gain an altar.
    BearsAltar,
    /// It lands as spikes.
    Spikes,
    /// Its landing cuts the ability's cooldown.
    CutsCooldown,
}

/// A shape's cells from its top left, in reading order.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Outline(pub Vec<Cell>);

/// The most cells along either side of a shape.
pub(crate) const SHAPE_SPAN: i32 = 4;

impl TryFrom<String> for Outline {
    type Error = String;

    fn try_from(rows: String) -> Result<Self, String> {
        let mut cells = Vec::new();
        for (row, y) in rows.split('/').zip(0..) {
            let stones = row.chars().zip(0..).filter(|&(mark, _)| mark == '#');
            cells.extend(stones.map(|(_, x)| Cell { x, y }));
        }
        let is_sound = rows.chars().all(|mark| "#./".contains(mark))
            && cells.iter().all(|cell| cell.x.max(cell.y) < SHAPE_SPAN)
            && cells.iter().any(|cell| cell.x == 0)
            && cells.iter().any(|cell| cell.y == 0);
        is_sound.then_some(Self(cells)).ok_or_else(|| {
            format!(
                "\"{rows}\" is not a shape: expected up to 4 rows of up to 4 of # and ., \
                 with stone in the first row and the first column"
            )
        })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Gravity {
    /// Milliseconds between ticks on the first floor.
    #[schemars(range(min = 100, max = 60_000))]
    first_ms: u32,
    /// Taken off for each floor after it.
    #[schemars(range(max = 10_000))]
    less_per_floor: u32,
    /// The least that depth alone brings it to.
    #[schemars(range(min = 100, max = 60_000))]
    least_ms: u32,
    /// The lowest that the sum of slow counts as. At -100 there would be no time at all.
    #[schemars(range(min = -95, max = 0))]
    least_slow: i32,
}

impl Gravity {
    pub fn tick_ms(&self, floor: u32, slow: i32) -> u32 {
        let hastened = self.less_per_floor.saturating_mul(floor - 1);
        let by_depth = self.first_ms.saturating_sub(hastened).max(self.least_ms);
        let percent = i64::from(slow.max(self.least_slow)) + 100;
        (i64::from(by_depth) * percent / 100) as u32
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Clears {
    /// Gold for each floor of depth, for one row up to four.
    #[schemars(inner(range(max = 100_000)))]
    pub gold: [u32; 4],
    /// XP, for one row up to four.
    #[schemars(inner(range(max = 100_000)))]
    pub xp: [u32; 4],
    /// A clear within this many milliseconds of the last raises the combo.
    #[schemars(range(max = 60_000))]
    pub combo_ms: u32,
    /// The share of the gold that each count of the combo adds.
    #[schemars(range(min = 0, max = 10))]
    pub combo_gold: f64,
    /// The first clear of this many rows seats the Dagda in the waystation.
    #[schemars(range(min = 1, max = 4))]
    pub dagda_rows: usize,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct SideRoom {
    /// The first floor that may have one.
    pub from_floor: u32,
    /// The chance of one.
    #[schemars(range(min = 0, max = 100))]
    pub chance: f64,
    /// Where it is on the left. On the right it is mirrored, as are its altar and guard.
    pub area: Area,
    /// The chance that it is a vault, and not a den.
    #[schemars(range(min = 0, max = 100))]
    pub vault_chance: f64,
    /// Where a vault's altar is.
    pub altar: Cell,
    /// Where its guard is.
    pub guard: Cell,
    /// The floors from which that altar is of the second tier, and of the third.
    pub tier_floors: [u32; 2],
    /// The monsters in a den.
    #[schemars(range(max = 20))]
    pub den_monsters: usize,
}

/// Who and what may ride a piece. A chance is in percent, for each cell unless it says otherwise.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Riders {
    /// The chance of stairs.
    #[schemars(range(min = 0, max = 100))]
    pub stairs: f64,
    /// They are certain on this piece since the last.
    #[schemars(range(min = 1, max = 1000))]
    pub stairs_by: u32,
    /// The chance of the tattooist.
    #[schemars(range(min = 0, max = 100))]
    pub tattooist: f64,
    /// The most times that she comes to a floor.
    pub tattooists_per_floor: u32,
    /// The chance of an altar.
    #[schemars(range(min = 0, max = 100))]
    pub altar: f64,
    /// The chance of a wanderer.
    #[schemars(range(min = 0, max = 100))]
    pub wanderer: f64,
    /// The most that come to a floor.
    pub wanderers_per_floor: u32,
    /// The chance of a haunted floor's ghost.
    #[schemars(range(min = 0, max = 100))]
    pub ghost: f64,
    /// The chance of each of the three traps.
    #[schemars(range(min = 0, max = 100))]
    pub trap: f64,
    /// The chance of a monster.
    pub monster: Growth,
    /// The most that depth brings that to.
    #[schemars(range(min = 0, max = 100))]
    pub most_monster: f64,
    /// The chance that a piece is cursed.
    #[schemars(range(min = 0, max = 100))]
    pub cursed: f64,
    /// The chance that a piece is blessed.
    #[schemars(range(min = 0, max = 100))]
    pub blessed: f64,
    /// The chance that a piece carries a herb, once the herbalist is free.
    #[schemars(range(min = 0, max = 100))]
    pub herb: f64,
    /// While braziers are wanted, one rides each piece whose count is a multiple of this.
    #[schemars(range(min = 1, max = 1000))]
    pub brazier_every: u32,
}
