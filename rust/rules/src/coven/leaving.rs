//! Going away, and being gone.

use crate::{Body, Happening, LetterKind, Night, Presence, Timer, WitchId, gifts, leash, legend};

pub(super) fn go_away(night: &mut Night, id: WitchId) {
    let away = Presence::Away(Timer::new(night.config.coven.away));
    stop(night, id, away, Happening::WentAway { witch: id });
}

/// All that she carried stays behind for her friends.
pub(super) fn leave(night: &mut Night, id: WitchId) {
    let her = &mut night.state.witches[id.index()];
    her.lost_hat = None;
    if let Some(passage) = her.passage.take() {
        her.body.place = passage.to;
    }
    stop(night, id, Presence::Gone, Happening::Left { witch: id });
    leash::post_the_stack(night, id);
    legend::drop_relics(night, id);
    gifts::reckon_gifts(night, id);
}

/// A letter that is in the air flies on, and a drop that she has called still lands.
fn stop(night: &mut Night, id: WitchId, presence: Presence, happening: Happening) {
    let her = &mut night.state.witches[id.index()];
    (her.presence, her.body) = (presence, Body::at(her.body.place));
    (her.boost, her.beached) = (0.0, 0.0);
    (her.throwing, her.throw.held) = (Timer::default(), 0.0);
    her.throw.owed.clear();
    night.events.push(happening.at(her.body.place));
    let letters = &mut night.state.letters;
    letters.retain(|letter| letter.owner != id || letter.kind == LetterKind::Flying);
}
