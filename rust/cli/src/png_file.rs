//! Writes pictures.

use coven_storage::{Output, OutputError};
use glam::UVec2;

pub fn write(output: &Output, size: UVec2, rgba: &[u8]) -> Result<(), OutputError> {
    output.write_with(|file| {
        let mut encoder = png::Encoder::new(file, size.x, size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        let encode = || {
            let mut writer = encoder.write_header()?;
            writer.write_image_data(rgba)?;
            writer.finish()
        };
        encode().map_err(|error| match error {
            png::EncodingError::IoError(cause) => cause,
            other => std::io::Error::other(other),
        })
    })
}
