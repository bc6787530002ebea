//! What an input led to, in order, for animation, sound and the log.

use coven_fidchell::{Move, Side, Square};

use crate::{Card, Cell, Ending, Fixture, Id, LogLine, Monster, Place, Text, Tone};

/// The hero, or a monster by its [`Monster::id`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// The hero.
    Hero,
    /// A monster or a boss.
    Monster(u32),
}

/// How well a blow landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The defender rolled as high. The hero's still grazes.
    Miss,
    /// Barely won.
    Weak,
    /// Won.
    Normal,
    /// Won by far.
    Power,
    /// The die's top face.
    Crit,
}

/// The dice of one blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// The attacker's face.
    pub attack: u32,
    /// The defender's face.
    pub defence: u32,
    /// What came of them, after pity and sure crits.
    pub grade: Grade,
}

/// What dealt some damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A blow or a shot.
    Blow(Grade),
    /// A spell or the spear.
    Spell,
    /// The hero's thorns.
    Thorns,
    /// A line clear.
    Clear,
    /// Poison.
    Poison,
    /// A spike trap.
    Spike,
    /// Swamp.
    Swamp,
    /// A spell's price, or a stranger's bargain.
    Price,
}

/// One thing that happened. Cells are where things were at that moment.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant's note covers its fields")]
pub enum Event {
    /// A new board: a floor, a duel, a match or the waystation. Nothing of the last one is left.
    Entered(Place),
    /// A new piece is at the top.
    Spawned,
    /// The piece moved sideways.
    Nudged,
    /// The piece turned.
    Rotated,
    /// The piece went into the hold slot.
    Held,
    /// A boss threw the piece upwards.
    Thrown,
    /// Stone became floor. `fell` is how many rows a hard drop took it, and otherwise 0.
    Landed { cells: Vec<Cell>, fell: i32 },
    /// A duel's boss laid these cells.
    BossBuilt { cells: Vec<Cell> },
    /// A duel's wall came down.
    WallFell,
    /// These rows, top first and numbered as they were before any moved, are gone.
    Cleared { rows: Vec<i32>, combo: u32 },
    /// Someone walked, slid or was pulled one cell, or was set on the nearest floor after a clear.
    Moved { actor: Actor, from: Cell, to: Cell },
    /// Someone vanished and appeared elsewhere.
    Teleported { actor: Actor, from: Cell, to: Cell },
    /// A blow, or a shot if the cells are apart. With no roll, the hero dodged it.
    /// Its damage follows as [`Event::Hurt`].
    Attacked {
        attacker: Actor,
        from: Cell,
        to: Cell,
        roll: Option<Roll>,
    },
    /// Someone lost health; 0 if armour took it all.
    Hurt {
        actor: Actor,
        cell: Cell,
        amount: i32,
        cause: Cause,
    },
    /// Someone gained health.
    Healed {
        actor: Actor,
        cell: Cell,
        amount: i32,
    },
    /// A monster came onto the board.
    Appeared { id: u32, cell: Cell, is_boss: bool },
    /// A monster died, as it last was.
    Killed(Monster),
    /// A ward or the Life set undid a lethal blow.
    Revived,
    /// The hero used this ability, on whatever stood in these cells.
    Cast { spell: Id, targets: Vec<Cell> },
    /// A spike trap fired.
    SpikeFired(Cell),
    /// The hero used a fixture or spoke to a person.
    Used { fixture: Fixture, cell: Cell },
    /// The hero gained gold.
    Gold(u32),
    /// The hero gained XP.
    Xp(u32),
    /// The hero reached this level.
    LevelUp(u32),
    /// The hero gained a boon, a brand, a set's bonus, a curse, a spell or a part of the spear.
    Gained(Card),
    /// This captive is free.
    Rescued(Id),
    /// The floor has this omen.
    Omen(Id),
    /// Danger is near: an ambush, a duel's boss close to home, the ceiling, or low health.
    Warning,
    /// News that deserves a banner, whose `text` may be empty. The log has it too.
    Announced { title: Text, text: Text, tone: Tone },
    /// A line for the log.
    Logged(LogLine),
    /// This codex entry was met for the first time in this run.
    Met(Id),
    /// The hero touched the standing stone: show the codex.
    CodexOpened,
    /// This much gold went into the coffer.
    Banked(u32),
    /// The ghost with this [`Ghost::id`](crate::Ghost::id) is at rest.
    GhostReleased(u32),
    /// A move of fidchell, and the pieces that it took.
    FidchellMoved {
        side: Side,
        step: Move,
        captures: Vec<Square>,
    },
    /// The tutorial moved on a step.
    LessonPassed,
    /// The tutorial was finished or skipped.
    TutorialEnded,
    /// The run is over.
    Ended(Ending),
}

impl Event {
    /// The name of its sound, less `causeway_`, if it has one.
    pub fn sound(&self) -> Option<&'static str> {
        Some(match self {
            Self::Entered(_) => "stairs",
            Self::Nudged => "nudge",
            Self::Rotated => "rotate",
            Self::Held => "hold",
            Self::Landed { fell: 0, .. } | Self::BossBuilt { .. } => "land",
            Self::Landed { .. } | Self::WallFell | Self::Thrown => "slam",
            Self::Cleared { rows, .. } if rows.len() >= 4 => "clear_four",
            Self::Cleared { .. } => "clear",
            Self::Moved { actor, .. } if *actor == Actor::Hero => "step",
            Self::FidchellMoved { captures, .. } if captures.is_empty() => "step",
            Self::FidchellMoved { .. } => "hit",
            Self::Teleported { .. } => "teleport",
            Self::Attacked { attacker, roll, .. } => match roll.map(|roll| roll.grade) {
                None => "dodge",
                Some(Grade::Miss) => "miss",
                Some(_) if *attacker != Actor::Hero => return None,
                Some(Grade::Crit) => "crit",
                Some(_) => "hit",
            },
            Self::Hurt { actor, .. } if *actor == Actor::Hero => "hurt",
            Self::Healed { actor, .. } if *actor == Actor::Hero => "heal",
            Self::Appeared { is_boss: true, .. } => "boss",
            Self::Killed(_) => "kill",
            Self::Cast { .. } => "cast",
            Self::SpikeFired(_) => "spike",
            Self::Used { .. } | Self::LessonPassed => "talk",
            Self::Gold(_) | Self::Banked(_) => "gold",
            Self::LevelUp(_) => "level",
            Self::Gained(_) => "boon",
            Self::Rescued(_) | Self::GhostReleased(_) | Self::Revived => "rescue",
            Self::Omen(_) => "omen",
            Self::Warning => "warning",
            Self::Ended(Ending::Won) => "victory",
            Self::Ended(_) => "death",
            _ => return None,
        })
    }
}
