//! The four measures, summed over a night.

use std::fmt::Write;

use coven_core::Seed;
use coven_rules::{BotKind, Side};
use coven_view::Viewpoint;
use coven_view::picture::Picture;
use serde_json::json;

use super::silhouettes::Silhouettes;
use crate::report::Report;

/// With fewer animals than this, a frame says nothing of heaping.
const A_CROWD: usize = 6;

const MOST_COVERED: f64 = 0.2;
const MOST_CROWDED: f64 = 0.05;
const MOST_UNSEEN: f64 = 0.02;
const DANCERS_IN_THE_LAST_SET: usize = 200;

#[derive(Clone, Copy, Default)]
struct Share {
    part: u32,
    whole: u32,
}

impl Share {
    fn add(&mut self, is_of_the_part: bool) {
        self.part += u32::from(is_of_the_part);
        self.whole += 1;
    }

    /// A share of nothing is 0.
    fn value(self) -> f64 {
        f64::from(self.part) / f64::from(self.whole.max(1))
    }
}

#[derive(Default)]
pub struct Tally {
    frames: u32,
    covered: Share,
    witch_crowded: Share,
    blows_unseen: Share,
    /// For each set that has begun.
    dancers: Vec<usize>,
}

impl Tally {
    pub fn add_blow(&mut self, is_seen: bool) {
        self.blows_unseen.add(!is_seen);
    }

    pub fn add_frame(&mut self, seat: Viewpoint, picture: &Picture, silhouettes: &Silhouettes) {
        let (night, animals) = (seat.night, silhouettes.animals());
        self.frames += 1;
        if animals.clone().count() >= A_CROWD {
            for (_, area) in animals.clone() {
                self.covered.add(area.is_a_quarter_overlapped());
            }
        }
        let mut foes = animals.filter_map(|(id, _)| night.creature(id));
        let is_fighting = seat.witch.can_act()
            && foes.any(|it| {
                it.is_standing() && (it.side == Side::Enraged || it.is_hunting_a_witch())
            });
        if is_fighting {
            self.witch_crowded
                .add(silhouettes.witch.is_a_quarter_overlapped());
        }
        if let Some(set) = night.set() {
            self.dancers.resize(self.dancers.len().max(set + 1), 0);
            self.dancers[set] =
                self.dancers[set].max(picture.census(night, picture.camera().size).dancers);
        }
    }

    pub fn report(&self, seed: Seed, bot: BotKind) -> anyhow::Result<Report> {
        let shares = [
            ("Animals a quarter hidden", self.covered, MOST_COVERED),
            ("Frames with her crowded", self.witch_crowded, MOST_CROWDED),
            ("Blows with no warning", self.blows_unseen, MOST_UNSEEN),
        ];
        let verdict = |is_met| if is_met { "met" } else { "MISSED" };
        let (mut text, mut holds) = (String::new(), self.does_the_rave_grow());
        for (measure, share, most) in shares {
            let (Share { part, whole }, value) = (share, share.value());
            holds &= value <= most;
            let verdict = verdict(value <= most);
            writeln!(
                text,
                "{measure}: {value:.3} ({part} of {whole}); at most {most}, {verdict}."
            )?;
        }
        write!(
            text,
            "Dancers in each set: {:?}; rising to {DANCERS_IN_THE_LAST_SET}, {}.",
            self.dancers,
            verdict(self.does_the_rave_grow())
        )?;
        let facts = json!({
            "seed": seed,
            "bot": bot.to_string(),
            "frames": self.frames,
            "blows": self.blows_unseen.whole,
            "covered": self.covered.value(),
            "witch_crowded": self.witch_crowded.value(),
            "blows_unseen": self.blows_unseen.value(),
            "dancers": self.dancers,
            "holds": holds,
        });
        Report::new(text, facts)
    }

    /// A night that ends early is judged on the sets that it reached.
    fn does_the_rave_grow(&self) -> bool {
        let last = self.dancers.get(coven_rules::SETS - 1);
        self.dancers.is_sorted_by(|one, next| one < next)
            && last.is_none_or(|&most| most >= DANCERS_IN_THE_LAST_SET)
    }
}
