//! Who has which witch in a game's room, and what the game wants for its own.

use std::collections::VecDeque;

use coven_rules::{Announcement, Setup, WitchId};

use crate::online::protocol::{Holder, Malformed, MemberId, Player, Request, Standing};

/// Whoever has a seat in the room, on this machine or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Friend<'a> {
    /// Her witch.
    pub witch: WitchId,
    /// What she has brought.
    pub player: &'a Player,
    /// Whether she is at this game.
    pub is_own: bool,
    /// Whether her game leads the room.
    pub is_leader: bool,
    /// Whether she is playing, and not away.
    pub is_here: bool,
}

#[derive(Debug, Default)]
pub(super) struct Seats {
    pub member: MemberId,
    pub standing: Option<Standing>,
    /// Whether there are outfits that the session's label lacks.
    pub is_redressed: bool,
    /// Whether it was given a seat without asking, for its token.
    pub has_returned: bool,
    /// The first that it held comes first.
    own: Vec<WitchId>,
    /// Those of its own that have nobody at the controls.
    dozing: Vec<WitchId>,
    /// Those that it has left, of which the relay may not have heard.
    given_up: Vec<WitchId>,
    /// Those for whom it wants seats, and has yet to be given or refused them.
    asked: VecDeque<Player>,
    players: [Player; Setup::MOST_WITCHES],
}

impl Seats {
    pub fn holding(own: Vec<WitchId>, dozing: Vec<WitchId>) -> Self {
        Self {
            own,
            dozing,
            ..Self::default()
        }
    }

    pub fn own(&self) -> &[WitchId] {
        &self.own
    }

    /// Those of its own whose controls the relay waits for.
    pub fn flown(&self) -> impl Iterator<Item = WitchId> {
        let own = self.own.iter().copied();
        own.filter(|&witch| self.holder(witch).is_some_and(|it| it.is_here))
    }

    pub fn is_dozing(&self, witch: WitchId) -> bool {
        self.dozing.contains(&witch)
    }

    pub fn stay_of(&self, witch: WitchId) -> u8 {
        self.holder(witch).map_or(0, |it| it.stay)
    }

    pub fn friends(&self) -> impl Iterator<Item = Friend<'_>> {
        WitchId::all().filter_map(|witch| {
            let holder = self.holder(witch)?;
            Some(Friend {
                witch,
                player: &self.players[witch.index()],
                is_own: holder.member == self.member,
                is_leader: holder.member == self.standing?.leader,
                is_here: holder.is_here,
            })
        })
    }

    pub fn seat(&mut self, witch: WitchId, player: Player) -> Result<(), Malformed> {
        *self.players.get_mut(witch.index()).ok_or(Malformed)? = player;
        self.is_redressed = true;
        Ok(())
    }

    pub fn stand(&mut self, standing: Standing) {
        self.standing = Some(standing);
        let mut held: Vec<_> = self
            .friends()
            .filter(|it| it.is_own)
            .map(|it| it.witch)
            .collect();
        held.sort_by_key(|&witch| self.holder(witch).map(|it| it.is_guest));
        self.own.retain(|witch| held.contains(witch));
        self.dozing.retain(|witch| held.contains(witch));
        self.given_up.retain(|witch| held.contains(witch));
        for witch in held {
            if self.own.contains(&witch) || self.given_up.contains(&witch) {
                continue;
            }
            // After a reload it is given back its guests' seats too, but their pads have yet to join.
            let is_unasked = self.asked.pop_front().is_none();
            self.has_returned |= is_unasked;
            if is_unasked && !self.own.is_empty() {
                self.dozing.push(witch);
            }
            self.own.push(witch);
        }
    }

    pub fn awaited(&self) -> usize {
        self.asked.len()
    }

    pub fn ask(&mut self, player: Player) -> Request {
        self.asked.push_back(player.clone());
        Request::Sit(player)
    }

    pub fn take_refusal(&mut self) {
        self.asked.pop_front();
    }

    /// Notes what is announced of its own, so that it still holds after an outage.
    pub fn note(&mut self, announcement: Announcement) {
        let witch = announcement.witch();
        match announcement {
            Announcement::Arrives { .. } => self.dozing.retain(|&it| it != witch),
            Announcement::GoesAway { .. } => self.dozing.push(witch),
            Announcement::Leaves { .. } => self
                .given_up
                .extend(self.own.extract_if(.., |it| *it == witch)),
            Announcement::Pings { .. } => {}
        }
    }

    /// What to ask on catching up: that its witches come back, and for the seats that it lacks.
    pub fn claims(&mut self, player: &Player) -> Vec<Request> {
        if self.own.is_empty() && self.asked.is_empty() {
            self.asked.push_back(player.clone());
        }
        let awake = self.own.iter().filter(|&&witch| !self.is_dozing(witch));
        let arrival = |&witch: &WitchId| {
            let spell = self.players[witch.index()].spell;
            Announcement::Arrives { witch, spell }
        };
        let leaving = self
            .given_up
            .iter()
            .map(|&witch| Announcement::Leaves { witch });
        awake
            .map(arrival)
            .chain(leaving)
            .map(Request::Announce)
            .chain(self.asked.iter().cloned().map(Request::Sit))
            .collect()
    }

    fn holder(&self, witch: WitchId) -> Option<Holder> {
        self.standing?.holders[witch.index()]
    }
}
