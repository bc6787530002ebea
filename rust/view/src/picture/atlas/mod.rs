//! The sprite sets in use, as layers of one texture, so that one draw call can show them all.

mod layers;
mod sheet;
mod slots;
mod source;
mod subject;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::sync::Arc;

use coven_art::{ArtConfig, BakeError, Density, Outfit, Season};
use coven_rules::{Night, WitchId};

use layers::Layers;
pub use layers::{INKS, LAYER_BYTES, LAYER_ROWS, LAYERS, PageLayers};
pub(super) use sheet::Sheet;
pub(super) use slots::Need;
use slots::{Key, Slot, Slots, State};
pub use source::{NullSprites, SetRequest, SpriteSource, Sprites};
pub(super) use subject::Subject;
use subject::{Costume, Outfits};

/// Enough to be baked side by side, and few enough that their pixels take little memory.
const SETS_AT_ONCE: usize = 6;
/// The time of arrival of a set that does not fade in.
const LONG_AGO: f32 = f32::MIN;

/// Which sets are on the texture, and which are wanted next.
///
/// Every picture of one night can share one. Paint them all, and then call [`Atlas::end_frame`].
pub struct Atlas {
    outfits: Outfits,
    slots: Slots,
    layers: Layers,
    frame: u64,
}

impl Atlas {
    /// It starts empty, with every witch in the usual outfit.
    pub fn new(night: &Night, art: &Arc<ArtConfig>) -> Self {
        let season = match night.sky().season {
            coven_rules::Season::Spring => Season::Spring,
            coven_rules::Season::Summer => Season::Summer,
            coven_rules::Season::Autumn => Season::Autumn,
            coven_rules::Season::Winter => Season::Winter,
        };
        Self {
            outfits: Outfits::new(&art.wardrobe.usual),
            slots: Slots::default(),
            layers: Layers::new(art.clone(), season),
            frame: 0,
        }
    }

    /// Gives her an outfit of her own, which is baked when she is next painted.
    pub fn dress(&mut self, witch: WitchId, outfit: Outfit) {
        self.outfits.dress(witch, outfit);
    }

    /// The same in the middle of a night: it is baked over many frames, and she wears the usual
    /// outfit until it is ready.
    pub fn dress_gradually(&mut self, witch: WitchId, outfit: Outfit) {
        self.outfits.begin_changing(witch, outfit);
    }

    /// The layers that this frame has asked for so far and could not do without.
    pub fn layers_in_use(&self) -> usize {
        let needed = self.slots.iter().filter(|slot| slot.need == Need::Now);
        let layers_of = |slot: &Slot| match slot.state {
            State::CrowdedOut(layers) => layers,
            _ => slot.layers(),
        };
        needed.map(layers_of).sum()
    }

    pub(super) fn costume_of(&self, witch: WitchId) -> Costume {
        self.outfits.of(witch)
    }

    /// The sheet, if it is loaded. If not it soon will be, those needed nearest first.
    ///
    /// While a set is being downloaded or has no room, this gives its stand-in.
    pub(super) fn sheet(
        &mut self,
        subject: Subject,
        density: Density,
        distance: f32,
    ) -> Option<Rc<Sheet>> {
        let slot = self.ask(Key { subject, density }, Need::Now, distance);
        if let State::Loaded(sheet) = &slot.state {
            return Some(sheet.clone());
        }
        let stand_in = slot.key.stand_in().filter(|_| slot.is_delayed())?;
        self.sheet(stand_in.subject, stand_in.density, distance)
    }

    /// Has a set loaded before it is drawn, if there is room to spare.
    pub(super) fn foresee(
        &mut self,
        subject: Subject,
        density: Density,
        need: Need,
        distance: f32,
    ) {
        self.ask(Key { subject, density }, need, distance);
    }

    /// Whether this frame has asked for a set that is not loaded.
    pub fn lacks_a_set(&self) -> bool {
        let is_lacking = |slot: &Slot| matches!(slot.state, State::Unloaded) || slot.is_delayed();
        let mut wanted = self.slots.iter().filter(|slot| slot.need > Need::None);
        wanted.any(is_lacking)
    }

    /// Loads only the set that is needed nearest, so that no frame stalls for long. It fades in
    /// from `time`, which is [`Picture::time`](super::Picture::time).
    pub fn end_frame(&mut self, source: &mut dyn SpriteSource, night: &Night, time: f32) {
        self.look_for_files(source, night);
        let by_distance = |one: &&Slot, other: &&Slot| one.distance.total_cmp(&other.distance);
        if let Some(key) = self.loadable(source).min_by(by_distance).map(|it| it.key) {
            self.load(&[key], source, time);
        }
        self.work_on_outfits(source, night);
        for slot in self.slots.iter_mut() {
            (slot.need, slot.distance) = (Need::None, f32::MAX);
        }
        self.frame += 1;
    }

