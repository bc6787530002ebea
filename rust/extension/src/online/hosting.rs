//! The `Hosting` class: the relay that a desktop runs for her friends.
//!
//! A browser cannot listen, and a phone's relay would stop whenever she turned to another app.

use std::path::PathBuf;

use godot::prelude::*;

use crate::switches::{Switches, existing_as_typed};

/// A relay on a thread of its own. It stops when the last reference to it is dropped.
#[derive(GodotClass, Default)]
#[class(no_init)]
pub struct Hosting {
    /// Why it could not start; empty if it has.
    #[var(no_set)]
    problem: GString,
    /// Where this machine reaches it.
    #[var(no_set)]
    own_address: GString,
    /// Where friends may reach it, the likeliest first. There are none if it is on no network.
    #[var(no_set)]
    addresses: PackedStringArray,
    /// Whether it serves the web export.
    #[var(no_set)]
    has_site: bool,
    /// Holds the relay, and says how many rooms it has.
    rooms: Option<Box<dyn Fn() -> usize>>,
}

#[godot_api]
impl Hosting {
    /// Starts one as the switches ask. Unless they name a site, it serves `usual_site` if that is there.
    #[func]
    fn start(switches: Gd<Switches>, usual_site: String) -> Gd<Self> {
        let asked = &switches.bind().registry;
        let usual = Some(PathBuf::from(usual_site)).filter(|it| it.join("index.html").exists());
        let site = asked.site.as_deref().map(existing_as_typed).or(usual);
        Gd::from_object(
            desktop::start(asked.listen, site).unwrap_or_else(|problem| Self {
                problem: GString::from(&problem),
                ..Self::default()
            }),
        )
    }

    /// Whether it has no room.
    #[func]
    fn is_idle(&self) -> bool {
        self.rooms.as_ref().is_none_or(|rooms| rooms() == 0)
    }
}

#[cfg(any(target_os = "emscripten", target_os = "android", target_os = "ios"))]
mod desktop {
    pub fn start(
        _: Option<std::net::SocketAddr>,
        _: Option<super::PathBuf>,
    ) -> Result<super::Hosting, String> {
        Err("only a desktop runs a relay".into())
    }
}

#[cfg(not(any(target_os = "emscripten", target_os = "android", target_os = "ios")))]
mod desktop {
    use std::net::SocketAddr;

    use coven_relay::Embedded;

    use super::{GString, Hosting, PathBuf};

    pub fn start(listen: Option<SocketAddr>, site: Option<PathBuf>) -> Result<Hosting, String> {
        let has_site = site.is_some();
        let relay = Embedded::for_friends(listen, site).map_err(|why| why.to_string())?;
        let text = |address: SocketAddr| GString::from(&address.to_string());
        Ok(Hosting {
            problem: GString::new(),
            own_address: text(relay.own_address()),
            addresses: relay.friends_addresses().into_iter().map(text).collect(),
            has_site,
            rooms: Some(Box::new(move || relay.rooms())),
        })
    }
}
