//! Writes sound.

use std::fs::File;
use std::io::{self, BufWriter, Seek};

use coven_storage::{Output, OutputError};

/// A 16-bit WAV file being written.
pub struct Wav<'a, 'file>(hound::WavWriter<&'a mut BufWriter<&'file mut File>>);

/// Makes `output` of all that `fill` adds.
pub fn write<T>(
    output: &Output,
    channels: u16,
    sample_rate: u32,
    fill: impl FnOnce(&mut Wav) -> io::Result<T>,
) -> Result<T, OutputError> {
    let spec = hound::WavSpec {
        channels,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    output.write_with(|file| {
        // Its length goes in the header at the end, and a pipe should fail before the work.
        file.stream_position()
            .map_err(|_| io::Error::other("a WAV file cannot go down a pipe"))?;
        let mut wav = Wav(hound::WavWriter::new(file, spec).map_err(cause)?);
        let made = fill(&mut wav)?;
        wav.0.finalize().map_err(cause)?;
        Ok(made)
    })
}

impl Wav<'_, '_> {
    pub fn add(&mut self, samples: &[f32]) -> io::Result<()> {
        let mut writer = self.0.get_i16_writer(samples.len() as u32);
        for sample in samples {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16);
        }
        writer.flush().map_err(cause)
    }
}

fn cause(error: hound::Error) -> io::Error {
    match error {
        hound::Error::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
