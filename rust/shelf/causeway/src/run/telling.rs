//! How a run tells what happens: events, the log, banners, moments, and its end.

use super::Run;
use crate::config::Notice;
use crate::{Ending, Event, Id, LogLine, Summary, Text, Tone};

impl Run {
    /// The run so far.
    pub fn summary(&self) -> Summary {
        let (state, people) = (&self.state, &self.tables.people);
        let (parts, freed) = (state.journey.spear_parts, state.journey.freed.len() as u32);
        Summary {
            setup: state.setup.clone(),
            ending: state.ending,
            epitaph: self.chronicle.epitaph.clone(),
            floor: state.floor.number,
            level: state.hero.level,
            tally: state.tally,
            moments: self.chronicle.moments.clone(),
            log: self.chronicle.log.iter().cloned().collect(),
            met: state.journey.met.clone(),
            banked: state.journey.banked,
            released: state.journey.released.clone(),
            spear_parts: parts,
            spear_parts_missing: (people.smiths.len() as u32).saturating_sub(parts),
            captives_freed: freed,
            captives_unfreed: (people.captives.len() as u32).saturating_sub(freed),
        }
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn write(&mut self, tone: Tone, text: Text) {
        let line = LogLine { text, tone };
        while self.chronicle.log.len() >= self.tables.hero.log_lines {
            self.chronicle.log.pop_front();
        }
        self.chronicle.log.push_back(line.clone());
        self.emit(Event::Logged(line));
    }

    pub(super) fn log_plain(&mut self, text: Text) {
        self.write(Tone::Plain, text);
    }

    pub(super) fn log_good(&mut self, text: Text) {
        self.write(Tone::Good, text);
    }

    pub(super) fn log_bad(&mut self, text: Text) {
        self.write(Tone::Bad, text);
    }

    /// Says why an input was refused. The log does not keep it, as a refusal changes nothing.
    pub(super) fn explain(&mut self, text: Text) {
        let tone = Tone::Plain;
        self.emit(Event::Logged(LogLine { text, tone }));
    }

    pub(super) fn announce(&mut self, tone: Tone, Notice { name, text }: Notice) {
        let line = self.tables.log.headline.with("title", name.clone());
        self.write(tone, line.with("text", text.clone()));
        self.emit(Event::Announced {
            title: name,
            text,
            tone,
        });
    }

    pub(super) fn warn(&mut self, notice: Notice) {
        self.emit(Event::Warning);
        self.announce(Tone::Bad, notice);
    }

    /// Keeps a moment for the recap, while it has room.
    pub(super) fn remember(&mut self, moment: Text) {
        if self.chronicle.moments.len() < self.tables.hero.moments {
            let moment = moment.with("floor", self.state.floor.number);
            self.chronicle.moments.push(moment);
        }
    }

    pub(super) fn meet(&mut self, entry: Id) {
        if !self.state.journey.met.contains(&entry) {
            self.state.journey.met.push(entry);
            self.emit(Event::Met(entry));
        }
    }

    pub(super) fn end(&mut self, ending: Ending, epitaph: Text) {
        if self.is_over() {
            return;
        }
        let epitaph = epitaph.with("floor", self.state.floor.number);
        self.state.ending = Some(ending);
        self.state.prompts.clear();
        self.chronicle.epitaph = epitaph.clone();
        self.write(Tone::Tale, epitaph);
        self.emit(Event::Ended(ending));
    }

    pub(super) fn is_over(&self) -> bool {
        self.state.ending.is_some()
    }

    /// "One, two and three", if there are any.
    pub(crate) fn listed(&self, names: impl IntoIterator<Item = Text>) -> Option<Text> {
        let labels = &self.tables.labels;
        let mut names: Vec<Text> = names.into_iter().collect();
        let last = names.pop()?;
        let join = |first, next| labels.list.with("first", first).with("next", next);
        Some(match names.into_iter().reduce(join) {
            Some(first) => labels.list_end.with("first", first).with("next", last),
            None => last,
        })
    }
}
