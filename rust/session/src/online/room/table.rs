//! A room's seats and clock, and the controls that count.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use coven_rules::{Announcement, Controls, Setup, WitchId};

use crate::online::ledger::Ledger;
use crate::online::limits::{PATIENCE, PING_GAP, STEPS_AHEAD};
use crate::online::protocol::{Holder, Item, Malformed, MemberId, Opening, Player, Run, Standing};
use crate::online::timetable::Timetable;

/// The count before a paused room plays on.
const COUNTDOWN: Duration = Duration::from_secs(3);
/// In hundredths of the usual speed.
const SPEEDS: RangeInclusive<u8> = 25..=100;

#[derive(Debug)]
pub(super) struct Table {
    seats: [Option<Seat>; Setup::MOST_WITCHES],
    /// How many arrivals there have been.
    stays: u8,
    ledger: Ledger,
    /// Every step before this has all its controls. It never passes the clock, so an announcement
    /// for the present step is always in time.
    settled: u64,
    timetable: Timetable,
    speed: u8,
    is_paused: bool,
    paused_by: Option<WitchId>,
    is_fair: bool,
    /// When the count after a pause ends.
    counted_in: Duration,
    /// Where the clock stood at each recent tick.
    passed: VecDeque<(Duration, u64)>,
    /// Each with the member that knows it already.
    news: Vec<(Option<MemberId>, Item)>,
}

#[derive(Debug)]
pub(super) struct Seat {
    pub player: Player,
    holder: Holder,
    may_ping: Duration,
}

