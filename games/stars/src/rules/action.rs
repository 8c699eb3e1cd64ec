//! What a player can do, how a code spells it, and what comes of it.

use fangcun_core::{BitReader, BitWriter, Cell, Json};

use crate::board::{Board, Shift, Star};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Tap(Cell),
    /// Brings the next board, once this one is finished.
    Deal,
    Hammer(Cell),
    /// Gives a star this colour.
    Brush(Cell, u8),
    Shuffle,
    Bomb(Cell),
    /// From now on, this board waits for [`Action::Tally`] if its groups run out while a prop could still help.
    Linger,
    Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prop {
    Hammer,
    Brush,
    Shuffle,
    Bomb,
}

impl Prop {
    /// In the order in which they are earned.
    pub(crate) const ALL: [Prop; 4] = [Prop::Hammer, Prop::Brush, Prop::Shuffle, Prop::Bomb];
}

/// Why stars left the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Tap,
    /// The fall joined them, and they score this many times over.
    Chain(u32),
    Prop(Prop),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Cleared {
        cause: Cause,
        origin: Cell,
        stars: Vec<(Cell, Star)>,
        points: u32,
    },
    Fell(Vec<Shift>),
    Painted(Cell, Star),
    Shuffled(Vec<Shift>),
    Earned(Prop),
    /// No group is left, and the board waits for a prop or the tally.
    Stuck,
    /// No group is left.
    Finished {
        left: u32,
        bonus: u32,
    },
    TargetReached,
    Dealt(Board),
}

/// As programs write it.
pub(crate) fn written_tap(cell: Cell) -> Json {
    Json::object().with("tap", cell)
}

/// A tap on a board of the usual size takes eight bits; anything else starts with a flag and its kind.
const USUAL_SIDE: u8 = 10;
const USUAL_CELL_BITS: u32 = 7;
const KIND_BITS: u32 = 3;
const COORDINATE_BITS: u32 = 5;
const COLOUR_BITS: u32 = 4;

impl Action {
    pub(crate) fn prop(self) -> Option<Prop> {
        match self {
            Action::Tap(_) | Action::Deal | Action::Linger | Action::Tally => None,
            Action::Hammer(_) => Some(Prop::Hammer),
            Action::Brush(..) => Some(Prop::Brush),
            Action::Shuffle => Some(Prop::Shuffle),
            Action::Bomb(_) => Some(Prop::Bomb),
        }
    }

    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Action::Tap(cell) | Action::Hammer(cell) | Action::Brush(cell, _) | Action::Bomb(cell) => {
                Some(cell)
            }
            Action::Deal | Action::Shuffle | Action::Linger | Action::Tally => None,
        }
    }

    pub(super) fn write(self, bits: &mut BitWriter) {
        let kind = match self {
            Action::Tap(cell) if cell.column.max(cell.row) < USUAL_SIDE => {
                bits.flag(false);
                return bits.bits((cell.row * USUAL_SIDE + cell.column).into(), USUAL_CELL_BITS);
            }
            Action::Tap(_) => 0,
            Action::Deal => 1,
            Action::Hammer(_) => 2,
            Action::Brush(..) => 3,
            Action::Shuffle => 4,
            Action::Bomb(_) => 5,
            Action::Linger | Action::Tally => 6,
        };
        bits.flag(true);
        bits.bits(kind, KIND_BITS);
        if let Some(cell) = self.cell() {
            bits.bits(cell.column.into(), COORDINATE_BITS);
            bits.bits(cell.row.into(), COORDINATE_BITS);
        }
        if let Action::Brush(_, colour) = self {
            bits.bits(colour.into(), COLOUR_BITS);
        } else if matches!(self, Action::Linger | Action::Tally) {
            bits.flag(self == Action::Tally);
        }
    }

    pub(super) fn read(bits: &mut BitReader) -> Option<Action> {
        let mut take = |width| bits.bits(width).map(|value| value as u8);
        if take(1)? == 0 {
            let index = take(USUAL_CELL_BITS).filter(|&index| index < USUAL_SIDE * USUAL_SIDE)?;
            return Some(Action::Tap(Cell::new(index % USUAL_SIDE, index / USUAL_SIDE)));
        }
        let kind = take(KIND_BITS)?;
        let mut cell = || Some(Cell::new(take(COORDINATE_BITS)?, take(COORDINATE_BITS)?));
        Some(match kind {
            0 => Action::Tap(cell()?),
            1 => Action::Deal,
            2 => Action::Hammer(cell()?),
            3 => Action::Brush(cell()?, take(COLOUR_BITS)?),
            4 => Action::Shuffle,
            5 => Action::Bomb(cell()?),
            6 if take(1)? == 0 => Action::Linger,
            6 => Action::Tally,
            _ => return None,
        })
    }
}
