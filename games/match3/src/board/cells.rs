//! Sets of cells.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use fangcun_core::Cell;

/// The longest side of any board.
pub(crate) const LONGEST_SIDE: usize = 12;
/// Bits a row. The four spare ones keep a shift of up to four columns from wrapping into the next row's cells.
pub(crate) const STRIDE: i32 = 16;

/// One bit a cell. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 3]);

impl Cells {
    /// A cell's word, and its bit in that.
    #[inline(always)]
    fn place(cell: Cell) -> (usize, u32) {
        (usize::from(cell.row / 4), u32::from(cell.row % 4) * STRIDE as u32 + u32::from(cell.column))
    }

    /// The cells within so many columns and rows of `centre`, some of which may be off the board.
    pub(crate) fn around(centre: Cell, columns: u8, rows: u8) -> Cells {
        let last = LONGEST_SIDE as u8 - 1;
        let row_bits =
            (2 << last.min(centre.column + columns)) - (1 << centre.column.saturating_sub(columns));
        let mut cells = Cells::default();
        for row in centre.row.saturating_sub(rows)..=last.min(centre.row + rows) {
            let (word, bit) = Cells::place(Cell::new(0, row));
            cells.0[word] |= row_bits << bit;
        }
        cells
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = Cells::place(cell);
        self.0[word] >> bit & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.set(cell, true);
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, cell: Cell, present: bool) {
        let (word, bit) = Cells::place(cell);
        self.0[word] = self.0[word] & !(1 << bit) | u64::from(present) << bit;
    }

    #[inline]
    pub fn count(&self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as usize
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline]
    pub(crate) fn meets(self, other: Cells) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn iter(&self) -> Iter {
        Iter { word: self.0[0], later: [self.0[1], self.0[2]], first_row: 0 }
    }

    /// The cells from which one of these lies `offset` bits on: a column is 1, and a row is [`STRIDE`].
    /// Some may be off the board.
    #[inline]
    pub(crate) fn seen_at(self, offset: i32) -> Cells {
        let ([a, b, c], by) = (self.0, offset.unsigned_abs());
        if offset > 0 {
            Cells([a >> by | b << (64 - by), b >> by | c << (64 - by), c >> by])
        } else {
            Cells([a << by, b << by | a >> (64 - by), c << by | b >> (64 - by)])
        }
    }

    /// These cells and all that lie side by side with one, some of which may be off the board.
    pub(crate) fn grown(self) -> Cells {
        self | self.seen_at(1) | self.seen_at(-1) | self.seen_at(STRIDE) | self.seen_at(-STRIDE)
    }
}

macro_rules! set_operator {
    ($name:ident, $method:ident, $($operator:tt)+) => {
        impl $name for Cells {
            type Output = Cells;

            #[inline]
            fn $method(self, Cells([a, b, c]): Cells) -> Cells {
                Cells([self.0[0] $($operator)+ a, self.0[1] $($operator)+ b, self.0[2] $($operator)+ c])
            }
        }
    };
}

set_operator!(BitAnd, bitand, &);
set_operator!(BitOr, bitor, |);
set_operator!(BitXor, bitxor, ^);
set_operator!(Sub, sub, &!);

pub struct Iter {
    word: u64,
    later: [u64; 2],
    first_row: u8,
}

impl Iterator for Iter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.word == 0 {
            if self.later == [0; 2] {
                return None;
            }
            *self = Iter { word: self.later[0], later: [self.later[1], 0], first_row: self.first_row + 4 };
        }
        let bit = self.word.trailing_zeros() as u8;
        self.word &= self.word - 1;
        Some(Cell::new(bit % STRIDE as u8, self.first_row + bit / STRIDE as u8))
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        let mut set = Cells::default();
        set.insert(cell);
        set
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let mut set = Cells::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
