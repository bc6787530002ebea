//! Finds the mistakes in pieces that a schema cannot: unknown names, loops and runaway repeats.

use std::collections::{BTreeMap, BTreeSet};

use coven_core::config::{Problem, Problems};

use super::clip::Clip;
use super::kit::{Kit, Library};
use super::piece::{Form, Piece};
use super::stuff::{Colour, swatches};
use crate::Palette;

/// The most pieces, copies included, that one frame may be built from.
const MOST_PIECES: u64 = 20_000;
/// How deeply pieces may nest; a piece that uses itself goes on past it.
const DEEPEST: u32 = 40;

/// A check of one file against the kit that it is drawn with.
pub(crate) struct Check<'a> {
    pub file: &'a str,
    /// What the checked keys start with: nothing, or a key and a dot.
    pub prefix: &'a str,
    pub kit: &'a Kit<'a>,
    pub palette: &'a Palette,
    /// The dials that something sets, and so the only ones that a piece may answer to.
    pub dials: &'a BTreeSet<String>,
    pub problems: &'a mut Problems,
}

impl Check<'_> {
    pub(crate) fn library(&mut self, library: &Library) {
        for (name, stuff) in &library.materials {
            if let Colour::Named(found) = &stuff.colour {
                let known = swatches(self.palette).map(|(name, _)| name);
                self.known(&format!("materials.{name}.colour"), "colour", found, known);
            }
        }
        for (name, piece) in &library.pieces {
            self.piece(&format!("pieces.{name}"), piece);
        }
    }

    /// Checks the clips under `key`, whose dials must each drive something.
    pub(crate) fn clips(&mut self, key: &str, clips: &BTreeMap<String, Clip>) {
        for (name, clip) in clips {
            let key = format!("{key}.{name}");
            for (index, piece) in clip.draw.iter().enumerate() {
                self.piece(&format!("{key}.draw.{index}"), piece);
            }
            let driven = dials_of(clip.draw.iter().chain(self.kit.pieces.values().copied()));
            for dial in clip.dials.keys() {
                self.known(&format!("{key}.dials"), "dial", dial, &driven);
            }
        }
    }

    pub(crate) fn has_piece(&mut self, key: &str, name: &str) {
        self.known(key, "piece", name, self.kit.pieces.keys());
    }

    pub(crate) fn has_material(&mut self, key: &str, name: &str) {
        self.known(key, "material", name, self.kit.materials.keys());
    }

    pub(crate) fn has_dial(&mut self, key: &str, name: &str) {
        let driven = dials_of(self.kit.pieces.values().copied());
        self.known(key, "dial", name, driven);
    }

    /// Complains at `key` unless `found` is among `known`, each of which is a `what`.
    pub(crate) fn known(
        &mut self,
        key: &str,
        what: &str,
        found: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        let known: Vec<_> = known.into_iter().collect();
        if !known.iter().any(|name| name.as_ref() == found) {
            let key = format!("{}{key}", self.prefix);
            let problem = Problem::unknown(self.file, &key, what, found, known);
            self.problems.push(problem);
        }
    }

    fn piece(&mut self, key: &str, piece: &Piece) {
        self.names(key, piece);
        if self.size(piece, DEEPEST).is_none() {
            let complaint = format!(
                "expected at most {MOST_PIECES} pieces, copies included, and none that uses itself"
            );
            let key = format!("{}{key}", self.prefix);
            self.problems.push(Problem::new(self.file, &key, complaint));
        }
    }

    fn names(&mut self, key: &str, piece: &Piece) {
        if let Form::Use(name) = &piece.form {
            self.has_piece(key, name);
        }
        for name in piece.material_names() {
            self.has_material(key, name);
        }
        for dial in piece.dial_names() {
            self.known(key, "dial", dial, self.dials);
        }
        let list = match piece.form {
            Form::OneOf(_) => "one_of",
            _ => "parts",
        };
        for (index, child) in piece.children().iter().enumerate() {
            self.names(&format!("{key}.{list}.{index}"), child);
        }
    }

    /// How many pieces `piece` stands for at most, unless that is too many.
    fn size(&self, piece: &Piece, depth: u32) -> Option<u64> {
        let depth = depth.checked_sub(1)?;
        let names = self.kit.names_in(piece).iter();
        let used = names.filter_map(|name| self.kit.pieces.get(name.as_str()).copied());
        let mut size = 1;
        for inner in piece.children().iter().chain(used) {
            size = Some(size + self.size(inner, depth)?).filter(|&size| size <= MOST_PIECES)?;
        }
        Some(size * u64::from(piece.copies())).filter(|&size| size <= MOST_PIECES)
    }
}

/// Every dial that `roots` or their parts answer to.
fn dials_of<'a>(roots: impl Iterator<Item = &'a Piece>) -> BTreeSet<&'a String> {
    let mut waiting: Vec<&Piece> = roots.collect();
    let mut dials = BTreeSet::new();
    while let Some(piece) = waiting.pop() {
        dials.extend(piece.dial_names());
        waiting.extend(piece.children());
    }
    dials
}
