//! Cels: the flat, shaded drawings of Causeway, in frames of a fixed size.
//!
//! A sprite is a list of layers, which [`layout`] resolves into strokes and [`canvas`] inks. The
//! shapes are outlines, so a figure drawn at four times its size is its own portrait.

mod canvas;
mod genome;
mod layout;
#[cfg(test)]
mod tests;

use coven_core::config::{Problem, Problems};
use glam::IVec2;

pub(crate) use genome::{Paintbox, Sheet};

use crate::budget::Budget;
use crate::{ArtConfig, Clips, Recipe};
use canvas::Canvas;
use layout::Mark;
use layout::{Drawings, Layout};

fn sheets(config: &ArtConfig) -> [(&'static str, &Sheet); 12] {
    [
        ("figure", &config.figure_sheet),
        ("dress", &config.dress_sheet),
        ("heroes", &config.hero_sheet),
        ("people", &config.people_sheet),
        ("monsters", &config.monster_sheet),
        ("bosses", &config.boss_sheet),
        ("portraits", &config.portrait_sheet),
        ("tiles", &config.tile_sheet),
        ("backdrops", &config.backdrop_sheet),
        ("fixtures", &config.fixture_sheet),
        ("icons", &config.icon_sheet),
        ("logo", &config.logo_sheet),
    ]
}

impl Sheet {
    fn drawings(&self) -> impl Iterator<Item = (&str, &[genome::Layer])> {
        let sprites = self.series.values().flat_map(|series| &series.sprites);
        let all = self.parts.iter().chain(sprites);
        all.map(|(name, layers)| (name.as_str(), layers.as_slice()))
    }
}

fn drawings(config: &ArtConfig) -> Drawings<'_> {
    let sheets = sheets(config).into_iter();
    sheets.flat_map(|(_, sheet)| sheet.drawings()).collect()
}

/// A set for each sheet that has sprites.
pub(crate) fn recipes(config: &ArtConfig) -> Vec<Recipe<'_>> {
    let genome = coven_core::Fingerprint::of(&(&config.paintbox, sheets(config)));
    let baked = sheets(config).into_iter();
    baked
        .filter(|(_, sheet)| !sheet.series.is_empty())
        .map(|(name, sheet)| {
            Recipe::new(format!("causeway-{name}"), &genome, |_| draw(config, sheet))
        })
        .collect()
}

fn draw(config: &ArtConfig, sheet: &Sheet) -> Clips {
    let (paintbox, drawings) = (&config.paintbox, drawings(config));
    let mut clips = Clips::default();
    for series in sheet.series.values() {
        for name in series.sprites.keys() {
            let frames = (0..series.frames).map(|frame| {
                let marks = Layout::of(paintbox, &drawings, series, name, frame);
                let marks = marks.expect("loading laid out every frame");
                Canvas::of(series, &marks).sprite(paintbox, &config.palette)
            });
            clips.add(format!("causeway/{name}"), frames);
            let size = IVec2::from(series.size).as_vec2();
            clips.add_points(format!("causeway/{name}/size"), [size]);
        }
    }
    clips
}

/// Adds a problem for each name that is given twice, and each sprite that cannot be drawn.
pub(crate) fn check(config: &ArtConfig, problems: &mut Problems) {
    let drawings = drawings(config);
    for (file, sheet) in sheets(config) {
        let file = format!("art/causeway/{file}");
        for (name, layers) in sheet.drawings() {
            if !std::ptr::eq(layers, drawings[name]) {
                let complaint = format!("two drawings are called \"{name}\"; rename one");
                problems.push(Problem::new(&file, "", complaint));
            }
        }
        let mut budget = Budget::new();
        'sheet: for (format, series) in &sheet.series {
            for name in series.sprites.keys() {
                let key = format!("series.{format}.sprites.{name}");
                // The name becomes a file's.
                if !name.chars().all(|it| it.is_alphanumeric() || it == '_') {
                    let complaint = "a sprite's name has only letters, digits and _";
                    problems.push(Problem::new(&file, &key, complaint));
                }
                let pixels = IVec2::from(series.size).element_product() as u64;
                let work = (0..series.frames).map(|frame| {
                    let marks = Layout::of(&config.paintbox, &drawings, series, name, frame);
                    marks.map(|marks| Mark::work(&marks, pixels))
                });
                match work.sum::<Result<u64, _>>().map(|work| budget.spend(work)) {
                    Ok(Ok(())) => {}
                    Err(fault) => problems.push(Problem::new(&file, &key, fault.to_string())),
                    Ok(Err(excess)) => {
                        problems.push(Problem::new(&file, &key, excess.to_string()));
                        break 'sheet;
                    }
                }
            }
        }
    }
}
