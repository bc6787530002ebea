//! Taking a seat, giving it up, going away and pinging. All that is asked here takes effect some
//! frames later, and shows in the night when it does.

use coven_rules::{Announcement, Presence, STEPS_PER_SECOND, Setup, Witch, WitchId};
use coven_session::online::{Name, Player};
use godot::prelude::*;

use super::{Night, Seat};
use crate::convert::{vec2, vector2};
use crate::wording::say;

/// What this machine knows of each witch's player, and the rules do not.
#[derive(Default)]
pub struct Players {
    /// Empty for one who goes by her badge.
    pub names: [Name; Setup::MOST_WITCHES],
    /// The step at which each last asked for a ping.
    pinged_at: [Option<u64>; Setup::MOST_WITCHES],
}

#[godot_api(secondary)]
impl Night {
    /// Asks for one more witch on this machine. She is among `Seat.guests_in` once she has arrived.
    #[func]
    pub fn ask_for_seat(&mut self, spell: String, outfit_json: String) {
        let outfit = serde_json::from_str(&outfit_json).unwrap_or_default();
        let spell = spell.parse().unwrap_or_default();
        if let Some(link) = &mut self.link {
            return link.say(|online| online.sit(Player::new("", spell, &outfit)));
        }
        if let Some(witch) = self.session.seat(spell, outfit, &self.own_witches) {
            self.players.names[witch.index()] = Name::default();
            self.own_witches.push(witch);
        }
    }

    /// How many seats have been asked for, and have neither arrived nor been refused.
    #[func]
    fn seats_awaited(&self) -> u32 {
        let awaited = self.guests().filter(|&it| self.on_the_island(it).is_none());
        let asked = self
            .link
            .as_ref()
            .map_or(0, |link| link.online.seats_awaited());
        (awaited.count() + asked) as u32
    }
}

impl Night {
    /// All that this machine's players announce goes through here.
    fn announce(&mut self, announcement: Announcement) {
        match &mut self.link {
            Some(link) => link.say(|online| online.announce(announcement)),
            None => self.session.announce(announcement),
        }
    }

    /// The profile's own witch keeps hers.
    fn give_up_seat(&mut self, witch: WitchId) {
        if self.guests().any(|guest| guest == witch) {
            self.own_witches.retain(|&other| other != witch);
            self.announce(Announcement::Leaves { witch });
        }
    }

    /// A room gives back her guests' seats with her own. One who is gone has no pane to leave from.
    pub(super) fn give_up_seats_of_the_gone(&mut self) {
        let gone = self.guests().filter(|&it| self.on_the_island(it).is_none());
        for witch in Vec::from_iter(gone) {
            self.give_up_seat(witch);
        }
    }

    fn ping(&mut self, witch: WitchId, place: glam::Vec2) -> bool {
        let step = self.rules().clock().steps();
        let gap = (self.content.look.coven.ping.gap * STEPS_PER_SECOND as f32) as u64;
        let last = &mut self.players.pinged_at[witch.index()];
        if last.is_some_and(|last| step.abs_diff(last) < gap) {
            return false;
        }
        *last = Some(step);
        let [east, south] = place.round().to_array().map(|metres| metres as i16);
        self.announce(Announcement::Pings { witch, east, south });
        true
    }

    fn guests(&self) -> impl Iterator<Item = WitchId> {
        self.own_witches.iter().copied().skip(1)
    }

    /// Her player's name, or else her badge's in the player's language.
    pub(super) fn name_of(&self, witch: WitchId) -> String {
        match self.players.names[witch.index()].as_str() {
            "" => say(&self.content.look.coven.badge_of(witch).name, &[]),
            name => name.to_owned(),
        }
    }

    /// Her, if the shown night has her and she is not gone.
    pub(crate) fn on_the_island(&self, witch: WitchId) -> Option<&Witch> {
        let witch = self.rules().witches().get(witch.index());
        witch.filter(|it| it.presence != Presence::Gone)
    }
}

#[godot_api(secondary)]
impl Seat {
    /// Those of this machine's witches, but the profile's own, who are on the island.
    #[func]
    fn guests_in(night: Gd<Night>) -> Array<Gd<Self>> {
        let shown = night.bind();
        let guests = shown
            .guests()
            .filter(|&it| shown.on_the_island(it).is_some());
        guests.map(|witch| Self::new(&night, witch)).collect()
    }

    /// That of the next witch on the island, whoever plays her; with no other, its own witch's.
    #[func]
    fn next(&self) -> Gd<Self> {
        let night = self.night();
        let round = WitchId::all().cycle().skip(self.witch().index() + 1);
        let mut round = round.take(Setup::MOST_WITCHES);
        let next = round.find(|&it| night.bind().on_the_island(it).is_some());
        Self::new(&night, next.unwrap_or(self.witch()))
    }

    /// Her `WitchFigures.number`.
    #[func]
    fn number(&self) -> u32 {
        self.witch().index() as u32
    }

    /// Whether her player is at this machine.
    #[func]
    fn is_own(&self) -> bool {
        self.night().bind().own_witches.contains(&self.witch())
    }

    /// Whether the shown night has her, here or away.
    #[func]
    fn is_on_the_island(&self) -> bool {
        self.night().bind().on_the_island(self.witch()).is_some()
    }

    /// A guest gives up her seat.
    #[func]
    fn leave(&self) {
        self.night().bind_mut().give_up_seat(self.witch());
    }

    /// Nobody is at her controls, until `come_back`.
    #[func]
    fn go_away(&self) {
        let witch = self.witch();
        self.night()
            .bind_mut()
            .announce(Announcement::GoesAway { witch });
    }

    #[func]
    fn come_back(&self) {
        let (witch, spell) = (self.witch(), self.view(|it| it.witch.casting.spell));
        self.night()
            .bind_mut()
            .announce(Announcement::Arrives { witch, spell });
    }

    /// Marks a place for her friends. False if she has none, or her last ping was too lately.
    #[func]
    fn ping(&self, place: Vector2) -> bool {
        self.view(|it| it.has_company()) && self.night().bind_mut().ping(self.witch(), vec2(place))
    }

    /// The place that a stick which aims that way marks. With no aim it is her own.
    #[func]
    fn place_toward(&self, aim: Vector2) -> Vector2 {
        let reach = self.content().look.coven.ping.reach;
        vector2(self.view(|it| it.here()) + vec2(aim).normalize_or_zero() * reach)
    }
}
