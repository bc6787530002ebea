//! The other commit, checked out beside ours.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::host::process::{Run, with_clock};
use crate::project;

const BUILT: &str = "rust/target/debug";

pub struct Base {
    repository: PathBuf,
    commit: String,
}

impl Base {
    pub fn find(repository: &Path, name: &str) -> Result<Self> {
        let commit = git(repository)
            .args(["rev-parse", "--verify", "--quiet", "--end-of-options"])
            .arg(format!("{name}^{{commit}}"))
            .read()
            .ok()
            .with_context(|| format!("there is no commit \"{name}\""))?;
        let repository = repository.to_owned();
        Ok(Self { repository, commit })
    }

    /// The folder is kept from run to run, so only what differs from the last base is built again.
    pub fn check_out(&self, tree: &Path) -> Result<()> {
        if !tree.join(".git").exists() {
            git(&self.repository)
                .args(["clone", "--quiet", "--shared", "--no-checkout", "."])
                .arg(tree)
                .run()?;
            with_clock("Copying the built dependencies", || {
                lend_dependencies(&self.repository.join(BUILT), &tree.join(BUILT))
            })?;
        }
        let switch = ["checkout", "--quiet", "--force", "--detach", &self.commit];
        git(tree).args(switch).run()?;
        git(tree).args(["clean", "--quiet", "--force", "-d"]).run()
    }
}

fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder);
    git
}

/// The two trees cannot build in one folder: Cargo would take one's crates for the other's.
fn lend_dependencies(ours: &Path, theirs: &Path) -> Result<()> {
    let is_dependency = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.contains("coven") && !name.contains("xtask")
    };
    for folder in [".fingerprint", "build", "deps"] {
        let files = project::files_in(&ours.join(folder), is_dependency)?;
        for file in files.iter().filter(|file| is_dependency(file)) {
            let copy = theirs.join(file.strip_prefix(ours)?);
            copy.parent().map(fs::create_dir_all).transpose()?;
            project::copy(file, &copy)?;
            // Cargo tells what is fresh by these times.
            let modified = file.metadata()?.modified()?;
            File::options()
                .append(true)
                .open(copy)?
                .set_modified(modified)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commit(repository: &Path, text: &str) -> Result<()> {
        fs::write(repository.join("rule"), text)?;
        git(repository).args(["add", "rule"]).run()?;
        git(repository)
            .args(["-c", "user.name=test", "-c", "user.email=test@example.com"])
            .args([
                "-c",
                "commit.gpgsign=false",
                "commit",
                "--quiet",
                "-m",
                text,
            ])
            .run()
    }

    #[test]
    fn any_commit_is_checked_out_with_the_dependencies_and_none_of_our_crates() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let (repository, tree) = (folder.path(), folder.path().join("rust/target/base"));
        git(repository).args(["init", "--quiet"]).run()?;
        fs::write(repository.join(".gitignore"), "target")?;
        git(repository).args(["add", ".gitignore"]).run()?;
        commit(repository, "first")?;
        for built in [".fingerprint", "build", "deps"] {
            fs::create_dir_all(repository.join(BUILT).join(built))?;
        }
        let [glam, rules] = ["libglam.rlib", "libcoven_rules.rlib"]
            .map(|it| Path::new(BUILT).join("deps").join(it));
        fs::write(repository.join(&glam), "")?;
        fs::write(repository.join(&rules), "")?;

        Base::find(repository, "HEAD")?.check_out(&tree)?;
        assert_eq!(fs::read_to_string(tree.join("rule"))?, "first");
        let time = |top: &Path| top.join(&glam).metadata()?.modified();
        assert_eq!(time(&tree)?, time(repository)?);
        assert!(!tree.join(rules).exists());

        commit(repository, "second")?;
        Base::find(repository, "HEAD")?.check_out(&tree)?;
        assert_eq!(fs::read_to_string(tree.join("rule"))?, "second");

        let refusal = Base::find(repository, "nonesuch")
            .err()
            .map(|it| it.to_string());
        assert_eq!(refusal.as_deref(), Some("there is no commit \"nonesuch\""));
        Ok(())
    }
}