impl Table {
    /// Any witch of the roster who is not the opener's goes away.
    pub fn open(opening: &Opening, opener: MemberId) -> Result<Self, Malformed> {
        let (step, roster) = (opening.step.into(), opening.roster.into());
        let first = opening.seats.first().ok_or(Malformed)?.0;
        let mut table = Self {
            seats: Default::default(),
            stays: 0,
            ledger: Ledger::starting_at(step),
            settled: step,
            timetable: Timetable::standing_at(step),
            speed: *SPEEDS.end(),
            is_paused: true,
            paused_by: Some(first),
            is_fair: opening.is_fair,
            counted_in: Duration::ZERO,
            passed: VecDeque::new(),
            news: Vec::new(),
        };
        for (witch, player) in &opening.seats {
            let seats = table
                .seats
                .get_mut(..roster)
                .filter(|_| player.is_within_limits());
            let seat = seats.and_then(|seats| seats.get_mut(witch.index()));
            *seat.ok_or(Malformed)? = Some(Seat::new(opener, *witch != first, player.clone()));
        }
        for witch in WitchId::all().take(roster) {
            if table.holder_of(witch).is_none() {
                table
                    .ledger
                    .announce(step, Announcement::GoesAway { witch })?;
            }
        }
        Ok(table)
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn settled(&self) -> u64 {
        self.settled
    }

    /// The settled steps from which a game could play on.
    pub fn steps(&self) -> RangeInclusive<u64> {
        self.ledger.first()..=self.settled
    }

    /// Whether the controls that may come before long would be within the limit.
    pub fn has_room(&self, now: Duration) -> bool {
        self.ledger
            .has_room_until(self.timetable.step_at(now) + 2 * STEPS_AHEAD)
    }

    pub fn seated(&self) -> impl Iterator<Item = (WitchId, &Seat)> {
        let seats = WitchId::all().zip(&self.seats);
        seats.filter_map(|(witch, seat)| Some((witch, seat.as_ref()?)))
    }

    pub fn has_seated(&self, member: MemberId) -> bool {
        self.seated().any(|(_, seat)| seat.holder.member == member)
    }

    pub fn holder_of(&self, witch: WitchId) -> Option<MemberId> {
        Some(self.seats.get(witch.index())?.as_ref()?.holder.member)
    }

    pub fn standing(&self, leader: MemberId, is_locked: bool) -> Standing {
        Standing {
            timetable: self.timetable,
            is_paused: self.is_paused,
            paused_by: self.paused_by,
            holders: self
                .seats
                .each_ref()
                .map(|seat| seat.as_ref().map(|it| it.holder)),
            leader,
            is_locked,
            is_fair: self.is_fair,
        }
    }

    pub fn take_news(&mut self) -> Vec<(Option<MemberId>, Item)> {
        std::mem::take(&mut self.news)
    }

    /// Gives `player` the first free seat, so that the roster grows one by one. False if there is none.
    pub fn seat(&mut self, member: MemberId, player: Player, now: Duration) -> bool {
        let Some(witch) = WitchId::all().find(|&it| self.holder_of(it).is_none()) else {
            return false;
        };
        let spell = player.spell;
        self.news.push((None, Item::Seated(witch, player.clone())));
        self.seats[witch.index()] = Some(Seat::new(member, self.has_seated(member), player));
        self.announce(member, Announcement::Arrives { witch, spell }, now);
        true
    }

    /// Takes those of a member's controls that are awaited, and have not been filled in already.
    pub fn take(&mut self, member: MemberId, stay: u8, mut run: Run) -> Result<(), Malformed> {
        let seat = self.seats.get(run.witch.index()).ok_or(Malformed)?;
        let is_awaited = |it: Holder| it.member == member && it.is_here && it.stay == stay;
        if !seat.as_ref().is_some_and(|seat| is_awaited(seat.holder)) {
            return Ok(());
        }
        let end = self.ledger.end(run.witch);
        if run.from > end || run.end() > self.settled + STEPS_AHEAD {
            return Err(Malformed);
        }
        if run.end() > end {
            run.controls.drain(..(end - run.from) as usize);
            run.from = end;
            self.ledger.write(&run)?;
            self.news.push((Some(member), Item::Controls(run)));
        }
        Ok(())
    }

    /// Names the step of a member's announcement, unless that would change nothing.
    pub fn announce(&mut self, member: MemberId, announcement: Announcement, now: Duration) {
        let witch = announcement.witch();
        let seat = self.seats.get_mut(witch.index()).and_then(Option::as_mut);
        let Some(seat) = seat.filter(|seat| seat.holder.member == member) else {
            return;
        };
        let (present, end) = (self.timetable.step_at(now), self.ledger.end(witch));
        let mut step = if seat.holder.is_here {
            end
        } else {
            end.max(present)
        };
        match (announcement, seat.holder.is_here) {
            (Announcement::Arrives { .. }, false) => {
                self.stays = self.stays.wrapping_add(1);
                (seat.holder.is_here, seat.holder.stay) = (true, self.stays);
            }
            (Announcement::GoesAway { .. }, true) => seat.holder.is_here = false,
            (Announcement::Leaves { .. }, _) => {
                self.seats[witch.index()] = None;
                self.paused_by.take_if(|it| *it == witch);
            }
            (Announcement::Pings { .. }, true) if now >= seat.may_ping => {
                (step, seat.may_ping) = (present, now + PING_GAP);
            }
            _ => return,
        }
        // A ledger that is full closes the room at its next tick.
        if self.ledger.announce(step, announcement).is_ok() {
            self.news.push((None, Item::Announced(step, announcement)));
        }
        if matches!(announcement, Announcement::Arrives { .. })
            && self.timetable.rate_at(now) == 0.0
        {
            // A paused room plays that one step, or she would have no witch to look at.
            self.timetable.step = step + 1;
        }
    }

    /// The same for each of a member's witches.
    pub fn announce_all(
        &mut self,
        member: MemberId,
        of: fn(WitchId) -> Announcement,
        now: Duration,
    ) {
        WitchId::all().for_each(|witch| self.announce(member, of(witch), now));
    }

    pub fn pause(&mut self, member: MemberId, witch: WitchId) {
        if self.holder_of(witch) == Some(member) && !self.is_paused {
            (self.is_paused, self.paused_by) = (true, Some(witch));
        }
    }

    /// One who is alone needs no warning.
    pub fn resume(&mut self, member: MemberId, now: Duration) {
        let has_company = self.seated().any(|(_, seat)| seat.holder.member != member);
        if self.is_paused {
            (self.is_paused, self.paused_by) = (false, None);
            self.counted_in = now + COUNTDOWN * u32::from(has_company);
        }
    }

    pub fn set_speed(&mut self, speed: u8) {
        self.speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
    }

    /// Stops or starts the clock as it is now to be, and settles what can be.
    pub fn keep_time(&mut self, now: Duration) {
        let runs = !self.is_paused && self.awaited().next().is_some();
        let (step, speed) = (self.timetable.step_at(now), self.speed * u8::from(runs));
        if speed != self.timetable.speed {
            let from = now.max(self.counted_in);
            self.timetable = Timetable { step, from, speed };
        }
        let ends = self.awaited().map(|witch| self.ledger.end(witch));
        self.settled = ends.fold(step, u64::min);
    }

    /// Has every witch rest in the steps for which her controls are overdue.
    pub fn fill_in(&mut self, now: Duration) {
        self.passed.push_back((now, self.timetable.step_at(now)));
        let mut due = 0;
        while let Some((_, step)) = self.passed.pop_front_if(|(at, _)| now >= *at + PATIENCE) {
            due = step;
        }
        for witch in Vec::from_iter(self.awaited()) {
            let from = self.ledger.end(witch);
            let missing = due.saturating_sub(from).min(Ledger::MOST_STEPS);
            let controls = vec![Controls::default(); missing as usize];
            let run = Run {
                witch,
                from,
                controls,
            };
            if missing > 0 && self.ledger.write(&run).is_ok() {
                self.news.push((None, Item::FilledIn(run)));
            }
        }
    }

    pub fn forget_before(&mut self, step: u64) {
        self.ledger.forget_before(step);
    }

    fn awaited(&self) -> impl Iterator<Item = WitchId> {
        let here = self.seated().filter(|(_, seat)| seat.holder.is_here);
        here.map(|(witch, _)| witch)
    }
}

impl Seat {
    fn new(member: MemberId, is_guest: bool, player: Player) -> Self {
        Self {
            player,
            holder: Holder {
                member,
                is_guest,
                is_here: false,
                stay: 0,
            },
            may_ping: Duration::ZERO,
        }
    }
}
