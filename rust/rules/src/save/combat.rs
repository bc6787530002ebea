//! The schema of blows in the air and on the ground. Each holds its own figures, not its attack's name.

use super::absent::Name;
use super::convert::{choice, record};
use super::creatures::SavedSide;
use super::values::{
    Amount, Radius, SavedBody, SavedCircle, Seconds, Share, Span, Which, WhichCreature,
};
use crate::combat::{Attacker, Blow, Slowed, Target};
use crate::config::Slow;
use crate::{Delivery, Missile, Slime};

record! {
    SavedMissile for Missile { body: SavedBody, blow: SavedBlow, left: Seconds, flight: Span, }
}

record! {
    SavedSlime for Slime { patch: SavedCircle, left: Seconds, blow: SavedBlow, }
}

record! {
    SavedBlow for Blow { attacker: SavedAttacker, delivery: SavedDelivery, }
    unless blank {
        damage: Amount,
        battering: Amount,
        is_charge: bool,
        knockback: Radius,
        slow: Option<SavedSlow>,
    }
}

record! {
    SavedAttacker for Attacker { id: WhichCreature, species: Name, side: SavedSide, }
}

choice! {
    SavedDelivery for Delivery {
        Melee { lunge: Radius },
        Shot { speed: Span, radius: Radius },
        Lob { radius: Radius, flight: Span },
        Beam { width: Radius, seconds: Span, tick: Span, sweep: Amount },
        Pulse { radius: Radius },
    }
}

record! {
    SavedSlow for Slow { factor: Share, seconds: Seconds, }
}

record! {
    #[derive(Default)]
    SavedSlowed for Slowed { factor: Share, left: Seconds, }
}

choice! {
    SavedTarget for Target {
        Witch(witch: Which),
        Creature(creature: WhichCreature),
        Soundsystem(soundsystem: Which),
    }
}
