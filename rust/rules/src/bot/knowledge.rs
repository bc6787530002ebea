//! What a bot has seen, and may no longer have on screen.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::piloting::Pilot;
use crate::{AreaId, RelicPlace, SpeciesId};

#[derive(Clone, Debug, Default)]
pub(super) struct Knowledge {
    /// The areas under siege when it last looked at the HUD's pointers.
    pub sieges: BTreeSet<AreaId>,
    /// The dreams that it has been near enough to see, by the legend's position in the list.
    pub dreams: BTreeMap<usize, SpeciesId>,
    /// A relic that it has seen lying.
    pub relic: Option<Vec2>,
    /// The second at which it took up its errand.
    pub began: f64,
    /// The area in which it last fed its animals.
    pub fed_in: Option<AreaId>,
}

impl Knowledge {
    pub fn look(&mut self, pilot: &Pilot) {
        let (night, here) = (pilot.night, pilot.here());
        self.sieges = night.sieges().map(|soundsystem| soundsystem.area).collect();
        for (index, legend) in night.legends().iter().enumerate() {
            if legend.circle.centre.distance(here) <= night.config.legends.dream_seen_within {
                match legend.dream.filter(|_| !legend.is_awake()) {
                    Some(dream) => self.dreams.insert(index, dream),
                    None => self.dreams.remove(&index),
                };
            }
        }
        self.relic = night.relics().iter().find_map(|relic| match relic.place {
            RelicPlace::Lying(place) if pilot.sees(place) || self.relic == Some(place) => {
                Some(place)
            }
            _ => None,
        });
    }
}
