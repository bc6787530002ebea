//! What the morning after and the viewer read of a night's story.

use coven_rules::{Chronicle, Moment, Reading, STEPS_PER_SECOND};
use godot::prelude::*;

use super::Night;

/// One line of the chart: its name, and its figure in a reading.
type Line = (&'static str, fn(&Reading) -> f32);

const LINES: [Line; 6] = [
    ("seconds", |reading| seconds_at(reading.step) as f32),
    ("soundsystems", |reading| reading.soundsystems as f32),
    ("speakers", |reading| reading.speakers as f32),
    ("posse", |reading| reading.posse as f32),
    ("happy", |reading| reading.happy as f32),
    ("enraged", |reading| reading.enraged as f32),
];

#[godot_api(secondary)]
impl Night {
    /// The night's chart, a reading every five seconds: a `PackedFloat32Array` for each of
    /// `seconds`, `soundsystems`, `speakers`, `posse`, `happy` and `enraged`.
    #[func]
    fn readings(&self) -> VarDictionary {
        readings(self.playthrough().chronicle())
    }

    /// Its notable moments in order, each with `seconds`, `what`, `subject` (the id of a species
    /// or an area, or empty) and `number`. The rules' `Notable` lists what they can be.
    #[func]
    fn notable_moments(&self) -> Array<VarDictionary> {
        let moments = self.playthrough().chronicle().moments();
        moments.map(describe).collect()
    }
}

pub fn seconds_at(step: u64) -> f64 {
    step as f64 / f64::from(STEPS_PER_SECOND)
}

fn readings(chronicle: &Chronicle) -> VarDictionary {
    let mut lines = VarDictionary::new();
    for (name, figure) in LINES {
        let line: PackedFloat32Array = chronicle.chart().iter().map(figure).collect();
        lines.set(name, &line);
    }
    lines
}

fn describe(moment: &Moment) -> VarDictionary {
    let mut described = VarDictionary::new();
    described.set("seconds", seconds_at(moment.step));
    described.set("what", moment.what.id());
    described.set("subject", moment.subject.as_str());
    described.set("number", moment.number);
    described
}
