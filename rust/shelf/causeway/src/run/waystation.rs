//! The room between floors, and who waits there.

use coven_core::Stream;

use super::Run;
use crate::chance::Chance;
use crate::config::Business;
use crate::state::FloorKind;
use crate::{Cell, Event, Fixture, Id, Place, Tone};

impl Run {
    pub(super) fn enter_waystation(&mut self) {
        let tables = self.tables.clone();
        let (room, guests) = (&tables.waystation, self.guests());
        self.clear_board(self.state.floor.number, FloorKind::Waystation, room.door);
        let floor = &mut self.state.floor;
        floor.ground = Cell::all()
            .filter(|it| it.x.max(it.y) < room.size)
            .collect();
        floor.fixtures = room.seats.furniture().into_iter().chain(guests).collect();
        self.emit(Event::Entered(Place::Waystation));
        self.write(Tone::Tale, tables.log.waystation.say());
    }

    /// Who would be there below this floor, besides the storyteller.
    pub(super) fn guests(&self) -> Vec<(Cell, Fixture)> {
        let (room, people) = (&self.tables.waystation, &self.tables.people);
        let (seats, journey) = (&room.seats, &self.state.journey);
        let is_inking = Stream::new(self.floor_seed(), "tattooist").percent(room.tattooist_chance);
        let is_dagda_due = journey.has_earned_dagda && !journey.has_met_dagda;
        let callers = [
            (is_dagda_due, seats.dagda, Fixture::Dagda),
            (self.wants_pact(), seats.envoy, Fixture::Envoy),
            (journey.event.is_some(), seats.stranger, Fixture::Stranger),
            (
                is_inking && self.has_bare_skin(),
                seats.tattooist,
                Fixture::Tattooist,
            ),
        ];
        let callers = callers.into_iter().filter(|&(is_there, ..)| is_there);
        let mut guests: Vec<_> = callers.map(|(_, seat, guest)| (seat, guest)).collect();
        for (&id, wanderer) in &people.wanderers {
            if let (Some(Business::Oath { seat, .. }), None) = (&wanderer.business, journey.oath) {
                guests.push((*seat, Fixture::Wanderer(id)));
            }
        }
        let seated = |&id: &Id| (people.captives[&id].seat, Fixture::Freed(id));
        guests.extend(journey.freed.iter().map(seated));
        guests
    }

    fn wants_pact(&self) -> bool {
        self.tables.classes[&self.state.setup.class].takes_pact
            && self.state.floor.number >= self.tables.waystation.envoy_from
            && self.patron().is_none()
            && !self.has_spear()
    }

    /// Those whom the envoy speaks for on this visit.
    pub(super) fn patrons_offered(&self) -> Vec<Id> {
        let (count, patrons) = (self.tables.waystation.envoy_choices, &self.tables.patrons);
        Stream::new(self.floor_seed(), "envoy").some(count, patrons.keys().copied())
    }

    /// The gold that the well takes, and the XP that it gives.
    pub(super) fn well_rate(&self) -> (u32, u32) {
        let (room, floor) = (&self.tables.waystation, self.state.floor.number);
        (room.well_price.whole(floor), room.well_xp.whole(floor))
    }

    pub(super) fn has_served(&self, host: Fixture) -> bool {
        self.state.floor.served.contains(&host)
    }

    pub(super) fn warm_at_hearth(&mut self) {
        if self.has_served(Fixture::Hearth) {
            self.log_plain(self.tables.log.hearth_spent.say());
        } else if self.state.hero.hp == self.max_hp() {
            self.log_plain(self.tables.log.hearth_unneeded.say());
        } else {
            self.state.floor.served.push(Fixture::Hearth);
            self.heal_hero(self.max_hp());
            self.log_good(self.tables.log.hearth.say());
        }
    }
}
