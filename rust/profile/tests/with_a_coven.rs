//! What a profile earns from a coven's night: once, and only from what she was at.

use std::sync::LazyLock;

use coven_art::ArtConfig;
use coven_core::Day;
use coven_core::config::Overrides;
use coven_profile::{Daily, Measure, NightTracker, Profile, ProfileConfig};
use coven_rules::{BotKind, Config, Event, Happening, Night, Spell, WitchId};
use coven_session::Session;
use serde_json::{Value, json};

const TODAY: Day = Day(20812);
const SOLO_RECORDS: [Measure; 8] = [
    Measure::BestWave,
    Measure::LongestNight,
    Measure::Dawns,
    Measure::HottestDawn,
    Measure::MostHeadliners,
    Measure::MostGifts,
    Measure::MostGates,
    Measure::TallestStack,
];

static CONFIG: LazyLock<ProfileConfig> = LazyLock::new(|| {
    let wardrobe = ArtConfig::load(&Overrides::default()).unwrap().wardrobe;
    ProfileConfig::load(&Overrides::default(), &wardrobe).unwrap()
});

/// Two seconds of the night: its settled events, and how it then stood.
type Frame = (Vec<(u64, Event)>, Night);

/// A daily night of five waves, each with a headliner, to its dawn. The second witch arrives after
/// the first wave, and the third after the fourth.
static FRAMES: LazyLock<Vec<Frame>> = LazyLock::new(|| {
    let settings = [
        "party.waves.dawn=5",
        "party.speaker.health=1000000000",
        "headliners.letters=[8,8,8,8,30]",
        "creatures.population.babies=0",
        "witch.health.hits=12",
    ];
    let overrides = Overrides::gather(None, &settings.map(String::from), Config::FILES).unwrap();
    let mut session = Session::new(Daily::seed(TODAY), Config::load(&overrides).unwrap().into());
    WitchId::all().for_each(|witch| session.hand(witch, Some(BotKind::Skilled)));
    let mut frames = vec![(Vec::new(), session.night().clone())];
    while session.night().party().dawn_at().is_none() {
        assert!(!coven_session::is_overdue(session.night()));
        let night = session.night();
        let is_due = matches!(
            (night.witches().len(), night.party().wave()),
            (1, 1) | (2, 4)
        );
        if is_due && night.party().gig().is_none() {
            session.seat(Spell::Speed, Value::Null, &[]);
        }
        let mut events = Vec::new();
        for _ in 0..120 {
            session.step();
            events.extend(session.settled().iter().map(|it| (it.step, it.event)));
        }
        frames.push((events, session.night().clone()));
    }
    frames
});

fn witches(indices: &[usize]) -> Vec<WitchId> {
    let all = WitchId::all();
    all.filter(|it| indices.contains(&it.index())).collect()
}

fn follow(profile: &mut Profile, tracker: &mut NightTracker, own: &[usize], frames: &[Frame]) {
    for (events, night) in frames {
        tracker.follow(
            profile,
            night,
            &witches(own),
            events.iter().copied(),
            &CONFIG,
        );
    }
}

/// One who is sent the whole night, as a joiner may be, and flies `own`.
fn guest(own: &[usize]) -> Profile {
    let mut profile = Profile::default();
    let mut tracker = NightTracker::join(&profile, TODAY);
    follow(&mut profile, &mut tracker, own, &FRAMES);
    profile
}

fn host(own: &[usize], frames: &[Frame]) -> (Profile, NightTracker) {
    let mut profile = Profile::default();
    let mut tracker = NightTracker::begin(&profile, &FRAMES[0].1, TODAY);
    follow(&mut profile, &mut tracker, own, frames);
    (profile, tracker)
}

fn won_over_by(own: &[usize]) -> u32 {
    let events = FRAMES.iter().flat_map(|(events, _)| events);
    let is_theirs =
        |what| matches!(what, Happening::WonOver { by, .. } if own.contains(&by.index()));
    events.filter(|(_, event)| is_theirs(event.what)).count() as u32
}

#[test]
fn a_late_arrival_earns_only_from_the_waves_that_she_was_at() {
    let earned = |profile: &Profile| {
        let records = [
            Measure::BestWave,
            Measure::MostHeadliners,
            Measure::Dawns,
            Measure::HottestDawn,
        ];
        records.map(|measure| profile.coven_record(measure))
    };
    let (first, second, third) = (host(&[0], &FRAMES).0, guest(&[1]), guest(&[2]));
    // Dawn's own wave is the sixth.
    assert_eq!(earned(&first), [6, 5, 1, 1]);
    assert_eq!(earned(&second), [5, 4, 1, 0]);
    assert_eq!(earned(&third), [2, 1, 0, 0]);
    let seconds = [&third, &second, &first].map(|it| it.coven_record(Measure::LongestNight));
    assert!(
        seconds[0] > 0 && seconds.is_sorted_by(|a, b| a < b),
        "{seconds:?}"
    );
    for (witch, profile) in [first, second, third].iter().enumerate() {
        assert_eq!(profile.measure(Measure::Nights), 1);
        assert_eq!(profile.measure(Measure::WonOver), won_over_by(&[witch]));
        assert_eq!(profile.lock_on("heat/1", &CONFIG).is_none(), witch < 2);
    }
    assert_eq!(guest(&[3]), Profile::default(), "one who never got a seat");
}

#[test]
fn a_coven_leaves_her_solo_records_and_the_daily_as_they_were() {
    let alone = FRAMES.partition_point(|(_, night)| !night.is_coven());
    let ((before, _), (after, tracker)) = (host(&[0], &FRAMES[..alone]), host(&[0], &FRAMES));
    assert_eq!(before.daily().wave_on(TODAY), Some(1));
    assert_eq!((after.daily(), tracker.day()), (before.daily(), None));
    assert_eq!(
        SOLO_RECORDS.map(|it| after.measure(it)),
        SOLO_RECORDS.map(|it| before.measure(it))
    );
    assert!(tracker.is_best_with_coven(&after));
    let guest = guest(&[1]);
    assert_eq!(SOLO_RECORDS.map(|it| guest.measure(it)), [0; 8]);
    assert_eq!(guest.daily(), &Daily::default());
}

#[test]
fn a_couch_earns_all_its_witches_deeds_and_what_they_share_once() {
    let ((couch, _), (hers, _)) = (host(&[0, 1], &FRAMES), host(&[0], &FRAMES));
    assert_eq!(couch.measure(Measure::WonOver), won_over_by(&[0, 1]));
    assert!(couch.measure(Measure::WonOver) > hers.measure(Measure::WonOver));
    for shared in [Measure::Nights, Measure::Headliners, Measure::AreasCleared] {
        assert_eq!(couch.measure(shared), hers.measure(shared), "{shared:?}");
    }
    for record in [Measure::BestWave, Measure::Dawns, Measure::LongestNight] {
        assert_eq!(
            couch.coven_record(record),
            hers.coven_record(record),
            "{record:?}"
        );
    }
}

#[test]
fn a_night_that_is_rejoined_from_an_earlier_step_counts_nothing_twice() {
    let half = FRAMES.len() / 2;
    let (mut profile, tracker) = host(&[0], &FRAMES[..half]);
    let mut tracker = serde_json::from_value(json!(tracker)).unwrap();
    follow(&mut profile, &mut tracker, &[0], &FRAMES[5..]);
    assert_eq!(profile, host(&[0], &FRAMES).0);
}
