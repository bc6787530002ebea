//! Godot's version numbers.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub patch: u32,
}

impl Version {
    /// The API that the extension is compiled against.
    pub const OLDEST: Self = Self::new(4, 6, 0);

    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self {
            major,
            minor,
            patch,
        }
    }

    pub fn runs_the_project(self) -> bool {
        self.major == Self::OLDEST.major && self.minor >= Self::OLDEST.minor
    }
}

impl FromStr for Version {
    type Err = Error;

    /// Reads what `godot --version` prints, such as `4.6.3.stable.official.7d41c59c4`.
    fn from_str(banner: &str) -> Result<Self> {
        let parts = banner.lines().last().unwrap_or_default().split('.');
        let numbers: Vec<u32> = parts.map_while(|part| part.parse().ok()).collect();
        match numbers[..] {
            [major, minor] => Ok(Self::new(major, minor, 0)),
            [major, minor, patch, ..] => Ok(Self::new(major, minor, patch)),
            _ => bail!("`--version` printed {banner:?}, which is no Godot version"),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_late_enough_godot_4_runs_the_project() -> Result<()> {
        for (banner, runs) in [
            ("3.2.3.stable.custom_build", false),
            ("4.5.1.stable.official.f62fdbde1", false),
            ("4.6.stable.official.89cea1439", true),
            ("4.10.2.stable.mono", true),
            ("5.6.dev", false),
        ] {
            let version: Version = banner.parse()?;
            assert_eq!(version.runs_the_project(), runs, "{banner}");
        }
        Ok(())
    }

    #[test]
    fn another_programs_banner_is_quoted() {
        let error = "git version 2.47.3".parse::<Version>().unwrap_err();
        assert!(error.to_string().contains("\"git version 2.47.3\""));
    }
}
