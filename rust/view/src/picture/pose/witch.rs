//! A witch's pose. Only her own events move her.

use coven_rules::{Flight, Happening, Night, Witch};
use glam::Vec2;

use crate::picture::config::witch::{PoseKnobs, SquashKnobs};
use crate::picture::curves::wave;
use crate::picture::recent::RecentEvents;
use crate::picture::timing::Timing;

/// A pose that is played once holds how far through it she is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WitchPose {
    Dj,
    Stand,
    Lie,
    Sit,
    Dance,
    Hover,
    Lean,
    FlatOut,
    Brake,
    Rise,
    Descend,
    Hurt,
    Throw(f32),
    Place(f32),
    Lift(f32),
}

/// The names, in her sprite set, of a pose's frames and of the end of her broom in it.
#[derive(Clone, Copy)]
pub struct Clip {
    pub frames: &'static str,
    pub bristles: &'static str,
}

macro_rules! toward_and_away {
    ($pose:literal) => {
        [
            Clip {
                frames: concat!($pose, "/toward"),
                bristles: concat!($pose, "/toward/trail"),
            },
            Clip {
                frames: concat!($pose, "/away"),
                bristles: concat!($pose, "/away/trail"),
            },
        ]
    };
}

impl WitchPose {
    pub fn of(
        witch: &Witch,
        night: &Night,
        recent: &RecentEvents,
        now: f32,
        poses: &PoseKnobs,
    ) -> Self {
        let rules = night.config();
        match witch.flight {
            Flight::AtDecks => Self::Dj,
            Flight::KnockedOut(left) if left.left() <= rules.witch.knockout.teleport => Self::Stand,
            Flight::KnockedOut(_) => Self::Lie,
            Flight::Ground if !witch.presence.is_here() => Self::Sit,
            _ if !witch.presence.is_here() => Self::Hover,
            _ if witch.is_stargazing(rules) => Self::Sit,
            Flight::Rising(_) => Self::Rise,
            Flight::Landing(_) | Flight::SteppingDown(_) => Self::Descend,
            _ if witch.stagger.is_running() => Self::Hurt,
            Flight::Ground | Flight::Aloft => Self::throwing(witch, night, poses)
                .or_else(|| Self::stooping(witch, recent, now, poses))
                .unwrap_or_else(|| Self::flying(witch, night, poses)),
        }
    }

    /// It is cut short to fit her gap between throws, which gifts change.
    fn throwing(witch: &Witch, night: &Night, poses: &PoseKnobs) -> Option<Self> {
        let seconds = poses.throw.min(witch.throw_gap(night));
        let through = witch.since_throw(night)? / seconds;
        (through < 1.0).then_some(Self::Throw(through))
    }

    fn stooping(witch: &Witch, recent: &RecentEvents, now: f32, poses: &PoseKnobs) -> Option<Self> {
        if witch.body.velocity.length() >= poses.still_below {
            return None;
        }
        let posted = |what| matches!(what, Happening::Posted { by, .. } if by == witch.id);
        let leashed = |what| matches!(what, Happening::Leashed { by, .. } if by == witch.id);
        let placing = recent.through(poses.sigil, now, posted).map(Self::Place);
        placing.or_else(|| recent.through(poses.sigil, now, leashed).map(Self::Lift))
    }

    fn flying(witch: &Witch, night: &Night, poses: &PoseKnobs) -> Self {
        let (rules, party, speed) = (night.config(), night.party(), witch.body.velocity.length());
        let is_aloft = witch.flight == Flight::Aloft;
        let is_on_the_floor = witch.body.place.length() < rules.island.home.dancefloor_radius;
        let is_in_full_swing = party.wave() > 0 && !party.is_over();
        if is_aloft && witch.facing.dot(witch.body.velocity) < -poses.brake_above {
            Self::Brake
        } else if speed > rules.witch.ground.speed * poses.flat_out_above {
            Self::FlatOut
        } else if speed > rules.witch.ground.speed * poses.lean_above {
            Self::Lean
        } else if !is_aloft && speed < poses.still_below && is_on_the_floor && is_in_full_swing {
            Self::Dance
        } else {
            Self::Hover
        }
    }

