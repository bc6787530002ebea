//! Frames that nobody picked, for judging how real play reads.

use coven_rules::{BotKind, SETS, STEPS_PER_SECOND};
use coven_session::Session;

use crate::scenes::clutter;

const SECONDS_APART: u64 = 80;

/// One step of a night, of which a picture is to be taken.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unchosen {
    /// Counted from the night's start.
    pub step: u64,
    /// It says why that step was taken.
    pub name: String,
    /// Without the HUD, only the picture can say how late it is.
    pub hides_hud: bool,
}

impl Unchosen {
    /// The bot whose nights these are.
    pub const BOT: BotKind = BotKind::Skilled;

    /// In order: one every 80 seconds until dawn, the most crowded, and the middle of each set.
    pub fn of(mut play: Session) -> Vec<Self> {
        play.hand_to(Some(Self::BOT));
        let (mut thickest, mut sets) = ((0, 0), [None; SETS]);
        while !coven_session::is_played_out(play.night()) {
            play.step();
            let (night, step) = (play.night(), play.night().clock().steps());
            thickest = thickest.max((clutter(night), step));
            if let Some(set) = night.set() {
                sets[set].get_or_insert([step; 2])[1] = step;
            }
        }
        let frame = |step, name, hides_hud| Self {
            step,
            name,
            hides_hud,
        };
        let seconds =
            (SECONDS_APART..play.night().clock().seconds() as u64).step_by(SECONDS_APART as usize);
        let timed = seconds.map(|at| {
            frame(
                at * u64::from(STEPS_PER_SECOND),
                format!("at-{at:04}s"),
                false,
            )
        });
        let middles = (1..).zip(sets.into_iter().flatten());
        let middles = middles
            .map(|(set, [first, last])| frame(first.midpoint(last), format!("set-{set}"), true));
        let mut frames: Vec<_> = timed.chain(middles).collect();
        frames.push(frame(thickest.1, "thickest".to_owned(), false));
        frames.sort();
        frames
    }
}
