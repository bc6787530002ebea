//! What a game makes of a relay, or a friend's checkpoint, that it cannot trust.

use std::sync::Arc;

use coven_core::Seed;
use coven_rules::{BotKind, Config, Setup};
use coven_storage::envelope::Unpacked;
use serde_json::{Value, json};

use super::handover::{Download, Upload};
use super::*;
use crate::mutation::{Document, fuzz, spoil_bytes};
use crate::online::{Dispatch, LineId, Room};

const FRAME: Duration = Duration::from_millis(17);

fn session() -> Session {
    let setup = Setup {
        arena: "wolf*2,beetle*2".parse().ok(),
        ..Setup::default()
    };
    let config = Arc::new(Config::load(&Default::default()).unwrap());
    Session::with_setup(Seed(1), config, setup).unwrap()
}

fn host(session: &Session) -> Online {
    let mut online = Online::host(session, vec![(WitchId::FIRST, Player::default())]);
    online.connected(Duration::ZERO);
    online
}

/// All that a relay says to a host with a guest on her couch, frame by frame.
fn bulletins(mut session: Session) -> Vec<Vec<Vec<u8>>> {
    let (mut online, line) = (host(&session), LineId(0));
    let (code, mut room) = (Code::new('A', 0).unwrap(), None::<Room>);
    session.hand_to(Some(BotKind::Skilled));
    let frame = |count| {
        let now = FRAME * count;
        match count {
            10 => online.resume(),
            20 => online.sit(Player::default()),
            40 => online.hide(),
            _ => {}
        }
        online.frame(&mut session, now);
        for order in online.orders() {
            match (order, &mut room) {
                (Order::Send(message), Some(room)) => room.hear(line, &message, now),
                (Order::Send(first), None) => {
                    room = Room::open(
                        code,
                        line,
                        &Greeting::read(&first).unwrap(),
                        Token([0; 16]),
                        now,
                    )
                    .ok()
                }
                _ => {}
            }
        }
        let room = room.as_mut().unwrap();
        room.tick(now);
        let heard = |dispatch| match dispatch {
            Dispatch::Send(_, message) => message,
            Dispatch::Close(_, farewell) => panic!("{farewell}"),
        };
        let messages: Vec<_> = room.dispatches().map(heard).collect();
        messages
            .iter()
            .for_each(|message| online.receive(message, now));
        messages
    };
    let all = (0..60).map(frame).collect();
    assert_eq!(session.night().present_witches().count(), 2);
    all
}

#[test]
fn no_spoiled_bulletin_makes_a_game_panic() {
    let first = session();
    let frames = bulletins(first.clone());
    fuzz(300, |random| {
        let (mut session, mut online) = (first.clone(), host(&first));
        for (count, messages) in (0..).zip(&frames) {
            online.frame(&mut session, FRAME * count);
            for message in messages {
                let mut message = message.clone();
                match random.below(60) {
                    0 => message = spoil_bytes(&message, random),
                    1..4 => {
                        *message
                            .iter_mut()
                            .nth_back(random.below(8))
                            .unwrap_or(&mut 0) = random.below(9) as u8
                    }
                    _ => {}
                }
                online.receive(&message, FRAME * count);
            }
            online.status(FRAME * count);
        }
    });
}

fn checkpoint(session: &Session) -> Value {
    let (mut upload, mut bytes) = (Upload::of(session).ok(), Vec::new());
    while let Some(unfinished) = upload {
        upload = unfinished.go_on(LONGEST_FRAME, false, |request| {
            if let Request::Piece(piece) = request {
                bytes.extend(piece);
            }
        });
    }
    Unpacked::read(&bytes[..], 1 << 30).unwrap().body().unwrap()
}

fn open(body: &Value, playing: Option<&Night>) -> Result<Session, String> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let file = json!({ "kind": "checkpoint", "version": 1, "body": body });
    std::io::Write::write_all(&mut packer, file.to_string().as_bytes()).unwrap();
    let bytes = packer.finish().unwrap();
    let mut download = Download::new(0, bytes.len()).unwrap();
    download.add(&bytes).unwrap();
    download.open(playing)
}

#[test]
fn a_spoiled_checkpoint_is_refused_or_plays() {
    let first = session();
    let sound = checkpoint(&first);
    assert_eq!(
        open(&sound, None).unwrap().night().fingerprint(),
        first.night().fingerprint()
    );
    let document = Document::new(sound);
    fuzz(60, |random| {
        if let Ok(mut session) = open(&document.spoilt(random), Some(first.night())) {
            (0..30).for_each(|_| session.step());
            session.night().fingerprint();
        }
    });
}

#[test]
fn a_checkpoint_with_bad_config_of_another_night_or_that_swells_is_refused_with_the_cause() {
    let first = session();
    let changed = |path: &str, value: Value| {
        let mut body = checkpoint(&first);
        *body.pointer_mut(path).unwrap() = value;
        body
    };
    let knob =
        |value| json!({ "knobs": [{ "file": "witch", "key": "blink.distance", "value": value }] });
    for (body, playing, cause) in [
        (changed("/night/config", knob(-1)), None, "blink.distance"),
        (
            changed("/night/config", knob(15)),
            Some(first.night()),
            "not the one",
        ),
        (
            changed("/night/night/island/seed", json!("2")),
            Some(first.night()),
            "another night",
        ),
        (
            changed("/chronicle", json!("z".repeat(32 << 20))),
            None,
            "limit of 32 MiB",
        ),
    ] {
        let refusal = open(&body, playing).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
