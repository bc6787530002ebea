//! The `Illustrator` class: the game's own sprites, as pictures for its menus.

mod cutout;
mod source;

use std::rc::Rc;

use coven_art::{Action, Density, Face, Facing, Gear, Level, Outfit, Puppet, Sprite, Stance, TILE};
use glam::{IVec2, Vec2};
use godot::prelude::*;

use crate::content::{Content, Loaded};
use crate::convert::vector2;
use crate::night::Seat;
use crate::profile::Profile;
use cutout::{Cutout, collage};
use source::Source;

/// The frames in an animal's loop.
const LOOP: u8 = 8;
/// Toward the viewer, and to the right.
const HEADING: Vec2 = Vec2::new(1.0, 0.6);
/// The tiles across and down a patch of floor.
const PATCH: IVec2 = IVec2::new(4, 3);
/// What stands round a landmark in an area's view, from back to front: clip, frame and place.
const GROVE: &[(&str, usize, [i32; 2])] = &[
    ("tree", 0, [-150, -38]),
    ("tree", 1, [-62, -42]),
    ("tree", 2, [48, -44]),
    ("tree", 3, [138, -36]),
    ("tree", 4, [-104, -18]),
    ("tree", 7, [98, -14]),
    ("undergrowth", 1, [-56, -2]),
    ("undergrowth", 2, [62, 4]),
    ("tree", 5, [-128, 8]),
    ("undergrowth", 5, [-88, 14]),
    ("undergrowth", 4, [116, 16]),
];

/// Draws cutouts. It holds one sprite set at a time, so ask for a set's pictures together.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Illustrator {
    content: Rc<Loaded>,
    open: Option<Rc<Source>>,
}

#[godot_api]
impl Illustrator {
    #[constant]
    const BABY: u8 = Level::Baby as u8;
    #[constant]
    const YOUNG: u8 = Level::Young as u8;
    #[constant]
    const ADULT: u8 = Level::Adult as u8;
    #[constant]
    const LEGEND: u8 = Level::Legend as u8;

    /// Null if the content has a problem.
    #[func]
    fn of(content: Gd<Content>) -> Option<Gd<Self>> {
        let content = content.bind().loaded()?;
        Some(Gd::from_object(Self {
            content,
            open: None,
        }))
    }

    /// The frames of a set's clip.
    #[func]
    fn clip(&mut self, set: String, clip: String) -> Array<Gd<Cutout>> {
        self.sprites(&set, &clip)
            .into_iter()
            .map(Cutout::of)
            .collect()
    }

    /// All the frames of a set's clip, laid over one another.
    #[func]
    fn whole(&mut self, set: String, clip: String) -> Gd<Cutout> {
        let frames = self.sprites(&set, &clip).into_iter();
        Cutout::of(collage(
            &frames
                .map(|sprite| (sprite, IVec2::ZERO))
                .collect::<Vec<_>>(),
        ))
    }

    /// One of a set's points.
    #[func]
    fn point(&mut self, set: String, name: String) -> Vector2 {
        let point = self
            .source(&set)
            .and_then(|it| it.set.points(&name)?.first().copied());
        vector2(point.unwrap_or_default())
    }

    /// The frames of one of her poses, in her outfit.
    #[func]
    fn witch(&mut self, profile: Gd<Profile>, pose: String, is_away: bool) -> Array<Gd<Cutout>> {
        let frames = self.sprites("witch", &format!("{pose}/toward")).len();
        let facing = if is_away {
            Facing::Away
        } else {
            Facing::Toward
        };
        let draw = |frame| self.draw_witch(&profile.bind().outfit(), &pose, facing, frame);
        (0..frames).filter_map(draw).collect()
    }

    /// One frame of her in what she wore for a night, or if it does not say, in her outfit of today.
    #[func]
    fn witch_of(
        &self,
        seat: Gd<Seat>,
        profile: Gd<Profile>,
        pose: String,
        frame: u8,
    ) -> Option<Gd<Cutout>> {
        let seat = seat.bind();
        let worn = seat.night().bind().outfit_of(seat.witch());
        let outfit = worn.unwrap_or_else(|| profile.bind().outfit());
        self.draw_witch(&outfit, &pose, Facing::Toward, frame.into())
    }

    /// One frame of a witch in that outfit. Null if it is none.
    #[func]
    fn witch_in(&self, outfit_json: String, pose: String) -> Option<Gd<Cutout>> {
        let outfit = serde_json::from_str(&outfit_json).ok()?;
        self.draw_witch(&outfit, &pose, Facing::Toward, 0)
    }

    /// One frame of her as she would be with each of `options` in its one of `slots`, and every slider as usual.
    #[func]
    fn witch_trying(
        &self,
        profile: Gd<Profile>,
        pose: String,
        slots: PackedStringArray,
        options: PackedStringArray,
    ) -> Option<Gd<Cutout>> {
        let mut outfit = profile.bind().outfit();
        let options = slots.as_slice().iter().zip(options.as_slice());
        outfit
            .wears
            .extend(options.map(|(slot, option)| (slot.to_string(), option.to_string())));
        outfit.sliders.clear();
        self.draw_witch(&outfit, &pose, Facing::Toward, 0)
    }

