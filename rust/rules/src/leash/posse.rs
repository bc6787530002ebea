//! Where each follower stands, so that she stays in sight and they can be counted.

use std::f32::consts::PI;

use glam::Vec2;

use crate::motion::GOLDEN_ANGLE;
use crate::{Config, CreatureId, Witch};

impl Witch {
    /// Followers spiral out from her, or from where her drop will land, as a sunflower's seeds do. They rank by id, so that cycling
    /// the stack moves nobody.
    pub(crate) fn place_for(&self, follower: CreatureId, config: &Config) -> Vec2 {
        let knobs = &config.leash;
        let rank = self.stack.iter().filter(|&&other| other < follower).count() as f32;
        let ground_within =
            PI * knobs.clear_of_her * knobs.clear_of_her + rank * knobs.follower_room;
        self.rally().unwrap_or(self.body.place)
            + Vec2::from_angle(rank * GOLDEN_ANGLE) * (ground_within / PI).sqrt()
    }
}
