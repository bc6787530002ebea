//! The sprite sets in use, as layers of one texture, so that one draw call can show them all.

mod sheet;
mod source;
mod subject;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use coven_art::{ArtConfig, BakeError, Density, Ink, Livery, Outfit, Season, SpriteSet};
use coven_rules::{Night, WitchId};

pub(super) use sheet::Sheet;
pub use source::{NullSprites, SetRequest, SpriteSource, Sprites};
pub(super) use subject::Subject;
use subject::{Costume, Outfits};

/// Pages that the texture holds, at half a mebibyte each.
pub const LAYERS: usize = 192;
/// The length of one palette.
const PALETTE: usize = 256;
/// The inks of a layer: its own palette, and then one for each side.
pub const INKS: usize = PALETTE * (1 + Livery::ALL.len());

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    subject: Subject,
    is_far: bool,
}

impl Key {
    fn density(self) -> Density {
        if self.is_far {
            Density::Far
        } else {
            Density::Near
        }
    }
}

struct Slot {
    /// `None` if it could not be had, which has been reported.
    sheet: Option<Rc<Sheet>>,
    last_used: u64,
}

/// Which set lies on which layers, and which are wanted next.
///
/// Every picture of one night can share one. Paint them all, and then call [`Atlas::end_frame`].
pub struct Atlas {
    art: Arc<ArtConfig>,
    season: Season,
    outfits: Outfits,
    slots: BTreeMap<Key, Slot>,
    /// Sets asked for in this frame but not loaded, each with how far off it is needed.
    wanted: BTreeMap<Key, f32>,
    free: Vec<u16>,
    inks: Vec<u8>,
    frame: u64,
}

