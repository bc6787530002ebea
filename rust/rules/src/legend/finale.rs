//! The finale: the last headliner at home, with all that she has won there to meet it.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Gig, LegendState};
use crate::party::{self, BEATS_PER_BAR};
use crate::{
    Activity, AreaId, Body, Clock, Config, Gatecrashers, Leash, Level, Night, Party, Resident,
    Side, Soundsystem, WitchId, creature, leash,
};

impl Party {
    /// How far from `post` an animal there fights. In the finale each keeps to its own speaker.
    pub(crate) fn guard_radius(&self, post: Vec2, config: &Config) -> f32 {
        let is_finale = self.gig.is_some_and(|gig| gig.is_finale);
        if is_finale && post.length() <= config.leash.residents.within {
            config.headliners.finale.guard_radius
        } else {
            config.leash.guard_radius
        }
    }

    /// How far round the dancefloor the lap at dawn has got, from 0 to 1, while it lasts.
    pub fn lap(&self, clock: &Clock, config: &Config) -> Option<f32> {
        let since = (clock.seconds() - self.dawn_at?) as f32;
        let progress = since / clock.timer_of(config.headliners.finale.lap_bars).left();
        (progress < 1.0).then_some(progress)
    }
}

impl Night {
    /// The finale's next round of gatecrashers, and the beat on which it comes.
    pub fn coming_round(&self) -> Option<(Gatecrashers, f64)> {
        let gig = self.party().gig.filter(|gig| gig.is_finale)?;
        let knobs = &self.config.headliners.finale;
        let [first, more] = knobs.gatecrashers;
        let mut who = self.gatecrashers(self.party().wave(), gig.rounds + 1);
        let friends = self.scaled_by_friends(self.config.coven.per_friend.gatecrashers);
        who.count = ((first + more * gig.rounds as f32) * self.odds.growth * friends) as usize;
        let bars = f64::from(knobs.round_bars) * f64::from(gig.rounds + 1);
        Some((who, gig.began + bars * BEATS_PER_BAR))
    }
}

/// The legends that she has won take their places round the speakers.
pub(super) fn begin(night: &mut Night) {
    let count = night.headliners_won() as f32;
    let ring =
        night.config.island.home.speaker_ring + night.config.headliners.finale.legends_outside;
    let state = &mut night.state;
    let won = state
        .legends
        .iter_mut()
        .filter(|legend| legend.state == LegendState::Won);
    for (place, legend) in won.enumerate() {
        // Half a gap round, so that none stands in front of the treehouse.
        let way = Vec2::from_angle(TAU * (place as f32 + 0.5) / count).rotate(Vec2::NEG_Y);
        legend.station = Some(way * ring);
        state.creatures[legend.creature].body = Body::at(way * 2.0 * ring);
    }
    send_guards(night);
}

pub(super) fn carry_on(night: &mut Night, gig: Gig) {
    if night.clock().is_on(BEATS_PER_BAR) {
        send_guards(night);
    }
    if let Some((who, beat)) = night.coming_round()
        && night.clock().beat() >= beat
    {
        night.state.party.gig = Some(Gig {
            rounds: gig.rounds + 1,
            ..gig
        });
        party::gatecrash(night, AreaId::HOME, who);
    }
}

/// Each playing soundsystem sends one resident: at once, or when a speaker has lost its guard.
fn send_guards(night: &mut Night) {
    for index in 0..night.party().speakers().len() {
        let party = night.party();
        let Soundsystem { id, place, .. } = party.speakers()[index];
        let is_guarded = party
            .residents()
            .iter()
            .any(|resident| resident.guards == Some(id));
        if is_guarded || !party.soundsystem(id).is_playing() {
            continue;
        }
        let Some(sent) = next_guard(night) else {
            return;
        };
        let sender = party.soundsystem_of(sent.area).id;
        night.state.party.soundsystems[sender.index()].has_sent = true;
        let post = place - place.normalize_or_zero() * night.config.headliners.finale.guards_inside;
        leash::move_out(night, sent.animal);
        let (area, guards) = (AreaId::HOME, Some(id));
        night.state.party.residents.push(Resident {
            area,
            post,
            guards,
            ..sent
        });
        night.state.creatures.stir(sent.animal);
        let guard = &mut night.state.creatures[sent.animal];
        if let Side::Leashed(leash) = guard.side {
            guard.change_side(Side::Leashed(Leash {
                post: Some(post),
                travelling: true,
                ..leash
            }));
        }
    }
}

/// The latest to have been posted, of the grown residents of those that are yet to send one.
fn next_guard(night: &Night) -> Option<Resident> {
    let party = night.party();
    let can_come = |resident: &&Resident| {
        let (system, animal) = (
            party.soundsystem_of(resident.area),
            night.creature(resident.animal),
        );
        resident.area != AreaId::HOME
            && system.is_playing()
            && !system.has_sent
            && animal.is_some_and(|animal| animal.level.is_grown())
    };
    party.residents().iter().rfind(can_come).copied()
}

/// With their headliner won, all who came to home with it are won too, and the weary get up to dance.
pub(super) fn break_dawn(night: &mut Night, by: WitchId) {
    let home = 3.0 * night.config.island.home.speaker_ring;
    for position in 0..night.stirring_creatures().len() {
        let animal = &night.stirring_creatures()[position];
        let is_there = animal.body.place.length() <= home && animal.level != Level::Legend;
        if is_there && animal.side == Side::Enraged && animal.is_standing() {
            creature::win(night, animal.id, by);
        }
    }
    for animal in night.state.creatures.stirring_mut() {
        if matches!(animal.activity, Activity::Resting(_)) {
            animal.health = 1.0;
            animal.stand_down();
        }
    }
    party::land_wave(night, night.clock().beat());
}
