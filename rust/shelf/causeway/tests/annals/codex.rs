//! The codex, and the perks that it earns.

use crate::*;

#[test]
fn the_codex_has_23_pages_and_masks_those_unmet() {
    let mut player = Player::new();
    player.play(|run| run.met = vec![Id::of("balor"), Id::of("from_a_mod")]);
    let (annals, tables) = player.parts();
    let pages = annals.codex().pages(tables);
    let told = pages.iter().filter(|page| page.lore.is_some());
    let told: Vec<_> = told.map(|page| page.entry.id).collect();
    assert_eq!((pages.len(), told), (23, vec![Id::of("balor")]));
    assert_eq!(annals.codex().completion(tables).met, 1);
}

#[test]
fn start_perks_add_up_by_the_rounded_share_of_the_codex() {
    let all = [Perk::Gold(50), Perk::Boon(1), Perk::Ward, Perk::Boon(2)];
    let mut player = Player::new();
    let steps = [
        (5, 0),
        (6, 1),
        (11, 1),
        (12, 2),
        (17, 2),
        (18, 3),
        (22, 3),
        (23, 4),
    ];
    for (met, perks) in steps {
        player.meet(met);
        assert_eq!(
            player.begin(Plan::default()).perks,
            all[..perks],
            "{met} met"
        );
    }
}

#[test]
fn a_page_for_no_entry_is_a_mistake_in_the_config() {
    let mut overrides = Overrides::default();
    let page = r#"causeway/annals.pages.ballor={"title": "A", "text": "B"}"#;
    overrides.set(page).unwrap();
    let problems = AnnalsConfig::load(&overrides, &Player::new().rules).unwrap_err();
    assert!(problems.to_string().contains("balor"), "{problems}");
}
