//! What no game would say, and each limit of a room just past its edge.

use coven_core::{Fingerprint, Stream};
use coven_rules::{Controls, Spell, WitchId};

use super::*;
use crate::mutation::{fuzz, spoil_bytes};
use crate::online::ledger::Ledger;
use crate::online::limits::{
    CHECKPOINT_BYTES, CONTROLS_BYTES, OUTFIT_BYTES, PIECE_BYTES, STEPS_AHEAD, UNSENT_BYTES,
};
use crate::online::protocol::{Bulletin, Opening, Player, Run, encode};

const HOST: LineId = LineId(0);
const GUEST: LineId = LineId(1);

struct Trial {
    room: Room,
    now: Duration,
}

fn greeting(wish: Wish) -> Greeting {
    let edition = Edition {
        version: [1; 4],
        digest: Fingerprint::of(&1),
    };
    Greeting { edition, wish }
}

fn opening() -> Greeting {
    let seats = vec![(WitchId::FIRST, Player::default())];
    greeting(Wish::Open(Opening {
        step: 0,
        roster: 1,
        is_fair: true,
        seats,
    }))
}

fn arrives(witch: WitchId) -> Request {
    Request::Announce(Announcement::Arrives {
        witch,
        spell: Spell::Bomb,
    })
}

fn resting(witch: WitchId, from: u64, steps: u64) -> Request {
    let controls = vec![Controls::default(); steps as usize];
    Request::Controls(Vec::from_iter((1..4).map(|stay| {
        (
            stay,
            Run {
                witch,
                from,
                controls: controls.clone(),
            },
        )
    })))
}

impl Trial {
    /// A running room whose host has been asked for its checkpoint.
    fn new() -> Self {
        let (code, now) = (Code::new('A', 0).unwrap(), Duration::ZERO);
        let room = Room::open(code, HOST, &opening(), Token([0; 16]), now).unwrap();
        let mut trial = Self { room, now };
        for request in [
            Request::CatchUp(Some(0)),
            arrives(WitchId::FIRST),
            Request::Resume,
        ] {
            assert_eq!(trial.say(HOST, &request), None);
        }
        trial.tick();
        trial
    }

    fn say(&mut self, line: LineId, request: &Request) -> Option<Farewell> {
        self.room.hear(line, &encode(request), self.now);
        self.farewell()
    }

    fn tick(&mut self) -> Option<Farewell> {
        self.now += Room::TICK;
        self.room.tick(self.now);
        self.farewell()
    }

    fn farewell(&mut self) -> Option<Farewell> {
        self.room.dispatches().find_map(|dispatch| match dispatch {
            Dispatch::Close(_, farewell) => Some(farewell),
            Dispatch::Send(..) => None,
        })
    }

    fn upload(&mut self, bytes: usize) -> Option<Farewell> {
        let begin = Request::Checkpoint {
            step: 0,
            bytes: bytes as u32,
        };
        let pieces = (0..bytes)
            .step_by(PIECE_BYTES)
            .map(|at| Request::Piece(vec![7; PIECE_BYTES.min(bytes - at)]));
        [begin]
            .into_iter()
            .chain(pieces)
            .find_map(|request| self.say(HOST, &request))
    }

    fn admit_guest(&mut self) {
        self.room
            .admit(GUEST, &greeting(Wish::Join(None)), Token([1; 16]), self.now)
            .unwrap();
    }
}

#[test]
fn a_checkpoint_of_4_mib_is_handed_on_within_the_limit_on_unsent_bytes_and_one_more_byte_is_refused()
 {
    assert_eq!(
        Trial::new().upload(CHECKPOINT_BYTES + 1),
        Some(Farewell::NightTooLarge)
    );
    let mut handed = 0;
    let heap = allocation_counter::measure(|| {
        let mut trial = Trial::new();
        assert_eq!(trial.upload(CHECKPOINT_BYTES), None);
        trial.admit_guest();
        let mut request = Some(Request::CatchUp(None));
        while let Some(asked) = request.take() {
            trial.room.hear(GUEST, &encode(&asked), trial.now);
            let mut unsent = 0;
            for dispatch in trial.room.dispatches() {
                let Dispatch::Send(GUEST, message) = dispatch else {
                    continue;
                };
                unsent += message.len();
                for item in decode::<Bulletin>(&message).unwrap().items {
                    match item {
                        Item::Piece(piece) => handed += piece.len(),
                        Item::MoreToCome => request = Some(Request::More),
                        _ => {}
                    }
                }
            }
            assert!(unsent < UNSENT_BYTES);
        }
    });
    assert_eq!(handed, CHECKPOINT_BYTES);
    assert!(heap.bytes_max < 5 * CHECKPOINT_BYTES as u64 / 2, "{heap:?}");
}

#[test]
fn a_room_that_is_never_sent_a_checkpoint_closes_at_4_mib_of_controls() {
    let mut trial = Trial::new();
    let heap = allocation_counter::measure(|| {
        let mut ticks = (0..2 * Ledger::MOST_STEPS / 3)
            .map(|_| trial.say(HOST, &Request::Time(trial.now)).or(trial.tick()));
        assert_eq!(
            ticks.find_map(|farewell| farewell),
            Some(Farewell::NightTooLarge)
        );
    });
    let steps = Ledger::MOST_STEPS - 3 * STEPS_AHEAD..Ledger::MOST_STEPS;
    assert!(steps.contains(&trial.room.table.settled()) && trial.room.is_over());
    assert!(heap.bytes_max < CONTROLS_BYTES as u64, "{heap:?}");
}

