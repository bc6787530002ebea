//! What the map reads from a seat.

use coven_rules::{Area, AreaKindId, Legend, Night, Power};
use coven_view::Viewpoint;
use coven_view::hud::{MapMarks, duet_with_stack, ground_chart};
use glam::Vec2;
use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;

use super::{Animal, Buff, Duet, Seat};
use crate::convert::{image, vector2, vector2s};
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
        gates: PackedVector2Array,
        /// The calm legends that she has met, and the one on the poster.
        sleepers: Array<Gd<Sleeper>>,
        /// Those that she has come near, and left lying.
        relics: PackedVector2Array,
        /// Where the headliner is, or the next gatecrashers will come. Null if none will.
        front: Option<Gd<Spot>>,
        /// Null while she wears it.
        hat: Option<Gd<Spot>>,
    }

    /// A legend's circle.
    pub struct Sleeper {
        place: Vector2,
        is_billed: bool,
    }

    /// An area's runestone. One that is neither wild nor fallen is playing.
    pub struct Stone {
        place: Vector2,

        /// What lives there, its gift, and any duet that it has with one of her stack.
        animal: Option<Gd<Animal>>,
        gift: Option<Gd<Buff>>,
        duet: Option<Gd<Duet>>,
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
                    .filter_map(|area| Some(stone(area, area.kind?, seat)))
                    .collect(),
                next_stone: spot(marks.next_stone),
                sieges: vector2s(marks.sieges),
                legends: vector2s(marks.legends),
                posts: vector2s(MapMarks::posts(seat.night)),
                gates: vector2s(MapMarks::gates(seat.night)),
                sleepers: MapMarks::sleepers(seat.night)
                    .map(|legend| sleeper(legend, seat.night))
                    .collect(),
                relics: vector2s(MapMarks::relics(seat.night)),
                front: spot(marks.front),
                hat: spot(seat.witch.lost_hat),
            }
        }))
    }
}

pub fn spot(place: Option<Vec2>) -> Option<Gd<Spot>> {
    place
        .map(vector2)
        .map(|place| Gd::from_object(Spot { place }))
}

fn sleeper(legend: &Legend, night: &Night) -> Gd<Sleeper> {
    Gd::from_object(Sleeper {
        place: vector2(legend.circle.centre),
        is_billed: night
            .headliner()
            .is_some_and(|billed| billed.creature == legend.creature),
    })
}

fn stone(area: &Area, kind: AreaKindId, seat: Viewpoint) -> Gd<Stone> {
    let night = seat.night;
    let (config, soundsystem) = (night.config(), night.party().soundsystem_of(area.id));
    let native = config.native_of(kind);
    Gd::from_object(Stone {
        place: vector2(area.stone),

        animal: Some(Animal::of(native, config)),
        gift: Buff::given_by(native, config),
        duet: duet_with_stack(seat, native).map(|duet| Duet::of(duet, config)),
        is_wild: soundsystem.power == Power::Dormant,
        has_fallen: soundsystem.has_fallen(),
        health: soundsystem.health,
    })
}
