//! What must hold of any state for the rules to go on from it.

use serde::Serialize;
use serde_json::Value;

use crate::config::{SHAPE_SPAN, TIERS};
use crate::run::{DEEPEST, TOP_LEVEL};
use crate::state::{Chronicle, FloorKind, MOST, Offer, Prompt, State};
use crate::{Cell, LogLine, Piece, Rank, Text};

/// No list of a real run is as long as this.
const LONGEST_LIST: usize = 10_000;
/// No count that the rules work through one by one, of herbs or of rerolls, comes near this.
const MOST_REPEATS: u32 = 1000;
/// No offer has as many choices as this.
const MOST_CHOICES: usize = 100;
/// Many times the work of rendering the longest line that config allows.
const LINE_BUDGET: usize = 50_000;

/// The first thing that is wrong, if any is.
type Verdict = Result<(), &'static str>;

pub(super) fn check(state: &State, chronicle: &Chronicle) -> Verdict {
    check_numbers(state)?;
    check_ground(state)?;
    check_monsters(state)?;
    check_stone(state)?;
    check_prompts(state)?;
    check_words(chronicle)
}

fn check_numbers(state: &State) -> Verdict {
    let State { hero, floor, .. } = state;
    let counts = (hero, floor, &state.quarry, &state.journey);
    let more = (&state.clock, &state.prompts, &state.schooling, &state.tally);
    expect(is_modest(&(counts, more)), "a number is out of range")?;
    expect(state.setup.is_modest(), "too much was lent to it")?;
    let is_floor = (1..=DEEPEST).contains(&floor.number);
    expect(is_floor, "there is no such floor")?;
    let is_level = (1..=TOP_LEVEL).contains(&hero.level);
    expect(is_level, "there is no such level")?;
    expect(hero.herbs <= MOST_REPEATS, "there are too many herbs")?;
    expect(hero.hp > 0 || state.ending.is_some(), "the hero is dead")
}

fn check_ground(State { hero, floor, .. }: &State) -> Verdict {
    let mut layers = vec![&floor.ground, &floor.seen];
    layers.extend(&floor.terrain);
    if let Some(claims) = floor.claims() {
        layers.extend([&claims.hero, &claims.boss]);
    }
    let is_on_board = layers.iter().all(|layer| layer.is_on_board());
    expect(is_on_board, "ground is off the board")?;
    let mut fixtures = floor.fixtures.iter();
    let is_grounded = fixtures.all(|&(cell, _)| floor.ground.has(cell));
    expect(is_grounded, "a fixture is over void")?;
    expect(floor.ground.has(hero.cell), "the hero is over void")
}

fn check_monsters(State { hero, floor, .. }: &State) -> Verdict {
    let mut taken = vec![hero.cell];
    for monster in &floor.monsters {
        let may_hover = monster.rank == Rank::Final && monster.cell.is_on_board();
        let has_footing = may_hover || floor.ground.has(monster.cell);
        expect(has_footing, "a monster is over void")?;
        expect(!taken.contains(&monster.cell), "two stand on one cell")?;
        let is_alive = (1..=monster.max_hp).contains(&monster.hp);
        expect(is_alive, "a monster is dead")?;
        taken.push(monster.cell);
    }
    Ok(())
}

fn check_stone(state: &State) -> Verdict {
    let floor = &state.floor;
    let Some(piece) = &state.quarry.piece else {
        let may_go_on = match floor.kind {
            FloorKind::Falling => state.bout.is_some(),
            FloorKind::Duel(_) => state.prompts.contains(&Prompt::Stairs),
            FloorKind::Finale | FloorKind::Waystation => true,
        };
        return expect(may_go_on || state.ending.is_some(), "there is no piece");
    };
    let has_room = match floor.kind {
        FloorKind::Falling => is_whole(piece) && piece.fits(&floor.ground, Cell::default()),
        FloorKind::Duel(_) => is_whole(piece),
        FloorKind::Finale | FloorKind::Waystation => false,
    };
    expect(has_room, "the piece has no room")
}

fn is_whole(piece: &Piece) -> bool {
    let offsets = || piece.stones.iter().map(|stone| stone.offset);
    offsets().all(|offset| offset.x.max(offset.y) < SHAPE_SPAN)
        && offsets().any(|offset| offset.x == 0)
        && offsets().any(|offset| offset.y == 0)
        && piece.cells().all(Cell::is_on_board)
}

fn check_prompts(state: &State) -> Verdict {
    let is_sound = state.prompts.iter().all(|prompt| match prompt {
        Prompt::Offer(offer) => is_fair(offer),
        Prompt::MatchBegins | Prompt::MatchEnds { .. } => state.bout.is_some(),
        Prompt::Stairs | Prompt::Visit { .. } => true,
    });
    expect(is_sound, "a dialog is about nothing")?;
    let is_players_move = state.bout.as_ref().is_none_or(|bout| {
        let is_open = bout.game.ending().is_none() && bout.game.board().turn() == bout.side;
        is_open || !state.prompts.is_empty()
    });
    expect(is_players_move, "the match cannot go on")
}

fn is_fair(offer: &Offer) -> bool {
    (1..=TIERS).contains(&offer.tier)
        && offer.rerolls <= MOST_REPEATS
        && offer.choices.len() < MOST_CHOICES
}

fn check_words(chronicle: &Chronicle) -> Verdict {
    let is_brief = are_brief(&chronicle.log, &chronicle.moments, &chronicle.epitaph);
    expect(is_brief, "its log is too long")
}

/// Whether a stored run's words can all be shown in good time.
pub(crate) fn are_brief<'a>(
    log: impl IntoIterator<Item = &'a LogLine>,
    moments: &'a [Text],
    epitaph: &'a Text,
) -> bool {
    let log = log.into_iter().map(|line| &line.text);
    let mut lines = log.chain(moments).chain([epitaph]).enumerate();
    lines.all(|(count, line)| count <= LONGEST_LIST && line.spend(LINE_BUDGET).is_some())
}

/// Whether every number in it is from 0 to [`MOST`], and every list short.
fn is_modest(part: &impl Serialize) -> bool {
    fn holds(value: &Value) -> bool {
        match value {
            Value::Number(number) => number.as_u64().is_some_and(|it| it <= MOST.into()),
            Value::Array(items) => items.len() <= LONGEST_LIST && items.iter().all(holds),
            Value::Object(keys) => keys.values().all(holds),
            _ => true,
        }
    }
    serde_json::to_value(part).is_ok_and(|value| holds(&value))
}

fn expect(is_so: bool, otherwise: &'static str) -> Verdict {
    is_so.then_some(()).ok_or(otherwise)
}
