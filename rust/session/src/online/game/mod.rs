//! A game's side of a room.

mod cues;
mod handover;
mod intake;
mod line;
mod outgoing;
mod prediction;
mod seats;
mod status;
#[cfg(test)]
mod tests;
mod watch;

use std::time::Duration;

use coven_rules::{Announcement, Night, STEPS_PER_SECOND, WitchId};

use super::Code;
use super::limits::{STEPS_AHEAD, STEPS_PER_AUDIT};
use super::protocol::{
    Edition, Farewell, Greeting, Item, Lead, Opening, Player, Request, Token, Wish,
};
use crate::{Recording, Session};
use handover::Courier;
use intake::{Intake, Stage};
use line::Line;
pub use line::Order;
use outgoing::Outgoing;
use prediction::Prediction;
pub use seats::Friend;
use seats::Seats;
pub use status::{Ending, Figures, Status};
pub(super) use watch::Watch;

/// A longer frame counts as this long toward any wait, since the game was not listening meanwhile.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// Controls are sent this many steps at a time, which halves the traffic for 8 ms on average.
const STEPS_PER_MESSAGE: u64 = 2;

/// A game in a room. It plays a [`Session`] in place of [`Session::frame`].
///
/// Its owner has the socket: it carries out the [`orders`](Self::orders), and reports with
/// [`connected`](Self::connected), [`receive`](Self::receive) and [`closed`](Self::closed). Every
/// `now` is the time since any one moment.
pub struct Online {
    greeting: Greeting,
    code: Option<Code>,
    /// Whom to seat, if it has no seat.
    player: Player,
    line: Line,
    watch: Watch,
    seats: Seats,
    intake: Intake,
    prediction: Prediction,
    outgoing: Outgoing,
    courier: Courier,
    astray: Option<Recording>,
    last_frame: Option<Duration>,
    is_last: Box<dyn Fn(&Night) -> bool>,
    figures: Figures,
    ending: Option<Ending>,
}

impl Online {
    /// Opens a room, paused, for the night of `session` and the witches whom this game flies.
    ///
    /// # Panics
    /// If it flies none.
    pub fn host(session: &Session, seats: Vec<(WitchId, Player)>) -> Self {
        let night = session.settled_night();
        let (step, player) = (night.clock().steps(), seats[0].1.clone());
        let own: Vec<_> = seats.iter().map(|seat| seat.0).collect();
        let is_away = |id: &&WitchId| !night.witch(**id).presence.is_here();
        let dozing = own[1..].iter().filter(is_away).copied().collect();
        let opening = Opening {
            step: step as u32,
            roster: night.witches().len() as u8,
            is_fair: true,
            seats,
        };
        Self {
            seats: Seats::holding(own, dozing),
            intake: Intake::with_night_at(step),
            ..Self::new(Wish::Open(opening), None, player)
        }
    }

    /// Joins the room of `code`. With the `token` of an earlier visit, it takes its seats back.
    pub fn join(code: Code, token: Option<Token>, player: Player) -> Self {
        Self::new(Wish::Join(token), Some(code), player)
    }

    fn new(wish: Wish, code: Option<Code>, player: Player) -> Self {
        let mut line = Line::default();
        line.connect(code);
        Self {
            greeting: Greeting {
                edition: Edition::ours(),
                wish,
            },
            code,
            player,
            line,
            watch: Watch::default(),
            seats: Seats::default(),
            intake: Intake::default(),
            prediction: Prediction::default(),
            outgoing: Outgoing::default(),
            courier: Courier::default(),
            astray: None,
            last_frame: None,
            is_last: Box::new(|_| false),
            figures: Figures::default(),
            ending: None,
        }
    }

    /// Has the room that it is about to open say that nobody earns from its night.
    pub fn earn_nothing(&mut self) {
        if let Wish::Open(opening) = &mut self.greeting.wish {
            opening.is_fair = false;
        }
    }

    /// Has it greet as a game of another edition would.
    pub fn pose_as(&mut self, edition: Edition) {
        self.greeting.edition = edition;
    }

    /// Has it settle nothing after the first step of which `is_last` holds, so that games can be compared there.
    pub fn settle_until(&mut self, is_last: impl Fn(&Night) -> bool + 'static) {
        self.is_last = Box::new(is_last);
    }

