//! What the panels and cards round the board say.

use coven_content::shelf::causeway::{
    Ability, Card, Cell, Choice, Device, Dial, Dialog, DialogKind, Foe, Hero, Inspection, Lesson,
    LogLine, Pace, Progress, Run, Sheet, Tone,
};
use godot::prelude::*;

use super::board::CausewayActorInfo;
use super::run::CausewayRun;
use super::{place, tell};
use crate::shelf::boundary::{cases, if_any, mirror, plain};

/// In the order of `Device.Kind`.
const DEVICES: [Device; 3] = [Device::Keys, Device::Pad, Device::Touch];

mirror! {
    /// So many of so many.
    pub struct CausewayCountInfo(progress: Progress) {
        /// It may pass `all`.
        done: u32 = progress.done,
        all: u32 = progress.of,
    }

    /// Anything in Causeway with a name and a line about it.
    pub struct CausewayCardInfo(card: &Card) {
        id: GString = plain(card.id),
        /// A sprite, or empty.
        icon: GString = if_any(card.icon.as_ref()),
        name: GString = tell(&card.name),
        text: GString = tell(&card.text),
        /// A boon's, from 1. Anything else is below them all.
        tier: u8 = card.tier.unwrap_or_default(),
        /// Stacks held, turns left or the like.
        count: u32 = card.count,
    }

    /// The figures of Causeway's hero, with the floor and the score.
    pub struct CausewayHeroInfo(hero: Hero, run: &Run) {
        class_id: GString = plain(hero.class),
        cell: Vector2i = place(hero.cell),
        hp: i32 = hero.hp,
        max_hp: i32 = hero.max_hp,
        attack: i32 = hero.attack,
        /// Its sides.
        die: u32 = hero.die,
        level: u32 = hero.level,
        xp: Option<Gd<CausewayCountInfo>> = Some(CausewayCountInfo::of(hero.xp)),
        gold: u32 = hero.gold,
        wards: u32 = hero.wards,
        floor: u32 = run.floor(),
        place_name: GString = tell(&run.place_name()),
        score: u32 = run.tally().score,
        turns: u32 = run.tally().turns,
    }

    /// The ability or spell that Causeway's hero would use.
    pub struct CausewayAbilityInfo(ability: Ability) {
        card: Option<Gd<CausewayCardInfo>> = Some(CausewayCardInfo::of(&ability.card)),
        /// In HP.
        cost: i32 = ability.cost,
        /// In turns, as is `cooldown`.
        ready_in: u32 = ability.ready_in,
        cooldown: u32 = ability.cooldown,
        can_cast: bool = ability.can_cast,
        /// How many there are to cycle through.
        known: u32 = ability.known,
    }

    /// Causeway's character sheet.
    pub struct CausewaySheetInfo(sheet: Sheet, badges: Vec<Card>) {
        class_card: Option<Gd<CausewayCardInfo>> = Some(CausewayCardInfo::of(&sheet.class)),
        stats: Array<Gd<CausewayCardInfo>> = cards(&sheet.stats),
        boons: Array<Gd<CausewayCardInfo>> = cards(&sheet.boons),
        brands: Array<Gd<CausewayCardInfo>> = cards(&sheet.brands),
        spells: Array<Gd<CausewayCardInfo>> = cards(&sheet.spells),
        bonds: Array<Gd<CausewayCardInfo>> = cards(&sheet.bonds),
        /// Those that are not among the bonds.
        badges: Array<Gd<CausewayCardInfo>> = cards(badges.iter().filter(|it| !sheet.bonds.contains(it))),
    }

    /// How far along a floor of Causeway is. A count that does not apply is null.
    pub struct CausewayDialInfo(dial: Dial) {
        /// Of those at which it is ripe.
        pieces: Option<Gd<CausewayCountInfo>> = Some(CausewayCountInfo::of(dial.pieces)),
        overstayed_at: u32 = dial.overstayed_at,
        pace: i32 = CausewayDialInfo::pace_of(dial.pace),
        smith: Option<Gd<CausewayCountInfo>> = dial.smith.map(CausewayCountInfo::of),
        ambush: Option<Gd<CausewayCountInfo>> = dial.ambush.map(CausewayCountInfo::of),
        stairs: Option<Gd<CausewayCountInfo>> = dial.stairs.map(CausewayCountInfo::of),
        braziers: Option<Gd<CausewayCountInfo>> = dial.braziers.map(CausewayCountInfo::of),
    }

    /// One answer to a [CausewayDialogInfo].
    pub struct CausewayChoiceInfo(choice: &Choice, backs_out: bool, is_coming: bool) {
        card: Option<Gd<CausewayCardInfo>> = Some(CausewayCardInfo::of(&choice.card)),
        /// In gold.
        price: u32 = choice.price.unwrap_or_default(),
        is_allowed: bool = choice.is_allowed,
        backs_out: bool = backs_out,
        /// Whether the recording that is being watched is about to take it.
        is_coming: bool = is_coming,
    }

    /// An offer, event, shop or talk of Causeway.
    pub struct CausewayDialogInfo(dialog: &Dialog, serial: u32, coming: Option<usize>) {
        /// It stays the same for as long as the dialog does.
        serial: u32 = serial,
        kind: i32 = CausewayDialogInfo::kind_of(dialog.kind),
        /// A sprite, or empty.
        portrait: GString = if_any(dialog.portrait.map(|id| format!("portrait_{id}"))),
        title: GString = tell(&dialog.title),
        /// A paragraph to an item.
        text: PackedStringArray = dialog.text.iter().map(tell).collect(),
        choices: Array<Gd<CausewayChoiceInfo>> = (dialog.choices.iter().zip((0..).map(Some)))
            .map(|(it, index)| CausewayChoiceInfo::of(it, index == dialog.cancel, index == coming))
            .collect(),
    }

    /// A monster of Causeway, weighed up.
    pub struct CausewayFoeInfo(foe: &Foe, run: &Run) {
        actor: Option<Gd<CausewayActorInfo>> = Some(CausewayActorInfo::of(run.figure_of(&foe.monster))),
        /// How it fights.
        text: GString = tell(&foe.card.text),
        die: u32 = foe.die,
        /// The hero's against it, from 0 to 1.
        hit_chance: f64 = foe.hit_chance,
        /// Its own against the hero.
        hurt_chance: f64 = foe.hurt_chance,
    }

    /// What is known of a cell of Causeway's board.
    pub struct CausewayCellInfo(found: Inspection, run: &Run) {
        /// Null if none is in view there.
        foe: Option<Gd<CausewayFoeInfo>> = found.foe.map(|foe| CausewayFoeInfo::of(&foe, run)),
        /// All else there, topmost first.
        things: Array<Gd<CausewayCardInfo>> = cards(&found.things),
    }

    /// The present step of Causeway's tutorial.
    pub struct CausewayLessonInfo(lesson: Lesson) {
        progress: Option<Gd<CausewayCountInfo>> = Some(CausewayCountInfo::of(lesson.progress)),
        title: GString = tell(&lesson.title),
        text: GString = tell(&lesson.text),
        /// With each control as an `{action}` to fill in.
        controls: GString = tell(&lesson.controls),
        needs_confirm: bool = lesson.needs_confirm,
    }

    /// One line of Causeway's log.
    pub struct CausewayLineInfo(line: &LogLine) {
        text: GString = tell(&line.text),
        tone: i32 = CausewayLineInfo::tone_of(line.tone),
    }
}

