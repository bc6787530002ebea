//! The `.sprites` file: a label with the key, then Zstandard of the index and each frame's pixels.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read};
use std::ops::Range;

use coven_core::Fingerprint;
use ruzstd::decoding::StreamingDecoder;

use super::{Frame, Index, PAGE_BYTES, PAGE_SIZE, SpriteSet};

const MAGIC: &[u8] = b"coven sprites 2 ";
const KEY_DIGITS: usize = 16;

/// No set comes near this, so a damaged file cannot take all the memory there is.
const MOST_PAGES: usize = 512;

/// Why some bytes are not a baked set.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a sprite set of this version, or is damaged ({0}); bake it again")]
pub struct DecodeError(String);

impl SpriteSet {
    /// The bytes of its file.
    #[cfg(any(test, feature = "encode"))]
    pub fn encode(&self) -> Vec<u8> {
        /// Higher levels take longer, and save nothing on files of this size.
        const LEVEL: i32 = 19;
        let mut body = serde_json::to_vec(&self.index).expect("an index is plain data");
        body.push(b'\n');
        for (page, row) in self.index.stored_rows() {
            body.extend(&self.pages[page][row]);
        }
        let packed = zstd::bulk::compress(&body, LEVEL).expect("writing to memory cannot fail");
        [MAGIC, self.key.to_string().as_bytes(), &packed].concat()
    }

    /// Reads the bytes of its file.
    pub fn decode(mut file: &[u8]) -> Result<Self, DecodeError> {
        let key = Self::stored_key(&mut file)?;
        let body = StreamingDecoder::new(file).map_err(damaged)?;
        let mut body = BufReader::new(body.take((MOST_PAGES * PAGE_BYTES) as u64));
        let mut json = Vec::new();
        body.read_until(b'\n', &mut json).map_err(damaged)?;
        let index: Index = serde_json::from_slice(&json).map_err(damaged)?;
        if !index.frames().all(Frame::lies_on_a_page) {
            return Err(damaged("a frame lies off its pages"));
        }
        let last_page = index.frames().map(|frame| usize::from(frame.page)).max();
        let mut pages = vec![vec![0; PAGE_BYTES]; last_page.map_or(0, |last| last + 1)];
        for (page, row) in index.stored_rows() {
            body.read_exact(&mut pages[page][row]).map_err(damaged)?;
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
}

impl Index {
    /// The page and the bytes of each row of each different picture. They go clip by clip, since
    /// a frame packs best straight after the one before it.
    fn stored_rows(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let mut seen = BTreeSet::new();
        let frames = self.frames();
        let distinct = frames.filter(move |frame| seen.insert((frame.page, frame.x, frame.y)));
        distinct.flat_map(|frame| {
            let rows = 0..frame.height.into();
            rows.map(move |row| (usize::from(frame.page), frame.bytes_of_row(row)))
        })
    }
}

impl Frame {
    fn lies_on_a_page(self) -> bool {
        let within =
            |start: u16, length: u16| usize::from(start) + usize::from(length) <= PAGE_SIZE;
        usize::from(self.page) < MOST_PAGES
            && within(self.x, self.width)
            && within(self.y, self.height)
    }
}

fn damaged(cause: impl ToString) -> DecodeError {
    DecodeError(cause.to_string())
}
