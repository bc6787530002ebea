//! How what she is doing becomes a pose.

use coven_rules::{Flight, Happening, Witch};
use glam::Vec2;

use super::{Memory, Painter, round};

impl Painter<'_> {
    /// The name of her clip, and how far through it she is.
    pub(super) fn witch_clip(&self, witch: &Witch, memory: &Memory) -> (&'static str, f32) {
        /// The poses for a throw and for a sigil last this many seconds.
        const THROW: f32 = 0.25;
        const SIGIL: f32 = 0.35;
        let knobs = self.night.config();
        let speed = witch.body.velocity.length();
        let thrown = knobs.letters.gap - witch.throwing.left();
        let flutter = self.time * 2.5;
        let just = |is_it: fn(Happening) -> bool| memory.through(self.time, SIGIL, is_it);
        match witch.flight {
            Flight::AtDecks => ("dj", self.beat_phase(2.0)),
            Flight::KnockedOut(_) if self.at_decks(witch) > 0.0 => ("stand", self.time),
            Flight::KnockedOut(_) => ("lie", self.time),
            _ if witch.is_stargazing(knobs) => ("sit", self.time / 4.0),
            Flight::Rising(_) => ("rise", flutter),
            Flight::Landing(_) | Flight::SteppingDown(_) => ("descend", flutter),
            _ if witch.stagger.is_running() => ("hurt", flutter),
            _ if witch.throwing.is_running() && thrown < THROW => {
                ("throw", thrown.max(0.0) / THROW)
            }
            _ if speed < 1.0
                && let Some(through) = just(|what| matches!(what, Happening::Posted { .. })) =>
            {
                ("place", through)
            }
            _ if speed < 1.0
                && let Some(through) = just(|what| matches!(what, Happening::Leashed { .. })) =>
            {
                ("lift", through)
            }
            Flight::Aloft if witch.facing.dot(witch.body.velocity) < -1.0 => ("brake", flutter),
            _ if speed > knobs.witch.ground.speed * 1.5 => ("flat_out", flutter * 1.5),
            _ if speed > knobs.witch.ground.speed * 0.3 => ("lean", flutter),
            Flight::Ground if speed < 1.0 && self.is_on_the_floor(witch) => {
                ("dance", self.beat_phase(2.0))
            }
            _ => ("hover", self.time),
        }
    }

    fn is_on_the_floor(&self, witch: &Witch) -> bool {
        let (party, home) = (self.night.party(), &self.night.config().island.home);
        party.wave() > 0 && !party.is_over() && witch.body.place.length() < home.dancefloor_radius
    }

    /// Her width and height, which spring back after a landing, a take-off or a blink.
    pub(super) fn squash(&self, witch: &Witch, memory: &Memory) -> Vec2 {
        const SPRINGS_FOR: f32 = 0.3;
        let spring = |how_far: f32, is_it: &dyn Fn(Happening) -> bool| {
            let through = memory.through(self.time, SPRINGS_FOR, is_it);
            through.map_or(0.0, |through| how_far * (1.0 - through) * round(through).x)
        };
        let wider = spring(0.22, &|what| what == Happening::Landed { witch: witch.id })
            + spring(-0.2, &|what| what == Happening::Rose { witch: witch.id })
            + spring(
                0.25,
                &|what| matches!(what, Happening::Blinked { witch: id, .. } if id == witch.id),
            );
        Vec2::new(1.0 + wider, 1.0 - wider)
    }
}
