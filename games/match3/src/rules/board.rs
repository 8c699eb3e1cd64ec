//! The board and what stands on it.

use std::ops::{Index, IndexMut};

use fangcun_core::{Cell, Direction};

use super::cells::LONGEST_SIDE;

/// The most kinds on any board. Gems use six at most.
pub(crate) const MOST_COLOURS: usize = 8;
/// The colour of a gem that has come in from above and is not drawn from the generator yet. It matches
/// nothing, so a bot that leaves it so sees no refills. No event and no board at rest holds one.
pub(crate) const UNSEEN: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Plain,
    /// Striped, and clears its row.
    Row,
    /// Striped, and clears its column.
    Column,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A gem or an emoji. Gems are red, blue, green, yellow, purple and orange, from 0.
    Gem {
        colour: u8,
        power: Power,
    },
    Rainbow,
    /// A bomb between its two blasts. It falls, matches nothing, and goes off in the next step.
    LitBomb {
        colour: u8,
        radius: u8,
    },
    Pearl,
}

impl Piece {
    pub const fn plain(colour: u8) -> Piece {
        Piece::Gem { colour, power: Power::Plain }
    }

    /// The colour that it matches.
    pub fn colour(self) -> Option<u8> {
        match self {
            Piece::Gem { colour, .. } if colour != UNSEEN => Some(colour),
            _ => None,
        }
    }

    pub fn is_special(self) -> bool {
        !matches!(self, Piece::Gem { power: Power::Plain, .. } | Piece::Pearl)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Outside the outline.
    Hole,
    Empty,
    Piece(Piece),
    /// With its layers.
    Crate(u8),
    Moss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub content: Content,
    /// Layers under the content.
    pub ice: u8,
    pub chained: bool,
}

impl Tile {
    pub(crate) const fn of(content: Content) -> Tile {
        Tile { content, ice: 0, chained: false }
    }

    pub fn piece(self) -> Option<Piece> {
        match self.content {
            Content::Piece(piece) => Some(piece),
            _ => None,
        }
    }

    /// Its piece, if that can be swapped and can fall.
    pub fn loose_piece(self) -> Option<Piece> {
        self.piece().filter(|_| !self.chained)
    }

    pub fn colour(self) -> Option<u8> {
        self.piece()?.colour()
    }

    pub(crate) fn is_loose_plain_gem(self) -> bool {
        matches!(self.loose_piece(), Some(Piece::Gem { power: Power::Plain, .. }))
    }
}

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

/// Indexed by [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    tiles: Grid<Tile>,
}

impl Board {
    /// A rectangle of gems that have no colour yet.
    pub(crate) fn unpainted(width: u8, height: u8) -> Board {
        let mut board = Board { width, height, tiles: Grid::filled(Tile::of(Content::Hole)) };
        for cell in board.cells() {
            board.put(cell, Piece::plain(UNSEEN));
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

    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        cell.step(direction, self.width, self.height)
    }

    /// Whether a pearl that gets here is collected.
    pub fn is_exit(&self, cell: Cell) -> bool {
        cell.row + 1 == self.height && self[cell].content != Content::Hole
    }

    pub(crate) fn has_exit_in(&self, column: u8) -> bool {
        self.is_exit(Cell::new(column, self.height - 1))
    }

    pub(crate) fn put(&mut self, cell: Cell, piece: Piece) {
        self[cell].content = Content::Piece(piece);
    }

    pub(crate) fn exchange(&mut self, a: Cell, b: Cell) {
        (self[a].content, self[b].content) = (self[b].content, self[a].content);
    }

    pub(crate) fn cells_where(&self, wanted: fn(Tile) -> bool) -> Vec<Cell> {
        self.cells().filter(|&cell| wanted(self[cell])).collect()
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
