//! Fills a position in the set with a section, chords, a tune and parts.

use coven_core::Seed;

use super::{ArcStep, Block, Choice, Entry, Position, Role, Section, SetConfig, Tune, When};
use crate::maths::sweep;
use crate::{Family, MusicConfig};

const HOME_CHORD: u8 = 1;
const FIFTH_CHORD: u8 = 5;

pub(super) fn block(config: &MusicConfig, seed: Seed, at: Position) -> Block {
    let set = &config.set;
    let step = if at.dawn {
        &set.dawn
    } else {
        set.step(at.step)
    };
    Arranger {
        config,
        set,
        step,
        seed,
        at,
    }
    .block()
}

struct Arranger<'a> {
    config: &'a MusicConfig,
    set: &'a SetConfig,
    step: &'a ArcStep,
    seed: Seed,
    at: Position,
}

impl<'a> Arranger<'a> {
    fn block(&self) -> Block {
        let name = self.pick(self.sections());
        let section = &self.set.sections[name];
        let is_drop = self.at.role == Role::Drop;
        Block {
            index: self.at.index,
            wave: self.at.wave,
            title: self.step.name.clone(),
            section: name.to_owned(),
            role: self.at.role,
            second_half: self.at.second_half,
            tune: self.tune(),
            chords: self.chords(section),
            semitones: self.step.semitones,
            energy: self.step.energy,
            parts: self.parts(section),
            sevenths: section.sevenths,
            tune_seed: self.tune_seed(),
            hook_seed: self.seed.named("hook"),
            variation: self.variation(),
            playing_seed: self.seed.named("playing").numbered(self.at.wave.into()),
            low_pass: self.low_pass(section),
            level: section.level + if is_drop { self.set.drop_level } else { 0.0 },
        }
    }

    /// The name that `choice` gives on the `turn`th time of asking.
    fn pick_on(&self, choice: &'a Choice, turn: u64) -> &'a str {
        let first = self.seed.named(choice.as_str()).0 >> 32;
        choice.turn(first + turn)
    }

    /// Every choice moves on with each wave, so no two waves in a row are arranged alike.
    fn turn(&self) -> u64 {
        let wave = match self.at.role {
            // These come first on every other wave, so they would otherwise skip every other name.
            Role::Breaks | Role::Breakdown => self.at.wave / 2,
            _ => self.at.wave,
        };
        u64::from(wave) + u64::from(self.at.pass)
    }

    fn pick(&self, choice: &'a Choice) -> &'a str {
        self.pick_on(choice, self.turn())
    }

    /// The parts of the section that `sections` gives. They move on each time that it comes round.
    fn own_parts(&self, sections: &'a Choice) -> impl Iterator<Item = &'a str> {
        let visit = self.turn() / sections.names().count() as u64;
        let parts = &self.set.sections[self.pick(sections)].parts;
        parts.iter().map(move |choice| self.pick_on(choice, visit))
    }

    fn sections(&self) -> &'a Choice {
        match self.at.role {
            Role::Boot => &self.set.boot.section,
            Role::Drop | Role::Groove => &self.step.groove,
            Role::Breaks => &self.step.breaks,
            Role::Breakdown => &self.step.breakdown,
            Role::Build => &self.set.step(self.at.next_step).build,
        }
    }

    fn groove(&self) -> &'a Section {
        &self.set.sections[self.pick(&self.step.groove)]
    }

    fn tune(&self) -> Tune {
        match self.at.role {
            Role::Boot | Role::Drop => Tune::Hook,
            Role::Groove | Role::Build => Tune::A,
            Role::Breaks => Tune::B,
            Role::Breakdown => Tune::C,
        }
    }

    fn tune_seed(&self) -> Seed {
        let of_step = |name| {
            let seed = self.seed.named(name).named(&self.step.name);
            seed.numbered(self.at.knockouts.into())
        };
        match self.tune() {
            Tune::Hook => self.seed.named("hook"),
            Tune::A => of_step("a"),
            Tune::B => of_step("b"),
            Tune::C => of_step("c"),
        }
    }

    fn variation(&self) -> u32 {
        match self.tune() {
            Tune::Hook if !self.hook_is_at_home() && !self.at.dawn => self.at.wave,
            Tune::Hook | Tune::A => 0,
            Tune::B | Tune::C => self.at.pass,
        }
    }

    fn chords(&self, section: &Section) -> [u8; 8] {
        let loops = &self.step.loops;
        let of_step = |offset| self.pick_on(loops, u64::from(self.at.step) + offset);
        let (name, quick, close) = match self.tune() {
            Tune::Hook if self.hook_is_at_home() => (self.hook_loop(), false, None),
            Tune::Hook => {
                let name = self.pick_on(loops, (self.at.wave / 2).into());
                (name, section.quick_chords, None)
            }
            // Not the section's pace of chords but the step's first groove's, so A never changes.
            Tune::A => {
                let first_groove = &self.set.sections[self.step.groove.turn(0)];
                (of_step(0), first_groove.quick_chords, None)
            }
            Tune::B => (of_step(1), section.quick_chords, Some(FIFTH_CHORD)),
            Tune::C => (of_step(2), section.quick_chords, Some(HOME_CHORD)),
        };
        let degrees = self.set.loops[name].0;
        let bars_each = if quick { 1 } else { 2 };
        let mut chords = std::array::from_fn(|bar| degrees[bar / bars_each % 4]);
        if let Some(close) = close {
            chords[8 - bars_each..].fill(close);
        }
        chords
    }

    /// The hook is itself at the boot and on odd waves; else it is varied over the step's chords.
    fn hook_is_at_home(&self) -> bool {
        !self.at.dawn && (self.at.wave == 0 || self.at.wave % 2 == 1)
    }

    fn hook_loop(&self) -> &'a str {
        let loops = &self.set.hook_loops;
        &loops[(self.seed.named("hook loop").0 % loops.len() as u64) as usize]
    }

