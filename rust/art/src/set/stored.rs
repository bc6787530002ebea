//! The `.sprites` file: a label with the key, then gzip of the index and the pages.

use std::io::{self, BufRead, BufReader, Read, Write};

use coven_core::Fingerprint;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::{Frame, Index, PAGE_BYTES, PAGE_SIZE, SpriteSet};

const MAGIC: &[u8] = b"coven sprites 1 ";
const KEY_DIGITS: usize = 16;

/// No set comes near this, so a damaged file cannot take all the memory there is.
const UNPACKED_LIMIT: u64 = 256 << 20;

/// Why some bytes are not a baked set.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a sprite set of this version, or is damaged ({0}); bake it again")]
pub struct DecodeError(String);

impl SpriteSet {
    /// The bytes of its file.
    pub fn encode(&self) -> Vec<u8> {
        self.write().expect("writing to memory cannot fail")
    }

    /// Reads what [`Self::encode`] wrote.
    pub fn decode(mut file: &[u8]) -> Result<Self, DecodeError> {
        let key = Self::stored_key(&mut file)?;
        let mut body = BufReader::new(GzDecoder::new(file).take(UNPACKED_LIMIT));
        let (mut json, mut planes) = (Vec::new(), Vec::new());
        body.read_until(b'\n', &mut json).map_err(damaged)?;
        body.read_to_end(&mut planes).map_err(damaged)?;
        let index: Index = serde_json::from_slice(&json).map_err(damaged)?;
        let pages: Vec<_> = planes.chunks_exact(PAGE_BYTES).map(interleave).collect();
        let mut frames = index.clips.values().flatten();
        if !frames.all(|frame| frame.lies_on(pages.len())) {
            return Err(damaged("a frame lies off its pages"));
        }
        Ok(Self { key, pages, index })
    }

    /// The key of a stored set, for which only the start of its file is read.
    pub fn stored_key(mut file: impl Read) -> Result<Fingerprint, DecodeError> {
        let mut label = [0; MAGIC.len() + KEY_DIGITS];
        file.read_exact(&mut label).map_err(damaged)?;
        let digits = label.strip_prefix(MAGIC);
        let digits = digits.ok_or_else(|| damaged("unknown label"))?;
        Fingerprint::try_from(String::from_utf8_lossy(digits).into_owned()).map_err(damaged)
    }

    fn write(&self) -> io::Result<Vec<u8>> {
        let label = [MAGIC, self.key.to_string().as_bytes()].concat();
        let mut packer = GzEncoder::new(label, Compression::default());
        packer.write_all(&serde_json::to_vec(&self.index)?)?;
        packer.write_all(b"\n")?;
        // Inks and shapes each run in long rows, so they pack far better apart.
        for page in &self.pages {
            for plane in [&page[..], &page[1..]] {
                packer.write_all(&plane.iter().step_by(2).copied().collect::<Vec<_>>())?;
            }
        }
        packer.finish()
    }
}

impl Frame {
    fn lies_on(self, pages: usize) -> bool {
        let within =
            |start: u16, length: u16| usize::from(start) + usize::from(length) <= PAGE_SIZE;
        let on_a_page = usize::from(self.page) < pages || self.width == 0;
        on_a_page && within(self.x, self.width) && within(self.y, self.height)
    }
}

fn interleave(planes: &[u8]) -> Vec<u8> {
    let (inks, shapes) = planes.split_at(planes.len() / 2);
    let pixels = inks.iter().zip(shapes);
    pixels.flat_map(|(&ink, &shape)| [ink, shape]).collect()
}

fn damaged(cause: impl ToString) -> DecodeError {
    DecodeError(cause.to_string())
}
