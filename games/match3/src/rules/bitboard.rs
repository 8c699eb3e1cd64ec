//! A board in play, with the sets of cells that the rules ask for again and again.

use std::ops::Deref;

use fangcun_core::Cell;

use crate::board::{Board, Cells, Content, Piece, Power, Tile};

/// What counts as a match besides a run along a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shapes {
    Straight,
    Diagonals,
    Squares,
}

/// Reads as a [`Board`]. It is changed only through its own methods, which keep the sets true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitboard {
    board: Board,
    pub(crate) shapes: Shapes,
    /// All but the holes.
    pub(crate) solid: Cells,
    /// The cells with a fence on their right, and those with one below.
    pub(crate) fences: [Cells; 2],
    pub(crate) pieces: Cells,
    /// Specials, pearls and blockers.
    pub(crate) odd: Cells,
    /// Gems that can match.
    pub(crate) coloured: Cells,
    /// The three bits of each one's colour.
    planes: [Cells; 3],
    pub(crate) chained: Cells,
    pub(crate) knotted: Cells,
    pub(crate) iced: Cells,
    pub(crate) inked: Cells,
    /// What the ink has still to cover.
    pub(crate) blank: Cells,
    pub(crate) marked: Cells,
}

impl Deref for Bitboard {
    type Target = Board;

    #[inline(always)]
    fn deref(&self) -> &Board {
        &self.board
    }
}

impl Bitboard {
    pub(crate) fn new(board: Board, shapes: Shapes) -> Bitboard {
        let none = Cells::default();
        let mut indexed = Bitboard {
            solid: board.cells_where(|tile| tile.content != Content::Hole),
            fences: [board.cells_where(|tile| tile.fence_right), board.cells_where(|tile| tile.fence_below)],
            board,
            shapes,
            pieces: none,
            odd: none,
            coloured: none,
            planes: [none; 3],
            chained: none,
            knotted: none,
            iced: none,
            inked: none,
            blank: none,
            marked: none,
        };
        for cell in indexed.solid.iter() {
            indexed.edit(cell, |_| {});
        }
        indexed
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, content: Content) {
        let tile = &mut self.board[cell];
        tile.content = content;
        let is_plain =
            matches!(content, Content::Empty | Content::Piece(Piece::Gem { power: Power::Plain, .. }));
        let colour = tile.colour();
        self.pieces.set(cell, matches!(content, Content::Piece(_)));
        self.odd.set(cell, !is_plain);
        self.coloured.set(cell, colour.is_some());
        let bits = colour.unwrap_or(0);
        self.planes[0].set(cell, bits & 1 != 0);
        self.planes[1].set(cell, bits & 2 != 0);
        self.planes[2].set(cell, bits & 4 != 0);
    }

    pub(crate) fn put(&mut self, cell: Cell, piece: Piece) {
        self.set(cell, Content::Piece(piece));
    }

    pub(crate) fn exchange(&mut self, one: Cell, other: Cell) {
        let content = self[one].content;
        self.set(one, self[other].content);
        self.set(other, content);
    }

    /// For any change to a cell that is no hole, but for its fences.
    pub(crate) fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut Tile)) {
        change(&mut self.board[cell]);
        self.index_cell(cell);
    }

    fn index_cell(&mut self, cell: Cell) {
        let tile = self.board[cell];
        self.set(cell, tile.content);
        self.chained.set(cell, tile.chained);
        self.knotted.set(cell, tile.cord.is_some());
        self.iced.set(cell, tile.ice > 0);
        self.inked.set(cell, tile.inked);
        self.blank.set(cell, !tile.inked && tile.content != Content::Teapot);
        self.marked.set(cell, tile.marked);
    }

    pub(crate) fn empty(&self) -> Cells {
        self.solid - self.pieces - self.odd
    }

    /// The pieces that can be swapped and can fall.
    pub(crate) fn loose(&self) -> Cells {
        self.pieces - self.chained - self.knotted
    }

    pub(crate) fn loose_plain_gems(&self) -> Cells {
        self.loose() - self.odd
    }

    pub(crate) fn loose_specials(&self) -> Cells {
        self.odd_where(|content| matches!(content, Content::Piece(piece) if piece.is_special()))
            & self.loose()
    }

    pub(crate) fn blockers(&self) -> Cells {
        self.odd - self.pieces
    }

    /// Looks at specials, pearls and blockers alone.
    pub(crate) fn odd_where(&self, wanted: fn(Content) -> bool) -> Cells {
        self.odd.iter().filter(|&cell| wanted(self[cell].content)).collect()
    }

    pub(crate) fn of_colour(&self, colour: u8) -> Cells {
        let keep = |cells: Cells, bit: usize| {
            if colour >> bit & 1 == 1 { cells & self.planes[bit] } else { cells - self.planes[bit] }
        };
        (0..3).fold(self.coloured, keep)
    }

    /// The gems that have the colour of the one `offset` on, as in [`Cells::seen_at`].
    #[inline]
    pub(crate) fn alike_at(&self, offset: i32) -> Cells {
        let [a, b, c] = self.planes;
        let differing = (a ^ a.seen_at(offset)) | (b ^ b.seen_at(offset)) | (c ^ c.seen_at(offset));
        (self.coloured & self.coloured.seen_at(offset)) - differing
    }
}
