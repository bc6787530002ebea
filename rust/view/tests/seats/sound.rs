use std::collections::BTreeMap;

use coven_music::{Cue, MusicConfig};
use coven_rules::{Button, Happening, LegendWeapon, Level, Season, SpeciesId};
use coven_view::picture::LookConfig;
use coven_view::sound::{Listener, MusicMix, Occasions, loops};
use glam::Vec2;

use super::*;

static MUSIC: LazyLock<MusicConfig> =
    LazyLock::new(|| MusicConfig::load(&Overrides::default()).unwrap());
static LOOK: LazyLock<LookConfig> =
    LazyLock::new(|| LookConfig::load(&Overrides::default()).unwrap());

/// The seconds at which each cue has sounded.
#[derive(Default)]
struct Ear {
    occasions: Occasions,
    heard: BTreeMap<Cue, Vec<f64>>,
    couch: Vec<WitchId>,
}

impl Ear {
    fn follow(&mut self, seat: Viewpoint) {
        let ear = Listener {
            seat,
            music: &MUSIC,
            couch: &self.couch,
        };
        self.occasions.follow(ear, &LOOK.fireworks, |heard| {
            let times = self.heard.entry(heard.cue.clone()).or_default();
            times.push(seat.night.clock().seconds());
        });
    }

    fn play(&mut self, session: &mut Session, steps: u32, controls: Controls) {
        (0..steps).for_each(|_| self.follow(step(session, controls)));
    }

    fn times(&self, name: &str) -> Vec<f64> {
        let named = self.heard.iter().filter(|(cue, _)| cue.name() == name);
        let mut times: Vec<_> = named.flat_map(|(_, times)| times.clone()).collect();
        times.sort_by(f64::total_cmp);
        times
    }
}

fn arena(groups: &str) -> Session {
    night(
        Setup {
            arena: Some(groups.parse().unwrap()),
            ..Setup::default()
        },
        None,
    )
}

fn loops_at(session: &Session) -> Vec<&str> {
    loops(Viewpoint::of(session, HER))
        .map(|(name, _)| name)
        .collect()
}

#[test]
fn fireworks_follow_a_wave_and_a_stare_ends_in_a_hunt() {
    let (mut session, mut ear) = (
        night(Setup::default(), Some(BotKind::Skilled)),
        Ear::default(),
    );
    while session.night().party().wave() < 1 {
        ear.play(&mut session, 1, Controls::default());
    }
    ear.play(&mut session, 360, Controls::default());
    let delay = ear.times("firework_boom")[0] - ear.times("firework_whoosh")[0];
    assert!(
        (0.7..2.0).contains(&delay),
        "a rocket booms after its climb, not {delay} s"
    );
    assert!(ear.times("firework_boom").len() >= 6);
    for cue in ["cheer", "wave_lands", "stare", "stare_hit"] {
        assert_ne!(ear.times(cue), [0.0; 0], "{cue}");
    }
}

#[test]
fn a_stare_sags_when_she_leaves() {
    let (mut session, mut ear) = (night(Setup::default(), None), Ear::default());
    while ear.times("stare").is_empty() {
        ear.play(&mut session, 1, Controls::default().flying(Vec2::X));
    }
    ear.play(&mut session, 1, Controls::default().pressing(Button::Rise));
    ear.play(&mut session, 300, Controls::default());
    assert_eq!(
        [ear.times("stare_sags").len(), ear.times("stare_hit").len()],
        [1, 0]
    );
}

#[test]
fn a_sleeping_legend_moans_at_its_intervals() {
    let (mut session, mut ear) = (arena("wolf@3:wild,wolf@0:wild"), Ear::default());
    let gap = f64::from(MUSIC.hearing().dream_gap);
    ear.play(&mut session, (gap * 90.0) as u32, Controls::default());
    let moans = ear.times("legend_dream");
    assert!(
        moans.len() == 2 && (moans[1] - moans[0] - gap).abs() < 0.1,
        "{moans:?}"
    );
}