cases! {
    #[godot_api]
    impl CausewayDialInfo {
        fn pace_of(Pace) { EARLY = Pace::Early, RIPE = Pace::Ripe, OVERSTAYED = Pace::Overstayed, }
    }
}

cases! {
    #[godot_api]
    impl CausewayDialogInfo {
        fn kind_of(DialogKind) {
            OFFER = DialogKind::Offer,
            SHOP = DialogKind::Shop,
            TALK = DialogKind::Talk,
            STAIRS = DialogKind::Stairs,
        }
    }
}

cases! {
    #[godot_api]
    impl CausewayLineInfo {
        fn tone_of(Tone) { PLAIN = Tone::Plain, GOOD = Tone::Good, BAD = Tone::Bad, TALE = Tone::Tale, }
    }
}

pub fn cards<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Array<Gd<CausewayCardInfo>> {
    cards.into_iter().map(CausewayCardInfo::of).collect()
}

#[godot_api(secondary)]
impl CausewayRun {
    #[func]
    fn hero(&self) -> Gd<CausewayHeroInfo> {
        CausewayHeroInfo::of(self.run().hero(), self.run())
    }

    #[func]
    fn ability(&self) -> Gd<CausewayAbilityInfo> {
        CausewayAbilityInfo::of(self.run().ability())
    }

    /// A card for the difficulty, the heat, the omen, the curse, each status and the like.
    #[func]
    fn badges(&self) -> Array<Gd<CausewayCardInfo>> {
        cards(&self.run().badges())
    }

    #[func]
    fn sheet(&self) -> Gd<CausewaySheetInfo> {
        CausewaySheetInfo::of(self.run().sheet(), self.run().badges())
    }

    /// Null where no stone falls.
    #[func]
    fn dial(&self) -> Option<Gd<CausewayDialInfo>> {
        self.run().dial().map(CausewayDialInfo::of)
    }

    /// Null if none is open.
    #[func]
    fn dialog(&mut self) -> Option<Gd<CausewayDialogInfo>> {
        let (dialog, (last, serial)) = (self.run().dialog(), &mut self.last_dialog);
        *serial += u32::from(dialog != *last);
        *last = dialog;
        Some(CausewayDialogInfo::of(
            last.as_ref()?,
            *serial,
            self.sitting.coming_choice(),
        ))
    }

    /// Null if the cell was never seen, or is off the board.
    #[func]
    fn inspect(&self, cell: Vector2i) -> Option<Gd<CausewayCellInfo>> {
        let cell = Some(Cell::new(cell.x, cell.y)).filter(|cell| cell.is_on_board())?;
        Some(CausewayCellInfo::of(self.run().inspect(cell)?, self.run()))
    }

    /// The tutorial's step, worded for a `Device.Kind`; null if it is not running.
    #[func]
    fn lesson(&self, device: u32) -> Option<Gd<CausewayLessonInfo>> {
        let lesson = self.run().lesson(*DEVICES.get(device as usize)?);
        lesson.map(CausewayLessonInfo::of)
    }

    /// At most that many of the log's latest lines, oldest first.
    #[func]
    fn log_lines(&self, most: u32) -> Array<Gd<CausewayLineInfo>> {
        let log = self.run().log();
        let older = log.len().saturating_sub(most as usize);
        log.iter().skip(older).map(CausewayLineInfo::of).collect()
    }
}
