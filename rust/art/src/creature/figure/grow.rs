//! Adds growths to a socket.

use coven_core::Seed;
use glam::{Affine3A, FloatExt, Quat, Vec3};

use super::{Dyes, Sculptor, frame};
use crate::creature::genome::{Anatomy, Dye, Form, Growth, Plan, Row, Scatter, Socket, Spiral};
use crate::creature::pose::cycle;
use crate::model::{Model, Part};

/// The turns between one copy and the next that spread them most evenly.
const GOLDEN_TURN: f32 = 0.381_966;

impl Sculptor<'_> {
    /// Adds the growths of `socket` in `place`: those that melt to the open group, then the rest.
    pub(super) fn grow(&mut self, socket: Socket, place: Affine3A) {
        // Thin wings let the light through.
        let dyes = self
            .dyes
            .lifted(if socket == Socket::Wing { 0.3 } else { 0.0 });
        let is_serpent = matches!(self.genome.plan, Plan::Serpent { .. });
        let spans_torso = matches!(socket, Socket::Body | Socket::Lap) && !is_serpent;
        let grower = Grower {
            anatomy: self.anatomy,
            dyes: &dyes,
            extent: if spans_torso {
                self.extent()
            } else {
                Vec3::ONE
            },
            dye: Dye::Coat,
        };
        let growths = self
            .genome
            .growths
            .iter()
            .filter(|growth| growth.on == socket);
        let (melting, creasing): (Vec<_>, Vec<_>) = growths.partition(|growth| growth.melts);
        self.figure.model.within(place, |model| {
            for growth in melting {
                grower.add(model, growth);
            }
            for growth in creasing {
                model.group(0.0);
                grower.add(model, growth);
            }
        });
    }

    /// Half the torso's length, depth and width, in girths.
    pub(super) fn extent(&self) -> Vec3 {
        let body = &self.genome.body;
        Vec3::new(body.length / body.girth, 1.0, body.width)
    }
}

#[derive(Clone, Copy)]
struct Grower<'a> {
    anatomy: &'a Anatomy,
    dyes: &'a Dyes,
    /// Stretches the places of growths, but not their forms.
    extent: Vec3,
    /// For growths that name none.
    dye: Dye,
}

impl Grower<'_> {
    fn add(self, model: &mut Model, growth: &Growth) {
        let places = match (growth.row, growth.scatter) {
            (Some(row), _) => self.row(growth, row),
            (_, Some(scatter)) => self.scatter(growth, scatter),
            _ => vec![frame(
                growth.at.get() * self.extent,
                growth.turn.get(),
                growth.size,
            )],
        };
        let add_all = |model: &mut Model, _side: f32| {
            for &place in &places {
                model.within(place, |model| self.shape(model, growth));
            }
        };
        if growth.is_paired() {
            model.both_sides(add_all)
        } else {
            add_all(model, 1.0)
        }
    }

    fn row(self, growth: &Growth, row: Row) -> Vec<Affine3A> {
        let place = |index: u8| {
            let share = f32::from(index) / f32::from(row.count - 1);
            let middle = 4.0 * share * (1.0 - share);
            let at = growth
                .at
                .get()
                .lerp(row.to.unwrap_or(growth.at).get(), share);
            let turn = growth.turn.toward(row.turn.unwrap_or(growth.turn), share);
            let size = growth.size * 1.0.lerp(row.swell, middle) * unevenness(index, 0.12);
            frame(
                at * self.extent + Vec3::Y * row.arch * middle,
                turn.get(),
                size,
            )
        };
        (0..row.count).map(place).collect()
    }

    fn scatter(self, growth: &Growth, scatter: Scatter) -> Vec<Affine3A> {
        let radii = scatter.over.get() * self.extent;
        let place = |index: u8| {
            let height = 1.0.lerp(
                scatter.above,
                (f32::from(index) + 0.5) / f32::from(scatter.count),
            );
            let round = cycle(f32::from(index) * GOLDEN_TURN) * (1.0 - height * height).sqrt();
            let on_sphere = Vec3::new(round.x, height, round.y);
            let outward = (on_sphere / radii).normalize() + scatter.sweep.get();
            let turn = Quat::from_rotation_arc(Vec3::Y, outward.normalize_or(Vec3::Y));
            let at = growth.at.get() * self.extent + on_sphere * radii;
            frame(
                at,
                turn * growth.turn.get(),
                growth.size * unevenness(index, 0.25),
            )
        };
        (0..scatter.count).map(place).collect()
    }

    fn shape(self, model: &mut Model, growth: &Growth) {
        const FIN_THICKNESS: f32 = 0.1;
        let dye = growth.dye.unwrap_or(self.dye);
        let material = self.dyes.of(dye);
        let part: &mut Part = match &growth.form {
            Form::Ball(radii) => model.ellipsoid(Vec3::ZERO, radii.get(), material),
            Form::Block(half) => model.block(
                Vec3::ZERO,
                half.get(),
                half.get().min_element() * 0.3,
                material,
            ),
            Form::Horn(joints) => model.curve(
                &joints.iter().map(|joint| joint.get()).collect::<Vec<_>>(),
                material,
            ),
            Form::Drum([from, to]) => model.drum(from.get(), to.get(), material),
            Form::Hoop(tube) => model.ring(Vec3::ZERO, 1.0, *tube, material),
            Form::Spiral(spiral) => model.chain(&coil(*spiral), material),
            Form::Fin(corners) => {
                let outline: Vec<_> = corners.iter().map(|corner| corner.get()).collect();
                model.plate(Vec3::ZERO, &outline, FIN_THICKNESS, material)
            }
            Form::Part(name) => {
                let within = Self {
                    extent: Vec3::ONE,
                    dye,
                    ..self
                };
                return self.anatomy.kit[name]
                    .iter()
                    .for_each(|piece| within.add(model, piece));
            }
        };
        if growth.unlined {
            part.unlined();
        }
        part.rough(growth.rough, growth.rough * 3.0);
        part.painted(
            self.dyes
                .paint(&growth.marks, Affine3A::IDENTITY, Vec3::ONE),
        );
    }
}

/// A size near 1 for the `index`th copy, since equal spikes look like spokes.
fn unevenness(index: u8, spread: f32) -> f32 {
    1.0 + spread * (Seed::default().numbered(index.into()).unit() * 2.0 - 1.0)
}

fn coil(spiral: Spiral) -> Vec<(Vec3, f32)> {
    const LINKS_PER_TURN: f32 = 16.0;
    let links = (spiral.turns * LINKS_PER_TURN) as u8;
    let joint = |link: u8| {
        let share = f32::from(link) / f32::from(links);
        let across = cycle(share * spiral.turns) * 1.0.lerp(spiral.core, share);
        let out = spiral.drift * (share * (2.0 - share)).sqrt();
        (
            across.extend(out),
            spiral.taper[0].lerp(spiral.taper[1], share),
        )
    };
    (0..=links).map(joint).collect()
}
