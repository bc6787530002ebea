//! When a pack loads, and what becomes of one that cannot.

use std::sync::Arc;

use coven_art::BakeError;
use coven_content::shelf::causeway::WholeConfig;
use coven_content::{Deliveries, Loaded, PackState};
use coven_core::config::{Overrides, Problems};

fn load(settings: &[&str], former: Option<&Loaded>) -> Result<Loaded, Problems> {
    let mut overrides = Overrides::default();
    for setting in settings {
        overrides.set(setting).unwrap();
    }
    Loaded::new(&overrides, former, |_| None)
}

fn has_causeways_sounds(content: &Loaded) -> bool {
    content
        .music_so_far()
        .interface_volume("causeway_land")
        .is_some()
}

#[test]
fn a_pack_loads_on_first_use_and_not_before_its_files_have_come() {
    let (content, mut deliveries) = (load(&[], None).unwrap(), Deliveries::default());
    for state in [PackState::Pending, PackState::Failed("no signal".into())] {
        deliveries.note("causeway", state.clone());
        assert_eq!(deliveries.open("causeway", &content), state);
    }
    assert_eq!(deliveries.open("fidchell", &content), PackState::Ready);
    assert!(!has_causeways_sounds(&content));
    deliveries.note("causeway", PackState::Ready);
    assert_eq!(deliveries.open("causeway", &content), PackState::Ready);
    assert!(has_causeways_sounds(&content));
    let refusal = r#"there is no pack "causway"; did you mean "causeway"?"#;
    assert_eq!(
        deliveries.open("causway", &content),
        PackState::Failed(refusal.into())
    );
}

#[test]
fn a_mods_mistake_in_any_part_of_a_pack_is_reported_at_once_and_only_once() {
    let settings = [
        "shelf/fidchell.easy=3",
        "art/causeway/logo.series=3",
        "music/causeway.airs=3",
        "witch.blink=3",
    ];
    let report = load(&settings, None).err().unwrap().to_string();
    let mut files: Vec<_> = report
        .lines()
        .map(|line| line.split_once(".json").unwrap().0)
        .collect();
    files.sort_unstable();
    assert_eq!(
        files,
        [
            "art/causeway/logo",
            "music/causeway",
            "shelf/fidchell",
            "witch"
        ]
    );
}

#[test]
fn a_pack_is_read_again_only_if_what_it_reads_has_changed() {
    let config = |content: &Loaded| content.pack_config::<WholeConfig>("causeway").unwrap();
    let first = load(&[], None).unwrap();
    let before = config(&first);
    for (setting, is_shared) in [
        ("witch.blink.distance=15", true),
        ("causeway/annals.runs_kept=2", false),
    ] {
        let after = config(&load(&[setting], Some(&first)).unwrap());
        assert_eq!(Arc::ptr_eq(&before, &after), is_shared, "{setting}");
    }
}

#[test]
fn only_a_mods_art_is_baked_while_playing() {
    let shipped = load(&[], None).unwrap();
    assert_eq!(
        shipped.sprite_set("marks").err(),
        Some(BakeError::NotBaked("marks".into()))
    );
    let modded = load(&["art/emblems.colours.pink.0=0.5"], Some(&shipped)).unwrap();
    assert!(modded.sprite_set("marks").is_ok());
}
