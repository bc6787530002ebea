//! What the map reads from a seat.

use coven_rules::{Area, AreaKindId, Config, Power};
use coven_view::Viewpoint;
use coven_view::hud::{KnownLegend, MapMarks, Standing, duet_with_stack, ground_chart};
use coven_view::island_map::{IslandMap, Projection};
use glam::{IVec2, Vec2};
use godot::classes::image::Format;
use godot::classes::{Image, ImageTexture};
use godot::prelude::*;

use super::{Animal, Buff, Duet, Seat};
use crate::convert::{image, vec2, vector2, vector2s};
use crate::record::{constants, record};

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
        /// Those that she has met, and any that is on the poster or has woken.
        legends: Array<Gd<MapLegend>>,
        posts: PackedVector2Array,
        gates: PackedVector2Array,
        /// Null until it sets off.
        pulse: Option<Gd<Spot>>,
        /// Those that she has come near, and left lying.
        relics: PackedVector2Array,
        /// Where the headliner is, or the next wave will land. Null if none will.
        front: Option<Gd<Spot>>,
        /// Null while she wears it.
        hat: Option<Gd<Spot>>,
    }

    /// A legend that is on the map.
    pub struct MapLegend {
        place: Vector2,
        animal: Option<Gd<Animal>>,
        /// One of this class's constants.
        standing: i32,
    }

    /// An area's runestone. One that is neither wild nor fallen is playing.
    pub struct Stone {
        place: Vector2,
        /// The wave that reaches it.
        wave: u32,
        /// In English.
        area_name: GString,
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

constants! {
    MapLegend from Standing {
        ASLEEP = Asleep,
        BILLED = Billed,
        STIRRING = Stirring,
        HEADLINING = Headlining,
        FRIEND = Friend,
    }
}

/// The island as the map paints it.
#[derive(GodotClass)]
#[class(no_init)]
struct IslandPicture {
    #[var(no_set)]
    texture: Option<Gd<ImageTexture>>,
    projection: Projection,
}

#[godot_api]
impl IslandPicture {
    /// The pixel at which a place is drawn.
    #[func]
    fn point_of(&self, place: Vector2) -> Vector2 {
        vector2(self.projection.point_of(vec2(place)).floor())
    }
}

#[godot_api(secondary)]
impl Seat {
    /// The whole island as it is now, `size` pixels large.
    #[func]
    fn island_picture(&self, size: Vector2i) -> Gd<IslandPicture> {
        let (content, size) = (self.content(), IVec2::new(size.x, size.y));
        let map = self.view(|it| IslandMap::paint(it.night, &content.art, &content.look.map, size));
        let [width, height] = map.size.to_array().map(|side| side as usize);
        let pixels = image(width, height, Format::RGB8, map.pixels.as_flattened());
        Gd::from_object(IslandPicture {
            texture: ImageTexture::create_from_image(&pixels),
            projection: map.projection,
        })
    }

    /// For the studio: the ground within `reach` metres of home, as a picture `side` pixels across.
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

    #[func]
    fn map_places(&self) -> Gd<MapPlaces> {
        Gd::from_object(self.view(|seat| {
            let (marks, areas) = (MapMarks::of(seat), seat.night.island().areas().iter());
            MapPlaces {
                stones: areas
                    .filter_map(|area| Some(stone(area, area.kind?, seat)))
                    .collect(),
                front: spot(marks.next_landing(seat.night)),
                next_stone: spot(marks.next_stone),
                sieges: vector2s(marks.sieges),
                legends: MapMarks::known_legends(seat.night)
                    .map(|it| legend(it, seat.night.config()))
                    .collect(),
                posts: vector2s(MapMarks::posts(seat.night)),
                gates: vector2s(MapMarks::gates(seat.night)),
                pulse: spot(MapMarks::pulse(seat.night)),
                relics: vector2s(MapMarks::relics(seat.night)),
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

fn legend(legend: KnownLegend, config: &Config) -> Gd<MapLegend> {
    Gd::from_object(MapLegend {
        place: vector2(legend.place),
        animal: Some(Animal::of(legend.species, config)),
        standing: legend.standing as i32,
    })
}

fn stone(area: &Area, kind: AreaKindId, seat: Viewpoint) -> Gd<Stone> {
    let night = seat.night;
    let (config, soundsystem) = (night.config(), night.party().soundsystem_of(area.id));
    let native = config.native_of(kind);
    Gd::from_object(Stone {
        place: vector2(area.stone),
        wave: area.id.index() as u32,
        area_name: (&config.area_kind(kind).name).into(),
        animal: Some(Animal::of(native, config)),
        gift: Buff::given_by(native, config),
        duet: duet_with_stack(seat, native).map(|duet| Duet::of(duet, config)),
        is_wild: soundsystem.power == Power::Dormant,
        has_fallen: soundsystem.has_fallen(),
        health: soundsystem.health,
    })
}
