//! A room on a relay: the games that are in it, and what each of them is told.

mod audit;
mod briefing;
mod depot;
mod member;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

use coven_rules::{Announcement, Setup};

use super::Code;
use super::limits::{ABSENCE, SILENCE};
use super::protocol::{
    Edition, Farewell, Greeting, Item, Lead, Malformed, MemberId, Request, Standing, Token, Wish,
    decode,
};
use audit::Audit;
use depot::Depot;
use member::{Attention, Member};
use table::Table;

/// A game that has come for a seat has this long to fetch the night and take one.
const SEATING: Duration = Duration::from_secs(120);
/// A game whose night goes astray this often is dropped.
const MOST_MISMATCHES: u8 = 3;

/// One connection, as whatever owns the sockets numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId(pub u64);

/// What a room wants done with a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dispatch {
    /// Send it this message.
    Send(LineId, Vec<u8>),
    /// Close it, for this reason.
    Close(LineId, Farewell),
}

/// Up to four games that play one night. It never runs the rules.
///
/// Every `now` is the time since any one moment. After each call, take its
/// [`dispatches`](Self::dispatches).
#[derive(Debug)]
pub struct Room {
    code: Code,
    edition: Edition,
    /// The longest present first.
    members: Vec<Member>,
    newest: MemberId,
    table: Table,
    depot: Depot,
    audit: Audit,
    is_locked: bool,
    /// As the members were last told.
    standing: Option<Standing>,
    outbox: Vec<Dispatch>,
}

impl Room {
    /// How often [`tick`](Self::tick) is to be called.
    pub const TICK: Duration = Duration::from_millis(50);

    /// Opens a room, paused, for the game that sent `greeting`. `token` is to be that game's.
    pub fn open(
        code: Code,
        line: LineId,
        greeting: &Greeting,
        token: Token,
        now: Duration,
    ) -> Result<Self, Farewell> {
        let Wish::Open(opening) = &greeting.wish else {
            return Err(Farewell::Malformed);
        };
        let opener = MemberId::default();
        let mut room = Self {
            code,
            edition: greeting.edition,
            members: vec![Member::new(opener, token, now)],
            newest: opener,
            table: Table::open(opening, opener)?,
            depot: Depot::default(),
            audit: Audit::default(),
            is_locked: false,
            standing: None,
            outbox: Vec::new(),
        };
        room.members[0].connect(line, code, now);
        room.publish(now);
        Ok(room)
    }

    /// Lets in the game that sent `greeting`. If it is new to the room, `token` is to be its own.
    pub fn admit(
        &mut self,
        line: LineId,
        greeting: &Greeting,
        token: Token,
        now: Duration,
    ) -> Result<(), Farewell> {
        if let Wish::Open(_) = greeting.wish {
            return Err(Farewell::Malformed);
        }
        greeting.edition.fit(self.edition)?;
        let index = match self.returning(greeting) {
            Some(index) => index,
            None => self.enrol(token, now)?,
        };
        self.hang_up(index, Farewell::Replaced, now);
        self.members[index].connect(line, self.code, now);
        self.publish(now);
        Ok(())
    }

    /// Whether `greeting` has the token of one of its members.
    pub fn knows(&self, greeting: &Greeting) -> bool {
        self.returning(greeting).is_some()
    }

    /// Takes a message. One that makes no sense closes its connection.
    pub fn hear(&mut self, line: LineId, message: &[u8], now: Duration) {
        let Some(index) = self.member_on(line) else {
            return;
        };
        self.members[index].heard = now;
        let request = decode(message).map_err(Farewell::from);
        if let Err(farewell) = request.and_then(|request| self.answer(index, request, now)) {
            self.hang_up(index, farewell, now);
        }
        self.publish(now);
    }

    /// A connection has closed. Its game keeps its seats for a while.
    pub fn lose(&mut self, line: LineId, now: Duration) {
        if let Some(index) = self.member_on(line) {
            self.disconnect(index, now);
            self.publish(now);
        }
    }

