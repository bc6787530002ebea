//! What the HUD reads from a night.

use coven_rules::{Flight, Happening, LegendState, Side, SigilAction, Soundsystem, Verdict};
use godot::prelude::*;

use super::Night;
use crate::convert::vector2;

/// An enraged animal this near a soundsystem is besieging it.
const SIEGE_WITHIN: f32 = 45.0;

#[godot_api(secondary)]
impl Night {
    /// Its seed, in digits.
    #[func]
    fn seed(&self) -> String {
        self.rules().island().seed().into()
    }

    /// How long the party has lasted, in seconds.
    #[func]
    fn seconds(&self) -> f64 {
        self.rules()
            .party()
            .over_at()
            .unwrap_or(self.rules().clock().seconds())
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
            _ if !self.is_arena => "",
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

    /// The names of her buffs, the newest last.
    #[func]
    fn buffs(&self) -> PackedStringArray {
        let buffs = self
            .witch()
            .blessings
            .iter()
            .map(|blessing| self.rules().config().buff(blessing.buff));
        buffs.map(|buff| GString::from(&buff.name)).collect()
    }

    /// What her newest buff does; empty if she has none.
    #[func]
    fn newest_buff_text(&self) -> String {
        let newest = self.witch().blessings.last();
        newest
            .map(|blessing| self.rules().config().buff(blessing.buff).text.clone())
            .unwrap_or_default()
    }

    /// The species of the sleeping legend whose circle she is in, and the one that it dreams of,
    /// which is empty if it has had its wish; or nothing.
    #[func]
    fn circle(&self) -> PackedStringArray {
        let rules = self.rules();
        let name = |species| rules.config().species(species).name.as_str();
        let legend = rules
            .legend_at(self.witch().body.place)
            .filter(|_| rules.clock().time_scale() < 1.0);
        let names = legend.map(|legend| {
            let dream = legend.dream.filter(|&dream| legend.is_dreaming_of(dream));
            [name(legend.species), dream.map_or("", name)]
        });
        names.into_iter().flatten().map(GString::from).collect()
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
        let is_stone = |speaker: &Soundsystem| speaker.power == coven_rules::Power::Dormant;
        let speakers = self.rules().party().speakers().iter();
        speakers
            .map(|speaker| {
                if is_stone(speaker) {
                    -1.0
                } else {
                    speaker.health
                }
            })
            .collect()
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

    /// The name of that stone's area and of its species, or nothing.
    #[func]
    fn next_area(&self) -> PackedStringArray {
        let config = self.rules().config();
        let kind = self.next_wild_area().and_then(|area| area.kind);
        let names = kind.map(|kind| {
            [
                &config.area_kind(kind).name,
                &config.species(config.native_of(kind)).name,
            ]
        });
        names.into_iter().flatten().map(GString::from).collect()
    }

    /// The soundsystems under siege, with home as one place.
    #[func]
    fn sieges(&self) -> PackedVector2Array {
        let mut areas: Vec<_> = self
            .besieged()
            .map(|soundsystem| soundsystem.area)
            .collect();
        areas.dedup();
        areas
            .into_iter()
            .map(|area| vector2(self.rules().island().area(area).stone))
            .collect()
    }

    /// Where her hat lies, if she has lost it.
    #[func]
    fn lost_hat(&self) -> PackedVector2Array {
        self.witch().lost_hat.map(vector2).into_iter().collect()
    }

    /// The names of what happened in the last frame that the player may be told of.
    #[func]
    fn moments(&self) -> PackedStringArray {
        let is_home = |id| self.rules().party().soundsystem(id).area == coven_rules::AreaId::HOME;
        let name = |what| match what {
            Happening::LeftDecks(_) => Some("left_decks"),
            Happening::WaveLanded(_) => Some("wave"),
            Happening::AreaCleared(_) => Some("cleared"),
            Happening::SoundsystemLost(id) if is_home(id) => Some("speaker_lost"),
            Happening::SoundsystemLost(_) => Some("soundsystem_lost"),
            Happening::Rose(_) => Some("rose"),
            Happening::Blinked(..) => Some("blinked"),
            Happening::Stared(_) => Some("stared"),
            Happening::WonOver(_) => Some("won_over"),
            Happening::Leashed(_) => Some("leashed"),
            Happening::Posted(_) => Some("posted"),
            Happening::WitchHurt(_) => Some("hurt"),
            Happening::KnockedOut(_) => Some("knocked_out"),
            Happening::Blessed(..) => Some("blessed"),
            Happening::WeighedDown(_) => Some("weighed_down"),
            Happening::LegendBecame(_, LegendState::Restless(_)) => Some("restless"),
            Happening::LegendBecame(_, LegendState::Angry) => Some("angry"),
            Happening::Dawn => Some("dawn"),
            Happening::PartyOver => Some("over"),
            _ => None,
        };
        self.playthrough
            .events()
            .iter()
            .filter_map(|event| name(event.what))
            .map(GString::from)
            .collect()
    }
}

impl Night {
    /// The soundsystems and speakers that the enraged are at.
    pub fn besieged(&self) -> impl Iterator<Item = &Soundsystem> {
        let creatures = self.rules().stirring_creatures().iter();
        let enraged =
            creatures.filter(|creature| creature.side == Side::Enraged && creature.is_standing());
        let places: Vec<_> = enraged.map(|creature| creature.body.place).collect();
        let playing = self.rules().party().playing();
        playing.filter(move |soundsystem| {
            places
                .iter()
                .any(|place| place.distance(soundsystem.place) < SIEGE_WITHIN)
        })
    }

    fn next_wild_area(&self) -> Option<&coven_rules::Area> {
        let party = self.rules().party();
        let mut areas = self.rules().island().areas().iter();
        areas
            .find(|area| party.is_wild(area.id))
            .filter(|_| !party.is_over())
    }
}
