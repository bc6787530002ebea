//! What the HUD reads from a seat in every frame.

use coven_rules::Config;
use coven_view::Viewpoint;
use coven_view::hud::{self, HypeStage, Plaque, PointerKind};
use godot::prelude::*;

use super::build::SigilPrompt;
use super::{Animal, Seat, Spot};
use crate::convert::{strings, vec2, vector2};
use crate::record::{constants, record};

record! {
    /// All that the HUD shows in one frame. Readiness runs from 0 to 1.
    pub struct HudFigures {
        /// The beats played, with the part of this one.
        beat: f64,
        hits: u8,
        most_hits: u8,
        /// With the part of the next that has returned.
        blinks: f32,
        rise_readiness: f32,
        hype: Option<Gd<Hype>>,
        /// Whether she has stopped flying and throwing.
        is_at_rest: bool,
        /// Whether she is down among the enraged.
        is_in_a_fight: bool,
        relics: u32,
        /// The species of her sigils, the top one first.
        stack: PackedStringArray,
        /// The health of each of home's speakers, from 0 to 1.
        speakers: PackedFloat32Array,
        /// One of this class's constants.
        plaque: i32,
        /// Null unless a wave is on its way.
        countdown: Option<Gd<Countdown>>,
        /// Null once the sets are over.
        bill: Option<Gd<Bill>>,
        /// Null if the sigil button would do nothing.
        prompt: Option<Gd<SigilPrompt>>,
        /// The sleeping legend whose circle she is in, if any, and what it still wishes for.
        legend: Option<Gd<Animal>>,
        dream: Option<Gd<Animal>>,
    }

    /// How near she is to her next drop.
    pub struct Hype {
        /// From 0 to 1.
        share: f32,
        /// One of this class's constants.
        stage: i32,
    }

    /// The wave that is on its way.
    pub struct Countdown {
        seconds: f32,
        /// How far the pulse has come toward its stone, from 0 to 1.
        pulse: f32,
        /// How many come with it, and their species.
        count: u32,
        gatecrashers: Array<Gd<Animal>>,
        has_headliner: bool,
    }

    /// This set's headliner.
    pub struct Bill {
        legend: Option<Gd<Animal>>,
        /// From 1.
        set_number: u32,
        wave: u32,
        /// Null once she has brought it one.
        dream: Option<Gd<Animal>>,
        has_had_its_dream: bool,
        /// Whether she is in its circle.
        is_here: bool,
        /// Null until it is on.
        gig: Option<Gd<Gig>>,
    }

    /// A headliner's time on stage.
    pub struct Gig {
        /// How near it is to being won, and how near blows have brought it to opening, from 0 to 1.
        affection: f32,
        ajar: f32,
        is_open: bool,
        /// The last one never leaves, and any other does in `seconds`.
        is_finale: bool,
        seconds: f32,
    }

    /// A place that an arrow at the screen's edge leads to.
    pub struct Pointer {
        /// One of this class's constants.
        kind: i32,
        place: Vector2,
        has_gate: bool,
        /// Whether it is the one that is large and labelled.
        is_main: bool,
    }
}

constants! {
    HudFigures from Plaque {
        WAITING = Waiting,
        WAVE_BEFORE_DAWN = WaveBeforeDawn,
        HEADLINER = Headliner,
        DAWN = Dawn,
        WAVE_AFTER_DAWN = WaveAfterDawn,
        OVER = Over,
        FIGHTING = Fighting,
        FIGHT_WON = FightWon,
        FIGHT_LOST = FightLost,
    }
}

constants! {
    Hype from HypeStage {
        CHARGING = Charging,
        READY = Ready,
        RISING = Rising,
    }
}

constants! {
    Pointer from PointerKind {
        GOAL = Goal,
        HAT = Hat,
        STONE = Stone,
        WAVE = Wave,
        HEADLINER = Headliner,
        DREAM = Dream,
        LEGEND = Legend,
        SIEGE = Siege,
        FURTHER_SIEGE = FurtherSiege,
        STRAGGLER = Straggler,
        GATE = Gate,
    }
}

#[godot_api(secondary)]
impl Seat {
    #[func]
    fn figures(&self) -> Gd<HudFigures> {
        self.guide(|seat, guidance| HudFigures::of(seat, &hud::Figures::of(seat, guidance)))
    }

