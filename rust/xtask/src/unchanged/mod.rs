//! `unchanged`: proof that the working tree plays, looks and sounds exactly as another commit does.

mod base;
mod evidence;
mod verdict;

use std::fs;

use anyhow::Result;
use clap::Args;

use crate::checklist::Checklist;
use crate::project;
use base::Base;

#[derive(Args)]
pub struct Unchanged {
    /// The commit to compare with, such as `main` or `HEAD~3`
    base: String,
}

impl Unchanged {
    pub fn run(self) -> Result<()> {
        let base = Base::find(project::root(), &self.base)?;
        let out = project::fresh_output_folder("unchanged")?;
        let (old, new) = (out.join("base"), out.join("here"));
        // Ours comes first, so that the base starts from dependencies that are already built.
        evidence::gather(project::root(), &new, None)?;
        let tree = project::path("rust/target/base");
        base.check_out(&tree)?;
        evidence::gather(&tree, &old, Some(&new))?;
        evidence::add_played_scenes(&tree, &old, &new)?;

        let mut checklist = Checklist::default();
        for kind in evidence::KINDS {
            let marks = out.join("differences").join(kind);
            checklist.check(kind, || {
                verdict::ensure_same(&old.join(kind), &new.join(kind), &marks)
            });
        }
        fs::write(out.join("report.txt"), checklist.report())?;
        checklist.finish()
    }
}
