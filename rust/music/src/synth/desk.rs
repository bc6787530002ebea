//! The mixing desk: voices in, through four channels, sidechain, echo and reverb.

use schemars::JsonSchema;
use serde::Deserialize;

use super::space::Echo;
use super::{CHUNK, Chunk, Filter, Pass, Reverb, SILENCE, Voice, add, fade};
use crate::maths::{approach, blend};

/// More voices than this and the oldest give way, so that no config can stall the game.
const MOST_VOICES: usize = 128;

/// The effects that all parts share.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct DeskConfig {
    /// The gain of the whole track, before the limiter.
    #[schemars(range(min = 0, max = 2))]
    pub master: f32,
    /// The highest sample that the limiter lets out.
    #[schemars(range(min = 0.1, max = 1))]
    pub ceiling: f32,
    /// The high-pass on all but kick and bass, in Hz.
    #[schemars(range(min = 20, max = 1000))]
    high_pass: f32,
    /// Seconds for the reverb to fall by 60 dB.
    #[schemars(range(min = 0.1, max = 12))]
    reverb_seconds: f32,
    /// The gain of the reverb.
    #[schemars(range(min = 0, max = 2))]
    reverb: f32,
    /// Beats between echoes.
    #[schemars(range(min = 0.125, max = 2))]
    echo_beats: f32,
    /// The gain of the echo.
    #[schemars(range(min = 0, max = 2))]
    echo: f32,
    /// How much of each echo returns.
    #[schemars(range(min = 0, max = 0.9))]
    echo_feedback: f32,
    /// The share by which a kick turns down the chords, the tune and the reverb.
    #[schemars(range(min = 0, max = 1))]
    duck: f32,
    /// The share by which a kick turns down the bass.
    #[schemars(range(min = 0, max = 1))]
    bass_duck: f32,
    /// Beats in which they come back.
    #[schemars(range(min = 0.05, max = 2))]
    duck_beats: f32,
}

/// A group of parts that the desk treats alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Channel {
    /// Ducks the others.
    Kick,
    /// Ducked.
    Bass,
    /// High-passed.
    #[default]
    Drums,
    /// Ducked and high-passed.
    Music,
}

impl Channel {
    pub fn is_low(self) -> bool {
        matches!(self, Self::Kick | Self::Bass)
    }
}

/// Where a voice goes on the desk.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    pub channel: Channel,
    pub reverb: f32,
    pub echo: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Desk {
    config: DeskConfig,
    voices: Vec<(Voice, Route)>,
    /// Room for a chunk of each voice.
    chunks: Vec<Chunk>,
    high_pass: Filter,
    reverb: Reverb,
    echo: Echo,
    /// How hard the last kick was, and the beats since it.
    kick: (f32, f32),
    /// How far the sidechain is pressed down, from 0 to 1.
    pressed: f32,
    chunk_seconds: f32,
}

impl Desk {
    pub fn new(config: &DeskConfig, sample_rate: f32) -> Self {
        Self {
            config: config.clone(),
            voices: Vec::with_capacity(MOST_VOICES),
            chunks: vec![SILENCE; MOST_VOICES],
            high_pass: Filter::flat(Pass::High, config.high_pass / sample_rate),
            reverb: Reverb::new(config.reverb_seconds, sample_rate),
            echo: Echo::new(sample_rate),
            kick: (0.0, 0.0),
            pressed: 0.0,
            chunk_seconds: CHUNK as f32 / sample_rate,
        }
    }

    pub fn play(&mut self, voices: impl Iterator<Item = Voice>, route: Route) {
        self.voices.extend(voices.map(|voice| (voice, route)));
        let excess = self.voices.len().saturating_sub(MOST_VOICES);
        self.voices.drain(..excess);
    }

    /// Presses the sidechain, as a kick of this strength does.
    pub fn duck(&mut self, strength: f32) {
        self.kick = (strength.min(1.0), 0.0);
    }

    /// Quickly ends every voice; the echo and reverb ring on.
    pub fn silence(&mut self) {
        self.voices
            .iter_mut()
            .for_each(|(voice, _)| voice.silence());
    }

    /// The same for the kick and the bass alone.
    pub fn cut_the_bass(&mut self) {
        let low = self
            .voices
            .iter_mut()
            .filter(|(_, route)| route.channel.is_low());
        low.for_each(|(voice, _)| voice.silence());
    }

    pub fn run(&mut self, speed: f32, beats_per_second: f32) -> Chunk {
        let mut channels = [SILENCE; 4];
        let (mut reverb, mut echo) = (SILENCE, SILENCE);
        self.sound_voices(speed);
        for ((voice, route), chunk) in self.voices.iter().zip(&mut self.chunks) {
            voice.amplify(chunk);
            add(&mut channels[route.channel as usize], chunk, 1.0);
            add(&mut reverb, chunk, route.reverb);
            add(&mut echo, chunk, route.echo);
        }
        self.voices.retain(|(voice, _)| !voice.is_finished());

        let [mut mix, mut bass, mut drums, mut music] = channels;
        let echo_seconds = self.config.echo_beats / beats_per_second;
        self.echo
            .run(&mut echo, echo_seconds, self.config.echo_feedback);
        add(&mut reverb, &echo, self.config.echo * self.config.reverb);
        self.reverb.run(&mut reverb);
        add(&mut music, &echo, self.config.echo);
        add(&mut music, &reverb, self.config.reverb);

        let (was, now) = self.press(beats_per_second * speed);
        for (chunk, depth) in [
            (&mut music, self.config.duck),
            (&mut bass, self.config.bass_duck),
        ] {
            fade(chunk, 1.0 - depth * was, 1.0 - depth * now);
        }
        add(&mut drums, &music, 1.0);
        self.high_pass.run(&mut drums);
        add(&mut mix, &bass, 1.0);
        add(&mut mix, &drums, 1.0);
        mix
    }

    /// Fills a chunk for each voice, and runs their filters two at a time.
    fn sound_voices(&mut self, speed: f32) {
        for (voice, _) in &mut self.voices {
            voice.advance(speed);
        }
        let mut unpaired = None;
        for ((voice, _), chunk) in self.voices.iter_mut().zip(&mut self.chunks) {
            if let Some(filter) = voice.sound(chunk) {
                match unpaired.take() {
                    Some(other) => Filter::run_pair([other, (filter, chunk)]),
                    None => unpaired = Some((filter, chunk)),
                }
            }
        }
        if let Some((filter, chunk)) = unpaired {
            filter.run(chunk);
        }
    }

    /// Moves the sidechain on by a chunk, and gives its depth before and after.
    fn press(&mut self, beats_per_second: f32) -> (f32, f32) {
        const ATTACK_SECONDS: f32 = 0.005;
        let (strength, beats) = &mut self.kick;
        *beats += self.chunk_seconds * beats_per_second;
        let back = (*beats / self.config.duck_beats).min(1.0);
        let target = blend(*strength, 0.0, back * back * (3.0 - 2.0 * back));
        let was = self.pressed;
        self.pressed = approach(was, target, self.chunk_seconds / ATTACK_SECONDS);
        (was, self.pressed)
    }
}
