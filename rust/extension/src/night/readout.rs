//! What the HUD reads from a night.

use coven_rules::{Area, Flight, GainedBuff, Power, SigilAction, Soundsystem, Verdict};
use godot::prelude::*;

use super::Night;
use crate::convert::vector2;
use crate::wording::say;

#[godot_api(secondary)]
impl Night {
    /// Its seed, in digits.
    #[func]
    fn seed(&self) -> String {
        self.rules().island().seed().into()
    }

    /// How long the party has lasted, in seconds from her leaving the decks. It is the time to show.
    #[func]
    fn seconds(&self) -> f64 {
        self.rules().party_seconds()
    }

    /// The seconds played, with those at the decks. The chart and the notable moments count these.
    #[func]
    fn clock_seconds(&self) -> f64 {
        self.rules().clock().seconds()
    }

    /// The `clock_seconds` that she spent at her decks before the party.
    #[func]
    fn seconds_waited(&self) -> f64 {
        self.rules().party_began().unwrap_or(self.clock_seconds())
    }

    /// How many speakers home has, whether or not they play.
    #[func]
    fn speaker_count(&self) -> u32 {
        self.rules().party().speakers().len() as u32
    }

    /// The last wave that landed.
    #[func]
    fn wave(&self) -> u32 {
        self.rules().party().wave()
    }

    /// The wave that must be held to see the dawn.
    #[func]
    fn dawn_wave(&self) -> u32 {
        self.rules().config().party.waves.dawn
    }

    /// The seconds until the next wave; negative if none is on its way.
    #[func]
    fn countdown(&self) -> f32 {
        let beat = self.rules().party().next_wave_beat();
        beat.map_or(-1.0, |beat| {
            self.rules().clock().seconds_until(beat).max(0.0)
        })
    }

    /// How far the pulse has come toward its next stone, from 0 to 1.
    #[func]
    fn pulse_share(&self) -> f32 {
        let along = self
            .rules()
            .party()
            .pulse_along(self.rules().clock().beat());
        along.map_or(0.0, |along| along.rem_euclid(1.0))
    }

    /// Whether home's last speaker has fallen.
    #[func]
    fn is_over(&self) -> bool {
        self.rules().party().is_over()
    }

    /// Whether dawn has come.
    #[func]
    fn saw_dawn(&self) -> bool {
        self.rules().party().dawn_at().is_some()
    }

    /// How a staged fight stands: `fighting`, `won` or `lost`; empty on an ordinary night.
    #[func]
    fn arena(&self) -> String {
        let standing = match self.rules().verdict() {
            _ if self.rules().setup().arena.is_none() => "",
            Some(Verdict::Won) => "won",
            Some(Verdict::Lost) => "lost",
            None => "fighting",
        };
        standing.to_owned()
    }

    /// Whether she is at her decks.
    #[func]
    fn is_at_decks(&self) -> bool {
        self.witch().flight == Flight::AtDecks
    }

    /// Where she is, in metres east and south of the dancefloor.
    #[func]
    fn witch_place(&self) -> Vector2 {
        vector2(self.witch().body.between_steps(self.playthrough.blend()))
    }

    /// The hits that she can still take.
    #[func]
    fn hits(&self) -> u8 {
        self.witch().hits
    }

    /// The hits that she can take when unhurt.
    #[func]
    fn most_hits(&self) -> u8 {
        self.rules().config().witch.health.hits
    }

    /// The blinks that she holds, with the part of the next that has returned.
    #[func]
    fn blinks(&self) -> f32 {
        self.witch().blinks()
    }

    /// How near she is to being able to rise, from 0 to 1.
    #[func]
    fn rise_readiness(&self) -> f32 {
        self.witch().rise_readiness(self.rules().config())
    }

    /// The id of her spell.
    #[func]
    fn spell(&self) -> String {
        self.witch().casting.spell.id().to_owned()
    }

    /// How far her spell has recharged, from 0 to 1.
    #[func]
    fn spell_readiness(&self) -> f32 {
        self.witch().casting.readiness(self.rules().config())
    }