    /// How far through its clip it is, in loops.
    pub fn phase(self, time: &Timing, poses: &PoseKnobs) -> f32 {
        let flutter = time.now * poses.flutter;
        match self {
            Self::Dj | Self::Dance => time.dance_phase(),
            Self::Stand | Self::Lie | Self::Hover => time.now,
            Self::Sit => time.now / poses.sitting,
            Self::Lean | Self::Brake | Self::Rise | Self::Descend | Self::Hurt => flutter,
            Self::FlatOut => flutter * poses.flat_out_flutter,
            Self::Throw(through) | Self::Place(through) | Self::Lift(through) => through,
        }
    }

    pub fn clip(self, faces_away: bool) -> Clip {
        let clips = match self {
            Self::Dj => toward_and_away!("dj"),
            Self::Stand => toward_and_away!("stand"),
            Self::Lie => toward_and_away!("lie"),
            Self::Sit => toward_and_away!("sit"),
            Self::Dance => toward_and_away!("dance"),
            Self::Hover => toward_and_away!("hover"),
            Self::Lean => toward_and_away!("lean"),
            Self::FlatOut => toward_and_away!("flat_out"),
            Self::Brake => toward_and_away!("brake"),
            Self::Rise => toward_and_away!("rise"),
            Self::Descend => toward_and_away!("descend"),
            Self::Hurt => toward_and_away!("hurt"),
            Self::Throw(_) => toward_and_away!("throw"),
            Self::Place(_) => toward_and_away!("place"),
            Self::Lift(_) => toward_and_away!("lift"),
        };
        let can_turn = !matches!(self, Self::Dj | Self::Sit | Self::Dance);
        clips[usize::from(faces_away && can_turn)]
    }

    /// Whether it is drawn on the ground, and not at her broom's height.
    pub fn is_on_foot(self) -> bool {
        matches!(
            self,
            Self::Lie | Self::Sit | Self::Dance | Self::Place(_) | Self::Lift(_)
        )
    }
}

/// Her width and height, which spring back after a landing, a take-off or a blink.
pub fn squash(witch: &Witch, recent: &RecentEvents, now: f32, squash: &SquashKnobs) -> Vec2 {
    let spring = |how_far: f32, is_it: fn(Happening) -> bool| {
        let is_hers = |what: Happening| is_it(what) && what.witch() == Some(witch.id);
        let through = recent.through(squash.seconds, now, is_hers);
        through.map_or(0.0, |through| how_far * (1.0 - through) * wave(through))
    };
    let wider = spring(squash.landing, |what| {
        matches!(what, Happening::Landed { .. })
    }) + spring(squash.rising, |what| matches!(what, Happening::Rose { .. }))
        + spring(squash.blinking, |what| {
            matches!(what, Happening::Blinked { .. })
        });
    Vec2::new(1.0 + wider, 1.0 - wider)
}

#[cfg(test)]
mod tests {
    use coven_art::bake;
    use coven_rules::{Button, Controls, Event, Setup, Who, WitchId, WitchSetup};

    use super::*;
    use crate::picture::testing::{self, ART, CONFIG};

    fn pose(witch: &Witch, night: &Night, recent: &RecentEvents) -> WitchPose {
        WitchPose::of(witch, night, recent, 0.1, &CONFIG.witch.poses)
    }

    fn just(what: Happening) -> RecentEvents {
        let mut recent = RecentEvents::default();
        recent.note(
            Event {
                place: Vec2::ZERO,
                what,
            },
            0.0,
            None,
        );
        recent
    }

