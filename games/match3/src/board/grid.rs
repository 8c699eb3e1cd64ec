//! The grid of tiles, and the things that span several of them.

use std::ops::{Index, IndexMut};

use fangcun_core::{Cell, Direction};

use super::cells::{Cells, LONGEST_SIDE};
use super::tile::{Content, Cord, Gate, Piece, Tile, UNSEEN};

/// A value for each cell of the largest board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T>([T; LONGEST_SIDE * LONGEST_SIDE]);

impl<T: Copy> Grid<T> {
    pub(crate) fn filled(value: T) -> Grid<T> {
        Grid([value; _])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.row) * LONGEST_SIDE + usize::from(cell.column)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.row) * LONGEST_SIDE + usize::from(cell.column)]
    }
}

/// The rectangle in which a koi lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Koi {
    /// Its top left cell.
    pub at: Cell,
    pub width: u8,
    pub height: u8,
}

/// Indexed by [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    tiles: Grid<Tile>,
}

impl Board {
    /// A rectangle of gems that have no colour yet, with sides from 1 to 12.
    pub fn unpainted(width: u8, height: u8) -> Board {
        let [width, height] = [width, height].map(|side| side.clamp(1, LONGEST_SIDE as u8));
        let mut board = Board { width, height, tiles: Grid::filled(Tile::of(Content::Hole)) };
        for cell in board.cells() {
            board[cell].content = Content::Piece(Piece::plain(UNSEEN));
        }
        board
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    /// Every cell of the rectangle, holes included, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height, mut next) = (self.width, self.height, Cell::new(0, 0));
        std::iter::from_fn(move || {
            let cell = next;
            next = if cell.column + 1 < width {
                Cell::new(cell.column + 1, cell.row)
            } else {
                Cell::new(0, cell.row + 1)
            };
            (cell.row < height).then_some(cell)
        })
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        cell.step(direction, self.width, self.height)
    }

    /// Whether a pearl that gets here is collected.
    pub fn is_exit(&self, cell: Cell) -> bool {
        cell.row + 1 == self.height
            && self[cell].content != Content::Hole
            && !matches!(self[cell].gate, Some(Gate::In(_)))
    }

    /// Whether a fence stands between two cells that lie side by side.
    pub fn is_fenced(&self, one: Cell, other: Cell) -> bool {
        let first = &self[one.min(other)];
        if one.row == other.row { first.fence_right } else { first.fence_below }
    }

    /// Where a piece comes out that falls into this cell's moon gate.
    pub fn gate_exit(&self, cell: Cell) -> Option<Cell> {
        let Some(Gate::In(pair)) = self[cell].gate else { return None };
        self.cells().find(|&twin| self[twin].gate == Some(Gate::Out(pair)))
    }

    /// The next cell of the knot that runs through this one.
    pub fn along_cord(&self, cell: Cell) -> Option<Cell> {
        let Some(Cord::Towards(direction)) = self[cell].cord else { return None };
        self.neighbour(cell, direction)
    }

    /// Whether a knot unravels from this cell next.
    pub fn is_free_end(&self, cell: Cell) -> bool {
        let leads_here = |&direction: &Direction| {
            self.neighbour(cell, direction).is_some_and(|other| self.along_cord(other) == Some(cell))
        };
        self[cell].cord.is_some() && !Direction::ALL.iter().any(leads_here)
    }

    /// Those that have not swum off.
    pub fn koi(&self) -> Vec<Koi> {
        self.koi_cells().iter().filter_map(Koi::around).collect()
    }

    /// The cells of each koi.
    pub(crate) fn koi_cells(&self) -> Vec<Cells> {
        let mut all = Vec::new();
        for cell in self.cells() {
            if let Some(at) = usize::from(self[cell].koi).checked_sub(1) {
                all.resize(all.len().max(at + 1), Cells::default());
                all[at].insert(cell);
            }
        }
        all.retain(|cells| !cells.is_empty());
        all
    }

    /// The top left one of the beast's cells.
    pub fn nian(&self) -> Option<Cell> {
        self.cells().find(|&cell| self[cell].content == Content::Nian)
    }

    pub(crate) fn cells_where(&self, wanted: fn(&Tile) -> bool) -> Cells {
        self.cells().filter(|&cell| wanted(&self[cell])).collect()
    }

    pub(crate) fn count(&self, wanted: fn(Tile) -> bool) -> u32 {
        self.cells().filter(|&cell| wanted(self[cell])).count() as u32
    }

    /// As the public state shows it: a digit for a colour, `*` for a piece with none, `.` for no piece.
    pub(crate) fn rows(&self) -> Vec<String> {
        let mut rows = vec![String::new(); self.height.into()];
        for cell in self.cells() {
            rows[usize::from(cell.row)].push(match self[cell].piece() {
                Some(piece) => piece.colour().map_or('*', |colour| char::from(b'0' + colour)),
                None => '.',
            });
        }
        rows
    }
}

impl Koi {
    pub(crate) fn around(cells: &Cells) -> Option<Koi> {
        let (at, last) = (cells.iter().next()?, cells.iter().last()?);
        Some(Koi { at, width: last.column.saturating_sub(at.column) + 1, height: last.row - at.row + 1 })
    }
}

impl Index<Cell> for Board {
    type Output = Tile;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &Tile {
        &self.tiles[cell]
    }
}

impl IndexMut<Cell> for Board {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        &mut self.tiles[cell]
    }
}
