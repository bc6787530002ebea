//! How each set stands with the atlas.

use std::rc::Rc;

use coven_art::Density;

use super::{Sheet, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub subject: Subject,
    pub density: Density,
}

impl Key {
    /// The set that is drawn while this one cannot be.
    pub fn stand_in(self) -> Option<Self> {
        let subject = match (self.subject, self.density) {
            (Subject::Legend(id), Density::Far) => Subject::Likeness(id),
            // Their pixels are drawn one for one, at either height.
            (Subject::Witch(_) | Subject::Marks, _) | (_, Density::Far) => return None,
            (subject, Density::Near) => subject,
        };
        let density = Density::Far;
        Some(Self { subject, density })
    }

    fn number(self) -> usize {
        self.subject.number() * 2 + self.density as usize
    }
}

/// How much a set is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Nothing has asked for it in this frame.
    None,
    /// It would be drawn if she rose or landed.
    Later,
    /// It is just outside the picture.
    Soon,
    /// It is in the picture.
    Now,
}

pub(super) enum State {
    Unloaded,
    /// Its file is being downloaded.
    Awaited,
    /// It takes this many layers, which the atlas could not spare.
    CrowdedOut(usize),
    /// There is no such set, or it is damaged.
    Absent,
    Loaded(Rc<Sheet>),
}

pub(super) struct Slot {
    pub key: Key,
    /// That of its set, from the first time that it is looked for.
    pub name: String,
    pub state: State,
    pub need: Need,
    /// In metres, to the nearest thing that has asked for it in this frame.
    pub distance: f32,
    pub last_asked: u64,
}

impl Slot {
    pub fn layers(&self) -> usize {
        match &self.state {
            State::Loaded(sheet) => sheet.pages.iter().flat_map(|page| page.each()).count(),
            _ => 0,
        }
    }

    /// Whether it has been looked for, and may yet be had.
    pub fn is_delayed(&self) -> bool {
        matches!(self.state, State::Awaited | State::CrowdedOut(_))
    }
}

/// A table, since a frame asks for a set once for every plant and animal.
#[derive(Default)]
pub(super) struct Slots(Vec<Option<Slot>>);

impl Slots {
    pub fn of(&mut self, key: Key) -> &mut Slot {
        if self.0.len() <= key.number() {
            self.0.resize_with(key.number() + 1, || None);
        }
        self.0[key.number()].get_or_insert_with(|| Slot {
            key,
            name: String::new(),
            state: State::Unloaded,
            need: Need::None,
            distance: f32::MAX,
            last_asked: 0,
        })
    }

    pub fn get(&self, key: Key) -> Option<&Slot> {
        self.0.get(key.number())?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Slot> {
        self.0.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Slot> {
        self.0.iter_mut().flatten()
    }

    /// Those whose layers may be taken for a set that is wanted so much.
    pub fn giving_way_to(&self, need: Need) -> impl Iterator<Item = &Slot> {
        self.iter()
            .filter(move |slot| slot.need < need && slot.layers() > 0)
    }
}