    /// What is to be done with the socket, in order.
    pub fn orders(&mut self) -> impl Iterator<Item = Order> + use<> {
        std::mem::take(&mut self.line.orders).into_iter()
    }

    /// The socket has opened.
    pub fn connected(&mut self, now: Duration) {
        if self.ending.is_none() {
            self.line.greet(&self.greeting);
            self.line.send(&Request::Time(now));
            self.fall_behind();
        }
    }

    /// Takes a message from the socket.
    pub fn receive(&mut self, message: &[u8], now: Duration) {
        self.attempt(|online| {
            let Some(bulletin) = online.line.read(message)? else {
                return Ok(());
            };
            for item in bulletin.items {
                online.take(item, now)?;
            }
            Ok(online.intake.settle_to(bulletin.settled)?)
        });
    }

    /// The socket has closed, perhaps with a code, or could not be opened.
    pub fn closed(&mut self, code: Option<u16>) {
        let has_played = self.seats.standing.is_some();
        self.attempt(|online| match online.line.lose(code) {
            Err(Ending::Told(Farewell::NoSuchRoom)) if has_played => Err(Ending::Lost),
            other => other,
        });
    }

    /// A frame of a game that has joined, and has no night yet. It gives the night once that has come.
    pub fn wait_for_night(&mut self, now: Duration) -> Option<Session> {
        let mut session = None;
        self.attempt(|online| {
            online.keep_in_touch(now)?;
            session = online.intake.take_night(None)?;
            Ok(())
        });
        session
    }

    /// A frame: it plays `session` as far as is settled, and shows it at the room's present.
    pub fn frame(&mut self, session: &mut Session, now: Duration) {
        session.clear_feeds();
        self.attempt(|online| online.play(session, now));
    }

    /// Asks for a seat for one more player at this game. If one is free, it comes some frames
    /// later, or once the game has caught up with the room.
    pub fn sit(&mut self, player: Player) {
        let request = self.seats.ask(player);
        if self.is_live() {
            self.line.send(&request);
        }
    }

    /// Has the relay announce something of one of its own witches.
    pub fn announce(&mut self, announcement: Announcement) {
        // The relay names the step at which the controls that it has come to an end.
        self.send_controls(1);
        self.seats.note(announcement);
        self.line.send(&Request::Announce(announcement));
    }

    /// Says that the game is about to fall silent, so that nobody waits for it.
    pub fn hide(&mut self) {
        self.line.send(&Request::Hide);
    }

    /// Pauses everyone, in the name of one of its own witches.
    pub fn pause(&mut self, witch: WitchId) {
        self.line.send(&Request::Pause(witch));
    }

    /// Ends a pause, whoever began it.
    pub fn resume(&mut self) {
        self.line.send(&Request::Resume);
    }

    /// Keeps newcomers out, or lets them in again, if it leads the room.
    pub fn lock(&mut self, is_locked: bool) {
        self.line.send(&Request::Lead(Lead::Lock(is_locked)));
    }

    /// Sends away the game that flies `witch`, if it leads the room.
    pub fn remove(&mut self, witch: WitchId) {
        self.line.send(&Request::Lead(Lead::Remove(witch)));
    }

    /// Sets the room's speed, as a share of the usual, if it leads the room.
    pub fn set_speed(&mut self, speed: f64) {
        self.line
            .send(&Request::Lead(Lead::Speed((speed * 100.0).round() as u8)));
    }

    /// Gives up its seats.
    pub fn leave(&mut self) {
        self.send_controls(1);
        self.line.send(&Request::Leave);
        self.attempt(|_| Err(Ending::Told(Farewell::Left)));
    }

    /// How it stands at `now`.
    pub fn status(&self, now: Duration) -> Status {
        let (Some(standing), Some(time)) = (self.seats.standing, self.watch.relay_time(now)) else {
            return match self.intake.stage {
                _ if self.ending.is_some() => Status::Ended,
                Stage::Behind | Stage::Asking => Status::Connecting,
                _ => Status::CatchingUp,
            };
        };
        let is_stuck = self.prediction.position >= (self.intake.settled() + STEPS_AHEAD) as f64;
        let count = standing
            .timetable
            .from
            .saturating_sub(time)
            .as_secs_f64()
            .ceil() as u8;
        match count {
            _ if self.ending.is_some() => Status::Ended,
            _ if is_stuck || !self.line.is_up() => Status::Reconnecting,
            _ if !self.is_live() || self.seats.own().is_empty() => Status::CatchingUp,
            _ if standing.is_paused => Status::Paused(standing.paused_by),
            0 => Status::Playing,
            count => Status::CountingIn(count),
        }
    }

