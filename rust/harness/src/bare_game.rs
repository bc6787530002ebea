//! The game's frame with no engine: all that the extension asks of the session and the view.

use std::hint::black_box;

use coven_content::Loaded;
use coven_core::Seed;
use coven_rules::{Bot, BotKind, Night, STEPS_PER_SECOND, WitchId};
use coven_session::{Recording, Session};
use coven_view::picture::{
    Atlas, Distance, FrameInput, INSTANCE, Look, Mark, Picture, Preferences, SpriteSource, Stamp,
};
use coven_view::sound::{Listener, MusicMix, Occasions};
use coven_view::{Viewpoint, hud};
use glam::Vec2;

const HER: WitchId = WitchId::FIRST;
const FRAME: f64 = 1.0 / STEPS_PER_SECOND as f64;

/// A solo night that the skilled bot plays at a step a frame, as in a window of 1280 x 720.
///
/// A frame is [`think`](Self::think), [`play_frame`](Self::play_frame) and [`end_frame`](Self::end_frame).
pub struct BareGame<'a> {
    content: &'a Loaded,
    session: Session,
    bot: Bot,
    picture: Picture,
    atlas: Atlas,
    /// It stands for a MultiMesh's buffer.
    batch: Vec<[f32; INSTANCE]>,
    occasions: Occasions,
    mix: MusicMix,
    /// The beat on which her build was last read.
    beat_shown: u64,
    /// As it was before the last frame.
    extent: Extent,
    /// Whether a set was loaded just before it.
    has_a_new_set: bool,
    most_layers: usize,
}

/// How much there is of each thing that needs memory to grow.
#[derive(Default)]
struct Extent {
    wave: u32,
    creatures: usize,
    ground: u32,
    /// The recording's fingerprints, and the readings and moments of its chronicle.
    notes: [usize; 3],
}

impl<'a> BareGame<'a> {
    /// At the first step of the night of `seed`.
    pub fn new(seed: Seed, content: &'a Loaded) -> Self {
        let session = Session::new(seed, content.rules.clone());
        Self {
            content,
            bot: Bot::new(BotKind::Skilled, HER),
            picture: Picture::new(&input(&session, content, Distance::default()), &content.art),
            atlas: Atlas::new(session.night(), &content.art),
            batch: Vec::with_capacity(1 << 14),
            occasions: Occasions::default(),
            mix: MusicMix::default(),
            beat_shown: 0,
            extent: Extent::default(),
            has_a_new_set: false,
            most_layers: 0,
            session,
        }
    }

    /// What plays the night.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The night as it stands.
    pub fn night(&self) -> &Night {
        self.session.night()
    }

    /// The last frame's.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Plays on unseen until the night `is_there`, and then loads all that is in view.
    pub fn skip_until(&mut self, is_there: impl Fn(&Night) -> bool, source: &mut dyn SpriteSource) {
        while !is_there(self.night()) {
            self.think();
            self.session.step();
        }
        let input = input(&self.session, self.content, self.picture.distance());
        self.picture.settle(&input, &mut self.atlas, source);
    }

    /// Has the bot choose her controls, which a player would do at no cost to the game.
    pub fn think(&mut self) {
        let controls = self.bot.play(self.session.night());
        self.session.hold(HER, controls);
    }

    /// Plays a step and records it, and then hears, paints and reads it in the game's order.
    pub fn play_frame(&mut self) {
        self.extent = self.extent();
        self.session.frame(FRAME);
        self.take_news();
        self.listen();
        self.paint();
        self.read_the_hud();
    }

    /// Whether the frame that has just been played had no cause to allocate: no wave or gatecrashers
    /// came, it had no new ground or sprites, and the recording took down nothing but her controls.
    pub fn is_steady(&self) -> bool {
        let (was, is) = (&self.extent, self.extent());
        (is.wave, is.ground, is.notes) == (was.wave, was.ground, was.notes)
            && is.creatures <= was.creatures
            && !(self.has_a_new_set || self.atlas.lacks_a_set())
    }

    /// The most layers of the atlas that any frame could not do without.
    pub fn most_layers(&self) -> usize {
        self.most_layers
    }

    /// Loads a set that the picture lacked.
    pub fn end_frame(&mut self, source: &mut dyn SpriteSource) {
        let (night, time) = (self.session.night(), self.picture.time());
        self.most_layers = self.most_layers.max(self.atlas.layers_in_use());
        self.has_a_new_set = self.atlas.lacks_a_set();
        self.atlas.end_frame(source, night, time);
    }

    fn extent(&self) -> Extent {
        let (night, chronicle) = (self.night(), self.session.chronicle());
        let checks = night.clock().steps() / Recording::STEPS_PER_CHECK;
        Extent {
            wave: night.party().wave(),
            creatures: night.creatures().len(),
            ground: self.picture.ground_map().revision,
            notes: [
                checks as usize,
                chronicle.chart().len(),
                chronicle.moments().count(),
            ],
        }
    }

    fn take_news(&self) {
        let seat = Viewpoint::of(&self.session, HER);
        hud::News::all(seat).for_each(read);
        read(self.content.look.rumble.felt(seat));
    }

    fn listen(&mut self) {
        let ear = Listener {
            seat: Viewpoint::of(&self.session, HER),
            music: &self.content.music,
            couch: &[HER],
        };
        let fireworks = &self.content.look.fireworks;
        self.occasions.follow(ear, fireworks, |heard| read(heard));
        read(ear.loops());
        self.mix.follow(ear);
        read(ear.situation(1.0));
        read((self.mix.volume(ear), self.mix.low_pass(ear)));
    }

    fn paint(&mut self) {
        let input = input(&self.session, self.content, self.picture.distance());
        self.picture.paint(&input, FRAME as f32, &mut self.atlas);
        self.picture.uniforms().iter().for_each(read);
        let (canvas, batch) = (self.picture.canvas(), &mut self.batch);
        batch.clear();
        batch.extend(canvas.floor.iter().map(Mark::instance));
        batch.extend(canvas.stamps.iter().map(Stamp::instance));
        batch.extend(canvas.air.iter().map(Mark::instance));
        read(batch);
    }

    fn read_the_hud(&mut self) {
        let seat = Viewpoint::of(&self.session, HER);
        let (night, guidance) = (seat.night, &self.content.look.guidance);
        let figures = hud::Figures::of(seat, guidance);
        read(figures.reads_as(black_box(&figures)));
        let beat = night.clock().beat() as u64;
        if std::mem::replace(&mut self.beat_shown, beat) != beat {
            hud::slots(seat).chain(hud::lent(seat)).for_each(read);
        }
        read(hud::runes(seat, guidance));
        read(hud::Pointer::all(seat, guidance, None, false));
        if figures.is_in_a_fight {
            self.picture.fighters(night).for_each(read);
        }
    }
}

/// Keeps the compiler from leaving out the work that gave `figure`.
fn read<T>(figure: T) {
    black_box(figure);
}

fn input<'a>(session: &'a Session, content: &'a Loaded, distance: Distance) -> FrameInput<'a> {
    const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
    /// The window's pixels to an art pixel, before the camera moves in or out.
    const PIXEL_SIZE: u32 = 2;
    /// The art pixels by which `world.gd` has the picture overhang, both sides together.
    const OVERHANG: f32 = 4.0;
    let pixel_size = distance.pixel_size(PIXEL_SIZE, WINDOW.y as u32);
    FrameInput {
        viewpoint: Viewpoint::of(session, HER),
        config: &content.look,
        look: Look::DEFAULT,
        preferences: Preferences::default(),
        size: (WINDOW / pixel_size as f32).ceil() + OVERHANG,
    }
}
