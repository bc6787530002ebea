//! Builds a model from a tree of pieces.

use std::collections::BTreeMap;

use coven_core::{Seed, Stream};
use glam::{Affine3A, Vec3};

use super::kit::Kit;
use super::paint::Pattern;
use super::piece::{Change, Form, Piece, Triple, rotation};
use super::solid::Setting;
use super::stamp::{Stamp, letters};
use crate::model::{Material, Model};
use crate::{Density, Palette};

/// The value of each dial in one frame; any other is at 0.
pub(crate) type Dials<'a> = BTreeMap<&'a str, f32>;

/// This many letters of a stamp take about as long as a piece.
const LETTERS_PER_PIECE: u64 = 8;

/// One coat of paint, with the way from the model into the frame of the piece that named it.
#[derive(Clone, Copy)]
pub(super) struct Coat {
    pub material: Material,
    pub pattern: Pattern,
    pub from_model: Affine3A,
    pub seed: Seed,
}

/// One frame of a clip, being built.
pub(super) struct Assembly<'a> {
    pub kit: &'a Kit<'a>,
    pub palette: &'a Palette,
    pub dials: &'a Dials<'a>,
    pub frame_number: usize,
    pub built: Built,
}

/// A model, and what is done with its picture.
#[derive(Default)]
pub(super) struct Built {
    pub model: Model,
    pub stamps: Vec<Stamp>,
    pub points: Vec<(String, Vec3)>,
    /// How many were gone through, copies included.
    pub pieces: u64,
}

