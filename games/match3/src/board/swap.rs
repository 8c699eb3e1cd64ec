//! A swap, and its number in a code.

use fangcun_core::Cell;

use super::cells::LONGEST_SIDE;

const SIDE: u32 = LONGEST_SIDE as u32;
/// Which piece moved matters only to specials, and their boards are no larger than this.
pub const LONGEST_GEMS_SIDE: u8 = 9;
/// Swaps to the right or downwards are numbered first.
const FORWARD_SWAPS: u32 = 2 * SIDE * SIDE;
/// The numbers from here on are free for other actions.
pub(crate) const SWAP_NUMBERS: u32 = FORWARD_SWAPS + 2 * (LONGEST_GEMS_SIDE as u32).pow(2);
pub(crate) const SWAP_BITS: u32 = 9;

/// Moves the piece in one cell to the next, and that cell's piece back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    from: Cell,
    to: Cell,
}

impl Swap {
    /// `None` unless the cells lie side by side. Beyond the ninth row or column a swap has no direction.
    pub fn new(from: Cell, to: Cell) -> Option<Swap> {
        let (first, second) = (from.min(to), from.max(to));
        let farthest = second.column.max(second.row);
        let side_by_side = from.column.abs_diff(to.column).checked_add(from.row.abs_diff(to.row)) == Some(1);
        let swap =
            if farthest < LONGEST_GEMS_SIDE { Swap { from, to } } else { Swap { from: first, to: second } };
        (side_by_side && u32::from(farthest) < SIDE).then_some(swap)
    }

    pub fn from(self) -> Cell {
        self.from
    }

    pub fn to(self) -> Cell {
        self.to
    }

    pub(crate) fn number(self) -> u32 {
        let first = self.from.min(self.to);
        let (base, side) =
            if first == self.from { (0, SIDE) } else { (FORWARD_SWAPS, LONGEST_GEMS_SIDE.into()) };
        let place = u32::from(first.row) * side + u32::from(first.column);
        base + 2 * place + u32::from(self.from.column == self.to.column)
    }

    pub(crate) fn numbered(number: u32) -> Option<Swap> {
        let forward = number < FORWARD_SWAPS;
        let (base, side) = if forward { (0, SIDE) } else { (FORWARD_SWAPS, LONGEST_GEMS_SIDE.into()) };
        let (place, down) = ((number - base) / 2, number as u8 & 1);
        let first = Cell::new((place % side) as u8, (place / side) as u8);
        let second = Cell::new(first.column + 1 - down, first.row + down);
        let (from, to) = if forward { (first, second) } else { (second, first) };
        Swap::new(from, to).filter(|swap| swap.from == from)
    }
}

#[cfg(test)]
mod tests {
    use fangcun_core::Direction;

    use super::*;
    use crate::board::Board;

    #[test]
    fn every_swap_has_a_number_of_its_own() {
        let board = Board::unpainted(12, 12);
        for (from, direction) in
            board.cells().flat_map(|cell| Direction::ALL.map(|direction| (cell, direction)))
        {
            if let Some(swap) = board.neighbour(from, direction).and_then(|to| Swap::new(from, to)) {
                assert!(swap.number() < SWAP_NUMBERS);
                assert_eq!(Swap::numbered(swap.number()), Some(swap));
            }
        }
    }
}
