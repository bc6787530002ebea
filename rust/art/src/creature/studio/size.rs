//! Checks that a species can be drawn in good time, and on a page.

use super::{Studio, standing};
use crate::budget::{Allowance, Budget, Excess};
use crate::creature::genome::Genome;
use crate::creature::{Action, Level};
use crate::{ArtConfig, Density};

impl<'a> Studio<'a> {
    /// Checks each pose at one level, and pays for it.
    pub fn admit(
        config: &'a ArtConfig,
        genome: &Genome,
        level: Level,
        budget: &mut Budget,
    ) -> Result<(), Excess> {
        let mut studio = Self::unscaled(config, genome, level, Density::Near);
        let probe = studio
            .animal
            .figure(standing(&studio.animal.genome, studio.age));
        let any_size = Allowance {
            width: i32::MAX,
            height: i32::MAX,
            ..Allowance::PAGE
        };
        budget.spend(any_size.admit(&probe.model, studio.view)?)?;
        studio.scale();
        for pose in Action::ALL.into_iter().flat_map(|it| studio.poses(it)) {
            for (pose, view) in [0, 1].map(|facing| studio.facing(pose, facing)) {
                let figure = match pose.asleep && level == Level::Legend {
                    true => studio.overgrown_figure(pose),
                    false => studio.animal.figure(pose),
                };
                budget.spend(Allowance::PAGE.admit(&figure.model, view)?)?;
            }
        }
        Ok(())
    }
}