impl Atlas {
    /// It starts empty, with every witch in the usual outfit.
    pub fn new(night: &Night, art: &Arc<ArtConfig>) -> Self {
        Self {
            art: art.clone(),
            season: match night.sky().season {
                coven_rules::Season::Spring => Season::Spring,
                coven_rules::Season::Summer => Season::Summer,
                coven_rules::Season::Autumn => Season::Autumn,
                coven_rules::Season::Winter => Season::Winter,
            },
            outfits: Outfits::new(&art.wardrobe.usual),
            slots: BTreeMap::new(),
            wanted: BTreeMap::new(),
            free: (0..LAYERS as u16).rev().collect(),
            inks: vec![0; LAYERS * INKS * 4],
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

    pub(super) fn costume_of(&self, witch: WitchId) -> Costume {
        self.outfits.of(witch)
    }

    /// The sheet, if it is loaded. If not it soon will be, those needed nearest first.
    pub(super) fn sheet(
        &mut self,
        subject: Subject,
        density: Density,
        distance: f32,
    ) -> Option<Rc<Sheet>> {
        let key = Key {
            subject,
            is_far: density == Density::Far,
        };
        let Some(slot) = self.slots.get_mut(&key) else {
            let nearest = self.wanted.entry(key).or_insert(distance);
            *nearest = nearest.min(distance);
            return None;
        };
        slot.last_used = self.frame;
        slot.sheet.clone()
    }

    /// Whether this frame has asked for a set that is not loaded.
    pub fn lacks_a_set(&self) -> bool {
        !self.wanted.is_empty()
    }

    /// Loads only the set that is needed nearest, so that no frame stalls for long. It fades in
    /// from `time`, which is [`Picture::time`](super::Picture::time).
    pub fn end_frame(&mut self, source: &mut dyn SpriteSource, night: &Night, time: f32) {
        let wanted = std::mem::take(&mut self.wanted).into_iter();
        if let Some((key, _)) = wanted.min_by(|(_, one), (_, other)| one.total_cmp(other)) {
            self.load(&[key], source, night, time);
        }
        self.work_on_outfits(source, night);
        self.frame += 1;
    }

    fn work_on_outfits(&mut self, source: &mut dyn SpriteSource, night: &Night) {
        let key_of = |outfit| Key {
            subject: Subject::Witch(outfit),
            is_far: false,
        };
        let is_loaded = |outfit| self.slots.contains_key(&key_of(outfit));
        let Some(key) = self.outfits.change(is_loaded).map(key_of) else {
            return;
        };
        let name = key.subject.set_name(key.density(), night.config());
        if source.prepare(&self.outfits.request(key.subject, &name)) {
            self.load(&[key], source, night, f32::MIN);
        }
    }

    /// Loads every set that is wanted, with no fade. False if none was.
    pub(super) fn load_all(&mut self, source: &mut dyn SpriteSource, night: &Night) -> bool {
        let wanted: Vec<Key> = std::mem::take(&mut self.wanted).into_keys().collect();
        self.load(&wanted, source, night, f32::MIN);
        !wanted.is_empty()
    }

    fn load(&mut self, keys: &[Key], source: &mut dyn SpriteSource, night: &Night, arrived: f32) {
        let name_of = |key: &Key| key.subject.set_name(key.density(), night.config());
        let request = |key: &Key| self.outfits.request(key.subject, &name_of(key));
        let requests: Vec<_> = keys.iter().map(request).collect();
        for (&key, sprites) in keys.iter().zip(source.fetch(&requests)) {
            let sheet = match sprites {
                // A mod's area need not have props.
                Err(BakeError::Unknown(_)) if matches!(key.subject, Subject::Props(_)) => Ok(None),
                Err(cause) => Err(cause.to_string()),
                Ok(sprites) => self
                    .shelve(sprites, key.density(), arrived, source)
                    .map(Some),
            };
            let sheet = sheet.unwrap_or_else(|cause| {
                source.report(&name_of(&key), &cause);
                None
            });
            self.slots.insert(
                key,
                Slot {
                    sheet,
                    last_used: self.frame,
                },
            );
        }
    }

    fn shelve(
        &mut self,
        sprites: Sprites,
        density: Density,
        arrived: f32,
        source: &mut dyn SpriteSource,
    ) -> Result<Rc<Sheet>, String> {
        let layers = sprites
            .set()
            .map_or(Some(Vec::new()), |set| self.store(set, source));
        let layers = layers.ok_or("there is no room for it")?;
        Ok(Rc::new(Sheet {
            sprites: sprites.without_pages(),
            density,
            layers,
            arrived,
        }))
    }

    fn store(&mut self, set: &SpriteSet, source: &mut dyn SpriteSource) -> Option<Vec<u16>> {
        while self.free.len() < set.pages().len() {
            self.let_go_least_used()?;
        }
        let layers = self.free.split_off(self.free.len() - set.pages().len());
        for (&layer, page) in layers.iter().zip(set.pages()) {
            source.store_page(layer, page);
            self.store_palettes(layer, set);
        }
        source.store_inks(&self.inks);
        Some(layers)
    }

    fn store_palettes(&mut self, layer: u16, set: &SpriteSet) {
        let row = &mut self.inks.as_chunks_mut().0[usize::from(layer) * INKS..][..INKS];
        let liveries = [None].into_iter().chain(Livery::ALL.map(Some));
        for (palette, livery) in row.chunks_exact_mut(PALETTE).zip(liveries) {
            // The first ink of each is the clear one.
            for (texel, &ink) in palette[1..].iter_mut().zip(set.palette(self.season)) {
                let Ink {
                    rgb: [red, green, blue],
                    finish,
                } = livery.map_or(ink, |it| self.art.recolour(ink, it));
                *texel = [red, green, blue, finish as u8];
            }
        }
    }

    fn let_go_least_used(&mut self) -> Option<()> {
        let unused = self
            .slots
            .iter()
            .filter(|(_, slot)| slot.last_used < self.frame);
        let (&key, _) = unused.min_by_key(|(_, slot)| slot.last_used)?;
        let sheet = self.slots.remove(&key)?.sheet;
        self.free
            .extend(sheet.iter().flat_map(|sheet| &sheet.layers));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use coven_rules::Setup;

    use super::*;
    use crate::picture::testing::{self, ART};

    /// Gives the same small set for everything.
    struct Copies {
        set: SpriteSet,
        reports: Vec<String>,
    }

    impl SpriteSource for Copies {
        fn fetch(&mut self, requests: &[SetRequest]) -> Vec<Result<Sprites, BakeError>> {
            requests
                .iter()
                .map(|_| Ok(self.set.clone().into()))
                .collect()
        }

        fn store_page(&mut self, layer: u16, _: &[u8]) {
            assert!(usize::from(layer) < LAYERS);
        }

        fn store_inks(&mut self, _: &[u8]) {}

        fn report(&mut self, _: &str, cause: &str) {
            self.reports.push(cause.to_owned());
        }
    }

    #[test]
    fn the_nearest_set_comes_first_and_only_an_unused_one_makes_room() {
        let night = testing::night(Setup::default());
        let source = &mut Copies {
            set: coven_art::bake(&ART, "marks").unwrap(),
            reports: Vec::new(),
        };
        let animals = night
            .config()
            .all_species()
            .flat_map(|(id, _)| [Subject::Creature(id), Subject::Legend(id)]);
        let areas = night
            .config()
            .all_area_kinds()
            .flat_map(|(id, _)| [Subject::Area(id), Subject::Props(id)]);
        let keys = animals
            .chain(areas)
            .flat_map(|it| [(it, Density::Near), (it, Density::Far)]);
        let keys: Vec<_> = keys.take(LAYERS / source.set.pages().len()).collect();
        let mut atlas = Atlas::new(&night, &ART);
        let ask = |atlas: &mut Atlas, keys: &[(Subject, Density)]| {
            keys.iter()
                .filter(|key| atlas.sheet(key.0, key.1, 9.0).is_some())
                .count()
        };

        ask(&mut atlas, &keys);
        atlas.sheet(keys[5].0, keys[5].1, 1.0);
        atlas.end_frame(source, &night, 0.0);
        assert_eq!(
            (ask(&mut atlas, &keys), ask(&mut atlas, &keys[5..6])),
            (1, 1)
        );

        atlas.load_all(source, &night);
        ask(&mut atlas, &[(Subject::Home, Density::Near)]);
        atlas.end_frame(source, &night, 0.0);
        assert_eq!(source.reports, ["there is no room for it"]);

        let party = [(Subject::Party, Density::Near)];
        ask(&mut atlas, &keys[1..]);
        ask(&mut atlas, &party);
        atlas.end_frame(source, &night, 0.0);
        assert_eq!(ask(&mut atlas, &party), 1);
        assert_eq!(
            (ask(&mut atlas, &keys[..1]), ask(&mut atlas, &keys[1..])),
            (0, keys.len() - 1)
        );
    }
}
