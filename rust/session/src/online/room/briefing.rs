//! Bringing a game up to date: with a checkpoint if it needs one, and then with every step since.

use std::sync::Arc;
use std::time::Duration;

use coven_rules::WitchId;

use super::Dispatch;
use super::depot::Depot;
use super::member::{Attention, Member};
use super::table::Table;
use crate::online::limits::{PIECE_BYTES, UNSENT_BYTES};
use crate::online::protocol::{Item, Standing};

/// How much is sent before the game must ask for more. It leaves room under the limit for the
/// message that passes it.
const WINDOW_BYTES: usize = UNSENT_BYTES * 3 / 4;
/// The steps in one message.
const STRETCH: u64 = 600;

#[derive(Debug)]
pub(super) struct Briefing {
    /// The first step that has not been sent.
    pub step: u64,
    pub is_wanted: bool,
    checkpoint: Arc<[u8]>,
    /// How much of that has been sent.
    sent: usize,
}

/// Sends `member` as much as it has asked for, if it is catching up.
pub(super) fn give(
    member: &mut Member,
    table: &Table,
    depot: &Depot,
    standing: Standing,
    now: Duration,
    outbox: &mut Vec<Dispatch>,
) {
    member.attention = match std::mem::replace(&mut member.attention, Attention::Away) {
        asking @ Attention::Asking { from, .. } => match begin(member, from, table, depot) {
            Some(briefing) => briefing.go_on(member, table, standing, now, outbox),
            None => asking,
        },
        Attention::CatchingUp(briefing) if briefing.is_wanted => {
            briefing.go_on(member, table, standing, now, outbox)
        }
        unchanged => unchanged,
    };
}

/// `None` while it must wait for a checkpoint.
fn begin(member: &mut Member, from: Option<u64>, table: &Table, depot: &Depot) -> Option<Briefing> {
    let can_play_on = |step: &u64| member.astray_at.is_none() && table.steps().contains(step);
    let (step, checkpoint) = match from.filter(can_play_on) {
        Some(step) => (step, Arc::default()),
        None => depot.checkpoint_since(member.astray_at.unwrap_or(0))?,
    };
    let bytes = checkpoint.len() as u32;
    (member.settled, member.has_played) = (step, step);
    member.tell(Item::Briefing { step, bytes });
    Some(Briefing {
        step,
        is_wanted: true,
        checkpoint,
        sent: 0,
    })
}

impl Briefing {
    fn go_on(
        mut self,
        member: &mut Member,
        table: &Table,
        standing: Standing,
        now: Duration,
        outbox: &mut Vec<Dispatch>,
    ) -> Attention {
        if self.step < *table.steps().start() {
            // It has dawdled for so long that the steps after its checkpoint are gone.
            member.tell(Item::Away);
            return Attention::Away;
        }
        let mut bytes = 0;
        while bytes < WINDOW_BYTES {
            if let Some(piece) = self.checkpoint[self.sent..].chunks(PIECE_BYTES).next() {
                self.sent += piece.len();
                member.tell(Item::Piece(piece.to_vec()));
            } else if self.step + STRETCH < table.settled() {
                tell_steps(member, table, self.step..self.step + STRETCH);
                self.step += STRETCH;
                member.settled = self.step;
            } else {
                tell_steps(member, table, self.step..u64::MAX);
                for (witch, seat) in table.seated() {
                    member.tell(Item::Seated(witch, seat.player.clone()));
                }
                member.tell(Item::Standing(standing));
                member.tell(Item::CaughtUp);
                (member.settled, member.heard, member.astray_at) = (table.settled(), now, None);
                return Attention::Live;
            }
            bytes += member.flush(outbox);
        }
        self.is_wanted = false;
        member.tell(Item::MoreToCome);
        Attention::CatchingUp(self)
    }
}

/// The announcements come first, since each cuts off its witch's controls.
fn tell_steps(member: &mut Member, table: &Table, steps: std::ops::Range<u64>) {
    for &(step, announcement) in table.ledger().announcements(steps.clone()) {
        member.tell(Item::Announced(step, announcement));
    }
    for run in WitchId::all().filter_map(|witch| table.ledger().run(witch, steps.clone())) {
        member.tell(Item::Controls(run));
    }
}
