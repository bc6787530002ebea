//! Emblems: letters, hearts, emotes, shots and icons, in flat colours with a bevel and an outline.

use std::collections::BTreeMap;

use coven_core::config::{Problem, Problems};
use glam::IVec2;
use kurbo::Affine;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::page::Page;
use super::shape::{Mask, Placing, Shape};
use crate::budget::{Budget, Excess};
use crate::{Finish, Hsv, Palette, Sprite, Tone};

/// Every emblem.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Emblems {
    /// The colours that strokes name.
    colours: BTreeMap<String, Hsv>,
    /// By the name of their clip.
    pub(super) clips: BTreeMap<String, Emblem>,
}

/// One clip: each drawing in each pose.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Emblem {
    /// Whether each stroke is drawn again, flipped left for right.
    #[serde(default)]
    mirror: bool,
    /// Whether it is a wisp, which takes the scene's light and has no outline.
    #[serde(default)]
    wisp: bool,
    /// How much wider and taller it is in each frame, and its turn in radians; or none.
    #[serde(default)]
    #[schemars(length(max = 16))]
    poses: Vec<Pose>,
    /// Each is a list of strokes from back to front: a pen, a colour and a shape.
    #[schemars(length(min = 1, max = 16))]
    drawings: Vec<Vec<Stroke>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
struct Pose(#[schemars(inner(range(min = -4, max = 4)))] [f64; 3]);

type Stroke = (Pen, String, Shape);

/// What an emblem's stroke does with its shape.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Pen {
    /// Draws a thin line along it.
    Line,
    /// Draws a thick, bevelled line along it.
    Bold,
    /// Fills it.
    Flat,
    /// Fills it, with a bevel.
    Solid,
}

impl Emblem {
    fn poses(&self) -> &[Pose] {
        match &self.poses[..] {
            [] => &[Pose([1.0, 1.0, 0.0])],
            poses => poses,
        }
    }

    fn placing(&self, Pose([wide, tall, turn]): Pose) -> Placing {
        Placing {
            mirror: self.mirror,
            transform: Affine::scale_non_uniform(wide, tall).then_rotate(turn),
        }
    }

    fn work(&self) -> u64 {
        let posed = |shape: &Shape| -> u64 {
            let placings = self.poses().iter().map(|&pose| self.placing(pose));
            placings.map(|placing| shape.work(placing, 1.0)).sum()
        };
        let strokes = self.drawings.iter().flatten();
        strokes.map(|(.., shape)| posed(shape)).sum()
    }
}

impl Emblems {
    /// Adds a problem for each stroke whose colour is not listed, and if there is too much to draw.
    pub(crate) fn check(&self, problems: &mut Problems) {
        let mut budget = Budget::new();
        problems.gather(self.clips.iter().try_for_each(|(clip, emblem)| {
            let refusal = |excess: Excess| {
                Problem::new("art/emblems", &format!("clips.{clip}"), excess.to_string())
            };
            budget.spend(emblem.work()).map_err(refusal)
        }));
        for (clip, emblem) in &self.clips {
            let colours = emblem
                .drawings
                .iter()
                .flatten()
                .map(|(_, colour, _)| colour);
            for colour in colours.filter(|colour| !self.colours.contains_key(*colour)) {
                let (key, known) = (format!("clips.{clip}.drawings"), self.colours.keys());
                problems.push(Problem::unknown(
                    "art/emblems",
                    &key,
                    "colour",
                    colour,
                    known,
                ));
            }
        }
    }

    pub(super) fn frames(&self, emblem: &Emblem, palette: &Palette) -> Vec<Sprite> {
        let poses = emblem.poses();
        let posed = emblem
            .drawings
            .iter()
            .flat_map(|strokes| poses.iter().map(move |&pose| (strokes, pose)));
        posed
            .map(|(strokes, pose)| self.draw(emblem, strokes, pose, palette))
            .collect()
    }

    fn draw(&self, emblem: &Emblem, strokes: &[Stroke], pose: Pose, palette: &Palette) -> Sprite {
        let placing = emblem.placing(pose);
        let finish = if emblem.wisp {
            Finish::Lit
        } else {
            Finish::Glow
        };
        let mut page = Page::default();
        for (pen, colour, shape) in strokes {
            let mask = match pen {
                Pen::Line => shape.line(placing, 1.0),
                Pen::Bold => shape.line(placing, 2.7),
                Pen::Flat | Pen::Solid => shape.whole(placing),
            };
            let colour = self.colours[colour];
            match pen {
                Pen::Line | Pen::Flat => page.paint(&mask, colour.ink(finish)),
                Pen::Bold | Pen::Solid => page.shade(&mask, |place| {
                    bevel(colour, &mask, place, palette).ink(finish)
                }),
            }
        }
        if !emblem.wisp {
            page.paint_behind(&page.inked().swollen(), palette.ink.ink(finish));
        }
        page.sprite()
    }
}

/// Lighter along the top of `mask`, and darker along its bottom and right.
fn bevel(colour: Hsv, mask: &Mask, place: IVec2, palette: &Palette) -> Hsv {
    let is_edge = |step: IVec2| !mask.has(place + step);
    if is_edge(IVec2::NEG_Y) {
        palette.tone(colour, Tone::Light).scaled(0.85, 1.0)
    } else if is_edge(IVec2::Y) || (is_edge(IVec2::X) && !is_edge(IVec2::NEG_X)) {
        palette.tone(colour, Tone::Shadow).scaled(0.85, 1.4)
    } else {
        colour
    }
}
