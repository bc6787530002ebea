//! Creatures as the game shows them: every species side by side, and one species in motion.

use glam::{IVec2, Vec2};

use super::sheet::{Exhibit, lay_out};
use super::{Lighting, Picture};
use crate::{
    Action, ArtConfig, Face, Gear, Level, Puppet, Season, Sprite, SpriteSet, Stance, creature,
};

const MARGIN: i32 = 3;

/// Every species at `level`, with its name; legends are shown awake, then asleep.
pub fn line_up(config: &ArtConfig, level: Level, lighting: Lighting) -> Vec<Picture> {
    let mut sheets = named(creature::portraits(config, level), lighting);
    if level == Level::Legend {
        sheets.extend(named(creature::sleepers(config), lighting));
    }
    sheets
}

fn named<'a>(sprites: impl Iterator<Item = (&'a str, Sprite)>, lighting: Lighting) -> Vec<Picture> {
    let exhibit = |(id, sprite): (&str, Sprite)| Exhibit {
        sprite,
        caption: id.to_owned(),
    };
    lay_out(&sprites.map(exhibit).collect::<Vec<_>>(), MARGIN, lighting)
}

/// The creatures of `set` as their puppet poses them; no sheets if it holds none.
pub fn parade(set: &SpriteSet, lighting: Lighting) -> Vec<Picture> {
    let Ok(puppet) = Puppet::new(set) else {
        return Vec::new();
    };
    let mut exhibits = Vec::new();
    for level in Level::ALL.into_iter().rev() {
        let Some(size) = puppet.size(level) else {
            continue;
        };
        exhibits.extend(routine(level, size.y as f32).map(|stance| Exhibit {
            sprite: assemble(set, &puppet, &stance),
            caption: String::new(),
        }));
    }
    lay_out(&exhibits, MARGIN, lighting)
}

/// Each action, consecutive steps of a walk, then a run at each heading.
fn routine(level: Level, height: f32) -> impl Iterator<Item = Stance> {
    let standing = Stance {
        level,
        heading: Vec2::ONE,
        ..Stance::default()
    };
    let collar = Gear::default();
    let acts = [
        (Action::Idle, 0.0, Face::Neutral, None),
        (Action::WindUp, 0.0, Face::Angry, None),
        (Action::Strike, 0.0, Face::Angry, None),
        (Action::Hurt, 0.0, Face::Dazed, None),
        (Action::Dance, 0.0, Face::Happy, Some(collar)),
        (
            Action::Dance,
            0.3,
            Face::Happy,
            Some(Gear {
                hat: true,
                ..collar
            }),
        ),
        (Action::Dance, 0.8, Face::Neutral, Some(Gear::ALL)),
        (Action::Sleep, 0.0, Face::Neutral, None),
    ];
    let walking = move |step: u8| Stance {
        action: Action::Walk,
        phase: f32::from(step) / 12.0,
        heading: Vec2::X,
        walked: f32::from(step) * height / 110.0,
        ..standing
    };
    let running = move |step: u8| Stance {
        heading: Vec2::from_angle(f32::from(step) * std::f32::consts::FRAC_PI_4),
        speed: 15.0,
        ..walking(step * 2)
    };
    let acts = acts.map(|(action, phase, face, gear)| Stance {
        action,
        phase,
        face,
        gear,
        ..standing
    });
    acts.into_iter()
        .chain((0..6).map(walking))
        .chain((0..8).map(running))
}

/// The parts of one stance, laid over each other as the game draws them.
pub fn assemble(set: &SpriteSet, puppet: &Puppet, stance: &Stance) -> Sprite {
    let mut pixels = Vec::new();
    puppet.pose(stance, |part| {
        let sprite = set.sprite(part.frame, Season::Summer);
        for place in sprite.places() {
            let Some(mut pixel) = sprite.get(place) else {
                continue;
            };
            let mut place = place - sprite.pivot;
            if part.mirrored {
                (place.x, pixel.normal.x) = (-1 - place.x, -pixel.normal.x);
            }
            pixels.push((place + part.offset, pixel));
        }
    });
    let places = || pixels.iter().map(|&(place, _)| place);
    let (low, high) = (
        places().fold(IVec2::ZERO, IVec2::min),
        places().fold(IVec2::ZERO, IVec2::max),
    );
    let mut whole = Sprite::new(high - low + 1, -low);
    for (place, pixel) in pixels {
        whole.set(place - low, Some(pixel));
    }
    whole
}
