//! A night on its way from one game to another, by way of the relay.

use std::sync::Arc;
use std::time::Duration;

use coven_rules::{Config, Night, SavedNight};
use coven_storage::Stored;
use coven_storage::envelope::{self, Sealing};
use serde::{Deserialize, Serialize};

use crate::online::limits::{CHECKPOINT_BYTES, PIECE_BYTES};
use crate::online::protocol::{Farewell, Malformed, Request};
use crate::{Chronicle, Session};

/// Between pieces while friends are playing: 0.65 Mbit/s, which holds up no controls.
const GENTLE_GAP: Duration = Duration::from_millis(100);
/// The same while nobody is.
const BRISK_GAP: Duration = Duration::from_millis(12);

/// It holds how the night's config differs from the shipped one.
#[derive(Serialize, Deserialize)]
struct Handover {
    night: SavedNight,
    chronicle: Chronicle,
}

impl Stored for Handover {
    const KIND: &'static str = "checkpoint";
    /// A night packs to a fifth of its size.
    const LIMIT: usize = 8 * CHECKPOINT_BYTES;
}

/// Sends the relay a checkpoint whenever it asks.
#[derive(Default)]
pub(super) struct Courier {
    pub is_wanted: bool,
    upload: Option<Upload>,
}

pub(super) struct Upload {
    step: u64,
    progress: Progress,
}

enum Progress {
    Packing(Box<Sealing>),
    /// With the bytes that have been sent, and the time that is owed to the rest.
    Sending(Vec<u8>, usize, Duration),
}

#[derive(Debug)]
pub(super) struct Download {
    step: u64,
    length: usize,
    bytes: Vec<u8>,
}

impl Courier {
    /// Takes the settled night as it is now, if a checkpoint is wanted.
    pub fn collect(&mut self, session: &Session) -> Result<(), Farewell> {
        if std::mem::take(&mut self.is_wanted) {
            self.upload = Some(Upload::of(session)?);
        }
        Ok(())
    }

    /// Does the share of a frame that took `passed`.
    pub fn go_on(&mut self, passed: Duration, is_gentle: bool, send: impl FnMut(Request)) {
        let upload = self.upload.take();
        self.upload = upload.and_then(|it| it.go_on(passed, is_gentle, send));
    }
}

impl Upload {
    pub fn of(session: &Session) -> Result<Self, Farewell> {
        let handover = Handover {
            night: SavedNight::of(session.settled_night()),
            chronicle: session.chronicle().clone(),
        };
        let sealing = Sealing::begin(&handover).map_err(|_| Farewell::NightTooLarge)?;
        Ok(Self {
            step: handover.night.steps(),
            progress: Progress::Packing(sealing.into()),
        })
    }

    /// It is handed back unless it is done.
    pub fn go_on(
        mut self,
        passed: Duration,
        is_gentle: bool,
        mut send: impl FnMut(Request),
    ) -> Option<Self> {
        self.progress = match self.progress {
            Progress::Packing(mut sealing) => match is_gentle && sealing.advance() {
                true => Progress::Packing(sealing),
                false => {
                    let (step, bytes) = (self.step, sealing.finish());
                    send(Request::Checkpoint {
                        step,
                        bytes: bytes.len() as u32,
                    });
                    Progress::Sending(bytes, 0, Duration::ZERO)
                }
            },
            Progress::Sending(bytes, mut sent, owed) => {
                let (mut owed, gap) = (
                    owed + passed,
                    if is_gentle { GENTLE_GAP } else { BRISK_GAP },
                );
                while let Some(left) = owed.checked_sub(gap) {
                    let piece = bytes[sent..].chunks(PIECE_BYTES).next()?;
                    (owed, sent) = (left, sent + piece.len());
                    send(Request::Piece(piece.to_vec()));
                }
                Progress::Sending(bytes, sent, owed)
            }
        };
        Some(self)
    }
}

impl Download {
    pub fn new(step: u64, length: usize) -> Result<Self, Malformed> {
        let bytes = Vec::new();
        let is_sound = length <= CHECKPOINT_BYTES;
        is_sound
            .then_some(Self {
                step,
                length,
                bytes,
            })
            .ok_or(Malformed)
    }

    pub fn add(&mut self, piece: &[u8]) -> Result<(), Malformed> {
        if self.bytes.len() + piece.len() > self.length {
            return Err(Malformed);
        }
        self.bytes.extend(piece);
        Ok(())
    }

    pub fn is_whole(&self) -> bool {
        self.bytes.len() == self.length
    }

    /// Opens it as any save from a stranger. If the game is playing a night, it must be that one.
    pub fn open(self, playing: Option<&Night>) -> Result<Session, String> {
        let Handover { night, chronicle } =
            envelope::open(&self.bytes[..]).map_err(|why| why.to_string())?;
        night
            .overrides()
            .check_size()
            .map_err(|why| why.to_string())?;
        let config = match playing {
            Some(ours) if ours.island().seed() == night.seed() => ours.config().clone(),
            Some(_) => return Err("it is another night".into()),
            None => Arc::new(Config::load(night.overrides()).map_err(|why| why.to_string())?),
        };
        if night.steps() != self.step
            || !chronicle.fits(self.step)
            || !config.is_made_by(night.overrides())
        {
            return Err("it is not the one that the room is playing".into());
        }
        let resumed = night.resume_with(config).map_err(|why| why.to_string())?;
        match resumed.dropped.first() {
            Some(dropped) => Err(format!("it needs {dropped}")),
            None => Ok(Session::handed_over(resumed.night, chronicle)),
        }
    }
}
