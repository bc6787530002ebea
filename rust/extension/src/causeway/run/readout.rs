//! What the panels and cards around the board say, in the player's language.

use coven_causeway::{Card, Cell, Choice, Device, Foe, LogLine, Progress};
use godot::prelude::*;

use super::board::describe_monster;
use super::{CausewayRun, or_empty, place, word_for, worded};

/// In the order of `Hands.Device`.
const DEVICES: [Device; 3] = [Device::Keys, Device::Pad, Device::Touch];

#[godot_api(secondary)]
impl CausewayRun {
    /// The hero's figures, with the floor and the score.
    #[func]
    fn hero(&self) -> VarDictionary {
        let (run, hero) = (self.run(), self.run().hero());
        vdict! {
            "class" => hero.class.as_str(),
            "cell" => place(hero.cell),
            "hp" => hero.hp,
            "max_hp" => hero.max_hp,
            "attack" => hero.attack,
            "die" => hero.die,
            "level" => hero.level,
            "xp" => counted(hero.xp),
            "gold" => hero.gold,
            "wards" => hero.wards,
            "floor" => run.floor(),
            "place_name" => &worded(&run.place_name()),
            "score" => run.tally().score,
            "turns" => run.tally().turns,
        }
    }

    /// The ability's card, with its `cost`, `ready_in`, `cooldown`, `can_cast` and spells `known`.
    #[func]
    fn ability(&self) -> VarDictionary {
        let ability = self.run().ability();
        let mut described = describe_card(&ability.card);
        described.set("cost", ability.cost);
        described.set("ready_in", ability.ready_in);
        described.set("cooldown", ability.cooldown);
        described.set("can_cast", ability.can_cast);
        described.set("known", ability.known);
        described
    }

    /// A card for the difficulty, the heat, the omen, the curse, each status and the like.
    #[func]
    fn badges(&self) -> Array<VarDictionary> {
        describe_cards(&self.run().badges())
    }

    /// The character sheet: the `class`'s card, and lists of cards.
    #[func]
    fn sheet(&self) -> VarDictionary {
        let sheet = self.run().sheet();
        vdict! {
            "class" => &describe_card(&sheet.class),
            "stats" => &describe_cards(&sheet.stats),
            "boons" => &describe_cards(&sheet.boons),
            "brands" => &describe_cards(&sheet.brands),
            "spells" => &describe_cards(&sheet.spells),
            "bonds" => &describe_cards(&sheet.bonds),
        }
    }

    /// How far along the floor is; empty where no stone falls. Each count is x of y, and is zero
    /// if it does not apply.
    #[func]
    fn dial(&self) -> VarDictionary {
        let if_any = |count: Option<Progress>| count.map(counted).unwrap_or_default();
        or_empty(self.run().dial(), |dial| {
            vdict! {
                "pieces" => counted(dial.pieces),
                "overstayed_at" => dial.overstayed_at,
                "pace" => &word_for(dial.pace),
                "smith" => if_any(dial.smith),
                "ambush" => if_any(dial.ambush),
                "stairs" => if_any(dial.stairs),
                "braziers" => if_any(dial.braziers),
            }
        })
    }

    /// The open dialog; empty if there is none. `cancel` is -1 if no choice backs out.
    #[func]
    fn dialog(&self) -> VarDictionary {
        or_empty(self.run().dialog(), |dialog| {
            let portrait = dialog.portrait.map(|id| format!("portrait_{id}"));
            let choices: Array<_> = dialog.choices.iter().map(describe_choice).collect();
            vdict! {
                "kind" => &word_for(dialog.kind),
                "portrait" => portrait.unwrap_or_default(),
                "title" => &worded(&dialog.title),
                "text" => &dialog.text.iter().map(worded).collect::<PackedStringArray>(),
                "choices" => &choices,
                "cancel" => dialog.cancel.map_or(-1, |choice| choice as i32),
            }
        })
    }

    /// The `foe` and the `things` in a cell; empty if it was never seen.
    #[func]
    fn inspect(&self, cell: Vector2i) -> VarDictionary {
        let cell = Some(Cell::new(cell.x, cell.y)).filter(|cell| cell.is_on_board());
        or_empty(cell.and_then(|cell| self.run().inspect(cell)), |found| {
            vdict! {
                "foe" => &or_empty(found.foe, |foe| self.describe_foe(&foe)),
                "things" => &describe_cards(&found.things),
            }
        })
    }

    /// The tutorial's step, worded for a `Hands.Device`; empty if it is not running.
    #[func]
    fn lesson(&self, device: u32) -> VarDictionary {
        let device = DEVICES.get(device as usize).copied();
        let lesson = device.and_then(|device| self.run().lesson(device));
        or_empty(lesson, |lesson| {
            vdict! {
                "progress" => counted(lesson.progress),
                "title" => &worded(&lesson.title),
                "text" => &worded(&lesson.text),
                "controls" => &worded(&lesson.controls),
                "needs_confirm" => lesson.needs_confirm,
            }
        })
    }

    /// At most that many of the log's latest lines, oldest first.
    #[func]
    fn log_lines(&self, most: u32) -> Array<VarDictionary> {
        let log = self.run().log();
        let older = log.len().saturating_sub(most as usize);
        log.iter().skip(older).map(describe_line).collect()
    }
}

impl CausewayRun {
    fn describe_foe(&self, foe: &Foe) -> VarDictionary {
        let mut described = describe_monster(self.run(), &foe.monster);
        described.set("text", &worded(&foe.card.text));
        described.set("die", foe.die);
        described.set("hit_chance", foe.hit_chance);
        described.set("hurt_chance", foe.hurt_chance);
        described
    }
}

pub fn describe_card(card: &Card) -> VarDictionary {
    vdict! {
        "id" => card.id.as_str(),
        "icon" => card.icon.as_deref().unwrap_or_default(),
        "name" => &worded(&card.name),
        "text" => &worded(&card.text),
        "tier" => card.tier.unwrap_or_default(),
        "count" => card.count,
    }
}

fn describe_cards(cards: &[Card]) -> Array<VarDictionary> {
    cards.iter().map(describe_card).collect()
}

fn describe_choice(choice: &Choice) -> VarDictionary {
    let mut described = describe_card(&choice.card);
    described.set("price", choice.price.unwrap_or_default());
    described.set("is_allowed", choice.is_allowed);
    described
}

fn describe_line(line: &LogLine) -> VarDictionary {
    vdict! { "text" => &worded(&line.text), "tone" => &word_for(line.tone) }
}

fn counted(progress: Progress) -> Vector2i {
    Vector2i::new(progress.done as i32, progress.of as i32)
}
