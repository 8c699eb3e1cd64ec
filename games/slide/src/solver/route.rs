//! A solution in the making: the moves so far, and the corner of the board that is still unsolved.

use fangcun_core::{Cell, Direction};

use crate::board::Board;

/// For each place, where the tile that would go each way into it comes from.
pub(super) type Sources = Vec<[Option<u8>; 4]>;

pub(super) struct Route {
    pub(super) board: Board,
    pub(super) moves: Vec<Direction>,
    /// The rows above this cell and the columns left of it are solved, and stay so.
    pub(super) corner: Cell,
}

impl Route {
    pub(super) fn new(board: Board) -> Route {
        Route { board, moves: Vec::new(), corner: Cell::default() }
    }

    /// A move that takes back the last one cancels it.
    pub(super) fn play(&mut self, direction: Direction) {
        self.board.slide(direction);
        if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
            self.moves.push(direction);
        }
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        cell.column >= self.corner.column && cell.row >= self.corner.row
    }
}

/// The moves that are possible among the `open` cells.
pub(super) fn sources(board: &Board, open: &dyn Fn(Cell) -> bool) -> Sources {
    let source = |place, direction: Direction| {
        let cell = board.cell(place).step(direction.opposite(), board.width(), board.height())?;
        open(cell).then(|| board.place(cell) as u8)
    };
    (0..board.tiles().len()).map(|place| Direction::ALL.map(|direction| source(place, direction))).collect()
}
