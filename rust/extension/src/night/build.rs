//! Her build, as the HUD and the map read it: her stack, what she is lent, and what is on offer.

use coven_rules::{Config, Level};
use coven_view::hud::{self, Deed};
use godot::prelude::*;

use super::{Animal, Buff, Duet, Seat};
use crate::convert::vector2;
use crate::record::{constants, record};

record! {
    /// All that gives her a power.
    pub struct Build {
        /// The top one first.
        stack: Array<Gd<StackSlot>>,
        empty_slots: u32,
        /// How many she carries beyond her slots. They give nothing.
        spare: u32,
        /// The residents that are lending her their gifts.
        lent: Array<Gd<StackSlot>>,
        duets: Array<Gd<Buff>>,
        /// What legends have given her for the whole night.
        kept: Array<Gd<Buff>>,
    }

    /// One animal of her build.
    pub struct StackSlot {
        animal: Option<Gd<Animal>>,
        /// 0 for a baby, 1 for a young one and 2 for an adult.
        level: u8,
        /// Null for a baby.
        gift: Option<Gd<Buff>>,
        /// Whether one blow of its own opens those who are coming.
        is_a_counter: bool,
        is_in_a_duet: bool,
        is_resting: bool,
    }

    /// A rune that is near her.
    pub struct RuneOffer {
        place: Vector2,
        is_a_baby: bool,
        gift: Option<Gd<Buff>>,
        /// Null unless she carries its partner.
        duet: Option<Gd<Duet>>,
    }

    /// What the sigil button will do.
    pub struct SigilPrompt {
        /// One of this class's constants.
        action: i32,
        /// The one that she would take or post, and its gift, which a baby has yet to give.
        animal: Option<Gd<Animal>>,
        gift: Option<Gd<Buff>>,
        is_a_baby: bool,
        /// The one that would be posted to make room for it, and the gift that would go with that.
        displaced: Option<Gd<Animal>>,
        lost_gift: Option<Gd<Buff>>,
        duet: Option<Gd<Duet>>,
        /// That of a gate's area, in English.
        area_name: GString,
    }
}

constants! {
    SigilPrompt from Deed {
        TAKE_HAT = TakeHat,
        TAKE_SIGIL = TakeSigil,
        TAKE_RUNE = TakeRune,
        POST = Post,
        MOVE_IN = MoveIn,
        GIVE_DREAM = GiveDream,
        TAKE_RELIC = TakeRelic,
        GIVE_RELIC = GiveRelic,
        TOO_CROWDED = TooCrowded,
        CALL_WAVE = CallWave,
        GATE = Gate,
        GATE_HOME = GateHome,
    }
}

#[godot_api(secondary)]
impl Seat {
    /// It changes only on a beat, or when her stack does.
    #[func]
    fn build(&self) -> Gd<Build> {
        Gd::from_object(self.view(|seat| {
            let (witch, config) = (seat.witch, seat.night.config());
            let (duets, kept) = (witch.gifts.duets.iter(), witch.buffs.iter());
            Build {
                stack: hud::slots(seat).map(|it| slot(it, config)).collect(),
                empty_slots: seat.night.slots().saturating_sub(witch.stack.len()) as u32,
                spare: witch.stack.len().saturating_sub(seat.night.slots()) as u32,
                lent: hud::lent(seat).map(|it| slot(it, config)).collect(),
                duets: duets.map(|&id| Buff::of_duet(id, config)).collect(),
                kept: kept.map(|it| Buff::of(it.buff, config)).collect(),
            }
        }))
    }

    /// Those that are worth a label.
    #[func]
    fn runes(&self) -> Array<Gd<RuneOffer>> {
        self.guide(|seat, guidance| {
            let config = seat.night.config();
            let offers = hud::runes(seat, guidance).into_iter().map(|it| RuneOffer {
                place: vector2(it.body.between_steps(seat.blend)),
                is_a_baby: it.level == Level::Baby,
                gift: Buff::given_by(it.species, config),
                duet: hud::duet_with_stack(seat, it.species).map(|duet| Duet::of(duet, config)),
            });
            offers.map(Gd::from_object).collect()
        })
    }
}

impl SigilPrompt {
    pub fn of(prompt: hud::Prompt, night: &coven_rules::Night) -> Gd<Self> {
        let config = night.config();
        let kind = prompt.area.and_then(|area| night.island().area(area).kind);
        Gd::from_object(Self {
            action: prompt.deed as i32,
            animal: prompt.animal.map(|(it, _)| Animal::of(it, config)),
            gift: prompt.gift.map(|id| Buff::of(id, config)),
            is_a_baby: matches!(prompt.animal, Some((_, Level::Baby))),
            displaced: prompt.displaces.map(|it| Animal::of(it, config)),
            lost_gift: prompt.loses.map(|id| Buff::of(id, config)),
            duet: prompt.duet.map(|duet| Duet::of(duet, config)),
            area_name: kind.map_or("", |it| &config.area_kind(it).name).into(),
        })
    }
}

fn slot(slot: hud::Slot, config: &Config) -> Gd<StackSlot> {
    Gd::from_object(StackSlot {
        animal: Some(Animal::of(slot.species, config)),
        level: slot.level as u8,
        gift: slot.gift.map(|id| Buff::of(id, config)),
        is_a_counter: slot.is_a_counter,
        is_in_a_duet: slot.is_in_a_duet,
        is_resting: slot.is_resting,
    })
}
