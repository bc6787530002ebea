//! The scenes, and how to know each when it comes.

use coven_rules::{
    Activity, AreaId, BotKind, Creature, Doing, Happening, LegendState, Mood, Night, Side,
    SigilAction,
};
use glam::Vec2;

use super::detour::Detour;
use super::frame::{
    clutter, in_frame, is_at_her_best, is_over_a_party, is_uncluttered, soundsystems, trees, witch,
};
use super::moment::Moment;

/// A moment of a night. Most are chosen to look clear, and so are no evidence of how play reads.
pub struct Scene {
    pub(super) name: &'static str,
    pub(super) bot: Option<BotKind>,
    /// When it comes, or for one with a detour, when she should set off.
    pub(super) moment: Moment,
    pub(super) detour: Option<Detour>,
    pub(super) is_after_the_end: bool,
}

impl Scene {
    const fn played(name: &'static str, has_come: fn(&Night) -> bool) -> Self {
        Self {
            name,
            bot: Some(BotKind::Skilled),
            moment: Moment::when(has_come),
            detour: None,
            is_after_the_end: false,
        }
    }

    const fn unopposed(name: &'static str, has_come: fn(&Night) -> bool) -> Self {
        Self {
            bot: Some(BotKind::Idle),
            ..Self::played(name, has_come)
        }
    }

    const fn just_after(self, cue: fn(Happening) -> bool) -> Self {
        Self {
            moment: self.moment.just_after(cue),
            ..self
        }
    }

    const fn then(self, detour: Detour) -> Self {
        Self {
            detour: Some(detour),
            ..self
        }
    }
}

pub const SCENES: &[Scene] = &[
    Scene {
        bot: None,
        ..Scene::played("decks", |_| true)
    },
    Scene::unopposed("boot", |night| night.party().playing().count() >= 7).then(Detour {
        to: |_| Some(Vec2::new(9.0, -15.0)),
        lands: true,
        lingers: 0.5,
        until: Moment::when(|night| night.party().playing().count() >= 9)
            .just_after(|what| matches!(what, Happening::PoweredUp { .. })),
    }),
    Scene::played("forest", is_watched_in_the_woods),
    Scene::played("treetops", |night| {
        witch(night).boost > 0.0
            && is_at_her_best(night)
            && is_over_a_party(night)
            && trees(night, 50.0) > 120
    }),
    Scene::played("fight", is_a_clear_fight)
        .just_after(|what| matches!(what, Happening::LetterHit { .. })),
    Scene::played("siege", is_a_clear_siege)
        .just_after(|what| matches!(what, Happening::Opened { .. })),
    Scene::played("rune", |night| {
        let action = night.sigil_action(witch(night).id);
        matches!(action, Some(SigilAction::TakeRune(_)))
            && witch(night).stack.len() >= night.slots()
            && !night
                .stirring_creatures()
                .iter()
                .any(|one| one.side == Side::Enraged)
    }),
    Scene::played("drop", |night| {
        let since = witch(night)
            .hype
            .drop
            .map(|drop| night.clock().beat() - drop.lands);
        since.is_some_and(|beats| (0.6..0.9).contains(&beats))
            && in_frame(night, Creature::is_open) >= 3
    }),
    Scene::played("gate", |night| {
        let passage = witch(night).passage;
        passage.is_some_and(|passage| passage.progress(night.clock().beat()) > 0.1)
    }),
    Scene::played("headliner", is_a_headliner_winding_up),
    Scene::played("finale", |night| {
        night
            .party()
            .gig()
            .is_some_and(|gig| gig.is_finale && gig.began + 64.0 < night.clock().beat())
            && is_a_headliner_winding_up(night)
    }),
    Scene::played("party", |night| night.party().wave() >= 2).then(Detour {
        to: |night| Some(soundsystems(night).next()?.place + Vec2::new(-8.0, 0.0)),
        lands: true,
        lingers: 6.0,
        until: Moment::when(|night| {
            in_frame(night, |one| one.side.is_hostile()) == 0
                && in_frame(night, |_| true) >= 5
                && is_uncluttered(night, 4)
        }),
    }),
    Scene::unopposed("dancefloor", |night| night.party().wave() >= 3).then(Detour {
        to: |_| Some(Vec2::new(6.0, -11.5)),
        lands: true,
        lingers: 1.0,
        until: Moment::AT_ONCE,
    }),
    Scene::unopposed("legend", |night| witch(night).can_act()).then(Detour {
        to: |night| {
            let legends = night.legends().iter();
            let asleep = legends.filter(|legend| legend.state == LegendState::Asleep);
            let largest = asleep.max_by_key(|legend| legend.circle.radius as u32)?;
            Some(largest.circle.centre + Vec2::new(-0.72, 0.45) * largest.circle.radius)
        },
        lands: true,
        lingers: 0.3,
        until: Moment::AT_ONCE,
    }),
    Scene::unopposed("beach", |night| witch(night).can_act()).then(Detour {
        to: |night| {
            let guests = night.guests_near(Vec2::ZERO, f32::MAX, 1.0);
            let loners = guests.filter(|guest| guest.doing == Doing::Sitting);
            let northmost = loners.min_by_key(|guest| guest.place.y as i32)?;
            Some(northmost.place - Vec2::X * 4.5)
        },
        lands: true,
        lingers: 3.0,
        until: Moment::when(|night| witch(night).is_stargazing(night.config())),
    }),
    Scene {
        is_after_the_end: true,
        ..Scene::unopposed("afterparty", |night| night.party().is_over()).then(Detour {
            to: |night| Some(night.venue(AreaId::HOME).fire * Vec2::new(0.6, -0.7)),
            lands: true,
            lingers: 6.0,
            until: Moment::AT_ONCE,
        })
    },
    // These two are not chosen to look well: one is at a fixed step, and one at the worst.
    Scene::played("minute-10", |night| night.clock().seconds() >= 600.0),
    Scene {
        moment: Moment::peak_of(clutter, |night| night.party().wave() >= 15),
        ..Scene::played("thickest", |_| true)
    },
    Scene::played("dawn", |night| night.party().dawn_at().is_some()).then(Detour {
        to: |_| Some(Vec2::new(6.0, 4.0)),
        lands: true,
        lingers: 5.0,
        until: Moment::AT_ONCE,
    }),
];

