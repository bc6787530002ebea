//! A skilled bot's whole night, from the decks to dawn.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::{Discriminant, discriminant};

use coven_core::Seed;
use coven_rules::{BotKind, CreatureId, Flight, Happening};
use coven_session::Session;
use coven_view::picture::{Depicts, Salience};
use glam::Vec3;

use crate::screen::{FRAME, RULES, Screen};

/// Steps to a frame. Every effect lasts longer than this.
const STRIDE: u8 = 6;

/// The kinds of event that have no effect of their own, since a pose, a warning or a shake shows them.
const UNMARKED: [&str; 18] = [
    "Attacked",
    "Billed",
    "Cycled",
    "DropCalled",
    "Hunted",
    "KnockedOut",
    "LeftDecks",
    "LegendBecame",
    "PartyOver",
    "Performed",
    "QuestDone",
    "RanOff",
    "Refused",
    "Stared",
    "Stargazed",
    "Threw",
    "Woke",
    "WoundUp",
];

#[derive(Default)]
struct Audit {
    frames: usize,
    last_seen: f32,
    most_instances: usize,
    /// Frames that made no new ground, and those of them that allocated.
    steady: usize,
    allocating: usize,
    /// The kinds of event that have happened in the picture, and whether an effect has shown each.
    kinds: HashMap<Discriminant<Happening>, (Happening, bool)>,
    /// The last second at which each animal's attack was loud.
    warned: BTreeMap<u32, f32>,
    blows: usize,
    unwarned: Vec<String>,
}

impl Audit {
    fn frame(&mut self, screen: &mut Screen, session: &Session) {
        let ground = screen.picture.ground_map().revision;
        let allocations = allocation_counter::measure(|| {
            screen.paint(session, FRAME * f32::from(STRIDE));
        });
        let step = session.night().clock().steps();
        assert!(screen.is_finite(), "at step {step}");
        let stamps = &screen.picture.canvas().stamps;
        assert!(
            stamps.is_sorted_by(|one, next| one.depth <= next.depth),
            "at step {step}"
        );
        self.frames += 1;
        self.most_instances = self.most_instances.max(screen.instances());
        if screen.picture.ground_map().revision == ground {
            self.steady += 1;
            self.allocating += usize::from(allocations.count_total > 0);
        }
        self.look_for_her(screen, session);
        self.note_events(screen, session);
        self.note_marks(screen);
    }

    /// Only a knockout, which sends her to the decks, may leave the camera a moment behind.
    fn look_for_her(&mut self, screen: &Screen, session: &Session) {
        let (night, now) = (session.night(), screen.picture.time());
        if screen.shows(Depicts::Witch(screen.witch)) {
            self.last_seen = now;
        } else {
            let is_out = matches!(night.witch(screen.witch).flight, Flight::KnockedOut(_));
            assert!(
                is_out && now - self.last_seen < 0.25,
                "she is lost at {now} s"
            );
        }
    }

    fn note_events(&mut self, screen: &Screen, session: &Session) {
        let camera = screen.picture.camera();
        for event in session.shown().iter().map(|it| it.event) {
            if camera.sees(
                Vec3::new(event.place.x, camera.focus.y, event.place.y),
                -8.0,
            ) {
                self.kinds
                    .entry(discriminant(&event.what))
                    .or_insert((event.what, false));
            }
            if let Happening::WitchHurt { strike, .. } = event.what {
                self.blows += 1;
                if !self.was_warned_of(strike.by.id, screen.picture.time()) {
                    self.unwarned
                        .push(format!("{strike:?} at {} s", screen.picture.time()));
                }
            }
        }
    }

    fn was_warned_of(&self, attacker: CreatureId, now: f32) -> bool {
        const LUNGE: f32 = 0.5;
        self.warned
            .get(&attacker.number())
            .is_some_and(|then| now - then < LUNGE)
    }

    fn note_marks(&mut self, screen: &Screen) {
        let mut last = Depicts::Scenery;
        for depicts in screen
            .depicted()
            .filter(|&it| std::mem::replace(&mut last, it) != it)
        {
            if let Depicts::Threat(attacker, Salience::Loud) = depicts {
                self.warned.insert(attacker.number(), screen.picture.time());
            } else if let Depicts::Effect(kind) = depicts {
                self.kinds
                    .entry(kind)
                    .and_modify(|(_, is_marked)| *is_marked = true);
            }
        }
    }

    fn names_of_kinds(&self, are_marked: bool) -> BTreeSet<String> {
        let kinds = self
            .kinds
            .values()
            .filter(|(_, is_marked)| *is_marked == are_marked);
        let name = |text: String| text.split(' ').next().unwrap().to_owned();
        kinds.map(|(what, _)| name(format!("{what:?}"))).collect()
    }
}

fn is_finished(session: &Session) -> bool {
    coven_session::is_played_out(session.night())
}

/// The start of the first night that the bot wins, however the rules are tuned.
fn winning_night() -> Session {
    let mut nights = (1..=12).map(|seed| {
        let mut session = Session::new(Seed(seed), RULES.clone());
        session.hand_to(Some(BotKind::Skilled));
        session
    });
    let sees_dawn = |start: &Session| {
        let mut session = start.clone();
        while !is_finished(&session) {
            session.step();
        }
        session.night().party().dawn_at().is_some()
    };
    nights.find(sees_dawn).expect("some night is won")
}

#[test]
fn a_night_is_painted_from_end_to_end() {
    let mut session = winning_night();
    let (mut screen, mut audit) = (Screen::new(&session, 0), Audit::default());
    while !is_finished(&session) {
        session.frame((FRAME * f32::from(STRIDE)).into());
        audit.frame(&mut screen, &session);
    }
    let Audit {
        frames,
        most_instances,
        steady,
        allocating,
        blows,
        ..
    } = audit;
    println!(
        "{frames} frames; {most_instances} instances at most; {allocating} of {steady} steady ones allocate; {blows} blows"
    );

    assert!((1000..=8000).contains(&most_instances), "{most_instances}");
    assert!(
        allocating * 100 < steady,
        "only a new set, or a list that outgrows its room, allocates"
    );

    assert_eq!(
        audit.unwarned, [""; 0],
        "these blows on her came with no loud warning"
    );
    let (marked, unmarked) = (audit.names_of_kinds(true), audit.names_of_kinds(false));
    assert!(marked.len() >= 20, "only {marked:?} left a mark");
    let missing: Vec<_> = unmarked
        .iter()
        .filter(|it| !UNMARKED.contains(&it.as_str()))
        .collect();
    assert_eq!(
        missing, [""; 0],
        "these happened in the picture, and left no mark"
    );
}

#[test]
fn every_blow_on_a_novice_comes_with_a_loud_warning() {
    const ENOUGH: usize = 20;
    let (mut blows, mut unwarned) = (0, Vec::new());
    for seed in 1..=4 {
        let mut session = Session::new(Seed(seed), RULES.clone());
        session.hand_to(Some(BotKind::Novice));
        let (mut screen, mut audit) = (Screen::new(&session, 0), Audit::default());
        while !is_finished(&session) && blows + audit.blows < ENOUGH {
            session.frame((FRAME * f32::from(STRIDE)).into());
            audit.frame(&mut screen, &session);
        }
        blows += audit.blows;
        unwarned.extend(audit.unwarned);
    }
    assert!(blows >= ENOUGH, "she was hit only {blows} times");
    assert_eq!(unwarned, [""; 0]);
}
