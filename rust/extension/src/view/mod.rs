//! The `NightView` class, which takes what `coven_view::picture` paints to the graphics card.
//!
//! A frame goes as three MultiMeshes: marks on the floor, sprites from back to front, and marks in
//! the air.

mod atlas;
mod batch;
mod look;
mod shaders;
mod textures;

use coven_rules::WitchId;
use coven_view::picture::{FrameInput, Mark, Picture, Stamp};
use godot::classes::{MultiMesh, ShaderMaterial};
use godot::prelude::*;

use crate::convert::{vec2, vector2};
use crate::night::{Night, Seat, WitchFigures};
use crate::record::record;
use atlas::SpriteAtlas;
use batch::Batch;
use look::Look;
use shaders::ShaderInputs;

record! {
    /// A place that a witch has lately marked.
    pub struct Ping {
        witch: Option<Gd<WitchFigures>>,
        place: Vector2,
        /// Metres from the ground to the top of its beam.
        height: f32,
        opacity: f32,
    }
}

/// Fills the world's batches and materials with what a `Seat` sees.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct NightView {
    /// The camera and light.
    #[export]
    look: OnEditor<Gd<Look>>,
    /// The batch for marks on the ground.
    #[export]
    floor_marks: OnEditor<Gd<MultiMesh>>,
    /// The batch for every sprite.
    #[export]
    sprites: OnEditor<Gd<MultiMesh>>,
    /// The batch for marks in the air.
    #[export]
    air_marks: OnEditor<Gd<MultiMesh>>,
    /// Every material that draws the world.
    #[export]
    materials: Array<Gd<ShaderMaterial>>,
    showing: Option<Showing>,
    base: Base<Node3D>,
}

struct Showing {
    night: Gd<Night>,
    witch: WitchId,
    picture: Picture,
    atlas: Gd<SpriteAtlas>,
    /// If not, whoever shares the atlas out ends its frames.
    has_own_atlas: bool,
    shaders: ShaderInputs,
    /// For the floor's marks, the sprites and the air's marks.
    batches: [Batch; 3],
}

/// The look's config is taken afresh each time, so that a saved file shows at once.
fn input<'a>(night: &'a Night, witch: WitchId, look: &Look, size: Vector2) -> FrameInput<'a> {
    FrameInput {
        viewpoint: night.viewpoint_of(witch),
        config: &night.content().look,
        look: look.values(),
        preferences: look.preferences(),
        size: vec2(size),
    }
}

#[godot_api]
impl NightView {
    /// Starts showing what `seat` sees, with an atlas of its own.
    #[func]
    fn begin(&mut self, seat: Gd<Seat>) {
        self.end();
        let atlas = SpriteAtlas::of(seat.bind().night());
        self.show(&seat, atlas, true);
    }

    /// The same with one that other views of the night use too.
    #[func]
    fn begin_sharing(&mut self, seat: Gd<Seat>, atlas: Gd<SpriteAtlas>) {
        self.show(&seat, atlas, false);
    }

    /// Goes over to another seat of the same night.
    #[func]
    fn follow(&mut self, seat: Gd<Seat>) {
        if let Some(showing) = &mut self.showing {
            showing.witch = seat.bind().witch();
        }
    }

    fn show(&mut self, seat: &Gd<Seat>, atlas: Gd<SpriteAtlas>, has_own_atlas: bool) {
        let (night, witch) = (seat.bind().night(), seat.bind().witch());
        let shown = night.bind();
        let input = input(&shown, witch, &self.look.bind(), Vector2::ZERO);
        self.showing = Some(Showing {
            night: night.clone(),
            witch,
            picture: Picture::new(&input, &shown.content().art),
            atlas,
            has_own_atlas,
            shaders: ShaderInputs::new(&self.materials),
            batches: Default::default(),
        });
    }

    /// Stops showing it, and lets go of its sprites, which the materials would else keep.
    #[func]
    fn end(&mut self) {
        self.showing = None;
        for mut material in self.materials.iter_shared() {
            material.set_shader_parameter("pages", &Variant::nil());
        }
    }

    /// Draws the night as it stands, `seconds` after the last frame, on `size` art pixels.
    #[func]
    fn draw_frame(&mut self, seconds: f32, size: Vector2) {
        let Some(Showing {
            night,
            witch,
            picture,
            atlas,
            has_own_atlas,
            shaders,
            batches: [floor, sprites, air],
        }) = &mut self.showing
        else {
            return;
        };
        let (night, mut atlas) = (night.bind(), atlas.bind_mut());
        atlas.follow_the_roster();
        picture.paint(
            &input(&night, *witch, &self.look.bind(), size),
            seconds,
            &mut atlas.sets,
        );
        shaders.send(picture, &atlas.textures);
        let canvas = picture.canvas();
        floor.fill(
            &mut self.floor_marks,
            canvas.floor.iter().map(Mark::instance),
        );
        sprites.fill(&mut self.sprites, canvas.stamps.iter().map(Stamp::instance));
        air.fill(&mut self.air_marks, canvas.air.iter().map(Mark::instance));
        atlas.time = picture.time();
        if *has_own_atlas {
            atlas.end_frame();
        }
    }

