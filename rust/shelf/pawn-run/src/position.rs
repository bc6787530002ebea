//! Where everything stands between turns, and the rules of a turn.

use crate::level::{Cell, GOAL_ROW, Kind, Level};

/// The pawn's steps, forward ones first. Those that change column must capture.
const STEPS: [Cell; 6] = [
    Cell::new(0, -1),
    Cell::new(-1, -1),
    Cell::new(1, -1),
    Cell::new(0, 1),
    Cell::new(-1, 1),
    Cell::new(1, 1),
];

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The pawn reached the top row.
    Won,
    /// The pawn was taken.
    Lost,
}

/// One thing that happens in a turn. An enemy is known by its place among the level's enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The pawn moves.
    Step {
        /// Where to.
        to: Cell,
        /// The enemy that it takes there.
        captures: Option<usize>,
    },
    /// A patrol takes its step.
    Patrol {
        /// Which.
        enemy: usize,
        /// Where to.
        to: Cell,
    },
    /// A patrol stays, because the wall or another enemy is in its way.
    Blocked {
        /// Which.
        enemy: usize,
        /// Where it would have gone.
        to: Cell,
    },
    /// An enemy takes the pawn.
    Strike {
        /// Which.
        enemy: usize,
        /// Where the pawn stood.
        to: Cell,
    },
}

impl Event {
    /// The enemy that moves, or that the pawn captures.
    pub fn enemy(self) -> Option<usize> {
        match self {
            Self::Step { captures, .. } => captures,
            Self::Patrol { enemy, .. }
            | Self::Blocked { enemy, .. }
            | Self::Strike { enemy, .. } => Some(enemy),
        }
    }

    /// Where the piece goes, or would have gone.
    pub fn to(self) -> Cell {
        let (Self::Step { to, .. }
        | Self::Patrol { to, .. }
        | Self::Blocked { to, .. }
        | Self::Strike { to, .. }) = self;
        to
    }
}

/// An enemy that is still in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Post {
    pub cell: Cell,
    /// Which offset of its patrol comes next.
    pub stride: u16,
}

/// Everything that the rest of a run depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub pawn: Cell,
    /// One for each of the level's enemies.
    posts: Box<[Option<Post>]>,
}

impl Position {
    pub fn start(level: &Level) -> Self {
        let posts = level.enemies.iter().map(|enemy| {
            Some(Post {
                cell: enemy.start,
                stride: 0,
            })
        });
        Self {
            pawn: level.start,
            posts: posts.collect(),
        }
    }

    pub fn enemies(&self) -> impl Iterator<Item = (usize, Post)> {
        let posts = self.posts.iter().enumerate();
        posts.filter_map(|(enemy, post)| Some((enemy, (*post)?)))
    }

    /// Where the pawn may step, safely or not.
    pub fn steps(&self, level: &Level) -> impl Iterator<Item = Cell> {
        let cells = STEPS.into_iter().map(|step| self.pawn + step);
        cells.filter(|&to| level.holds(to) && (to.x == self.pawn.x || self.enemy_on(to).is_some()))
    }

    /// The first enemy that attacks `cell`. The pawn shields nothing, since it must move.
    pub fn attacker(&self, level: &Level, cell: Cell) -> Option<usize> {
        let attacks = |&(enemy, post): &(usize, Post)| {
            let kind = level.enemies[enemy].kind;
            kind.aims_at(cell - post.cell)
                && (kind == Kind::Knight || self.is_clear(post.cell, cell))
        };
        self.enemies().find(attacks).map(|(enemy, _)| enemy)
    }

    /// Plays the turn that begins with a legal step, and tells what happens in order.
    pub fn play(
        &mut self,
        level: &Level,
        to: Cell,
        tell: &mut impl FnMut(Event),
    ) -> Option<Outcome> {
        let captures = self.enemy_on(to);
        if let Some(enemy) = captures {
            self.posts[enemy] = None;
        }
        self.pawn = to;
        tell(Event::Step { to, captures });
        if to.y == GOAL_ROW {
            return Some(Outcome::Won);
        }
        let enemy = self
            .attacker(level, to)
            .or_else(|| self.march(level, tell))
            .or_else(|| self.attacker(level, to))?;
        self.posts[enemy] = Some(Post {
            cell: to,
            stride: 0,
        });
        tell(Event::Strike { enemy, to });
        Some(Outcome::Lost)
    }

    /// Steps each patrol in turn, stopping at one that would land on the pawn.
    fn march(&mut self, level: &Level, tell: &mut impl FnMut(Event)) -> Option<usize> {
        for (enemy, patrol) in level.enemies.iter().map(|enemy| &enemy.patrol).enumerate() {
            let Some(mut post) = self.posts[enemy].filter(|_| !patrol.is_empty()) else {
                continue;
            };
            let to = post.cell + patrol[usize::from(post.stride)];
            if to == self.pawn {
                return Some(enemy);
            }
            if level.holds(to) && self.enemy_on(to).is_none() {
                post.cell = to;
                tell(Event::Patrol { enemy, to });
            } else if to != post.cell {
                tell(Event::Blocked { enemy, to });
            }
            post.stride = (post.stride + 1) % patrol.len() as u16;
            self.posts[enemy] = Some(post);
        }
        None
    }

    fn enemy_on(&self, cell: Cell) -> Option<usize> {
        self.posts
            .iter()
            .position(|post| post.is_some_and(|post| post.cell == cell))
    }

    /// Whether no enemy stands between two cells of one line.
    fn is_clear(&self, from: Cell, to: Cell) -> bool {
        let step = Cell::new((to.x - from.x).signum(), (to.y - from.y).signum());
        std::iter::successors(Some(from + step), |&cell| Some(cell + step))
            .take_while(|&cell| cell != to)
            .all(|cell| self.enemy_on(cell).is_none())
    }
}
