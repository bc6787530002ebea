//! What the morning after and the viewer read of a night's story.

use coven_rules::{Config, STEPS_PER_SECOND};
use coven_session::{Notable, Reading};
use coven_view::hud;
use godot::prelude::*;

use super::{Animal, Night, Seat};
use crate::record::{constants, record};

record! {
    /// A night's chart, with a reading every five seconds in each line.
    pub struct Readings {
        seconds: PackedFloat32Array,
        soundsystems: PackedFloat32Array,
        speakers: PackedFloat32Array,
        posse: PackedFloat32Array,
        happy: PackedFloat32Array,
        enraged: PackedFloat32Array,
    }

    /// One of those who pose with her in the morning.
    pub struct Companion {
        animal: Option<Gd<Animal>>,
        /// From `Illustrator.BABY` to `Illustrator.LEGEND`.
        level: u8,
    }

    /// Something worth telling afterwards.
    pub struct Moment {
        /// As `Night.clock_seconds` counts.
        seconds: f64,
        /// One of this class's constants.
        what: i32,
        /// The English name of the species, area or duet that it concerns; its id, if the game lacks that.
        subject: GString,
        /// The wave, the size of the posse and so on.
        number: u32,
    }
}

constants! {
    Moment from Notable {
        WAVE = Wave,
        KNOCKOUT = Knockout,
        FIRST_FRIEND = FirstFriend,
        AREA_CLEARED = AreaCleared,
        SOUNDSYSTEM_LOST = SoundsystemLost,
        SPEAKER_LOST = SpeakerLost,
        LEGEND_ANGERED = LegendAngered,
        LEGEND_BEFRIENDED = LegendBefriended,
        LEGEND_TAMED = LegendTamed,
        QUEST_DONE = QuestDone,
        BIGGEST_POSSE = BiggestPosse,
        DUET = Duet,
        FIRST_DROP = FirstDrop,
        RELIT = Relit,
        HEADLINER_ON = HeadlinerOn,
        HEADLINER_WON = HeadlinerWon,
        HEADLINER_LEFT = HeadlinerLeft,
        DAWN = Dawn,
        PARTY_OVER = PartyOver,
        TAKEN_OVER = TakenOver,
    }
}

#[godot_api(secondary)]
impl Night {
    #[func]
    fn readings(&self) -> Gd<Readings> {
        let chart = self.session.chronicle().chart();
        let line = |figure: fn(&Reading) -> u32| chart.iter().map(|it| figure(it) as f32).collect();
        Gd::from_object(Readings {
            seconds: chart.iter().map(|it| seconds_at(it.step) as f32).collect(),
            soundsystems: line(|it| it.soundsystems),
            speakers: line(|it| it.speakers),
            posse: line(|it| it.posse),
            happy: line(|it| it.happy),
            enraged: line(|it| it.enraged),
        })
    }

    /// All of them, in order.
    #[func]
    fn notable_moments(&self) -> Array<Gd<Moment>> {
        let moments = self.session.chronicle().moments();
        moments
            .map(|it| moment(it, self.rules().config()))
            .collect()
    }

    /// At most that many of the best, in order.
    #[func]
    fn highlights(&self, most: u32) -> Array<Gd<Moment>> {
        let best = self.session.chronicle().highlights(most as usize);
        best.into_iter()
            .map(|it| moment(it, self.rules().config()))
            .collect()
    }
}

#[godot_api(secondary)]
impl Seat {
    /// Her stack from the top down, and then the legends that are on her side.
    #[func]
    fn company(&self) -> Array<Gd<Companion>> {
        self.view(|seat| {
            let companions = hud::company(seat).map(|(species, level)| Companion {
                animal: Some(Animal::of(species, seat.night.config())),
                level: level as u8,
            });
            companions.map(Gd::from_object).collect()
        })
    }
}

pub fn seconds_at(step: u64) -> f64 {
    step as f64 / f64::from(STEPS_PER_SECOND)
}

fn moment(moment: &coven_session::Moment, config: &Config) -> Gd<Moment> {
    let species = config
        .all_species()
        .map(|(it, id)| (id, &config.species(it).name));
    let areas = config
        .all_area_kinds()
        .map(|(it, id)| (id, &config.area_kind(it).name));
    let mut duets = config
        .all_duets()
        .map(|(it, id)| (id, &config.duet(it).name));
    let is_it = |(id, _): &(&str, &String)| *id == moment.subject;
    let named = match moment.what {
        Notable::Duet => duets.find(is_it),
        _ => areas.chain(species).find(is_it),
    };
    Gd::from_object(Moment {
        seconds: seconds_at(moment.step),
        what: moment.what as i32,
        subject: named.map_or(&moment.subject, |(_, name)| name).into(),
        number: moment.number,
    })
}
