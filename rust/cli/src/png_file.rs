//! Writes pictures.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::Context;
use glam::UVec2;

pub fn write(path: &Path, size: UVec2, rgba: &[u8]) -> anyhow::Result<()> {
    let write = || -> anyhow::Result<()> {
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), size.x, size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(rgba)?;
        Ok(writer.finish()?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