impl Assembly<'_> {
    /// Adds every copy of `piece`.
    ///
    /// Each takes its seed from its path through the tree, so that a dial which hides one piece
    /// leaves the rest as they were.
    pub(super) fn add(&mut self, piece: &Piece, outer: &Setting, mut seed: Seed) {
        let is_on = |dial: &String| self.dial(dial) > 0.0;
        if !piece.when.as_ref().is_none_or(is_on) || piece.unless.as_ref().is_some_and(is_on) {
            return;
        }
        if piece.flicker {
            seed = seed.numbered(self.frame_number as u64);
        }
        let starts_body = piece.blend.filter(|_| !outer.blended);
        if let Some(blend) = starts_body {
            let group = |model: &mut Model| model.group(blend * piece.scale.unwrap_or(1.0));
            self.built.model.within(outer.frame, group);
        }
        self.built.pieces += u64::from(piece.copies());
        for copy in 0..piece.copies() {
            let seed = seed.numbered(copy.into());
            let mut luck = Stream::new(seed, "piece");
            if luck.chance(piece.chance.unwrap_or(1.0)) {
                let mut setting = self.placed(piece, copy, outer, &mut luck);
                self.dress(piece, &mut setting, &mut luck, seed);
                self.add_form(&piece.form, self.kit.names_in(piece), &setting, seed);
            }
        }
    }

    fn add_form(&mut self, form: &Form, used: &[String], setting: &Setting, seed: Seed) {
        let place = setting.frame.translation.into();
        match form {
            Form::Parts(pieces) => {
                for (index, piece) in (0..).zip(pieces) {
                    self.add(piece, setting, seed.numbered(index));
                }
            }
            Form::OneOf(pieces) => self.add(Stream::new(seed, "pick").pick(pieces), setting, seed),
            Form::Use(_) | Form::Slot(_) => {
                for name in used {
                    if let Some(piece) = self.kit.pieces.get(name.as_str()) {
                        self.add(piece, setting, seed.named(name));
                    }
                }
            }
            Form::Point(name) => self.built.points.push((name.clone(), place)),
            Form::Stamp(rows) => self.add_stamp(rows, setting, Density::Near),
            Form::FarStamp(rows) => self.add_stamp(rows, setting, Density::Far),
            solid => setting.add_solid(&mut self.built.model, solid, seed),
        }
    }

    fn add_stamp(&mut self, rows: &[String], setting: &Setting, density: Density) {
        self.built.pieces +=
            rows.iter().map(|row| row.len() as u64).sum::<u64>() / LETTERS_PER_PIECE;
        let (place, own) = (setting.frame.translation.into(), setting.material);
        let ink = |letter| {
            let material = self.material(letter).or((letter == "#").then_some(own))?;
            Some(material.colour.ink(material.finish))
        };
        let rows = rows.iter().map(|row| letters(row).map(ink).collect());
        let rows = rows.collect();
        self.built.stamps.push(Stamp {
            place,
            density,
            rows,
        });
    }

    fn placed(&self, piece: &Piece, copy: u32, outer: &Setting, luck: &mut Stream) -> Setting {
        let (mut copy_frame, steps) = piece.copy_frame(copy);
        copy_frame.translation *= glam::Vec3A::from(outer.stretch);
        let mut pose = Pose::of(piece);
        pose.grow(&piece.step, Vec3::splat(steps));
        pose.jitter(&piece.jitter, luck);
        for (dial, change) in &piece.drive {
            pose.drive(change, self.dial(dial));
        }
        let own_frame = Affine3A::from_scale_rotation_translation(
            Vec3::splat(pose.scale.max(0.0)),
            rotation(pose.turn),
            pose.at * outer.stretch,
        );
        Setting {
            frame: outer.frame * copy_frame * own_frame,
            stretch: outer.stretch * pose.stretch.max(Vec3::splat(0.01)),
            ..outer.clone()
        }
    }

    fn dress(&self, piece: &Piece, setting: &mut Setting, luck: &mut Stream, seed: Seed) {
        let named = piece.material.as_ref();
        let named = named.and_then(|choice| self.material(luck.pick(choice.names()).as_str()));
        setting.material = named.unwrap_or(setting.material);
        setting.round = piece.round.unwrap_or(setting.round);
        setting.thick = piece.thick.unwrap_or(setting.thick);
        setting.rough = piece.rough.or(setting.rough);
        setting.blended |= piece.blend.is_some();
        setting.cut |= piece.cut;
        setting.unlined |= piece.unlined;
        for paint in &piece.paint {
            let coat = self.material(&paint.material).map(|material| Coat {
                material,
                pattern: paint.pattern,
                from_model: (setting.frame * Affine3A::from_scale(setting.stretch)).inverse(),
                seed: seed.named(&paint.material),
            });
            setting.coats.extend(coat);
        }
    }

    fn material(&self, name: &str) -> Option<Material> {
        let stuff = self.kit.materials.get(name)?;
        Some(stuff.material(self.palette))
    }

    fn dial(&self, name: &str) -> f32 {
        self.dials.get(name).copied().unwrap_or(0.0)
    }
}

/// Where one copy of a piece is in its parent.
struct Pose {
    at: Vec3,
    turn: Vec3,
    scale: f32,
    stretch: Vec3,
}

impl Pose {
    fn of(piece: &Piece) -> Self {
        Self {
            at: piece.at.vector(),
            turn: piece.turn.vector(),
            scale: piece.scale.unwrap_or(1.0),
            stretch: piece.stretch.map_or(Vec3::ONE, Triple::vector),
        }
    }

    fn drive(&mut self, change: &Change, amount: f32) {
        self.at += change.at.vector() * amount;
        self.turn += change.turn.vector() * amount;
        self.grow(change, Vec3::splat(amount));
    }

    fn jitter(&mut self, change: &Change, luck: &mut Stream) {
        let mut draw = || Vec3::from([(); 3].map(|()| luck.between(-1.0, 1.0)));
        self.at += change.at.vector() * draw();
        self.turn += change.turn.vector() * draw();
        self.grow(change, draw());
    }

    fn grow(&mut self, change: &Change, amounts: Vec3) {
        self.scale *= 1.0 + change.scale.0 * amounts.y;
        self.stretch *= 1.0 + change.stretch.vector() * amounts;
    }
}
