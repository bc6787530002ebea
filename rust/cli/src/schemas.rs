//! `coven schemas`: writes the JSON Schemas by which editors complete and check config.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use serde_json::json;

use crate::content;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Schemas {
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Schemas {
    pub fn run(&self) -> anyhow::Result<Report> {
        let files = content::files();
        for file in &files {
            let path = self.out.join(format!("{}.schema.json", file.name));
            fs::create_dir_all(path.parent().unwrap_or(&self.out))
                .and_then(|()| fs::write(&path, format!("{:#}\n", file.schema())))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let sentence = format!("Wrote {} schemas to {}.", files.len(), self.out.display());
        Report::new(sentence, json!({ "schemas": files.len() }))
    }
}
