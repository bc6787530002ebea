//! The conductor, the score, the synth and the sound effects.