    /// How far through the pose she is at each step of one throw that shows it.
    fn a_throw(buffs: &[&str]) -> Vec<f32> {
        let buffs = buffs.iter().map(|&id| id.to_owned()).collect();
        let setup = Setup::alone(WitchSetup {
            buffs,
            ..WitchSetup::default()
        });
        let mut night = testing::off_the_decks(testing::night(setup));
        night.step(&[Controls::default().pressing(Button::Throw)]);
        let mut shown = Vec::new();
        while let WitchPose::Throw(through) =
            pose(&night.witches()[0], &night, &RecentEvents::default())
        {
            shown.push(through);
            night.step(&[Controls::default()]);
        }
        shown
    }

    #[test]
    fn quick_fire_plays_the_whole_throw() {
        let (usual, quick) = (a_throw(&[]), a_throw(&["quick_fire"]));
        for shown in [usual, quick] {
            assert!(
                (15..=16).contains(&shown.len()),
                "a quarter of a second, not {shown:?}"
            );
            assert!(shown[0] < 0.1 && shown[shown.len() - 1] > 0.9, "{shown:?}");
        }
    }

    #[test]
    fn her_speed_and_her_height_choose_how_she_flies() {
        let night = testing::night_for_two();
        let ground_speed = night.config().witch.ground.speed;
        for (flight, share, expected) in [
            (Flight::Ground, 0.0, WitchPose::Hover),
            (Flight::Ground, 1.0, WitchPose::Lean),
            (Flight::Ground, -1.0, WitchPose::Lean),
            (Flight::Aloft, 2.0, WitchPose::FlatOut),
            (Flight::Aloft, -2.0, WitchPose::Brake),
            (Flight::Rising(0.5), 2.0, WitchPose::Rise),
            (Flight::Landing(0.5), 2.0, WitchPose::Descend),
            (Flight::AtDecks, 0.0, WitchPose::Dj),
        ] {
            let mut witch = night.witches()[0].clone();
            (witch.flight, witch.body.velocity) = (flight, witch.facing * ground_speed * share);
            assert_eq!(pose(&witch, &night, &RecentEvents::default()), expected);
        }
    }

    #[test]
    fn only_her_own_sigils_and_landings_move_her() {
        let night = testing::night_for_two();
        let ([her, friend], it) = (night.witches().as_array().unwrap(), &night.creatures()[0]);
        let animal = Who {
            id: it.id,
            species: it.species,
            level: it.level,
            side: it.side,
        };
        let events = |by: WitchId| {
            [
                Happening::Posted {
                    resident_of: None,
                    animal,
                    by,
                },
                Happening::Leashed { animal, by },
            ]
        };
        let poses = |by| events(by).map(|what| pose(her, &night, &just(what)));
        assert!(matches!(
            poses(her.id),
            [WitchPose::Place(_), WitchPose::Lift(_)]
        ));
        assert_eq!(poses(friend.id), [WitchPose::Hover; 2]);

        let landed = |witch| {
            squash(
                her,
                &just(Happening::Landed { witch }),
                0.0,
                &CONFIG.witch.squash,
            )
        };
        assert!(landed(her.id).x > 1.1 && landed(her.id).y < 0.9);
        assert_eq!(landed(friend.id), Vec2::ONE);
    }

    #[test]
    fn her_set_has_a_clip_for_every_pose() {
        use WitchPose::*;
        let set = bake(&ART, "witch").unwrap();
        let in_flight = [Hover, Lean, FlatOut, Brake, Rise, Descend, Hurt, Throw(0.0)];
        let on_foot = [Dj, Stand, Lie, Sit, Dance, Place(0.0), Lift(0.0)];
        for faces_away in [false, true] {
            for clip in in_flight
                .iter()
                .chain(&on_foot)
                .map(|it| it.clip(faces_away))
            {
                assert!(set.clip(clip.frames).is_some(), "{}", clip.frames);
            }
            for clip in in_flight.map(|it| it.clip(faces_away)) {
                assert!(set.points(clip.bristles).is_some(), "{}", clip.bristles);
            }
        }
    }
}
