//! What grows or lies under the trees: bushes, clumps of stalks, toadstools and stones.

use coven_core::{Stream, noise};
use glam::{Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::foliage::{Blob, Foliage, Spray, any_sway};
use super::head::Head;
use super::{Plot, Tint};
use crate::brush::{
    Canvas, Dab, Dye, Flush, Scatter, ball_normal, curve, from_upright, shares, sunlight,
};
use crate::{Hsv, Sprite};

/// A kind of small plant. Lengths are in pixels.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Herb {
    /// How it grows.
    habit: Habit,
    /// The width of its foot, and its height.
    #[schemars(inner(range(min = 1, max = 80)))]
    size: [f32; 2],
    /// How many blobs, stalks or stones it has.
    #[schemars(range(min = 1, max = 40))]
    count: u8,
    /// How its leaves differ from the area's green.
    #[serde(default)]
    tint: Tint,
    /// Its own colour, if it is not green.
    colour: Option<Hsv>,
    /// The colour that it turns, if it does more than fade.
    autumn: Option<Hsv>,
    /// Its flowers, fruit or caps.
    flush: Option<Flush>,
}

/// How a small plant grows.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "form", rename_all = "snake_case", deny_unknown_fields)]
enum Habit {
    /// A mound of leaves.
    Bush {
        /// The shape of one spray.
        spray: Spray,
        /// The share of sprays that flower or fruit.
        #[schemars(range(min = 0, max = 1))]
        laden: f32,
    },
    /// A clump of blades, fronds or canes.
    Stalks(Stalks),
    /// A heap of mossy stones.
    Stones,
}

/// A clump of blades, fronds or canes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Stalks {
    /// How far the outermost bend over, in radians.
    #[schemars(range(min = 0, max = 3))]
    arch: f32,
    /// The width of one at its foot.
    #[schemars(range(min = 1, max = 8))]
    width: f32,
    /// The length and width of the leaves along each, and the gap between them.
    #[schemars(inner(range(min = 1, max = 16)))]
    leaves: Option<[f32; 3]>,
    /// What the tallest end in.
    head: Option<Head>,
}

/// One plant being painted.
struct Growth<'a> {
    herb: &'a Herb,
    size: Vec2,
    dye: Dye,
    flush: Option<Dye>,
    canvas: Canvas,
    stream: Stream,
}

impl Herb {
    pub(crate) fn draw(&self, plot: &mut Plot) -> Sprite {
        self.grow(plot).canvas.sprite()
    }

    /// The same plant twice: with no flush, then hung with a few big berries of it.
    pub(crate) fn draw_bare_and_laden(&self, plot: &mut Plot) -> [Sprite; 2] {
        let bare = Self {
            flush: None,
            ..self.clone()
        };
        let mut growth = bare.grow(plot);
        let picked = growth.canvas.sprite();
        if let Some(flush) = &self.flush {
            growth.hang_berries(plot.vat.flush(flush, growth.dye));
        }
        [picked, growth.canvas.sprite()]
    }

    fn grow(&self, plot: &mut Plot) -> Growth<'_> {
        let colour = self.colour.unwrap_or(self.tint.of(plot.green));
        let dye = match (&self.habit, self.colour, self.autumn) {
            (Habit::Stones | Habit::Stalks(_), Some(_), None) => plot.vat.solid(colour),
            (Habit::Stalks(_), None, None) => plot.vat.herbage(colour),
            _ => plot.vat.foliage(colour, self.autumn),
        };
        let mut growth = Growth {
            herb: self,
            size: Vec2::from(self.size) * plot.size,
            dye,
            flush: self.flush.as_ref().map(|flush| plot.vat.flush(flush, dye)),
            canvas: Canvas::new(plot.density),
            stream: Stream::new(plot.seed, "herb"),
        };
        match &self.habit {
            Habit::Bush { spray, laden } => growth.bush(*spray, *laden),
            Habit::Stalks(stalks) => growth.clump(stalks),
            Habit::Stones => growth.stones(plot),
        }
        growth
    }
}

