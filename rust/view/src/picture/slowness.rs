//! Whose picture answers a legend's circle. The world's clock slows for all, and eases back after.

use coven_rules::{Night, Witch, WitchId};

#[derive(Default)]
pub struct Slowness {
    /// For each witch, whether the world has slowed for another and not for her.
    bystanders: Vec<bool>,
}

impl Slowness {
    pub fn follow(&mut self, night: &Night) {
        let is_inside = |witch: &Witch| night.legend_at(witch.body.place).is_some();
        let is_anyone_inside = night.witches().iter().any(is_inside);
        self.bystanders.resize(night.witches().len(), false);
        if is_anyone_inside || night.clock().time_scale() == 1.0 {
            for (witch, is_a_bystander) in night.witches().iter().zip(&mut self.bystanders) {
                *is_a_bystander = is_anyone_inside && !is_inside(witch);
            }
        }
    }

    /// How far it has slowed for her, from 0 to 1.
    pub fn of(&self, night: &Night, witch: WitchId) -> f32 {
        const ALL_BUT_STILL: f32 = 0.9;
        match self.bystanders.get(witch.index()) {
            Some(true) => 0.0,
            Some(false) | None => ((1.0 - night.clock().time_scale()) / ALL_BUT_STILL).min(1.0),
        }
    }
}
