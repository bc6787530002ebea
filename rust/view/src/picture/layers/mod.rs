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
mod residents;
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
    guests: party::Guests,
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
            land,
            sky,
            drop,
            omens,
            ..
        } = config;
        let sights = &self.lookout.sights(scene, fight);
        self.canopy.open(scene, &land.canopy);
        land::forest(scene, brush, terrain, &self.canopy, sights, land);
        land::places(scene, brush, sights, land);
        land::legends(scene, brush, land);
        party::home(scene, brush, sights, party);
        party::trappings(scene, brush, sights, party);
        self.guests.paint(scene, brush, sights, party);
        party::soundsystems(scene, brush, sights, recent, party, &fight.bars);
        land::ley_line(scene, brush, &land.ley_line);
        gatecrashers::paint(scene, brush, &omens.gatecrashers);
        drop::paint(scene, brush, drop);
        self.herd.paint(scene, brush, recent, animals, &fight.bars);
        fight::paint(scene, brush, &self.herd, fight);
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
        effects::paint(scene, brush, recent, &config.effects, &config.fireworks);
        sky::paint(scene, brush, sky);
    }

    /// Where she was last drawn.
    pub fn spot_of(&self, witch: WitchId) -> Vec3 {
        self.witches.spot_of(witch)
    }
}
