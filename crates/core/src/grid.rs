//! Places and directions on a board.

use crate::Json;

/// Counted from 0 at the top left, and ordered as one reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Cell {
        Cell { row, column }
    }

    /// The neighbour that way, if a board of this size has one.
    pub fn step(self, direction: Direction, width: u8, height: u8) -> Option<Cell> {
        let (dx, dy) = direction.delta();
        let cell = Cell::new(self.column.checked_add_signed(dx)?, self.row.checked_add_signed(dy)?);
        (cell.column < width && cell.row < height).then_some(cell)
    }
}

impl From<Cell> for Json {
    fn from(cell: Cell) -> Json {
        Json::list([cell.column, cell.row])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

    pub const fn delta(self) -> (i8, i8) {
        match self {
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
        }
    }

    pub const fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }
}
