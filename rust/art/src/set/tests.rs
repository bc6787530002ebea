use coven_core::config::Overrides;
use coven_core::{Seed, Stream};

use super::skyline::GAP;
use super::*;
use crate::{ArtConfig, Finish};

fn grey(level: u8) -> Ink {
    Ink {
        rgb: [level; 3],
        finish: Finish::Lit,
    }
}

/// A block of one ink inside a clear border of 2, pivoted at the sprite's corner.
fn block(size: IVec2, ink: Ink) -> Sprite {
    let mut sprite = Sprite::new(size + 4, IVec2::ZERO);
    let normal = Vec3::new(0.7, -0.35, 0.6225);
    for place in Sprite::new(size, IVec2::ZERO).places() {
        sprite.set(
            place + 2,
            Some(Pixel {
                ink,
                normal,
                sway: 5,
            }),
        );
    }
    sprite
}

fn pack(
    mut clips: Clips,
    sprites: impl IntoIterator<Item = Sprite>,
) -> Result<SpriteSet, BakeError> {
    clips.add("blocks", sprites);
    SpriteSet::pack(&clips, Fingerprint::of("key"))
}

fn first_pixel(set: &SpriteSet, frame: usize, season: Season) -> Pixel {
    let sprite = set.sprite(set.clip("blocks").unwrap()[frame], season);
    sprite.get(IVec2::ZERO).unwrap()
}

#[test]
fn a_frame_is_trimmed_shared_and_stored_as_documented() {
    let sprite = block(IVec2::new(3, 5), grey(90));
    let set = pack(Clips::default(), [sprite.clone(), sprite]).unwrap();
    let frame = Frame {
        width: 3,
        height: 5,
        pivot: IVec2::splat(-2),
        ..Frame::default()
    };
    assert_eq!(set.clip("blocks").unwrap(), [frame, frame]);
    assert_eq!(set.pages()[0][..2], [1, 5 << 5 | (4 + 5)]);
    let pixel = first_pixel(&set, 0, Season::Winter);
    assert_eq!((pixel.ink, pixel.sway), (grey(90), 5));
    assert!(
        pixel
            .normal
            .abs_diff_eq(Vec3::new(0.7, -0.35, 0.6225), 1e-3)
    );
}

#[test]
fn frames_keep_apart_on_as_many_pages_as_they_need() {
    let mut stream = Stream::new(Seed(1), "sizes");
    let mut side = || 1 + stream.below(150) as i32;
    let blocks = (1..=90).map(|level| block(IVec2::new(side(), side()), grey(level)));
    let set = pack(Clips::default(), blocks).unwrap();
    assert!(set.pages().len() > 1);
    let frames = set.clip("blocks").unwrap();
    let clears = |a: &Frame, b: &Frame| {
        a.x + a.width + GAP as u16 <= b.x || a.y + a.height + GAP as u16 <= b.y
    };
    for (index, a) in frames.iter().enumerate() {
        assert!(
            frames[..index]
                .iter()
                .all(|b| a.page != b.page || clears(a, b) || clears(b, a))
        );
    }
}

#[test]
fn a_frame_may_fill_a_page_but_not_more() {
    let wide = |width| pack(Clips::default(), [block(IVec2::new(width, 1), grey(9))]);
    assert_eq!(wide(512).unwrap().pages().len(), 1);
    let clip = "blocks".to_owned();
    assert_eq!(
        wide(513),
        Err(BakeError::TooLarge {
            clip,
            width: 513,
            height: 1
        })
    );
}

#[test]
fn a_seasonal_ink_changes_with_the_palette() {
    let (mut clips, year) = (Clips::default(), [10, 20, 30, 40].map(grey));
    let ink = clips.seasonal(year);
    let set = pack(clips, [block(IVec2::ONE, ink)]).unwrap();
    assert_eq!(
        Season::ALL.map(|season| first_pixel(&set, 0, season).ink),
        year
    );
}

#[test]
fn the_rarest_of_too_many_inks_becomes_its_nearest() {
    let size = |level| IVec2::splat(if level == 200 { 1 } else { 2 });
    let set = pack(
        Clips::default(),
        (0..=255).map(|level| block(size(level), grey(level))),
    )
    .unwrap();
    assert_eq!(set.palette(Season::Summer).len(), 255);
    assert_eq!(first_pixel(&set, 200, Season::Summer).ink, grey(199));
}

#[test]
fn a_stored_set_opens_whole_or_not_at_all() {
    let set = pack(Clips::default(), [block(IVec2::splat(9), grey(90))]).unwrap();
    let bytes = set.encode();
    assert_eq!(SpriteSet::stored_key(&bytes[..]), Ok(set.key()));
    assert_eq!(SpriteSet::decode(&bytes), Ok(set));
    for length in [0, 20, 40, bytes.len() / 2, bytes.len() - 1] {
        let error = SpriteSet::decode(&bytes[..length]).unwrap_err();
        assert!(error.to_string().ends_with("bake it again"));
    }
}

fn stale_after(setting: &str) -> Vec<String> {
    let mut overrides = Overrides::default();
    let before = ArtConfig::load(&overrides).unwrap().set_keys();
    overrides.set(setting).unwrap();
    let after = ArtConfig::load(&overrides).unwrap().set_keys().into_iter();
    after
        .filter(|key| !before.contains(key))
        .map(|(name, _)| name)
        .collect()
}

#[test]
fn an_edit_makes_stale_only_the_sets_that_read_it() {
    let stale = stale_after("art/plants.trees.chestnut.height=99");
    assert_eq!(stale, ["area-meadow", "area-meadow@far"]);
    assert_eq!(stale_after("art/emblems.colours.pink.0=0.5"), ["marks"]);
    let every_set = ArtConfig::load(&Overrides::default()).unwrap().set_names();
    assert_eq!(stale_after("art/palette.ink.2=0.2"), every_set);
}
