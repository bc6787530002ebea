//! What a scene is shown of a run.

use coven_fidchell::{Game, Side};

use crate::{Cell, Fixture, Id, Statuses, Terrain, Text};

/// The kind of board that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A floor with falling stone, ambushes included.
    Floor,
    /// A floor where the stone has stopped, and Bres has come.
    Finale,
    /// A boss's duel.
    Duel,
    /// The room between floors.
    Waystation,
    /// A match of fidchell: see [`Run::fidchell`](crate::Run::fidchell).
    Fidchell,
}

/// One cell of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// What it is made of.
    pub ground: Ground,
    /// What covers it.
    pub terrain: Option<Terrain>,
    /// What stands on it, monsters apart.
    pub fixture: Option<Fixture>,
    /// Whether its spike is about to fire.
    pub is_warning: bool,
    /// Whose it is, in a duel.
    pub owner: Option<Owner>,
    /// Whether the hero sees it. The other fields tell the truth regardless.
    pub sight: Sight,
}

impl Tile {
    /// As the player may be shown it: of a cell that was never seen, only its shape.
    #[must_use]
    pub fn as_known(self) -> Self {
        match self.sight {
            Sight::Unseen => Self {
                terrain: None,
                fixture: None,
                is_warning: false,
                ..self
            },
            Sight::Remembered | Sight::Visible => self,
        }
    }
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Nothing.
    Void,
    /// Landed stone.
    Floor,
    /// A duel's wall.
    Wall,
}

/// A side of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The hero.
    Hero,
    /// The boss.
    Boss,
}

/// How well the hero knows a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Never seen.
    Unseen,
    /// Seen before. Monsters here are hidden.
    Remembered,
    /// In view.
    Visible,
}

/// The hero, as the HUD shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    /// The class. The sprite is `hero_` and this.
    pub class: Id,
    /// Where the hero stands.
    pub cell: Cell,
    /// Health.
    pub hp: i32,
    /// Health when whole.
    pub max_hp: i32,
    /// What a normal blow deals.
    pub attack: i32,
    /// The sides of the hero's die.
    pub die: u32,
    /// From 1.
    pub level: u32,
    /// XP towards the next level.
    pub xp: Progress,
    /// Gold in hand.
    pub gold: u32,
    /// Lethal blows that would be undone.
    pub wards: u32,
    /// Poison and stun.
    pub statuses: Statuses,
    /// Turns for which monsters stand idle.
    pub veil: u32,
}

/// The hero or a monster, as the board shows it.
#[derive(Clone, Debug, PartialEq)]
#[expect(
    missing_docs,
    reason = "the fields are those of a `Hero` or a `Monster`"
)]
pub struct Figure {
    pub actor: crate::Actor,
    /// Empty for the hero.
    pub name: Text,
    pub sprite: String,
    pub cell: Cell,
    pub hp: i32,
    pub max_hp: i32,
    pub attack: i32,
    /// `None` for the hero.
    pub rank: Option<crate::Rank>,
    pub is_boss: bool,
    /// Whether it could strike next turn.
    pub is_threat: bool,
    pub is_veiled: bool,
    pub statuses: Statuses,
}

/// So many of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How far it has come. It may pass `of`.
    pub done: u32,
    /// How far it has to go.
    pub of: u32,
}

/// Anything with a name and a line about it: a boon, a badge, a class, a row of the sheet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// The id of what it shows; empty for a plain button.
    pub id: Id,
    /// The whole name of its sprite, such as `icon_heart` or `portrait_tethra`.
    pub icon: Option<String>,
    /// Its name.
    pub name: Text,
    /// What it does. It may be empty.
    pub text: Text,
    /// A boon's tier, from 1.
    pub tier: Option<u8>,
    /// Stacks held, turns left or the like; 0 if there is nothing to count.
    pub count: u32,
}

/// The ability or spell that [`Input::Cast`](crate::Input::Cast) would use.
#[derive(Clone, Debug, PartialEq)]
pub struct Ability {
    /// What it is.
    pub card: Card,
    /// The HP that it would cost.
    pub cost: i32,
    /// Turns until it is ready.
    pub ready_in: u32,
    /// Turns that it would then take to be ready again.
    pub cooldown: u32,
    /// Whether it would be cast now.
    pub can_cast: bool,
    /// How many there are to cycle through.
    pub known: u32,
}

