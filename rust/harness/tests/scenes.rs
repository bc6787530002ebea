//! Every scene can be staged, however the night is tuned.

use std::sync::Arc;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_harness::Scene;
use coven_rules::Config;
use coven_session::Session;

/// Those that `godot/harness/photographer.gd` tries.
const SEEDS: [u64; 8] = [7, 1, 2, 3, 4, 5, 6, 8];

#[test]
fn every_scene_comes_on_one_of_the_seeds_that_shots_try() {
    let config = Arc::new(Config::load(&Overrides::default()).unwrap());
    let comes_on = |name, seed| {
        let session = Session::new(Seed(seed), config.clone());
        Scene::named(name).unwrap().lead_up(session, 0).is_some()
    };
    let missing: Vec<_> = Scene::names()
        .filter(|&name| !SEEDS.into_iter().any(|seed| comes_on(name, seed)))
        .collect();
    assert_eq!(missing, [""; 0]);
}
