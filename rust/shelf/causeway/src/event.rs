//! What an input led to, in order, for animation, sound and the log.

use coven_core::prose;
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

/// What the player is told of a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    /// The hero dodged, so no dice were rolled.
    Dodged,
    /// The hero's miss, which still draws a little blood.
    Grazed,
    /// Any other.
    Rolled(Grade),
}

impl Blow {
    /// Of an [`Event::Attacked`].
    pub fn of(attacker: Actor, roll: Option<Roll>) -> Self {
        match (attacker, roll.map(|roll| roll.grade)) {
            (_, None) => Self::Dodged,
            (Actor::Hero, Some(Grade::Miss)) => Self::Grazed,
            (_, Some(grade)) => Self::Rolled(grade),
        }
    }

    /// Whether the attacker won the roll.
    pub fn is_hit(self) -> bool {
        matches!(self, Self::Rolled(grade) if grade != Grade::Miss)
    }

    /// In a word or two.
    pub fn name(self) -> Text {
        Text::new(match self {
            Self::Dodged => prose!("Dodged"),
            Self::Grazed => prose!("Graze"),
            Self::Rolled(Grade::Miss) => prose!("Miss"),
            Self::Rolled(Grade::Weak) => prose!("Weak hit"),
            Self::Rolled(Grade::Normal) => prose!("Solid hit"),
            Self::Rolled(Grade::Power) => prose!("Mighty hit"),
            Self::Rolled(Grade::Crit) => prose!("Critical hit!"),
        })
    }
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
    /// Who struck, or whom it befell.
    pub fn actor(&self) -> Option<Actor> {
        match *self {
            Self::Teleported { actor, .. }
            | Self::Attacked {
                attacker: actor, ..
            }
            | Self::Hurt { actor, .. }
            | Self::Healed { actor, .. } => Some(actor),
            Self::Killed(ref monster) => Some(Actor::Monster(monster.id)),
            _ => None,
        }
    }

    /// Where it happened or began, if it could have been out of sight.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Teleported { from: cell, .. }
            | Self::Attacked { from: cell, .. }
            | Self::Hurt { cell, .. }
            | Self::Healed { cell, .. }
            | Self::Appeared { cell, .. }
            | Self::SpikeFired(cell)
            | Self::Used { cell, .. } => Some(cell),
            Self::Killed(ref monster) => Some(monster.cell),
            _ => None,
        }
    }

    /// Where a blow or a teleport ends.
    pub fn to(&self) -> Option<Cell> {
        match *self {
            Self::Teleported { to, .. } | Self::Attacked { to, .. } => Some(to),
            _ => None,
        }
    }

    /// The cells that were laid, or that a spell struck.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Landed { cells, .. }
            | Self::BossBuilt { cells }
            | Self::Cast { targets: cells, .. } => cells,
            _ => &[],
        }
    }

    /// Its one number: health, gold, a level, a combo, or the rows that a piece was dropped.
    pub fn amount(&self) -> i64 {
        match *self {
            Self::Hurt { amount, .. }
            | Self::Healed { amount, .. }
            | Self::Landed { fell: amount, .. } => amount.into(),
            Self::Gold(amount) | Self::LevelUp(amount) | Self::Cleared { combo: amount, .. } => {
                amount.into()
            }
            _ => 0,
        }
    }

    /// The dice of a blow that was not dodged.
    pub fn roll(&self) -> Option<Roll> {
        match *self {
            Self::Attacked { roll, .. } => roll,
            _ => None,
        }
    }

    /// What came of an attack.
    pub fn blow(&self) -> Option<Blow> {
        match *self {
            Self::Attacked { attacker, roll, .. } => Some(Blow::of(attacker, roll)),
            _ => None,
        }
    }

    /// Whether it is a critical blow, or the wound of one.
    pub fn is_crit(&self) -> bool {
        let is_wound = matches!(
            self,
            Self::Hurt {
                cause: Cause::Blow(Grade::Crit),
                ..
            }
        );
        is_wound || self.blow() == Some(Blow::Rolled(Grade::Crit))
    }

    /// Whether it is a boss's coming or its death.
    pub fn is_of_a_boss(&self) -> bool {
        match self {
            Self::Appeared { is_boss, .. } => *is_boss,
            Self::Killed(monster) => monster.is_boss(),
            _ => false,
        }
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_heros_miss_is_a_graze() {
        let miss = Some(Roll {
            attack: 1,
            defence: 2,
            grade: Grade::Miss,
        });
        let blows = [Actor::Hero, Actor::Monster(0)].map(|attacker| Blow::of(attacker, miss));
        assert_eq!(blows.map(|blow| blow.name().to_string()), ["Graze", "Miss"]);
        assert!(!blows.iter().any(|blow| blow.is_hit()));
    }
}
