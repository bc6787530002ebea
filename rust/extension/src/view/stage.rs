//! Everything that the view keeps from frame to frame, and the order in which a frame is made.

use coven_art::Season;
use coven_rules::{Flight, Ground, Night as Rules, STEP, Witch};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::atlas::Atlas;
use super::canvas::Canvas;
use super::colours::Colours;
use super::lens::{Lens, Subject, level, smoothstep};
use super::look::Look;
use super::paint::{Memory, Painter, witch_pose};
use super::pops::PopLog;
use super::terrain::{Hills, Terrain};
use crate::night::Night;

/// The share of the rules' sunrise over which the sun comes up, and the camera tips to watch it.
const DAYBREAK: f32 = 0.25;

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
    /// Kept only when a test asks.
    pub pops: Option<PopLog>,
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
            pops: None,
        }
    }

    /// Takes in a frame of `seconds`, and what happened in it.
    pub fn advance(&mut self, night: &Night, seconds: f32, look: &Look) {
        let clock = night.rules().clock();
        let behind = (1.0 - night.session().blend()) * STEP;
        self.time = clock.seconds() as f32 - behind;
        self.world_time = clock.world_seconds() as f32 - behind * clock.time_scale();
        let beats_behind = f64::from(behind * clock.time_scale() * clock.tempo() / 60.0);
        self.beat = (clock.beat() - beats_behind - look.beat_lag).max(0.0);
        self.memory.note(night, self.time, &mut self.lens);
        let subject = self.subject(night);
        self.lens.follow(&subject, seconds, self.time, look);
        self.terrain
            .cover(self.lens.ground_in_view(), night.rules());

        let kind = match night.rules().island().ground_at(self.lens.focus.xz()) {
            Ground::Country(kind) => Some(kind),
            _ => None,
        };
        self.fog = self.fog.lerp(self.colours.fog(kind), seconds.min(1.0));
    }

    fn subject(&self, night: &Night) -> Subject {
        const MIDDLE: Vec3 = Vec3::new(0.0, 2.0, 0.0);
        let (rules, witch) = (night.rules(), night.witch());
        if let Some(place) = self.subject {
            return Subject {
                spot: self.terrain.hills.spot(place),
                velocity: Vec2::ZERO,
                framing: MIDDLE,
                risen: 0.0,
                is_at_rest: false,
            };
        }
        let pose = witch_pose(rules, witch, night.session().blend(), self.terrain.hills);
        Subject {
            spot: pose.spot,
            velocity: witch.body.velocity,
            framing: framing(rules, witch, pose.risen),
            risen: pose.risen,
            is_at_rest: witch.is_stargazing(rules.config())
                || rules.party().is_over()
                || is_daybreak(rules),
        }
    }

    pub fn paint(&mut self, night: &Night, seconds: f32, look: &Look) {
        self.canvas.clear();
        let mut painter = Painter {
            night: night.rules(),
            witch: night.witch(),
            blend: night.session().blend(),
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
        if let Some(pops) = &mut self.pops {
            pops.note(&self.canvas.stamps, &self.lens);
        }
    }
}

fn framing(night: &Rules, witch: &Witch, risen: f32) -> Vec3 {
    const AT_DECKS: Vec3 = Vec3::new(0.0, 12.0, 0.0);
    /// Aloft the camera looks below her, so that more forest than sky shows.
    const BELOW_HER: Vec3 = Vec3::new(0.0, -4.5, 0.0);
    const LEGENDS_HEIGHT: Vec3 = Vec3::new(0.0, 4.0, 0.0);
    let here = witch.body.place;
    let toward_legend = night.legend_at(here).map_or(Vec3::ZERO, |legend| {
        level(legend.circle.centre - here) * 0.6 + LEGENDS_HEIGHT
    });
    match witch.flight {
        Flight::AtDecks => AT_DECKS,
        _ => BELOW_HER * risen + toward_legend * slowness(night),
    }
}

/// How far the world has slowed for a legend's circle, from 0 to 1.
pub fn slowness(night: &Rules) -> f32 {
    const ALL_BUT_STILL: f32 = 0.9;
    ((1.0 - night.clock().time_scale()) / ALL_BUT_STILL).min(1.0)
}

/// How far the sun is up. The rules' sunrise is long, and the dawn's card would cut it short.
pub fn daylight(night: &Rules) -> f32 {
    smoothstep(night.sky().sunrise / DAYBREAK)
}

fn is_daybreak(night: &Rules) -> bool {
    night.sky().sunrise > 0.0 && night.sky().sunrise < DAYBREAK
}

fn season(season: coven_rules::Season) -> Season {
    match season {
        coven_rules::Season::Spring => Season::Spring,
        coven_rules::Season::Summer => Season::Summer,
        coven_rules::Season::Autumn => Season::Autumn,
        coven_rules::Season::Winter => Season::Winter,
    }
}
