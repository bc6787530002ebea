use std::path::Path;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{Config, Night, Resumed, SavedNight, Spell};

use super::{ISLET, as_json, brawl, festival_when, from_json, mid_gig, play};
use crate::stage::config;

fn mid_brawl() -> Night {
    let mut night = brawl(config(&[ISLET]));
    play(&mut night, 90);
    night
}

/// Resumes `night` as if a release that called `id` "lost" had saved it.
fn without(id: &str, night: &Night) -> Resumed {
    let text = as_json(night).to_string();
    let renamed = text.replace(&format!("\"{id}\""), "\"lost\"");
    assert_ne!(renamed, text, "the night has no {id}");
    let saved: SavedNight = serde_json::from_str(&renamed).unwrap();
    let resumed = saved.resume_with(night.config().clone()).unwrap();
    let mut played = resumed.night.clone();
    play(&mut played, 120);
    let again = SavedNight::of(&played).resume_with(night.config().clone());
    assert_eq!(again.unwrap().dropped, []);
    resumed
}

fn notices(resumed: &Resumed) -> Vec<String> {
    resumed.dropped.iter().map(ToString::to_string).collect()
}

#[test]
fn a_species_goes_with_its_animals_legends_and_shots() {
    let night = mid_brawl();
    for (species, id) in night.config().all_species() {
        let resumed = without(id, &night);
        let kin = night.creatures().iter().filter(|it| it.species == species);
        let lost = night.creatures().len() - resumed.night.creatures().len();
        assert_eq!(lost, kin.count(), "{id}");
        assert_eq!(notices(&resumed).len(), usize::from(lost > 0), "{id}");
    }
    let stack = |night: &Night| night.witches()[0].stack.len();
    let wolfless = without("wolf", &night);
    assert_eq!(stack(&wolfless.night), stack(&night) - 3);
    assert_eq!(notices(&wolfless), ["the species \"lost\""]);
}

#[test]
fn an_attack_a_buff_and_a_spell_go() {
    let night = mid_brawl();
    assert_eq!(notices(&without("bite", &night)), ["the attack \"lost\""]);

    let fanless = without("fan", &night);
    assert_eq!(notices(&fanless), ["the buff \"lost\""]);
    let buffs = |night: &Night| night.witches()[0].buffs.len();
    assert_eq!(buffs(&fanless.night), buffs(&night) - 1);

    let totemless = without("totem", &night);
    assert_eq!(notices(&totemless), ["the spell \"lost\""]);
    assert_eq!(totemless.night.witches()[0].casting.spell, Spell::default());
}

#[test]
fn a_species_takes_its_residents_and_its_gift_with_it() {
    let night = festival_when(&[], |night| !night.witches()[0].gifts.lenders.is_empty());
    let lender = night.creature(night.witches()[0].gifts.lenders[0]).unwrap();
    let gift = night.config().buff_of(lender.species).unwrap();
    let rest = without(night.config().species_id(lender.species), &night).night;
    assert!(
        rest.party()
            .residents()
            .iter()
            .all(|it| it.animal != lender.id)
    );
    assert!(night.witches()[0].gifts.held.contains(&gift));
    assert!(!rest.witches()[0].gifts.held.contains(&gift));
}

#[test]
fn the_night_goes_on_without_a_headliner_that_is_gone() {
    let finale = festival_when(&[], |night| {
        night.party().gig().is_some_and(|gig| gig.is_finale)
    });
    for night in [mid_gig(), finale] {
        let species = night.headliner().unwrap().species;
        let mut rest = without(night.config().species_id(species), &night).night;
        assert!(rest.party().gig().is_none());
        assert_eq!(rest.headliner().is_some(), rest.set().is_some());
        let beat = rest.party().next_wave_beat().unwrap();
        while rest.clock().beat() <= beat {
            play(&mut rest, 60);
        }
        assert!(rest.party().wave() > night.party().wave());
    }
}

#[test]
fn a_duet_goes_and_its_singers_stay() {
    let night = mid_brawl();
    let duets = &night.witches()[0].gifts.duets;
    let (_, id) = night
        .config()
        .all_duets()
        .find(|(it, _)| duets.contains(it))
        .unwrap();
    let resumed = without(id, &night);
    assert_eq!(notices(&resumed), ["the duet \"lost\""]);
    assert_eq!(resumed.night.witches()[0].stack, night.witches()[0].stack);
}

fn with_newts() -> Config {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/newts");
    Config::load(&Overrides::gather(Some(&folder), &[], Config::FILES).unwrap()).unwrap()
}

#[test]
fn a_modded_night_plays_on_without_its_mod() {
    let night = Night::new(Seed(1), with_newts().into());
    let mut resumed = SavedNight::of(&night).resume_with(config(&[])).unwrap();
    assert_eq!(
        notices(&resumed),
        ["the area \"tarn\"", "the species \"newt\""]
    );
    let areas = |night: &Night| night.island().areas().len();
    assert_eq!(areas(&resumed.night), areas(&night));
    play(&mut resumed.night, 6000);
    assert!(resumed.night.party().wave() > 0);
}

#[test]
fn config_that_no_longer_fits_gives_way_to_the_shipped_one() {
    let mut json = as_json(&mid_brawl());
    json["config"]["knobs"][0]["key"] = "a_knob_of_old".into();
    let resumed = from_json(json).resume().unwrap();
    assert_eq!(notices(&resumed), ["the config \"mod\""]);
    assert!(resumed.night.config().overrides().is_empty());
}

#[test]
fn content_that_moves_in_the_config_stays_what_it_was() {
    let night = Night::new(Seed(1), config(&[]));
    // The newt and its tarn come in the middle of their tables, and move all that follow them.
    let moved = SavedNight::of(&night).resume_with(with_newts().into());
    let moved = moved.unwrap().night;
    assert_ne!(moved.fingerprint(), night.fingerprint());
    assert!(as_json(&moved)["night"] == as_json(&night)["night"]);
}
