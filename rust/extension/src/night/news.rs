//! What a seat's screen is told of the last frame.

use coven_view::hud::{self, NewsKind};
use godot::prelude::*;

use super::{Animal, Buff, Seat, WitchFigures};
use crate::record::{constants, record};

record! {
    /// Something that has just happened to her, or to the whole party.
    pub struct News {
        /// One of this class's constants.
        kind: i32,
        /// Null but for `BUFF_GAINED` and `DUET_FORMED`.
        buff: Option<Gd<Buff>>,
        /// The resident or the legend that it is about, if any.
        animal: Option<Gd<Animal>>,
        /// The witch that it names, if any.
        witch: Option<Gd<WitchFigures>>,
    }
}

constants! {
    News from NewsKind {
        LEFT_DECKS = LeftDecks,
        HURT = Hurt,
        KNOCKED_OUT = KnockedOut,
        BUFF_GAINED = BuffGained,
        DUET_FORMED = DuetFormed,
        MOVED_IN = MovedIn,
        DROP_TIMED = DropTimed,
        RELIT = Relit,
        BILLED = Billed,
        HEADLINER_ON = HeadlinerOn,
        HEADLINER_WON = HeadlinerWon,
        WAVE_LANDED = WaveLanded,
        AREA_CLEARED = AreaCleared,
        SPEAKER_LOST = SpeakerLost,
        SOUNDSYSTEM_LOST = SoundsystemLost,
        FLATTENED = Flattened,
        LEGEND_RESTLESS = LegendRestless,
        LEGEND_ANGRY = LegendAngry,
        DAWN = Dawn,
        PARTY_OVER = PartyOver,
        WELCOMED = Welcomed,
        AWAITING_HELP = AwaitingHelp,
        REVIVED = Revived,
        FRIEND_ARRIVED = FriendArrived,
        FRIEND_WENT_AWAY = FriendWentAway,
        FRIEND_LEFT = FriendLeft,
        FRIEND_PINGED = FriendPinged,
        FRIEND_KNOCKED_OUT = FriendKnockedOut,
        FRIEND_REVIVED = FriendRevived,
    }
}

#[godot_api(secondary)]
impl Seat {
    /// What she is to be told of the last frame.
    #[func]
    fn news(&self) -> Array<Gd<News>> {
        let night = self.night();
        self.view(|seat| {
            let config = seat.night.config();
            let told = hud::News::all(seat).map(|news| {
                let duet = news.duet.map(|id| Buff::of_duet(id, config));
                News {
                    kind: news.kind as i32,
                    buff: news.buff.map(|id| Buff::of(id, config)).or(duet),
                    animal: news.species.map(|it| Animal::of(it, config)),
                    witch: news.witch.map(|id| WitchFigures::of(&night.bind(), id)),
                }
            });
            told.map(Gd::from_object).collect()
        })
    }
}
