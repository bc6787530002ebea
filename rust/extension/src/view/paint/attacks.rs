//! What flies, and the warnings of what is about to: letters, shots, lobs, beams and telegraphs.

use coven_rules::{Activity, Creature, Letter, LetterKind, Level, Missile, Side, Telegraph, Totem};
use glam::{Vec2, Vec3};

use super::{Memory, Painter, at_phase, level, round};
use crate::view::atlas::Subject;
use crate::view::canvas::{Mark, Shape};
use crate::view::colours::{FRIEND, LOVE, THREAT, WHITE};

/// The height, in metres, at which letters and shots fly.
const CHEST: f32 = 2.0;

const SLIME: Vec3 = Vec3::new(0.6, 0.9, 0.3);

impl Painter<'_> {
    pub(super) fn attacks(&mut self, memory: &Memory) {
        for threat in self.night.threats().filter(|threat| !threat.is_a_missile()) {
            if (threat.is_a_legends || self.lens.sees_ground(threat.bearer.place, 50.0))
                && let Some(creature) = self.night.creature(threat.by.id)
            {
                self.warning(creature, threat.ground, memory);
            }
        }
        for slime in self.night.slime() {
            let patch = Mark::disc(
                Shape::Solid,
                self.spot(slime.patch.centre),
                slime.patch.radius,
                side_colour(slime.side()).lerp(SLIME, 0.7),
            );
            self.on_floor(patch.faded(0.2 * slime.left.left().min(1.0)));
        }
        self.night
            .totems()
            .iter()
            .for_each(|totem| self.totem(totem));
        self.night
            .missiles()
            .iter()
            .for_each(|missile| self.missile(missile));
        self.night
            .letters()
            .iter()
            .for_each(|letter| self.letter(letter));
    }

    fn warning(&mut self, creature: &Creature, telegraph: Telegraph, memory: &Memory) {
        // A lane starts at its owner, so it moves between steps as its owner does.
        let is_attached = telegraph.from == creature.body.place;
        let lag = (memory.drawn_place(creature, self.blend) - creature.body.place)
            * f32::from(is_attached);
        let ends = [telegraph.from, telegraph.to].map(|end| self.spot(end + lag));
        let colour = side_colour(creature.side);
        if matches!(creature.activity, Activity::Striking { .. }) {
            let mouth = ends[0].move_towards(ends[1], creature.radius(self.night.config()) * 2.0);
            return self.beam([mouth, ends[1]], telegraph.radius, colour);
        }
        // Only what can hit her is loud, so that a brawl does not bury it.
        let is_for_her = creature.is_hunting_a_witch()
            || creature.level == Level::Legend
            || (colour == THREAT && telegraph.clearance(self.witch.body.place) < 3.0);
        if is_for_her && colour == THREAT {
            self.edge_warning(self.spot(creature.body.place));
        }
        let strength = match (is_for_her, creature.side.is_hostile()) {
            (true, _) => 1.0,
            (false, true) => 0.3,
            (false, false) => 0.15,
        };
        self.on_floor(
            Mark::line(Shape::Warning, ends, telegraph.radius, colour)
                .at(telegraph.readiness)
                .faded(strength),
        );
    }

    fn beam(&mut self, ends: [Vec3; 2], radius: f32, colour: Vec3) {
        let beam @ [mouth, tip] = ends.map(|end| end + Vec3::Y * CHEST);
        let (width, core) = (radius * self.lens.scale, colour.lerp(WHITE, 0.55));
        self.in_air(Mark::line(Shape::Glow, beam, width, colour * 0.6));
        self.in_air(Mark::line(Shape::Solid, beam, width / 7.0, core));
        let crackle = 1.0 + 0.2 * round(self.time * 7.0).x;
        for (end, metres) in [(mouth, 0.9), (tip, 1.5)] {
            let spark = Mark::disc(Shape::Star, end, metres * crackle * self.lens.scale, colour);
            self.in_air(spark.at(0.0));
        }
        self.light(mouth.midpoint(tip), 18.0, colour * 0.4);
    }

    /// A red dart at the picture's edge, aimed at her, for an attacker that is out of sight.
    fn edge_warning(&mut self, attacker: Vec3) {
        const LENGTH: f32 = 26.0;
        if self.lens.risen > 0.0 || self.lens.sees(attacker, 0.0) {
            return;
        }
        let way = self.lens.on_screen(attacker).normalize_or_zero();
        let reach = ((self.lens.size / 2.0 - 10.0) / way.abs()).min_element();
        let dart =
            [reach - LENGTH, reach].map(|out| self.lens.focus + self.lens.upright(way * out));
        self.in_air(Mark::line(
            Shape::Comet,
            dart,
            5.0 + 2.0 * self.thump(),
            THREAT,
        ));
    }

    fn totem(&mut self, totem: &Totem) {
        let (ground, opacity) = (self.spot(totem.reach.centre), totem.left.left());
        self.on_floor(
            Mark::disc(Shape::Dotted, ground, totem.reach.radius, FRIEND)
                .at(self.time)
                .faded(opacity),
        );
        self.light(
            ground + Vec3::Y * 4.0,
            totem.reach.radius * 1.5,
            FRIEND * 0.7 * opacity.min(1.0),
        );
        if let Some(sheet) = self.sheet(Subject::Named("party"), totem.reach.centre)
            && let Some(frame) = at_phase(sheet.clip("totem"), self.beat_phase(1.0))
        {
            self.stamp(&sheet, frame, ground).neon(FRIEND).fade(opacity);
        }
    }

    fn missile(&mut self, missile: &Missile) {
        const LOB_HEIGHT: f32 = 12.0;
        let ground = self.spot(missile.body.between_steps(self.blend));
        // A lob's ring must show however far off the lob still is.
        if !self.lens.sees(ground, 40.0) && missile.splash().is_none() {
            return;
        }
        let colour = side_colour(missile.sender().1);
        let mut spot = ground + Vec3::Y * CHEST;
        if let Some(splash) = missile.splash() {
            // Its height keeps pace with its place between steps.
            let to_go = |place: Vec2| place.distance(splash.from).max(f32::EPSILON);
            let lag = to_go(missile.body.between_steps(self.blend)) / to_go(missile.body.place);
            spot.y += LOB_HEIGHT * arch(1.0 - ((1.0 - missile.flown()) * lag).min(1.0));
            self.on_floor(
                Mark::disc(
                    Shape::Warning,
                    self.spot(splash.from),
                    splash.radius,
                    colour,
                )
                .at(splash.readiness),
            );
        } else {
            self.streak(spot, missile.body.velocity, missile.flown(), colour);
        }
        self.shadow(ground, 0.5);
        self.halo(spot, 1.4, colour * 0.5);
        self.in_air(Mark::disc(
            Shape::Ring,
            spot,
            (missile.radius().min(1.0) * self.lens.scale).max(4.0),
            colour,
        ));
        let clip = if missile.splash().is_some() {
            "shot/lob"
        } else {
            self.colours.shot(missile.sender().0)
        };
        if let Some(stamp) = self.badge(clip, self.time * 4.0, spot) {
            stamp
                .mirror(missile.body.velocity.x < 0.0)
                .neon(colour)
                .rage = 0.7 * f32::from(missile.sender().1.is_hostile());
        }
    }

    fn letter(&mut self, letter: &Letter) {
        const ARC: f32 = 1.2;
        const TURNS_PER_SECOND: f32 = 2.5;
        let ground = self.spot(letter.body.between_steps(self.blend));
        let spot = ground + Vec3::Y * (CHEST + ARC * arch(letter.flown));
        if let LetterKind::Lantern(left) = letter.kind {
            return self.halo(spot, letter.radius * 1.5, LOVE * left.left().min(0.5));
        }
        self.shadow(ground, 0.45);
        self.streak(spot, letter.body.velocity, letter.flown, LOVE);
        self.light(spot, 7.0, LOVE * 0.7);
        self.badge("letter", self.time * TURNS_PER_SECOND, spot);
    }

    /// A tail that grows from nothing, so that it never reaches back past whoever threw it.
    fn streak(&mut self, spot: Vec3, velocity: Vec2, flown: f32, colour: Vec3) {
        let tail = spot - level(velocity) * (flown * 0.3).min(0.1);
        let head = spot.move_towards(tail, 0.6);
        self.in_air(Mark::line(Shape::Comet, [tail, head], 3.0, colour).faded(0.85));
    }
}

fn side_colour(side: Side) -> Vec3 {
    if side.is_hostile() { THREAT } else { FRIEND }
}

/// Rises from 0 to 1 and falls again, as `share` runs from 0 to 1.
pub(super) fn arch(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}
