//! The `Sketchbook` class: sprite sets, baked in the background and drawn on any canvas.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use coven_art::review::Lighting;
use coven_art::{Frame, Puppet, PuppetPart, Season, SpriteSet};
use coven_content::shelf::PACKS;
use glam::IVec2;
use godot::classes::image::Format;
use godot::classes::{CanvasItem, ImageTexture};
use godot::prelude::*;

use super::pose::Pose;
use super::with_settings;
use crate::content::{Content, Loaded};
use crate::convert::{image, vector2};

type Baking = JoinHandle<Result<SpriteSet, String>>;

/// A frame's set, its place on the pages, and whether it is mirrored.
type TextureKey = (usize, [u16; 3], bool);

/// Some sprite sets, for previews. They are lit as `coven art` lights its contact sheets.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Sketchbook {
    baking: Vec<Baking>,
    sets: Vec<(SpriteSet, Option<Puppet>)>,
    lighting: Lighting,
    season: Season,
    textures: BTreeMap<TextureKey, Gd<ImageTexture>>,
    /// Why a set is missing; empty if none is.
    #[var(no_set)]
    problem: GString,
}

#[godot_api]
impl Sketchbook {
    /// Opens those sets, under `content` with each `FILE.KEY=VALUE` of `settings` laid over it.
    /// Any that is not already baked is baked on a thread.
    #[func]
    fn open(
        content: Gd<Content>,
        sets: PackedStringArray,
        settings: PackedStringArray,
    ) -> Gd<Self> {
        let mut book = Self {
            baking: Vec::new(),
            sets: Vec::new(),
            lighting: Lighting::Bright,
            season: Season::Summer,
            textures: BTreeMap::new(),
            problem: GString::new(),
        };
        let strings = |list: PackedStringArray| list.to_vec().iter().map(String::from).collect();
        if let Some(loaded) = content.bind().loaded()
            && let Err(cause) = book.begin(&loaded, strings(sets), strings(settings))
        {
            book.problem = GString::from(&cause.to_string());
        }
        Gd::from_object(book)
    }

    /// Whether baking is over. With `waits`, it is by the time that this returns.
    #[func]
    fn is_ready(&mut self, waits: bool) -> bool {
        if waits || self.baking.iter().all(JoinHandle::is_finished) {
            for baking in std::mem::take(&mut self.baking) {
                match baking.join().unwrap_or(Err("the baker failed".to_owned())) {
                    Ok(set) => self.add(set),
                    Err(cause) => self.problem = GString::from(&cause),
                }
            }
        }
        self.baking.is_empty()
    }

    /// Lights it by night or by day, in the season at that place in the year, from 0 for spring.
    #[func]
    fn light(&mut self, is_night: bool, season: u32) {
        self.lighting = if is_night {
            Lighting::Night
        } else {
            Lighting::Bright
        };
        self.season = Season::ALL[season as usize % Season::ALL.len()];
        self.textures.clear();
    }

    /// The colour to show it against.
    #[func]
    fn backdrop(&self) -> Color {
        let [red, green, blue] = self.lighting.backdrop();
        Color::from_rgba8(red, green, blue, u8::MAX)
    }

    /// The name of every clip.
    #[func]
    fn clips(&self) -> PackedStringArray {
        let clips = self.sets.iter().flat_map(|(set, _)| set.clips());
        clips.map(|(name, _)| GString::from(name)).collect()
    }

    /// How many frames a clip has.
    #[func]
    fn frames(&self, clip: String) -> u32 {
        self.clip(&clip)
            .map_or(0, |(_, frames)| frames.len() as u32)
    }

    /// The pixels that one frame of a clip covers, from its pivot.
    #[func]
    fn frame_bounds(&self, clip: String, frame: u32) -> Rect2 {
        bounds(self.frame(&clip, frame))
    }

