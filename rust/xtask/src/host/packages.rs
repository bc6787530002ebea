//! System packages: installed when running as root, and otherwise named in one line to paste.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

use super::Missing;
use super::process::{Run, announce};

/// Something from the system's packages, by Debian's name for it.
#[derive(Clone, Copy)]
pub enum Need {
    /// A program, which will do from anywhere on PATH.
    Program {
        name: &'static str,
        package: &'static str,
    },
    /// A file that is used where Debian puts it.
    File {
        path: &'static str,
        package: &'static str,
    },
    /// Files that only dpkg can vouch for; other systems are trusted to have them.
    Files(&'static str),
}

impl Need {
    /// A program that has its package's name.
    pub const fn program(name: &'static str) -> Self {
        Self::program_in(name, name)
    }

    pub const fn program_in(name: &'static str, package: &'static str) -> Self {
        Self::Program { name, package }
    }

    fn package(self) -> &'static str {
        match self {
            Self::Program { package, .. } | Self::File { package, .. } | Self::Files(package) => {
                package
            }
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Program { name, .. } | Self::File { path: name, .. } | Self::Files(name) => name,
        }
    }

    fn is_met(self) -> bool {
        match self {
            Self::Program { name, .. } => is_on_path(name),
            Self::File { path, .. } => Path::new(path).exists(),
            Self::Files(package) => !has_apt() || is_installed(package),
        }
    }
}

/// Fails with [`Missing`] if any is unmet and cannot be installed.
pub fn require(needs: &[Need]) -> Result<()> {
    let unmet = needs.iter().filter(|need| !need.is_met());
    let (lacking, packages): (Vec<_>, Vec<_>) = unmet.map(|it| (it.name(), it.package())).unzip();
    let (lacking, names) = (lacking.join(", "), packages.join(" "));
    if packages.is_empty() {
        return Ok(());
    } else if !has_apt() {
        bail!(Missing(format!(
            "this machine lacks {lacking}. Install what Debian calls:\n\n    {names}\n"
        )));
    } else if Command::new("id").arg("-u").read()? != "0" {
        bail!(Missing(format!(
            "this machine lacks {lacking}. Run:\n\n    sudo apt-get install {names}\n"
        )));
    }
    announce(&format!("Installing {names}"));
    apt_get().arg("update").run()?;
    let install = ["install", "--yes", "--no-install-recommends"];
    apt_get().args(install).args(packages).run()
}

pub fn is_on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

/// Debian itself: a derivative's mirror has none of Debian's suites.
pub fn is_debian() -> bool {
    fs::read_to_string("/etc/os-release")
        .is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
}

fn has_apt() -> bool {
    is_on_path("apt-get")
}

fn apt_get() -> Command {
    let mut apt_get = Command::new("apt-get");
    apt_get.args(["-qq", "-o", "DPkg::Lock::Timeout=120"]);
    apt_get.env("DEBIAN_FRONTEND", "noninteractive");
    apt_get.stdout(Stdio::null());
    apt_get
}

fn is_installed(package: &str) -> bool {
    Command::new("dpkg-query")
        .args(["--show", "--showformat=${db:Status-Status}", package])
        .output()
        .is_ok_and(|query| query.stdout.starts_with(b"installed"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_looked_for_and_not_taken_on_trust() {
        let is_met = |path| Need::File { path, package: "" }.is_met();
        assert!(is_met(env!("CARGO_MANIFEST_DIR")));
        assert!(!is_met(concat!(env!("CARGO_MANIFEST_DIR"), "/crt1.o")));
    }
}
