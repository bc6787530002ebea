//! From a sprite's layers to the strokes of one frame, with every name looked up.

use std::collections::BTreeMap;

use coven_core::config::Problem;
use coven_core::{Seed, Stream};
use kurbo::{Affine, Vec2};

use super::genome::{Copies, Group, Layer, Paintbox, Pen, Series, Step, Stroke};
use crate::Hsv;
use crate::mark::{Placing, Shape};

/// From this scale up, a drawing shows its fine detail.
const ENLARGED: f64 = 2.0;
const LARGEST_SCALE: f64 = 12.0;
const DEEPEST: usize = 24;
const MOST_LAYERS: usize = 5000;

/// Every part and sprite, by name.
pub(super) type Drawings<'a> = BTreeMap<&'a str, &'a [Layer]>;

/// Why a sprite cannot be drawn.
#[derive(Debug, thiserror::Error)]
pub(super) enum LayoutError {
    #[error("there is no {0} \"{1}\"; {2}")]
    Unknown(&'static str, String, String),
    #[error("its layers nest more than {DEEPEST} deep; does a part use itself?")]
    TooDeep,
    #[error("a frame has more than {MOST_LAYERS} layers")]
    TooMany,
    #[error("a layer is drawn at more than {LARGEST_SCALE} times its size")]
    TooLarge,
}

/// A colour as a stroke names it: `gold`, or `gold-` and `gold++` for its tones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dye {
    /// None for a bare `+` or `-`, which changes the tone of whatever is there.
    pub colour: Option<Hsv>,
    pub steps: i32,
}

pub(super) struct Placed<'a> {
    pub pen: Pen,
    pub dye: Dye,
    pub shape: &'a Shape,
    pub placing: Placing,
    /// In pixels, if it is a line.
    pub width: Option<f64>,
    pub is_enlarged: bool,
}

pub(super) enum Mark<'a> {
    Stroke(Placed<'a>),
    Outlined(Dye, Vec<Self>),
}

/// What a layer inherits from the groups round it.
#[derive(Clone, Copy, Default)]
struct Setting {
    transform: Affine,
    mirror: bool,
    moved: Vec2,
    depth: usize,
}

impl Setting {
    fn scale(self) -> f64 {
        self.transform.determinant().abs().sqrt()
    }
}

pub(super) struct Layout<'a> {
    paintbox: &'a Paintbox,
    drawings: &'a Drawings<'a>,
    frame: usize,
    stream: Stream,
    /// The `with` of each group that is open, outermost first.
    choices: Vec<&'a BTreeMap<String, String>>,
    layers_seen: usize,
}