    /// The pixels that a creature covers in the course of a pose, from its place.
    #[func]
    fn pose_bounds(&self, pose: Gd<Pose>) -> Rect2 {
        const SAMPLES: u8 = 16;
        let moments = (0..SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES));
        bounds(moments.flat_map(|seconds| self.posed(&pose.bind(), seconds)))
    }

    /// Draws one frame of a clip, with its pivot on the origin of `canvas`.
    #[func]
    fn draw_frame(&mut self, canvas: Gd<CanvasItem>, clip: String, frame: u32) {
        self.draw(canvas, self.frame(&clip, frame));
    }

    /// Draws a creature on the origin of `canvas`, that many seconds into a pose.
    #[func]
    fn draw_pose(&mut self, canvas: Gd<CanvasItem>, pose: Gd<Pose>, seconds: f32) {
        self.draw(canvas, self.posed(&pose.bind(), seconds));
    }

    fn begin(
        &mut self,
        loaded: &Loaded,
        sets: Vec<String>,
        settings: Vec<String>,
    ) -> Result<(), Box<dyn Error>> {
        let art = match settings.as_slice() {
            [] if sets.iter().any(|name| is_of_a_pack(name)) => Arc::new(loaded.all_art()),
            [] => loaded.art.clone(),
            _ => Arc::new(coven_content::all_art(&with_settings(
                &loaded.overrides,
                &settings,
            )?)?),
        };
        for name in sets {
            let may_be_baked = settings.is_empty() && !is_of_a_pack(&name);
            match may_be_baked.then(|| loaded.baked(&name)).flatten() {
                Some(set) => self.add(set),
                None => {
                    let art = art.clone();
                    let bake = move || coven_art::bake(&art, &name).map_err(|it| it.to_string());
                    self.baking.push(thread::Builder::new().spawn(bake)?);
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, set: SpriteSet) {
        let puppet = Puppet::new(&set).ok();
        self.sets.push((set, puppet));
    }

    fn clip(&self, name: &str) -> Option<(usize, &[Frame])> {
        let mut sets = self.sets.iter().enumerate();
        sets.find_map(|(index, (set, _))| Some((index, set.clip(name)?)))
    }

    fn frame(&self, clip: &str, frame: u32) -> Option<(usize, PuppetPart)> {
        let (set, frames) = self.clip(clip)?;
        let part = PuppetPart {
            frame: *frames.get((frame as usize).checked_rem(frames.len())?)?,
            offset: IVec2::ZERO,
            mirrored: false,
        };
        Some((set, part))
    }

    fn posed(&self, pose: &Pose, seconds: f32) -> Vec<(usize, PuppetPart)> {
        let mut parts = Vec::new();
        for (index, (_, puppet)) in self.sets.iter().enumerate() {
            if let Some(puppet) = puppet {
                puppet.pose(&pose.at(seconds), |part| parts.push((index, part)));
            }
        }
        parts
    }

    fn draw(
        &mut self,
        mut canvas: Gd<CanvasItem>,
        parts: impl IntoIterator<Item = (usize, PuppetPart)>,
    ) {
        for (set, part) in parts.into_iter().filter(|(_, part)| part.frame.width > 0) {
            canvas.draw_texture(&self.texture(set, part), rect(part).position);
        }
    }

    fn texture(&mut self, set: usize, part: PuppetPart) -> Gd<ImageTexture> {
        let Frame { page, x, y, .. } = part.frame;
        let paint = || {
            let sprite = self.sets[set].0.sprite(part.frame, self.season);
            let colours = sprite.places().flat_map(|mut place| {
                if part.mirrored {
                    place.x = sprite.size().x - 1 - place.x;
                }
                sprite.get(place).map_or([0; 4], |mut pixel| {
                    pixel.normal.x *= if part.mirrored { -1.0 } else { 1.0 };
                    let [red, green, blue] = self.lighting.shade(pixel);
                    [red, green, blue, u8::MAX]
                })
            });
            let [width, height] = [part.frame.width, part.frame.height].map(usize::from);
            let picture = image(width, height, Format::RGBA8, &colours.collect::<Vec<_>>());
            ImageTexture::create_from_image(&picture).expect("the frame has pixels")
        };
        let key = (set, [page, x, y], part.mirrored);
        self.textures.entry(key).or_insert_with(paint).clone()
    }
}

impl Drop for Sketchbook {
    /// No thread may outlive the library, which the editor unloads after each build.
    fn drop(&mut self) {
        self.is_ready(true);
    }
}

fn is_of_a_pack(set: &str) -> bool {
    let subject = set.split('-').next();
    PACKS.iter().any(|pack| Some(pack.id) == subject)
}

fn rect(part: PuppetPart) -> Rect2 {
    let size = IVec2::new(part.frame.width.into(), part.frame.height.into());
    let mut corner = -part.frame.pivot;
    if part.mirrored {
        corner.x = -corner.x - size.x;
    }
    Rect2::new(
        vector2((corner + part.offset).as_vec2()),
        vector2(size.as_vec2()),
    )
}

fn bounds(parts: impl IntoIterator<Item = (usize, PuppetPart)>) -> Rect2 {
    let rects = parts.into_iter().map(|(_, part)| rect(part));
    let solid = rects.filter(|rect| rect.has_area());
    solid.reduce(Rect2::merge).unwrap_or_default()
}