    /// Does what the passing of time calls for.
    pub fn tick(&mut self, now: Duration) {
        for index in (0..self.members.len()).rev() {
            self.look_in_on(index, now);
        }
        self.table.fill_in(now);
        self.judge(now);
        self.depot
            .restock(&mut self.members, self.table.settled(), now);
        let needed = self
            .members
            .iter()
            .filter_map(|it| it.needs_from(self.table.settled()));
        if let Some(step) = self.depot.step() {
            self.table.forget_before(needed.fold(step, u64::min));
        }
        if !self.table.has_room(now) {
            self.close(Farewell::NightTooLarge, now);
        }
        self.publish(now);
        for member in &mut self.members {
            member.tell_settled(self.table.settled(), &mut self.outbox);
        }
    }

    /// Sends every game away, for that reason.
    pub fn close(&mut self, farewell: Farewell, now: Duration) {
        while !self.members.is_empty() {
            self.dismiss(0, farewell, now);
        }
    }

    /// What is to be done with the connections, in order.
    pub fn dispatches(&mut self) -> impl Iterator<Item = Dispatch> {
        self.outbox.drain(..)
    }

    /// Whether no game is in it, or could come back to it.
    pub fn is_over(&self) -> bool {
        self.members.is_empty()
    }

    fn answer(&mut self, index: usize, request: Request, now: Duration) -> Result<(), Farewell> {
        let member = &mut self.members[index];
        let (id, is_live) = (member.id, member.is_live());
        match request {
            Request::Time(asked) => member.tell(Item::Time { asked, is: now }),
            Request::CatchUp(from) => member.ask_to_catch_up(from, now)?,
            Request::More => member.ask_for_more(),
            Request::Leave => self.dismiss(index, Farewell::Left, now),
            // It sent these before it heard that it is away, and will ask again.
            _ if !is_live => {}
            Request::Controls(runs) => {
                for (stay, run) in runs {
                    self.table.take(id, stay, run)?;
                }
            }
            Request::Sit(player) if !player.is_within_limits() => Err(Malformed)?,
            Request::Sit(player) => {
                let is_kept_for_another = self.table.has_seated(id) && self.free_seats() == 0;
                if is_kept_for_another || !self.table.seat(id, player, now) {
                    self.members[index].tell(Item::NoSeat);
                }
            }
            Request::Announce(announcement) => self.table.announce(id, announcement, now),
            Request::Hide => self.excuse(index, Item::Away, now),
            Request::Pause(witch) => self.table.pause(id, witch),
            Request::Resume => self.table.resume(id, now),
            Request::Fingerprint(step, print) if step <= self.table.settled() => {
                member.has_played = step;
                self.audit.report(id, step, print);
            }
            Request::Fingerprint(..) => Err(Malformed)?,
            Request::Checkpoint { step, bytes } => {
                self.depot
                    .begin(id, step, bytes as usize, self.table.steps())?;
            }
            Request::Piece(piece) => self.depot.add(id, &piece)?,
            Request::Lead(lead) if self.leader() == id => self.follow(lead, now),
            Request::Lead(_) => {}
        }
        Ok(())
    }

    fn follow(&mut self, lead: Lead, now: Duration) {
        match lead {
            Lead::Lock(is_locked) => self.is_locked = is_locked,
            Lead::Speed(speed) => self.table.set_speed(speed),
            Lead::Remove(witch) => {
                let holder = self.table.holder_of(witch);
                if let Some(index) = self.members.iter().position(|it| Some(it.id) == holder) {
                    self.dismiss(index, Farewell::Removed, now);
                }
            }
        }
    }

    fn look_in_on(&mut self, index: usize, now: Duration) {
        let member = &mut self.members[index];
        if self.table.has_seated(member.id) {
            member.seatless_since = now;
        }
        let is_seatless = now > member.seatless_since;
        let is_long_gone = !member.is_connected() && (is_seatless || now > member.heard + ABSENCE);
        if member.has_waited_in_vain(now) {
            self.hang_up(index, Farewell::NoNight, now);
        } else if is_long_gone || now > member.seatless_since + SEATING {
            self.dismiss(index, Farewell::TooSlow, now);
        } else if member.is_live() && now > member.heard + SILENCE {
            self.excuse(index, Item::Away, now);
        }
    }

