//! What to look for in the grid. It is data and not a closure, so that one loop serves them all.

use glam::Vec2;

use super::Kind;
use crate::combat::Attacker;
use crate::{Circle, Creature, Side};

/// Whom to find, and where.
#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub(super) ground: Circle,
    /// 1 if any part of a body counts, and 0 if only its middle does.
    pub(super) body: f32,
    /// It must have one of these bits of [`Kind::SIDES`].
    pub(super) sides: u32,
    /// The bits of its kind under `mask` must equal `pattern`, or must not.
    mask: u32,
    pattern: u32,
    must_match: bool,
}

impl Search {
    /// All whose middles are in `ground`.
    pub fn within(ground: Circle) -> Self {
        Self {
            ground,
            body: 0.0,
            sides: Kind::SIDES,
            mask: 0,
            pattern: 0,
            must_match: true,
        }
    }

    /// All with any part of their bodies in `ground`.
    pub fn touching(ground: Circle) -> Self {
        Self {
            body: 1.0,
            ..Self::within(ground)
        }
    }

    /// Only those that `attacker` would fight.
    pub fn foes_of(self, attacker: Attacker) -> Self {
        Self {
            sides: attacker.side.foes().into(),
            mask: Kind::SPECIES,
            pattern: Kind::species(attacker.species),
            must_match: false,
            ..self
        }
    }

    /// Less the fighters of one side, if any is given.
    pub fn but_none_of(self, side: Option<Side>) -> Self {
        let sides = self.sides & !u32::from(side.map_or(0, Side::bit));
        Self { sides, ..self }
    }

    /// Only the fighters of one side.
    pub fn of_side(self, side: Side) -> Self {
        Self {
            sides: side.bit().into(),
            ..self
        }
    }

    /// Only those of `member`'s species that have its target, and a few whose target has a number like it.
    pub fn pack_of(self, member: &Creature) -> Self {
        Self {
            mask: Kind::SPECIES | Kind::TARGET,
            pattern: Kind::species(member.species) | Kind::target(member.target),
            must_match: true,
            ..self
        }
    }

    /// Joined with `&`, because `&&` would branch.
    #[inline(always)]
    pub(super) fn wants(&self, place: Vec2, radius: f32, kind: u32) -> bool {
        let reach = self.ground.radius + self.body * radius;
        (place.distance_squared(self.ground.centre) <= reach * reach)
            & (kind & self.sides != 0)
            & ((kind & self.mask == self.pattern) == self.must_match)
    }
}
