//! Everything that the view keeps from frame to frame, and the order in which a frame is made.

use coven_art::Season;
use coven_rules::{Flight, Ground, STEP};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::atlas::Atlas;
use super::canvas::Canvas;
use super::colours::Colours;
use super::lens::{Lens, Subject};
use super::look::Look;
use super::paint::{Memory, Painter};
use super::terrain::{Hills, Terrain};
use crate::night::Night;

pub struct Stage {
    pub lens: Lens,
    pub atlas: Atlas,
    pub terrain: Terrain,
    pub canvas: Canvas,
    pub colours: Colours,
    pub memory: Memory,
    /// Game seconds, between steps. Nothing is drawn by the wall clock, so pictures repeat.
    pub time: f32,
    /// The same, but slowed in a legend's circle.
    pub world_time: f32,
    pub beat: f64,
    pub fog: Vec3,
    /// Where the camera has been sent, if it has left the witch.
    pub subject: Option<Vec2>,
}

impl Stage {
    pub fn new(night: &Night, look: &Look) -> Self {
        let colours = Colours::new(night.content());
        Self {
            lens: Lens::default(),
            atlas: Atlas::new(night.content().clone(), season(night.rules().sky().season)),
            terrain: Terrain::new(Hills::new(night.rules(), look.hills)),
            canvas: Canvas::default(),
            memory: Memory::default(),
            time: 0.0,
            world_time: 0.0,
            beat: 0.0,
            fog: colours.fog(None),
            colours,
            subject: None,
        }
    }

    /// Takes in a frame of `seconds`, and what happened in it.
    pub fn advance(&mut self, night: &Night, seconds: f32, look: &Look) {
        let clock = night.rules().clock();
        let behind = (1.0 - night.playthrough().blend()) * STEP;
        self.time = clock.seconds() as f32 - behind;
        self.world_time = clock.world_seconds() as f32 - behind * clock.time_scale();
        self.beat =
            (clock.beat() - f64::from(behind * clock.time_scale() * clock.tempo() / 60.0)).max(0.0);
        self.memory.note(night, self.time, &mut self.lens);
        self.frame_subject(night, seconds, look);
        self.terrain
            .cover(self.lens.ground_in_view(), night.rules());

        let kind = match night.rules().island().ground_at(self.lens.focus.xz()) {
            Ground::Country(kind) => Some(kind),
            _ => None,
        };
        self.fog = self.fog.lerp(self.colours.fog(kind), seconds.min(1.0));
    }

    fn frame_subject(&mut self, night: &Night, seconds: f32, look: &Look) {
        /// She is framed by her middle, and at the decks by the treehouse's.
        const MIDDLE: Vec3 = Vec3::new(0.0, 2.0, 0.0);
        const TREEHOUSE: Vec3 = Vec3::new(0.0, 7.0, 0.0);
        /// Aloft the camera looks below her, so that more forest than sky shows.
        const BELOW_HER: Vec3 = Vec3::new(0.0, -9.0, 0.0);
        let witch = night.witch();
        let subject = match self.subject {
            Some(place) => Subject {
                spot: self.terrain.hills.spot(place) + MIDDLE,
                velocity: Vec2::ZERO,
                risen: 0.0,
            },
            None => {
                let pose = super::paint::witch_pose(
                    night.rules(),
                    witch,
                    night.playthrough().blend(),
                    self.terrain.hills,
                );
                let framing = if witch.flight == Flight::AtDecks {
                    TREEHOUSE
                } else {
                    Vec3::ZERO
                };
                let framing = framing + BELOW_HER * pose.risen;
                Subject {
                    spot: pose.spot + framing,
                    velocity: witch.body.velocity,
                    risen: pose.risen,
                }
            }
        };
        self.lens.follow(&subject, seconds, self.time, look);
    }

    pub fn paint(&mut self, night: &Night, seconds: f32, look: &Look) {
        self.canvas.clear();
        let mut painter = Painter {
            night: night.rules(),
            witch: night.witch(),
            blend: night.playthrough().blend(),
            time: self.time,
            world_time: self.world_time,
            beat: self.beat,
            seconds,
            look,
            lens: &self.lens,
            terrain: &self.terrain,
            colours: &self.colours,
            atlas: &mut self.atlas,
            canvas: &mut self.canvas,
        };
        painter.paint(&mut self.memory);
        self.canvas.stamps.retain(|stamp| {
            let (anchor, (from, to)) = (self.lens.on_screen(stamp.spot), stamp.bounds());
            let half = self.lens.size / 2.0 + 1.0;
            stamp.opacity > 0.0
                && (anchor + to).cmpgt(-half).all()
                && (anchor + from).cmplt(half).all()
        });
        self.canvas
            .stamps
            .sort_by(|one, other| one.depth.total_cmp(&other.depth));
    }
}

fn season(season: coven_rules::Season) -> Season {
    match season {
        coven_rules::Season::Spring => Season::Spring,
        coven_rules::Season::Summer => Season::Summer,
        coven_rules::Season::Autumn => Season::Autumn,
        coven_rules::Season::Winter => Season::Winter,
    }
}
