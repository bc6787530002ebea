//! The `NightStaging` class: what only `godot/harness` may do to a night.

use std::hint::black_box;

use coven_harness::{Baseline, Scene, Unchosen};
use coven_rules::BotKind;
use coven_saves::night::NightFile;
use coven_saves::recordings::Entry;
use coven_session::Session;
use coven_storage::envelope;
use coven_view::picture::{LAYER_BYTES, LAYERS};
use godot::classes::Time;
use godot::prelude::*;

use crate::convert::strings;
use crate::night::{Night, Seat};
use crate::profile::Profile;
use crate::recordings::{PastNight, describe};
use crate::storage;
use crate::switches::Switches;

/// Stages nights for tests and screenshots.
#[derive(GodotClass)]
#[class(no_init)]
struct NightStaging;

#[godot_api]
impl NightStaging {
    /// The names of the scenes that `stage` knows.
    #[func]
    fn scenes() -> PackedStringArray {
        strings(Scene::names())
    }

    /// Has a bot play on to `lead` steps short of a scene, so that the picture has time to settle.
    /// False if it never comes.
    #[func]
    fn stage(mut night: Gd<Night>, scene: String, lead: u32) -> bool {
        let mut night = night.bind_mut();
        night.stop_keeping();
        let staged =
            Scene::named(&scene).and_then(|it| it.lead_up(night.session().clone(), lead.into()));
        staged.map(|staged| *night.session_mut() = staged).is_some()
    }

    /// Hands a new night to a bot, and gives the `step`, `name` and `hides_hud` of each frame that
    /// nobody chose.
    #[func]
    fn unchosen(mut night: Gd<Night>) -> Array<VarDictionary> {
        let mut night = night.bind_mut();
        night.stop_keeping();
        night.hand_to(Some(Unchosen::BOT));
        let describe = |frame: Unchosen| {
            vdict! { "step" => frame.step as u32, "name" => frame.name, "hides_hud" => frame.hides_hud }
        };
        Unchosen::of(night.session().clone())
            .into_iter()
            .map(describe)
            .collect()
    }

    /// Has any bot play the controls of a recording's file. False if that does not open.
    #[func]
    fn dictate(mut night: Gd<Night>, file: PackedByteArray) -> bool {
        let dictate = |recording| night.bind_mut().session_mut().dictate(recording);
        envelope::open(file.as_slice()).map(dictate).is_ok()
    }

    /// Hands every witch of the roster to a bot of that kind, or with none, back to her player.
    #[func]
    fn hand_to(mut night: Gd<Night>, bot: String) {
        night.bind_mut().hand_to(bot.parse().ok());
    }

    /// Plays that many steps at once, by the bot or with the controls last held.
    #[func]
    fn advance(mut night: Gd<Night>, steps: u32) {
        night
            .bind_mut()
            .guarded(|session| (0..steps).for_each(|_| session.step()));
    }

    /// Has a bot play until `wave` lands or the party ends, and a scratch profile earn from it.
    #[func]
    fn play_for(mut profile: Gd<Profile>, seat: Gd<Seat>, bot: String, wave: u32) {
        let (seat, mut profile) = (seat.bind(), profile.bind_mut());
        let Some(bot) = bot.parse::<BotKind>().ok().filter(|_| profile.is_scratch()) else {
            return godot_error!(
                "Only a scratch profile may earn from a bot, and only a known one."
            );
        };
        let mut night = seat.night();
        let mut night = night.bind_mut();
        profile.track_afresh(night.rules());
        night.hand_to(Some(bot));
        let is_done =
            |it: &Session| it.night().party().wave() >= wave || it.night().party().is_over();
        while !is_done(night.session()) {
            night.session_mut().step();
            profile.take_in(&night);
        }
    }

    /// Has a friend from another game arrive with the next step, wearing `outfit_json`.
    #[func]
    fn seat_a_friend(mut night: Gd<Night>, outfit_json: String) {
        let outfit = serde_json::from_str(&outfit_json).unwrap_or_default();
        let mut night = night.bind_mut();
        night.session_mut().seat(Default::default(), outfit, &[]);
    }

    /// Has the witch of that number go by a name, as her player's would online.
    #[func]
    fn name_witch(mut night: Gd<Night>, number: u32, name: String) {
        night.bind_mut().players.names[number as usize] = name.into();
    }

    /// A copy of the night, as the game of its last witch would be sent it.
    #[func]
    fn as_sent(night: Gd<Night>) -> Gd<Night> {
        let night = night.bind();
        let mut session = night.session().clone();
        session.label_mut().began = 0;
        let mut sent = Night::of(session, night.content().clone(), night.is_fair());
        sent.keep_as_coven(Vec::from_iter(night.settled().witch_ids().last()));
        Gd::from_object(sent)
    }

    /// A night as the list of recordings would show it, had it begun at that Unix second.
    #[func]
    fn as_past(night: Gd<Night>, began: u32, is_starred: bool) -> Gd<PastNight> {
        let mut entry = Entry::of(0, &night.bind().session().recording());
        (entry.began, entry.is_starred) = (u64::from(began) * 1000, is_starred);
        describe(&entry)
    }

    /// What she wears as JSON, as the profile gives its own outfit.
    #[func]
    fn outfit_json(seat: Gd<Seat>) -> String {
        let seat = seat.bind();
        serde_json::json!(seat.night().bind().outfit_of(seat.witch())).to_string()
    }

    /// Plants the panic that the switches ask for, if any.
    #[func]
    fn plant_panic(mut night: Gd<Night>, switches: Gd<Switches>) {
        let switches = &switches.bind().registry;
        if let Some(step) = switches.panic {
            coven_harness::plant_panic(night.bind_mut().session_mut(), step, switches.abort);
        }
    }

    /// Does all the work of a save, to a file of its own that it then removes.
    #[func]
    fn save_and_discard(night: Gd<Night>) {
        const NAME: &str = "timed.coven";
        night.bind().write_as(NAME);
        storage::remove::<NightFile>(NAME);
    }

    /// The milliseconds of each step of the benchmarks' baseline, by the clock that times frames.
    #[func]
    fn time_the_baseline() -> PackedFloat64Array {
        let (clock, mut points) = (Time::singleton(), Baseline::scattered());
        let time_a_step = |_| {
            let began = clock.get_ticks_usec();
            black_box(&mut points).step();
            (clock.get_ticks_usec() - began) as f64 / 1e3
        };
        (0..Baseline::STEPS).map(time_a_step).collect()
    }

    /// The size of the texture that holds a night's sprites, at two bytes a pixel.
    #[func]
    fn sprite_bytes() -> u32 {
        (LAYERS * LAYER_BYTES) as u32
    }

    /// As JSON: the keys of `coven run`, with `witch`, `letters` and the `nearby` creatures.
    #[func]
    fn state(seat: Gd<Seat>) -> String {
        seat.bind()
            .view(|it| coven_harness::state(it.night, it.witch.id).to_string())
    }
}
