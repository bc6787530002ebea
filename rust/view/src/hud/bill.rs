//! The poster of this set's headliner, and how its gig is going.

use coven_rules::{Night, SpeciesId};

/// This set's headliner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Poster {
    /// Its species.
    pub species: SpeciesId,
    /// The set, from 1.
    pub set: usize,
    /// The wave that it comes with.
    pub wave: u32,

    /// What it dreams of, until she brings it one.
    pub dream: Option<SpeciesId>,
    /// Whether she has, which cuts the letters that it needs.
    pub has_had_its_dream: bool,
    /// How its gig is going, once it is on.
    pub stage: Option<Stage>,
}

/// A gig.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// How near it is to being won, from 0 to 1.
    pub affection: f32,
    /// Whether its heart is open.
    pub is_open: bool,
    /// How near blows have brought it to opening, from 0 to 1.
    pub ajar: f32,
    /// The seconds until it flattens the soundsystem. The last never leaves.
    pub seconds: Option<f32>,
}

impl Poster {
    /// `None` once the sets are over, and in a staged fight.
    pub fn of(night: &Night) -> Option<Self> {
        let (legend, set, config) = (night.headliner()?, night.set()?, night.config());
        let body = night.creature(legend.creature)?;
        let stage = night.party().gig().map(|gig| Stage {
            affection: body.affection,
            is_open: body.is_open(),
            ajar: body.heart.ajar,
            seconds: gig
                .ends(config)
                .map(|beat| night.clock().seconds_until(beat).max(0.0)),
        });
        Some(Self {
            species: legend.species,
            set: set + 1,
            wave: config.last_wave_of(set),

            dream: legend.dream.filter(|&dream| legend.is_dreaming_of(dream)),
            has_had_its_dream: legend.has_given,
            stage,
        })
    }
}