fn is_watched_in_the_woods(night: &Night) -> bool {
    let area = witch(night).area;
    let is_awake =
        |one: &Creature| one.side == Side::Wild && !matches!(one.activity, Activity::Napping(_));
    area.is_some_and(|area| matches!(night.party().mood(area), Mood::Staring(_)))
        && witch(night).flight.risen() == 0.0
        && in_frame(night, is_awake) >= 2
        && is_uncluttered(night, 1)
        && (15..50).contains(&trees(night, 24.0))
}

fn is_a_clear_fight(night: &Night) -> bool {
    let telegraph = |one: &Creature| {
        let mut own = night.threats().filter(|it| it.by.id == one.id);
        own.find(|it| !it.is_a_missile() && !it.is_a_legends)
            .map(|it| it.ground)
    };
    let is_winding_up = |one: &Creature| {
        let telegraph = telegraph(one);
        one.is_hunting_a_witch()
            && telegraph.is_some_and(|lane| (0.4..0.8).contains(&lane.readiness))
    };
    in_frame(night, Creature::is_hunting_a_witch) >= 3
        && in_frame(night, is_winding_up) >= 1
        && is_at_her_best(night)
        && in_frame(night, |one| telegraph(one).is_some()) <= 2
        && is_uncluttered(night, 1)
}

fn is_a_clear_siege(night: &Night) -> bool {
    in_frame(night, |one| one.side == Side::Enraged && one.is_standing()) >= 3
        && in_frame(night, |one| matches!(one.side, Side::Leashed(_))) >= 2
        && !witch(night).stagger.is_running()
        && is_uncluttered(night, 6)
}

/// It is in the picture, with its blow at least half ready, and she is there to dodge it.
fn is_a_headliner_winding_up(night: &Night) -> bool {
    let Some(gig) = night.party().gig() else {
        return false;
    };
    let mut threats = night.threats();
    threats.any(|it| it.by.id == gig.legend && it.ground.readiness > 0.5)
        && in_frame(night, |one| one.id == gig.legend) > 0
        && witch(night).can_act()
}
