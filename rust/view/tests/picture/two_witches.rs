//! Each seat has its own camera, shake and warnings, and sees every witch as herself.

use coven_art::BakeError;
use coven_rules::{
    Announcement, BotKind, Button, Controls, Flight, Happening, Setup, Target, WitchSetup,
};
use coven_session::Session;
use coven_view::picture::{
    Atlas, Depicts, Lighting, NullSprites, Picture, Salience, SetRequest, SpriteSource, Sprites,
};
use glam::{Vec2, Vec3Swizzles};

use crate::screen::{ART, FRAME, LOOK, Screen, input, session};

struct Couch {
    session: Session,
    screens: [Screen; 2],
}

impl Couch {
    fn new() -> Self {
        let session = session(Setup {
            witches: vec![WitchSetup::default(); 2],
            ..Setup::default()
        });
        Self {
            screens: [0, 1].map(|index| Screen::new(&session, index)),
            session,
        }
    }

    fn play(&mut self, controls: [Controls; 2], steps: usize) {
        for (screen, controls) in self.screens.iter().zip(controls) {
            self.session.hold(screen.witch, controls);
        }
        for _ in 0..steps {
            self.session.step();
            self.paint();
        }
    }

    fn paint(&mut self) {
        for screen in &mut self.screens {
            screen.paint(&self.session, FRAME);
        }
    }

    /// Bots play, unpainted, until the step that `is_there`, which is painted.
    fn skip_until(&mut self, bots: [Option<BotKind>; 2], is_there: impl Fn(&Session) -> bool) {
        for (screen, bot) in self.screens.iter().zip(bots) {
            self.session.hand(screen.witch, bot);
        }
        while !is_there(&self.session) {
            assert!(
                !self.session.night().party().is_over(),
                "the moment never came"
            );
            self.session.step();
        }
        for screen in &mut self.screens {
            screen.settle(&self.session);
        }
    }
}

fn flying(way: Vec2) -> Controls {
    Controls::default().flying(way)
}

#[test]
fn each_camera_follows_its_own_witch_and_shows_both_with_their_trails() {
    let mut couch = Couch::new();
    couch.play(
        [flying(Vec2::new(-0.3, 1.0)), flying(Vec2::new(0.3, 1.0))],
        150,
    );
    let witches = couch.session.night().witches();
    assert!(witches[0].body.place.distance(witches[1].body.place) > 10.0);
    for screen in &couch.screens {
        let own = couch.session.night().witch(screen.witch).body.place;
        assert!(screen.picture.camera().focus.xz().distance(own) < 3.5);
        for witch in witches {
            assert!(screen.shows(Depicts::Witch(witch.id)));
            let mut trail = screen
                .picture
                .canvas()
                .floor
                .iter()
                .filter(|it| it.depicts == Depicts::Wake(witch.id));
            assert!(trail.next().unwrap().from.xz().distance(witch.body.place) < 1.0);
        }
    }
}

#[test]
fn only_the_witch_who_blinks_is_squashed_and_leaves_after_images() {
    let (mut couch, south) = (Couch::new(), flying(Vec2::Y));
    couch.play([south; 2], 90);
    couch.play([south, south.pressing(Button::Blink)], 2);
    let [still, blinker] = couch.screens.each_ref().map(|screen| screen.witch);
    for screen in &couch.screens {
        let stamps = &screen.picture.canvas().stamps;
        let height = |witch| {
            stamps
                .iter()
                .find(|it| it.depicts == Depicts::Witch(witch))
                .unwrap()
                .scale
                .y
        };
        assert!(height(still) == 1.0 && height(blinker) < 0.9);
        let images = stamps.iter().filter(|it| it.lighting == Lighting::Ghost);
        assert_eq!(
            images.map(|it| it.depicts).collect::<Vec<_>>(),
            [Depicts::Wake(blinker); 3]
        );
    }
}

#[test]
fn each_wears_her_own_stack() {
    let mut couch = Couch::new();
    let [her, friend] = couch.screens.each_ref().map(|screen| screen.witch);
    couch.skip_until([None, Some(BotKind::Skilled)], |session| {
        !session.night().witch(friend).stack.is_empty()
    });
    couch.screens[0]
        .picture
        .watch(Some(couch.session.night().witch(friend).body.place));
    couch.screens[0].settle(&couch.session);
    for screen in &couch.screens {
        assert!(screen.shows(Depicts::Stack(friend)) && !screen.shows(Depicts::Stack(her)));
    }
}

