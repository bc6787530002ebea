//! `coven legibility`, on the first waves of a night.

use std::process::Command;

use serde_json::Value;

fn measured(arguments: &str) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_coven"))
        .args(["legibility", "--json"])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_look_holds_and_one_with_no_elbow_room_or_warnings_is_condemned() {
    const NIGHT: &str = "--seed 3 --bot novice --waves 4";
    let shipped = measured(NIGHT);
    assert_eq!(shipped["holds"], true, "{shipped}");
    assert!(shipped["blows"].as_u64() > Some(0), "{shipped}");

    let spoilt = measured(&format!(
        "{NIGHT} --set look/animals.elbow_room.body_share=0.1 --set look/animals.elbow_room.witch=[0.1,0.1] \
         --set look/fight.salience.loud=0"
    ));
    assert_eq!(spoilt["holds"], false);
    for key in ["covered", "witch_crowded", "blows_unseen"] {
        assert!(
            spoilt[key].as_f64() > shipped[key].as_f64(),
            "{key} of {spoilt}"
        );
    }
}

#[test]
fn a_share_of_nothing_is_zero_and_only_the_sets_reached_are_listed() {
    let facts = measured("--seed 3 --bot idle --waves 1");
    assert_eq!(
        (&facts["blows"], &facts["blows_unseen"]),
        (&0.into(), &0.0.into())
    );
    assert_eq!(facts["dancers"].as_array().map(Vec::len), Some(1));
}