    fn judge(&mut self, now: Duration) {
        let live = self.members.iter().filter(|it| it.is_live());
        let jury: Vec<_> = live.map(|it| it.id).collect();
        for outvoted in self.audit.verdict(&jury, self.table.settled()) {
            let Some(index) = self.members.iter().position(|it| it.id == outvoted) else {
                continue;
            };
            self.depot.distrust(outvoted);
            let member = &mut self.members[index];
            member.mismatches += 1;
            member.astray_at = Some(self.table.settled());
            match member.mismatches {
                MOST_MISMATCHES => self.dismiss(index, Farewell::OutOfStep, now),
                _ => self.excuse(index, Item::Astray, now),
            }
        }
    }

    /// Passes on all that is new: to each live member at once, and to the rest as they catch up.
    fn publish(&mut self, now: Duration) {
        self.table.keep_time(now);
        let standing = self.table.standing(self.leader(), self.is_locked);
        let is_changed = self.standing.replace(standing) != Some(standing);
        let news = self.table.take_news();
        for member in &mut self.members {
            if member.is_live() {
                let id = member.id;
                let not_its_own = news.iter().filter(|(source, _)| *source != Some(id));
                not_its_own.for_each(|(_, item)| member.tell(item.clone()));
                if is_changed {
                    member.tell(Item::Standing(standing));
                }
                member.settled = self.table.settled();
            }
            briefing::give(
                member,
                &self.table,
                &self.depot,
                standing,
                now,
                &mut self.outbox,
            );
            member.flush(&mut self.outbox);
        }
    }

    fn enrol(&mut self, token: Token, now: Duration) -> Result<usize, Farewell> {
        if self.is_locked {
            return Err(Farewell::RoomLocked);
        }
        if self.free_seats() == 0 {
            return Err(Farewell::RoomFull);
        }
        self.newest.0 += 1;
        self.members.push(Member::new(self.newest, token, now));
        Ok(self.members.len() - 1)
    }

    /// Those that are neither taken nor kept for a game that is on its way in.
    fn free_seats(&self) -> usize {
        let coming = self
            .members
            .iter()
            .filter(|it| !self.table.has_seated(it.id));
        Setup::MOST_WITCHES.saturating_sub(self.table.seated().count() + coming.count())
    }

    /// Stops waiting for a member's witches, and says why.
    fn excuse(&mut self, index: usize, why: Item, now: Duration) {
        let member = &mut self.members[index];
        member.attention = Attention::Away;
        member.tell(why);
        self.depot.cancel_order_of(member.id);
        self.table
            .announce_all(member.id, |witch| Announcement::GoesAway { witch }, now);
    }

    fn disconnect(&mut self, index: usize, now: Duration) -> Option<LineId> {
        self.excuse(index, Item::Away, now);
        self.members[index].disconnect(now)
    }

    fn hang_up(&mut self, index: usize, farewell: Farewell, now: Duration) {
        let line = self.disconnect(index, now);
        self.outbox
            .extend(line.map(|line| Dispatch::Close(line, farewell)));
    }

    fn dismiss(&mut self, index: usize, farewell: Farewell, now: Duration) {
        let id = self.members[index].id;
        self.table
            .announce_all(id, |witch| Announcement::Leaves { witch }, now);
        self.hang_up(index, farewell, now);
        self.members.remove(index);
    }

    fn leader(&self) -> MemberId {
        let mut connected = self.members.iter().filter(|it| it.is_connected());
        let seated = connected.find(|it| self.table.has_seated(it.id));
        seated
            .or(self.members.first())
            .map_or(self.newest, |it| it.id)
    }

    fn returning(&self, greeting: &Greeting) -> Option<usize> {
        let mut members = self.members.iter();
        members.position(|it| greeting.wish == Wish::Join(Some(it.token)))
    }

    fn member_on(&self, line: LineId) -> Option<usize> {
        self.members.iter().position(|it| it.is_on(line))
    }
}
