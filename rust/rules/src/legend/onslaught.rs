//! What a waking legend aims at, and with what: a lob or a beam at up to three targets, or a charge
//! at one.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Legend, LegendState};
use crate::combat::{Attacker, Blow, Reach, Sighting, Target};
use crate::motion::{direction, nearest};
use crate::{Activity, Config, Creature, Delivery, LegendWeapon, Night, Side, Telegraph, Timer};

const MOST_TARGETS: usize = 3;

/// The seconds between a beam's hits.
pub(super) const BEAM_TICK: f32 = 0.2;

/// A target, and the place aimed at.
type Aim = (Target, Vec2);

/// One attack of a legend's, and the wait for the next.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Onslaught {
    pub cooldown: Timer,
    pub weapon: LegendWeapon,
    pub aims: [Option<Aim>; MOST_TARGETS],
}

impl Onslaught {
    /// Witches come first, and then the nearest animals. With no witch in reach, an angry legend
    /// or the last headliner lobs at a soundsystem instead.
    pub(super) fn plan(giant: &Creature, state: LegendState, night: &Night) -> Self {
        let bars = night.config.headliners.attack_bars[usize::from(giant.affection >= 0.5)];
        let cooldown = match state {
            LegendState::Headlining | LegendState::Won => night.clock().timer_of(bars),
            _ => Timer::new(night.config.legends.attack.every),
        };
        let mut plan = Self {
            cooldown,
            ..Self::default()
        };
        let is_finale = night
            .party()
            .gig()
            .is_some_and(|gig| gig.is_finale && gig.legend == giant.id);
        if (state == LegendState::Angry || is_finale)
            && witches_in_reach(giant, night).next().is_none()
        {
            plan.aims[0] = nearest_soundsystem(giant, night);
            return plan;
        }
        plan.weapon = weapon_of(giant, &night.config);
        let count = match plan.weapon {
            LegendWeapon::Charge => 1,
            LegendWeapon::Lob | LegendWeapon::Beam => MOST_TARGETS,
        };
        for index in 0..count {
            plan.aims[index] = plan.next_aim(giant, night);
        }
        plan
    }

    fn next_aim(&self, giant: &Creature, night: &Night) -> Option<Aim> {
        let is_new = |seen: &Sighting| {
            let mut aims = self.aims.iter().flatten();
            aims.all(|&(chosen, _)| chosen != seen.target)
        };
        let nearest_animal = || {
            let stirring = night.stirring_creatures().iter();
            let foes = stirring.filter_map(|one| in_reach(Target::Creature(one.id), giant, night));
            let distance = |seen: Sighting| (seen, seen.place.distance(giant.body.place));
            nearest(foes.filter(is_new).map(distance))
        };
        let witch = witches_in_reach(giant, night).find(is_new);
        let seen = witch.or_else(nearest_animal)?;
        Some((seen.target, seen.place))
    }

    /// The ground that it covers for one of its aims.
    pub(super) fn reach(&self, giant: &Creature, aim: Vec2, config: &Config) -> Reach {
        /// A beam carries this many metres past its target.
        const CARRY: f32 = 20.0;
        let (knobs, from) = (&config.legends, giant.body.place);
        match self.weapon {
            LegendWeapon::Lob => Reach::circle(aim, knobs.attack.lob_radius),
            LegendWeapon::Beam => Reach {
                from,
                to: aim + direction(from, aim) * CARRY,
                radius: knobs.attack.beam_width / 2.0,
            },
            LegendWeapon::Charge => Reach {
                from,
                to: from + giant.facing * knobs.charge.lane,
                radius: knobs.charge.width / 2.0,
            },
        }
    }

    pub(super) fn blow(&self, giant: &Creature, config: &Config) -> Blow {
        let (attack, lob) = (&config.legends.attack, self.lob(giant, config));
        match self.weapon {
            LegendWeapon::Lob => lob,
            LegendWeapon::Beam => Blow {
                delivery: Delivery::Beam {
                    width: attack.beam_width,
                    seconds: attack.beam_seconds,
                    tick: BEAM_TICK,
                    sweep: 0.0,
                },
                ..lob.scaled(BEAM_TICK / attack.beam_seconds)
            },
            LegendWeapon::Charge => Blow {
                knockback: config.legends.charge.knockback,
                ..lob.charging()
            },
        }
    }

    fn lob(&self, giant: &Creature, config: &Config) -> Blow {
        let knobs = &config.legends.attack;
        let mut attacker = Attacker::of(giant);
        // Only the enraged harm a soundsystem, so a bombardment counts as theirs.
        if matches!(self.aims[0], Some((Target::Soundsystem(_), _))) {
            attacker.side = Side::Enraged;
        }
        Blow {
            attacker,
            delivery: Delivery::Lob {
                radius: knobs.lob_radius,
                flight: knobs.lob_flight,
            },
            damage: knobs.damage,
            battering: knobs.bombardment,
            is_charge: false,
            knockback: 0.0,
            slow: None,
        }
    }
}

fn weapon_of(giant: &Creature, config: &Config) -> LegendWeapon {
    match (config.species(giant.species).legend, giant.side) {
        // A leashed legend never moves, and one that she has won keeps its place, so they throw.
        (LegendWeapon::Charge, Side::Leashed(_)) => LegendWeapon::Lob,
        (LegendWeapon::Charge, _) if giant.heart.is_given => LegendWeapon::Lob,
        (weapon, _) => weapon,
    }
}

fn in_reach(target: Target, giant: &Creature, night: &Night) -> Option<Sighting> {
    let seen = night.field().sight(target, giant)?;
    let reach = if giant.side == Side::Enraged || giant.heart.is_given {
        night.config.headliners.reach
    } else {
        night.config.legends.attack.reach
    };
    (seen.place.distance(giant.body.place) <= reach).then_some(seen)
}

fn witches_in_reach(giant: &Creature, night: &Night) -> impl Iterator<Item = Sighting> {
    let witches = night.witches().iter();
    witches.filter_map(|witch| in_reach(Target::Witch(witch.id), giant, night))
}

fn nearest_soundsystem(giant: &Creature, night: &Night) -> Option<Aim> {
    let playing = night.party().playing();
    let system = nearest(playing.map(|system| (system, system.place.distance(giant.body.place))))?;
    Some((Target::Soundsystem(system.id), system.place))
}

impl Legend {
    /// The ground that its attack threatens. A lob's splashes pass to its missiles once thrown.
    pub(crate) fn telegraphs(&self, night: &Night) -> impl Iterator<Item = (Target, Telegraph)> {
        let giant = &night.state.creatures[self.creature];
        let readiness = match giant.activity {
            Activity::WindingUp { left, seconds, .. } => Some(left.progress(seconds)),
            Activity::Striking { .. } | Activity::Charging(_) => Some(1.0),
            _ => None,
        };
        let aims = self.onslaught.aims.iter().flatten();
        aims.filter_map(move |&(target, aim)| {
            let reach = self.onslaught.reach(giant, aim, &night.config);
            Some((target, reach.telegraph(readiness?)))
        })
    }
}
