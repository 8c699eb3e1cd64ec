//! Which cells are filled, as one word a column, and how a single piece moves among them.

use crate::piece::{FIFTH_SHIFT, HEIGHT, Kind, Piece, Spin, Turn, WIDTH};

/// Bit `y` of `columns[x]` is the cell `(x, y)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    pub(crate) columns: [u64; WIDTH],
}

impl Stack {
    /// Walls and the floor count as filled, and so does everything above the field.
    pub(crate) fn is_filled(&self, x: i8, y: i8) -> bool {
        let column = self.columns.get(x as usize);
        !(0..HEIGHT as i8).contains(&y) || column.is_none_or(|column| column >> y & 1 == 1)
    }

    pub(crate) fn fits(&self, piece: Piece) -> bool {
        piece.shape().cells.iter().all(|&(x, y)| !self.is_filled(piece.x + x, piece.y + y))
    }

    /// One above the highest filled cell.
    pub fn height(&self) -> u32 {
        bit_length(self.columns.iter().fold(0, |any, column| any | column))
    }

    /// Where a new piece stands after its first step down, or `None` if it overlaps the stack.
    pub(crate) fn spawn(&self, kind: Kind) -> Option<Piece> {
        let piece = Piece::spawn(kind);
        self.fits(piece).then(|| self.moved(piece, 0, -1).unwrap_or(piece))
    }

    pub(crate) fn moved(&self, piece: Piece, right: i8, up: i8) -> Option<Piece> {
        Some(piece.moved(right, up)).filter(|&moved| self.fits(moved))
    }

    /// As far as the piece goes by repeating one step.
    pub(crate) fn pushed(&self, mut piece: Piece, right: i8, up: i8) -> Piece {
        while let Some(further) = self.moved(piece, right, up) {
            piece = further;
        }
        piece
    }

    pub(crate) fn dropped(&self, piece: Piece) -> Piece {
        let room_below = |&(x, y): &(i8, i8)| {
            let (column, row) = (self.columns[(piece.x + x) as usize], piece.y + y);
            row - bit_length(column & ((1 << row) - 1)) as i8
        };
        piece.moved(0, -piece.shape().cells.iter().map(room_below).min().unwrap_or(0))
    }

    /// The piece after a turn, and the spin that it scores if it locks there.
    pub(crate) fn turned(&self, piece: Piece, turn: Turn) -> Option<(Piece, Spin)> {
        let in_place = Piece { state: turn.after(piece.state), ..piece };
        let mut kicks = piece.kind.kicks(piece.state, turn).enumerate();
        let (shift, turned) = kicks.find_map(|(shift, (x, y))| Some((shift, self.moved(in_place, x, y)?)))?;
        let spin = match self.corner_spin(turned) {
            Spin::Mini if shift == FIFTH_SHIFT && turn != Turn::Half => Spin::Full,
            spin => spin,
        };
        Some((turned, spin))
    }

    /// What the four cells diagonal to a T's centre make of a turn into this place.
    fn corner_spin(&self, piece: Piece) -> Spin {
        // Clockwise from the top left, so that those beside the point of state n are n and n + 1.
        const CORNERS: [(i8, i8); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
        if piece.kind != Kind::T {
            return Spin::None;
        }
        let (left, bottom) = (piece.x - piece.shape().corner.0, piece.y - piece.shape().corner.1);
        let filled = |nth: u8| {
            let (x, y) = CORNERS[usize::from((piece.state + nth) & 3)];
            u8::from(self.is_filled(left + x, bottom + y))
        };
        match (filled(0) + filled(1), filled(2) + filled(3)) {
            (2, 1..) => Spin::Full,
            (1, 2) => Spin::Mini,
            _ => Spin::None,
        }
    }

    /// Fills the cells of a piece that fits, removes the full rows, and returns them as bits.
    #[inline]
    pub fn place(&mut self, piece: Piece) -> u64 {
        for &(x, y) in &piece.shape().cells {
            self.columns[(piece.x + x) as usize] |= 1 << (piece.y + y);
        }
        let full = self.columns.iter().fold(u64::MAX, |all, column| all & column);
        for (removed, row) in set_bits(full).enumerate() {
            let below = (1 << (row - removed as u32)) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
        }
        full
    }

    /// Pushes up rows of garbage that share a hole. What passes the top of the field is lost.
    pub fn raise(&mut self, rows: u32, hole: usize) {
        let rows = rows.min(HEIGHT as u32);
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = (*column << rows | if x == hole { 0 } else { (1 << rows) - 1 }) & ((1 << HEIGHT) - 1);
        }
    }
}

pub(crate) fn bit_length(bits: u64) -> u32 {
    u64::BITS - bits.leading_zeros()
}

/// The positions of the ones, lowest first.
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
