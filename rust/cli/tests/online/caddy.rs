//! The shipped Caddy configuration, with the real Caddy in front of two relays.

use std::net::TcpListener;
use std::path::Path;

use super::*;

/// The first wave comes as soon as it can.
const HURRIED: &str = "--set party.boot.seconds=31";

#[test]
#[ignore = "it needs Caddy"]
fn caddy_routes_each_code_to_its_own_relay() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("index.html"), "the page").unwrap();
    let relays = ['A', 'B'].map(|machine| {
        serve(&format!(
            "--machine {machine} --proxy 127.0.0.1 --site {}",
            folder.path().display()
        ))
    });
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .to_string();
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../relay/Caddyfile");
    let local = format!(
        "{{\n\tadmin off\n\tauto_https off\n\tdefault_bind 127.0.0.1\n}}\nimport {}\n",
        shipped.display()
    );
    std::fs::write(folder.path().join("Caddyfile"), local).unwrap();
    let mut command = Command::new("caddy");
    command
        .arg("run")
        .current_dir(&folder)
        .env("COVEN_SITE", format!("http://{address}"));
    command.envs(
        ["COVEN_RELAY_A", "COVEN_RELAY_B"]
            .into_iter()
            .zip(relays.iter().map(|relay| &relay.1)),
    );
    let _caddy = Program::start(
        command.envs(["XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.path()))),
    );
    wait_until(|| TcpStream::connect(&address).is_ok());

    assert!(get(&address, "/").1.ends_with("the page"));
    assert_eq!(get(&address, "/metrics").0, 404);
    let machine_of_a_night = || {
        bots::three_agree(&address, "--waves 1", HURRIED)
            .0
            .remove(0)
    };
    let mut machines = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(machine_of_a_night))
            .map(|night| night.join().unwrap())
    });
    machines.sort_unstable();
    assert_eq!(machines, ['A', 'B']);
    join(&address, "ZAAAAAAA", "").assert_fails_with("No room has that code.");

    // One that drains keeps its rooms, and new ones go to the other.
    let (_keeps_it_open, code) = host(&relays[0].1, "--players 4");
    relays[0].0.terminate();
    std::thread::sleep(Duration::from_secs(3));
    let _guest = join(&address, &code, "");
    wait_for_games(&relays[0].1, 2);
    assert!((0..3).all(|_| host(&address, "--players 2").1.starts_with('B')));
}
