//! How a room is found: its code, its relay's address, and the link that holds both.

use std::fmt;
use std::str::FromStr;

use coven_core::prose;
use http::Uri;
use http::uri::Authority;
use serde::{Deserialize, Serialize};

/// The name of a room. Its first character names the relay, so that a proxy can route by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; Code::LENGTH]);

/// Where a relay listens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RelayAddress {
    is_secure: bool,
    authority: Authority,
    /// The folder in which a proxy has put it, with no slash at its end.
    path: String,
}

/// A code or a link, as a friend pastes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The room.
    pub code: Code,
    /// Its relay, unless only a code was given.
    pub relay: Option<RelayAddress>,
}

/// Why some text leads to no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.words())]
pub enum InvitationError {
    /// It is no [`Code`].
    Code,
    /// It is no [`RelayAddress`].
    Address,
    /// It is a link with no code in it.
    Link,
}

impl InvitationError {
    /// A sentence for the player, in English.
    pub fn words(self) -> &'static str {
        match self {
            Self::Code => prose!("A code is eight letters and digits, and has no 0, 1, I, L or O."),
            Self::Address => {
                prose!("A relay's address looks like 192.168.1.20:7313 or https://example.org.")
            }
            Self::Link => prose!("That link has no code in it. Ask your friend to copy it again."),
        }
    }
}

impl Code {
    /// None of these can be taken for another.
    pub const ALPHABET: &str = "ABCDEFGHJKMNPQRSTUVWXYZ34679";
    const LENGTH: usize = 8;

    /// One of the relay that is called `machine`. `None` if that is not in the alphabet.
    pub fn new(machine: char, mut random: u64) -> Option<Self> {
        let alphabet = Self::ALPHABET.as_bytes();
        let mut letters = [alphabet[Self::ALPHABET.find(machine)?]; Self::LENGTH];
        for letter in &mut letters[1..] {
            *letter = alphabet[(random % alphabet.len() as u64) as usize];
            random /= alphabet.len() as u64;
        }
        Some(Self(letters))
    }

    /// In two halves, to be read aloud.
    pub fn spaced(self) -> String {
        let mut text = self.to_string();
        text.insert(Self::LENGTH / 2, ' ');
        text
    }
}

/// Case, spaces and punctuation make no difference, and nor does taking a letter for the digit that it looks like.
impl FromStr for Code {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let typed = text.chars().filter(|it| it.is_alphanumeric());
        let as_meant = |typed: char| match typed {
            '2' => 'Z',
            '5' => 'S',
            '8' => 'B',
            other => other.to_ascii_uppercase(),
        };
        let letters: String = typed.take(Self::LENGTH + 1).map(as_meant).collect();
        let code = letters.as_bytes().try_into().ok().map(Self);
        code.filter(|_| letters.chars().all(|it| Self::ALPHABET.contains(it)))
            .ok_or(InvitationError::Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from_iter(self.0.map(char::from)))
    }
}

impl RelayAddress {
    /// The port on which a relay listens unless it is told otherwise.
    pub const USUAL_PORT: u16 = 7313;

    /// Whether it is behind TLS.
    pub fn is_secure(&self) -> bool {
        self.is_secure
    }

    /// The WebSocket by which to join the room of `code`, or with none, to open a room.
    pub fn socket(&self, code: Option<Code>) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        let room = code.map(|code| format!("/{code}")).unwrap_or_default();
        format!("{scheme}://{}{}/rooms{room}", self.authority, self.path)
    }

    /// The link that opens a `page`, or with none the relay's own, in the room of `code`.
    pub fn link(&self, code: Code, page: Option<&Self>) -> String {
        let Some(page) = page.filter(|&page| page != self) else {
            return format!("{self}/?join={code}");
        };
        let relay = String::from_iter(form_urlencoded::byte_serialize(self.to_string().as_bytes()));
        format!("{page}/?join={code}&relay={relay}")
    }
}