    /// Why it is no longer in the room, once that is so. Its session can then
    /// [play on alone](Session::play_on_alone).
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The room's code, and the token by which to come back to it, once it has been let in.
    pub fn ticket(&self) -> Option<(Code, Token)> {
        match self.greeting.wish {
            Wish::Join(token) => self.code.zip(token),
            Wish::Open(_) => None,
        }
    }

    /// Whether the relay has ever let it in.
    pub fn is_let_in(&self) -> bool {
        self.line.has_been_in
    }

    /// Whether it has taken back the seats of an earlier visit.
    pub fn has_returned(&self) -> bool {
        self.seats.has_returned
    }

    /// How many seats it has asked for, and has yet to be given or refused.
    pub fn seats_awaited(&self) -> usize {
        self.seats.awaited()
    }

    /// The witches whom this game flies. The first that it had comes first.
    pub fn own_witches(&self) -> &[WitchId] {
        self.seats.own()
    }

    /// Whether it has said that nobody is at the controls of that witch of its own.
    pub fn is_dozing(&self, witch: WitchId) -> bool {
        self.seats.is_dozing(witch)
    }

    /// Whether the room says that its night is one to earn from.
    pub fn is_fair(&self) -> bool {
        self.seats.standing.is_some_and(|it| it.is_fair)
    }

