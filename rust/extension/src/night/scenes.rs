//! The scenes that `cargo xtask shot` takes, each reached by a bot under the real rules.

use coven_rules::{
    AreaId, BotKind, Creature, Doing, Flight, Mood, Night as Rules, Side, Witch, WitchId,
};
use glam::Vec2;
use godot::prelude::*;

use super::Night;
use crate::convert::vector2;

struct Scene {
    name: &'static str,
    bot: Option<BotKind>,
    has_come: fn(&Rules) -> bool,
    /// Where the camera goes, if it leaves the witch.
    subject: fn(&Rules) -> Option<Vec2>,
}

impl Scene {
    const fn played(name: &'static str, has_come: fn(&Rules) -> bool) -> Self {
        Self {
            name,
            bot: Some(BotKind::Skilled),
            has_come,
            subject: |_| None,
        }
    }

    const fn unopposed(name: &'static str, has_come: fn(&Rules) -> bool) -> Self {
        Self {
            bot: Some(BotKind::Idle),
            ..Self::played(name, has_come)
        }
    }

    const fn of(self, subject: fn(&Rules) -> Option<Vec2>) -> Self {
        Self { subject, ..self }
    }
}

const SCENES: &[Scene] = &[
    Scene {
        bot: None,
        ..Scene::played("decks", |_| true)
    },
    Scene::unopposed("boot", |night| night.party().playing().count() >= 10)
        .of(|_| Some(Vec2::new(0.0, -9.0))),
    Scene::played("forest", |night| {
        witch(night).area.is_some_and(|area| {
            matches!(night.party().mood(area), Mood::Staring(_)) && area.index() > 1
        })
    }),
    Scene::played("treetops", |night| {
        night.party().wave() >= 2
            && witch(night).flight == Flight::Aloft
            && witch(night).boost > 0.2
    }),
    Scene::played("fight", |night| {
        let is_striking = |creature: &&Creature| {
            creature.is_hunting_a_witch() && creature.telegraph(night.config()).is_some()
        };
        let hunters = near_her(night).filter(|creature| creature.is_hunting_a_witch());
        hunters.count() >= 3
            && near_her(night).any(|creature| is_striking(&creature))
            && witch(night).stack.len() >= 2
    }),
    Scene::played("siege", |night| {
        let besiegers = near_her(night).filter(|creature| creature.side == Side::Enraged);
        is_at_a_soundsystem(night) && besiegers.count() >= 3
    }),
    Scene::played("party", |night| {
        let is_peaceful = near_her(night).all(|creature| !creature.side.is_hostile());
        let guests = night.guests_near(witch(night).body.place, 22.0, 1.0);
        is_at_a_soundsystem(night)
            && is_peaceful
            && guests.filter(|guest| guest.doing == Doing::Dancing).count() >= 2
    }),
    Scene::played("legend", |night| night.clock().time_scale() < 0.2),
    Scene::unopposed("beach", |night| night.clock().seconds() > 5.0).of(|night| {
        let shore = (0..).map(|metres| Vec2::new(0.6, -0.8) * metres as f32);
        shore
            .take_while(|&place| night.island().inland(place) > 12.0)
            .last()
    }),
    Scene::unopposed("afterparty", |night| {
        night
            .party()
            .over_at()
            .is_some_and(|over| night.clock().seconds() > over + 8.0)
    })
    .of(|night| Some(night.island().area(AreaId::HOME).stone)),
    Scene::played("dawn", |night| {
        night.sky().sunrise > 0.8 && witch(night).flight == Flight::Aloft
    }),
];

fn witch(night: &Rules) -> &Witch {
    night.witch(WitchId::FIRST)
}

fn near_her(night: &Rules) -> impl Iterator<Item = &Creature> {
    let here = witch(night).body.place;
    night
        .creatures()
        .iter()
        .filter(move |creature| creature.body.place.distance(here) < 22.0)
}

fn is_at_a_soundsystem(night: &Rules) -> bool {
    let here = witch(night).body.place;
    witch(night).can_act()
        && night
            .party()
            .playing()
            .any(|soundsystem| soundsystem.place.distance(here) < 20.0)
}

fn scene(name: &str) -> Option<&'static Scene> {
    SCENES.iter().find(|scene| scene.name == name)
}

#[godot_api(secondary)]
impl Night {
    /// The names of the scenes that `stage` knows.
    #[func]
    fn scenes() -> PackedStringArray {
        SCENES
            .iter()
            .map(|scene| GString::from(scene.name))
            .collect()
    }

    /// The step at which that scene comes, if a bot plays on from here; negative if it never does.
    /// The night is left `lead` steps short of it, so that the picture has time to settle.
    #[func]
    fn stage(&mut self, name: String, lead: u32) -> i64 {
        let Some(scene) = scene(&name) else {
            return -1;
        };
        self.hand_to(scene.bot);
        let start = self.playthrough.clone();
        let has_come = self
            .play_until(|night| night.clock().steps() >= lead.into() && (scene.has_come)(night));
        let step = self.rules().clock().steps();
        self.playthrough = start;
        self.play_until(|night| night.clock().steps() + u64::from(lead) >= step);
        if has_come { step as i64 } else { -1 }
    }

    /// Where the camera should go for that scene; nothing if it stays with her.
    #[func]
    fn subject_of(&self, name: String) -> PackedVector2Array {
        let subject = scene(&name).and_then(|scene| (scene.subject)(self.rules()));
        subject.map(vector2).into_iter().collect()
    }
}