    fn low_pass(&self, section: &Section) -> [f32; 2] {
        let [from, to] = section.low_pass;
        let middle = sweep(from, to, 0.5);
        match self.at.role {
            Role::Drop => [self.set.drop_low_pass; 2],
            Role::Boot => [from, to],
            _ if self.at.second_half => [middle, to],
            _ => [from, middle],
        }
    }

    fn parts(&self, section: &'a Section) -> Vec<Entry> {
        let answers = &self.set.answers;
        let mut entries = Vec::new();
        for name in self.standing_parts(section) {
            self.enter(&mut entries, name, When::Always);
        }
        if self.at.role == Role::Boot {
            for (choice, count) in self.set.boot.speakers.iter().zip(1..) {
                self.enter(&mut entries, self.pick_on(choice, 0), When::Speakers(count));
            }
        }
        for (choices, when) in [
            (&answers.siege, When::Siege),
            (&answers.dancers, When::Dancers),
            (&answers.angry_legend, When::AngryLegend),
            (&answers.duet, When::Duet),
            (&answers.billed, When::Billed),
            (&answers.gig, When::Gig),
            (&answers.dropped, When::Dropped),
            (&answers.knocked_out, When::KnockedOut),
        ] {
            for choice in choices {
                self.enter(&mut entries, self.pick(choice), when);
            }
        }
        for family in Family::ALL {
            if let Some(choice) = answers.voices.get(&family.name()) {
                self.enter(&mut entries, self.pick(choice), When::Voice(family));
            }
        }
        entries
    }

    fn standing_parts(&self, section: &'a Section) -> Vec<&'a str> {
        let mut choices: Vec<_> = section.fill.iter().collect();
        let mut names: Vec<_> = self.own_parts(self.sections()).collect();
        match self.at.role {
            Role::Boot => {}
            Role::Drop => {
                choices.extend(self.step.drop.iter().chain(&section.lead));
                choices.push(&self.step.hook);
            }
            Role::Groove => choices.push(section.lead.as_ref().unwrap_or(&self.step.lead)),
            Role::Breaks | Role::Breakdown => choices.push(&self.step.singer),
            Role::Build => {
                choices.push(self.groove().lead.as_ref().unwrap_or(&self.step.lead));
                let groove = self.own_parts(&self.step.groove);
                names.extend(groove.filter(|name| self.is_kept(section, name)));
            }
        }
        names.extend(choices.into_iter().map(|choice| self.pick(choice)));
        names
    }

    fn is_kept(&self, build: &Section, name: &str) -> bool {
        self.config.parts.parts.get(name).is_some_and(|part| {
            build.keeps.contains(&part.channel) && !(part.channel.is_low() && self.at.second_half)
        })
    }

    /// Adds a part, unless the energy is too low for it or it is already playing.
    fn enter(&self, entries: &mut Vec<Entry>, name: &str, when: When) {
        let part = self.config.parts.parts.get(name);
        let is_admitted = part.is_some_and(|part| part.energy <= self.step.energy);
        let is_sung = matches!(when, When::Billed | When::Gig);
        let is_playing = when != When::KnockedOut && entries.iter().any(|entry| entry.part == name);
        if is_admitted && !is_playing {
            entries.push(Entry {
                part: name.to_owned(),
                when,
                singer: self.at.headliner.filter(|_| is_sung),
            });
        }
    }
}
