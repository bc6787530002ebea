//! Blows, recovery and knockouts.

use super::{Flight, Witch, WitchId};
use crate::combat::Hit;
use crate::config::Multipliers;
use crate::motion::Knockback;
use crate::{Config, Happening, Night, STEP, Strike, Timer, legend};

pub(super) fn recover(witch: &mut Witch, odds: &Multipliers, config: &Config) {
    let knobs = &config.witch.health;
    for timer in [
        &mut witch.untouchable,
        &mut witch.stagger,
        &mut witch.steadied,
    ] {
        timer.tick();
    }
    witch.slowed.run(STEP);
    if witch.recovery.tick() && (1..knobs.hits).contains(&witch.hits) {
        witch.hits += 1;
        witch.recovery = Timer::new(knobs.recovery * odds.recovery);
    }
}

/// Any blow costs one hit, and throws her.
pub(crate) fn hurt(night: &mut Night, id: WitchId, hit: &Hit) {
    let (blow, strike) = (&hit.blow, hit.strike());
    let knobs = &night.config.witch.health;
    let witch = &mut night.state.witches[id.index()];
    if !witch.is_touchable() {
        return;
    }
    witch.slowed.renew(blow.slow, 1.0);
    if blow.is_harmless() {
        return;
    }
    witch.hits = witch.hits.saturating_sub(1);
    witch.untouchable = Timer::new(knobs.grace);
    witch.recovery = Timer::new(knobs.recovery * night.odds.recovery);

    let least = if blow.is_charge {
        knobs.thrown_by_charge
    } else {
        0.0
    };
    let thrown = (knobs.thrown + knobs.thrown_per_knockback * blow.knockback)
        .max(least)
        .min(knobs.thrown_at_most);
    witch.knockback = Knockback::new(hit.heading * thrown);
    if !witch.steadied.is_running() {
        let stagger = knobs.stagger + knobs.stagger_per_metre * (thrown - knobs.thrown);
        witch.stagger = Timer::new(stagger.clamp(0.0, knobs.stagger_at_most));
        witch.steadied = Timer::new(witch.stagger.left() + knobs.steadied);
    }
    night
        .events
        .push(Happening::WitchHurt { witch: id, strike }.at(witch.body.place));
    if witch.hits == 0 {
        knock_out(night, id, strike);
    }
}

fn knock_out(night: &mut Night, id: WitchId, strike: Strike) {
    let wait = night.is_coven().then_some(night.config.coven.revival.wait);
    let witch = &mut night.state.witches[id.index()];
    witch.waiting = wait.map(Timer::new).unwrap_or_default();
    witch.flight = Flight::KnockedOut(Timer::new(night.config.witch.knockout.seconds));
    witch.knockouts += 1;
    witch.hype.level = 0;
    witch.lost_hat.get_or_insert(witch.body.place);
    night
        .events
        .push(Happening::KnockedOut { witch: id, strike }.at(witch.body.place));
    legend::drop_relics(night, id);
}
