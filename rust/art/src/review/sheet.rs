//! A set's pages as they are, and its clips laid out to be looked at.

use glam::IVec2;

use super::label::LETTER;
use super::{Lighting, Picture};
use crate::{PAGE_SIZE, Pixel, Season, Sprite, SpriteSet};

/// A sheet is about one screen of the game.
const SHEET: IVec2 = IVec2::new(640, 420);
const MARGIN: i32 = 4;

/// The pages of `set`, side by side, in summer's inks.
pub fn albedo_atlas(set: &SpriteSet) -> Picture {
    atlas(set, |pixel| pixel.ink.rgb)
}

/// The pages of `set`, side by side, as a normal map with y up.
pub fn normal_atlas(set: &SpriteSet) -> Picture {
    atlas(set, |Pixel { normal, .. }| {
        [normal.x, -normal.y, normal.z].map(|lean| (lean * 127.0 + 128.0) as u8)
    })
}

fn atlas(set: &SpriteSet, colour: impl Fn(Pixel) -> [u8; 3]) -> Picture {
    let side = PAGE_SIZE as i32;
    let mut picture = Picture::clear(IVec2::new(side * set.pages().len().max(1) as i32, side));
    for (page, bytes) in (0..).zip(set.pages()) {
        for (index, texel) in (0..).zip(bytes.chunks(2)) {
            if let Some(pixel) = set.pixel(texel[0], texel[1], Season::Summer) {
                let place = IVec2::new(page * side + index % side, index / side);
                picture.set(place, colour(pixel));
            }
        }
    }
    picture
}

/// Every frame of `set`, on as many sheets as it takes, with each clip's name under its first.
pub fn contact_sheets(set: &SpriteSet, season: Season, lighting: Lighting) -> Vec<Picture> {
    let mut exhibits = whole_trees(set, season);
    for (name, frames) in set.clips() {
        let captions = std::iter::once(name).chain(std::iter::repeat(""));
        exhibits.extend(
            frames
                .iter()
                .zip(captions)
                .map(|(&frame, caption)| Exhibit {
                    sprite: set.sprite(frame, season),
                    caption: caption.to_owned(),
                }),
        );
    }
    lay_out(&exhibits, MARGIN, lighting)
}

/// Each crown on its trunk, since neither can be judged alone.
fn whole_trees(set: &SpriteSet, season: Season) -> Vec<Exhibit> {
    let [trunks, crowns] = ["trunk", "crown"].map(|clip| set.clip(clip).unwrap_or_default());
    let tree = |(&trunk, &crown)| Exhibit {
        sprite: stacked(&[trunk, crown].map(|frame| set.sprite(frame, season))),
        caption: String::new(),
    };
    trunks.iter().zip(crowns).map(tree).collect()
}

/// `layers` drawn in order on one pivot.
fn stacked(layers: &[Sprite]) -> Sprite {
    let most = |part: fn(&Sprite) -> IVec2| layers.iter().map(part).fold(IVec2::ZERO, IVec2::max);
    let pivot = most(|layer| layer.pivot);
    let mut whole = Sprite::new(pivot + most(|layer| layer.size() - layer.pivot), pivot);
    for layer in layers {
        for place in layer.places().filter(|&place| layer.get(place).is_some()) {
            whole.set(pivot + place - layer.pivot, layer.get(place));
        }
    }
    whole
}

/// One sprite on a sheet.
pub(super) struct Exhibit {
    pub(super) sprite: Sprite,
    pub(super) caption: String,
}

/// Exhibits side by side, standing on one line, each with its left edge.
#[derive(Default)]
struct Row<'a> {
    exhibits: Vec<(i32, &'a Exhibit)>,
    width: i32,
    captions_width: i32,
    height: i32,
}

impl<'a> Row<'a> {
    /// Adds `exhibit` if there is room. A caption may run on under uncaptioned neighbours.
    fn add(&mut self, exhibit: &'a Exhibit, margin: i32) -> bool {
        let (size, caption) = (
            exhibit.sprite.size(),
            exhibit.caption.len() as i32 * LETTER.x,
        );
        let left = match caption {
            0 => self.width + margin,
            _ => self.width.max(self.captions_width) + 2 * margin,
        };
        if left + size.x.max(caption) > SHEET.x && !self.exhibits.is_empty() {
            return false;
        }
        self.exhibits.push((left, exhibit));
        self.width = left + size.x;
        self.captions_width = self.captions_width.max(left + caption);
        self.height = self.height.max(size.y + margin + LETTER.y);
        true
    }

    fn draw(&self, sheet: &mut Picture, top: i32, lighting: Lighting) {
        let ground = top + self.height - LETTER.y;
        for (left, Exhibit { sprite, caption }) in &self.exhibits {
            let corner = IVec2::new(*left, ground - sprite.size().y);
            sheet.draw(sprite, corner + sprite.pivot, lighting);
            sheet.write(caption, IVec2::new(*left, ground + 1));
        }
    }
}

pub(super) fn lay_out(exhibits: &[Exhibit], margin: i32, lighting: Lighting) -> Vec<Picture> {
    let mut rows = Vec::<Row>::new();
    for exhibit in exhibits {
        while !rows.last_mut().is_some_and(|row| row.add(exhibit, margin)) {
            rows.push(Row::default());
        }
    }
    let mut sheets = Vec::new();
    let mut rest = &rows[..];
    while !rest.is_empty() {
        let fits = |&count: &usize| height_of(&rest[..count]) <= SHEET.y;
        let count = (1..=rest.len()).take_while(fits).last().unwrap_or(1);
        sheets.push(sheet_of(&rest[..count], lighting));
        rest = &rest[count..];
    }
    sheets
}

fn height_of(rows: &[Row]) -> i32 {
    rows.iter().map(|row| row.height).sum()
}

fn sheet_of(rows: &[Row], lighting: Lighting) -> Picture {
    let size = IVec2::new(SHEET.x, height_of(rows)) + MARGIN;
    let mut sheet = Picture::filled(size, lighting.backdrop());
    for (index, row) in rows.iter().enumerate() {
        row.draw(&mut sheet, height_of(&rows[..index]), lighting);
    }
    sheet
}
