//! The plans that stand on four legs.

use glam::Vec3;

use crate::creature::figure::Sculptor;
use crate::creature::genome::{Dye, Gait};

impl Sculptor<'_> {
    pub(super) fn quadruped(&mut self, gait: Gait, waist: f32, rump: f32, arch: f32) {
        let (torso, girth) = (self.stand(gait), self.genome.body.girth);
        let ends = self.ends(torso);
        // A thin waist is tucked up under a level back.
        let middle = torso.transform_point3(Vec3::new(-0.2, arch + (1.0 - waist) * 0.6, 0.0));
        let spine = [
            (ends[0], girth),
            (middle, girth * waist),
            (ends[1], girth * rump),
        ];
        let paint = self.torso_paint(torso);
        self.figure
            .model
            .curve(&spine, self.dyes.of(Dye::Coat))
            .painted(paint);
        self.four_legs(gait, ends, torso);
        self.flesh_out(torso);
    }

    pub(super) fn squat(&mut self, gait: Gait) {
        let torso = self.stand(gait);
        self.dome(torso);
        let hips = [0.5, -0.5]
            .map(|end| torso.transform_point3(Vec3::new(end * self.extent().x, -0.15, 0.0)));
        self.four_legs(gait, hips, torso);
        self.flesh_out(torso);
    }
}
