//! How the skilled bot answers a dialog.

use crate::config::{Effect, Fortune, Source, Stat, Target};
use crate::run::{Deed, Page};
use crate::{Input, Run};

pub(super) fn answer(run: &Run, page: &Page) -> Input {
    let choices = page.dialog.choices.iter().zip(&page.deeds).zip(0..);
    let open = choices.filter(|((choice, _), _)| choice.is_allowed);
    let scored = open.map(|((_, &deed), index)| (appeal(run, deed), index));
    let best = scored.max_by(|(one, _), (other, _)| one.total_cmp(other));
    Input::Choose(best.map_or(0, |(_, index)| index))
}

/// Leaving is worth nothing, so the bot takes whatever is worth more.
fn appeal(run: &Run, deed: Deed) -> f64 {
    match deed {
        Deed::Leave | Deed::Bargain(_, None) => 0.0,
        Deed::Reroll | Deed::Trade(..) | Deed::Bank | Deed::Cut(..) => -100.0,
        Deed::TakeBoon(id) => worth(run, Source::Boon(id)),
        Deed::TakeCurse(id) => worth(run, Source::Curse(id)),
        Deed::TakeBrand(id) => {
            let held = f64::from(run.stacks_of(Source::Brand(id)));
            0.01 + worth(run, Source::Brand(id)) + (0.2 + held) * worth(run, Source::Set(id))
        }
        Deed::Bargain(id, Some(index)) => {
            let fortunes = &run.tables.events[&id].choices[index as usize].fortunes;
            let is_risky = fortunes
                .iter()
                .any(|it| matches!(it, Fortune::Gamble { .. }));
            worth(run, Source::Bargain(id, index)) + if is_risky { -1.0 } else { 0.05 }
        }
        Deed::Buy(id) => worth(run, Source::Ware(id)) - 0.01,
        Deed::Pour(times) => times.into(),
        Deed::Rest => 2.0,
        _ => 1.0,
    }
}

/// Roughly, the share by which it would make the hero stronger.
fn worth(run: &Run, source: Source) -> f64 {
    let gain = |effect: &Effect| {
        let before = run.stats.of(effect.target, effect.stat);
        let change = effect.applied_to(before) - before;
        match (effect.target, effect.stat) {
            (Target::Hero, Stat::Attack | Stat::MaxHp) => change / (before + change.max(0.0)),
            (_, Stat::Armour | Stat::Regeneration) => change * 0.07,
            (_, Stat::Dodge | Stat::KillHeal) => change * 0.014,
            (_, Stat::AttackPerBoon | Stat::Wards | Stat::Revival | Stat::Xp) => change * 0.2,
            (_, Stat::StunAura | Stat::Rhythm | Stat::ArrivalStun) => change * 0.12,
            (_, Stat::Thorns | Stat::StunChance) => change * 0.004,
            (_, Stat::ClearQuake | Stat::Momentum | Stat::PoisonImmunity) => change * 0.03,
            (_, Stat::ClearHeal) => change * 0.01,
            (_, Stat::MonsterChance) => change * -0.1,
            _ => change * 0.0005,
        }
    };
    let effects = source.effects(&run.tables).unwrap_or_default();
    effects.iter().map(gain).sum()
}
