//! The `SetFile` class: the set that a night has played, as a WAV file made a piece at a time.

use coven_music::{Frame, Playback};
use godot::prelude::*;

use crate::night::Night;

const RATE: u32 = 44_100;
const CHANNELS: u16 = 2;
const BITS: u16 = 16;
const BYTES_A_FRAME: u16 = CHANNELS * BITS / 8;
/// The frames of one piece: a millisecond or two of work.
const PIECE: u32 = 2048;
/// The set plays on for this many seconds as it fades, which is time for the party to wind down.
const FADE_SECONDS: u32 = 4;
/// A WAV file cannot hold much more.
const LONGEST_SECONDS: f64 = 6.0 * 3600.0;

/// A night's set so far, without its pauses, circles and damage.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SetFile {
    playback: Playback,
    frames: u32,
    rendered: u32,
    /// A name for it.
    #[var(no_set)]
    name: GString,
}

#[godot_api]
impl SetFile {
    /// The set of `night`, which may play on or be let go meanwhile.
    #[func]
    fn of(night: Gd<Night>) -> Gd<Self> {
        let night = night.bind();
        let (music, seed) = (night.content().music.clone(), night.rules().island().seed());
        let seconds = night.set_list.seconds().clamp(0.0, LONGEST_SECONDS) as u32;
        Gd::from_object(Self {
            playback: Playback::new(music, seed, night.set_list.clone(), RATE),
            frames: (seconds + FADE_SECONDS) * RATE,
            rendered: 0,
            name: format!("coven-rush-{}.wav", seed.0).as_str().into(),
        })
    }

    /// How long it plays.
    #[func]
    fn seconds(&self) -> u32 {
        self.frames / RATE
    }

    /// How large it is.
    #[func]
    fn bytes(&self) -> u32 {
        self.frames * u32::from(BYTES_A_FRAME)
    }

    /// The share that has been given.
    #[func]
    fn progress(&self) -> f64 {
        f64::from(self.rendered) / f64::from(self.frames)
    }

    /// The bytes that come next; none once all have been given.
    #[func]
    fn next_piece(&mut self) -> PackedByteArray {
        let left = self.frames - self.rendered;
        let mut frames = vec![Frame::default(); left.min(PIECE) as usize];
        self.playback.render(&mut frames);
        if left < FADE_SECONDS * RATE + PIECE {
            fade(&mut frames, left);
        }
        let mut bytes = match self.rendered {
            0 => header(self.bytes()),
            _ => Vec::new(),
        };
        bytes.extend(coven_music::pcm(frames.as_flattened()));
        self.rendered += frames.len() as u32;
        bytes.into()
    }
}

/// `left` is the number of frames from the first of these to the end of the set.
fn fade(frames: &mut [Frame], left: u32) {
    for (frame, left) in frames.iter_mut().zip((0..left).rev()) {
        let level = (left as f32 / (FADE_SECONDS * RATE) as f32).min(1.0);
        *frame = frame.map(|sample| sample * level);
    }
}

/// What comes before `bytes` of samples. It is written first, since a download cannot be sought in.
fn header(bytes: u32) -> Vec<u8> {
    const PLAIN_PCM: u16 = 1;
    let format = [
        &PLAIN_PCM.to_le_bytes()[..],
        &CHANNELS.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(RATE * u32::from(BYTES_A_FRAME)).to_le_bytes(),
        &BYTES_A_FRAME.to_le_bytes(),
        &BITS.to_le_bytes(),
    ]
    .concat();
    let contents = [
        &b"WAVEfmt "[..],
        &(format.len() as u32).to_le_bytes(),
        &format,
        b"data",
        &bytes.to_le_bytes(),
    ]
    .concat();
    let size = contents.len() as u32 + bytes;
    [&b"RIFF"[..], &size.to_le_bytes(), &contents].concat()
}