#[test]
fn a_lob_lands_as_a_legends_only_if_a_legend_threw_it() {
    let first = |does: fn(SpeciesId) -> bool| RULES.all_species().find(|it| does(it.0)).unwrap().1;
    let adult = first(|species| RULES.delivery(species, Level::Adult).kind() == "lob");
    let giant = first(|species| RULES.species(species).legend == LegendWeapon::Lob);
    for (id, level, legend) in [(adult, 2, false), (giant, 3, true)] {
        let (mut session, mut ear) = (arena(&format!("{id}@{level}")), Ear::default());
        while !session
            .night()
            .events()
            .iter()
            .any(|it| matches!(it.what, Happening::Burst { .. }))
        {
            ear.play(&mut session, 1, Controls::default());
        }
        assert!(
            ear.heard.contains_key(&Cue::LobLands { legend }),
            "at level {level}"
        );
    }
}

#[test]
fn a_friends_own_sounds_are_not_played_to_her() {
    let (mut session, friend) = beside_a_friend(BotKind::Novice);
    let mut ears = [HER, friend].map(|witch| (witch, Ear::default()));
    while ears[1].1.times("dizzy").is_empty() {
        assert!(!session.night().party().is_over());
        session.step();
        for (witch, ear) in &mut ears {
            ear.follow(Viewpoint::of(&session, *witch));
        }
    }
    for cue in ["hurt", "dizzy", "stare"] {
        assert_eq!(
            ears.each_ref().map(|(_, ear)| ear.times(cue).is_empty()),
            [true, false],
            "{cue}"
        );
    }
}

#[test]
fn a_couch_hears_what_either_witch_would_and_nothing_twice() {
    let (mut session, friend) = beside_a_friend(BotKind::Novice);
    let mut ears = [HER, friend, HER].map(|witch| (witch, Ear::default()));
    ears[2].1.couch = vec![HER, friend];
    while ears[1].1.times("knockout").is_empty() || session.night().party().wave() < 1 {
        assert!(!session.night().party().is_over());
        session.step();
        for (witch, ear) in &mut ears {
            ear.follow(Viewpoint::of(&session, *witch));
        }
    }
    let [hers, friends, couchs] = ears.map(|(_, ear)| ear);
    for cue in ["hurt", "throw", "knockout", "wave_lands"] {
        assert!(!friends.times(cue).is_empty(), "{cue}");
        assert_eq!(couchs.times(cue), friends.times(cue), "{cue}");
    }
    assert_eq!(hers.times("call_for_help"), friends.times("knockout"));
}

#[test]
fn a_partys_loops_play_only_while_it_has_guests() {
    let season = Some(Season::Winter);
    let mut session = night(
        Setup {
            season,
            ..Setup::default()
        },
        Some(BotKind::Idle),
    );
    let before = loops_at(&session);
    assert!(
        before.contains(&"winter") && !before.contains(&"shoes"),
        "{before:?}"
    );
    (0..3600).for_each(|_| session.step());
    assert!(loops_at(&session).contains(&"shoes"));
}

#[test]
fn the_music_is_told_of_her_animals_her_drop_and_the_headliner() {
    let session =
        played_until(|seat| seat.witch.hype.drop.is_some() && seat.night.party().gig().is_some());
    let (seat, music) = (Viewpoint::of(&session, HER), &*MUSIC);
    let situation = Listener {
        seat,
        music,
        couch: &[],
    }
    .situation(1.0);
    let family = |species| music.family_of(RULES.species_id(species)).unwrap();
    assert!(!seat.witch.stack.is_empty());
    for animal in seat.night.stack_of(seat.witch) {
        assert!(situation.voices.has(family(animal.species)));
    }
    assert_eq!(
        situation.headliner,
        seat.night.headliner().map(|it| family(it.species))
    );
    assert!(situation.gig && situation.drop_beat > Some(situation.beat));
}

#[test]
fn a_gate_sweeps_the_filter_open() {
    let mut session = played_until(|seat| seat.witch.passage.is_some());
    let mut cutoffs = Vec::new();
    while session.night().witch(HER).passage.is_some() {
        let (seat, music) = (Viewpoint::of(&session, HER), &*MUSIC);
        cutoffs.push(MusicMix::default().low_pass(Listener {
            seat,
            music,
            couch: &[],
        }));
        session.step();
    }
    assert!(
        cutoffs[0] < 500.0 && cutoffs[cutoffs.len() - 1] > 8000.0,
        "{cutoffs:?}"
    );
}
