//! What her duets do when they are set off.

use glam::Vec2;

use crate::config::{Effect, Trigger};
use crate::motion::nearest_within;
use crate::party::BEATS_PER_BAR;
use crate::{
    Blast, Circle, Flight, Happening, Night, Talent, Timer, WitchId, creature, letters, party,
};

/// Answers what has happened in this step. What a duet causes sets off no other until a letter lands.
pub(crate) fn play_duets(night: &mut Night) {
    let happened = night.events.len();
    for id in night.witch_ids() {
        let witch = night.witch(id);
        if witch.gifts.duets.is_empty() || !witch.presence.is_here() {
            continue;
        }
        let (here, reach) = (witch.body.place, witch.talents[Talent::LetterRange]);
        if witch.flight == Flight::Ground
            && witch.throwing.is_running()
            && night.clock().is_on(BEATS_PER_BAR)
        {
            set_off(night, id, Trigger::Bar, here);
        }
        for index in 0..happened {
            let event = night.events[index];
            let is_hers = event.what.witch() == Some(id) && event.place.distance(here) <= reach;
            if let Some(trigger) = trigger_of(event.what).filter(|_| is_hers) {
                set_off(night, id, trigger, event.place);
            }
        }
    }
}

fn trigger_of(happening: Happening) -> Option<Trigger> {
    Some(match happening {
        Happening::Blinked { .. } => Trigger::Blink,
        Happening::Landed { .. } => Trigger::Land,
        Happening::WitchHurt { .. } => Trigger::Hurt,
        Happening::WonOver { .. } => Trigger::Won,
        Happening::Opened { .. } => Trigger::Opened,
        Happening::Dropped { .. } => Trigger::Drop,
        _ => return None,
    })
}

fn set_off(night: &mut Night, id: WitchId, trigger: Trigger, place: Vec2) {
    for index in 0..night.witch(id).gifts.duets.len() {
        let duet = night.witch(id).gifts.duets[index];
        if night.config.duet(duet).when == trigger {
            night
                .events
                .push(Happening::DuetPlayed { witch: id, duet }.at(place));
            take_effect(night, id, night.config.duet(duet).then, place);
        }
    }
}

fn take_effect(night: &mut Night, id: WitchId, effect: Effect, place: Vec2) {
    match effect {
        Effect::Ring { letters } => letters::throw_ring(night, id, place, letters),
        Effect::Spray { letters } => letters::throw_spray(night, id, place, letters),
        Effect::Hype { gain } => night.state.witches[id.index()]
            .hype
            .gain(gain, &night.config),
        Effect::Open { within, blows } => {
            let closed = night
                .stirring_creatures()
                .iter()
                .filter(|one| one.is_closed() && one.is_standing());
            let distances = closed.map(|one| (one.id, one.body.place.distance(place)));
            if let Some(animal) = nearest_within(within, distances) {
                creature::loosen(night, animal, blows as f32, Some(id));
            }
        }
        Effect::Linger { within, bars } => {
            let (near, longer) = (Circle::new(place, within), night.clock().timer_of(bars));
            for creature in night.state.creatures.stirring_mut() {
                if creature.is_open() && creature.is_within(near, &night.config) {
                    creature.heart.open = Timer::new(creature.heart.open.left() + longer.left());
                }
            }
        }
        Effect::Mend { share } => party::mend_near(night, place, share),
        Effect::Dance { within, bars } => {
            let (floor, dance) = (Circle::new(place, within), night.clock().timer_of(bars));
            for creature in night.state.creatures.stirring_mut() {
                if creature.is_within(floor, &night.config) {
                    creature::set_dancing(creature, dance);
                }
            }
            let (radius, by) = (within, Blast::Duet(id));
            night.events.push(Happening::Burst { radius, by }.at(place));
        }
    }
}
