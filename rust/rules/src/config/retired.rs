//! Keys that a release had and the rules no longer do. Mods and saved nights may still set them.

use coven_core::config::Retired;

pub(super) const KEYS: &[Retired] = &[
    Retired {
        keys: &[
            "leash.load",
            "creatures.levels.baby.weight",
            "creatures.levels.young.weight",
            "creatures.levels.adult.weight",
            "creatures.levels.legend.weight",
            "bots.skilled.carries",
            "bots.skilled.keeps",
            "bots.novice.carries",
            "bots.novice.keeps",
        ],
        why: "slots have replaced the stack's weight; see leash.slots",
    },
    Retired {
        keys: &[
            "party.tempo.knockout",
            "party.tempo.knockout_bars",
            "party.tempo.at_most",
        ],
        why: "a knockout no longer raises the tempo",
    },
    Retired {
        keys: &["party.waves.pulse_speed"],
        why: "a wave now lasts a number of bars; see party.waves.bars",
    },
    Retired {
        keys: &[
            "spells.speed.recharge",
            "spells.totem.recharge",
            "spells.bomb.recharge",
            "spells.evolve",
        ],
        why: "a spell is now cast with the drop, and has no timer; see drop.cost",
    },
    Retired {
        keys: &["spells.speed.factor"],
        why: "the spell now quickens her throwing; see spells.speed.throwing",
    },
    Retired {
        keys: &["spells.bomb.stun"],
        why: "foes now dance instead; see drop.dance_bars",
    },
];