/// It takes the address of a page or of a socket. A bare host is plain, and on the usual port.
impl FromStr for RelayAddress {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let read = || {
            let text = text.trim();
            let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
            let is_secure = match scheme.to_ascii_lowercase().as_str() {
                "" | "http" | "ws" => false,
                "https" | "wss" => true,
                _ => return None,
            };
            let uri: Uri = format!("http://{rest}").parse().ok()?;
            let (host, given) = (uri.host()?.to_ascii_lowercase(), uri.authority()?);
            let authority = match uri.port_u16() {
                Some(port) => format!("{host}:{port}"),
                None if given.as_str().len() > host.len() => return None,
                None if scheme.is_empty() => format!("{host}:{}", Self::USUAL_PORT),
                None => host.clone(),
            };
            let path = uri
                .path()
                .trim_end_matches("/index.html")
                .trim_end_matches('/');
            let is_plain = !host.is_empty() && !given.as_str().contains('@');
            is_plain.then_some(Self {
                is_secure,
                authority: authority.parse().ok()?,
                path: path.to_owned(),
            })
        };
        read().ok_or(InvitationError::Address)
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(formatter, "{scheme}://{}{}", self.authority, self.path)
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let Some((page, query)) = text.trim().split_once('?') else {
            if text.contains(['/', ':']) {
                return Err(InvitationError::Link);
            }
            let (code, relay) = (text.parse()?, None);
            return Ok(Self { code, relay });
        };
        let query = query.split('#').next().unwrap_or_default();
        let value_of = |wanted| {
            let mut pairs = form_urlencoded::parse(query.as_bytes());
            pairs.find_map(|(key, value)| (key == wanted).then_some(value))
        };
        Ok(Self {
            code: value_of("join").ok_or(InvitationError::Link)?.parse()?,
            relay: Some(value_of("relay").as_deref().unwrap_or(page).parse()?),
        })
    }
}

macro_rules! stored_as_text {
    ($($name:ty),+) => {$(
        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = InvitationError;

            fn try_from(text: String) -> Result<Self, InvitationError> {
                text.parse()
            }
        }
    )+};
}
stored_as_text!(Code, RelayAddress);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in [
            "KM3PQ9ZA",
            "km3p q92a",
            " Km3p-q9zA.\n",
            "\u{feff}KM3P\u{a0}Q9ZA",
        ] {
            assert_eq!(typed.parse::<Code>().unwrap().spaced(), "KM3P Q9ZA");
        }
        for typed in ["", "KM3PQ9Z", "KM3PQ9ZAA", "KM3PQ9Z0", "KM3PQ9É"] {
            assert_eq!(typed.parse::<Code>(), Err(InvitationError::Code), "{typed}");
        }
    }

    #[test]
    fn a_code_begins_with_its_machine_and_the_rest_is_the_random_number() {
        let code = |machine, random| Code::new(machine, random).map(String::from);
        assert_eq!(code('B', 0).unwrap(), "BAAAAAAA");
        assert_eq!(code('7', 28_u64.pow(7) - 1).unwrap(), "79999999");
        assert_eq!(code('O', 0), None);
    }

    #[test]
    fn an_address_leads_to_its_socket() {
        for (typed, socket) in [
            ("192.168.1.20:80", "ws://192.168.1.20:80/rooms"),
            (" Attic.local ", "ws://attic.local:7313/rooms"),
            ("[::1]:9", "ws://[::1]:9/rooms"),
            ("http://example.org/", "ws://example.org/rooms"),
            (
                "HTTPS://example.org/coven/index.html?seed=3",
                "wss://example.org/coven/rooms",
            ),
            ("wss://example.org:8443", "wss://example.org:8443/rooms"),
        ] {
            let address: RelayAddress = typed.parse().unwrap();
            assert_eq!(address.socket(None), socket);
            assert_eq!(address.to_string().parse(), Ok(address));
        }
        for typed in [
            "",
            ":80",
            "a b",
            "ftp://a",
            "a:99999",
            "a:x",
            "friend.org@other.org:1",
        ] {
            assert_eq!(
                typed.parse::<RelayAddress>(),
                Err(InvitationError::Address),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_link_gives_its_code_and_its_relay() {
        let read = |text: &str| {
            let Invitation { code, relay } = text.parse()?;
            Ok(relay.map_or(code.to_string(), |relay| relay.link(code, None)))
        };
        let link = "http://10.0.0.2:7313/?join=KM3PQ9ZA";
        assert_eq!(read("km3p q9za").unwrap(), "KM3PQ9ZA");
        let (relay, code): (RelayAddress, Code) =
            ("10.0.0.2".parse().unwrap(), "KM3PQ9ZA".parse().unwrap());
        for pasted in [
            link,
            &relay.link(code, Some(&relay)),
            &relay.link(code, "https://example.org/game".parse().ok().as_ref()),
            " 10.0.0.2:7313/?from=chat&join=km3pq9za#top\n",
            "https://example.org/?relay=10.0.0.2%3A7313&join=KM3PQ9ZA",
        ] {
            assert_eq!(read(pasted).unwrap(), link);
        }
        assert_eq!(read("http://10.0.0.2:7313/"), Err(InvitationError::Link));
        assert_eq!(read("http://10.0.0.2/?seed=1"), Err(InvitationError::Link));
    }
}
