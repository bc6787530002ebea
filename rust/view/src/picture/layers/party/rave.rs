//! How large each party has grown, and the field of light that it makes from the air.

use coven_core::Seed;
use coven_rules::{Area, AreaId, Power};
use glam::{Vec2, Vec3};

use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::rave::{FieldKnobs, RaveKnobs};
use crate::picture::curves::smoothstep;
use crate::picture::scene::Scene;
use crate::roomy::Roomy;

/// One area's party, as it stands.
#[derive(Clone, Copy)]
pub struct Rave {
    pub place: Vec2,
    pub seed: Seed,
    pub neon: Vec3,
    /// From 0 to 1 as it fills, and back to 0 once it is lost.
    pub life: f32,
    /// The dancers besides its guests. The last is fading in.
    pub crowd: f32,
    /// Metres from its middle within which only guests dance.
    pub floor: f32,
    /// Metres from its middle to the back of its crowd.
    pub extent: f32,
    /// Metres of forest that take its colour.
    pub field: f32,
}

/// Those whose light reaches the picture.
#[derive(Default)]
pub struct Raves(Roomy<Vec<Rave>, 64>);

impl Raves {
    pub fn find(&mut self, scene: &Scene, lights_out: f32, knobs: &RaveKnobs) {
        /// Metres south of the picture from which a beam or a crown may rise into it.
        const OVERHANG: f32 = 50.0;
        let areas = scene.night.island().areas().iter();
        let raves = areas.filter_map(|area| Rave::of(scene, area, lights_out, knobs));
        self.0.clear();
        self.0
            .extend(raves.filter(|it| scene.camera.sees_ground(it.place, it.field + OVERHANG)));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rave> {
        self.0.iter()
    }

    /// The colour that a crown at `place` takes from the strongest field there, and how far it does.
    pub fn tint_at(&self, place: Vec2) -> (Vec3, f32) {
        let tint = |rave: &Rave| {
            (
                rave.neon,
                smoothstep(1.0 - place.distance(rave.place) / rave.field) * rave.life,
            )
        };
        let stronger =
            |best: (Vec3, f32), next: (Vec3, f32)| if next.1 > best.1 { next } else { best };
        self.0.iter().map(tint).fold((Vec3::ONE, 0.0), stronger)
    }
}

impl Rave {
    /// `None` until it begins, and once it has died away.
    fn of(scene: &Scene, area: &Area, lights_out: f32, knobs: &RaveKnobs) -> Option<Self> {
        let (night, is_home) = (scene.night, area.id == AreaId::HOME);
        let power = match night.party().over_at() {
            Some(end) if is_home => Power::Fallen(end),
            None if is_home => Power::Playing(night.party_began()?),
            _ => night.party().soundsystem_of(area.id).power,
        };
        let life = match power {
            Power::Dormant => 0.0,
            Power::Playing(since) => (scene.time.since(since) / knobs.fills_in).sqrt().min(1.0),
            Power::Fallen(since) => 1.0 - smoothstep(scene.time.since(since) / lights_out),
        };
        let full = scene.hour.blend(&knobs.stages, |it| {
            if is_home { it.crowd_at_home } else { it.crowd }
        });
        let floor = knobs.crowd.floor[usize::from(is_home)];
        (life > 0.0).then(|| Self {
            place: area.stone,
            seed: night
                .island()
                .seed()
                .named("rave")
                .numbered(area.id.index() as u64),
            neon: scene.emblems.neon(area.kind),
            life,
            crowd: full * life,
            floor,
            extent: radius_holding(full * life, floor, knobs.crowd.room),
            field: scene.hour.blend(&knobs.stages, |it| it.field),
        })
    }

    /// Its pool of light and its beam, which show only from the air.
    pub fn shine(&self, scene: &Scene, brush: &mut Brush, knobs: &FieldKnobs) {
        /// Metres up at which the beam begins.
        const TOP_OF_THE_STACK: f32 = 10.0;
        let (ground, strength) = (scene.spot(self.place), scene.camera.risen * self.life);
        let is_before_the_horizon = scene.camera.focus.z - ground.z < scene.camera.horizon();
        if strength == 0.0 || !is_before_the_horizon {
            return;
        }
        brush.on_floor(
            Mark::disc(Shape::Glow, ground, self.field / 2.0, self.neon)
                .faded(knobs.pool * strength),
        );
        let ends = [TOP_OF_THE_STACK, knobs.beam_height].map(|height| ground + Vec3::Y * height);
        brush.in_air(
            knobs
                .beam
                .mark(Shape::Ribbon, ends, self.neon)
                .at(0.0)
                .faded(strength),
        );
        brush.halo(knobs.glow, ends[0], self.neon, strength);
    }
}

/// The radius of a ring round `floor` that gives so many dancers their `room` each.
pub fn radius_holding(dancers: f32, floor: f32, room: f32) -> f32 {
    (floor * floor + dancers * room / std::f32::consts::PI).sqrt()
}
