//! `coven art`: writes pictures to judge the art by, and says what it costs.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use coven_art::review::{self, Lighting, Picture};
use coven_art::{ArtConfig, Density, Level, PAGE_SIZE, Season, SpriteSet};
use coven_core::Seed;
use serde::Serialize;
use serde_json::json;

use super::{Folder, choose, for_each_set};
use crate::content::ConfigOptions;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Art {
    /// The folder to write pictures in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Only this set, or the sets whose names start so
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// Screen pixels to the art pixel on sheets
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=8))]
    zoom: u8,
    /// The season that sheets are coloured for
    #[arg(long, default_value = "summer", value_parser = season_parser())]
    season: Season,
    /// Write only the naming check's sheets, shuffled by this seed, and their answers
    #[arg(long, value_name = "SEED", conflicts_with_all = ["only", "season"])]
    blind: Option<Seed>,
}

/// What one set costs.
#[derive(Serialize)]
struct Cost {
    name: String,
    sprites: usize,
    pages: usize,
    stored_bytes: usize,
    bake_seconds: f64,
}

impl Art {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let config = coven_content::all_art(&options.overrides()?)?;
        let names = choose(config.set_names(), self.only.as_deref())?;
        let sheets = Sheets {
            art: self,
            folder: Folder::new(&self.out, options.outputs())?,
        };
        match self.blind {
            Some(seed) => sheets.write_naming_checks(&config, seed),
            None => sheets.review_all(&config, &names),
        }
    }
}

/// The command at work.
struct Sheets<'a> {
    art: &'a Art,
    folder: Folder,
}

impl Sheets<'_> {
    fn write_naming_checks(&self, config: &ArtConfig, seed: Seed) -> anyhow::Result<Report> {
        const ANSWERS: &str = "answers.json";
        let (output, mut answers) = (self.folder.file(ANSWERS)?, BTreeMap::new());
        for check in review::naming_checks(config, seed) {
            self.write_sheets(&check.name, &check.sheets)?;
            answers.insert(
                check.name,
                (1..).zip(check.answers).collect::<BTreeMap<u32, _>>(),
            );
        }
        output.write(&serde_json::to_vec_pretty(&answers)?)?;
        let path = self.art.out.join(ANSWERS);
        Report::new(
            format!(
                "Wrote the sheets. Keep {} from whoever names them.",
                path.display()
            ),
            json!({ "checks": answers.keys().collect::<Vec<_>>(), "answers": path }),
        )
    }

    fn review_all(&self, config: &ArtConfig, names: &[String]) -> anyhow::Result<Report> {
        let start = Instant::now();
        let costs = for_each_set(names, |name| self.review(config, name))?;
        if self.art.only.is_none() {
            self.write_line_ups(config)?;
        }
        let seconds = start.elapsed().as_secs_f64();
        let total = |part: fn(&Cost) -> usize| costs.iter().map(part).sum::<usize>();
        let (sprites, pages) = (total(|cost| cost.sprites), total(|cost| cost.pages));
        Report::new(
            format!(
                "Drew {sprites} sprites in {} sets on {pages} pages, in {seconds:.1} s.",
                costs.len()
            ),
            json!({
                "species": count_subjects(names, "creature-"),
                "areas": count_subjects(names, "area-"),
                "sprites": sprites,
                "pages": pages,
                "texture_bytes": pages * PAGE_SIZE * PAGE_SIZE * 2,
                "stored_bytes": total(|cost| cost.stored_bytes),
                "seconds": seconds,
                "sets": costs,
            }),
        )
    }

    fn write_line_ups(&self, config: &ArtConfig) -> anyhow::Result<()> {
        for (rank, level) in (1..).zip(Level::ALL) {
            for lighting in Lighting::ALL {
                let sheets = review::line_up(config, level, lighting);
                self.write_sheets(&format!("level-{rank}.{}", lighting.name()), &sheets)?;
            }
        }
        Ok(())
    }

    fn review(&self, config: &ArtConfig, name: &str) -> anyhow::Result<Cost> {
        let start = Instant::now();
        let set = coven_art::bake(config, name)?;
        let cost = Cost {
            name: name.to_owned(),
            sprites: set.clips().map(|(_, frames)| frames.len()).sum(),
            pages: set.pages().len(),
            stored_bytes: set.encode().len(),
            bake_seconds: start.elapsed().as_secs_f64(),
        };
        self.write_pictures(name, &set)?;
        Ok(cost)
    }

    fn write_pictures(&self, name: &str, set: &SpriteSet) -> anyhow::Result<()> {
        self.write(&format!("{name}.albedo"), &review::albedo_atlas(set))?;
        self.write(&format!("{name}.normal"), &review::normal_atlas(set))?;
        for lighting in Lighting::ALL {
            let sheets = review::contact_sheets(set, self.art.season, lighting);
            self.write_sheets(&format!("{name}.{}", lighting.name()), &sheets)?;
            let parade = review::parade(set, lighting);
            self.write_sheets(&format!("{name}.posed.{}", lighting.name()), &parade)?;
        }
        let density = if name.ends_with("@far") {
            Density::Far
        } else {
            Density::Near
        };
        let scene = review::scene(set, self.art.season, density);
        self.write_sheets(&format!("{name}.scene"), scene.as_slice())
    }

    fn write_sheets(&self, stem: &str, sheets: &[Picture]) -> anyhow::Result<()> {
        (1..).zip(sheets).try_for_each(|(number, sheet)| {
            self.write(&format!("{stem}.{number}"), &sheet.enlarged(self.art.zoom))
        })
    }

    fn write(&self, stem: &str, picture: &Picture) -> anyhow::Result<()> {
        self.folder.write_png(stem, picture)
    }
}

/// How many species or areas `names` cover. Home and the beach are scenery, not areas to win.
fn count_subjects(names: &[String], prefix: &str) -> usize {
    let subjects = names.iter().filter_map(|name| name.strip_prefix(prefix));
    let counts = |subject: &&str| !subject.contains('@') && !["home", "beach"].contains(subject);
    subjects.filter(counts).count()
}

fn season_parser() -> impl TypedValueParser<Value = Season> {
    PossibleValuesParser::new(Season::ALL.map(Season::name))
        .try_map(|name| serde_json::from_value::<Season>(name.into()))
}
