//! What an operator sees of a relay.

use std::fs;

use super::*;

#[test]
fn it_listens_on_loopback_unless_it_is_told_otherwise_and_says_why_it_cannot() {
    assert!(coven_relay::Settings::default().listen.ip().is_loopback());
    let (_relay, address) = serve("");
    assert_eq!(
        [get(&address, "/health").0, get(&address, "/").0],
        [200, 404]
    );
    Program::coven(&format!("serve --listen {address}"))
        .assert_fails_with(&format!("cannot listen on {address}"));
    Program::coven("serve --listen 127.0.0.1:0 --site src")
        .assert_fails_with("src has no index.html");
    Program::coven("serve --listen 127.0.0.1:0 --machine 0")
        .assert_fails_with("0 is not among them");
}

#[test]
fn it_serves_its_site_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let (site, secret) = (folder.path().join("site"), folder.path().join("secret.txt"));
    fs::create_dir(&site).unwrap();
    for (name, text) in [
        ("index.html", "the page"),
        ("game.wasm.gz", "the game, packed"),
        (".hidden", "secret"),
        ("../secret.txt", "secret"),
    ] {
        fs::write(site.join(name), text).unwrap();
    }
    std::os::unix::fs::symlink(&secret, site.join("link.txt")).unwrap();
    std::os::unix::fs::symlink(folder.path(), site.join("up")).unwrap();
    let (_relay, address) = serve(&format!("--site {}", site.display()));
    assert!(get(&address, "/?join=AAAAAAAA").1.ends_with("the page"));
    let (_, game) = get(&address, "/game.wasm");
    assert!(
        game.contains("application/wasm") && game.contains("content-encoding: gzip"),
        "{game}"
    );
    let absolute = format!("/{}", secret.display());
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/link.txt",
        "/up/secret.txt",
        "/.hidden",
        &absolute,
    ] {
        let (status, answer) = get(&address, path);
        assert!(
            status == 404 && !answer.contains("secret"),
            "{path}: {answer}"
        );
    }
}

#[test]
fn told_to_stop_it_lets_nights_go_on_until_they_end_or_it_is_told_again() {
    for is_told_again in [false, true] {
        let (mut relay, address) = serve("");
        let (mut first, code) = host(&address, "--players 2");
        relay.terminate();
        wait_until(|| get(&address, "/health").0 == 503);
        Program::coven(&format!(
            "host --relay {address} --seed 1 --bot idle --players 1"
        ))
        .assert_fails_with("The relay has shut down.");
        let mut guest = join(&address, &code, "");
        wait_for_games(&address, 2);
        if is_told_again {
            relay.terminate();
            first.assert_fails_with("The relay has shut down.");
        } else {
            first.terminate();
            wait_for_games(&address, 1);
            guest.terminate();
        }
        assert_eq!([guest.status(), relay.status()], [Some(1), Some(0)]);
        assert!(relay.log().contains("opened a room") && !relay.log().contains(&code));
    }
}
