//! What a generator hands over.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Finish, Ink, Sprite};

/// The time of year, which changes only a set's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Season {
    /// Fresh leaves and blossom.
    Spring,
    /// The colours that genomes name.
    Summer,
    /// Turning leaves and fruit.
    Autumn,
    /// Frost and snow.
    Winter,
}

impl Season {
    /// All four, in the order of a set's palettes.
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];

    /// Its name in config and on the command line.
    pub fn name(self) -> &'static str {
        ["spring", "summer", "autumn", "winter"][self as usize]
    }
}

/// One ink for each of [`Season::ALL`].
pub(crate) type Year = [Ink; 4];

/// The named lists of sprites of one set, before they are packed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clips {
    pub(crate) sprites: BTreeMap<String, Vec<Sprite>>,
    pub(crate) points: BTreeMap<String, Vec<Vec2>>,
    years: Vec<Year>,
}

impl Clips {
    /// Appends `frames` to the clip called `name`. Each needs a clear border, to show that it fits.
    pub fn add(&mut self, name: impl Into<String>, frames: impl IntoIterator<Item = Sprite>) {
        self.sprites.entry(name.into()).or_default().extend(frames);
    }

    /// Appends to a named list of places, such as joints or sockets, in pixels from a pivot.
    pub fn add_points(&mut self, name: impl Into<String>, points: impl IntoIterator<Item = Vec2>) {
        self.points.entry(name.into()).or_default().extend(points);
    }

    /// An ink to draw with, which stands for one colour in each of [`Season::ALL`].
    ///
    /// Stand-ins are numbered blacks, with no red, which nothing else is drawn in.
    pub fn seasonal(&mut self, year: [Ink; 4]) -> Ink {
        let known = self.years.iter().position(|&known| known == year);
        let number = known.unwrap_or_else(|| {
            self.years.push(year);
            self.years.len() - 1
        });
        let [high, low] = (number as u16).to_be_bytes();
        Ink {
            rgb: [0, high, low],
            finish: Finish::Eye,
        }
    }

    /// What `ink` looks like through the year.
    pub(crate) fn year_of(&self, ink: Ink) -> Year {
        let stood_for = match (ink.rgb, ink.finish) {
            ([0, high, low], Finish::Eye) => {
                self.years.get(usize::from(u16::from_be_bytes([high, low])))
            }
            _ => None,
        };
        stood_for.copied().unwrap_or([ink; 4])
    }
}
