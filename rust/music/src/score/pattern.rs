//! Rhythms written as text, one character to a sixteenth.

use schemars::JsonSchema;
use serde::Deserialize;

pub(crate) const BAR: usize = 16;
pub(crate) const PHRASE: usize = 8 * BAR;

/// Whole bars of sixteenths: `X` accent, `x` normal, `o` ghost, `?` optional ghost, `r` a roll of
/// two, `-` hold, `.` rest. Spaces are ignored.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Pattern(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Accent,
    Normal,
    Ghost,
    Optional,
    Roll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hit {
    pub step: usize,
    pub steps: usize,
    pub stroke: Stroke,
}

impl Pattern {
    fn signs(&self) -> impl Iterator<Item = char> {
        self.0.chars().filter(|&sign| sign != ' ')
    }

    pub fn steps(&self) -> usize {
        self.signs().count()
    }

    pub fn hits(&self) -> Vec<Hit> {
        let mut hits: Vec<Hit> = Vec::new();
        for (step, sign) in self.signs().enumerate() {
            match (stroke(sign), hits.last_mut()) {
                (Some(stroke), _) => hits.push(Hit {
                    step,
                    steps: 1,
                    stroke,
                }),
                (None, Some(last)) if sign == '-' && last.step + last.steps == step => {
                    last.steps += 1
                }
                _ => {}
            }
        }
        hits
    }

    /// What is wrong with it, if it should last one of `bars`.
    pub fn mistake(&self, bars: &[usize]) -> Option<String> {
        let is_known = |sign| stroke(sign).is_some() || "-.".contains(sign);
        let lengths: Vec<_> = bars.iter().map(|bars| bars * BAR).collect();
        if let Some(sign) = self.signs().find(|&sign| !is_known(sign)) {
            Some(format!(
                "expected only the signs X x o ? r - and ., found \"{sign}\""
            ))
        } else if !lengths.contains(&self.steps()) {
            Some(format!(
                "expected a length among {lengths:?} steps, found {}",
                self.steps()
            ))
        } else {
            self.hits()
                .is_empty()
                .then(|| "expected at least one hit".to_owned())
        }
    }
}

fn stroke(sign: char) -> Option<Stroke> {
    match sign {
        'X' => Some(Stroke::Accent),
        'x' => Some(Stroke::Normal),
        'o' => Some(Stroke::Ghost),
        '?' => Some(Stroke::Optional),
        'r' => Some(Stroke::Roll),
        _ => None,
    }
}