    /// In the order in which they choose their places. `goal` is the tutorial's, or null.
    #[func]
    fn pointers(&self, goal: Option<Gd<Spot>>, is_gazing: bool) -> Array<Gd<Pointer>> {
        let goal = goal.map(|spot| vec2(spot.bind().place));
        let pointers =
            self.guide(|seat, guidance| hud::Pointer::all(seat, guidance, goal, is_gazing));
        let convert = |it: hud::Pointer| Pointer {
            kind: it.kind as i32,
            place: vector2(it.place),
            has_gate: it.has_gate,
            is_main: it.is_main,
        };
        pointers
            .into_iter()
            .map(convert)
            .map(Gd::from_object)
            .collect()
    }
}

impl HudFigures {
    pub(super) fn of(seat: Viewpoint, figures: &hud::Figures) -> Gd<Self> {
        let (night, witch, config) = (seat.night, seat.witch, seat.night.config());
        let animal = |species| Animal::of(species, config);
        let speakers = night.party().speakers();
        let stack = night.stack_of(witch).rev();
        Gd::from_object(Self {
            beat: night.clock().beat(),
            hits: witch.hits,
            most_hits: config.witch.health.hits,
            blinks: figures.blinks,
            rise_readiness: witch.rise_readiness(config),
            hype: Some(Gd::from_object(Hype {
                share: figures.hype.share,
                stage: figures.hype.stage as i32,
            })),
            is_at_rest: figures.is_at_rest,
            is_in_a_fight: figures.is_in_a_fight,
            relics: figures.relics,
            stack: strings(stack.map(|it| config.species_id(it.species))),
            speakers: speakers.iter().map(|it| it.health).collect(),
            plaque: figures.plaque as i32,
            countdown: figures.countdown.map(|it| countdown(it, config)),
            bill: figures
                .poster
                .map(|it| bill(it, figures.is_at_the_headliner, config)),
            prompt: figures.prompt.map(|it| SigilPrompt::of(it, night)),
            legend: figures.circle.map(|(legend, _)| animal(legend)),
            dream: figures.circle.and_then(|(_, dream)| dream).map(animal),
        })
    }

    /// Brings it up to `figures`, which must read as those that it was made of.
    pub(super) fn move_meters(&mut self, seat: Viewpoint, figures: &hud::Figures) {
        let night = seat.night;
        (self.beat, self.blinks) = (night.clock().beat(), figures.blinks);
        self.rise_readiness = seat.witch.rise_readiness(night.config());
        let health = night.party().speakers().iter().map(|it| it.health);
        if !health.clone().eq(self.speakers.as_slice().iter().copied()) {
            self.speakers = health.collect();
        }
        if let Some(hype) = &mut self.hype {
            hype.bind_mut().share = figures.hype.share;
        }
        if let Some((shown, now)) = self.countdown.as_mut().zip(figures.countdown) {
            let shown = &mut *shown.bind_mut();
            (shown.seconds, shown.pulse) = (now.seconds, now.pulse);
        }
        let stage = figures.poster.and_then(|it| it.stage);
        if let Some((bill, stage)) = self.bill.as_mut().zip(stage)
            && let Some(shown) = &mut bill.bind_mut().gig
        {
            *shown.bind_mut() = gig(stage);
        }
    }
}

fn countdown(countdown: hud::Countdown, config: &Config) -> Gd<Countdown> {
    let who = countdown.gatecrashers;
    let species = who.species.into_iter().take(who.count);
    Gd::from_object(Countdown {
        seconds: countdown.seconds,
        pulse: countdown.pulse,
        count: who.count as u32,
        gatecrashers: species.map(|it| Animal::of(it, config)).collect(),
        has_headliner: countdown.has_headliner,
    })
}

fn bill(poster: hud::Poster, is_here: bool, config: &Config) -> Gd<Bill> {
    Gd::from_object(Bill {
        legend: Some(Animal::of(poster.species, config)),
        set_number: poster.set as u32,
        wave: poster.wave,
        dream: poster.dream.map(|it| Animal::of(it, config)),
        has_had_its_dream: poster.has_had_its_dream,
        is_here,
        gig: poster.stage.map(gig).map(Gd::from_object),
    })
}

fn gig(stage: hud::Stage) -> Gig {
    Gig {
        affection: stage.affection,
        ajar: stage.ajar,
        is_open: stage.is_open,
        is_finale: stage.seconds.is_none(),
        seconds: stage.seconds.unwrap_or_default(),
    }
}