    /// Everyone who has a seat.
    pub fn friends(&self) -> impl Iterator<Item = Friend<'_>> {
        self.seats.friends()
    }

    /// Whether the room keeps newcomers out.
    pub fn is_locked(&self) -> bool {
        self.seats.standing.is_some_and(|it| it.is_locked)
    }

    /// The night's seconds to one of the player's. It is 0 while the room stands still.
    pub fn speed(&self, now: Duration) -> f64 {
        let timed = self.seats.standing.zip(self.watch.relay_time(now));
        let rate = timed.map_or(0.0, |(standing, time)| standing.timetable.rate_at(time));
        rate / f64::from(STEPS_PER_SECOND)
    }

    /// The recording of a night that went astray and has been replaced, for `coven compare`.
    pub fn take_astray_recording(&mut self) -> Option<Recording> {
        self.astray.take()
    }

    /// How well it has gone.
    pub fn figures(&self) -> Figures {
        Figures {
            sent: self.outgoing.sent,
            filled_in: self.outgoing.filled_in,
            correction: self.prediction.correction,
            round_trip: self.watch.round_trip(),
            ..self.figures
        }
    }

    fn take(&mut self, item: Item, now: Duration) -> Result<(), Ending> {
        match item {
            Item::Time { asked, is } => self.watch.take_answer(asked, is, now),
            // It has been gone for so long that its seats have been given up.
            Item::Welcome { member, .. }
                if member != self.seats.member && !self.seats.own().is_empty() =>
            {
                return Err(Ending::Lost);
            }
            Item::Welcome {
                code,
                token,
                member,
            } => {
                (self.code, self.seats.member) = (Some(code), member);
                self.greeting.wish = Wish::Join(Some(token));
            }
            Item::Standing(standing) => self.seats.stand(standing),
            Item::Seated(witch, player) => self.seats.seat(witch, player)?,
            Item::NoSeat => self.seats.take_refusal(),
            Item::Away => self.fall_behind(),
            Item::Astray => {
                self.intake.give_up_night();
                self.fall_behind();
            }
            Item::Briefing { step, bytes } => self.intake.begin(step, bytes as usize)?,
            Item::Piece(piece) => self.intake.add_piece(&piece)?,
            Item::MoreToCome => self.line.send(&Request::More),
            Item::CaughtUp => self.intake.stage = Stage::Replaying,
            Item::CheckpointWanted => self.courier.is_wanted = true,
            Item::Controls(run) => self.intake.ledger.write(&run)?,
            Item::FilledIn(run) => {
                self.intake.ledger.write(&run)?;
                if self.seats.own().contains(&run.witch) {
                    self.outgoing.skip(&run);
                }
            }
            Item::Announced(step, announcement) => {
                self.intake.ledger.announce(step, announcement)?;
                if let Announcement::Arrives { witch, .. } = announcement {
                    self.outgoing.arrive(witch, step);
                }
            }
        }
        Ok(())
    }

    fn play(&mut self, session: &mut Session, now: Duration) -> Result<(), Ending> {
        let passed = self.keep_in_touch(now)?;
        if let Some(fresh) = self.intake.take_night(Some(session.settled_night()))? {
            let recording = session.start_again_from(fresh);
            self.prediction = Prediction::default();
            self.figures.restarts += 1;
            if self.intake.take_blame() {
                self.astray = Some(recording);
                self.figures.repairs += 1;
            }
        }
        if !self.intake.has_night() {
            return Ok(());
        }
        self.dress(session);
        self.settle(session, passed);
        if let Some((standing, time)) = self.seats.standing.zip(self.watch.relay_time(now)) {
            let position = &mut self.prediction.position;
            *position = watch::keep_pace(*position, passed, standing.timetable, time);
        }
        // Nothing is foreseen from the middle of a backlog.
        if self.intake.settled() > session.settled_night().clock().steps() + STEPS_AHEAD {
            self.prediction.position = 0.0;
        }
        let flown: Vec<_> = self
            .seats
            .flown()
            .filter(|_| self.intake.stage != Stage::Briefed)
            .collect();
        self.prediction
            .show(session, &mut self.intake.ledger, &flown, passed);
        let is_playing = self.status(now) == Status::Playing;
        self.send_controls(if is_playing { STEPS_PER_MESSAGE } else { 1 });
        // A checkpoint from before the relay's asking might be too old for it.
        if self.is_live() && session.settled_night().clock().steps() == self.intake.settled() {
            self.courier.collect(session).map_err(Ending::Told)?;
        }
        let send = |request| self.line.send(&request);
        self.courier
            .go_on(passed.min(LONGEST_FRAME), is_playing, send);
        Ok(())
    }

    fn settle(&mut self, session: &mut Session, passed: Duration) {
        let (intake, line) = (&mut self.intake, &mut self.line);
        self.prediction.settle(
            session,
            &intake.ledger,
            intake.settled(),
            passed,
            &self.is_last,
            |night| {
                let step = night.clock().steps();
                if intake.stage == Stage::Live && step.is_multiple_of(STEPS_PER_AUDIT) {
                    line.send(&Request::Fingerprint(step, night.fingerprint()));
                }
            },
        );
        if intake.is_unattended() {
            session.clear_feeds();
        }
        if intake.has_played(session.settled_night().clock().steps()) {
            self.seats
                .claims(&self.player)
                .iter()
                .for_each(|claim| line.send(claim));
        }
    }

    fn dress(&mut self, session: &mut Session) {
        if std::mem::take(&mut self.seats.is_redressed) {
            for friend in self.seats.friends() {
                session
                    .label_mut()
                    .dress(friend.witch, friend.player.outfit());
            }
        }
    }

    fn send_controls(&mut self, least: u64) {
        if self.is_live()
            && let Some(controls) = self.outgoing.take(&self.intake.ledger, &self.seats, least)
        {
            self.line.send(&controls);
        }
    }

    /// Gives the time since the last frame.
    fn keep_in_touch(&mut self, now: Duration) -> Result<Duration, Ending> {
        let passed = now.saturating_sub(self.last_frame.replace(now).unwrap_or(now));
        self.line.wait(passed.min(LONGEST_FRAME), self.code)?;
        if self.watch.asks(now) {
            self.line.send(&Request::Time(now));
        }
        if let Some(request) = self.intake.request().filter(|_| self.line.is_up()) {
            self.line.send(&request);
            self.intake.stage = Stage::Asking;
        }
        Ok(passed)
    }

    /// The relay tells it nothing more of the night until it asks.
    fn fall_behind(&mut self) {
        self.intake.stage = Stage::Behind;
        self.courier = Courier::default();
    }

    fn is_live(&self) -> bool {
        self.intake.stage == Stage::Live && self.line.is_up()
    }

    fn attempt(&mut self, deed: impl FnOnce(&mut Self) -> Result<(), Ending>) {
        if self.ending.is_none()
            && let Err(ending) = deed(self)
        {
            self.ending = Some(ending);
            self.line.hang_up();
        }
    }
}
