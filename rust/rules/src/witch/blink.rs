//! Her dodge: a short teleport, with a moment in which nothing can touch her.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Witch, WitchId};
use crate::{Button, Config, Controls, Happening, Night, STEP, Timer};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Blink {
    /// Whole charges, and the part of the next that has returned.
    charge: f32,
    /// While it runs, a press is waiting for a charge.
    wanted: Timer,
}

impl Blink {
    pub fn new(config: &Config) -> Self {
        Self {
            charge: config.witch.blink.charges.into(),
            wanted: Timer::default(),
        }
    }
}

impl Witch {
    /// The blinks that she holds, with the part of the next that has returned.
    pub fn blinks(&self) -> f32 {
        self.blink.charge
    }
}

pub(super) fn blink(night: &mut Night, id: WitchId, controls: Controls) {
    let knobs = &night.config.witch.blink;
    let witch = &mut night.state.witches[id.index()];
    witch.blink.charge = (witch.blink.charge + STEP / knobs.recharge).min(knobs.charges.into());
    witch.blink.wanted.tick();
    if controls.has(Button::Blink) {
        witch.blink.wanted = Timer::new(knobs.buffer.max(STEP));
    }
    if !(witch.blink.wanted.is_running() && witch.blink.charge >= 1.0 && witch.can_act()) {
        return;
    }
    witch.blink = Blink {
        charge: witch.blink.charge - 1.0,
        wanted: Timer::default(),
    };
    witch.untouchable = Timer::new(knobs.untouchable.max(witch.untouchable.left()));

    let from = witch.body.place;
    let standing_still = if controls.has(Button::Blink) {
        controls.aim()
    } else {
        witch.facing
    };
    let heading = controls.stick().normalize_or(standing_still);
    let to = landing(night, from, heading * knobs.distance);
    night.state.witches[id.index()].body.teleport(to);
    night.events.push(Happening::Blinked(id, from).at(to));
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
    let mut soundsystems = night.party().soundsystems().iter();
    island.inland(point) >= 0.0
        && soundsystems.all(|system| {
            system.place.distance(point) >= system.radius + knobs.soundsystem_clearance
        })
        && trees.all(|tree| tree.place.distance(point) >= knobs.trunk_clearance)
}
