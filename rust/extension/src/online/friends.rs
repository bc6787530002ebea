//! The `Friends` and `Invite` classes: her details for playing online, and the way to a room.

use coven_saves::friends::{self, FILE, Ticket};
use coven_session::online::{Code, Invitation, InvitationError, Name, RelayAddress};
use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;
use qrcode::{Color, QrCode};

use super::Link;
use crate::storage;
use crate::wording::say;

/// Her name, her relays, and the room that she was last in.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Friends {
    pub kept: friends::Friends,
}

/// A room's code and its relay, as read from what she has typed or followed.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Invite {
    pub room: Result<(RelayAddress, Code), InvitationError>,
}

#[godot_api]
impl Friends {
    /// The most characters in a name.
    #[constant]
    const LONGEST_NAME: i32 = Name::LONGEST as i32;

    /// Reads their file.
    #[func]
    fn open() -> Gd<Self> {
        let kept = storage::load(FILE).unwrap_or_default();
        Gd::from_object(Self { kept })
    }

    /// What friends see over her witch. It may be empty.
    #[func]
    fn her_name(&self) -> GString {
        self.kept.name.as_str().into()
    }

    /// Changes that.
    #[func]
    fn rename(&mut self, name: String) {
        self.change(|kept| kept.name = name.into());
    }

    /// The relay that she has named; empty if she has not.
    #[func]
    fn relay(&self) -> String {
        self.kept
            .relay
            .clone()
            .map(String::from)
            .unwrap_or_default()
    }

    /// Names a relay, or with blank text none. It gives why it cannot, or nothing.
    #[func]
    fn name_relay(&mut self, typed: String) -> String {
        let relay = Some(typed.trim())
            .filter(|it| !it.is_empty())
            .map(str::parse);
        let named = relay
            .transpose()
            .map(|relay| self.change(|kept| kept.relay = relay));
        named.err().map(word).unwrap_or_default()
    }

    /// The relay that she last played on; empty if there is none.
    #[func]
    fn last_relay(&self) -> String {
        self.kept
            .familiar
            .first()
            .cloned()
            .map(String::from)
            .unwrap_or_default()
    }

    /// Whether she has named that room's relay, or connected to it before.
    #[func]
    fn knows_relay_of(&self, invite: Gd<Invite>) -> bool {
        invite
            .bind()
            .room
            .as_ref()
            .is_ok_and(|(relay, _)| self.kept.knows(relay))
    }

    /// The room that she was in when the game last ended without leaving it. Null if there is none.
    #[func]
    fn last_room(&self) -> Option<Gd<Invite>> {
        let Ticket { relay, code, .. } =
            self.kept.ticket.clone().filter(|_| !self.kept.has_left)?;
        Some(Gd::from_object(Invite {
            room: Ok((relay, code)),
        }))
    }

    /// She is in no room.
    #[func]
    pub fn forget_room(&mut self) {
        self.change(|kept| kept.has_left = kept.ticket.is_some());
    }
}

impl Friends {
    /// Keeps the way back to the room of `link`, once it has been let in.
    pub fn remember(&mut self, link: &Link) {
        if let Some((code, token)) = link.online.ticket() {
            let relay = link.relay.clone();
            self.change(|kept| kept.enter(Ticket { relay, code, token }));
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut friends::Friends)) {
        let before = self.kept.clone();
        change(&mut self.kept);
        if self.kept != before {
            let copy = self.kept.clone();
            storage::save_later(FILE, move || copy);
        }
    }
}

#[godot_api]
impl Invite {
    /// Reads a link, or a code of a room on `usual_relay`.
    #[func]
    fn read(text: String, usual_relay: String) -> Gd<Self> {
        let room = text.parse().and_then(|Invitation { code, relay }| {
            Ok((relay.map_or_else(|| usual_relay.parse(), Ok)?, code))
        });
        Gd::from_object(Self { room })
    }

    /// Whether `text` is a link, and so names its own relay.
    #[func]
    fn is_a_link(text: String) -> bool {
        text.parse().is_ok_and(|it: Invitation| it.relay.is_some())
    }

    /// Why it leads nowhere; empty if it is sound.
    #[func]
    fn problem(&self) -> String {
        self.room.clone().err().map(word).unwrap_or_default()
    }

    /// The relay's address, as a page's would be written.
    #[func]
    fn relay(&self) -> String {
        self.text(|relay, _| relay.to_string())
    }

    /// Whether its relay is the one at `address`.
    #[func]
    fn is_on(&self, address: String) -> bool {
        self.room
            .as_ref()
            .is_ok_and(|(relay, _)| address.parse().as_ref() == Ok(relay))
    }

    /// The same room, as it is reached at another `address`.
    #[func]
    fn at(&self, address: String) -> Gd<Self> {
        let room = self
            .room
            .clone()
            .and_then(|(_, code)| Ok((address.parse()?, code)));
        Gd::from_object(Self { room })
    }

    /// The code, in two halves.
    #[func]
    fn code(&self) -> String {
        self.text(|_, code| code.spaced())
    }

    /// The link to the room by way of the page at `page`, or with none, of the relay's own page.
    #[func]
    fn link(&self, page: String) -> String {
        self.text(|relay, code| relay.link(code, page.parse().ok().as_ref()))
    }

    /// `text` as a QR code, a pixel to a module, with its white border. Null if it is too long.
    #[func]
    fn qr_code(text: String) -> Option<Gd<Image>> {
        const BORDER: usize = 4;
        let code = QrCode::with_error_correction_level(text, qrcode::EcLevel::L).ok()?;
        let side = code.width() + 2 * BORDER;
        let mut pixels = vec![u8::MAX; side * side];
        for (index, colour) in code.to_colors().into_iter().enumerate() {
            if colour == Color::Dark {
                pixels[(index / code.width() + BORDER) * side + index % code.width() + BORDER] = 0;
            }
        }
        Image::create_from_data(side as i32, side as i32, false, Format::L8, &pixels.into())
    }

    fn text(&self, of: impl FnOnce(&RelayAddress, Code) -> String) -> String {
        self.room
            .as_ref()
            .map(|(relay, code)| of(relay, *code))
            .unwrap_or_default()
    }
}

fn word(error: InvitationError) -> String {
    say(error.words(), &[])
}
