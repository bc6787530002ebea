//! The one shape of every offer, event, shop and talk. Play is paused while one is open.

use crate::{Card, Id, Text};

/// A question for the player, answered with [`Input::Choose`](crate::Input::Choose).
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    /// What it is about, for its layout.
    pub kind: DialogKind,
    /// Who speaks or is spoken of. The sprite is `portrait_` and this.
    pub portrait: Option<Id>,
    /// Its heading.
    pub title: Text,
    /// Its body, a paragraph to an item. There may be none.
    pub text: Vec<Text>,
    /// From 1 to about 20, of which at least one is allowed.
    pub choices: Vec<Choice>,
    /// The choice that backs out, if there is one. It is the last.
    pub cancel: Option<usize>,
}

/// What a dialog is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    /// Two or three cards: boons, brands, curses or patrons. A reroll or a way out may follow.
    Offer,
    /// Things with prices.
    Shop,
    /// A person or an event.
    Talk,
    /// Down, or to the waystation.
    Stairs,
}

/// One answer to a dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Its label, with what it does. A plain button has no icon, and may have no text.
    pub card: Card,
    /// Its cost in gold.
    pub price: Option<u32>,
    /// False if it is too dear, or spent.
    pub is_allowed: bool,
}
