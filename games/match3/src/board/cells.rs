//! Sets of cells.

use fangcun_core::Cell;

/// The longest side of any board.
pub(crate) const LONGEST_SIDE: usize = 12;

/// One bit a cell. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u16; LONGEST_SIDE]);

impl Cells {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.row)] >> cell.column & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] |= 1 << cell.column;
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let (mut rows, mut row) = (self.0, 0);
        std::iter::from_fn(move || {
            while *rows.get(row)? == 0 {
                row += 1;
            }
            let column = rows[row].trailing_zeros();
            rows[row] &= rows[row] - 1;
            Some(Cell::new(column as u8, row as u8))
        })
    }

    /// These cells and all that lie side by side with one, some of which may be off the board.
    pub(crate) fn grown(&self) -> Cells {
        let row = |at: usize| self.0.get(at).copied().unwrap_or(0);
        Cells(std::array::from_fn(|at| {
            row(at) << 1 | row(at) | row(at) >> 1 | row(at.wrapping_sub(1)) | row(at + 1)
        }))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let mut set = Cells::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
