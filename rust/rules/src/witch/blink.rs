//! Her dodge: a short teleport, with a moment in which nothing can touch her.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Witch, WitchId};
use crate::motion::factor_if;
use crate::{Button, Config, Controls, Happening, Night, STEP, Talent, Talents, Timer, letters};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blink {
    /// Whole charges, and the part of the next that has returned.
    pub charge: f32,
    /// While it runs, a press is waiting for a charge.
    pub wanted: Timer,
    /// The seconds since the last.
    pub since: f32,
}

impl Blink {
    pub fn new(talents: &Talents) -> Self {
        Self {
            charge: talents.count(Talent::BlinkCharges).into(),
            wanted: Timer::default(),
            since: f32::MAX,
        }
    }
}

impl Witch {
    /// The blinks that she holds, with the part of the next that has returned.
    pub fn blinks(&self) -> f32 {
        self.blink.charge
    }

    /// She has won a creature, which with the right buff gives back a blink.
    pub(crate) fn refund_blinks(&mut self) {
        self.add_blinks(self.talents.count(Talent::Frenzy).into());
    }

    fn add_blinks(&mut self, more: f32) {
        self.blink.charge =
            (self.blink.charge + more).min(self.talents.count(Talent::BlinkCharges).into());
    }

    /// Her speed against the usual, which with the right buff a blink raises.
    pub(super) fn momentum(&self, config: &Config) -> f32 {
        let is_fresh = self.blink.since < config.witch.blink.momentum;
        factor_if(is_fresh, self.talents[Talent::Momentum])
    }
}

pub(super) fn blink(night: &mut Night, id: WitchId, controls: Controls) {
    let knobs = &night.config.witch.blink;
    let witch = &mut night.state.witches[id.index()];
    witch.add_blinks(STEP / knobs.recharge);
    witch.blink.since += STEP;
    witch.blink.wanted.tick();
    if controls.has(Button::Blink) {
        witch.blink.wanted = Timer::new(knobs.buffer.max(STEP));
    }
    let is_ready = witch.blink.charge >= 1.0 && witch.blink.since >= knobs.apart;
    if witch.blink.wanted.is_running() && is_ready && witch.can_act() {
        let standing_still = if controls.has(Button::Blink) {
            controls.aim()
        } else {
            witch.facing
        };
        jump(night, id, controls.stick().normalize_or(standing_still));
    }
}

fn jump(night: &mut Night, id: WitchId, heading: Vec2) {
    let witch = night.witch(id);
    let (from, decoys) = (witch.body.place, witch.talents.count(Talent::Decoy));
    let to = landing(night, from, heading * witch.talents[Talent::BlinkDistance]);
    let witch = &mut night.state.witches[id.index()];
    witch.blink = Blink {
        charge: witch.blink.charge - 1.0,
        wanted: Timer::default(),
        since: 0.0,
    };
    witch.untouchable =
        Timer::new(witch.talents[Talent::BlinkUntouchable].max(witch.untouchable.left()));
    witch.body.teleport(to);
    night
        .events
        .push(Happening::Blinked { witch: id, from }.at(to));
    (0..decoys).for_each(|_| letters::leave_waiting(night, id, from));
}

/// The furthest point along `jump` that is not inside anything.
fn landing(night: &Night, from: Vec2, jump: Vec2) -> Vec2 {
    const TRIES: u8 = 20;
    let mut points = (1..=TRIES)
        .rev()
        .map(|part| from + jump * f32::from(part) / f32::from(TRIES));
    points.find(|&point| is_clear(night, point)).unwrap_or(from)
}

fn is_clear(night: &Night, point: Vec2) -> bool {
    let knobs = &night.config.witch.blink;
    let island = night.island();
    // A tree may stand up to a plot away from its place on the grid.
    let look = Vec2::from(night.config.island.forest.spacing) + knobs.trunk_clearance;
    let mut trees = island.trees_in(point - look, point + look, &night.config);
    let look = night.config.island.scenery.prop_spacing + knobs.prop_clearance;
    let mut props = island.props_in(point - look, point + look, &night.config);
    let mut soundsystems = night.party().soundsystems().iter();
    island.inland(point) >= 0.0
        && soundsystems.all(|system| {
            system.place.distance(point) >= system.radius + knobs.soundsystem_clearance
        })
        && props.all(|prop| prop.place.distance(point) >= knobs.prop_clearance)
        && trees.all(|tree| tree.place.distance(point) >= knobs.trunk_clearance)
}