    /// Cuts the camera to its subject and loads all that is in view, so that nothing fades in.
    #[func]
    fn settle(&mut self, size: Vector2) {
        if let Some(showing) = &mut self.showing {
            let night = showing.night.bind();
            let input = input(&night, showing.witch, &self.look.bind(), size);
            let atlas = &mut *showing.atlas.bind_mut();
            atlas.follow_the_roster();
            showing
                .picture
                .settle(&input, &mut atlas.sets, &mut atlas.textures);
        }
    }

    /// Drops every effect and trail, which after a seek belong to another moment.
    #[func]
    fn forget(&mut self) {
        if let Some(showing) = &mut self.showing {
            showing.picture.forget();
        }
    }

    /// Sends the camera to the first of `places`, or with none, back to the witch.
    #[func]
    fn watch(&mut self, places: PackedVector2Array) {
        if let Some(showing) = &mut self.showing {
            showing.picture.watch(places.get(0).map(vec2));
        }
    }

    /// Moves a stopped night's camera `by` metres from its place, and loads all that it then sees.
    #[func]
    fn look_aside(&mut self, by: Vector2, size: Vector2) {
        if let Some(it) = &mut self.showing {
            let night = it.night.bind();
            let input = input(&night, it.witch, &self.look.bind(), size);
            let atlas = &mut *it.atlas.bind_mut();
            it.picture
                .look_aside(vec2(by), &input, &mut atlas.sets, &mut atlas.textures);
        }
    }

    /// The part of an art pixel by which to shift the finished picture.
    #[func]
    fn remainder(&self) -> Vector2 {
        self.read(|it| vector2(it.picture.camera().remainder))
    }

    /// The radians by which a shake turns the finished picture.
    #[func]
    fn roll(&self) -> f32 {
        self.read(|it| it.picture.camera().roll)
    }

    /// The camera's height, from 0 on the ground to 1 over the treetops.
    #[func]
    fn risen(&self) -> f32 {
        self.read(|it| it.picture.camera().risen)
    }

    /// How far the camera has tipped up to the sky from the ground, from 0 to 1.
    #[func]
    fn gaze(&self) -> f32 {
        self.read(|it| it.picture.camera().gaze)
    }

    /// The screen pixels to an art pixel that the camera wants, where the player's zoom gives `usual`.
    #[func]
    fn pixel_size(&self, usual: u32, window_rows: u32) -> u32 {
        self.read(|it| it.picture.distance())
            .pixel_size(usual, window_rows)
    }

    /// How many of the `hostile`, of `hers`, of the `harmless` and of `dancers` are in the `shown` art pixels.
    #[func]
    fn census(&self, shown: Vector2) -> VarDictionary {
        let census = self.read(|it| it.picture.census(it.night.bind().rules(), vec2(shown)));
        vdict! {
            "hostile" => census.hostile as u32,
            "hers" => census.hers as u32,
            "harmless" => census.harmless as u32,
            "dancers" => census.dancers as u32,
        }
    }

    /// The middles of the foes and of her animals, in art pixels from the picture's middle.
    #[func]
    fn fighters(&self) -> PackedVector2Array {
        self.read(|it| {
            let night = it.night.bind();
            it.picture.fighters(night.rules()).map(vector2).collect()
        })
    }

    /// The whole art pixel, from the picture's middle, on which her sprite's pivot was drawn.
    #[func]
    fn witch_pixel(&self) -> Vector2 {
        self.read(|it| vector2(it.picture.witch_pixel(it.witch)))
    }

    /// The same for the witch of that number, as of when she was last in the picture.
    #[func]
    fn pixel_of_witch(&self, number: u32) -> Vector2 {
        let witch = WitchId::all().nth(number as usize);
        self.read(|it| vector2(it.picture.witch_pixel(witch.unwrap_or(it.witch))))
    }

    /// Those that are showing, in the picture or beyond it.
    #[func]
    fn pings(&self) -> Array<Gd<Ping>> {
        self.read(|it| {
            let night = it.night.bind();
            let look = &night.content().look;
            let pings = it.picture.pings(look).map(|ping| Ping {
                witch: Some(WitchFigures::of(&night, ping.witch)),
                place: vector2(ping.place),
                height: look.coven.ping.beam_height,
                opacity: ping.opacity,
            });
            pings.map(Gd::from_object).collect()
        })
    }

    /// Where something `height` metres over `place` falls, in art pixels from the picture's middle.
    #[func]
    fn on_screen(&self, place: Vector2, height: f32) -> Vector2 {
        self.read(|it| vector2(it.picture.on_screen(vec2(place), height)))
    }

    /// The place that has something `height` metres over it at `pixel` from the picture's middle.
    #[func]
    fn place_at(&self, pixel: Vector2, height: f32) -> Vector2 {
        self.read(|it| vector2(it.picture.place_at(vec2(pixel), height)))
    }

    fn read<T: Default>(&self, read: impl FnOnce(&Showing) -> T) -> T {
        self.showing.as_ref().map(read).unwrap_or_default()
    }
}
