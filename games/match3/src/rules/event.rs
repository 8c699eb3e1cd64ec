//! What a move did, in enough detail to animate it without comparing boards.
//!
//! A move gives `Swapped` and its `Step`s. Then come either `Bonus` rounds, each with its own `Step`s, or any
//! of `LevelUp`, `MossGrew` and `Shuffled`, in that order. `Ended` is last.

use fangcun_core::{Cell, Status};

use super::{Board, Cells, Objective, Piece, Swap};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Swap),
    Step(Box<CascadeStep>),
    /// The moss in `from` took the gem in `to`.
    MossGrew {
        from: Cell,
        to: Cell,
    },
    /// `moves` are from and to. If no order of the same pieces would do, they stay and are `recoloured`.
    Shuffled {
        moves: Vec<(Cell, Cell)>,
        recoloured: bool,
        board: Box<Board>,
    },
    LevelUp {
        level: u32,
        target: u32,
        moves: u32,
    },
    /// After a win, spare moves turn these gems, if any, into striped ones. Then every special fires.
    Bonus {
        striped: Vec<(Cell, Piece)>,
        points: u32,
    },
    Ended(Status),
}

/// One round of a cascade: things clear, then pieces fall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CascadeStep {
    /// Its place in the cascade, from 1.
    pub number: u32,
    /// The multiplier, doubled: 3 means ×1.5.
    pub half_multiplier: u32,
    /// Just before the clearing.
    pub board: Board,
    pub matches: Vec<Match>,
    /// Gems that a rainbow turned into specials, before the blasts.
    pub converted: Vec<(Cell, Piece)>,
    /// In the order that they go off.
    pub blasts: Vec<Blast>,
    /// Each piece that went, once. A cell that then gets a special or a lit bomb is among them.
    pub cleared: Vec<Cleared>,
    pub hits: Vec<Hit>,
    /// Exits where a pearl was collected.
    pub pearls: Vec<Cell>,
    /// Specials that matches left, and bombs that are now lit.
    pub made: Vec<(Cell, Piece)>,
    pub points: u32,
    /// The score with this step's points.
    pub score: u32,
    /// As they stand after this step.
    pub goals: Vec<Objective>,
    pub falls: Vec<Fall>,
}

/// Runs of one colour that share cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub colour: u8,
    pub cells: Cells,
    pub runs: Vec<Run>,
    /// Where it leaves a special.
    pub leaves: Option<(Cell, Piece)>,
}

/// Three or more alike in a row, a column or a diagonal, from end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub pattern: Pattern,
    pub centre: Cell,
    /// Of the special that fired; for a rainbow, the colour that it takes.
    pub colour: Option<u8>,
    /// The cells that it hits, holes left out.
    pub reach: Cells,
    /// The place in `blasts` of the one that set it off.
    pub cause: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Row,
    Column,
    /// Two striped gems: a row and a column.
    Cross,
    /// A striped gem and a bomb: three rows and three columns.
    WideCross,
    /// Radius 1 for a bomb and 2 for a pair; `again` for the second blast.
    Square {
        radius: u8,
        again: bool,
    },
    /// A rainbow: all of one colour.
    Colour,
    /// Two rainbows.
    Everything,
    /// An emoji match of four or more: every cell within two steps.
    Diamond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cleared {
    pub cell: Cell,
    pub piece: Piece,
    /// The place in `blasts` of the one that took it; `None` if it was matched, swapped or went off by itself.
    pub blast: Option<usize>,
}

/// A blocker loses a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub cell: Cell,
    pub blocker: Blocker,
    pub layers_left: u8,
    /// As in [`Cleared`].
    pub blast: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocker {
    Ice,
    Crate,
    Chain,
    Moss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    pub piece: Piece,
    /// Where it starts, each corner, and where it lands. Each leg is straight down or one cell diagonally.
    pub path: Vec<Cell>,
    /// 0 for a piece that was on the board. A new one starts this many cells above `path[0]`, which is the
    /// top cell of its column and may be its whole path.
    pub drop_in: u8,
}

/// Where the rules put events. A bot or a silent replay keeps none, and so does not pay for them.
pub(crate) struct Journal(pub(crate) Option<Vec<Event>>);

impl Journal {
    pub(crate) fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn note(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }
}
