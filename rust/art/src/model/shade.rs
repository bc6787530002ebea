//! Lights a relief in three tones, cleans it up and outlines it.

use glam::{IVec2, Vec3};

use super::relief::Hit;
use super::{Material, Relief, Style};
use crate::{Finish, Ink, Palette, Pixel, Sprite, Tone};

/// The neighbours that share an edge with a pixel: below, right, left, above.
const SIDES: [IVec2; 4] = [IVec2::Y, IVec2::X, IVec2::NEG_X, IVec2::NEG_Y];
/// All eight neighbours, those that share an edge first.
const AROUND: [IVec2; 8] = [
    IVec2::Y,
    IVec2::X,
    IVec2::NEG_X,
    IVec2::NEG_Y,
    IVec2::ONE,
    IVec2::NEG_ONE,
    IVec2::new(1, -1),
    IVec2::new(-1, 1),
];

/// A tone for each pixel of a sprite.
struct Tones {
    pivot: IVec2,
    width: i32,
    tones: Vec<Tone>,
}

impl Tones {
    fn of(sprite: &Sprite, relief: &Relief, tone: impl Fn(IVec2, &Hit) -> Tone) -> Self {
        let mut all = Self {
            pivot: sprite.pivot,
            width: sprite.size().x,
            tones: vec![Tone::Base; sprite.size().element_product() as usize],
        };
        for (pixel, hit) in relief.solid() {
            let index = all.index(pixel);
            all.tones[index] = tone(pixel, hit);
        }
        all
    }

    fn get(&self, pixel: IVec2) -> Tone {
        self.tones[self.index(pixel)]
    }

    fn index(&self, pixel: IVec2) -> usize {
        let place = pixel + self.pivot;
        (place.y * self.width + place.x) as usize
    }
}

impl Relief {
    /// The finished sprite, with a clear pixel all round it.
    pub fn shade(&self, style: &Style, palette: &Palette) -> Sprite {
        let mut sprite = self.blank();
        let lit = Tones::of(&sprite, self, |pixel, hit| self.light(pixel, hit, style));
        let tones = Tones::of(&sprite, self, |pixel, hit| {
            self.creased(pixel, hit, style)
                .unwrap_or_else(|| self.majority(pixel, hit, &lit))
        });
        for (pixel, hit) in self.solid() {
            let drawn = Pixel {
                ink: ink(hit.material, tones.get(pixel), palette),
                normal: Vec3::Z.lerp(hit.normal, style.relief).normalize_or(Vec3::Z),
                sway: hit.material.sway,
            };
            sprite.set(pixel + sprite.pivot, Some(drawn));
        }
        if self.view.outline {
            self.outline(&mut sprite, &tones, palette);
        }
        merge_lone_pixels(&mut sprite);
        merge_lone_pixels(&mut sprite);
        sprite
    }

    fn blank(&self) -> Sprite {
        const MARGIN: i32 = 2;
        let (low, high) = self.bounds();
        Sprite::new(high - low + 1 + 2 * MARGIN, MARGIN - low)
    }

    fn light(&self, pixel: IVec2, hit: &Hit, style: &Style) -> Tone {
        const GLOWING_CORE: f32 = 0.88;
        const GLOWING_RIM: f32 = 0.5;
        if hit.material.finish != Finish::Lit {
            return match hit.normal.z {
                facing if facing > GLOWING_CORE => Tone::Light,
                facing if facing > GLOWING_RIM => Tone::Base,
                _ => Tone::Shadow,
            };
        }
        let (mut normal, mut glimmer) = (hit.normal, 0.0);
        if let Some(cell) = hit.material.surface.cell(pixel) {
            let centre = self
                .get(cell.centre)
                .filter(|centre| centre.group == hit.group);
            (normal, glimmer) = (centre.unwrap_or(hit).normal, cell.glimmer);
        }
        let light = style.ambient
            + hit.material.lift
            + (1.0 - style.ambient) * normal.dot(style.light())
            + glimmer;
        match (light, self.is_overhung(pixel, hit, style)) {
            (light, false) if light > style.light_above => Tone::Light,
            (light, true) if light > style.light_above => Tone::Base,
            (light, false) if light > style.shadow_below => Tone::Base,
            _ => Tone::Shadow,
        }
    }

    /// Whether another group stands between this pixel and the light.
    fn is_overhung(&self, pixel: IVec2, hit: &Hit, style: &Style) -> bool {
        const CLEARANCE: f32 = 1.5;
        (1..=style.cast_shadow).any(|step| {
            let toward = style.light() * f32::from(step);
            self.get(pixel + toward.truncate().round().as_ivec2())
                .is_some_and(|over| {
                    let casts = over.group != hit.group && over.material.finish == Finish::Lit;
                    casts && over.depth > hit.depth + toward.z + CLEARANCE
                })
        })
    }

