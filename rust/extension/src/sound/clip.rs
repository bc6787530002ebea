//! The `Clip` class: a rendered effect or loop, in the forms that the engine and the browser take.

use std::f32::consts::FRAC_PI_4;

use coven_music::Rendering;
use godot::classes::AudioStreamWav;
use godot::classes::audio_stream_wav::{Format, LoopMode};
use godot::prelude::*;

const BYTES_A_SAMPLE: usize = size_of::<i16>();

/// A mono sound.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Clip {
    /// Its samples, of 16 bits each.
    #[var(no_set)]
    bytes: PackedByteArray,
    /// Whether it starts again when it ends.
    #[var(no_set)]
    is_loop: bool,
}

#[godot_api]
impl Clip {
    /// Samples a second. Effects and ambience have nothing above half of it, and so cost less.
    #[constant]
    pub const RATE: u32 = 32_000;

    /// How long it lasts.
    #[func]
    pub fn seconds(&self) -> f32 {
        self.samples() as f32 / Self::RATE as f32
    }

    /// The clip at `pan`, from -1 to 1. Panning here lets a plain player start it at once, where a
    /// placed one would wait for the next physics frame.
    #[func]
    fn stream(&self, pan: f32) -> Gd<AudioStreamWav> {
        let mut stream = AudioStreamWav::new_gd();
        stream.set_format(Format::FORMAT_16_BITS);
        stream.set_mix_rate(Self::RATE as i32);
        if pan == 0.0 {
            stream.set_data(&self.bytes);
        } else {
            stream.set_stereo(true);
            stream.set_data(&panned(self.bytes.as_slice(), pan).into());
        }
        if self.is_loop {
            stream.set_loop_mode(LoopMode::FORWARD);
            stream.set_loop_end(self.samples() as i32);
        }
        stream
    }

    pub fn once(rendering: Rendering) -> Gd<Self> {
        Self::finished(rendering, false)
    }

    pub fn looping(rendering: Rendering) -> Gd<Self> {
        Self::finished(rendering, true)
    }

    fn finished(rendering: Rendering, is_loop: bool) -> Gd<Self> {
        let bytes = coven_music::pcm(&rendering.finish()).into();
        Gd::from_object(Self { bytes, is_loop })
    }

    fn samples(&self) -> usize {
        self.bytes.len() / BYTES_A_SAMPLE
    }
}

/// In stereo, with the near side whole.
fn panned(mono: &[u8], pan: f32) -> Vec<u8> {
    let far = ((1.0 - pan.abs().min(1.0)) * FRAC_PI_4).tan();
    let mut stereo = Vec::with_capacity(mono.len() * 2);
    for &near in mono.as_chunks::<BYTES_A_SAMPLE>().0 {
        let far = ((f32::from(i16::from_le_bytes(near)) * far) as i16).to_le_bytes();
        let sides = if pan < 0.0 { [near, far] } else { [far, near] };
        stereo.extend_from_slice(sides.as_flattened());
    }
    stereo
}
