//! The sprite sets in use, as layers of one texture, so that one draw call can show them all.

use std::collections::BTreeMap;
use std::error::Error;
use std::rc::Rc;

use coven_art::{Density, Frame, Outfit, PAGE_SIZE, Puppet, Season, SpriteSet};
use coven_rules::{AreaKindId, SpeciesId};
use godot::classes::image::Format;
use godot::classes::{ImageTexture, Texture2DArray};
use godot::prelude::*;

use crate::content::Loaded;
use crate::convert::image;

/// Half a mebibyte each.
const LAYERS: usize = 192;
const INKS: usize = 256;

/// The seconds over which a set that arrives late fades in.
const FADE_IN: f32 = 0.8;

/// What a set draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Named(&'static str),
    Area(AreaKindId),
    Props(AreaKindId),
    Creature(SpeciesId),
    Legend(SpeciesId),
    /// The witch without her hat.
    Bareheaded,
}

/// A subject, and whether it is the bake for the treetops.
type Key = (Subject, bool);

fn density_of((_, is_far): Key) -> Density {
    if is_far { Density::Far } else { Density::Near }
}

/// A set whose pages are on the graphics card.
pub struct Sheet {
    /// Its index alone.
    pub set: SpriteSet,
    pub puppet: Option<Puppet>,
    pub density: Density,
    layers: Vec<u16>,
    arrived: f32,
}

impl Sheet {
    /// The frames of a clip; none if the set lacks it.
    pub fn clip(&self, name: &str) -> &[Frame] {
        self.set.clip(name).unwrap_or_default()
    }

    pub fn layer_of(&self, frame: Frame) -> u16 {
        self.layers
            .get(usize::from(frame.page))
            .copied()
            .unwrap_or_default()
    }

    pub fn opacity(&self, time: f32) -> f32 {
        ((time - self.arrived) / FADE_IN).clamp(0.0, 1.0)
    }
}

struct Slot {
    /// `None` if it could not be had, which has been reported.
    sheet: Option<Rc<Sheet>>,
    last_used: u64,
}

pub struct Atlas {
    pub pages: Gd<Texture2DArray>,
    /// A row of inks for each layer, with the finish in alpha.
    pub palettes: Gd<ImageTexture>,
    /// What she wears, if not the usual.
    pub outfit: Option<Outfit>,
    inks: Vec<u8>,
    content: Rc<Loaded>,
    season: Season,
    slots: BTreeMap<Key, Slot>,
    /// Sets asked for in this frame but not loaded, each with how far off it is needed.
    wanted: BTreeMap<Key, f32>,
    free: Vec<u16>,
    frame: u64,
}

impl Atlas {
    pub fn new(content: Rc<Loaded>, season: Season) -> Self {
        let blank = image(
            PAGE_SIZE,
            PAGE_SIZE,
            Format::RG8,
            &vec![0; PAGE_SIZE * PAGE_SIZE * 2],
        );
        let mut pages = Texture2DArray::new_gd();
        pages.create_from_images(&std::iter::repeat_n(blank, LAYERS).collect());
        Self {
            pages,
            palettes: ImageTexture::new_gd(),
            outfit: None,
            inks: vec![0; LAYERS * INKS * 4],
            content,
            season,
            slots: BTreeMap::new(),
            wanted: BTreeMap::new(),
            free: (0..LAYERS as u16).rev().collect(),
            frame: 0,
        }
    }

    /// The sheet, if it is loaded. If not it soon will be, those needed nearest first.
    pub fn sheet(
        &mut self,
        subject: Subject,
        density: Density,
        distance: f32,
    ) -> Option<Rc<Sheet>> {
        let key = (subject, density == Density::Far);
        let Some(slot) = self.slots.get_mut(&key) else {
            let nearest = self.wanted.entry(key).or_insert(distance);
            *nearest = nearest.min(distance);
            return None;
        };
        slot.last_used = self.frame;
        slot.sheet.clone()
    }

