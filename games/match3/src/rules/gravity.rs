//! The second half of a cascade step: pieces fall, slide into shadows, and come in from above.

use fangcun_core::Cell;

use super::board::LONGEST_SIDE;
use super::board::{Grid, UNSEEN};
use super::{Board, Content, Fall, Piece};

pub(crate) struct Gravity<'a> {
    board: &'a mut Board,
    /// Pearls that take the place of the next new gems above an exit.
    pearls_due: &'a mut u8,
    /// How far the piece now in each cell has come.
    travelled: Grid<u8>,
    dropped_in: [u8; LONGEST_SIDE],
    falls: Option<Vec<Fall>>,
}

impl Gravity<'_> {
    /// Brings the board to rest, with new gems still [`UNSEEN`]. Lists the falls only if they are `traced`.
    pub(crate) fn settle(board: &mut Board, pearls_due: &mut u8, traced: bool) -> (Grid<u8>, Vec<Fall>) {
        let falls = traced.then(Vec::new);
        let mut gravity =
            Gravity { board, pearls_due, travelled: Grid::filled(0), dropped_in: [0; _], falls };
        let mut shadowed = false;
        for column in 0..gravity.board.width() {
            shadowed |= gravity.drop_column(column);
        }
        while shadowed && let Some((from, to)) = gravity.next_slide() {
            gravity.carry(from, to);
            gravity.drop_column(from.column);
            gravity.drop_column(to.column);
        }
        (gravity.travelled, gravity.falls.unwrap_or_default())
    }

    /// Makes every straight fall in a column, and says whether a cell is left empty under a blocker.
    fn drop_column(&mut self, column: u8) -> bool {
        // The empty cells that a piece from higher up can reach, one bit a row.
        let mut gaps = 0u16;
        let lowest = |gaps: &mut u16| {
            let row = gaps.ilog2();
            *gaps ^= 1 << row;
            Cell::new(column, row as u8)
        };
        let (mut top, mut shadowed) = (Cell::new(column, 0), false);
        for row in (0..self.board.height()).rev() {
            let cell = Cell::new(column, row);
            let tile = self.board[cell];
            match tile.content {
                Content::Hole => continue,
                Content::Empty => gaps |= 1 << row,
                _ if gaps == 0 => {}
                Content::Piece(_) if !tile.chained => {
                    self.carry(cell, lowest(&mut gaps));
                    gaps |= 1 << row;
                }
                _ => (gaps, shadowed) = (0, true),
            }
            top = cell;
        }
        while gaps != 0 {
            self.drop_in(top, lowest(&mut gaps));
        }
        shadowed
    }

    fn drop_in(&mut self, top: Cell, to: Cell) {
        let is_pearl = *self.pearls_due > 0 && self.board.has_exit_in(to.column);
        *self.pearls_due -= u8::from(is_pearl);
        let piece = if is_pearl { Piece::Pearl } else { Piece::plain(UNSEEN) };
        self.board.put(to, piece);
        let drop_in = &mut self.dropped_in[usize::from(to.column)];
        *drop_in += 1;
        self.travelled[to] = *drop_in + to.row - top.row;
        if let Some(falls) = &mut self.falls {
            falls.push(Fall {
                piece,
                path: if top == to { vec![to] } else { vec![top, to] },
                drop_in: *drop_in,
            });
        }
    }

    /// The highest empty cell with a loose piece above-left or above-right of it, and that piece's cell.
    fn next_slide(&self) -> Option<(Cell, Cell)> {
        let board = &*self.board;
        board.cells().filter(|&to| to.row > 0 && board[to].content == Content::Empty).find_map(|to| {
            let sources =
                [to.column.wrapping_sub(1), to.column + 1].map(|column| Cell::new(column, to.row - 1));
            let loose = sources
                .into_iter()
                .filter(|&from| board.contains(from) && board[from].loose_piece().is_some());
            // The two sides take turns, and a pearl keeps to its column if a gem can go instead.
            let reluctance = |&from: &Cell| {
                (board[from].piece() == Some(Piece::Pearl), self.dropped_in[usize::from(from.column)])
            };
            Some((loose.min_by_key(reluctance)?, to))
        })
    }

    fn carry(&mut self, from: Cell, to: Cell) {
        self.board.exchange(from, to);
        self.travelled[to] = std::mem::take(&mut self.travelled[from]) + to.row - from.row;
        let (Some(falls), Some(piece)) = (&mut self.falls, self.board[to].piece()) else { return };
        match falls.iter_mut().find(|fall| fall.path.last() == Some(&from)) {
            Some(Fall { path, .. }) => {
                if matches!(path[..], [.., before, _] if before.column == from.column && from.column == to.column)
                {
                    path.pop();
                }
                path.push(to);
            }
            None => falls.push(Fall { piece, path: vec![from, to], drop_in: 0 }),
        }
    }
}
