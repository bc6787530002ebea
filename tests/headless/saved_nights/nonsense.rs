use coven_core::Seed;
use coven_rules::{Night, SavedNight};
use serde_json::{Value, json};

use super::{ISLET, as_json, brawl, from_json, mid_gig, play};
use crate::mutation::{Document, fuzz, spoil_bytes};
use crate::stage::config;

/// A brawl, a party whose next wave is about to land, and a gig.
fn nights() -> [Night; 3] {
    let config = config(&[ISLET, "party.waves.gap=[8,10]"]);
    let (mut brawl, mut party) = (brawl(config.clone()), Night::new(Seed(4), config));
    play(&mut brawl, 150);
    play(&mut party, 5000);
    let beats_to_go =
        |night: &Night| night.party().next_wave_beat().unwrap() - night.clock().beat();
    while beats_to_go(&party) > 1.0 {
        play(&mut party, 10);
    }
    [brawl, party, mid_gig()]
}

#[test]
fn each_kind_of_nonsense_is_refused_by_name() {
    let mut night = brawl(config(&[ISLET]));
    play(&mut night, 30);
    let wolf = "/creatures/stirring/0";
    let cases: [(&str, Value, &str); 12] = [
        ("/witches", json!([]), "there is no witch 0"),
        ("/witches/0/stack/0/1", json!(7), "not following her"),
        ("/witches/0/stack/0/0", json!(9999), "no creature 9999"),
        (
            "/witches/0/facing",
            json!([0, 0]),
            "witches.0.facing.length",
        ),
        ("/witches/0/body/place/0", json!(1e39), "found inf"),
        (&format!("{wolf}/home"), json!(500), "there is no area 500"),
        (&format!("{wolf}/id/0"), json!(1), "two have the number 1"),
        (
            &format!("{wolf}/haunt/range"),
            json!([9, 1]),
            "a haunt ends",
        ),
        ("/legends/0/creature/1", json!(7), "no body of its own"),
        ("/party/wave", json!(u32::MAX), "expected 0 to 10000"),
        ("/party/moods", json!([]), "party.moods"),
        ("/island/layout/reach", json!(30), "do not fill its grid"),
    ];
    assert_refused(&night, cases);
}

#[test]
fn nonsense_in_a_gig_its_residents_or_her_drop_is_refused_by_name() {
    let night = mid_gig();
    let json = &as_json(&night)["night"];
    let (resident, legend) = (&json["party"]["residents"][0], &json["party"]["bill"]);
    let bystander = night
        .legends()
        .iter()
        .position(|it| !it.is_awake())
        .unwrap();
    let mut in_a_gate = json["witches"][0].clone();
    in_a_gate["passage"] = json!({"from": [0, 0], "to": [9, 9], "leaves": 0, "arrives": 1e8});
    let cases: [(&str, Value, &str); 12] = [
        (
            "/party/residents",
            json!([resident, resident]),
            "lives in two places",
        ),
        ("/party/residents/0/animal", legend.clone(), "is not posted"),
        (
            "/party/residents/0/area",
            json!(500),
            "there is no area 500",
        ),
        (
            "/party/bill",
            resident["animal"].clone(),
            "the headliner is no legend",
        ),
        ("/party/gig", Value::Null, "the legend who is on"),
        (
            &format!("/legends/{bystander}/state"),
            json!("headlining"),
            "the legend who is on",
        ),
        ("/party/gig/letters", json!(0), "party.gig.letters"),
        ("/party/gig/began", json!(1e8), "begins in the future"),
        (
            "/witches/0/hype/drop/lands",
            json!(1e8),
            "does not land soon",
        ),
        (
            "/witches/0/hype/drop/called",
            json!(1e8),
            "does not land soon",
        ),
        (
            "/witches/0/hype/drops",
            json!(u32::MAX),
            "witches.0.hype.drops",
        ),
        ("/witches/0", in_a_gate, "a gate does not let her out"),
    ];
    assert_refused(&night, cases);
}

fn assert_refused<const N: usize>(night: &Night, cases: [(&str, Value, &str); N]) {
    for (pointer, value, complaint) in cases {
        let mut json = as_json(night);
        *json["night"].pointer_mut(pointer).expect(pointer) = value;
        let refusal = from_json(json).resume_with(night.config().clone());
        let refusal = refusal.map(drop).expect_err(pointer).to_string();
        assert!(refusal.contains(complaint), "{pointer}: {refusal}");
    }
}

/// True if it resumed, and then played on.
fn plays_or_is_refused(saved: serde_json::Result<SavedNight>, original: &Night) -> bool {
    let resumed = saved.map(|saved| saved.resume_with(original.config().clone()));
    let Ok(Ok(mut resumed)) = resumed else {
        return false;
    };
    play(&mut resumed.night, 90);
    resumed.night.threats().count();
    true
}

#[test]
fn fuzz_saved_nights() {
    let nights = nights().map(|night| (Document::new(as_json(&night)), night));
    let mut outcomes = [0; 2];
    fuzz(600, |random| {
        let (document, night) = random.pick(&nights);
        let saved = if random.chance(0.8) {
            serde_json::from_value(document.spoilt(random))
        } else {
            serde_json::from_slice(&spoil_bytes(document.text().as_bytes(), random))
        };
        outcomes[usize::from(plays_or_is_refused(saved, night))] += 1;
    });
    let [refused, played] = outcomes;
    eprintln!("{refused} were refused, and {played} played on");
    assert!(played * 10 >= refused, "too few get as far as the rules");
}
