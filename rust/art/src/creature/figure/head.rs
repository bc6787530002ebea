//! The neck and head, which every body plan shares.

use glam::{Affine3A, Quat, Vec3};

use super::{Dyes, Sculptor, frame, pitched, rolled, yawed};
use crate::creature::genome::{Dye, Head, Socket};
use crate::model::Model;

/// Where the snout springs from the skull.
const SNOUT_ROOT: Vec3 = Vec3::new(0.45, -0.25, 0.0);
/// Degrees that a gaping jaw drops.
const GAPE: f32 = 42.0;

impl Sculptor<'_> {
    /// Joins a neck to the open group at `chest`, and gives the middle of the head.
    pub(super) fn neck(&mut self, chest: Vec3, torso: Affine3A) -> Vec3 {
        let (genome, pose) = (self.genome, self.pose);
        let (neck, skull) = (&genome.neck, genome.head.size);
        let reach = genome.body.girth * 0.7 + neck.length + skull * 0.6;
        let mut along = pitched(neck.angle + pose.nod + pose.rear / 2.0) * Vec3::X;
        if pose.asleep && !genome.plan.flies() {
            let drop = ((skull * 1.15 - chest.y) / reach.max(skull)).clamp(-0.8, 0.8);
            along = yawed(25.0) * Vec3::new((1.0 - drop * drop).sqrt(), drop, 0.0);
        }
        let head = chest + along * reach;
        let paint = self.torso_paint(torso);
        let root = (chest, neck.girth.midpoint(genome.body.girth * 0.9));
        self.figure
            .model
            .cone(
                root,
                (head - along * skull * 0.3, neck.girth),
                self.dyes.of(Dye::Coat),
            )
            .painted(paint);
        head
    }

    /// Adds the head at `centre`, on a neck that comes from `chest`.
    pub(super) fn head(&mut self, centre: Vec3, chest: Vec3) {
        let (genome, pose, dyes) = (self.genome, self.pose, self.dyes);
        let head = &genome.head;
        let along = (centre - chest).normalize_or(Vec3::X);
        let collar = Quat::from_rotation_arc(Vec3::Y, along);
        let collar_radius = (genome.neck.girth * 1.12).max(head.size * 0.78);
        self.figure.collar = frame(centre - along * head.size * 0.95, collar, collar_radius);
        self.grow(
            Socket::Neck,
            frame(centre.midpoint(chest), Quat::IDENTITY, genome.body.girth),
        );

        let turn = yawed(pose.glance) * pitched(pose.nod + 4.0) * rolled(pose.cock);
        let place = frame(centre, turn, head.size);
        self.figure.head = place;
        let tip = SNOUT_ROOT + Vec3::new(0.3 + head.snout, -head.droop * head.snout, 0.0);
        self.figure.model.within(place, |model| {
            if head.snout > 0.0 {
                jaw(model, head, tip, pose.jaw, &dyes);
            }
            skull(model, head, tip, pose.jaw, &dyes);
        });
        self.grow(Socket::Head, place);
        if head.nose > 0.0 {
            let nose = tip + Vec3::new(0.8, 0.45, 0.0) * head.taper[1];
            self.figure.model.group(0.0);
            self.figure.model.within(place, |model| {
                model.ellipsoid(
                    nose,
                    Vec3::new(0.9, 0.85, 1.15) * head.nose,
                    dyes.of(head.dyes[2]),
                );
            });
        }
        self.grow(Socket::Snout, place * Affine3A::from_translation(tip));
    }
}

fn skull(model: &mut Model, head: &Head, tip: Vec3, open: f32, dyes: &Dyes) {
    let paint = dyes.paint(&head.marks, Affine3A::IDENTITY, Vec3::ONE);
    model.group(0.25);
    let skull = model
        .ellipsoid(Vec3::ZERO, head.skull.get(), dyes.of(Dye::Coat))
        .painted(paint.clone());
    if head.snout > 0.0 {
        let [root, end] = head.taper;
        model
            .cone((SNOUT_ROOT, root), (tip, end), dyes.of(head.dyes[0]))
            .painted(paint);
    } else if open > 0.0 {
        // With no jaw to drop, the mouth is painted on.
        let (lips, mouth) = (
            head.skull.get() * Vec3::new(0.9, -0.4, 0.0),
            dyes.of(Dye::Berry),
        );
        let gape = head.skull.get() * Vec3::new(0.6, 0.1 + 0.25 * open, 0.3 + 0.25 * open);
        skull.painted(move |point| (((point - lips) / gape).length() < 1.0).then_some(mouth));
    }
}

fn jaw(model: &mut Model, head: &Head, tip: Vec3, open: f32, dyes: &Dyes) {
    let [root, end] = head.taper;
    let hinge = SNOUT_ROOT - Vec3::new(0.15, root * 0.45, 0.0);
    let shut = tip - Vec3::new(0.1, end * 0.55, 0.0) - hinge;
    let chin = hinge + pitched(-GAPE * open) * shut;
    model.group(0.0);
    model.cone(
        (hinge, root * 0.7),
        (chin, end * 0.65),
        dyes.of(head.dyes[1]),
    );
    if open == 0.0 {
        return;
    }
    let tongue = hinge.lerp(chin.midpoint(tip), 0.7);
    model.cone(
        (hinge + Vec3::Y * root * 0.2, root * 0.68),
        (tongue, end * 0.75),
        dyes.of(Dye::Berry),
    );
    if head.fangs {
        model.both_sides(|model, _| {
            let gum = tip + Vec3::new(-0.05, -0.6, 0.65) * end;
            model
                .cone(
                    (gum, 0.11),
                    (gum - Vec3::Y * 0.42, 0.0),
                    dyes.of(Dye::Bone).flat(),
                )
                .unlined();
        });
    }
}
