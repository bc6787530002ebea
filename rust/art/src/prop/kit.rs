//! The pieces and materials that one set is drawn from.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::piece::{Form, Piece};
use super::stuff::{Colour, Stuff};
use crate::Hsv;

/// Named materials and pieces.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Library {
    /// What pieces may be made of.
    #[serde(default)]
    pub materials: BTreeMap<String, Stuff>,
    /// What pieces may `use`.
    #[serde(default)]
    pub pieces: BTreeMap<String, Piece>,
}

/// Libraries laid over one another, and what fills their slots.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Kit<'a> {
    pub(super) materials: BTreeMap<&'a str, Stuff>,
    pub(super) pieces: BTreeMap<&'a str, &'a Piece>,
    slots: BTreeMap<&'a str, Vec<String>>,
}

impl<'a> Kit<'a> {
    /// A name in a later library hides the same name in an earlier one.
    pub(crate) fn of(libraries: &[&'a Library]) -> Self {
        let mut kit = Self::default();
        for library in libraries {
            for (name, stuff) in &library.materials {
                kit.materials.insert(name, stuff.clone());
            }
            for (name, piece) in &library.pieces {
                kit.pieces.insert(name, piece);
            }
        }
        kit
    }

    /// Adds the piece called `piece` to what is drawn in `slot`.
    pub(crate) fn fill(&mut self, slot: &'a str, piece: String) {
        self.slots.entry(slot).or_default().push(piece);
    }

    /// Recolours the material called `name`, and every one called `name/...`.
    pub(crate) fn dye(&mut self, name: &str, colour: Hsv) {
        let dyed = |known: &&str| known.split('/').next() == Some(name);
        for (_, stuff) in self.materials.iter_mut().filter(|(known, _)| dyed(known)) {
            stuff.colour = Colour::Own(colour);
        }
    }

    /// The names of the pieces that `piece` stands for.
    pub(super) fn names_in<'b>(&'b self, piece: &'b Piece) -> &'b [String] {
        match &piece.form {
            Form::Use(name) => std::slice::from_ref(name),
            Form::Slot(slot) => self.slots.get(slot.as_str()).map_or(&[], Vec::as_slice),
            _ => &[],
        }
    }

    /// Only what `roots` are drawn from, so that an edit elsewhere leaves their set fresh.
    pub(crate) fn reached_from(&self, roots: impl IntoIterator<Item = &'a Piece>) -> Self {
        let mut reached = Self::default();
        let mut waiting: Vec<&Piece> = roots.into_iter().collect();
        while let Some(piece) = waiting.pop() {
            waiting.extend(piece.children());
            for name in self.names_in(piece) {
                if let Some((name, used)) = self.pieces.get_key_value(name.as_str())
                    && reached.pieces.insert(name, used).is_none()
                {
                    waiting.push(used);
                }
            }
            for name in piece.material_names() {
                let known = self.materials.get_key_value(name);
                let known = known.map(|(name, stuff)| (*name, stuff.clone()));
                reached.materials.extend(known);
            }
        }
        reached
    }
}

impl Piece {
    /// Every material that this piece itself names.
    pub(super) fn material_names(&self) -> impl Iterator<Item = &str> {
        let own = self.material.iter().flat_map(|choice| choice.names());
        let painted = self.paint.iter().map(|paint| &paint.material);
        let rows = match &self.form {
            Form::Stamp(rows) | Form::FarStamp(rows) => rows.as_slice(),
            _ => &[],
        };
        let letters = rows.iter().flat_map(|row| super::stamp::letters(row));
        let stamped = letters.filter(|letter| !["#", "."].contains(letter));
        own.chain(painted).map(String::as_str).chain(stamped)
    }
}
