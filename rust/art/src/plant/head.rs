//! What a stalk ends in.

use coven_core::Stream;
use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::brush::{Canvas, Dab, Scatter, from_upright, shares};

/// The shape of a flower, seed head or cap.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Head {
    /// A small ball, as on clover or cotton grass.
    Puff,
    /// A star of petals.
    Daisy,
    /// Bells that nod to one side.
    Bells,
    /// A tapering spire, as on foxglove.
    Spire,
    /// A flat plate of florets, as on cow parsley.
    Umbel,
    /// A bulrush's club.
    Club,
    /// A feather of seeds.
    Plume,
    /// A toadstool's cap.
    Cap,
}

impl Head {
    /// `fan` says which way the stalk leans, from -1 to 1.
    pub(super) fn paint(
        self,
        canvas: &mut Canvas,
        tip: Vec2,
        fan: f32,
        dab: Dab,
        stream: &mut Stream,
    ) {
        let side = fan.signum();
        // Small round things look their best centred on a pixel.
        let tip = tip.floor() + 0.5;
        match self {
            Self::Puff => canvas.ball(tip, Vec2::splat(stream.between(1.4, 2.2)), dab),
            Self::Daisy => {
                let reach = stream.between(1.0, 2.0).round() * canvas.grain().sqrt();
                canvas.oval(tip, Vec2::splat(reach * 0.8), |_| Some(dab));
                canvas.line(tip - Vec2::X * reach, tip + Vec2::X * reach, dab);
                canvas.line(tip - Vec2::Y, tip + Vec2::Y * reach, dab);
            }
            Self::Bells => shares(3).for_each(|share| {
                let top = tip + Vec2::new(side * (3.0 - 3.0 * share), 2.0 - 7.0 * share * share);
                canvas.leaf(
                    top,
                    top + Vec2::new(side, -3.5),
                    2.4,
                    dab.lighter(-i32::from(share > 0.6)),
                );
            }),
            Self::Spire => shares(6).for_each(|share| {
                let middle = tip + Vec2::new(stream.about(1.0), 8.0 * share - 5.0);
                let dab = dab.lighter(i32::from(share > 0.5) - 1);
                canvas.ball(middle, Vec2::new(2.6 - 1.7 * share, 1.4), dab);
            }),
            Self::Umbel => shares(3).for_each(|share| {
                let middle = tip + from_upright(share * 3.6 - 1.8) * Vec2::new(3.2, 2.2);
                canvas.ball(middle, Vec2::new(2.2, 1.3), dab);
            }),
            Self::Club if fan.abs() < 0.6 => {
                canvas.ball(tip - Vec2::Y * 5.0, Vec2::new(1.6, 4.0), dab)
            }
            Self::Club => {}
            Self::Plume => canvas.leaf(
                tip - Vec2::Y,
                tip + Vec2::new(fan * 3.0, 2.5 + tip.y * 0.12),
                2.4,
                dab,
            ),
            Self::Cap => cap(canvas, tip, (1.8 + tip.y * 0.3) * stream.vary(0.15), dab),
        }
    }
}

fn cap(canvas: &mut Canvas, middle: Vec2, radius: f32, dab: Dab) {
    canvas.oval(middle, Vec2::new(radius, radius * 0.75), |offset| {
        let steps = match offset {
            Vec2 { y: ..0.05, .. } => -3,
            _ if offset.distance(Vec2::new(-0.3, 0.6)) < 0.5 => 0,
            _ => -1,
        };
        (offset.y > -0.3).then(|| dab.lighter(steps))
    });
}