    /// Loads the one set that is needed nearest, so that no frame stalls for long.
    pub fn load_nearest(&mut self, time: f32) {
        let wanted = std::mem::take(&mut self.wanted).into_iter();
        if let Some((key, _)) = wanted.min_by(|(_, one), (_, other)| one.total_cmp(other)) {
            self.load(&[key], time);
        }
        self.frame += 1;
    }

    /// Loads every set that is wanted, with no fade. False if none was.
    pub fn load_all(&mut self) -> bool {
        let wanted: Vec<Key> = std::mem::take(&mut self.wanted).into_keys().collect();
        self.load(&wanted, f32::MIN);
        !wanted.is_empty()
    }

    fn load(&mut self, keys: &[Key], time: f32) {
        let names: Vec<String> = keys.iter().map(|&key| self.name_of(key)).collect();
        let sets = self.content.sprite_sets(&names);
        for (&key, set) in keys.iter().zip(sets) {
            let set = match self.own_outfit(key.0) {
                Some(outfit) => coven_art::bake_witch(&self.content.art, &outfit, density_of(key)),
                None => set,
            };
            self.shelve(key, set.map_err(Into::into), time);
        }
    }

    fn shelve(&mut self, key: Key, set: Result<SpriteSet, Box<dyn Error>>, time: f32) {
        let (subject, density) = (key.0, density_of(key));
        // A mod's area need not have props.
        let is_optional = matches!(subject, Subject::Props(_))
            && set.as_ref().is_err_and(|cause| {
                matches!(cause.downcast_ref(), Some(coven_art::BakeError::Unknown(_)))
            });
        let sheet = set.and_then(|set| {
            let layers = self.upload(&set).ok_or("there is no room for it")?;
            Ok(Rc::new(Sheet {
                puppet: Puppet::new(&set).ok(),
                set: set.without_pages(),
                density,
                layers,
                arrived: time,
            }))
        });
        if !is_optional && let Err(cause) = &sheet {
            godot_error!("Cannot show the sprite set {}: {cause}", self.name_of(key));
        }
        let sheet = sheet.ok();
        self.slots.insert(
            key,
            Slot {
                sheet,
                last_used: self.frame,
            },
        );
    }

    fn name_of(&self, key: Key) -> String {
        density_of(key).set_name(&match key.0 {
            Subject::Named(name) => name.to_owned(),
            Subject::Bareheaded => "witch".to_owned(),
            Subject::Area(kind) => format!("area-{}", self.content.area_id(kind)),
            Subject::Props(kind) => format!("props-{}", self.content.area_id(kind)),
            Subject::Creature(id) => format!("creature-{}", self.content.species_id(id)),
            Subject::Legend(id) => format!("legend-{}", self.content.species_id(id)),
        })
    }

    /// What the witch wears as `subject`, unless that is the usual outfit, which comes ready baked.
    fn own_outfit(&self, subject: Subject) -> Option<Outfit> {
        if !matches!(subject, Subject::Named("witch") | Subject::Bareheaded) {
            return None;
        }
        let usual = &self.content.art.wardrobe.usual;
        let mut outfit = self.outfit.as_ref().unwrap_or(usual).clone();
        if subject == Subject::Bareheaded {
            outfit.wears.insert("hat".to_owned(), "none".to_owned());
        }
        (outfit != *usual).then_some(outfit)
    }

    fn upload(&mut self, set: &SpriteSet) -> Option<Vec<u16>> {
        while self.free.len() < set.pages().len() {
            self.let_go_least_used()?;
        }
        let layers = self.free.split_off(self.free.len() - set.pages().len());
        for (&layer, page) in layers.iter().zip(set.pages()) {
            self.pages.update_layer(
                &image(PAGE_SIZE, PAGE_SIZE, Format::RG8, page),
                layer.into(),
            );
            let row = self
                .inks
                .chunks_exact_mut(4)
                .skip(usize::from(layer) * INKS + 1);
            for (texel, ink) in row.zip(set.palette(self.season)) {
                texel[..3].copy_from_slice(&ink.rgb);
                texel[3] = ink.finish as u8;
            }
        }
        self.palettes
            .set_image(&image(INKS, LAYERS, Format::RGBA8, &self.inks));
        Some(layers)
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
