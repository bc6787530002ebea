//! What a bot has seen and heard, and may no longer have on screen.

use std::collections::BTreeMap;

use glam::Vec2;

use super::piloting::Pilot;
use crate::{AreaId, Happening, RelicPlace, SpeciesId};

#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    /// The second at which each area's soundsystem last cried out, as the HUD's pointers show.
    pub sieges: BTreeMap<AreaId, f64>,
    /// The dreams that it has been near enough to see, by the legend's position in the list.
    pub dreams: BTreeMap<usize, SpeciesId>,
    /// A relic that it has seen lying.
    pub relic: Option<Vec2>,
    /// The second at which it took up its errand.
    pub began: f64,
    /// The area in which it last fed its animals.
    pub fed_in: Option<AreaId>,
}

impl Memory {
    pub fn listen(&mut self, pilot: &Pilot) {
        for event in pilot.night.events() {
            if let Happening::SoundsystemHit(id) = event.what {
                self.sieges
                    .insert(pilot.night.party().soundsystem(id).area, pilot.now());
            }
        }
    }

    pub fn look(&mut self, pilot: &Pilot) {
        /// A siege's pointer shows for this many seconds after a blow.
        const POINTER: f64 = 5.0;
        let (night, here) = (pilot.night, pilot.here());
        self.sieges
            .retain(|&area, heard| pilot.now() - *heard < POINTER && pilot.is_worth_holding(area));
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
