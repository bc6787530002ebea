//! Guest witches. None is stored: a routine is a pure function of the seed and the time since a
//! soundsystem started, so seeking a recording gives the same scene as playing it.

use std::f32::consts::TAU;

use coven_core::Seed;
use glam::Vec2;

use crate::motion::direction;
use crate::{AreaId, Night, Power, STEP};

/// A guest flies in from, and off to, this many metres away.
const FLIGHT: f32 = 90.0;

/// The golden angle, as a share of a turn.
const GOLDEN_TURN: f32 = 0.381_966;

/// One guest, at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guest {
    /// Her own seed, the same all night, from which to choose how she looks.
    pub seed: Seed,
    /// Counts up through her venue's guests, so that outfits can be dealt with no two alike.
    pub ticket: u32,
    /// Where she is.
    pub place: Vec2,
    /// The way that she faces.
    pub facing: Vec2,
    /// Her height, from 0 on the ground to 1 over the treetops.
    pub risen: f32,
    /// What she is doing.
    pub doing: Doing,
}

/// What a guest is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    /// Flying in.
    Arriving,
    /// On her way to the next thing.
    Walking,
    /// Dancing.
    Dancing,
    /// Talking with a friend.
    Chatting,
    /// At the drinks table.
    Drinking,
    /// Sitting by the fire.
    Resting,
    /// Flying off, the music having stopped.
    Leaving,
    /// Sitting alone on the beach.
    Sitting,
    /// Lying back on the beach beside the witch.
    Stargazing,
}

/// Where the guests of one area gather.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Venue {
    /// The middle of the dancing.
    pub floor: Vec2,
    /// The campfire.
    pub fire: Vec2,
    /// The drinks table.
    pub drinks: Vec2,
    /// The nearest and furthest that guests dance from the middle.
    dancing: [f32; 2],
    seed: Seed,
}

impl Night {
    /// Where the guests of `area` gather once its soundsystem plays.
    pub fn venue(&self, area: AreaId) -> Venue {
        let seed = self
            .island()
            .seed()
            .named("guests")
            .numbered(area.index() as u64);
        let floor = self.island().area(area).stone;
        let (dancing, aside) = match area {
            AreaId::HOME => {
                let radius = self.config.island.home.dancefloor_radius;
                ([3.5, radius - 0.5], radius + 6.0)
            }
            _ => ([7.5, 14.0], 19.0),
        };
        // Both lie to the south, where the soundsystem and the treehouse cannot hide them.
        let side = if seed.unit() < 0.5 { 1.0 } else { -1.0 };
        let fire = floor + Vec2::new(0.85 * side, 0.5) * aside;
        let drinks = floor + Vec2::new(-0.95 * side, 0.3) * aside;
        Venue {
            floor,
            fire,
            drinks,
            dancing,
            seed,
        }
    }

    /// The guests of every venue and beach within `radius` of `centre`, `blend` of the way
    /// through the last step.
    pub fn guests_near(
        &self,
        centre: Vec2,
        radius: f32,
        blend: f32,
    ) -> impl Iterator<Item = Guest> {
        let now = self.clock().seconds() - f64::from((1.0 - blend) * STEP);
        let areas = self.island().areas().iter();
        let near = areas.filter(move |area| area.stone.distance(centre) <= radius);
        let loners = (0..self.config.party.guests.on_the_beach).map(|number| self.loner(number));
        near.flat_map(move |area| self.guests_of(area.id, now))
            .chain(loners.filter(move |guest| guest.place.distance(centre) <= radius))
    }

    fn guests_of(&self, area: AreaId, now: f64) -> impl Iterator<Item = Guest> {
        let knobs = &self.config.party.guests;
        let soundsystem = self.party().soundsystem_of(area);
        let (count, ended) = match (area, soundsystem.power) {
            (AreaId::HOME, _) => (knobs.at_home, self.party().over_at()),
            (_, Power::Fallen(fell)) => (knobs.per_area, Some(fell)),
            _ => (knobs.per_area, None),
        };
        let venue = self.venue(area);
        (0..count).filter_map(move |number| {
            // Friends come in twos.
            let arrives = soundsystem.started?
                + f64::from((number / 2) as f32 * knobs.apart + (number % 2) as f32);
            let stayed = (ended.unwrap_or(now).min(now) - arrives) as f32;
            let guest = (stayed >= 0.0).then(|| self.routine(&venue, number, stayed))?;
            match ended.map(|ended| (now - ended) as f32 / knobs.flight) {
                None => Some(guest),
                Some(gone) => {
                    (gone < 1.0).then(|| guest.flying(&venue, gone.max(0.0), Doing::Leaving))
                }
            }
        })
    }

