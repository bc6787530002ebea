//! Taking a seat, giving it up, going away and pinging. All that is asked here takes effect some
//! frames later, and shows in the night when it does.

use coven_rules::{Announcement, Presence, STEPS_PER_SECOND, Setup, Witch, WitchId};
use godot::prelude::*;

use super::{Night, Seat};
use crate::convert::{vec2, vector2};

/// A name must fit under a witch.
const LONGEST_NAME: usize = 12;

/// What this machine knows of each witch's player, and the rules do not.
#[derive(Default)]
pub struct Players {
    /// Empty for one who goes by her badge.
    pub names: [String; Setup::MOST_WITCHES],
    /// The step at which each last asked for a ping.
    pinged_at: [Option<u64>; Setup::MOST_WITCHES],
}

#[godot_api(secondary)]
impl Night {
    /// Asks for one more witch on this machine. She is among `Seat.guests_in` once she has arrived.
    #[func]
    pub fn ask_for_seat(&mut self, spell: String, outfit_json: String) {
        // `Session::seat` might give away a witch who is only waiting for her pad.
        let is_free = |id: &WitchId| {
            let is_here = self
                .on_the_island(*id)
                .is_some_and(|it| it.presence.is_here());
            !is_here && !self.own_witches.contains(id)
        };
        if let Some(witch) = WitchId::all().find(is_free) {
            let outfit = serde_json::from_str(&outfit_json).unwrap_or_default();
            let spell = spell.parse().unwrap_or_default();
            self.session.label_mut().dress(witch, outfit);
            self.own_witches.push(witch);
            self.announce(Announcement::Arrives { witch, spell });
        }
    }

    /// How many seats have been asked for, and have neither arrived nor been refused.
    #[func]
    fn seats_awaited(&self) -> u32 {
        let awaited = self.guests().filter(|&it| self.on_the_island(it).is_none());
        awaited.count() as u32
    }

    /// Has the witch of that `WitchFigures.number` go by her player's name; with none, by her badge's.
    #[func]
    pub fn name_witch(&mut self, number: u32, name: String) {
        if let Some(known) = self.players.names.get_mut(number as usize) {
            *known = plain_name(&name);
        }
    }
}

impl Night {
    /// All that this machine's players announce goes through here.
    fn announce(&mut self, announcement: Announcement) {
        self.session.announce(announcement);
    }

    /// The profile's own witch keeps hers.
    fn give_up_seat(&mut self, witch: WitchId) {
        if self.guests().any(|guest| guest == witch) {
            self.own_witches.retain(|&other| other != witch);
            self.announce(Announcement::Leaves { witch });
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

/// One short line, without the characters that would turn or hide the words round it.
fn plain_name(name: &str) -> String {
    let is_unseen = |letter: &char| {
        let steers = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{61c}' | '\u{feff}');
        steers || letter.is_control()
    };
    let line = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let seen = line.chars().filter(|letter| !is_unseen(letter));
    let short: String = seen.take(LONGEST_NAME).collect();
    short.trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_plain_line() {
        for (given, shown) in [
            ("  Éowyn \n Ní ", "Éowyn Ní"),
            ("\u{202e}Nan\u{7}", "Nan"),
            ("[b]Bold[/b]", "[b]Bold[/b]"),
            ("Morgan le Fay of Avalon", "Morgan le Fa"),
            ("\u{200b} \t", ""),
        ] {
            assert_eq!(plain_name(given), shown);
        }
    }
}
