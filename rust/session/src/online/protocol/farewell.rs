//! Why a relay closes a connection.

use coven_core::prose;

macro_rules! farewells {
    ($($name:ident = $code:literal: $words:expr,)+) => {
        /// Why a relay closes a connection. It travels as the WebSocket's close code, which
        /// a game of any version can read, so a number never changes its meaning.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        #[error("{}", self.words())]
        #[expect(missing_docs, reason = "its words say it")]
        pub enum Farewell {
            $($name = $code,)+
        }

        impl Farewell {
            /// The one with that close code.
            pub fn of_code(code: u16) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name),)+
                    _ => None,
                }
            }

            /// What to tell the player, in English.
            pub fn words(self) -> &'static str {
                match self {
                    $(Self::$name => $words,)+
                }
            }
        }
    };
}

farewells! {
    YouMustUpdate = 4000: prose!("Your Coven Rush is older than your friend's. Update it, and join again."),
    HostMustUpdate = 4001: prose!("Your friend's Coven Rush is older than yours. They must update it first."),
    RelayMustUpdate = 4002: prose!("The relay is older than your Coven Rush. Whoever runs it must update it first."),
    OtherBuild = 4003: prose!("You and your friend have different builds of Coven Rush. Both of you need the same one."),
    OlderThanRelay = 4004: prose!("Your Coven Rush is older than the relay. Update it, and try again."),
    NoSuchRoom = 4010: prose!("No room has that code. Check it, or ask your friend for a new one."),
    RoomFull = 4011: prose!("That room is full. A coven has four witches at most."),
    RoomLocked = 4012: prose!("That room is locked. Ask your friend to unlock it."),
    Removed = 4013: prose!("The room's leader has removed you."),
    Replaced = 4014: prose!("Your seat has been taken up in another window."),
    OutOfStep = 4015: prose!("Your night went its own way three times, so you have left the room."),
    NoNight = 4016: prose!("Nobody in that room has sent its night. Ask your friend to come back to the game, and try again."),
    NightTooLarge = 4017: prose!("This night is too large to be played online."),
    Left = 4018: prose!("You have left the room."),
    RelayFull = 4020: prose!("The relay has no space for another room. Try again later."),
    RelayClosing = 4021: prose!("The relay has shut down. If a friend was hosting, they have closed the game."),
    TooManyConnections = 4022: prose!("The relay has too many connections from your address."),
    TooManyTries = 4023: prose!("There have been too many tries from your address. Wait a minute, and try again."),
    Malformed = 4030: prose!("The relay could not understand your game."),
    Oversized = 4031: prose!("Your game sent the relay a message that was too large."),
    TooFrequent = 4032: prose!("Your game sent the relay too many messages."),
    TooSlow = 4033: prose!("Your connection could not keep up with the room."),
}

impl Farewell {
    /// Its close code.
    pub fn code(self) -> u16 {
        self as u16
    }
}

impl From<super::Malformed> for Farewell {
    fn from(_: super::Malformed) -> Self {
        Self::Malformed
    }
}
