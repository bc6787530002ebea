//! The outlines that marks are drawn from, and the pixels that they cover.
//!
//! Places are in pixels from a mark's middle, with y down; whole numbers are pixels' middles.

use std::borrow::Cow;
use std::collections::BTreeSet;

use glam::IVec2;
use kurbo::{Affine, BezPath, Ellipse, Line, ParamCurveNearest, PathEl, Point, Rect, Shape as _};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// No shape may reach further than this from the middle.
const REACH: f64 = 32.0;
const TOLERANCE: f64 = 0.02;

/// Ties between two pixels go outward, the same on both sides of the middle.
const TIE_BREAK: f64 = 1.002;

/// A set of pixels.
#[derive(Clone, Default)]
pub(crate) struct Mask(BTreeSet<[i32; 2]>);

impl Mask {
    pub(crate) fn has(&self, place: IVec2) -> bool {
        self.0.contains(&place.to_array())
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = IVec2> {
        self.0.iter().copied().map(IVec2::from)
    }

    /// The same, and every pixel beside, above or below it.
    pub(crate) fn swollen(&self) -> Self {
        let steps = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        self.places()
            .flat_map(|place| steps.map(|step| place + step))
            .collect()
    }
}

impl FromIterator<IVec2> for Mask {
    fn from_iter<Places: IntoIterator<Item = IVec2>>(places: Places) -> Self {
        Self(places.into_iter().map(Into::into).collect())
    }
}

/// How a drawing is put on the page.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    /// Whether each shape is drawn again, flipped left for right.
    pub mirror: bool,
    pub transform: Affine,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Path(String),
    Round(Vec<f64>),
}

/// An SVG path, or an ellipse.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub(crate) struct Shape(#[serde(serialize_with = "as_svg")] BezPath);

impl TryFrom<Written> for Shape {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let ellipse = |x, y, wide, high| Ellipse::new((x, y), (wide, high), 0.0).to_path(TOLERANCE);
        let path = match &written {
            Written::Path(text) => BezPath::from_svg(text)
                .map_err(|error| format!("\"{text}\" is not an SVG path: {error}"))?,
            Written::Round(numbers) => match numbers[..] {
                [x, y, radius] => ellipse(x, y, radius, radius),
                [x, y, wide, high] => ellipse(x, y, wide, high),
                _ => return Err("an ellipse has three or four numbers".to_owned()),
            },
        };
        let allowed = Rect::new(-REACH, -REACH, REACH, REACH);
        if path.is_empty() || !path.is_finite() || !allowed.contains_rect(path.control_box()) {
            return Err(format!(
                "the shape {written:?} must draw something, within {REACH} of the middle"
            ));
        }
        Ok(Self(path))
    }
}

fn as_svg<S: serde::Serializer>(path: &BezPath, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_svg())
}

impl JsonSchema for Shape {
    fn schema_name() -> Cow<'static, str> {
        "Shape".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "An SVG path, or [x, y, radius], or [x, y, half width, half height].",
            "type": ["string", "array"],
            "items": { "type": "number", "minimum": -REACH, "maximum": REACH },
            "minItems": 3,
            "maxItems": 4,
        })
    }
}

impl Shape {
    /// The pixels inside it; an open path is closed with a straight line.
    pub(super) fn inside(&self, placing: Placing) -> Mask {
        let mut closed = BezPath::new();
        for element in self
            .0
            .iter()
            .filter(|element| *element != PathEl::ClosePath)
        {
            if matches!(element, PathEl::MoveTo(_)) && !closed.is_empty() {
                closed.close_path();
            }
            closed.push(element);
        }
        closed.close_path();
        let halves = placing.halves(&closed);
        // Half a mirrored shape ends on the middle column, so look just to either side of it.
        let covers = |half: &BezPath, point: Point| {
            [-0.01, 0.01]
                .iter()
                .any(|nudge| half.contains(point + (*nudge, 0.003)))
        };
        halves
            .iter()
            .flat_map(|half| pixels(half.control_box(), |point| covers(half, point)))
            .collect()
    }

    /// The pixels of a line along it.
    pub(crate) fn line(&self, placing: Placing, width: f64) -> Mask {
        let mut flat = BezPath::new();
        for half in placing.halves(&self.0) {
            kurbo::flatten(half, TOLERANCE, |element| flat.push(element));
        }
        let pieces = flat.segments().filter_map(|piece| piece.as_line());
        pieces.flat_map(|piece| along(piece, width)).collect()
    }

    /// About how much work it is to draw, as [`crate::budget`] counts.
    pub(crate) fn work(&self, placing: Placing, width: f64) -> u64 {
        let bounds = placing.transform.transform_rect_bbox(self.0.control_box());
        let pixels = bounds.inflate(width, width).area() as u64;
        pixels * self.0.elements().len() as u64 * (1 + u64::from(placing.mirror))
    }

    /// The pixels inside it and on its edge.
    pub(crate) fn whole(&self, placing: Placing) -> Mask {
        let (inside, edge) = (self.inside(placing), self.line(placing, 1.0));
        inside.places().chain(edge.places()).collect()
    }
}

impl Placing {
    fn halves(self, path: &BezPath) -> Vec<BezPath> {
        let flips = [Affine::IDENTITY, Affine::FLIP_X]
            .into_iter()
            .take(1 + usize::from(self.mirror));
        flips
            .map(|flip| self.transform.then_scale(TIE_BREAK) * flip * path)
            .collect()
    }
}

fn along(piece: Line, width: f64) -> impl Iterator<Item = IVec2> {
    // A slanting line is thinner, so that its steps touch only at their corners.
    let slant = (piece.p1 - piece.p0).angle();
    let half_width = (width - 1.0 + slant.sin().abs().max(slant.cos().abs())) / 2.0;
    let is_near =
        move |point| piece.nearest(point, TOLERANCE).distance_sq < half_width * half_width;
    pixels(piece.bounding_box().inflate(width, width), is_near)
}

fn pixels(bounds: Rect, covers: impl Fn(Point) -> bool) -> impl Iterator<Item = IVec2> {
    let Rect { x0, y0, x1, y1 } = bounds.expand();
    let places = (y0 as i32..=y1 as i32)
        .flat_map(move |y| (x0 as i32..=x1 as i32).map(move |x| IVec2::new(x, y)));
    places.filter(move |place| covers(Point::new(place.x.into(), place.y.into())))
}
