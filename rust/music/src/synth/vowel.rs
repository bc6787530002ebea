//! Formants: the resonances that turn a buzz into a voice.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Chunk, Filter, Pass};
use crate::maths::blend;

/// The shape of a mouth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Vowel {
    #[default]
    Ah,
    Eh,
    Ee,
    Oh,
    Oo,
}

impl Vowel {
    fn formants(self) -> [f32; 3] {
        match self {
            Self::Ah => [800.0, 1200.0, 2850.0],
            Self::Eh => [560.0, 1900.0, 2750.0],
            Self::Ee => [380.0, 2350.0, 3050.0],
            Self::Oh => [520.0, 880.0, 2800.0],
            Self::Oo => [390.0, 760.0, 2600.0],
        }
    }
}

/// Each formant's resonance and gain. Alternate signs stop neighbours cancelling between peaks.
const FORMANTS: [(f32, f32); 3] = [(3.0, 1.7), (6.0, -1.7), (8.0, 1.4)];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mouth(Filter<3>);

impl Mouth {
    /// Shapes the mouth `share` of the way from one vowel to the next; `scale` turns Hz into cutoffs.
    pub fn shape(&mut self, [from, to]: [Vowel; 2], share: f32, pitch: f32, scale: f32) {
        for (index, (q, _)) in FORMANTS.into_iter().enumerate() {
            let formant = blend(from.formants()[index], to.formants()[index], share) * scale;
            // Singers open up to keep the first formant above a high note, which would else vanish.
            self.0.tune_one(index, Pass::Band, formant.max(pitch), q);
        }
    }

    pub fn run(&mut self, chunk: &mut Chunk) {
        self.0.mix_bands(FORMANTS.map(|(_, gain)| gain), chunk);
    }
}
