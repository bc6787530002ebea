//! The `OnlineRoom` class: a night that is played online, and the friends who are in it.

use coven_rules::WitchId;
use coven_session::online::{Ending, InvitationError, Online, Player, Status};
use coven_storage::envelope;
use godot::prelude::*;

use super::Night;
use crate::online::{Friends, Invite, Link};
use crate::record::record;
use crate::storage;
use crate::wording::say;

/// The recording of the last night that went its own way, for `coven compare`.
const ASTRAY_FILE: &str = "astray.coven";

record! {
    /// Whoever has a seat in a room.
    pub struct RoomPlayer {
        /// Her witch's place in the roster, from 0.
        number: u32,
        /// Plain text.
        name: GString,
        /// Whether she is at this machine.
        is_own: bool,
        is_leader: bool,
        /// Whether she is playing, and not away.
        is_here: bool,
    }
}

/// The room in which a night is played. Once that has left it, every call does nothing.
#[derive(GodotClass)]
#[class(no_init)]
pub struct OnlineRoom {
    night: Gd<Night>,
}

#[godot_api]
impl OnlineRoom {
    /// It has yet to be let in, is playing what it has missed, or has lost touch for now.
    #[constant]
    const OUT_OF_TOUCH: i32 = 0;
    /// The night goes on.
    #[constant]
    const PLAYING: i32 = 1;
    /// See `paused_by`.
    #[constant]
    const PAUSED: i32 = 2;
    /// See `count`.
    #[constant]
    const COUNTING_IN: i32 = 3;
    /// See `ending`.
    #[constant]
    const ENDED: i32 = 4;

    /// That of `night`. Null if it is not online.
    #[func]
    fn of(night: Option<Gd<Night>>) -> Option<Gd<Self>> {
        let night = night.filter(|night| night.bind().link.is_some())?;
        Some(Gd::from_object(Self { night }))
    }

    /// Opens one for `night` on `relay`, paused. It gives why it cannot, or nothing.
    #[func]
    fn open(mut night: Gd<Night>, relay: String, friends: Gd<Friends>) -> String {
        let relay = match relay.parse() {
            Ok(relay) => relay,
            Err(error) => return say(InvitationError::words(error), &[]),
        };
        let mut night = night.bind_mut();
        let (rules, outfits) = (night.settled(), &night.session.label().outfits);
        let seat = |&witch: &WitchId| {
            let spell = rules.witches().get(witch.index())?.casting.spell;
            let outfit = outfits.get(witch.index()).cloned().unwrap_or_default();
            let name =
                Some(friends.bind().kept.name.clone()).filter(|_| witch == night.own_witches[0]);
            Some((
                witch,
                Player::new(name.unwrap_or_default().as_str(), spell, &outfit),
            ))
        };
        let mut online = Online::host(
            &night.session,
            night.own_witches.iter().filter_map(seat).collect(),
        );
        if !night.is_fair {
            online.earn_nothing();
        }
        night.link = Some(Link::new(online, relay));
        String::new()
    }

    /// One of this class's constants.
    #[func]
    fn status(&self) -> i32 {
        match self.read(Link::status) {
            Some(Status::Connecting | Status::CatchingUp | Status::Reconnecting) => {
                Self::OUT_OF_TOUCH
            }
            Some(Status::Playing) => Self::PLAYING,
            Some(Status::Paused(_)) => Self::PAUSED,
            Some(Status::CountingIn(_)) => Self::COUNTING_IN,
            Some(Status::Ended) | None => Self::ENDED,
        }
    }

    /// The player who has paused everyone. Null if nobody has, or she has left.
    #[func]
    fn paused_by(&self) -> Option<Gd<RoomPlayer>> {
        let Some(Status::Paused(Some(witch))) = self.read(Link::status) else {
            return None;
        };
        self.players()
            .iter_shared()
            .find(|it| it.bind().number as usize == witch.index())
    }

    /// The whole seconds until the night goes on after a pause; otherwise 0.
    #[func]
    fn count(&self) -> u8 {
        match self.read(Link::status) {
            Some(Status::CountingIn(count)) => count,
            _ => 0,
        }
    }

    /// Why she is no longer in it; empty while she is.
    #[func]
    fn ending(&self) -> String {
        self.read(Link::ending).unwrap_or_default()
    }

    /// Whether that is because its relay never answered.
    #[func]
    fn was_never_reached(&self) -> bool {
        self.read(|link| link.online.ending() == Some(&Ending::Unreachable)) == Some(true)
    }

    /// Whether that is because her connection failed, so that her seat may still be there.
    #[func]
    fn was_lost(&self) -> bool {
        self.read(|link| link.online.ending() == Some(&Ending::Lost)) == Some(true)
    }

