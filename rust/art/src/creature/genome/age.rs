//! How a genome changes from baby to legend.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Genome, Growth, Mark};
use crate::creature::Level;

/// One age for each level.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Ages {
    /// Round and large-headed.
    baby: Age,
    /// The genome as written.
    young: Age,
    /// Heavy and horned.
    adult: Age,
    /// A giant.
    legend: Age,
}

/// A level's size, and what it multiplies a genome's proportions by.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Age {
    /// A wolf's height in pixels.
    #[schemars(range(min = 12, max = 220))]
    pub height: f32,
    /// The head's size.
    #[schemars(range(min = 0.3, max = 3))]
    head: f32,
    /// The eyes' size, within the head.
    #[schemars(range(min = 0.3, max = 3))]
    eyes: f32,
    /// The snout's length.
    #[schemars(range(min = 0.3, max = 3))]
    snout: f32,
    /// The torso's length.
    #[schemars(range(min = 0.3, max = 3))]
    length: f32,
    /// The thickness of torso and neck.
    #[schemars(range(min = 0.3, max = 3))]
    girth: f32,
    /// The length of legs and neck.
    #[schemars(range(min = 0.3, max = 3))]
    legs: f32,
    /// The thickness of legs.
    #[schemars(range(min = 0.3, max = 3))]
    limbs: f32,
    /// The size of growths that mature.
    #[schemars(range(min = 0.1, max = 3))]
    horns: f32,
    /// Degrees that the head is turned to the viewer.
    #[schemars(range(min = 0, max = 45))]
    pub glance: f32,
    /// What the value of the coat is multiplied by; a dark one sets off a glow.
    #[schemars(range(min = 0.3, max = 2))]
    coat: f32,
    /// How far the brow cuts across the eye.
    #[schemars(range(min = 0, max = 1))]
    pub scowl: f32,
    /// How many motes float round it.
    #[schemars(range(min = 0, max = 16))]
    pub motes: u8,
}

impl Ages {
    pub fn of(&self, level: Level) -> Age {
        [self.baby, self.young, self.adult, self.legend][level as usize]
    }
}

impl Genome {
    /// The genome with the proportions of `age`, and only the growths and marks of `level`.
    pub(in crate::creature) fn grown(&self, level: Level, age: Age) -> Self {
        let mut grown = self.clone();
        grown.head.size *= age.head;
        grown.head.snout *= age.snout;
        grown.dyes.coat = self.dyes.coat.scaled(1.0, age.coat);
        grown.eyes.size *= age.eyes;
        grown.body.length *= age.length;
        grown.body.girth *= age.girth;
        grown.body.clearance *= age.legs;
        grown.neck.length *= age.legs;
        grown.neck.girth *= age.girth;
        if let Some(legs) = &mut grown.legs {
            legs.girth *= age.limbs;
        }
        if level == Level::Legend {
            grown.growths.append(&mut grown.legend);
        }
        let worn = |mark: &Mark| mark.levels.include(level);
        grown.body.marks.retain(worn);
        grown.head.marks.retain(worn);
        grown
            .growths
            .retain(|growth: &Growth| growth.levels.include(level));
        for growth in &mut grown.growths {
            growth.marks.retain(worn);
            growth.size *= if growth.matures { age.horns } else { 1.0 };
        }
        grown
    }
}

/// The first and the last level at which a growth or mark shows.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Levels([Level; 2]);

impl Default for Levels {
    fn default() -> Self {
        Self([Level::Baby, Level::Legend])
    }
}

impl Levels {
    fn include(self, level: Level) -> bool {
        (self.0[0]..=self.0[1]).contains(&level)
    }
}
