//! A saved night, as `coven run --resume` takes it up.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail};
use coven_core::config::Overrides;
use coven_rules::{Announcement, Config, Presence, SavedNight};
use coven_saves::night;
use coven_session::Session;

use crate::report::warn;

/// Opens it as Continue does, and then lays `more` over its own config. It changes no file.
pub fn open(file: &Path, more: &Overrides) -> anyhow::Result<Session> {
    let open = || {
        let usual = Arc::new(Config::load(more)?);
        let config_for = |saved: &SavedNight| {
            Config::load(saved.overrides()).map_or_else(|_| usual.clone(), Arc::new)
        };
        let (mut store, name) = coven_saves::store_round(file)?;
        let opened = night::open(&mut store, &name, config_for);
        let troubles: Vec<_> = store
            .take_troubles()
            .iter()
            .map(|it| it.to_string())
            .collect();
        let Some(opened) = opened else {
            match troubles.is_empty() {
                true => bail!("there is no such file"),
                false => bail!("{}", troubles.join("; ")),
            }
        };
        troubles.iter().chain(&opened.retired).for_each(warn);
        for dropped in &opened.dropped {
            warn(format!("It goes on without {dropped}."));
        }
        retuned(opened.session, more).map(call_back_those_away)
    };
    open().with_context(|| format!("cannot resume {}", file.display()))
}

/// A bot is to fly each of a coven who has not left.
fn call_back_those_away(mut session: Session) -> Session {
    for witch in session.night().witch_ids() {
        let her = session.night().witch(witch);
        if let Presence::Away(_) = her.presence {
            let spell = her.casting.spell;
            session.announce(Announcement::Arrives { witch, spell });
        }
    }
    session
}

fn retuned(session: Session, more: &Overrides) -> anyhow::Result<Session> {
    if more.is_empty() {
        return Ok(session);
    }
    let config = Config::load(&session.night().config().overrides().then(more))?;
    let resumed = SavedNight::of(session.night()).resume_with(config.into())?;
    Ok(Session::resume(resumed.night, Some(session.recording())))
}
