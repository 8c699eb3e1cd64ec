//! A board and what stands on it, as plain data.

mod cells;
mod grid;
mod swap;
mod tile;

pub use cells::Cells;
pub use grid::{Board, Koi};
pub use swap::{LONGEST_GEMS_SIDE, Swap};
pub use tile::{Content, Cord, Gate, Piece, Power, Tile, UNSEEN};

pub(crate) use cells::{LONGEST_SIDE, STRIDE};
pub(crate) use grid::Grid;
pub(crate) use swap::{SWAP_BITS, SWAP_NUMBERS};
pub(crate) use tile::MOST_COLOURS;
