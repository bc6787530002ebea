//! Godot's pack file, read and written, so that an export's one can be divided.

use anyhow::{Context, Result, ensure};

const MAGIC: &[u8] = b"GDPC";
const VERSION: u32 = 3;
/// Where the header gives the starts of the files and of their directory.
const FILES_AT: usize = 24;
const DIRECTORY_AT: usize = 32;
/// The engine reads neither an entry's checksum nor, unless it is encrypted, its flags.
const CHECKSUM_AND_FLAGS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Pck {
    header: Vec<u8>,
    /// Each file's path, without `res://`, and its bytes.
    pub files: Vec<(String, Vec<u8>)>,
}

impl Pck {
    pub fn read(pck: &[u8]) -> Result<Self> {
        let at = |offset: usize| Reader(pck.get(offset..).unwrap_or_default());
        let mut start = at(0);
        ensure!(
            start.bytes(MAGIC.len())? == MAGIC && start.number::<4>()? == VERSION as usize,
            "Godot has not written a pack of format {VERSION}, the only one that can be divided"
        );
        let base = at(FILES_AT).number::<8>()?;
        let mut directory = at(at(DIRECTORY_AT).number::<8>()?);
        let count = directory.number::<4>()?;
        let file = |_| {
            let length = directory.number::<4>()?;
            let path = str::from_utf8(directory.bytes(length)?)?.trim_end_matches('\0');
            let (offset, size) = (directory.number::<8>()?, directory.number::<8>()?);
            directory.bytes(CHECKSUM_AND_FLAGS)?;
            Ok((path.to_owned(), at(base + offset).bytes(size)?.to_vec()))
        };
        Ok(Self {
            header: at(0).bytes(base)?.to_vec(),
            files: (0..count).map(file).collect::<Result<_>>()?,
        })
    }

    pub fn write(&self) -> Vec<u8> {
        let mut pck = self.header.clone();
        let mut directory = (self.files.len() as u32).to_le_bytes().to_vec();
        for (path, bytes) in &self.files {
            directory.extend((path.len() as u32).to_le_bytes());
            directory.extend(path.as_bytes());
            for number in [pck.len() - self.header.len(), bytes.len()] {
                directory.extend((number as u64).to_le_bytes());
            }
            directory.extend([0; CHECKSUM_AND_FLAGS]);
            pck.extend(bytes);
        }
        let start = (pck.len() as u64).to_le_bytes();
        pck[DIRECTORY_AT..][..start.len()].copy_from_slice(&start);
        [pck, directory].concat()
    }

    /// Moves the files whose paths are chosen into a pack of their own.
    pub fn split_off(&mut self, is_chosen: impl Fn(&str) -> bool) -> Self {
        let chosen = self.files.extract_if(.., |(path, _)| is_chosen(path));
        Self {
            files: chosen.collect(),
            header: self.header.clone(),
        }
    }

    #[cfg(test)]
    pub fn of(files: &[(&str, &str)]) -> Self {
        let mut header = [MAGIC, &VERSION.to_le_bytes()].concat();
        header.resize(48, 0);
        header[FILES_AT] = 48;
        let owned = |&(path, text): &(&str, &str)| (path.into(), text.into());
        let files = files.iter().map(owned).collect();
        Self { header, files }
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).context("the pack is cut short")
    }

    fn number<const BYTES: usize>(&mut self) -> Result<usize> {
        let mut wide = [0; 8];
        wide[..BYTES].copy_from_slice(self.bytes(BYTES)?);
        Ok(u64::from_le_bytes(wide).try_into()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_is_read_as_it_was_written_or_not_at_all() -> Result<()> {
        let pck = Pck::of(&[("a/b.txt", "one"), ("empty", ""), ("c", "three")]);
        let mut bytes = pck.write();
        assert_eq!(Pck::read(&bytes)?.files, pck.files);
        assert!(Pck::read(&bytes[..bytes.len() - 1]).is_err());
        bytes[MAGIC.len()] += 1;
        let error = Pck::read(&bytes).unwrap_err();
        assert!(error.to_string().contains("format 3"));
        Ok(())
    }
}
