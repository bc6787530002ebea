//! One seat's picture: what it keeps from frame to frame, and the order in which a frame is made.

use coven_art::ArtConfig;
use coven_rules::{Ground, Night, STEPS_PER_SECOND, WitchId};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::atlas::{Atlas, SpriteSource};
use super::brush::Brush;
use super::camera::Camera;
use super::canvas::Canvas;
use super::census::{self, Census};
use super::config::LookConfig;
use super::emblems::Emblems;
use super::framing::{self, Distance};
use super::fray::Fray;
use super::hit_pause::HitPause;
use super::hour::Hour;
use super::layers::pings::{self, Ping};
use super::layers::{Layers, effects};
use super::look::{Look, Preferences};
use super::recent::RecentEvents;
use super::scene::Scene;
use super::slowness::Slowness;
use super::terrain::{FloorTiles, Terrain, Texels};
use super::timing::Timing;
use super::uniforms::Uniforms;
use crate::Viewpoint;
use crate::sides::Camp;

/// A night that goes back by no more steps than this has been rolled back, and not sought.
const LONGEST_ROLLBACK: u64 = STEPS_PER_SECOND as u64;

/// All that a frame is painted from. Any of it but the night and the seat may differ from the last.
#[derive(Clone, Copy)]
pub struct FrameInput<'a> {
    /// The night, the seat's witch, and what has just happened.
    pub viewpoint: Viewpoint<'a>,
    /// From `config/look/`.
    pub config: &'a LookConfig,
    /// From the Inspector.
    pub look: Look,
    /// From the settings.
    pub preferences: Preferences,
    /// Of the picture, in art pixels.
    pub size: Vec2,
}

/// Paints one night for one seat, frame after frame.
pub struct Picture {
    camera: Camera,
    /// Where the camera has been sent, if it has left the witch.
    watched: Option<Vec2>,
    distance: Distance,
    time: Timing,
    hour: Hour,
    fray: Fray,
    pause: HitPause,
    /// The last step whose events were taken in.
    step: u64,
    recent: RecentEvents,
    slowness: Slowness,
    fog: Vec3,
    emblems: Emblems,
    terrain: Terrain,
    tiles: FloorTiles,
    layers: Layers,
    canvas: Canvas,
    uniforms: Uniforms,
}

impl Picture {
    /// It must be made again if the art changes, or the rules' lists of species and areas.
    pub fn new(input: &FrameInput, art: &ArtConfig) -> Self {
        let night = input.viewpoint.night;
        let emblems = Emblems::new(night.config(), art);
        Self {
            camera: Camera::default(),
            watched: None,
            distance: Distance::default(),
            time: Timing::default(),
            hour: Hour::of(night),
            fray: Fray::default(),
            pause: HitPause::default(),
            step: 0,
            recent: RecentEvents::default(),
            slowness: Slowness::default(),
            fog: emblems.fog(None),
            emblems,
            terrain: Terrain::new(night, input.look.hills, &input.config.land.ground),
            tiles: FloorTiles::new(night.config()),
            layers: Layers::default(),
            canvas: Canvas::default(),
            uniforms: Uniforms::default(),
        }
    }

    /// Paints the frame that comes `seconds` after the last. What the atlas lacks is left out.
    ///
    /// It allocates only to make new ground, to ask for a new set, or to hold more than ever before.
    pub fn paint(&mut self, input: &FrameInput, seconds: f32, atlas: &mut Atlas) {
        if input.size != self.camera.size {
            // The last picture would be stretched.
            self.pause.end();
        }
        let shown = self.pause.pass(seconds);
        self.take_in_events(input);
        if let Some(seconds) = shown {
            self.advance(input, seconds);
            self.fill_canvas(input, seconds, atlas);
        }
    }

    /// Cuts the camera to its subject and loads all that is in view, so that nothing fades in.
    pub fn settle(&mut self, input: &FrameInput, atlas: &mut Atlas, source: &mut dyn SpriteSource) {
        const LONG_ENOUGH_TO_REST: f32 = 1.0;
        self.camera.cut();
        self.take_in_events(input);
        (self.hour, self.pause) = (Hour::of(input.viewpoint.night), HitPause::default());
        self.fray = Fray::default();
        self.advance(input, LONG_ENOUGH_TO_REST);
        self.fill_canvas(input, 0.0, atlas);
        self.complete(input, atlas, source);
    }