#[test]
fn a_blow_is_loud_for_its_target_alone_and_shakes_only_her_camera() {
    let mut couch = Couch::new();
    let (friend, bots) = (couch.screens[1].witch, [None, Some(BotKind::Novice)]);
    let attacker = |session: &Session| {
        let mut threats = session.night().threats();
        threats
            .find(|it| it.target == Some(Target::Witch(friend)) && !it.is_a_legends)
            .map(|it| it.by.id)
    };
    couch.skip_until(bots, |session| attacker(session).is_some());
    couch.screens[0]
        .picture
        .watch(Some(couch.session.night().witch(friend).body.place));
    couch.screens[0].settle(&couch.session);
    let attacker = attacker(&couch.session).unwrap();
    assert!(couch.screens[0].shows(Depicts::Animal(attacker)));
    assert!(!couch.screens[0].shows(Depicts::Threat(attacker, Salience::Loud)));
    assert!(couch.screens[1].shows(Depicts::Threat(attacker, Salience::Loud)));

    let is_hurt = |session: &Session| {
        session
            .shown()
            .iter()
            .any(|it| matches!(it.event.what, Happening::WitchHurt { .. }))
    };
    while !is_hurt(&couch.session) {
        assert!(
            !couch.session.night().party().is_over(),
            "she was never hit"
        );
        couch.session.step();
    }
    couch.paint();
    assert_eq!(
        couch.screens.map(|it| it.picture.camera().roll != 0.0),
        [false, true]
    );
}

#[test]
fn only_the_camera_in_a_legends_circle_comes_close() {
    let mut couch = Couch::new();
    couch.play([flying(Vec2::Y); 2], 60);
    couch.play(
        [
            Controls::default(),
            Controls::default().pressing(Button::Rise),
        ],
        1,
    );
    let [her, friend] = couch.screens.each_ref().map(|screen| screen.witch);
    // The world slows only while all who are present are in one.
    couch
        .session
        .announce(Announcement::GoesAway { witch: her });
    let circles = couch
        .session
        .night()
        .legends()
        .iter()
        .map(|legend| legend.circle.centre);
    let centre = circles.min_by_key(|centre| centre.length() as u32).unwrap();
    while couch.session.night().clock().time_scale() > 0.2 {
        let witch = couch.session.night().witch(friend);
        assert!(
            couch.session.night().clock().seconds() < 120.0,
            "she never got there"
        );
        let way = centre - witch.body.place;
        let controls = flying(way / 20.0);
        let lands = witch.flight == Flight::Aloft && way.length() < 5.0;
        couch.session.hold(
            friend,
            if lands {
                controls.pressing(Button::Rise)
            } else {
                controls
            },
        );
        couch.session.step();
    }
    couch.paint();
    let is_close_up = |screen: &Screen| screen.picture.distance().zoom_steps == 1;
    assert_eq!(couch.screens.each_ref().map(is_close_up), [false, true]);
}

#[test]
fn a_friend_is_in_her_colour_dozes_while_away_and_is_not_drawn_once_gone() {
    let mut couch = Couch::new();
    couch.play([flying(Vec2::Y); 2], 90);
    let [her, witch] = couch.screens.each_ref().map(|screen| screen.witch);
    let body = |couch: &Couch, witch| {
        let mut stamps = couch.screens[0].picture.canvas().stamps.iter();
        stamps
            .find(|it| it.depicts == Depicts::Witch(witch))
            .copied()
    };
    let drawn = body(&couch, witch).unwrap();
    assert!(
        drawn.depth + 100.0 < body(&couch, her).unwrap().depth,
        "she is never hidden"
    );
    assert_eq!(
        (drawn.lighting, drawn.neon),
        (Lighting::BadgedWitch, LOOK.coven.badges[1].colour)
    );

    couch.session.announce(Announcement::GoesAway { witch });
    couch.play([Controls::default(); 2], 1);
    assert_eq!(
        body(&couch, witch).unwrap().opacity,
        LOOK.coven.dozing.opacity
    );
    assert!(couch.screens[0].shows(Depicts::Doze(witch)));

    couch.session.announce(Announcement::Leaves { witch });
    couch.play([Controls::default(); 2], 1);
    assert!(body(&couch, witch).is_none() && !couch.screens[0].shows(Depicts::Doze(witch)));
    assert_eq!(body(&couch, her).unwrap().lighting, Lighting::Witch);
}