/// The character sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The class.
    pub class: Card,
    /// Derived stats, each with its value as its text. Those at nothing are left out.
    pub stats: Vec<Card>,
    /// Each distinct boon, with its stacks.
    pub boons: Vec<Card>,
    /// Each brand, named with its place on the body, then each completed set.
    pub brands: Vec<Card>,
    /// The ability, or each unlocked spell.
    pub spells: Vec<Card>,
    /// The curse, the patron, the oath, the parts of the spear and the freed captives.
    pub bonds: Vec<Card>,
}

/// How far along a floor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    /// Pieces so far, of those at which the floor is ripe.
    pub pieces: Progress,
    /// The pieces at which it is overstayed.
    pub overstayed_at: u32,
    /// Which of those it has reached.
    pub pace: Pace,
    /// Pieces towards a smith who is on the way.
    pub smith: Option<Progress>,
    /// Cells of floor towards an ambush that is waiting.
    pub ambush: Option<Progress>,
    /// Pieces towards certain stairs, while none stand or are falling.
    pub stairs: Option<Progress>,
    /// Braziers lit, at Bealtaine.
    pub braziers: Option<Progress>,
}

/// How long the hero has stayed on a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Not long.
    Early,
    /// Long enough.
    Ripe,
    /// Too long.
    Overstayed,
}

/// How a duel stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    /// Rows between the boss's front and home.
    pub rows_left: i32,
    /// Whether that is few enough to warn of.
    pub is_close: bool,
    /// Whether the wall still stands.
    pub is_walled: bool,
    /// Switches stepped on.
    pub switches: Progress,
    /// Whether the piece may be placed where it rests.
    pub can_place: bool,
}

/// A match of fidchell. It stays to be seen under the dialog that tells its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match<'a> {
    /// The moves so far. While it lasts, it is the player's turn.
    pub game: &'a Game,
    /// The player's side.
    pub side: Side,
}

/// What is known of a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    /// The monster there, if one is in view.
    pub foe: Option<Foe>,
    /// All else there, topmost first: the hero, a rider, a fixture, terrain, or bare floor or void.
    pub things: Vec<Card>,
}

/// A monster, weighed up.
#[derive(Clone, Debug, PartialEq)]
pub struct Foe {
    /// Its name, and how it fights.
    pub card: Card,
    /// Its stats and statuses.
    pub monster: crate::Monster,
    /// The sides of its die.
    pub die: u32,
    /// The chance, from 0 to 1, that the hero's roll against it is no miss.
    pub hit_chance: f64,
    /// The same for its roll against the hero.
    pub hurt_chance: f64,
    /// Whether it could strike next turn.
    pub is_threat: bool,
}

/// What the player is holding, for the tutorial's wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A keyboard.
    Keys,
    /// A game pad.
    Pad,
    /// A touch screen.
    Touch,
}

/// The tutorial's present step.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Steps passed, of all.
    pub progress: Progress,
    /// Its heading.
    pub title: Text,
    /// What it teaches.
    pub text: Text,
    /// What to press. Keys can be remapped, so the scene fills in `{step}`, `{wait}`, `{nudge}`,
    /// `{rotate}`, `{soft_drop}`, `{hard_drop}`, `{hold}`, `{ability}` and `{confirm}`.
    pub controls: Text,
    /// Whether it waits for [`Input::Confirm`](crate::Input::Confirm).
    pub needs_confirm: bool,
}

/// One entry of the codex.
#[derive(Clone, Debug, PartialEq)]
pub struct CodexEntry {
    /// Its id, which no other entry shares. The sprite is `portrait_` and this.
    pub id: Id,
    /// Its chapter.
    pub kind: CodexKind,
    /// Its name.
    pub name: Text,
}

/// A chapter of the codex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CodexKind {
    /// Met on appearing.
    Boss,
    /// Met by talking.
    Wanderer,
    /// Met by talking.
    Storyteller,
    /// Met on entering.
    Biome,
    /// Met by making the pact.
    Patron,
}