impl<'a> Layout<'a> {
    /// The marks of one frame of the sprite `name`.
    pub(super) fn of(
        paintbox: &'a Paintbox,
        drawings: &'a Drawings<'a>,
        series: &'a Series,
        name: &str,
        frame: usize,
    ) -> Result<Vec<Mark<'a>>, LayoutError> {
        let mut layout = Self {
            paintbox,
            drawings,
            frame,
            stream: Stream::new(Seed::from_text(name).numbered(frame as u64), "scatter"),
            choices: Vec::new(),
            layers_seen: 0,
        };
        let setting = layout.moving(Setting::default(), series.moves.as_deref())?;
        let marks = layout.layers(&series.sprites[name], setting)?;
        layout.outlined(marks, series.outline.as_deref())
    }

    fn layers(
        &mut self,
        layers: &'a [Layer],
        mut setting: Setting,
    ) -> Result<Vec<Mark<'a>>, LayoutError> {
        setting.depth += 1;
        self.layers_seen += layers.len().max(1);
        if setting.depth > DEEPEST {
            return Err(LayoutError::TooDeep);
        }
        if self.layers_seen > MOST_LAYERS {
            return Err(LayoutError::TooMany);
        }
        let mut marks = Vec::new();
        for layer in layers {
            match layer {
                Layer::Part(name) => marks.extend(self.layers(self.part(name)?, setting)?),
                Layer::Stroke(stroke) => marks.push(Mark::Stroke(self.stroke(stroke, setting)?)),
                Layer::Group(group) => marks.extend(self.group(group, setting)?),
            }
        }
        Ok(marks)
    }

    fn stroke(&self, stroke: &'a Stroke, setting: Setting) -> Result<Placed<'a>, LayoutError> {
        let Stroke(pen, colour, shape, width) = stroke;
        let [across_x, across_y, down_x, down_y, ..] = setting.transform.as_coeffs();
        if across_x.hypot(across_y).max(down_x.hypot(down_y)) > LARGEST_SCALE {
            return Err(LayoutError::TooLarge);
        }
        Ok(Placed {
            pen: *pen,
            dye: self.dye(colour)?,
            shape,
            placing: Placing {
                mirror: setting.mirror,
                transform: setting.transform.then_translate(setting.moved),
            },
            width: width.map(|width| (width * setting.scale()).max(1.0)),
            is_enlarged: setting.scale() >= ENLARGED,
        })
    }

    fn group(&mut self, group: &'a Group, outer: Setting) -> Result<Vec<Mark<'a>>, LayoutError> {
        let is_enlarged = outer.scale() >= ENLARGED;
        let mut frames = group.frames.iter();
        if group.enlarged == Some(!is_enlarged) || frames.any(|it| !it.contains(&self.frame)) {
            return Ok(Vec::new());
        }
        let mut setting = self.moving(outer, group.moves.as_deref())?;
        setting.mirror |= group.mirror;
        let [wide, tall] = group.stretch.unwrap_or([1.0; 2]);
        let shaped = Affine::scale_non_uniform(wide, tall)
            .then_scale(group.scale.unwrap_or(1.0))
            .then_rotate(group.turn.to_radians());
        let placed = outer.transform * Affine::translate(group.at.vector());
        let mut marks = Vec::new();
        self.choices.push(&group.with);
        for copy in self.copies(group.copies) {
            setting.transform = placed * copy * shaped;
            marks.extend(self.layers(&group.draw, setting)?);
        }
        self.choices.pop();
        self.outlined(marks, group.outline.as_deref())
    }

    fn copies(&mut self, copies: Option<Copies>) -> Vec<Affine> {
        let Some(copies) = copies else {
            return vec![Affine::IDENTITY];
        };
        let copy = |index: usize| {
            let stray = |reach: f64| (f64::from(self.stream.between(-1.0, 1.0)) * reach).round();
            let strayed = Step(copies.scatter.0.map(stray));
            Affine::rotate((copies.turn * index as f64).to_radians())
                .then_translate(copies.step.vector() * index as f64 + strayed.vector())
        };
        (0..copies.count).map(copy).collect()
    }

    fn moving(&self, setting: Setting, motion: Option<&str>) -> Result<Setting, LayoutError> {
        let Some(name) = motion else {
            return Ok(setting);
        };
        let motions = &self.paintbox.motions;
        let steps = motions.get(name);
        let steps = steps.ok_or_else(|| unknown("motion", name, motions.keys()))?;
        let step = steps.iter().cycle().nth(self.frame).copied();
        let moved = step.unwrap_or_default().vector();
        Ok(Setting { moved, ..setting })
    }

    fn outlined(
        &self,
        marks: Vec<Mark<'a>>,
        line: Option<&str>,
    ) -> Result<Vec<Mark<'a>>, LayoutError> {
        Ok(match line {
            Some(colour) => vec![Mark::Outlined(self.dye(colour)?, marks)],
            None => marks,
        })
    }

    /// What `name` stands for here.
    fn chosen<'name>(&'name self, name: &'name str) -> &'name str {
        let choice = self.choices.iter().find_map(|with| with.get(name));
        choice.map_or(name, String::as_str)
    }

    fn part(&self, name: &str) -> Result<&'a [Layer], LayoutError> {
        let name = self.chosen(name);
        let found = self.drawings.get(name).copied();
        found.ok_or_else(|| unknown("part", name, self.drawings.keys()))
    }

    fn dye(&self, written: &str) -> Result<Dye, LayoutError> {
        let steps = written.matches('+').count() as i32 - written.matches('-').count() as i32;
        let name = self.chosen(written.trim_end_matches(['+', '-']));
        let colours = &self.paintbox.colours;
        let colour = colours.get(name).copied();
        if colour.is_none() && !name.is_empty() {
            return Err(unknown("colour", name, colours.keys()));
        }
        Ok(Dye { colour, steps })
    }
}

impl Mark<'_> {
    /// About how much work it is to draw in a frame of that many pixels.
    pub(super) fn work(marks: &[Self], pixels: u64) -> u64 {
        let work = |mark: &Self| match mark {
            Self::Stroke(it) => it.shape.work(it.placing, it.width.unwrap_or(1.0)),
            Self::Outlined(_, marks) => Self::work(marks, pixels),
        };
        pixels + marks.iter().map(work).sum::<u64>()
    }
}

impl Step {
    fn vector(self) -> Vec2 {
        Vec2::new(self.0[0], self.0[1])
    }
}

fn unknown(what: &'static str, name: &str, known: impl Iterator<Item: AsRef<str>>) -> LayoutError {
    LayoutError::Unknown(what, name.to_owned(), Problem::hint(name, known))
}
