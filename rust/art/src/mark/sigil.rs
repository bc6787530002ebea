//! Sigils: a line drawing of each animal on a dark disc, ringed by its rank.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use coven_core::config::{Problem, Problems};
use glam::IVec2;
use kurbo::Affine;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::page::Page;
use super::shape::{Mask, Placing, Shape};
use crate::{ArtConfig, Finish, Hsv, Ink, Palette, Sprite};

/// The radius of the disc of a small sigil, in pixels.
const SMALL_DISC: f32 = 9.5;

/// From baby to legend.
const RANKS: [Rank; 4] = [
    Rank {
        scale: 1.0,
        disc: 11.5,
        ring: Ring::Bare,
    },
    Rank {
        scale: 1.25,
        disc: 16.5,
        ring: Ring::Dotted,
    },
    Rank {
        scale: 1.62,
        disc: 21.5,
        ring: Ring::Solid,
    },
    Rank {
        scale: 1.86,
        disc: 25.5,
        ring: Ring::Rayed,
    },
];

/// A drawing this large has room for a white core in its lines.
const CORED_FROM: f64 = 1.5;

struct Rank {
    scale: f64,
    disc: f32,
    ring: Ring,
}

#[derive(Clone, Copy)]
enum Ring {
    Bare,
    Dotted,
    Solid,
    Rayed,
}

/// The sigil of every species.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sigils {
    /// By species id.
    pub(crate) species: BTreeMap<String, Sigil>,
}

/// A drawing of one animal, within 9 of the middle each way.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sigil {
    /// Whether each stroke is drawn again, flipped left for right.
    #[serde(default)]
    mirror: bool,
    /// From back to front.
    #[schemars(length(min = 1, max = 32))]
    strokes: Vec<(Pen, Shape)>,
}

/// What a sigil's stroke does with its shape.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Pen {
    /// Draws a line along it.
    Line,
    /// Draws a line round it and a dim glow inside, hiding what is behind.
    Body,
    /// Fills it with light.
    Solid,
    /// Fills it with the dark of the disc.
    Dark,
}

struct Inks {
    disc: Ink,
    glow: Ink,
    neon: Ink,
    core: Ink,
}

impl Inks {
    fn of(palette: &Palette) -> Self {
        let neon = |level| Hsv::new(0.0, 0.0, level).ink(Finish::Neon);
        Self {
            disc: palette.ink.ink(Finish::Glow),
            glow: neon(0.36),
            neon: neon(1.0),
            core: palette.glint.ink(Finish::Glow),
        }
    }
}

impl Sigils {
    /// Adds a problem for each species with no sigil.
    pub(crate) fn check(&self, config: &ArtConfig, problems: &mut Problems) {
        for id in config
            .species()
            .filter(|id| !self.species.contains_key(*id))
        {
            let complaint = "missing; every species needs a sigil";
            problems.push(Problem::new(
                "art/sigils",
                &format!("species.{id}"),
                complaint,
            ));
        }
    }
}

impl Sigil {
    pub(super) fn small(&self, palette: &Palette) -> Sprite {
        self.draw(
            &Rank {
                disc: SMALL_DISC,
                ..RANKS[0]
            },
            &Inks::of(palette),
        )
    }

    pub(crate) fn ranks(&self, palette: &Palette) -> [Sprite; 4] {
        RANKS.map(|rank| self.draw(&rank, &Inks::of(palette)))
    }

    fn draw(&self, rank: &Rank, inks: &Inks) -> Sprite {
        let mut page = Page::default();
        for (pen, shape) in &self.strokes {
            self.stroke(&mut page, *pen, shape, rank.scale, inks);
        }
        page.paint_behind(&page.inked().swollen(), inks.disc);
        page.paint_behind(&rank.ring(), inks.neon);
        page.paint_behind(&polar(rank.disc, |_, _| true), inks.disc);
        page.sprite()
    }

    fn stroke(&self, page: &mut Page, pen: Pen, shape: &Shape, scale: f64, inks: &Inks) {
        let placing = Placing {
            mirror: self.mirror,
            transform: Affine::scale(scale),
        };
        let light = match pen {
            Pen::Dark => return page.paint(&shape.whole(placing), inks.disc),
            Pen::Solid => shape.whole(placing),
            Pen::Line => shape.line(placing, 1.0),
            Pen::Body => {
                page.paint(&shape.inside(placing), inks.glow);
                shape.line(placing, 1.0)
            }
        };
        if scale >= CORED_FROM {
            page.paint(&shape.line(placing, 2.3), inks.neon);
        }
        let is_white = scale >= CORED_FROM || matches!(pen, Pen::Solid);
        page.paint(&light, if is_white { inks.core } else { inks.neon });
    }
}

impl Rank {
    fn ring(&self) -> Mask {
        const DOTS: f32 = 16.0;
        const RAYS: f32 = 12.0;
        const RAY_LENGTH: f32 = 4.5;
        polar(self.disc + RAY_LENGTH, |radius, turn| {
            let depth = self.disc - radius;
            let from_spoke =
                |spokes: f32| ((turn * spokes).round() / spokes - turn).abs() * TAU * radius;
            let rim = (1.0..2.0).contains(&depth);
            match self.ring {
                Ring::Bare => false,
                Ring::Dotted => rim && from_spoke(DOTS) < 1.5,
                Ring::Solid => (1.0..2.4).contains(&depth),
                Ring::Rayed => {
                    let ray = depth < 1.0 && from_spoke(RAYS) < 0.3 + (RAY_LENGTH + depth) * 0.35;
                    ray || (0.0..1.4).contains(&depth) || (2.6..3.6).contains(&depth)
                }
            }
        })
    }
}

/// The pixels within `reach` of the middle whose radius and share of a turn are `wanted`.
fn polar(reach: f32, wanted: impl Fn(f32, f32) -> bool) -> Mask {
    let span = -reach as i32..=reach as i32;
    let square = span
        .clone()
        .flat_map(|y| span.clone().map(move |x| IVec2::new(x, y)));
    let is_wanted = |place: &IVec2| {
        let place = place.as_vec2();
        place.length() < reach && wanted(place.length(), place.to_angle() / TAU)
    };
    square.filter(is_wanted).collect()
}
