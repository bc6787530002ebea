//! The checkpoint that a room keeps for whoever joins, and the fetching of the next.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::member::Member;
use crate::online::limits::{CHECKPOINT_BYTES, STEPS_PER_CHECKPOINT};
use crate::online::protocol::{Farewell, Item, Malformed, MemberId};

/// A game that has not sent its checkpoint by then is passed over. The largest takes 52 s.
const LONGEST_UPLOAD: Duration = Duration::from_secs(90);

#[derive(Debug, Default)]
pub(super) struct Depot {
    kept: Option<Kept>,
    order: Option<Order>,
    /// The last member that failed to send one.
    passed_over: Option<MemberId>,
}

#[derive(Debug)]
struct Kept {
    by: MemberId,
    step: u64,
    bytes: Arc<[u8]>,
}

#[derive(Debug)]
struct Order {
    of: MemberId,
    placed: Duration,
    upload: Option<Upload>,
}

#[derive(Debug)]
struct Upload {
    step: u64,
    length: usize,
    bytes: Vec<u8>,
}

impl Depot {
    pub fn step(&self) -> Option<u64> {
        self.kept.as_ref().map(|kept| kept.step)
    }

    /// The checkpoint and its step, unless it is from before `step`.
    pub fn checkpoint_since(&self, step: u64) -> Option<(u64, Arc<[u8]>)> {
        let kept = self.kept.as_ref().filter(|kept| kept.step >= step)?;
        Some((kept.step, kept.bytes.clone()))
    }

    /// Asks the longest-present member for a checkpoint, if the one that it has will not do.
    pub fn restock(&mut self, members: &mut [Member], settled: u64, now: Duration) {
        if let Some(late) = self
            .order
            .take_if(|order| now > order.placed + LONGEST_UPLOAD)
        {
            self.passed_over = Some(late.of);
        }
        let astray = members.iter().filter_map(|it| it.astray_at);
        let oldest_wanted = astray.fold(settled.saturating_sub(STEPS_PER_CHECKPOINT), u64::max);
        if self.order.is_some() || self.step().is_some_and(|step| step >= oldest_wanted) {
            return;
        }
        let live = members.iter_mut().filter(|it| it.is_live());
        if let Some(member) = live.min_by_key(|it| Some(it.id) == self.passed_over) {
            member.tell(Item::CheckpointWanted);
            self.order = Some(Order {
                of: member.id,
                placed: now,
                upload: None,
            });
        }
    }

    /// `steps` are those from which the room could play on.
    pub fn begin(
        &mut self,
        by: MemberId,
        step: u64,
        length: usize,
        steps: RangeInclusive<u64>,
    ) -> Result<(), Farewell> {
        if length > CHECKPOINT_BYTES {
            return Err(Farewell::NightTooLarge);
        }
        if length == 0 || step > *steps.end() {
            return Err(Farewell::Malformed);
        }
        if let Some(order) = self
            .order
            .as_mut()
            .filter(|it| it.of == by && steps.contains(&step))
        {
            order.upload = Some(Upload {
                step,
                length,
                bytes: Vec::new(),
            });
        }
        Ok(())
    }

    /// A piece that is no longer wanted is passed over.
    pub fn add(&mut self, by: MemberId, piece: &[u8]) -> Result<(), Malformed> {
        let order = self.order.as_mut().filter(|order| order.of == by);
        let Some(upload) = order.and_then(|order| order.upload.as_mut()) else {
            return Ok(());
        };
        if upload.bytes.len() + piece.len() > upload.length {
            return Err(Malformed);
        }
        upload.bytes.extend(piece);
        if upload.bytes.len() == upload.length {
            let (step, bytes) = (upload.step, upload.bytes[..].into());
            (self.kept, self.order) = (Some(Kept { by, step, bytes }), None);
        }
        Ok(())
    }

    /// That member's night has gone astray, perhaps before it was saved.
    pub fn distrust(&mut self, member: MemberId) {
        self.kept.take_if(|kept| kept.by == member);
    }

    /// A game that goes away gives up its upload.
    pub fn cancel_order_of(&mut self, member: MemberId) {
        self.order.take_if(|order| order.of == member);
    }
}