    /// Loads whatever the last frame lacked, and paints that frame again.
    pub fn complete(
        &mut self,
        input: &FrameInput,
        atlas: &mut Atlas,
        source: &mut dyn SpriteSource,
    ) {
        while atlas.load_all(source, input.viewpoint.night) {
            self.fill_canvas(input, 0.0, atlas);
        }
    }

    /// Sends the camera to a place, or with none, back to the witch.
    pub fn watch(&mut self, place: Option<Vec2>) {
        self.watched = place;
    }

    /// Paints a stopped night from `by` metres aside, with all that is in view loaded, since nothing
    /// fades in while no time passes. Zero puts the camera back exactly where it was.
    pub fn look_aside(
        &mut self,
        by: Vec2,
        input: &FrameInput,
        atlas: &mut Atlas,
        source: &mut dyn SpriteSource,
    ) {
        self.camera.aside = by;
        self.paint(input, 0.0, atlas);
        self.complete(input, atlas, source);
    }

    /// Drops every effect, trail and stride, as after a seek. Going back a long way does so unasked.
    pub fn forget(&mut self) {
        (self.recent, self.layers) = Default::default();
    }

    fn advance(&mut self, input: &FrameInput, seconds: f32) {
        let (viewpoint, config, night) = (input.viewpoint, input.config, input.viewpoint.night);
        self.hour.follow(night, seconds / config.rave.turns_in);
        self.fray.follow(viewpoint, seconds, &config.fight.fray);
        self.slowness.follow(night);
        self.terrain
            .retune(night, input.look.hills, &config.land.ground);
        let (hills, slowness) = (
            self.terrain.hills,
            self.slowness.of(night, viewpoint.witch.id),
        );
        let focus = match self.watched {
            Some(place) => framing::on_place(hills.spot(place), &config.camera.framing),
            None => framing::on_witch(input, hills, slowness, &self.fray),
        };
        self.distance = match self.watched {
            Some(_) => Distance::default(),
            None => Distance::of(viewpoint, slowness, &self.fray, &config.camera),
        };
        self.camera.follow(&focus, input, seconds, self.time.now);
        self.terrain.cover(self.camera.ground_in_view(), night);
        let kind = match night.island().ground_at(self.camera.focus.xz()) {
            Ground::Country(kind) => Some(kind),
            Ground::Home | Ground::Beach | Ground::Sea => None,
        };
        self.fog = self.fog.lerp(
            self.emblems.fog(kind),
            (seconds * config.sky.fog_change).min(1.0),
        );
    }

    fn take_in_events(&mut self, input: &FrameInput) {
        let (viewpoint, config) = (input.viewpoint, input.config);
        self.time = Timing::new(viewpoint.night.clock(), viewpoint.blend, &input.preferences);
        let (step, now) = (viewpoint.night.clock().steps(), self.time.now);
        let last = std::mem::replace(&mut self.step, step);
        if step + LONGEST_ROLLBACK < last {
            self.forget();
            self.hour = Hour::of(viewpoint.night);
        } else if step < last {
            self.recent.wind_back_to(now);
        }
        self.recent
            .forget_older_than(effects::longest(&config.fireworks), now);
        // A frame that is painted twice has the same events both times.
        for &event in viewpoint.events().filter(|_| step != last) {
            let is_in_view = self.camera.sees_ground(event.place, 0.0);
            let most = config.effects.most_per_second;
            self.recent.note(event, now, is_in_view.then_some(most));
            let jolt = effects::Jolt::of(event, viewpoint, config);
            self.camera.shake(jolt.shake);
            if !input.preferences.reduces_motion {
                self.pause.begin(jolt.pause, config.effects.pauses_apart);
            }
        }
    }

