//! A scenario's script: beats of input, each followed by what should then be true.

use std::collections::BTreeMap;

use coven_rules::{Button, Controls, Night, RelicPlace, STEPS_PER_SECOND, WitchId};
use glam::Vec2;
use serde::Deserialize;

use crate::facts;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beat {
    /// How long it lasts; with none, one step.
    #[serde(default)]
    seconds: f32,
    /// Ends it early, and must come true in time.
    until: Option<Claim>,
    /// The stick, east and south.
    #[serde(default)]
    fly: Vec2,
    /// A place to fly to instead. Arriving ends a beat that has no `until`.
    go: Option<String>,
    /// A place to aim at; east, with none.
    aim: Option<String>,
    /// Buttons that are down in its first step.
    #[serde(default)]
    press: Vec<String>,
    /// Buttons that are down throughout.
    #[serde(default)]
    hold: Vec<String>,
    #[serde(default)]
    expect: Vec<Claim>,
}

/// `FACT < NUMBER`, or with `<=`, `=`, `>=` or `>`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Claim {
    fact: String,
    relation: String,
    number: f32,
}

impl TryFrom<String> for Claim {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [fact, relation @ ("<" | "<=" | "=" | ">=" | ">"), number] => Ok(Self {
                fact: fact.to_owned(),
                relation: relation.to_owned(),
                number: number
                    .parse()
                    .map_err(|_| format!("\"{number}\" is no number"))?,
            }),
            _ => Err(format!("expected FACT RELATION NUMBER, found \"{text}\"")),
        }
    }
}

/// The value so far of each fact that the script mentions.
struct Ledger<'a>(BTreeMap<&'a str, Option<f32>>);

impl Ledger<'_> {
    fn note(&mut self, night: &Night) {
        for (&fact, value) in &mut self.0 {
            let (now, fold): (_, fn(f32, f32) -> f32) = match fact.split_once('.') {
                Some(("most", rest)) => (facts::measure(rest, night), f32::max),
                Some(("least", rest)) => (facts::measure(rest, night), f32::min),
                Some(("events", rest)) => (Some(facts::count_events(rest, night)), |sum, more| {
                    sum + more
                }),
                _ => {
                    *value = facts::measure(fact, night);
                    continue;
                }
            };
            *value = value.iter().copied().chain(now).reduce(fold);
        }
    }

    fn check(&self, claim: &Claim) -> Result<(), String> {
        let Claim {
            fact,
            relation,
            number,
        } = claim;
        let value = self.0[fact.as_str()];
        let holds = value.is_some_and(|value| {
            (relation.contains('<') && value < *number)
                || (relation.contains('=') && value == *number)
                || (relation.contains('>') && value > *number)
        });
        if holds {
            Ok(())
        } else {
            Err(format!(
                "expected {fact} {relation} {number}, found {value:?}"
            ))
        }
    }
}

pub fn play(mut night: Night, script: &[Beat]) -> Result<(), String> {
    assert!(
        script.iter().any(|beat| beat.claims().next().is_some()),
        "a script must expect something"
    );
    let claims = script.iter().flat_map(Beat::claims);
    let mut ledger = Ledger(claims.map(|claim| (claim.fact.as_str(), None)).collect());
    for (number, beat) in (1..).zip(script) {
        for step in 0..((beat.seconds * STEPS_PER_SECOND as f32).round() as u32).max(1) {
            night.step(&[beat.controls(&night, step == 0)]);
            ledger.note(&night);
            if beat.is_done(&night, &ledger) {
                break;
            }
        }
        let checked = beat.claims().try_for_each(|claim| ledger.check(claim));
        checked.map_err(|complaint| {
            format!(
                "beat {number}, at {:.1} s: {complaint}",
                night.clock().seconds()
            )
        })?;
    }
    Ok(())
}

impl Beat {
    fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.until.iter().chain(&self.expect)
    }

    fn is_done(&self, night: &Night, ledger: &Ledger) -> bool {
        match (&self.until, &self.go) {
            (Some(claim), _) => ledger.check(claim).is_ok(),
            (None, Some(goal)) => way_to(goal, night).length() < 0.5,
            (None, None) => false,
        }
    }

    fn controls(&self, night: &Night, is_first_step: bool) -> Controls {
        let stick = self
            .go
            .as_ref()
            .map_or(self.fly, |goal| way_to(goal, night) / 2.0);
        let aim = self
            .aim
            .as_ref()
            .map_or(Vec2::X, |mark| way_to(mark, night));
        let down = self
            .hold
            .iter()
            .chain(self.press.iter().filter(|_| is_first_step));
        down.fold(
            Controls::default().flying(stick).aiming(aim),
            |controls, name| controls.pressing(button(name)),
        )
    }
}

fn button(name: &str) -> Button {
    match name {
        "throw" => Button::Throw,
        "blink" => Button::Blink,
        "rise" => Button::Rise,
        "sigil" => Button::Sigil,
        "cycle" => Button::Cycle,
        "spell" => Button::Spell,
        "on_the_drop" => Button::OnTheDrop,
        "truce" => Button::Truce,
        _ => panic!("there is no button \"{name}\""),
    }
}

/// The way from her to the nearest place called `name`; none, if there is no such place now.
fn way_to(name: &str, night: &Night) -> Vec2 {
    let witch = night.witch(WitchId::FIRST);
    let places: Vec<Vec2> = match name {
        "hat" => witch.lost_hat.into_iter().collect(),
        "circle" => night
            .legends()
            .iter()
            .map(|legend| legend.circle.centre - Vec2::X * (legend.circle.radius - 2.0))
            .collect(),
        "berry" => {
            let bushes = witch
                .area
                .into_iter()
                .flat_map(|area| night.bushes_of(area));
            bushes
                .filter(|bush| bush.is_ripe)
                .map(|bush| bush.place)
                .collect()
        }
        "relic" => {
            let lying = |place| {
                if let RelicPlace::Lying(place) = place {
                    Some(place)
                } else {
                    None
                }
            };
            night
                .relics()
                .iter()
                .filter_map(|relic| lying(relic.place))
                .collect()
        }
        "loner" => {
            let guests = night.guests_near(Vec2::ZERO, night.island().extent(), 1.0);
            guests
                .map(|guest| guest.place)
                .filter(|&place| night.island().area_at(place).is_none())
                .collect()
        }
        animals => facts::animals(animals, night)
            .map(|creature| creature.body.place)
            .collect(),
    };
    let ways = places.into_iter().map(|place| place - witch.body.place);
    ways.min_by(|one, other| one.length().total_cmp(&other.length()))
        .unwrap_or_default()
}