#[test]
fn a_ping_shows_for_its_time_and_a_second_replaces_it() {
    let mut couch = Couch::new();
    couch.play([flying(Vec2::Y); 2], 60);
    let witch = couch.screens[1].witch;
    let here = couch.session.night().witch(witch).body.place.round();
    for place in [here, here + 3.0] {
        let [east, south] = place.to_array().map(|metres| metres as i16);
        couch
            .session
            .announce(Announcement::Pings { witch, east, south });
        couch.play([Controls::default(); 2], 60);
        let pings = couch.screens[0].picture.pings(&LOOK);
        assert_eq!(pings.map(|it| it.place).collect::<Vec<_>>(), [place]);
        assert!(couch.screens[0].shows(Depicts::Ping(witch)));
    }
    couch.play(
        [Controls::default(); 2],
        (LOOK.coven.ping.seconds * 60.0) as usize,
    );
    assert!(!couch.screens[0].shows(Depicts::Ping(witch)));
}

/// Null sprites that remember what was asked for, and take some frames over an outfit.
#[derive(Default)]
struct Requests(Vec<SetRequest>, usize);

impl SpriteSource for Requests {
    fn prepare(&mut self, _: &SetRequest) -> bool {
        self.1 += 1;
        self.1.is_multiple_of(10)
    }

    fn fetch(&mut self, requests: &[SetRequest]) -> Vec<Result<Sprites, BakeError>> {
        self.0.extend_from_slice(requests);
        NullSprites.fetch(requests)
    }

    fn store_layer(&mut self, _: u8, _: &[u8]) {}

    fn store_inks(&mut self, _: &[u8]) {}

    fn report(&mut self, set: &str, cause: &str) {
        panic!("{set}: {cause}");
    }
}

#[test]
fn two_pictures_share_one_atlas_in_which_each_witch_has_her_own_outfit() {
    let Couch { session, screens } = Couch::new();
    let (mut atlas, mut source) = (Atlas::new(session.night(), &ART), Requests::default());
    let mut outfit = ART.wardrobe.usual.clone();
    *outfit.sliders.values_mut().next().unwrap() += 0.1;
    atlas.dress(screens[1].witch, outfit.clone());
    let fetched = screens.map(|screen| {
        let input = input(&session, screen.witch, &LOOK);
        Picture::new(&input, &ART).settle(&input, &mut atlas, &mut source);
        source.0.len()
    });
    assert_eq!(
        fetched[0], fetched[1],
        "the second picture finds all that it needs"
    );
    assert!(source.0.contains(&SetRequest::Named("witch".into())));
    assert!(source.0.contains(&SetRequest::Witch(outfit)));
}

#[test]
fn a_newcomers_outfit_is_never_baked_all_at_once() {
    let Couch { session, screens } = Couch::new();
    let (mut atlas, mut source) = (Atlas::new(session.night(), &ART), Requests::default());
    let mut outfit = ART.wardrobe.usual.clone();
    *outfit.sliders.values_mut().next().unwrap() += 0.1;
    atlas.dress_gradually(screens[1].witch, outfit.clone());
    let input = input(&session, screens[1].witch, &LOOK);
    let mut picture = Picture::new(&input, &ART);
    picture.settle(&input, &mut atlas, &mut source);
    source.0.clear();
    let mut baked_at = Vec::new();
    for frame in 1..=40 {
        picture.paint(&input, FRAME, &mut atlas);
        let mut stamps = picture.canvas().stamps.iter();
        assert!(stamps.any(|it| it.depicts == Depicts::Witch(screens[1].witch)));
        atlas.end_frame(&mut source, session.night(), picture.time());
        source.0.retain(|it| matches!(it, SetRequest::Witch(_)));
        baked_at.resize(source.0.len(), frame);
    }
    assert_eq!(baked_at, [10, 20], "with her hat, and then without");
    assert_eq!(source.0[0], SetRequest::Witch(outfit));
}