impl Growth<'_> {
    fn hang_berries(&mut self, dye: Dye) {
        let mut layer = self.canvas.sheet();
        for (index, share) in shares(7).enumerate() {
            let offset = Vec2::from_angle(index as f32 * 2.4) * share.sqrt() * 0.36;
            let middle = ((offset + Vec2::Y * 0.45) * self.size).round();
            layer.ball(middle, Vec2::splat(2.4), Dab::new(dye, 2));
        }
        self.canvas.overlay(&layer, Vec2::new(1.0, -1.0));
    }

    fn bush(&mut self, spray: Spray, laden: f32) {
        let (count, half) = (usize::from(self.herb.count), self.size / 2.0);
        let foliage = Foliage {
            spray,
            leaf_size: 0.72,
            dye: self.dye,
            flush: self.flush.map(|dye| (dye, laden)),
            middle: Vec2::Y * half.y * 0.7,
            radii: half * 1.2,
            strands: 0.0,
        };
        for (index, share) in shares(count).enumerate() {
            let radii = half * self.stream.vary(0.15) * (1.25 / (count as f32).sqrt()).min(1.0);
            let side = if index % 2 == 0 { 1.0 } else { -1.0 };
            let across =
                side * share.sqrt() * self.stream.between(0.45, 1.0) * (half.x - radii.x * 0.5);
            let up = radii.y * 0.7 + (self.size.y - radii.y * 1.7) * (1.0 - share * 1.3).max(0.0);
            let (middle, sway) = (Vec2::new(across, up), any_sway(&mut self.stream));
            let blob = Blob {
                middle,
                radii,
                side: 0.0,
                sway,
            };
            foliage.paint(&mut self.canvas, blob, &mut self.stream);
        }
    }

    fn clump(&mut self, stalks: &Stalks) {
        let count = (f32::from(self.herb.count) / self.canvas.grain().sqrt()).ceil() as usize;
        let mut fans: Vec<f32> = shares(count).map(|share| share * 2.0 - 1.0).collect();
        self.stream.shuffle(&mut fans);
        for (fan, nearness) in fans.into_iter().zip(shares(count)) {
            let layer = self.stalk(stalks, fan, nearness);
            self.canvas.overlay(&layer, Vec2::new(1.0, -1.0));
        }
    }

    /// `fan` runs from -1 at the left of the clump to 1 at the right.
    fn stalk(&mut self, stalks: &Stalks, fan: f32, nearness: f32) -> Canvas {
        let mut layer = self.canvas.sheet();
        let length = self.size.y * self.stream.between(0.75, 1.1) * (1.1 - 0.35 * nearness);
        let angle = (fan + self.stream.about(0.2)) * stalks.arch;
        let foot = Vec2::new(fan * self.size.x / 2.0, 1.0 - 2.0 * nearness);
        let pull = foot + from_upright(angle * 0.25) * length * 0.62;
        let tip = pull + from_upright(angle) * length * 0.5;
        let dab = Dab {
            normal: Vec3::new(fan * 0.4, 0.4, 0.8),
            sway: any_sway(&mut self.stream),
            ..Dab::new(self.dye, 0)
        };
        let light = 1.2 + nearness * 0.9 - fan * 0.3;
        let lit = |along: f32| dab.lighter((light + along * 2.4) as i32);
        let at = |along: f32| curve(foot, pull, tip, along);
        for along in shares((length * 1.3 / layer.grain()) as usize + 2) {
            let (place, spare) = (
                at(along),
                (stalks.width * (1.0 - along * along) - layer.grain()).max(0.0),
            );
            let dab = Dab {
                sway: if along < 0.35 { 0 } else { dab.sway },
                ..lit(along)
            };
            layer.line(
                place - Vec2::X * spare / 2.0,
                place + Vec2::X * spare / 2.0,
                dab,
            );
        }
        if let Some([reach, width, gap]) = stalks.leaves {
            for along in
                shares((length / gap / layer.grain()) as usize).map(|share| 0.2 + 0.8 * share)
            {
                let forward = (at(along + 0.02) - at(along)).normalize_or(Vec2::Y);
                for side in [-1.0, 1.0] {
                    let leaf = (forward.perp() * side + forward * 0.45 - Vec2::Y * 0.25)
                        * reach
                        * (1.25 - along);
                    let underside = i32::from(leaf.y < -0.3 * leaf.length());
                    layer.leaf(
                        at(along),
                        at(along) + leaf,
                        width,
                        lit(along).lighter(-underside),
                    );
                }
            }
        }
        if let (Some(head), Some(dye)) = (stalks.head, self.flush) {
            head.paint(
                &mut layer,
                tip,
                fan,
                Dab {
                    dye,
                    shade: 3,
                    ..dab
                },
                &mut self.stream,
            );
        }
        layer
    }

    fn stones(&mut self, plot: &mut Plot) {
        let moss = plot.vat.foliage(plot.green, None);
        for share in shares(self.herb.count.into()) {
            let radii =
                self.size * Vec2::new(0.42, 0.7) * (1.1 - share * 0.8) * self.stream.vary(0.2);
            let side = *self.stream.pick(&[-0.55, 0.55]) * self.stream.vary(0.3);
            let middle = Vec2::new(side * share * self.size.x, radii.y * 0.45 - share * 3.0);
            let facets: Vec<Vec2> = shares(6)
                .map(|turn| Vec2::from_angle(turn * 6.3 + self.stream.about(0.5)))
                .collect();
            let mut layer = self.canvas.sheet();
            layer.oval(middle, radii, |offset| {
                let facet = facets
                    .iter()
                    .max_by(|a, b| a.dot(offset).total_cmp(&b.dot(offset)))?;
                let on_top = facet.dot(offset - Vec2::new(-0.1, 0.3)) < 0.36;
                let normal = ball_normal(if on_top { Vec2::Y * 0.6 } else { *facet * 0.75 });
                let place = (middle + offset * radii) / 5.0;
                let is_mossy = noise::smooth(plot.seed, place.x, place.y) + offset.y * 0.5 > 0.7;
                let dab = Dab::new(
                    if is_mossy { moss } else { self.dye },
                    (1.7 + 2.3 * sunlight(normal)) as i32,
                );
                (facet.dot(offset) < 0.84 && offset.y > -0.6).then_some(Dab { normal, ..dab })
            });
            self.canvas.overlay(&layer, Vec2::new(1.0, -1.0));
        }
    }
}
