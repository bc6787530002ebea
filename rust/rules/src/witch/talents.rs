//! Her talents: every figure that a buff can change.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::config::Multipliers;
use crate::named::named;
use crate::{BuffId, Config, Witch};

/// However many buffs stack, no count of letters or tricks goes above this.
const MOST_OF_A_TRICK: f32 = 32.0;

/// Keeps the product of any number of buffs finite.
const MOST_SCALE: f32 = 65_535.0;

named! {
    /// A figure of her letters or her movement. Those that count something are rounded down.
    pub enum Talent is "talent" {
        /// Seconds between throws.
        ThrowGap = "throw_gap",
        /// A letter's speed.
        LetterSpeed = "letter_speed",
        /// How far it flies.
        LetterRange = "letter_range",
        /// Its size.
        LetterRadius = "letter_radius",
        /// Degrees a second that it bends.
        HomingTurning = "homing_turning",
        /// Toward a creature this near.
        HomingReach = "homing_reach",
        /// And within this angle.
        HomingAngle = "homing_angle",
        /// Letters that follow each throw.
        Flutter = "flutter",
        /// Letters beside the first.
        Fan = "fan",
        /// Letters thrown backwards.
        RearGuard = "rear_guard",
        /// Letters in the ring that some throws add.
        Howl = "howl",
        /// Letters in a full bundle, let go when she stops throwing.
        WindUp = "wind_up",
        /// Repeats of each throw.
        Echo = "echo",
        /// Creatures that a letter passes through.
        Pierce = "pierce",
        /// Times that it bounces on.
        Bounces = "bounces",
        /// Pieces that it splits into.
        Split = "split",
        /// From 1, it turns back.
        Spiral = "spiral",
        /// From 1, it flies on from a closed heart.
        SlipPast = "slip_past",
        /// From 1, it leaves lights.
        Lanterns = "lanterns",
        /// The most letters that throwing leaves waiting.
        Cache = "cache",
        /// Letters that circle her.
        Orbit = "orbit",
        /// Blinks that she can hold.
        BlinkCharges = "blink_charges",
        /// A blink's length.
        BlinkDistance = "blink_distance",
        /// Seconds that it makes her untouchable.
        BlinkUntouchable = "blink_untouchable",
        /// Her speed after a blink, against the usual.
        Momentum = "momentum",
        /// Blinks given back by winning a creature.
        Frenzy = "frenzy",
        /// Letters that a blink leaves waiting.
        Decoy = "decoy",
        /// Her speed among the trees.
        GroundSpeed = "ground_speed",
        /// How fast she answers the stick there.
        GroundResponse = "ground_response",
        /// The share of her speed that she keeps while throwing.
        ThrowingSpeed = "throwing_speed",
        /// Her cruising speed aloft.
        TreetopSpeed = "treetop_speed",
        /// Her turning there, against the usual.
        TreetopTurning = "treetop_turning",
        /// The time to rise or land, against the usual.
        RiseTime = "rise_time",
    }
}

/// A buff that she has earned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GainedBuff {
    /// Which.
    pub buff: BuffId,
    /// How strong: 1, or more from a quest.
    pub strength: f32,
}

/// The value of each [`Talent`], with her buffs and the difficulty applied. Index it by one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Talents(pub(crate) Vec<f32>);

impl Index<Talent> for Talents {
    type Output = f32;

    fn index(&self, talent: Talent) -> &f32 {
        &self.0[talent as usize]
    }
}

impl Talents {
    pub(crate) fn new(odds: &Multipliers, config: &Config) -> Self {
        let bare = |talent: &Talent| talent.value([].into_iter(), odds, config);
        Self(Talent::ALL.iter().map(bare).collect())
    }

    /// A talent that counts something.
    pub fn count(&self, talent: Talent) -> u8 {
        self[talent] as u8
    }

    pub(crate) fn has(&self, talent: Talent) -> bool {
        self.count(talent) > 0
    }
}

impl Witch {
    /// Works her talents out afresh, from her buffs and her gifts.
    pub(crate) fn reckon_talents(&mut self, odds: &Multipliers, config: &Config) {
        let gifts = self.gifts.held.iter().map(|&buff| GainedBuff {
            buff,
            strength: 1.0,
        });
        let buffs = self.buffs.iter().copied().chain(gifts);
        let value = |talent: &Talent| talent.value(buffs.clone(), odds, config);
        self.talents.0.clear();
        self.talents.0.extend(Talent::ALL.iter().map(value));
    }
}

impl Talent {
    fn value(
        self,
        buffs: impl Iterator<Item = GainedBuff>,
        odds: &Multipliers,
        config: &Config,
    ) -> f32 {
        let (mut added, mut scale) = (0.0, 1.0_f32);
        for GainedBuff { buff, strength } in buffs {
            let buff = config.buff(buff);
            if let Some(amount) = buff.adds.get(self.id()) {
                added += amount.0 * strength;
            }
            if let Some(amount) = buff.scales.get(self.id()) {
                let factor = 1.0 + (amount.0 - 1.0) * strength;
                scale = (scale * factor.max(0.0)).min(MOST_SCALE);
            }
        }
        let (base, [least, most]) = (self.base(odds, config), self.limits(config));
        ((base + added) * scale).clamp(least.min(base), most.max(base))
    }

    fn base(self, odds: &Multipliers, config: &Config) -> f32 {
        let (letters, witch) = (&config.letters, &config.witch);
        match self {
            Self::ThrowGap => letters.gap,
            Self::LetterSpeed => letters.speed,
            Self::LetterRange => letters.range,
            Self::LetterRadius => letters.radius,
            Self::HomingTurning => letters.homing.turning,
            Self::HomingReach => letters.homing.reach,
            Self::HomingAngle => letters.homing.angle,
            Self::BlinkCharges => (f32::from(witch.blink.charges) * odds.blink_charges).max(1.0),
            Self::BlinkDistance => witch.blink.distance * odds.blink_distance,
            Self::BlinkUntouchable => witch.blink.untouchable,
            Self::GroundSpeed => witch.ground.speed,
            Self::GroundResponse => witch.ground.response,
            Self::ThrowingSpeed => witch.ground.throwing_speed,
            Self::TreetopSpeed => witch.treetops.speed,
            Self::Momentum | Self::TreetopTurning | Self::RiseTime => 1.0,
            _ => 0.0,
        }
    }

    /// The least and the most that buffs can make it.
    fn limits(self, config: &Config) -> [f32; 2] {
        let caps = &config.witch.caps;
        match self {
            Self::ThrowGap => [caps.throw_gap, 5.0],
            Self::LetterSpeed => [5.0, caps.letter_speed],
            Self::LetterRange => [5.0, caps.letter_range],
            Self::LetterRadius => [0.1, caps.letter_radius],
            Self::HomingTurning => [0.0, 1000.0],
            Self::HomingReach => [0.0, 40.0],
            Self::HomingAngle => [0.0, 180.0],
            Self::BlinkCharges => [1.0, 9.0],
            Self::BlinkDistance => [1.0, caps.blink_distance],
            Self::BlinkUntouchable => [0.0, 0.9],
            Self::GroundSpeed => [1.0, caps.ground_speed],
            Self::GroundResponse => [1.0, 120.0],
            Self::ThrowingSpeed => [0.0, 1.0],
            Self::TreetopSpeed => [1.0, caps.treetop_speed],
            Self::Momentum | Self::TreetopTurning | Self::RiseTime => [0.2, 3.0],
            _ => [0.0, MOST_OF_A_TRICK],
        }
    }
}
