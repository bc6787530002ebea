//! A game with no night, which loads a relay as a real one does, for benchmarks.

use std::time::Duration;

use coven_core::Fingerprint;
use coven_rules::{Announcement, Controls, Setup, Spell, WitchId};

use super::Code;
use super::game::Watch;
use super::limits::{PIECE_BYTES, STEPS_AHEAD};
use super::protocol::{
    Bulletin, Edition, Greeting, Item, MemberId, Opening, Player, Request, Run, Standing, Wish,
    decode, encode,
};

/// About the size of a checkpoint late in a night.
const PIECES: usize = 26;

/// It says what a game says, as often, but its controls and its checkpoint are made up.
#[derive(Debug, Default)]
pub struct StandIn {
    /// The room's, once it has been let in.
    pub code: Option<Code>,
    /// The steps in which the relay has had its witch rest.
    pub filled_in: u64,
    /// How often the relay has taken it to be away.
    pub absences: u64,
    member: MemberId,
    standing: Option<Standing>,
    watch: Watch,
    settled: u64,
    /// The first step for which it has sent no controls, while the relay waits for them.
    unsent: Option<u64>,
    pieces_left: usize,
    outbox: Vec<Vec<u8>>,
}

impl StandIn {
    /// One that opens a room, or else joins one.
    pub fn new(opens: bool) -> Self {
        let edition = Edition {
            version: [0; 4],
            digest: Fingerprint::of(&0),
        };
        let seats = vec![(WitchId::FIRST, Player::default())];
        let wish = match opens {
            true => Wish::Open(Opening {
                step: 0,
                roster: 1,
                is_fair: true,
                seats,
            }),
            false => Wish::Join(None),
        };
        let outbox = vec![
            Greeting { edition, wish }.to_bytes(),
            encode(&Request::CatchUp(opens.then_some(0))),
        ];
        Self {
            outbox,
            ..Self::default()
        }
    }

    /// The messages that it has to send.
    pub fn messages(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outbox)
    }

    /// Takes a message, and calls `heard` with the witch and the end of each run of controls that is news.
    pub fn receive(&mut self, message: &[u8], now: Duration, mut heard: impl FnMut(WitchId, u64)) {
        let Bulletin { settled, items, .. } = decode(message).expect("the relay is of this build");
        self.settled = settled;
        let mut arrivals = [None; Setup::MOST_WITCHES];
        for item in items {
            match item {
                Item::Controls(run) if self.unsent.is_some() => heard(run.witch, run.end()),
                Item::FilledIn(run) if self.witch() == Some(run.witch) => {
                    self.filled_in += run.controls.len() as u64
                }
                Item::Time { asked, is } => self.watch.take_answer(asked, is, now),
                Item::Welcome { code, member, .. } => {
                    (self.code, self.member) = (Some(code), member)
                }
                Item::Standing(standing) => self.standing = Some(standing),
                Item::Announced(step, Announcement::Arrives { witch, .. }) => {
                    arrivals[witch.index()] = Some(step)
                }
                Item::Away => {
                    (self.unsent, self.absences) = (None, self.absences + 1);
                    self.say(&Request::CatchUp(Some(settled)));
                }
                Item::MoreToCome => self.say(&Request::More),
                Item::CaughtUp => {
                    arrivals = Default::default();
                    self.take_a_seat();
                }
                Item::CheckpointWanted => {
                    self.pieces_left = PIECES;
                    self.say(&Request::Checkpoint {
                        step: settled,
                        bytes: (PIECES * PIECE_BYTES) as u32,
                    });
                }
                _ => {}
            }
        }
        self.unsent = self
            .witch()
            .and_then(|witch| arrivals[witch.index()])
            .or(self.unsent);
    }

    /// To be called thirty times a second. It gives the witch and the end of any controls that it sends.
    pub fn frame(&mut self, now: Duration) -> Option<(WitchId, u64)> {
        if self.watch.asks(now) {
            self.say(&Request::Time(now));
            for _ in 0..self.pieces_left.min(3) {
                self.pieces_left -= 1;
                self.say(&Request::Piece(vec![0; PIECE_BYTES]));
            }
        }
        let (witch, standing, from) = (self.witch()?, self.standing?, self.unsent?);
        let stay = standing.holders[witch.index()]
            .filter(|it| it.is_here)?
            .stay;
        let present = standing.timetable.step_at(self.watch.relay_time(now)?);
        let end = Some(present.min(self.settled + STEPS_AHEAD)).filter(|&end| end > from)?;
        let controls = vec![Controls::from((20, -20, 300, 1)); (end - from) as usize];
        self.say(&Request::Controls(vec![(
            stay,
            Run {
                witch,
                from,
                controls,
            },
        )]));
        self.unsent = Some(end);
        Some((witch, end))
    }

    fn take_a_seat(&mut self) {
        let spell = Spell::default();
        self.unsent = None;
        self.say(&match self.witch() {
            Some(witch) => Request::Announce(Announcement::Arrives { witch, spell }),
            None => Request::Sit(Player::default()),
        });
        self.say(&Request::Resume);
    }

    fn witch(&self) -> Option<WitchId> {
        let holders = self.standing?.holders;
        WitchId::all()
            .find(|witch| holders[witch.index()].is_some_and(|it| it.member == self.member))
    }

    fn say(&mut self, request: &Request) {
        self.outbox.push(encode(request));
    }
}