    /// Her buffs, the newest last, each with its `name` and `text` in the player's language.
    #[func]
    fn buffs(&self) -> Array<VarDictionary> {
        let describe = |blessing: &GainedBuff| {
            let buff = self.rules().config().buff(blessing.buff);
            vdict! { "name" => say(&buff.name, &[]), "text" => say(&buff.text, &[]) }
        };
        self.witch().blessings.iter().map(describe).collect()
    }

    /// The sleeping legend whose circle she is in, or nothing: its `species` and `name`, and while
    /// it has a wish, the `dream_species` and `dream_name` of the animal that it dreams of.
    #[func]
    fn circle(&self) -> VarDictionary {
        let rules = self.rules();
        let mut facts = VarDictionary::new();
        if let Some(legend) = self.becalming_legend() {
            facts.set("species", self.content.species_id(legend.species));
            facts.set("name", rules.config().species(legend.species).name.as_str());
            if let Some(dream) = legend.dream.filter(|&dream| legend.is_dreaming_of(dream)) {
                facts.set("dream_species", self.content.species_id(dream));
                facts.set("dream_name", rules.config().species(dream).name.as_str());
            }
        }
        facts
    }

    /// How many relics she carries.
    #[func]
    fn relics(&self) -> u32 {
        self.rules().relics_of(self.witch().id).count() as u32
    }

    /// The species of the sigils that she carries, the top one last.
    #[func]
    fn stack(&self) -> PackedStringArray {
        let carried = self
            .witch()
            .stack
            .iter()
            .filter_map(|&id| self.rules().creature(id));
        carried
            .map(|creature| GString::from(self.content.species_id(creature.species)))
            .collect()
    }

    /// The health of each of home's speakers, from 0 to 1; negative for one that is still a stone.
    #[func]
    fn speakers(&self) -> PackedFloat32Array {
        let health = |speaker: &Soundsystem| match speaker.power {
            Power::Dormant => -1.0,
            _ => speaker.health,
        };
        self.rules().party().speakers().iter().map(health).collect()
    }

    /// What the sigil button will do, and to which species: `["leash", "Fox"]`, or nothing.
    #[func]
    fn sigil_prompt(&self) -> PackedStringArray {
        let rules = self.rules();
        let name = |id| {
            rules.creature(id).map_or("", |creature| {
                &rules.config().species(creature.species).name
            })
        };
        let words = match rules.sigil_action(self.witch().id) {
            Some(SigilAction::TakeHat) => ["hat", ""],
            Some(SigilAction::TakeSigil(id)) => ["lift", name(id)],
            Some(SigilAction::TakeRune(id)) => ["leash", name(id)],
            Some(SigilAction::Post(id)) => ["post", name(id)],
            Some(SigilAction::TakeRelic(_)) => ["take_relic", ""],
            Some(SigilAction::GiveRelic(_)) => ["give_relic", ""],
            Some(SigilAction::TooCrowded) => ["crowded", ""],
            _ => return PackedStringArray::new(),
        };
        words.into_iter().map(GString::from).collect()
    }

    /// The next runestone that the pulse will find wild, if there is one.
    #[func]
    fn next_stone(&self) -> PackedVector2Array {
        self.next_wild_area()
            .map(|area| vector2(area.stone))
            .into_iter()
            .collect()
    }

    /// The name of that stone's area, and the name and id of its species; or nothing.
    #[func]
    fn next_area(&self) -> PackedStringArray {
        let config = self.rules().config();
        let kind = self.next_wild_area().and_then(|area| area.kind);
        let names = kind.map(|kind| {
            let native = config.native_of(kind);
            [
                config.area_kind(kind).name.as_str(),
                config.species(native).name.as_str(),
                self.content.species_id(native),
            ]
        });
        names.into_iter().flatten().map(GString::from).collect()
    }

    /// Where her hat lies, if she has lost it.
    #[func]
    fn lost_hat(&self) -> PackedVector2Array {
        self.witch().lost_hat.map(vector2).into_iter().collect()
    }
}

impl Night {
    fn next_wild_area(&self) -> Option<&Area> {
        let next = self.rules().wild_areas().next();
        next.filter(|_| !self.is_over())
    }
}