    /// Guest `number`, having stayed this many seconds.
    fn routine(&self, venue: &Venue, number: u32, stayed: f32) -> Guest {
        let knobs = &self.config.party.guests;
        let (turn, into_turn) = ((stayed / knobs.doing) as u32, stayed % knobs.doing);
        let guest = venue.guest(number, turn);
        if stayed < knobs.flight {
            return guest.flying(venue, 1.0 - stayed / knobs.flight, Doing::Arriving);
        }
        if turn == 0 || into_turn >= knobs.walk {
            return guest;
        }
        let from = venue.guest(number, turn - 1).place;
        let place = from.lerp(guest.place, into_turn / knobs.walk);
        Guest {
            place,
            facing: direction(from, guest.place),
            doing: Doing::Walking,
            ..guest
        }
    }

    fn loner(&self, number: u32) -> Guest {
        let (island, knobs) = (self.island(), &self.config.party.guests);
        let seed = island.seed().named("beach").numbered(number.into());
        let seaward =
            Vec2::from_angle(TAU * (number as f32 + seed.unit()) / knobs.on_the_beach as f32);
        let shore = 1.0 + island.inland(seaward);
        let place = seaward * (shore - self.config.island.coast.beach / 4.0);
        let has_company = self.present_witches().any(|witch| {
            witch.is_stargazing(&self.config)
                && witch.body.place.distance(place) <= self.config.witch.stargazing.company
        });
        let doing = if has_company {
            Doing::Stargazing
        } else {
            Doing::Sitting
        };
        Guest {
            seed,
            ticket: first_ticket(seed),
            place,
            facing: seaward,
            risen: 0.0,
            doing,
        }
    }
}

impl Venue {
    /// Where guest `number` spends her `turn`. Friends draw together, so they keep each other company.
    fn guest(&self, number: u32, turn: u32) -> Guest {
        use Doing::{Chatting, Dancing, Drinking, Resting};
        const HABITS: [Doing; 8] = [
            Dancing, Dancing, Dancing, Dancing, Dancing, Chatting, Drinking, Resting,
        ];
        let friends = self.seed.at((number / 2) as i32, turn as i32);
        let doing = if turn == 0 {
            Dancing
        } else {
            HABITS[(friends.unit() * HABITS.len() as f32) as usize]
        };
        // Each pair keeps to its own side, so that no two pairs stand in one place.
        let pair = (number / 2) as f32;
        let side = self.seed.unit() + pair * GOLDEN_TURN + 0.08 * friends.numbered(0).unit();
        let outward = Vec2::from_angle(TAU * side);
        let [nearest, furthest] = self.dancing;
        let (focus, distance) = match doing {
            Drinking => (self.drinks, 3.5),
            Resting => (self.fire, 4.5),
            Chatting => (self.floor, furthest + 3.0),
            _ => (
                self.floor,
                nearest + (furthest - nearest) * friends.numbered(1).unit(),
            ),
        };
        let beside = outward.perp() * if number.is_multiple_of(2) { 1.9 } else { -1.9 };
        Guest {
            seed: self.seed.numbered(number.into()),
            ticket: first_ticket(self.seed) + number,
            place: focus + outward * distance + beside,
            facing: if doing == Chatting {
                -beside.normalize()
            } else {
                -outward
            },
            risen: 0.0,
            doing,
        }
    }
}

impl Guest {
    /// The same guest in the air, this share of her flight `away` from the venue.
    fn flying(self, venue: &Venue, away: f32, doing: Doing) -> Self {
        let outward = direction(venue.floor, self.place);
        Self {
            place: self.place + outward * FLIGHT * away * away,
            facing: if doing == Doing::Leaving {
                outward
            } else {
                -outward
            },
            risen: (self.risen + away).min(1.0),
            doing,
            ..self
        }
    }
}

fn first_ticket(seed: Seed) -> u32 {
    u32::from(seed.0 as u16)
}
