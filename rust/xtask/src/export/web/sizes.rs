//! What the site costs to download, and the limit on that.

use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::site::Resource;

/// On what is fetched before she can fly.
const FIRST_LIMIT: usize = 14_500_000;

/// Bytes, with each file gzipped.
#[derive(Debug)]
pub struct Sizes {
    first: usize,
    total: usize,
}

impl Sizes {
    pub fn of(first: &[Resource], packs: &[Resource]) -> Result<Self> {
        let first = gzipped(first)?;
        let total = first + gzipped(packs)?;
        Ok(Self { first, total })
    }

    pub fn file(&self) -> Resource {
        let sizes = json!({ "first_bytes": self.first, "total_bytes": self.total });
        Resource::new("sizes.json", format!("{sizes:#}\n").into_bytes())
    }

    /// Prints them, and fails if the first download is too large.
    pub fn judge(&self) -> Result<()> {
        let [first, total, limit] = [self.first, self.total, FIRST_LIMIT].map(megabytes);
        ensure!(
            self.first <= FIRST_LIMIT,
            "the first download is {first} gzipped, over its limit of {limit}"
        );
        println!("Gzipped, the first download is {first} (at most {limit}) and the site {total}");
        Ok(())
    }
}

fn gzipped(files: &[Resource]) -> Result<usize> {
    let size_of = |file: &Resource| {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&file.bytes)?;
        Ok(gzip.finish()?.len())
    };
    files.iter().map(size_of).sum()
}

fn megabytes(bytes: usize) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_gzipped_and_packs_count_only_toward_the_total() -> Result<()> {
        let blank = || [Resource::new("blank", vec![0; 100_000])];
        let sizes = Sizes::of(&blank(), &blank())?;
        assert!(
            sizes.first < 1000 && sizes.total == 2 * sizes.first,
            "{sizes:?}"
        );
        Ok(())
    }

    #[test]
    fn the_limit_is_on_the_first_download() {
        let judge = |first| {
            Sizes {
                first,
                total: 99_000_000,
            }
            .judge()
        };
        assert!(judge(14_500_000).is_ok());
        assert_eq!(
            judge(14_600_000).unwrap_err().to_string(),
            "the first download is 14.6 MB gzipped, over its limit of 14.5 MB"
        );
    }
}
