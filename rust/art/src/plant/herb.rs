//! What grows or lies under the trees: bushes, clumps of stalks, toadstools and stones.

use coven_core::Stream;
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::foliage::{Blob, Foliage, Spray, any_sway};
use super::stalks::Stalks;
use super::{Plot, Tint, stones};
use crate::brush::{Canvas, Dab, Dye, Flush, Scatter, shares};
use crate::{Hsv, Sprite};

/// Anything taller than this, in pixels, casts a shadow.
const SHADY_FROM: f32 = 11.0;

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

/// One plant being painted.
pub(super) struct Growth {
    pub count: usize,
    pub size: Vec2,
    pub dye: Dye,
    pub flush: Option<Dye>,
    pub canvas: Canvas,
    pub stream: Stream,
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

    fn grow(&self, plot: &mut Plot) -> Growth {
        let colour = self.colour.unwrap_or(self.tint.of(plot.green));
        let dye = match (&self.habit, self.colour, self.autumn) {
            (Habit::Stones | Habit::Stalks(_), Some(_), None) => plot.vat.solid(colour),
            (Habit::Stalks(_), None, None) => plot.vat.herbage(colour),
            _ => plot.vat.foliage(colour, self.autumn),
        };
        let mut growth = Growth {
            count: self.count.into(),
            size: Vec2::from(self.size) * plot.size,
            dye,
            flush: self.flush.as_ref().map(|flush| plot.vat.flush(flush, dye)),
            canvas: Canvas::new(plot.density),
            stream: Stream::new(plot.seed, "herb"),
        };
        match &self.habit {
            Habit::Bush { spray, laden } => growth.bush(*spray, *laden),
            Habit::Stalks(stalks) => stalks.paint(&mut growth),
            Habit::Stones => stones::heap(&mut growth, plot),
        }
        if growth.size.y > SHADY_FROM {
            growth
                .canvas
                .cast_shadow(growth.size.x * 0.58 + growth.size.y * 0.2, plot.shadow);
        }
        growth
    }
}

impl Growth {
    fn hang_berries(&mut self, dye: Dye) {
        let mut layer = self.canvas.sheet();
        for (index, share) in shares(7).enumerate() {
            let offset = Vec2::from_angle(index as f32 * 2.4) * share.sqrt() * 0.36;
            let middle = ((offset + Vec2::Y * 0.48) * self.size).round() + 0.5;
            layer.ball(middle, Vec2::splat(2.7), Dab::new(dye, 2));
        }
        self.canvas.overlay(&layer, Vec2::new(1.0, -1.0));
    }

    fn bush(&mut self, spray: Spray, laden: f32) {
        let (count, half) = (self.count, self.size / 2.0);
        let foliage = Foliage {
            spray,
            leaf_size: 0.68,
            dye: self.dye,
            flush: self.flush.map(|dye| (dye, laden)),
            middle: Vec2::Y * half.y * 0.45,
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
}
