//! Screenshots as pixels.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use png::{ColorType, Decoder, Encoder, Transformations};

use crate::project;

type Colour = [u8; 3];

const CHANGED: Colour = [0xff, 0x40, 0xc8];
/// What stayed the same is drawn this many times darker, to place what did not.
const DIMMING: u8 = 3;

#[derive(Debug, PartialEq)]
pub struct Picture {
    size: (u32, u32),
    pixels: Vec<Colour>,
}

pub struct Difference {
    pub changed_pixels: usize,
    pub picture: Picture,
}

/// The PNG files directly in `folder`.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = project::files_in(folder, |_| false)?;
    files.retain(|file| file.extension().is_some_and(|kind| kind == "png"));
    Ok(files)
}

impl Picture {
    pub fn read(file: &Path) -> Result<Self> {
        Self::decode(file).with_context(|| format!("cannot read {}", file.display()))
    }

    fn decode(file: &Path) -> Result<Self> {
        let mut decoder = Decoder::new(BufReader::new(File::open(file)?));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().context("it is too large")?];
        let frame = reader.next_frame(&mut bytes)?;
        let channels = frame.color_type.samples();
        ensure!(channels >= 3, "it is not in colour");
        let pixels = bytes.chunks_exact(channels);
        Ok(Self {
            size: (frame.width, frame.height),
            pixels: pixels.map(|it| [it[0], it[1], it[2]]).collect(),
        })
    }

    pub fn write(&self, file: &Path) -> Result<()> {
        let (width, height) = self.size;
        let mut encoder = Encoder::new(BufWriter::new(File::create(file)?), width, height);
        encoder.set_color(ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    pub fn count_colours(&self) -> usize {
        self.pixels.iter().collect::<BTreeSet<_>>().len()
    }

    /// This picture dimmed, with every pixel that is not as in `old` in pink.
    pub fn difference_from(&self, old: &Self) -> Difference {
        let mut changed_pixels = 0;
        let mut mark = |(index, &colour): (usize, &Colour)| {
            if self.size == old.size && old.pixels[index] == colour {
                return colour.map(|channel| channel / DIMMING);
            }
            changed_pixels += 1;
            CHANGED
        };
        let picture = Self {
            size: self.size,
            pixels: self.pixels.iter().enumerate().map(&mut mark).collect(),
        };
        Difference {
            changed_pixels,
            picture,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(greys: &[u8]) -> Picture {
        Picture {
            size: (greys.len() as u32, 1),
            pixels: greys.iter().map(|&grey| [grey; 3]).collect(),
        }
    }

    #[test]
    fn a_difference_marks_only_what_changed() {
        let difference = row(&[90, 31]).difference_from(&row(&[90, 30]));
        assert_eq!(difference.changed_pixels, 1);
        assert_eq!(difference.picture.pixels, [[30; 3], CHANGED]);
    }

    #[test]
    fn a_resized_picture_has_changed_everywhere() {
        assert_eq!(row(&[1, 2]).difference_from(&row(&[1])).changed_pixels, 2);
    }

    #[test]
    fn a_written_picture_reads_back() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("row.png");
        row(&[1, 2, 3]).write(&file)?;
        assert_eq!(Picture::read(&file)?, row(&[1, 2, 3]));
        Ok(())
    }
}
