//! One game in a room, and its connection.

use std::time::Duration;

use coven_rules::STEPS_PER_SECOND;

use super::briefing::Briefing;
use super::{Dispatch, LineId};
use crate::online::Code;
use crate::online::protocol::{Bulletin, Item, Malformed, MemberId, Token, encode};

/// A game that has missed more than this is sent a checkpoint, which is quicker than playing it all.
const MOST_STEPS_MISSED: u64 = 6 * 60 * STEPS_PER_SECOND as u64;
/// How long a game waits for a checkpoint that nobody sends.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(super) struct Member {
    pub id: MemberId,
    pub token: Token,
    pub attention: Attention,
    /// When it last said anything, or lost its connection.
    pub heard: Duration,
    pub seatless_since: Duration,
    /// It has all that counts before this step, once its waiting items are sent.
    pub settled: u64,
    /// The last step that it is known to have played.
    pub has_played: u64,
    /// It must start again from a checkpoint of this step or later.
    pub astray_at: Option<u64>,
    pub mismatches: u8,
    line: Option<Line>,
}

/// How much of the night a member is told.
#[derive(Debug)]
pub(super) enum Attention {
    /// Nothing.
    Away,
    /// It has asked to catch up, from that step if it has the night, and may have to wait.
    Asking {
        from: Option<u64>,
        since: Duration,
    },
    CatchingUp(Briefing),
    /// Everything, as it happens.
    Live,
}

#[derive(Debug)]
struct Line {
    id: LineId,
    /// That of the next bulletin.
    number: u16,
    /// As the last bulletin had it.
    settled: u64,
    waiting: Vec<Item>,
}

impl Member {
    pub fn new(id: MemberId, token: Token, now: Duration) -> Self {
        Self {
            id,
            token,
            attention: Attention::Away,
            heard: now,
            seatless_since: now,
            settled: 0,
            has_played: 0,
            astray_at: None,
            mismatches: 0,
            line: None,
        }
    }

    pub fn connect(&mut self, id: LineId, code: Code, now: Duration) {
        let (token, member) = (self.token, self.id);
        (self.heard, self.settled) = (now, 0);
        self.line = Some(Line {
            id,
            number: 0,
            settled: 0,
            waiting: vec![Item::Welcome {
                code,
                token,
                member,
            }],
        });
    }

    pub fn disconnect(&mut self, now: Duration) -> Option<LineId> {
        self.line
            .take()
            .inspect(|_| self.heard = now)
            .map(|line| line.id)
    }

    pub fn is_connected(&self) -> bool {
        self.line.is_some()
    }

    pub fn is_on(&self, id: LineId) -> bool {
        self.line.as_ref().is_some_and(|line| line.id == id)
    }

    pub fn is_live(&self) -> bool {
        matches!(self.attention, Attention::Live)
    }

    pub fn ask_to_catch_up(&mut self, from: Option<u64>, since: Duration) -> Result<(), Malformed> {
        let Attention::Away = self.attention else {
            return Err(Malformed);
        };
        self.attention = Attention::Asking { from, since };
        Ok(())
    }

    pub fn ask_for_more(&mut self) {
        if let Attention::CatchingUp(briefing) = &mut self.attention {
            briefing.is_wanted = true;
        }
    }

    pub fn has_waited_in_vain(&self, now: Duration) -> bool {
        matches!(self.attention, Attention::Asking { since, .. } if now > since + LONGEST_WAIT)
    }

    /// The step from which controls are worth keeping for it.
    pub fn needs_from(&self, settled: u64) -> Option<u64> {
        let step = match &self.attention {
            Attention::CatchingUp(briefing) => briefing.step,
            _ => self.has_played,
        };
        (step + MOST_STEPS_MISSED >= settled).then_some(step)
    }

    pub fn tell(&mut self, item: Item) {
        if let Some(line) = &mut self.line {
            line.waiting.push(item);
        }
    }

    /// Sends its waiting items, if it has any, and gives the bytes that they took.
    pub fn flush(&mut self, outbox: &mut Vec<Dispatch>) -> usize {
        let line = self.line.as_mut().filter(|line| !line.waiting.is_empty());
        line.map_or(0, |line| line.send(self.settled, outbox))
    }

    /// A game whose own controls were the last to come has had no bulletin to learn that from.
    pub fn tell_settled(&mut self, settled: u64, outbox: &mut Vec<Dispatch>) {
        let is_live = self.is_live();
        if let Some(line) = self
            .line
            .as_mut()
            .filter(|it| is_live && it.settled < settled)
        {
            line.send(settled, outbox);
        }
    }
}

impl Line {
    fn send(&mut self, settled: u64, outbox: &mut Vec<Dispatch>) -> usize {
        let (number, items) = (self.number, std::mem::take(&mut self.waiting));
        let message = encode(&Bulletin {
            number,
            settled,
            items,
        });
        (self.number, self.settled) = (number.wrapping_add(1), settled);
        let bytes = message.len();
        outbox.push(Dispatch::Send(self.id, message));
        bytes
    }
}
