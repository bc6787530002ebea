//! Bots that play together, and what one is told when it cannot.

use super::*;

/// Gives what they agree on.
pub fn three_agree(relay: &str, options: &str, hosts_own: &str) -> (String, Value) {
    let (host, code) = host(relay, &format!("--players 3 {options} {hosts_own}"));
    let programs = [
        host,
        join(relay, &code, options),
        join(relay, &code.to_lowercase(), options),
    ];
    let results = programs.map(|mut program| (program.line(), program.status()));
    let first = &results[0].0;
    for (facts, status) in &results {
        println!("{facts}");
        assert_eq!((*status, &facts["repairs"]), (Some(0), &0.into()));
        assert_eq!(
            [&facts["fingerprint"], &facts["steps"]],
            [&first["fingerprint"], &first["steps"]]
        );
    }
    (code, first.clone())
}

#[test]
#[ignore = "it takes two minutes"]
fn three_programs_agree_for_two_waves() {
    let (_relay, address) = serve("");
    assert_eq!(three_agree(&address, "--waves 2", "").1["wave"], 2);
}

#[test]
#[ignore = "it takes half an hour"]
fn three_programs_agree_for_a_long_night() {
    let (_relay, address) = serve("");
    let (_, facts) = three_agree(&address, "--waves 31", "");
    assert!(facts["dawn"] == true || facts["over"] == true);
}

#[test]
fn a_wrong_code_and_a_full_room_are_each_named() {
    let (_relay, address) = serve("");
    let (_host, code) = host(&address, "--players 4");
    join(&address, "AAAAAAAA", "").assert_fails_with("No room has that code.");
    join(&address, "A0A", "").assert_fails_with("A code is eight letters and digits");
    join(&address, &code, "--set witch.blink.distance=3").assert_fails_with("its host's config");
    let _guests = [(); 3].map(|()| join(&address, &code, ""));
    wait_for_games(&address, 4);
    join(&address, &code, "").assert_fails_with("That room is full.");
}

#[test]
fn a_relay_that_is_dead_or_is_replaced_is_named_and_the_night_is_kept() {
    let (relay, address) = serve("");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.coven").display().to_string();
    let (mut host, code) = host(&address, &format!("--players 1 --record {file}"));
    std::thread::sleep(Duration::from_secs(1));
    drop(relay);
    join(&address, &code, "").assert_fails_with("The relay does not answer.");
    let _another = Program::coven(&format!("serve --listen {address}"));
    host.assert_fails_with("The connection to the room has been lost.");
    assert_eq!(
        Program::coven(&format!("replay {file}")).line()["seed"],
        "4"
    );
}