    /// The way to it. Null until the relay has let her in.
    #[func]
    fn invite(&self) -> Option<Gd<Invite>> {
        let room = self.read(|link| Some((link.relay.clone(), link.online.ticket()?.0)))??;
        Some(Gd::from_object(Invite { room: Ok(room) }))
    }

    /// Has `friends` keep the way back to her seat.
    #[func]
    fn remember_in(&self, mut friends: Gd<Friends>) {
        self.read(|link| friends.bind_mut().remember(link));
    }

    /// Everyone who has a seat.
    #[func]
    fn players(&self) -> Array<Gd<RoomPlayer>> {
        let night = self.night.bind();
        let friends = night.link.iter().flat_map(|link| link.online.friends());
        let players = friends.map(|friend| RoomPlayer {
            number: friend.witch.index() as u32,
            name: GString::from(&night.name_of(friend.witch)),
            is_own: friend.is_own,
            is_leader: friend.is_leader,
            is_here: friend.is_here,
        });
        players.map(Gd::from_object).collect()
    }

    /// Whether this game leads it.
    #[func]
    fn is_led_here(&self) -> bool {
        self.read(|link| link.online.friends().any(|it| it.is_own && it.is_leader)) == Some(true)
    }

    /// Whether it keeps newcomers out.
    #[func]
    fn is_locked(&self) -> bool {
        self.read(|link| link.online.is_locked()) == Some(true)
    }

    /// The night's seconds to one of the player's. It is 0 while the room stands still.
    #[func]
    fn speed(&self) -> f64 {
        self.read(Link::speed).unwrap_or_default()
    }

    /// How often the night has been replaced by a friend's. Each time, its recording starts afresh.
    #[func]
    fn restarts(&self) -> u32 {
        self.read(|link| link.online.figures().restarts)
            .unwrap_or_default()
    }

    /// If the last of those was because it went its own way, stores a recording of that, and gives the file.
    #[func]
    fn keep_what_went_astray(&mut self) -> PackedByteArray {
        let mut night = self.night.bind_mut();
        let recording = night
            .link
            .as_mut()
            .and_then(|link| link.online.take_astray_recording());
        let file = recording.inspect(|it| storage::save(ASTRAY_FILE, it));
        file.and_then(|it| envelope::seal(&it).ok())
            .unwrap_or_default()
            .into()
    }

    /// Pauses everyone, in her name.
    #[func]
    fn pause(&mut self) {
        let witch = self.night.bind().own_witches[0];
        self.say(|online| online.pause(witch));
    }

    /// Ends a pause, whoever began it.
    #[func]
    fn resume(&mut self) {
        self.say(Online::resume);
    }

    /// Says that the game is about to stop running, so that nobody waits for it.
    #[func]
    fn hide(&mut self) {
        self.say(Online::hide);
    }

    /// Only the leader can.
    #[func]
    fn lock(&mut self, is_locked: bool) {
        self.say(|online| online.lock(is_locked));
    }

    /// Only the leader can. Whoever shares that player's machine goes too.
    #[func]
    fn remove(&mut self, player: Gd<RoomPlayer>) {
        if let Some(witch) = WitchId::all().nth(player.bind().number as usize) {
            self.say(|online| online.remove(witch));
        }
    }

    /// Only the leader can.
    #[func]
    fn set_speed(&mut self, speed: f64) {
        self.say(|online| online.set_speed(speed));
    }

    /// Gives up her seats, if she still has them. The night is then this machine's alone.
    #[func]
    fn leave(&mut self) {
        self.say(Online::leave);
        self.hang_up();
    }

    /// The same, but the room keeps her seats as it would after a crash.
    #[func]
    fn hang_up(&mut self) {
        let night = &mut *self.night.bind_mut();
        if let Some(link) = night.link.take() {
            let mut flown = night.own_witches.clone();
            flown.retain(|&witch| !link.online.is_dozing(witch));
            night.session.play_on_alone(&flown);
        }
    }

    fn read<T>(&self, read: impl FnOnce(&Link) -> T) -> Option<T> {
        self.night.bind().link.as_ref().map(read)
    }

    fn say(&mut self, deed: impl FnOnce(&mut Online)) {
        if let Some(link) = &mut self.night.bind_mut().link {
            link.say(deed);
        }
    }
}

impl Night {
    /// A frame of a night that is online, which keeps the room's time.
    pub(super) fn frame_in(&mut self, mut link: Link) {
        self.guarded(|session| link.exchange(|online, now| online.frame(session, now)));
        if !link.online.own_witches().is_empty() {
            self.own_witches.clear();
            self.own_witches.extend(link.online.own_witches());
        }
        for friend in link.online.friends() {
            self.players.names[friend.witch.index()].clone_from(&friend.player.name);
        }
        self.link = Some(link);
    }
}
