//! A seat's picture, painted with null sprites.

use std::sync::{Arc, LazyLock};

use coven_art::ArtConfig;
use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{Config, Setup, WitchId};
use coven_session::Session;
use coven_view::Viewpoint;
use coven_view::picture::{
    Atlas, Canvas, Depicts, FrameInput, Look, LookConfig, Mark, NullSprites, Picture, Preferences,
    Stamp, Uniform,
};
use glam::Vec2;

pub static RULES: LazyLock<Arc<Config>> =
    LazyLock::new(|| Config::load(&Overrides::default()).unwrap().into());
pub static ART: LazyLock<Arc<ArtConfig>> =
    LazyLock::new(|| ArtConfig::load(&Overrides::default()).unwrap().into());
pub static LOOK: LazyLock<LookConfig> =
    LazyLock::new(|| LookConfig::load(&Overrides::default()).unwrap());

pub const FRAME: f32 = 1.0 / 60.0;

pub fn session(setup: Setup) -> Session {
    Session::with_setup(Seed(7), RULES.clone(), setup).unwrap()
}

/// As in a window of 1280 x 720.
pub fn input<'a>(session: &'a Session, witch: WitchId, config: &'a LookConfig) -> FrameInput<'a> {
    FrameInput {
        viewpoint: Viewpoint::of(session, witch),
        config,
        look: Look::DEFAULT,
        preferences: Preferences::default(),
        size: Vec2::new(644.0, 364.0),
    }
}

pub struct Screen {
    pub picture: Picture,
    pub config: LookConfig,
    pub witch: WitchId,
    atlas: Atlas,
}

impl Screen {
    /// That of the witch at `index` in the roster, already settled.
    pub fn new(session: &Session, index: usize) -> Self {
        let witch = session.night().witches()[index].id;
        let mut screen = Self {
            picture: Picture::new(&input(session, witch, &LOOK), &ART),
            config: LOOK.clone(),
            witch,
            atlas: Atlas::new(session.night(), &ART),
        };
        screen.settle(session);
        screen
    }

    pub fn settle(&mut self, session: &Session) {
        let input = input(session, self.witch, &self.config);
        self.picture
            .settle(&input, &mut self.atlas, &mut NullSprites);
    }

    pub fn look_aside(&mut self, session: &Session, by: Vec2) {
        let input = input(session, self.witch, &self.config);
        self.picture
            .look_aside(by, &input, &mut self.atlas, &mut NullSprites);
    }

    pub fn paint(&mut self, session: &Session, seconds: f32) -> &Canvas {
        self.picture.paint(
            &input(session, self.witch, &self.config),
            seconds,
            &mut self.atlas,
        );
        self.atlas
            .end_frame(&mut NullSprites, session.night(), self.picture.time());
        self.picture.canvas()
    }

    /// Plays and paints that many steps.
    pub fn play(&mut self, session: &mut Session, steps: usize) {
        for _ in 0..steps {
            session.step();
            self.paint(session, FRAME);
        }
    }

    /// What each sprite and mark of the last frame stands for.
    pub fn depicted(&self) -> impl Iterator<Item = Depicts> {
        let canvas = self.picture.canvas();
        let marks = canvas
            .floor
            .iter()
            .chain(&canvas.air)
            .map(|mark| mark.depicts);
        marks.chain(canvas.stamps.iter().map(|stamp| stamp.depicts))
    }

    pub fn shows(&self, wanted: Depicts) -> bool {
        self.depicted().any(|depicts| depicts == wanted)
    }

    pub fn shows_an_effect(&self) -> bool {
        self.depicted()
            .any(|depicts| matches!(depicts, Depicts::Effect(_)))
    }

    /// Whether every number that the last frame would send to the graphics card is finite.
    pub fn is_finite(&self) -> bool {
        let canvas = self.picture.canvas();
        let marks = canvas.floor.iter().chain(&canvas.air).map(Mark::instance);
        let mut instances = marks.chain(canvas.stamps.iter().map(Stamp::instance));
        let mut uniforms = self.picture.uniforms().iter();
        instances.all(|instance| instance.iter().sum::<f32>().is_finite())
            && uniforms.all(|(_, value)| match value {
                Uniform::Int(_) => true,
                Uniform::Float(number) => number.is_finite(),
                Uniform::Vec2(vector) => vector.is_finite(),
                Uniform::Vec3(vector) => vector.is_finite(),
                Uniform::Vec3s(list) => list.iter().all(|it| it.is_finite()),
                Uniform::Vec4s(list) => list.iter().all(|it| it.is_finite()),
            })
    }

    /// The sprites and marks of the last frame.
    pub fn instances(&self) -> usize {
        let canvas = self.picture.canvas();
        canvas.floor.len() + canvas.stamps.len() + canvas.air.len()
    }
}
