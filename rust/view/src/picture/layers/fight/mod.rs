//! What flies, and the warnings of what is about to.

mod flying;
mod letters;
mod warnings;

use coven_rules::{Slime, Threat, Totem};

use crate::picture::atlas::Subject;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Mark, Shape};
use crate::picture::config::Lamp;
use crate::picture::config::fight::{FightKnobs, SlimeKnobs};
use crate::picture::salience::Salience;
use crate::picture::scene::Scene;
use crate::roomy::Roomy;
pub use letters::Letters;
use warnings::Lanes;

/// This frame's threats, each with how loudly the seat is warned of it.
#[derive(Default)]
pub struct Threats(Roomy<Vec<(Threat, Salience)>, 512>);

impl Threats {
    pub fn paint(&mut self, scene: &Scene, brush: &mut Brush, fight: &FightKnobs) {
        let rate = |threat| (threat, Salience::of(&threat, scene.witch, &fight.salience));
        self.0.clear();
        self.0.extend(scene.night.threats().map(rate));
        paint(scene, brush, &self.0, fight);
    }
}

fn paint(scene: &Scene, brush: &mut Brush, threats: &[(Threat, Salience)], fight: &FightKnobs) {
    let night = scene.night;
    let loud = threats.iter().filter(|(_, it)| *it == Salience::Loud);
    let lanes = Lanes::new(scene, loud.count(), &fight.salience);
    for (threat, salience) in threats.iter().filter(|(it, _)| !it.is_a_missile()) {
        warnings::paint(scene, brush, threat, *salience, lanes, fight);
    }
    for patch in night.slime() {
        brush.on_floor(slime(scene, patch, &fight.slime));
    }
    for each in night.totems() {
        totem(scene, brush, each, fight.totem_lamp);
    }
    let in_flight = threats.iter().filter(|(it, _)| it.is_a_missile());
    for (missile, &(threat, salience)) in night.missiles().iter().zip(in_flight) {
        brush.depicting(Depicts::Threat(threat.by.id, salience), |brush| {
            flying::missile(
                scene,
                brush,
                missile,
                salience,
                lanes,
                threat.is_a_legends,
                fight,
            )
        });
    }
}

fn slime(scene: &Scene, slime: &Slime, knobs: &SlimeKnobs) -> Mark {
    let colour = scene
        .side_colour(slime.side())
        .lerp(knobs.colour, knobs.share);
    let patch = Mark::disc(
        Shape::Solid,
        scene.spot(slime.patch.centre),
        slime.patch.radius,
        colour,
    );
    patch.faded(knobs.opacity * slime.left.left().min(1.0))
}

/// It fades in its last second.
fn totem(scene: &Scene, brush: &mut Brush, totem: &Totem, lamp: Lamp) {
    let (reach, friend, opacity) = (
        totem.reach,
        scene.palette.friend,
        totem.left.left().min(1.0),
    );
    let ground = scene.spot(reach.centre);
    brush.on_floor(
        Mark::disc(Shape::Dotted, ground, reach.radius, friend)
            .at(scene.time.now)
            .faded(opacity),
    );
    brush.light(
        lamp.at(ground, friend)
            .reaching(reach.radius * lamp.reach)
            .dimmed(opacity),
    );
    if let Some(sheet) = brush.sheet(Subject::Party, reach.centre)
        && let Some(frame) = sheet.at_phase("totem", scene.time.beat_phase(1.0))
    {
        brush
            .stamp(&sheet, frame, ground)
            .neon(friend)
            .fade(opacity);
    }
}
