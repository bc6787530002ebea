//! What the map reads from a seat.

use coven_rules::{Area, AreaKindId, Night, Power};
use coven_view::hud::{MapMarks, ground_chart};
use glam::Vec2;
use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;

use super::Seat;
use crate::convert::{image, strings, vector2, vector2s};
use crate::record::record;

record! {
    /// A place on the island, for what may be nowhere.
    pub struct Spot {
        place: Vector2,
    }

    /// The places that the map marks.
    pub struct MapPlaces {
        /// Of each area but home, in the order of their waves.
        stones: Array<Gd<Stone>>,
        next_stone: Option<Gd<Spot>>,
        sieges: PackedVector2Array,
        /// Those that are restless or angry.
        legends: PackedVector2Array,
        posts: PackedVector2Array,
    }

    /// An area's runestone. One that is neither wild nor fallen is playing.
    pub struct Stone {
        place: Vector2,
        /// In English.
        area_name: GString,
        /// The ids of what lives there, and of its traits.
        species: GString,
        traits: PackedStringArray,
        is_wild: bool,
        has_fallen: bool,
        /// From 0 to 1.
        health: f32,
    }
}

#[godot_api(secondary)]
impl Seat {
    /// The ground within `reach` metres of home, as a picture `side` pixels across.
    #[func]
    fn chart(&self, reach: f32, side: u32) -> Gd<Image> {
        let pixels = self.view(|seat| ground_chart(seat.night, &self.content().art, reach, side));
        image(
            side as usize,
            side as usize,
            Format::RGBA8,
            pixels.as_flattened(),
        )
    }

    /// The ley line from the pulse onward, for that many waves.
    #[func]
    fn route_ahead(&self, waves: u32) -> PackedVector2Array {
        self.view(|seat| vector2s(MapMarks::route_ahead(seat.night, waves as usize)))
    }

    #[func]
    fn map_places(&self) -> Gd<MapPlaces> {
        Gd::from_object(self.view(|seat| {
            let (marks, areas) = (MapMarks::of(seat), seat.night.island().areas().iter());
            MapPlaces {
                stones: areas
                    .filter_map(|area| Some(stone(area, area.kind?, seat.night)))
                    .collect(),
                next_stone: spot(marks.next_stone),
                sieges: vector2s(marks.sieges),
                legends: vector2s(marks.legends),
                posts: vector2s(MapMarks::posts(seat.night)),
            }
        }))
    }
}

pub fn spot(place: Option<Vec2>) -> Option<Gd<Spot>> {
    place
        .map(vector2)
        .map(|place| Gd::from_object(Spot { place }))
}

fn stone(area: &Area, kind: AreaKindId, night: &Night) -> Gd<Stone> {
    let (config, soundsystem) = (night.config(), night.party().soundsystem_of(area.id));
    let native = config.native_of(kind);
    Gd::from_object(Stone {
        place: vector2(area.stone),
        area_name: (&config.area_kind(kind).name).into(),
        species: config.species_id(native).into(),
        traits: strings(config.species(native).traits.iter().map(|it| it.id())),
        is_wild: soundsystem.power == Power::Dormant,
        has_fallen: soundsystem.has_fallen(),
        health: soundsystem.health,
    })
}
