//! What a move did, in enough detail to animate it without comparing boards.
//!
//! An action opens with `Swapped`, `Tapped` or `Boosted`, and its `Step`s follow. After a move, `Streamed` may come
//! next, with `Step`s of its own. Then come either `Bonus` rounds, each with its `Step`s, or any of `LevelUp`,
//! `Duel`, `MossGrew`, `NianThrew`, `NianMarked`, `Goals` and `Shuffled`, in that order. `Ended` is last.

use fangcun_core::{Cell, Status};

use super::action::Booster;
use super::duel::Duel;
use super::goals::Objective;
use crate::board::{Board, Cells, Content, Koi, Piece, Power, Swap};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Swap),
    /// The special in this cell is fired, as a move.
    Tapped(Cell),
    /// It costs no move. The hand's swap is in it, and has no `Swapped` of its own.
    Boosted(Booster),
    /// An opening booster turns these gems into specials.
    Gifted(Vec<(Cell, Piece)>),
    Step(Box<CascadeStep>),
    /// Each cell's content and chain go from and to, all at once. Where the two are no neighbours, the stream has
    /// left the board at one end and comes back in at the other.
    Streamed(Vec<(Cell, Cell)>),
    /// Each cell's gem becomes this blocker or, for a `Piece`, stays and is chained. All marks go.
    NianThrew(Vec<(Cell, Content)>),
    NianMarked(Cells),
    /// Moss or Nian has added to what is left.
    Goals(Vec<Objective>),
    /// A duel as it stands after each move.
    Duel(Duel),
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

/// One round of a cascade: things clear, then pieces fall. After a stream has moved, one may have falls alone.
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
    /// Cells that the ink has newly spread to.
    pub inked: Cells,
    /// Those that swim off.
    pub koi: Vec<Koi>,
    /// Specials that matches left, and bombs that are now lit.
    pub made: Vec<(Cell, Piece)>,
    pub points: u32,
    /// The score with this step's points.
    pub score: u32,
    /// As they stand after this step.
    pub goals: Vec<Objective>,
    pub falls: Vec<Fall>,
}

/// Runs and squares of one colour that share cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub colour: u8,
    pub cells: Cells,
    /// None for a square alone.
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
    /// Two striped gems or a firecracker: a row and a column.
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
    /// A swallow takes off: its cell and the four beside it.
    Plus,
    /// A swallow lands on `centre`, and its `cause` is its `Plus`. What it carries is a further blast, caused by this.
    Flight {
        from: Cell,
        carrying: Power,
    },
    /// One cell.
    Hammer,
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
    /// For Nian, the hits that it can still take.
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
    Lantern,
    /// It pours a cup, and stays.
    Teapot,
    /// The cord leaves this cell.
    Knot,
    /// The cell is its top left one. With no layers left, all four are emptied.
    Nian,
    /// One of Nian's marks is wiped.
    Mark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    pub piece: Piece,
    /// Where it starts, each corner, and where it lands. Each leg is straight down, one cell diagonally, or
    /// through a moon gate: from a cell to its [`Board::gate_exit`].
    pub path: Vec<Cell>,
    /// 0 for a piece that was on the board. A new one starts this many cells above `path[0]`, which is the
    /// top cell of its column, or of its part of one, and may be its whole path.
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

impl Run {
    pub(crate) fn length(self) -> u8 {
        1 + self.from.column.abs_diff(self.to.column).max(self.to.row - self.from.row)
    }

    /// For a run along a row or a column.
    pub(crate) fn covers(self, cell: Cell) -> bool {
        (self.from.column..=self.to.column).contains(&cell.column)
            && (self.from.row..=self.to.row).contains(&cell.row)
    }
}
