//! The rules with several witches: coming and going, and what friends do for each other.

mod bots;
mod friends;
mod fuzz;
mod presence;

use coven_core::Seed;
use coven_rules::{
    Announcement, Button, Controls, Happening, Night, RelicPlace, SavedNight, Setup, Spell, WitchId,
};
use glam::Vec2;
use serde_json::{Value, json};

use crate::stage::{arena, config, coven};

/// A small island, whose saves are quick to read.
const ISLET: &str = "island.radius=1.5";

fn id(index: usize) -> WitchId {
    serde_json::from_value(index.into()).unwrap()
}

fn arrives(index: usize) -> Announcement {
    let (witch, spell) = (id(index), Spell::Speed);
    Announcement::Arrives { witch, spell }
}

fn goes_away(index: usize) -> Announcement {
    Announcement::GoesAway { witch: id(index) }
}

fn leaves(index: usize) -> Announcement {
    Announcement::Leaves { witch: id(index) }
}

fn staged(groups: &str, witches: usize) -> Night {
    let setup = Setup {
        witches: coven(witches).witches,
        ..arena(groups)
    };
    Night::with_setup(Seed(7), config(&[ISLET]), setup).unwrap()
}

/// Plays one step that begins with `announcements`.
fn hear(night: &mut Night, announcements: &[Announcement]) -> Vec<Happening> {
    announcements.iter().for_each(|&it| night.announce(it));
    play(night, 1, &[])
}

fn play(night: &mut Night, steps: u32, controls: &[Controls]) -> Vec<Happening> {
    let mut happened = Vec::new();
    for _ in 0..steps {
        night.step(controls);
        happened.extend(night.events().iter().map(|event| event.what));
    }
    happened
}

fn only(witch: usize, controls: Controls) -> [Controls; 4] {
    let mut all = [Controls::default(); 4];
    all[witch] = controls;
    all
}

fn press(night: &mut Night, witch: usize, button: Button) -> Vec<Happening> {
    play(night, 1, &only(witch, Controls::default().pressing(button)))
}

/// The same night with some of a witch's saved fields changed.
fn with(night: &Night, witch: usize, fields: Value) -> Night {
    let mut saved = json!(SavedNight::of(night));
    for (key, value) in fields.as_object().unwrap() {
        saved["night"]["witches"][witch][key] = value.clone();
    }
    let saved: SavedNight = serde_json::from_value(saved).unwrap();
    saved.resume_with(night.config().clone()).unwrap().night
}

fn moved(night: &Night, witch: usize, place: Vec2) -> Night {
    with(
        night,
        witch,
        json!({"body": {"place": place, "was": place}}),
    )
}

fn take_the_relic(night: &Night, witch: usize) -> Night {
    let RelicPlace::Lying(place) = night.relics()[0].place else {
        panic!("it has been taken");
    };
    let mut night = moved(night, witch, place);
    press(&mut night, witch, Button::Sigil);
    night
}

fn place_of(night: &Night, witch: usize) -> Vec2 {
    night.witch(id(witch)).body.place
}

/// A wolf has just knocked out the first witch. Her friend began `apart` metres west.
fn knocked_out(apart: f32) -> Night {
    let night = with(&staged("wolf@2", 2), 0, json!({"hits": 1}));
    let mut night = moved(&night, 1, place_of(&night, 0) - Vec2::X * apart);
    for _ in 0..3600 {
        night.step(&only(1, Controls::default().pressing(Button::Truce)));
        if night.witch(id(0)).is_knocked_out() {
            return night;
        }
    }
    panic!("the wolf never came");
}