    fn fill_canvas(&mut self, input: &FrameInput, seconds: f32, atlas: &mut Atlas) {
        let (viewpoint, config) = (input.viewpoint, input.config);
        let scene = Scene {
            night: viewpoint.night,
            witch: viewpoint.witch,
            blend: viewpoint.blend,
            time: self.time,
            seconds,
            daylight: framing::daylight(viewpoint.night, &config.sky),
            hour: self.hour,
            fray: self.fray,
            camera: &self.camera,
            hills: self.terrain.hills,
            look: &input.look,
            preferences: &input.preferences,
            palette: &config.palette,
            emblems: &self.emblems,
            coven: &config.coven,
            has_company: viewpoint.has_company(),
        };
        self.canvas.clear();
        let brush = &mut Brush::new(&mut self.canvas, atlas, &scene, &config.sky.sprites);
        self.layers.paint(
            &scene,
            brush,
            &self.terrain,
            &self.recent,
            &self.slowness,
            config,
        );
        self.tiles
            .find(&scene, brush, &self.terrain, config.sky.sprites.fade_in);
        self.canvas.finish(&self.camera);
        let slowness = self.slowness.of(scene.night, scene.witch.id);
        self.uniforms
            .fill(&scene, &self.canvas.lights, self.fog, slowness, config);
    }
}

/// What the last frame came to.
impl Picture {
    /// Its sprites, marks and lights.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Its values for the shaders.
    pub fn uniforms(&self) -> &Uniforms {
        &self.uniforms
    }

    /// For each cell of the ground: its floor, its height, how far inland it is, and how far from a path.
    pub fn ground_map(&self) -> &Texels {
        &self.terrain.map
    }

    /// For each tile of each floor: its left, its top, its layer and its opacity.
    pub fn floor_tiles(&self) -> &Texels {
        &self.tiles.table
    }

    /// How it was framed.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Its second of the night, between steps.
    pub fn time(&self) -> f32 {
        self.time.now
    }

    /// How far off the camera should stand.
    pub fn distance(&self) -> Distance {
        self.distance
    }

    /// The middles of the foes and of her animals, in art pixels from the picture's middle.
    pub fn fighters(&self, night: &Night) -> impl Iterator<Item = Vec2> {
        let figures = census::figures(&self.canvas, &self.camera, night);
        figures.filter_map(|(kind, middle)| {
            matches!(kind, Some(Camp::Hostile | Camp::Hers)).then_some(middle)
        })
    }

    /// Who is in the `shown` art pixels round its middle. While a zoom moves, they are not all of it.
    pub fn census(&self, night: &Night, shown: Vec2) -> Census {
        Census::of(&self.canvas, &self.camera, night, shown)
    }

    /// The pings that are showing, wherever they are.
    pub fn pings(&self, config: &LookConfig) -> impl Iterator<Item = Ping> {
        pings::showing(&self.recent, self.time.now, config.coven.ping.seconds)
    }

    /// The whole art pixel, from the picture's middle, on which her sprite's pivot was drawn.
    pub fn witch_pixel(&self, witch: WitchId) -> Vec2 {
        (self.camera.on_screen(self.layers.spot_of(witch)) + 0.5).floor()
    }

    /// Where something `height` metres over `place` falls, in art pixels from the picture's middle.
    pub fn on_screen(&self, place: Vec2, height: f32) -> Vec2 {
        // Beyond the horizon the bend would fold the world back, so far things are brought in.
        let (camera, focus) = (&self.camera, self.camera.focus.xz());
        let place = focus + (place - focus).clamp_length_max(camera.horizon());
        camera.on_screen(self.terrain.hills.spot(place) + Vec3::Y * height) + camera.remainder
    }

    /// The place that has something `height` metres over it at `pixel` from the picture's middle.
    pub fn place_at(&self, pixel: Vec2, height: f32) -> Vec2 {
        /// Hills are gentle, so a few are enough.
        const CORRECTIONS: usize = 4;
        let corrected = |place, _| {
            place
                + self
                    .camera
                    .over_ground(pixel - self.on_screen(place, height))
        };
        (0..CORRECTIONS).fold(self.camera.focus.xz(), corrected)
    }
}