#[test]
fn one_who_waits_for_a_night_that_nobody_sends_is_told_after_a_minute() {
    let mut trial = Trial::new();
    trial.admit_guest();
    trial.say(GUEST, &Request::CatchUp(None));
    assert_eq!(
        (0..2000).find_map(|_| trial.tick()),
        Some(Farewell::NoNight)
    );
    assert_eq!(trial.now.as_secs(), 60);
}

#[test]
fn a_host_who_was_away_for_less_than_a_tick_is_asked_for_her_checkpoint_again() {
    let mut trial = Trial::new();
    trial.say(HOST, &Request::Hide);
    trial.say(HOST, &Request::CatchUp(Some(0)));
    trial.room.tick(Room::TICK);
    let asks = |dispatch| match dispatch {
        Dispatch::Send(_, message) => decode::<Bulletin>(&message)
            .unwrap()
            .items
            .contains(&Item::CheckpointWanted),
        Dispatch::Close(..) => false,
    };
    assert!(trial.room.dispatches().any(asks));
}

#[test]
fn what_no_game_would_say_closes_its_connection_and_keeps_its_seat() {
    let (hers, other) = (WitchId::FIRST, decode(&[4]).unwrap());
    let dressed = |bytes| decode::<Player>(&encode(&("", Spell::Bomb, "x".repeat(bytes)))).unwrap();
    for (sound, unsound) in [
        (
            resting(hers, 0, STEPS_AHEAD),
            resting(hers, 0, STEPS_AHEAD + 1),
        ),
        (resting(hers, 0, 1), resting(hers, 1, 1)),
        (resting(hers, 0, 1), resting(other, 0, 1)),
        (
            Request::Sit(dressed(OUTFIT_BYTES)),
            Request::Sit(dressed(OUTFIT_BYTES + 1)),
        ),
        (Request::More, Request::CatchUp(None)),
        (
            Request::Checkpoint { step: 0, bytes: 1 },
            Request::Checkpoint { step: 1, bytes: 1 },
        ),
    ] {
        assert_eq!(Trial::new().say(HOST, &sound), None, "{sound:?}");
        let mut trial = Trial::new();
        assert_eq!(
            trial.say(HOST, &unsound),
            Some(Farewell::Malformed),
            "{unsound:?}"
        );
        assert!(trial.room.table.has_seated(MemberId::default()));
    }
}

#[test]
fn a_greeting_of_another_protocol_says_who_must_update_whatever_follows() {
    assert_eq!(Greeting::read(&opening().to_bytes()), Ok(opening()));
    assert_eq!(Greeting::read(&[0, 9, 9]), Err(Farewell::OlderThanRelay));
    assert_eq!(Greeting::read(&[100]), Err(Farewell::RelayMustUpdate));
    assert_eq!(Greeting::read(&[]), Err(Farewell::Malformed));
}

fn any_request(random: &mut Stream, settled: u64) -> Request {
    let witch = decode(&[*random.pick(&[0, 0, 1, 1, 2, 3, 4, 255])]).unwrap();
    let near = settled + random.below(4) as u64;
    let step = *random.pick(&[0, near, near, near, u64::MAX]);
    let announce = Request::Announce;
    let requests = [
        resting(witch, step, random.below(70) as u64),
        arrives(witch),
        announce(Announcement::GoesAway { witch }),
        announce(Announcement::Leaves { witch }),
        announce(Announcement::Pings {
            witch,
            east: i16::MIN,
            south: 0,
        }),
        Request::Time(Duration::MAX),
        Request::CatchUp(random.chance(0.5).then_some(step)),
        Request::More,
        Request::Sit(Player::default()),
        Request::Hide,
        Request::Pause(witch),
        Request::Resume,
        Request::Fingerprint(step, Fingerprint::of(&random.below(2))),
        Request::Checkpoint { step, bytes: 2 },
        Request::Piece(vec![0; random.below(4)]),
        Request::Lead(*random.pick(&[
            Lead::Lock(false),
            Lead::Remove(witch),
            Lead::Speed(0),
            Lead::Speed(255),
        ])),
    ];
    random.pick(&requests).clone()
}

#[test]
fn no_message_in_any_order_makes_a_room_panic_or_unsettle_a_step() {
    fuzz(400, |random| {
        if let Ok(greeting) = Greeting::read(&spoil_bytes(&opening().to_bytes(), random)) {
            drop(Room::open(
                Code::new('A', 0).unwrap(),
                HOST,
                &greeting,
                Token([0; 16]),
                Duration::ZERO,
            ));
        }
        let mut trial = Trial::new();
        trial.upload(2);
        for _ in 0..300 {
            let (game, settled) = (random.below(3), trial.room.table.settled());
            let (line, token) = (LineId(game as u64), Token([game as u8; 16]));
            if trial.room.member_on(line).is_none() {
                let _ =
                    trial
                        .room
                        .admit(line, &greeting(Wish::Join(Some(token))), token, trial.now);
                trial.say(line, &Request::CatchUp(None));
            }
            let message = encode(&any_request(random, settled));
            match random.below(20) {
                0 => trial
                    .room
                    .hear(line, &spoil_bytes(&message, random), trial.now),
                1 => trial.room.lose(line, trial.now),
                2..6 => drop(trial.tick()),
                _ => trial.room.hear(line, &message, trial.now),
            }
            assert!(trial.room.table.settled() >= settled);
        }
    });
}
