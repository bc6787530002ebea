//! Draws every set of every generator, and holds each to the same standards.

use std::collections::BTreeSet;

use std::path::Path;

use coven_core::config::{Embedded, Listing, Overrides};
use glam::{IVec2, Vec3};

use super::inks::MOST_INKS;
use super::{Clips, SpriteSet, bake};
use crate::{ArtConfig, Cels, Finish, Ink, Pixel, Sprite};

const MOST_LONE_SHARE: f32 = 0.01;

fn faults(clips: &Clips) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    let (mut solid, mut lone) = (0, 0);
    for (name, frames) in &clips.sprites {
        let before = solid;
        for sprite in frames {
            for (place, pixel) in sprite
                .places()
                .filter_map(|place| Some((place, sprite.get(place)?)))
            {
                solid += 1;
                // An eye or a spark is often meant to be a single pixel.
                let is_lit = || clips.year_of(pixel.ink)[0].finish == Finish::Lit;
                lone += usize::from(sprite.is_speck(place) && is_lit());
                faults.extend(fault(sprite, place, pixel).map(|fault| format!("{name} {fault}")));
            }
        }
        if solid == before {
            faults.insert(format!("{name} is empty"));
        }
    }
    if lone as f32 >= solid as f32 * MOST_LONE_SHARE {
        faults.insert(format!("{lone} of {solid} pixels are lone"));
    }
    faults.extend(palette_fault(clips));
    faults
}

fn fault(sprite: &Sprite, place: IVec2, pixel: Pixel) -> Option<&'static str> {
    let on_border = place.min_element() == 0 || (sprite.size() - place).min_element() == 1;
    let faults = [
        (on_border, "is clipped"),
        (
            !pixel.normal.is_normalized(),
            "has a normal that is not of unit length",
        ),
        (pixel.sway > 7, "has a sway phase past 7"),
    ];
    faults
        .into_iter()
        .find_map(|(found, fault)| found.then_some(fault))
}

fn palette_fault(clips: &Clips) -> Option<String> {
    let inks = clips.inks_by_use();
    if inks.len() > MOST_INKS {
        return Some(format!("{} inks overflow the palette", inks.len()));
    }
    let mut colours = inks.into_iter().flat_map(|ink| clips.year_of(ink));
    colours
        .any(|ink| ink.rgb == [0; 3])
        .then(|| "an ink is pure black".to_owned())
}

/// The shipped art, with the cels of each folder of `config/art` that has a paintbox.
fn with_every_pack() -> ArtConfig {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../config/art");
    let (files, as_shipped) = (Listing::of(&folder).unwrap().files, Overrides::default());
    let packs = files
        .iter()
        .filter_map(|(name, _)| name.strip_suffix("/paintbox"));
    let cels = packs.flat_map(|pack| {
        let own = files
            .iter()
            .filter(|(name, _)| name.starts_with(&format!("{pack}/")));
        let embed = |(name, path): &(String, _)| Embedded {
            name: name.clone().leak(),
            shipped: std::fs::read_to_string(path).unwrap().leak(),
        };
        let mut sources: Vec<_> = own.map(embed).collect();
        sources.sort_by_key(|source| !source.name.ends_with("/paintbox"));
        Cels::load(pack.to_owned().leak(), &sources, &as_shipped).unwrap()
    });
    ArtConfig::load(&as_shipped)
        .unwrap()
        .with_cels(cels.map(Into::into))
}

#[test]
fn every_set_is_sound() {
    let config = with_every_pack();
    let mut found = Vec::new();
    for name in config.set_names() {
        let (clips, key) = config.draw(&name).unwrap();
        found.extend(
            faults(&clips)
                .iter()
                .map(|fault| format!("{name}: {fault}")),
        );
        found.extend(
            SpriteSet::pack(&clips, key)
                .err()
                .map(|error| format!("{name}: {error}")),
        );
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_kind_of_set_bakes_to_the_same_bytes_twice() {
    let config = with_every_pack();
    let mut names = config.set_names();
    names.sort();
    names.dedup_by_key(|name| name.split(['-', '@']).next().map(str::to_owned));
    for name in names {
        let [first, second] = [(); 2].map(|()| bake(&config, &name).unwrap().encode());
        assert!(first == second, "{name} differs");
    }
}

#[test]
fn each_fault_is_noticed() {
    let mut sprite = Sprite::new(IVec2::splat(3), IVec2::ZERO);
    let mut clips = Clips::default();
    clips.add("blank", [sprite.clone()]);
    let ink = Ink {
        rgb: [0; 3],
        finish: Finish::Lit,
    };
    let pixel = Pixel {
        ink,
        normal: Vec3::ONE,
        sway: 0,
    };
    sprite.set(IVec2::ONE, Some(pixel));
    clips.add("dot", [sprite.clone()]);
    sprite.set(IVec2::ZERO, Some(pixel));
    clips.add("dash", [sprite]);
    let expected = [
        "1 of 3 pixels are lone",
        "an ink is pure black",
        "blank is empty",
        "dash has a normal that is not of unit length",
        "dash is clipped",
        "dot has a normal that is not of unit length",
    ];
    assert_eq!(Vec::from_iter(faults(&clips)), expected);
}
