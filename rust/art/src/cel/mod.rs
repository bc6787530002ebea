//! Cels: the flat, shaded drawings of a game on the shelf, in frames of a fixed size.
//!
//! A sprite is a list of layers, which [`layout`] resolves into strokes and [`canvas`] inks. The
//! shapes are outlines, so a figure drawn at four times its size is its own portrait.

mod canvas;
mod genome;
mod layout;
#[cfg(test)]
mod tests;

use coven_core::Fingerprint;
use coven_core::config::{Embedded, File, Overrides, Problem, Problems};
use glam::IVec2;

use crate::budget::Budget;
use crate::{ArtConfig, Clips, Palette, Recipe};
use canvas::Canvas;
use genome::{Paintbox, Sheet};
use layout::{Drawings, Layout, Mark};

/// One pack's paintbox and sheets. The sheet `art/PACK/NAME` is the set `PACK-NAME`, and its
/// sprites are the clips `PACK/SPRITE`.
#[derive(Debug)]
pub struct Cels {
    pack: &'static str,
    paintbox: Paintbox,
    /// Each with the name of its file.
    sheets: Vec<(&'static str, Sheet)>,
}

impl Sheet {
    fn drawings(&self) -> impl Iterator<Item = (&str, &[genome::Layer])> {
        let sprites = self.series.values().flat_map(|series| &series.sprites);
        let all = self.parts.iter().chain(sprites);
        all.map(|(name, layers)| (name.as_str(), layers.as_slice()))
    }
}

impl Cels {
    /// A paintbox and then its sheets, as config files.
    pub fn files(sources: &[Embedded]) -> Vec<File> {
        let paintbox = sources.first().map(|it| it.holding::<Paintbox>());
        let sheets = sources.iter().skip(1).map(|it| it.holding::<Sheet>());
        paintbox.into_iter().chain(sheets).collect()
    }

    /// Reads those [files](Self::files) with `overrides` laid over them, if there are any.
    pub fn load(
        pack: &'static str,
        sources: &[Embedded],
        overrides: &Overrides,
    ) -> Result<Option<Self>, Problems> {
        let (files, mut problems) = (Self::files(sources), Problems::default());
        let paintbox = files
            .first()
            .and_then(|file| file.read(overrides, &mut problems));
        let read = |file: &File| Some((file.name, file.read(overrides, &mut problems)?));
        let sheets = files.iter().skip(1).filter_map(read).collect();
        let cels = paintbox.map(|paintbox| Self {
            pack,
            paintbox,
            sheets,
        });
        if let Some(cels) = cels.as_ref().filter(|_| problems.is_empty()) {
            cels.check(&mut problems);
        }
        problems.or(cels)
    }

    fn drawings(&self) -> Drawings<'_> {
        self.sheets
            .iter()
            .flat_map(|(_, sheet)| sheet.drawings())
            .collect()
    }

    /// A set for each sheet that has sprites.
    fn recipes<'a>(&'a self, palette: &'a Palette) -> impl Iterator<Item = Recipe<'a>> {
        let genome = Fingerprint::of(&(&self.paintbox, &self.sheets));
        let baked = self
            .sheets
            .iter()
            .filter(|(_, sheet)| !sheet.series.is_empty());
        baked.map(move |(file, sheet)| {
            let name = file.rsplit_once('/').map_or(*file, |(_, name)| name);
            Recipe::new(format!("{}-{name}", self.pack), &genome, move |_| {
                self.draw(sheet, palette)
            })
        })
    }

    fn draw(&self, sheet: &Sheet, palette: &Palette) -> Clips {
        let (pack, paintbox, drawings) = (self.pack, &self.paintbox, self.drawings());
        let mut clips = Clips::default();
        for series in sheet.series.values() {
            for name in series.sprites.keys() {
                let frames = (0..series.frames).map(|frame| {
                    let marks = Layout::of(paintbox, &drawings, series, name, frame);
                    let marks = marks.expect("loading laid out every frame");
                    Canvas::of(series, &marks).sprite(paintbox, palette)
                });
                clips.add(format!("{pack}/{name}"), frames);
                let size = IVec2::from(series.size).as_vec2();
                clips.add_points(format!("{pack}/{name}/size"), [size]);
            }
        }
        clips
    }

    /// Adds a problem for each name that is given twice, and each sprite that cannot be drawn.
    fn check(&self, problems: &mut Problems) {
        let drawings = self.drawings();
        for (file, sheet) in &self.sheets {
            for (name, layers) in sheet.drawings() {
                if !std::ptr::eq(layers, drawings[name]) {
                    let complaint = format!("two drawings are called \"{name}\"; rename one");
                    problems.push(Problem::new(file, "", complaint));
                }
            }
            self.check_sprites(file, sheet, &drawings, problems);
        }
    }

    fn check_sprites(
        &self,
        file: &str,
        sheet: &Sheet,
        drawings: &Drawings,
        problems: &mut Problems,
    ) {
        let mut budget = Budget::new();
        for (format, series) in &sheet.series {
            for name in series.sprites.keys() {
                let key = format!("series.{format}.sprites.{name}");
                // The name becomes a file's.
                if !name.chars().all(|it| it.is_alphanumeric() || it == '_') {
                    let complaint = "a sprite's name has only letters, digits and _";
                    problems.push(Problem::new(file, &key, complaint));
                }
                let pixels = IVec2::from(series.size).element_product() as u64;
                let work = (0..series.frames).map(|frame| {
                    let marks = Layout::of(&self.paintbox, drawings, series, name, frame);
                    marks.map(|marks| Mark::work(&marks, pixels))
                });
                match work.sum::<Result<u64, _>>().map(|work| budget.spend(work)) {
                    Ok(Ok(())) => {}
                    Err(error) => problems.push(Problem::new(file, &key, error.to_string())),
                    Ok(Err(excess)) => {
                        return problems.push(Problem::new(file, &key, excess.to_string()));
                    }
                }
            }
        }
    }
}

pub(crate) fn recipes(config: &ArtConfig) -> Vec<Recipe<'_>> {
    let packs = config.cels.iter();
    packs
        .flat_map(|cels| cels.recipes(&config.palette))
        .collect()
}
