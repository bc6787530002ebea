//! What the night sounds like. Godot's players and buses, in `godot/sound/`, play it.

mod ambience;
mod conductor;
mod cues;
mod effects;

use godot::classes::AudioStreamWav;
use godot::classes::audio_stream_wav::Format;
use godot::prelude::*;

/// Effects and ambience are rendered at this rate: they have nothing above it, and cost less.
const CLIP_RATE: u32 = 32_000;

fn clip(samples: &[f32]) -> Gd<AudioStreamWav> {
    let whole = samples
        .iter()
        .map(|sample| (sample * f32::from(i16::MAX)) as i16);
    let mut clip = AudioStreamWav::new_gd();
    clip.set_format(Format::FORMAT_16_BITS);
    clip.set_mix_rate(CLIP_RATE as i32);
    clip.set_data(&whole.flat_map(i16::to_le_bytes).collect());
    clip
}
