//! How two folders of evidence differ.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use hound::WavReader;

use crate::picture::Picture;
use crate::project;

/// Fails with a line for each file that differs. A changed picture is also marked, in `marks`.
pub fn ensure_same(old: &Path, new: &Path, marks: &Path) -> Result<()> {
    let names = &names_in(old)? | &names_in(new)?;
    ensure!(!names.is_empty(), "neither tree made anything to compare");
    let mut changes = Vec::new();
    for name in &names {
        if let Some(change) = change(&old.join(name), &new.join(name), &marks.join(name))? {
            changes.push(format!("  {}: {change}", name.display()));
        }
    }
    let (changed, all) = (changes.len(), names.len());
    ensure!(
        changed == 0,
        "{changed} of {all} files differ:\n{}",
        changes.join("\n")
    );
    println!("All {all} files are the same");
    Ok(())
}

fn names_in(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let files = project::files_in(folder, |_| true)?.into_iter();
    files
        .map(|file| Ok(file.strip_prefix(folder)?.to_owned()))
        .collect()
}

fn change(old: &Path, new: &Path, mark: &Path) -> Result<Option<String>> {
    Ok(match (old.exists(), new.exists()) {
        (false, _) => Some("only here".into()),
        (_, false) => Some("only in the base".into()),
        _ if fs::read(old)? == fs::read(new)? => None,
        _ => match new.extension().and_then(|kind| kind.to_str()) {
            Some("png") => Some(changed_pixels(old, new, mark)?),
            Some("wav") => Some(changed_sound(old, new)?),
            Some("tsv") => Some(changed_night(old, new)?),
            _ => Some(format!("compare {} with {}", old.display(), new.display())),
        },
    })
}

fn changed_pixels(old: &Path, new: &Path, mark: &Path) -> Result<String> {
    let difference = Picture::read(new)?.difference_from(&Picture::read(old)?);
    if difference.changed_pixels == 0 {
        return Ok("its colours are the same, but not its alpha or its packing".into());
    }
    mark.parent().map(fs::create_dir_all).transpose()?;
    difference.picture.write(mark)?;
    let count = difference.changed_pixels;
    Ok(format!("{count} pixels changed; see {}", mark.display()))
}

/// A night has a line for each step, with its controls and then a named column for each part.
fn changed_night(old: &Path, new: &Path) -> Result<String> {
    let [old, new] = [fs::read_to_string(old)?, fs::read_to_string(new)?];
    let mut steps = old.lines().zip(new.lines()).zip(1..);
    let Some(((old, new), step)) = steps.find(|((old, new), _)| old != new) else {
        return Ok("one night is longer".into());
    };
    let columns = old
        .split('\t')
        .zip(new.split('\t'))
        .filter(|(old, new)| old != new);
    let parts: Vec<_> = columns
        .filter_map(|(old, _)| old.split(' ').next())
        .collect();
    Ok(format!(
        "it first differs at step {step}, in: {}",
        parts.join(", ")
    ))
}

fn changed_sound(old: &Path, new: &Path) -> Result<String> {
    let [old, new] = [WavReader::open(old)?, WavReader::open(new)?];
    let format = new.spec();
    let pairs = old.into_samples::<i32>().zip(new.into_samples::<i32>());
    let same = pairs.take_while(|pair| matches!(pair, (Ok(old), Ok(new)) if old == new));
    let seconds = same.count() as f64 / f64::from(format.sample_rate * u32::from(format.channels));
    Ok(format!("it differs from {seconds:.3} s"))
}

#[cfg(test)]
mod tests {
    use hound::{SampleFormat, WavSpec, WavWriter};

    use super::*;

    /// One file of each kind, in which `value` is the only thing that can vary.
    fn evidence(folder: &Path, value: u8) -> Result<()> {
        fs::create_dir_all(folder.join("deep"))?;
        fs::write(folder.join("ending.json"), [value])?;
        let night = format!("[0]\twitches 1\tevents \n[0]\twitches 1\tevents {value}\n");
        fs::write(folder.join("night.tsv"), night)?;
        fs::write(folder.join("steady.json"), "{}")?;

        let mut encoder = png::Encoder::new(fs::File::create(folder.join("deep/atlas.png"))?, 2, 1);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()?
            .write_image_data(&[0, 0, 0, 0, 0, value])?;

        let format = WavSpec {
            channels: 1,
            sample_rate: 4,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut sound = WavWriter::create(folder.join("set.wav"), format)?;
        for sample in [0, 0, i16::from(value), 0] {
            sound.write_sample(sample)?;
        }
        Ok(sound.finalize()?)
    }

    #[test]
    fn the_least_change_to_any_kind_of_file_is_named() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let [old, same, new, marks] =
            ["old", "same", "new", "marks"].map(|it| folder.path().join(it));
        evidence(&old, 1)?;
        evidence(&same, 1)?;
        evidence(&new, 2)?;
        ensure_same(&old, &same, &marks)?;

        fs::write(old.join("gone.json"), "")?;
        let verdict = ensure_same(&old, &new, &marks).unwrap_err().to_string();
        for line in [
            "5 of 6 files differ",
            "night.tsv: it first differs at step 2, in: events",
            "atlas.png: 1 pixels changed",
            "ending.json: compare",
            "gone.json: only in the base",
            "set.wav: it differs from 0.500 s",
        ] {
            assert!(verdict.contains(line), "{verdict}");
        }
        assert!(marks.join("deep/atlas.png").exists());
        Ok(())
    }

    #[test]
    fn no_evidence_is_no_proof() -> Result<()> {
        let empty = tempfile::tempdir()?;
        let verdict = ensure_same(empty.path(), empty.path(), empty.path());
        assert_eq!(
            verdict.unwrap_err().to_string(),
            "neither tree made anything to compare"
        );
        Ok(())
    }
}
