//! Turns dyes into materials, and marks into paint.

use coven_core::Seed;
use glam::{Affine3A, Vec3};

use crate::creature::genome::{Anatomy, Dye, Genome, Mark, Pattern};
use crate::model::{Material, Surface};
use crate::{Palette, Tone};

/// A material for each [`Dye`], in its order.
#[derive(Clone, Copy)]
pub struct Dyes([Material; 16]);

impl Dyes {
    /// `textured` is false for a creature too small to show a surface.
    pub(in crate::creature) fn new(
        genome: &Genome,
        anatomy: &Anatomy,
        palette: &Palette,
        textured: bool,
    ) -> Self {
        let (own, shared, ramps) = (&genome.dyes, &anatomy.dyes, &palette.ramps);
        let woven = |colour, surface| {
            Material::lit(colour).with(if textured { surface } else { Surface::Smooth })
        };
        Self([
            woven(own.coat, genome.surface),
            woven(own.pale, genome.surface).lifted(0.22),
            woven(own.dark, genome.surface),
            Material::lit(own.accent).lifted(0.1),
            Material::glow(own.magic),
            Material::glow(own.magic.scaled(0.25, 1.2)).flat(),
            Material::glow(palette.tone(own.magic, Tone::Shadow).scaled(1.2, 1.4)).flat(),
            Material::lit(shared.flesh).lifted(0.15),
            Material::lit(shared.jet),
            woven(shared.moss, Surface::Wool),
            Material::lit(shared.berry),
            Material::lit(shared.gold).lifted(0.2),
            Material::lit(ramps.cream.scaled(1.0, 1.1)).lifted(0.25),
            woven(ramps.leaf.scaled(1.0, 1.3), Surface::Wool),
            woven(ramps.bark.scaled(1.1, 1.6), Surface::Shag),
            woven(ramps.stone.scaled(2.0, 1.2), Surface::Plates),
        ])
    }

    pub(in crate::creature) fn of(&self, dye: Dye) -> Material {
        self.0[dye as usize]
    }

    /// The same with at least `lift` more light on everything.
    pub(super) fn lifted(self, lift: f32) -> Self {
        Self(self.0.map(|dye| dye.lifted(dye.lift.max(lift))))
    }

    /// The same with the magic banked down, for sleep.
    pub(super) fn dimmed(mut self) -> Self {
        let magic = self.of(Dye::Magic).colour;
        self.0[Dye::Magic as usize] = Material::glow(magic.scaled(0.9, 0.5));
        self.0[Dye::Ember as usize] = Material::lit(magic.scaled(0.8, 0.5));
        self.0[Dye::Spark as usize] = Material::glow(magic.scaled(0.6, 0.62)).flat();
        self
    }

    /// The paint rule for `marks`. `space` takes a point to where patterns are measured, and the
    /// marks' ellipsoids are stretched from there by `extent`.
    pub(super) fn paint(
        &self,
        marks: &[Mark],
        space: Affine3A,
        extent: Vec3,
    ) -> impl Fn(Vec3) -> Option<Material> + Clone + use<> {
        let prepare = |mark: &Mark| (*mark, mark.turn.get().inverse(), self.of(mark.dye));
        let marks: Vec<_> = marks.iter().rev().map(prepare).collect();
        move |point| {
            let point = space.transform_point3(point);
            let point = point.with_z(point.z.abs());
            marks.iter().find_map(|(mark, unturn, material)| {
                let offset = *unturn * (point - mark.at.get() * extent);
                let inside = (offset / (mark.within.get() * extent)).length_squared() < 1.0;
                let painted = inside && mark.pattern.is_none_or(|pattern| covers(pattern, offset));
                painted.then_some(*material)
            })
        }
    }
}

fn covers(pattern: Pattern, point: Vec3) -> bool {
    let banded =
        |along: f32, [gap, share]: [f32; 2]| (along / gap + share / 2.0).rem_euclid(1.0) < share;
    match pattern {
        Pattern::Bands(repeat) => banded(point.x, repeat),
        Pattern::Chevrons(repeat) => banded(point.x + 0.7 * point.z.abs(), repeat),
        Pattern::Whorl(repeat) => {
            let across = point.truncate();
            banded(
                across.length() + repeat[0] * across.to_angle() / std::f32::consts::TAU,
                repeat,
            )
        }
        Pattern::Spots([gap, share]) => {
            // Spots are laid out round the x axis, so that they keep their size on back and flank.
            let round =
                point.with_x(0.0).angle_between(Vec3::Y) * point.with_x(0.0).length().max(1.0);
            let row = (round / gap).round();
            let along = point.x / gap + row / 2.0;
            let luck = Seed::default().at(along.round() as i32, row as i32).unit();
            let offset = glam::Vec2::new(
                along - along.round() + (luck - 0.5) * 0.3,
                round / gap - row,
            );
            offset.length() < share * (0.4 + 0.2 * luck)
        }
    }
}