    /// The commonest tone among the pixel and its neighbours of the same material.
    fn majority(&self, pixel: IVec2, hit: &Hit, tones: &Tones) -> Tone {
        let own = tones.get(pixel);
        let mut votes = [0; 4];
        // A texture's own vote counts for more, or its fine lines would be voted away.
        votes[own as usize] = if hit.material.surface == super::Surface::Smooth {
            1
        } else {
            4
        };
        for near in AROUND.map(|step| pixel + step) {
            if self
                .get(near)
                .is_some_and(|other| other.material == hit.material)
            {
                votes[tones.get(near) as usize] += 1;
            }
        }
        let candidates = [Tone::Shadow, Tone::Base, Tone::Light, own];
        candidates
            .into_iter()
            .max_by_key(|&tone| votes[tone as usize])
            .unwrap_or(own)
    }

    /// The tone of the line behind an edge that stands well in front of this pixel.
    fn creased(&self, pixel: IVec2, hit: &Hit, style: &Style) -> Option<Tone> {
        let is_edge = |side: &IVec2| {
            self.get(pixel + side).is_some_and(|near| {
                // A surface that only slopes steeply is no edge.
                let slope = -hit.normal.truncate().dot(side.as_vec2()) / hit.normal.z.max(0.1);
                let step = near.depth - hit.depth - slope.max(0.0);
                let least = style.crease / if near.group == hit.group { 1.0 } else { 2.0 };
                near.outlined && near.material.finish == hit.material.finish && step > least
            })
        };
        let inked = self.view.outline && hit.material.finish == Finish::Lit;
        let tone = if inked { Tone::Outline } else { Tone::Shadow };
        SIDES.iter().any(is_edge).then_some(tone)
    }

    fn outline(&self, sprite: &mut Sprite, tones: &Tones, palette: &Palette) {
        let lined =
            |hit: &Hit| hit.outlined && matches!(hit.material.finish, Finish::Lit | Finish::Eye);
        for (pixel, hit) in self.solid().filter(|(_, hit)| lined(hit)) {
            for side in SIDES {
                let place = pixel + side + sprite.pivot;
                if sprite.get(place).is_some() {
                    continue;
                }
                // The line is broken where the light meets it.
                let sunlit = side.element_sum() < 0 && tones.get(pixel) == Tone::Light;
                let tone = if sunlit { Tone::Shadow } else { Tone::Outline };
                let line = Pixel {
                    ink: palette.lit(hit.material.colour, tone),
                    normal: side.as_vec2().extend(2.0).normalize(),
                    sway: hit.material.sway,
                };
                sprite.set(place, Some(line));
            }
        }
    }
}

fn ink(material: Material, tone: Tone, palette: &Palette) -> Ink {
    const DUSK: f32 = 0.72;
    let colour = match (material.finish, tone) {
        _ if material.flat => material.colour,
        (Finish::Lit, _) => palette.tone(material.colour, tone),
        (Finish::Neon, Tone::Shadow) => material.colour.scaled(1.0, 0.8),
        (Finish::Glow, Tone::Shadow) => material.colour.toward_hue(DUSK, 0.06).scaled(1.2, 0.8),
        (Finish::Glow, Tone::Light) => material.colour.scaled(0.65, 1.15),
        _ => material.colour,
    };
    colour.ink(material.finish)
}

/// Gives each lit pixel that touches none of its colour the commonest lit colour round it.
fn merge_lone_pixels(sprite: &mut Sprite) {
    for place in sprite.places() {
        let Some(pixel) = sprite
            .get(place)
            .filter(|pixel| pixel.ink.finish == Finish::Lit)
        else {
            continue;
        };
        let ink_at = |step: IVec2| sprite.get(place + step).map(|near| near.ink);
        if AROUND
            .into_iter()
            .any(|step| ink_at(step) == Some(pixel.ink))
        {
            continue;
        }
        let inks = AROUND.map(ink_at);
        let count = |ink: &Ink| inks.iter().filter(|near| **near == Some(*ink)).count();
        let lit = inks
            .into_iter()
            .flatten()
            .filter(|ink| ink.finish == Finish::Lit);
        if let Some(ink) = lit.rev().max_by_key(count) {
            sprite.set(place, Some(Pixel { ink, ..pixel }));
        }
    }
}
