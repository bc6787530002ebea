//! Checks that she and her guests can be drawn in good time, whatever she wears.

use coven_core::Seed;
use coven_core::config::{Overrides, Problems};

use super::{Facing, Outfit, SAMPLE_POSE, Slider, Wardrobe, Witch};
use crate::budget::{Allowance, Budget, MOST_FOR_A_SET};
use crate::prop::{Clip, Oversize};
use crate::{ArtConfig, Density};

const POSES: &str = "art/witch/poses";
const WARDROBE: &str = "art/witch/wardrobe";

/// A file, a key of it, and what is too much there.
type Fault = (&'static str, String, Oversize);

pub(crate) fn check_sizes(config: &ArtConfig, changes: &Overrides, problems: &mut Problems) {
    // A later library hides an earlier, so the last comes first.
    let libraries = [
        ("art/witch/brooms", "", &config.brooms),
        ("art/witch/clothes", "", &config.clothes),
        ("art/witch/hats", "", &config.hats),
        ("art/witch/body", "", &config.body),
    ];
    let mut files = libraries
        .iter()
        .map(|&(file, ..)| file)
        .chain([POSES, WARDROBE]);
    if !files.any(|file| changes.touches(file, "")) {
        return;
    }
    let admitted = options(config).and_then(|()| her_poses(config));
    if let Err((file, key, oversize)) = admitted.and_then(|()| guests(config)) {
        problems.push(oversize.problem(&libraries, file, &key));
    }
}

/// Each option in one frame, which stands for all of hers, with the sliders at each end.
fn options(config: &ArtConfig) -> Result<(), Fault> {
    let (poses, wardrobe) = (&config.poses, &config.wardrobe);
    let frames = Facing::ALL.len() * poses.witch.values().map(Clip::frames).sum::<usize>();
    // Half a page leaves room for other poses, and for two large things at once.
    let allowance = Allowance {
        width: Allowance::PAGE.width / 2,
        height: Allowance::PAGE.height / 2,
        work: MOST_FOR_A_SET / frames as u64,
    };
    let mut budget = Budget::new();
    for (name, outfit) in wardrobe.samples() {
        let slid = |end: fn(&Slider) -> f32| with_everything(&outfit, wardrobe, end);
        for outfit in [slid(|it| it.min), slid(|it| it.max), outfit.clone()] {
            let witch = Witch::wearing(config, &outfit);
            let easel = witch.easel(Density::Near, Facing::Toward);
            let admitted = easel.admit_frame(&poses.witch[SAMPLE_POSE], 0, allowance);
            let paid = admitted.and_then(|work| Ok(budget.spend(work)?));
            paid.map_err(|oversize| (WARDROBE, name.clone(), oversize))?;
        }
    }
    Ok(())
}

fn with_everything(outfit: &Outfit, wardrobe: &Wardrobe, end: fn(&Slider) -> f32) -> Outfit {
    let sliders = wardrobe.sliders.iter();
    Outfit {
        extras: wardrobe.extras.iter().cloned().collect(),
        sliders: sliders.map(|(name, it)| (name.clone(), end(it))).collect(),
        ..outfit.clone()
    }
}

fn her_poses(config: &ArtConfig) -> Result<(), Fault> {
    let (poses, mut budget) = (&config.poses, Budget::new());
    let witch = Witch::wearing(config, &config.wardrobe.usual);
    let clips = [
        ("witch", &poses.witch, Facing::Toward),
        ("witch", &poses.witch, Facing::Away),
        ("dropped", &poses.dropped, Facing::Toward),
    ];
    for (table, clips, facing) in clips {
        let easel = witch.easel(Density::Near, facing);
        for (name, clip) in clips {
            let admitted = easel.admit(clip, &mut budget);
            admitted.map_err(|oversize| (POSES, format!("{table}.{name}"), oversize))?;
        }
    }
    Ok(())
}

fn guests(config: &ArtConfig) -> Result<(), Fault> {
    let (poses, mut budget) = (&config.poses, Budget::new());
    for &seed in &poses.guest_seeds {
        let outfit = Outfit::random(&config.wardrobe, Seed(seed.into()));
        let guest = Witch::wearing(config, &outfit);
        let easel = guest.easel(Density::Near, Facing::Toward);
        let borrowed = poses.borrowed.iter();
        let borrowed = borrowed.map(|(name, pose)| ("borrowed", name, &poses.witch[pose]));
        let own = poses.guest.iter().map(|(name, clip)| ("guest", name, clip));
        for (table, name, clip) in borrowed.chain(own) {
            let admitted = easel.admit(clip, &mut budget);
            admitted.map_err(|oversize| (POSES, format!("{table}.{name}"), oversize))?;
        }
    }
    Ok(())
}
