//! The rules' events, as the screen animates them.

use coven_content::shelf::causeway::{Actor, Blow, Cause, Ending, Event};
use godot::prelude::*;

use super::board::id_of;
use super::panels::{CausewayCardInfo, CausewayLineInfo};
use super::{place, places, tell};

use crate::shelf::boards::fidchell::FidchellMove;
use crate::shelf::boundary::{cases, if_any, mirror};

mirror! {
    /// One thing that happened in a run of Causeway. Its `kind` says which fields it fills.
    pub struct CausewayEvent(event: &Event) {
        kind: i32 = CausewayEvent::kind_of(event),
        /// Its name less `causeway_`, or empty.
        sound: GString = if_any(event.sound()),
        /// The id of the [CausewayActorInfo] that did it, or that it befell.
        actor: i64 = event.actor().map(id_of).unwrap_or_default(),
        is_heros: bool = event.actor() == Some(Actor::Hero),
        is_boss: bool = event.is_of_a_boss(),
        /// Whether it happened at `cell`, and so may be out of sight.
        is_placed: bool = event.cell().is_some(),
        cell: Vector2i = event.cell().map(place).unwrap_or_default(),
        /// Where a blow or a teleport ends.
        to: Vector2i = event.to().map(place).unwrap_or_default(),
        /// Those that are laid, or that a spell strikes.
        cells: Array<Vector2i> = places(event.cells()),
        /// Those cleared, top first.
        rows: PackedInt32Array = match event {
            Event::Cleared { rows, .. } => rows[..].into(),
            _ => PackedInt32Array::new(),
        },
        /// Health, gold, a level, a combo, or the rows that a piece was dropped.
        amount: i64 = event.amount(),
        /// A headline, or the word for a blow.
        text: GString = match event {
            Event::Announced { title, .. } => tell(title),
            _ => if_any(event.blow().map(|blow| tell(&blow.name()))),
        },
        /// A headline's, as of a [CausewayLineInfo].
        tone: i32 = match *event {
            Event::Announced { tone, .. } => CausewayLineInfo::tone_of(tone),
            _ => CausewayLineInfo::PLAIN,
        },
        /// A blow that was dodged has no dice.
        is_rolled: bool = event.roll().is_some(),
        attack_face: u32 = event.roll().map_or(0, |roll| roll.attack),
        defence_face: u32 = event.roll().map_or(0, |roll| roll.defence),
        is_hit: bool = event.blow().is_some_and(Blow::is_hit),
        is_crit: bool = event.is_crit(),
        is_poison: bool = matches!(event, Event::Hurt { cause: Cause::Poison | Cause::Swamp, .. }),
        /// What was gained.
        card: Option<Gd<CausewayCardInfo>> = match event {
            Event::Gained(card) => Some(CausewayCardInfo::of(card)),
            _ => None,
        },
        fidchell_move: Option<Gd<FidchellMove>> = match event {
            Event::FidchellMoved { step, captures, .. } => {
                Some(FidchellMove::of(*step, captures.iter().copied()))
            }
            _ => None,
        },
    }
}

cases! {
    #[godot_api]
    impl CausewayEvent {
        fn kind_of(&Event) {
            ONLY_HEARD = Event::Nudged | Event::Rotated | Event::Moved { .. } | Event::Xp(_)
                | Event::Omen(_) | Event::Warning | Event::Logged(_) | Event::Met(_)
                | Event::Banked(_) | Event::LessonPassed | Event::TutorialEnded,
            ENTERED = Event::Entered(_),
            SPAWNED = Event::Spawned | Event::Held,
            QUAKE = Event::Thrown | Event::WallFell,
            LANDED = Event::Landed { .. },
            BOSS_BUILT = Event::BossBuilt { .. },
            CLEARED = Event::Cleared { .. },
            SPIKE_FIRED = Event::SpikeFired(_),
            USED = Event::Used { .. },
            TELEPORTED = Event::Teleported { .. },
            ATTACKED = Event::Attacked { .. },
            HURT = Event::Hurt { .. },
            HEALED = Event::Healed { .. },
            APPEARED = Event::Appeared { .. },
            KILLED = Event::Killed(_),
            CAST = Event::Cast { .. },
            REVIVED = Event::Revived,
            GOLD = Event::Gold(_),
            LEVEL_UP = Event::LevelUp(_),
            GAINED = Event::Gained(_),
            FREED = Event::Rescued(_) | Event::GhostReleased(_),
            ANNOUNCED = Event::Announced { .. },
            CODEX_OPENED = Event::CodexOpened,
            FIDCHELL_MOVED = Event::FidchellMoved { .. },
            WON = Event::Ended(Ending::Won),
            LOST = Event::Ended(Ending::Died | Ending::Overrun),
        }
    }
}