    /// Loads every set that is wanted, with no fade. False if that changed nothing.
    pub(super) fn load_all(&mut self, source: &mut dyn SpriteSource, night: &Night) -> bool {
        let has_stand_ins = self.look_for_files(source, night);
        let keys: Vec<Key> = self.loadable(source).map(|slot| slot.key).collect();
        for batch in keys.chunks(SETS_AT_ONCE) {
            self.load(batch, source, LONG_AGO);
        }
        has_stand_ins || !keys.is_empty()
    }

    fn ask(&mut self, key: Key, need: Need, distance: f32) -> &Slot {
        let slot = self.slots.of(key);
        slot.need = slot.need.max(need);
        slot.distance = slot.distance.min(distance);
        slot.last_asked = self.frame;
        slot
    }

    /// True if a set that is newly wanted turns out to be on its way.
    fn look_for_files(&mut self, source: &dyn SpriteSource, night: &Night) -> bool {
        let mut has_found_one = false;
        for slot in self.slots.iter_mut() {
            if slot.need == Need::None || !matches!(slot.state, State::Unloaded) {
                continue;
            }
            if slot.name.is_empty() {
                slot.name = slot.key.subject.set_name(slot.key.density, night.config());
            }
            if source.is_awaiting(&slot.name) {
                (slot.state, has_found_one) = (State::Awaited, true);
            }
        }
        has_found_one
    }

    fn loadable(&self, source: &dyn SpriteSource) -> impl Iterator<Item = &Slot> {
        let wanted = self.slots.iter().filter(|slot| slot.need > Need::None);
        wanted.filter(|slot| match slot.state {
            State::Unloaded => true,
            State::Awaited => !source.is_awaiting(&slot.name),
            State::CrowdedOut(layers) => layers <= self.room_for(slot.need),
            State::Absent | State::Loaded(_) => false,
        })
    }

    fn work_on_outfits(&mut self, source: &mut dyn SpriteSource, night: &Night) {
        let key_of = |outfit| Key {
            subject: Subject::Witch(outfit),
            density: Density::Near,
        };
        let is_baked = |outfit| {
            let slot = self.slots.get(key_of(outfit));
            slot.is_some_and(|slot| !matches!(slot.state, State::Unloaded))
        };
        let Some(key) = self.outfits.change(is_baked).map(key_of) else {
            return;
        };
        self.ask(key, Need::Now, 0.0);
        self.look_for_files(source, night);
        if source.prepare(&self.request(key)) {
            self.load(&[key], source, LONG_AGO);
        }
    }

    fn request(&mut self, key: Key) -> SetRequest {
        self.outfits.request(key.subject, &self.slots.of(key).name)
    }

    fn load(&mut self, keys: &[Key], source: &mut dyn SpriteSource, time: f32) {
        let requests: Vec<_> = keys.iter().map(|&key| self.request(key)).collect();
        for (&key, sprites) in keys.iter().zip(source.fetch(&requests)) {
            self.slots.of(key).state = match sprites {
                Ok(sprites) => self.shelve(key, sprites, time, source),
                // A mod's area need not have props.
                Err(BakeError::Unknown(_)) if matches!(key.subject, Subject::Props(_)) => {
                    State::Absent
                }
                Err(cause) => {
                    source.report(&self.slots.of(key).name, &cause.to_string());
                    State::Absent
                }
            };
        }
    }

    fn shelve(
        &mut self,
        key: Key,
        sprites: Sprites,
        time: f32,
        source: &mut dyn SpriteSource,
    ) -> State {
        let slot = self.slots.of(key);
        // Fading in would leave a gap where its stand-in was.
        let arrived = if slot.is_delayed() { LONG_AGO } else { time };
        let (need, layers) = (slot.need, sprites.set().map_or(0, Layers::needed_by));
        if self.make_room(layers, need).is_none() {
            if need == Need::Now && key.stand_in().is_none() {
                source.report(&self.slots.of(key).name, "there is no room for it");
            }
            return State::CrowdedOut(layers);
        }
        let pages = sprites.set().map(|set| self.layers.store(set, source));
        State::Loaded(Rc::new(Sheet {
            sprites: sprites.without_pages(),
            density: key.density,
            pages: pages.unwrap_or_default(),
            arrived,
        }))
    }

    fn room_for(&self, need: Need) -> usize {
        let spare = self.slots.giving_way_to(need).map(Slot::layers);
        self.layers.free() + spare.sum::<usize>()
    }

    /// Lets go of the sets that are least needed, and of those the longest unused.
    fn make_room(&mut self, layers: usize, need: Need) -> Option<()> {
        if layers > self.room_for(need) {
            return None;
        }
        while self.layers.free() < layers {
            let giving_way = self.slots.giving_way_to(need);
            let key = giving_way.min_by_key(|it| (it.need, it.last_asked))?.key;
            let slot = self.slots.of(key);
            let state = match slot.need {
                Need::None => State::Unloaded,
                _ => State::CrowdedOut(slot.layers()),
            };
            if let State::Loaded(sheet) = std::mem::replace(&mut slot.state, state) {
                self.layers.release(&sheet.pages);
            }
        }
        Some(())
    }
}
