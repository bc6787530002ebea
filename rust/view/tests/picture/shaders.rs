//! Godot says nothing when it is given a uniform that no shader has.

use std::fs;

use coven_rules::Setup;

use crate::screen::{Screen, session};

#[test]
fn a_shader_declares_every_uniform() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot/night/world");
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let code: String = files
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let declarations = code
        .lines()
        .filter_map(|line| line.strip_prefix("uniform "));
    let declared: Vec<_> = declarations
        .filter_map(|it| it.split([' ', ';', '[']).nth(1))
        .collect();
    let screen = Screen::new(&session(Setup::default()), 0);
    let names: Vec<_> = screen
        .picture
        .uniforms()
        .iter()
        .map(|(name, _)| name)
        .collect();
    assert!(names.contains(&"camera_focus"));
    let unknown: Vec<_> = names
        .into_iter()
        .filter(|name| !declared.contains(name))
        .collect();
    assert_eq!(unknown, [""; 0]);
}
