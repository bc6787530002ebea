//! What the HUD reads from a seat.

use coven_rules::{BuffId, Config, SpeciesId};
use coven_view::Viewpoint;
use coven_view::hud::{self, NewsKind, Plaque, PointerKind, Prompt};
use godot::prelude::*;

use super::{Seat, Spot};
use crate::convert::{strings, vec2, vector2};
use crate::record::{constants, record};
use crate::wording::say;

record! {
    /// All that the HUD shows in one frame. Readiness runs from 0 to 1.
    pub struct HudFigures {
        hits: u8,
        most_hits: u8,
        /// With the part of the next that has returned.
        blinks: f32,
        rise_readiness: f32,
        spell_readiness: f32,
        relics: u32,
        /// The species of her sigils, the top one first.
        stack: PackedStringArray,
        /// The health of each of home's speakers that has booted, from 0 to 1.
        speakers: PackedFloat32Array,
        speakers_unbooted: u32,
        /// One of this class's constants.
        plaque: i32,
        /// Null unless a wave is on its way.
        countdown: Option<Gd<Countdown>>,
        /// Null if the sigil button would do nothing.
        prompt: Option<Gd<SigilPrompt>>,
        /// The sleeping legend whose circle she is in, if any, and what it still wishes for.
        legend: Option<Gd<Animal>>,
        dream: Option<Gd<Animal>>,
    }

    /// The wave that is on its way.
    pub struct Countdown {
        seconds: f32,
        /// How far the pulse has come toward its stone, from 0 to 1.
        pulse: f32,
        /// Null once no stone is wild.
        native: Option<Gd<Animal>>,
    }

    /// What the sigil button will do.
    pub struct SigilPrompt {
        /// One of this class's constants.
        action: i32,
        animal: Option<Gd<Animal>>,
    }

    /// A species.
    pub struct Animal {
        id: GString,
        /// In English.
        name: GString,
    }

    /// A buff, in the player's language.
    pub struct Buff {
        name: GString,
        text: GString,
    }

    /// Something that has just happened to her, or to the whole party.
    pub struct News {
        /// One of this class's constants.
        kind: i32,
        /// Null but for `BUFF_GAINED`.
        buff: Option<Gd<Buff>>,
    }

    /// A place that an arrow at the screen's edge leads to.
    pub struct Pointer {
        /// One of this class's constants.
        kind: i32,
        place: Vector2,
    }
}

constants! {
    HudFigures from Plaque {
        WAITING = Waiting,
        WAVE_BEFORE_DAWN = WaveBeforeDawn,
        DAWN = Dawn,
        WAVE_AFTER_DAWN = WaveAfterDawn,
        OVER = Over,
        FIGHTING = Fighting,
        FIGHT_WON = FightWon,
        FIGHT_LOST = FightLost,
    }
}

constants! {
    SigilPrompt from Prompt {
        TAKE_HAT = TakeHat,
        TAKE_SIGIL = TakeSigil,
        TAKE_RUNE = TakeRune,
        POST = Post,
        TAKE_RELIC = TakeRelic,
        GIVE_RELIC = GiveRelic,
        TOO_CROWDED = TooCrowded,
    }
}

constants! {
    News from NewsKind {
        LEFT_DECKS = LeftDecks,
        HURT = Hurt,
        KNOCKED_OUT = KnockedOut,
        WEIGHED_DOWN = WeighedDown,
        BUFF_GAINED = BuffGained,
        WAVE_LANDED = WaveLanded,
        AREA_CLEARED = AreaCleared,
        SPEAKER_LOST = SpeakerLost,
        SOUNDSYSTEM_LOST = SoundsystemLost,
        LEGEND_RESTLESS = LegendRestless,
        LEGEND_ANGRY = LegendAngry,
        DAWN = Dawn,
        PARTY_OVER = PartyOver,
    }
}

constants! {
    Pointer from PointerKind {
        GOAL = Goal,
        HAT = Hat,
        STONE = Stone,
        LEGEND = Legend,
        SIEGE = Siege,
        FURTHER_SIEGE = FurtherSiege,
    }
}

#[godot_api(secondary)]
impl Seat {
    #[func]
    fn figures(&self) -> Gd<HudFigures> {
        Gd::from_object(self.view(figures))
    }

    /// What she is to be told of the last frame.
    #[func]
    fn news(&self) -> Array<Gd<News>> {
        self.view(|seat| {
            let tell = |news: hud::News| News {
                kind: news.kind as i32,
                buff: news.buff.map(|id| buff(id, seat.night.config())),
            };
            hud::News::all(seat)
                .map(tell)
                .map(Gd::from_object)
                .collect()
        })
    }

    /// In the order in which they choose their places. `goal` is the tutorial's, or null.
    #[func]
    fn pointers(&self, goal: Option<Gd<Spot>>, is_gazing: bool) -> Array<Gd<Pointer>> {
        let goal = goal.map(|spot| vec2(spot.bind().place));
        let pointers = self
            .guide(|seat, guidance| hud::Pointer::all(seat, &guidance.pointers, goal, is_gazing));
        let convert = |it: hud::Pointer| Pointer {
            kind: it.kind as i32,
            place: vector2(it.place),
        };
        pointers
            .into_iter()
            .map(convert)
            .map(Gd::from_object)
            .collect()
    }

    /// The newest is last.
    #[func]
    fn buffs(&self) -> Array<Gd<Buff>> {
        self.view(|seat| {
            seat.witch
                .buffs
                .iter()
                .map(|it| buff(it.buff, seat.night.config()))
                .collect()
        })
    }
}

fn figures(seat: Viewpoint) -> HudFigures {
    let (night, witch, config) = (seat.night, seat.witch, seat.night.config());
    let animal = |species| Animal::of(species, config);
    let (speakers, unbooted) = (night.party().speakers(), hud::speakers_unbooted(night));
    let circle = hud::circle(seat);
    let countdown = |it: hud::Countdown| Countdown {
        seconds: it.seconds,
        pulse: it.pulse,
        native: it.native.map(animal),
    };
    let prompt = |(action, species): (Prompt, Option<_>)| SigilPrompt {
        action: action as i32,
        animal: species.map(animal),
    };
    HudFigures {
        hits: witch.hits,
        most_hits: config.witch.health.hits,
        blinks: witch.blinks(),
        rise_readiness: witch.rise_readiness(config),
        spell_readiness: witch.casting.readiness(config),
        relics: night.relics_of(witch.id).count() as u32,
        stack: strings(hud::stack(seat).map(|species| config.species_id(species))),
        speakers: speakers[..speakers.len() - unbooted]
            .iter()
            .map(|it| it.health)
            .collect(),
        speakers_unbooted: unbooted as u32,
        plaque: Plaque::of(night) as i32,
        countdown: hud::Countdown::of(night)
            .map(countdown)
            .map(Gd::from_object),
        prompt: Prompt::of(seat).map(prompt).map(Gd::from_object),
        legend: circle.map(|(legend, _)| animal(legend)),
        dream: circle.and_then(|(_, dream)| dream).map(animal),
    }
}

impl Animal {
    fn of(species: SpeciesId, config: &Config) -> Gd<Self> {
        let (id, name) = (
            config.species_id(species).into(),
            (&config.species(species).name).into(),
        );
        Gd::from_object(Self { id, name })
    }
}

fn buff(id: BuffId, config: &Config) -> Gd<Buff> {
    let buff = config.buff(id);
    let [name, text] = [&buff.name, &buff.text].map(|it| (&say(it, &[])).into());
    Gd::from_object(Buff { name, text })
}
