//! Checks that the wardrobe, the poses and the pieces agree.

use std::collections::{BTreeMap, BTreeSet};

use coven_core::config::{Problem, Problems};

use super::{Facing, SAMPLE_POSE, Wardrobe};
use crate::ArtConfig;
use crate::prop::{Check, Clip};

const WARDROBE: &str = "art/witch/wardrobe";

pub(crate) fn check(config: &ArtConfig, problems: &mut Problems) {
    // With every option worn at once, a loop through any of them shows.
    let mut kit = super::kit(config);
    for (slot, options) in &config.wardrobe.slots {
        for option in options {
            kit.fill(slot, format!("{slot}/{option}"));
        }
    }
    let mut check = Check {
        file: WARDROBE,
        prefix: "",
        kit: &kit,
        palette: &config.palette,
        dials: &dials(config),
        problems,
    };
    offers(config, &mut check);
    usual_outfit(config, &mut check);
    let libraries = [
        ("art/witch/body", &config.body),
        ("art/witch/hats", &config.hats),
        ("art/witch/clothes", &config.clothes),
        ("art/witch/brooms", &config.brooms),
    ];
    for (file, library) in libraries {
        check.file = file;
        check.library(library);
    }
    check.file = "art/witch/poses";
    poses(config, &mut check);
}

/// Every dial that a pose, an outfit or a facing sets.
fn dials(config: &ArtConfig) -> BTreeSet<String> {
    let (poses, wardrobe) = (&config.poses, &config.wardrobe);
    let clips = [&poses.witch, &poses.dropped, &poses.guest].map(BTreeMap::values);
    let mut dials: BTreeSet<_> = clips
        .into_iter()
        .flatten()
        .flat_map(Clip::dial_names)
        .collect();
    dials.extend(Facing::ALL.map(|facing| facing.name().to_owned()));
    dials.extend(
        wardrobe
            .extras
            .iter()
            .chain(wardrobe.sliders.keys())
            .cloned(),
    );
    for (slot, options) in &wardrobe.slots {
        dials.extend(options.iter().map(|option| format!("{slot}/{option}")));
    }
    dials
}

fn offers(config: &ArtConfig, check: &mut Check) {
    let wardrobe = &config.wardrobe;
    for (slot, options) in &wardrobe.slots {
        for option in options {
            check.has_piece(&format!("slots.{slot}"), &format!("{slot}/{option}"));
        }
    }
    for extra in &wardrobe.extras {
        check.has_dial("extras", extra);
    }
    for name in wardrobe.sliders.keys() {
        check.has_dial("sliders", name);
    }
}

fn usual_outfit(config: &ArtConfig, check: &mut Check) {
    let (wardrobe, usual) = (&config.wardrobe, &config.wardrobe.usual);
    let mut expect = |holds: bool, key: &str, complaint: &str| {
        if !holds {
            check.problems.push(Problem::new(WARDROBE, key, complaint));
        }
    };
    let same_slots = usual.wears.keys().eq(wardrobe.slots.keys());
    expect(same_slots, "usual.wears", "expected one key for each slot");
    let same_sliders = usual.sliders.keys().eq(wardrobe.sliders.keys());
    expect(
        same_sliders,
        "usual.sliders",
        "expected one key for each slider",
    );
    for ((name, value), slider) in usual.sliders.iter().zip(wardrobe.sliders.values()) {
        let complaint = format!("expected a number from {} to {}", slider.min, slider.max);
        let in_range = (slider.min..=slider.max).contains(value);
        expect(in_range, &format!("usual.sliders.{name}"), &complaint);
    }
    worn(wardrobe, check, "usual.wears", &usual.wears);
    worn(
        wardrobe,
        check,
        "slider_samples_wear",
        &wardrobe.slider_samples_wear,
    );
    for extra in &usual.extras {
        check.known("usual.extras", "extra", extra, &wardrobe.extras);
    }
    for part in usual.colours.keys() {
        check.has_material("usual.colours", part);
    }
}

fn worn(wardrobe: &Wardrobe, check: &mut Check, key: &str, wears: &BTreeMap<String, String>) {
    for (slot, option) in wears {
        match wardrobe.slots.get(slot) {
            Some(options) => check.known(&format!("{key}.{slot}"), "option", option, options),
            None => check.known(key, "slot", slot, wardrobe.slots.keys()),
        }
    }
}

fn poses(config: &ArtConfig, check: &mut Check) {
    let poses = &config.poses;
    check.clips("witch", &poses.witch);
    check.clips("dropped", &poses.dropped);
    check.clips("guest", &poses.guest);
    check.known("witch", "pose", SAMPLE_POSE, poses.witch.keys());
    for (name, pose) in &poses.borrowed {
        check.known(
            &format!("borrowed.{name}"),
            "pose",
            pose,
            poses.witch.keys(),
        );
    }
}
