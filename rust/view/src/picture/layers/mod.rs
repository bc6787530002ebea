//! The layers: each puts one part of the night on the canvas.
//!
//! A layer reads the [`Scene`] and its own knobs, and draws with the [`Brush`]. The few that
//! remember anything are small types, which [`Layers`] owns.

mod animals;
mod drop;
pub mod effects;
mod fight;
mod gatecrashers;
mod health_bar;
mod land;
mod party;
pub mod pings;
mod residents;
mod ripple;
mod sky;
mod witch;

use coven_rules::WitchId;
use glam::Vec3;

use super::brush::Brush;
use super::config::LookConfig;
use super::recent::RecentEvents;
use super::scene::Scene;
use super::sights::Lookout;
use super::slowness::Slowness;
use super::terrain::Terrain;

#[derive(Default)]
pub struct Layers {
    lookout: Lookout,
    canopy: land::Canopy,
    raves: party::Raves,
    crowd: party::Crowd,
    guests: party::Guests,
    threats: fight::Threats,
    letters: fight::Letters,
    herd: animals::Herd,
    witches: witch::Witches,
}

impl Layers {
    /// Marks are drawn in this order. Sprites are sorted by depth, and only ties keep it.
    pub fn paint(
        &mut self,
        scene: &Scene,
        brush: &mut Brush,
        terrain: &Terrain,
        recent: &RecentEvents,
        slowness: &Slowness,
        config: &LookConfig,
    ) {
        let LookConfig {
            witch,
            animals,
            fight,
            party,
            rave,
            land,
            sky,
            drop,
            omens,
            ..
        } = config;
        let sights = &self.lookout.sights(scene, fight);
        self.raves.find(scene, party.lights_out, rave);
        self.canopy.open(scene, &self.raves, &land.canopy);
        let cover = land::Cover {
            canopy: &self.canopy,
            sights,
            raves: &self.raves,
            tint: rave.field.tint,
        };
        land::forest(scene, brush, terrain, &cover, land);
        land::places(scene, brush, sights, land);
        land::legends(scene, brush, land);
        party::home(scene, brush, sights, config);
        party::trappings(scene, brush, sights, party);
        self.guests.paint(scene, brush, sights, party);
        party::soundsystems(scene, brush, sights, recent, config);
        for each in self.raves.iter() {
            each.shine(scene, brush, &rave.field);
            self.crowd.paint(scene, brush, each, sights, &rave.crowd);
            party::smoke(scene, brush, each, rave);
        }
        land::ley_line(scene, brush, &land.ley_line);
        gatecrashers::paint(scene, brush, &omens.gatecrashers);
        drop::paint(scene, brush, drop);
        self.herd.paint(scene, brush, animals, &fight.bars);
        self.threats.paint(scene, brush, fight);
        self.letters.paint(scene, brush, fight);
        animals::sigils(scene, brush, &self.herd, sights, recent, &animals.sigils);
        self.witches.paint(scene, brush, recent, slowness, witch);
        self.witches.paint_stacks(
            scene,
            brush,
            &self.herd,
            &witch.stack,
            &animals.sigils.thread,
        );
        residents::threads(
            scene,
            brush,
            &self.herd,
            self.witches.spot_of(scene.witch.id),
            &omens.lending,
        );
        residents::gates(scene, brush, &omens.gates);
        pings::paint(scene, brush, recent);
        effects::paint(scene, brush, recent, &config.effects, &config.fireworks);
        sky::paint(scene, brush, sky);
    }

    /// Where she was last drawn.
    pub fn spot_of(&self, witch: WitchId) -> Vec3 {
        self.witches.spot_of(witch)
    }
}
