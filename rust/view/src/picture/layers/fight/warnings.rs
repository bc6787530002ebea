//! The lanes and discs that warn of a blow, and the beams that are one.

use coven_rules::{Activity, Creature, Threat};
use glam::Vec3;

use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Mark, Shape};
use crate::picture::config::fight::{BeamKnobs, DartKnobs, FightKnobs, SalienceKnobs};
use crate::picture::curves::{ramp, wave};
use crate::picture::salience::Salience;
use crate::picture::scene::Scene;

pub fn paint(
    scene: &Scene,
    brush: &mut Brush,
    threat: &Threat,
    salience: Salience,
    lanes: Lanes,
    fight: &FightKnobs,
) {
    /// Only a legend's blow reaches more metres than this.
    const LONGEST: f32 = 50.0;
    let may_show = threat.is_a_legends || scene.camera.sees_ground(threat.bearer.place, LONGEST);
    let Some(creature) = scene.night.creature(threat.by.id).filter(|_| may_show) else {
        return;
    };
    let (ends, telegraph) = (ends(scene, threat, creature), threat.ground);
    let colour = scene.side_colour(creature.side);
    brush.depicting(Depicts::Threat(creature.id, salience), |brush| {
        if matches!(creature.activity, Activity::Striking { .. }) {
            let mouth = ends[0].move_towards(ends[1], threat.radius * 2.0);
            let ends = [mouth, ends[1]].map(|end| end + Vec3::Y * fight.flight_height);
            return match salience {
                Salience::Friendly | Salience::Faint => {
                    let line = fight.streak.line.mark(Shape::Ribbon, ends, colour);
                    brush.behind(line.faded(fight.salience.friendly));
                }
                Salience::Loud => beam(scene, brush, ends, telegraph.radius, colour, &fight.beam),
            };
        }
        if salience == Salience::Loud && creature.side.is_hostile() {
            dart(scene, brush, scene.spot(creature.body.place), &fight.dart);
        }
        let warning = Mark::line(Shape::Warning, ends, telegraph.radius, colour);
        lanes.paint(
            brush,
            warning.at(telegraph.readiness),
            salience,
            threat.is_a_legends,
        );
    });
}

/// How this frame's warnings are drawn.
#[derive(Clone, Copy)]
pub struct Lanes {
    loud: f32,
    faint: f32,
    is_from_above: bool,
}

impl Lanes {
    /// For a frame with so many `loud` ones.
    pub fn new(scene: &Scene, loud: usize, knobs: &SalienceKnobs) -> Self {
        let share = (knobs.loud_at_once / loud.max(1) as f32).min(1.0);
        Self {
            loud: knobs.loud * share,
            faint: knobs.faint,
            is_from_above: scene.camera.is_aloft(),
        }
    }

    /// Puts down a warning as loudly as it deserves. A loud one lies over scenery, and under fighters.
    pub fn paint(self, brush: &mut Brush, warning: Mark, salience: Salience, is_a_legends: bool) {
        match salience {
            Salience::Loud if self.is_from_above => brush.on_floor(warning.faded(self.loud)),
            Salience::Loud => brush.over_all(warning.faded(self.loud)),
            Salience::Faint if is_a_legends => brush.on_floor(warning.faded(self.faint)),
            Salience::Faint | Salience::Friendly => {}
        }
    }
}

/// A lane starts at its owner, so it moves between steps as its owner does.
fn ends(scene: &Scene, threat: &Threat, owner: &Creature) -> [Vec3; 2] {
    let is_attached = threat.ground.from == owner.body.place;
    let lag = (owner.body.between_steps(scene.blend) - owner.body.place) * f32::from(is_attached);
    [threat.ground.from, threat.ground.to].map(|end| scene.spot(end + lag))
}

fn beam(
    scene: &Scene,
    brush: &mut Brush,
    ends: [Vec3; 2],
    radius: f32,
    colour: Vec3,
    beam: &BeamKnobs,
) {
    let (width, core) = (
        radius * scene.camera.scale,
        colour.lerp(scene.palette.white, beam.core_whiteness),
    );
    brush.in_air(Mark::line(Shape::Glow, ends, width, colour * beam.glow));
    brush.in_air(Mark::line(
        Shape::Solid,
        ends,
        width / beam.core_divisor,
        core,
    ));
    let crackle = 1.0 + beam.crackle * wave(scene.time.now * beam.crackles);
    for (end, metres) in ends.into_iter().zip(beam.sparks) {
        brush.in_air(Mark::star(
            end,
            metres * crackle * scene.camera.scale,
            colour,
        ));
    }
    brush.light(beam.lamp.at(ends[0].midpoint(ends[1]), colour));
}

/// At the picture's edge, aimed at her, for an attacker that is out of sight.
fn dart(scene: &Scene, brush: &mut Brush, attacker: Vec3, dart: &DartKnobs) {
    let camera = scene.camera;
    if camera.risen > 0.0 || camera.sees(attacker, 0.0) {
        return;
    }
    let way = camera.on_screen(attacker).normalize_or_zero();
    let reach = ((camera.size / 2.0 - dart.inset) / way.abs()).min_element();
    let ends = [reach - dart.length, reach].map(|out| camera.focus + camera.upright(way * out));
    brush.in_air(Mark::line(
        Shape::Comet,
        ends,
        ramp(dart.width, scene.time.thump),
        scene.palette.threat,
    ));
}
