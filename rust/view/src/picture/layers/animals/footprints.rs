//! The prints that animals leave on the sand, and those of whoever sits there.

use std::collections::VecDeque;

use coven_rules::{Creature, Ground};
use glam::Vec2;

use super::memory::Memory;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Depicts, Mark, Shape};
use crate::picture::config::animals::FootprintKnobs;
use crate::picture::curves::fade_in_last;
use crate::picture::layers::party::guests::{in_view, is_on_the_beach};
use crate::picture::scene::Scene;
use crate::roomy::Roomy;

/// The oldest go first, however fresh they are.
const MOST: usize = 600;

#[derive(Clone, Copy)]
struct Print {
    place: Vec2,
    /// The way that the foot pointed.
    heading: Vec2,
    is_left: bool,
    made: f32,
}

/// Oldest first.
#[derive(Default)]
pub struct Footprints(Roomy<VecDeque<Print>, MOST>);

impl Footprints {
    /// Takes in one that has been drawn at `place`.
    pub fn follow(
        &mut self,
        scene: &Scene,
        walker: &Creature,
        place: Vec2,
        memory: &mut Memory,
        knobs: &FootprintKnobs,
    ) {
        let paces = (memory.walked / knobs.pace) as u32;
        let has_trodden =
            std::mem::replace(&mut memory.paces, paces) != paces && memory.lift == 0.0;
        if has_trodden && scene.night.island().ground_at(place) == Ground::Beach {
            if self.0.len() == MOST {
                self.0.pop_front();
            }
            self.0.push_back(Print {
                place,
                heading: walker.body.velocity.normalize_or_zero(),
                is_left: paces.is_multiple_of(2),
                made: scene.time.now,
            });
        }
    }

    pub fn paint(&mut self, scene: &Scene, brush: &mut Brush, knobs: &FootprintKnobs) {
        const HALF: f32 = 2.0;
        let age = |print: &Print| (scene.time.now - print.made) / knobs.seconds;
        while self.0.pop_front_if(|it| age(it) > 1.0).is_some() {}
        for print in self.0.iter() {
            print.paint(scene, brush, fade_in_last(HALF, age(print)), knobs);
        }
        trails_of_sitters(scene, brush, knobs);
    }
}

impl Print {
    fn paint(self, scene: &Scene, brush: &mut Brush, opacity: f32, knobs: &FootprintKnobs) {
        let aside = self.heading.perp() * knobs.straddle * if self.is_left { -1.0 } else { 1.0 };
        let ends =
            [0.0, knobs.print.radius].map(|on| scene.spot(self.place + aside + self.heading * on));
        let print = Mark::line(Shape::Solid, ends, knobs.print.radius, scene.palette.ink);
        brush.depicting(Depicts::Footprint, |brush| {
            brush.on_floor(print.faded(knobs.print.opacity).faded(opacity))
        });
    }
}

/// Each walked down from the forest, and not quite straight.
fn trails_of_sitters(scene: &Scene, brush: &mut Brush, knobs: &FootprintKnobs) {
    /// Metres to each side, and paces to a bend.
    const WANDER: f32 = 2.5;
    const BEND: f32 = 5.0;
    for guest in in_view(scene, knobs.trail).filter(is_on_the_beach) {
        let paces = (knobs.trail / knobs.pace) as u32;
        for pace in 1..paces {
            let aside = guest.facing.perp() * WANDER * (pace as f32 / BEND).sin();
            let print = Print {
                place: guest.place - guest.facing * knobs.pace * pace as f32 + aside,
                heading: guest.facing,
                is_left: pace.is_multiple_of(2),
                made: 0.0,
            };
            print.paint(scene, brush, 1.0 - pace as f32 / paces as f32, knobs);
        }
    }
}