    /// A loop of an animal at a level from `BABY` to `LEGEND`: idle, or dressed up and dancing.
    #[func]
    fn animal(
        &mut self,
        species: String,
        level: u8,
        is_dancing: bool,
        is_far: bool,
    ) -> Array<Gd<Cutout>> {
        let level = Level::ALL[usize::from(level).min(Level::ALL.len() - 1)];
        let Some((source, puppet)) = self.puppet(&species, level, is_far) else {
            return Array::new();
        };
        let stances = (0..LOOP).map(|frame| Stance {
            level,
            action: if is_dancing {
                Action::Dance
            } else {
                Action::Idle
            },
            face: if is_dancing {
                Face::Happy
            } else {
                Face::Neutral
            },
            phase: f32::from(frame) / f32::from(LOOP),
            heading: HEADING,
            ..Stance::default()
        });
        stances
            .map(|stance| Cutout::of(source.posed(&puppet, &stance)))
            .collect()
    }

    /// An animal smiling for a picture, in a hat unless it is a legend. Its `place` in the row varies the rest.
    #[func]
    fn reveller(
        &mut self,
        species: String,
        level: u8,
        place: u32,
        is_far: bool,
    ) -> Option<Gd<Cutout>> {
        let level = *Level::ALL.get(usize::from(level))?;
        let (source, puppet) = self.puppet(&species, level, is_far)?;
        let stance = Stance {
            level,
            face: Face::Happy,
            heading: HEADING,
            gear: Some(Gear {
                hat: level != Level::Legend,
                shades: place % 3 == 1,
                shoes: place % 4 == 2,
            }),
            ..Stance::default()
        };
        Some(Cutout::of(source.posed(&puppet, &stance)))
    }

    /// An animal standing still.
    #[func]
    fn portrait(&mut self, species: String, level: u8, is_far: bool) -> Option<Gd<Cutout>> {
        let level = *Level::ALL.get(usize::from(level))?;
        let (source, puppet) = self.puppet(&species, level, is_far)?;
        Some(Cutout::of(source.sprite(puppet.portrait(level)?)))
    }

    /// A patch of an area's floor, which can be tiled.
    #[func]
    fn floor(&mut self, area: String) -> Gd<Cutout> {
        // Tiles are the same size at either density.
        let (set, _) = source::at_hand(&format!("area-{area}"));
        let tiles = self.sprites(&set, "floor");
        let cells = (0..PATCH.y).flat_map(|y| (0..PATCH.x).map(move |x| IVec2::new(x, y)));
        let laid = cells.filter_map(|cell| {
            let tile = tiles
                .iter()
                .cycle()
                .nth((cell.x + cell.y * cell.y) as usize)?;
            Some((tile.clone(), cell * TILE))
        });
        Cutout::of(collage(&laid.collect::<Vec<_>>()))
    }

    /// An area's trees and undergrowth as seen from the treetops, round a clearing at the pivot.
    #[func]
    fn grove(&mut self, area: String) -> Gd<Cutout> {
        let set = Density::Far.set_name(&format!("area-{area}"));
        let mut parts = Vec::new();
        for &(what, frame, place) in GROVE {
            let clips: &[&str] = if what == "tree" {
                &["trunk", "crown"]
            } else {
                &[what]
            };
            for clip in clips {
                let sprite = self.sprites(&set, clip).into_iter().cycle().nth(frame);
                parts.extend(sprite.map(|sprite| (sprite, IVec2::from(place))));
            }
        }
        Cutout::of(collage(&parts))
    }

    fn draw_witch(
        &self,
        outfit: &Outfit,
        pose: &str,
        facing: Facing,
        frame: usize,
    ) -> Option<Gd<Cutout>> {
        coven_art::draw_witch(&self.content.art, outfit, pose, facing, frame).map(Cutout::of)
    }

    fn puppet(
        &mut self,
        species: &str,
        level: Level,
        is_far: bool,
    ) -> Option<(Rc<Source>, Puppet)> {
        let kind = if level == Level::Legend {
            "legend"
        } else {
            "creature"
        };
        let density = if is_far { Density::Far } else { Density::Near };
        let source = self.source(&density.set_name(&format!("{kind}-{species}")))?;
        Puppet::new(&source.set).ok().map(|puppet| (source, puppet))
    }

    fn sprites(&mut self, set: &str, clip: &str) -> Vec<Sprite> {
        let Some(source) = self.source(set) else {
            return Vec::new();
        };
        let frames = source.set.clip(clip).unwrap_or_default().iter();
        frames.map(|&frame| source.sprite(frame)).collect()
    }

    fn source(&mut self, wanted: &str) -> Option<Rc<Source>> {
        let (name, times) = source::at_hand(wanted);
        let is_open = |it: &Rc<Source>| it.name == name && it.times == times;
        if !self.open.as_ref().is_some_and(is_open) {
            let set = self.content.sprite_set(&name);
            let set =
                set.inspect_err(|cause| godot_error!("Cannot show the sprite set {name}: {cause}"));
            let set = set.ok()?;
            self.open = Some(Rc::new(Source { name, set, times }));
        }
        self.open.clone()
    }
}
