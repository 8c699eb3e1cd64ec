//! An arrangement of tiles that can be solved.

use fangcun_core::{Cell, Direction, Rng};

pub(crate) const SHORTEST_SIDE: u8 = 2;
pub(crate) const LONGEST_SIDE: u8 = 10;
pub(crate) const MOST_CELLS: usize = LONGEST_SIDE as usize * LONGEST_SIDE as usize;

/// Tile `k` belongs at place `k - 1` in reading order, and the gap, 0, at the last place.
///
/// Every way to make a board checks that it can be solved, and every move keeps that true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    gap: u8,
    tiles: [u8; MOST_CELLS],
}

impl Board {
    /// Sides outside 2 to 10 are clamped.
    pub fn solved(width: u8, height: u8) -> Board {
        let [width, height] = [width, height].map(|side| side.clamp(SHORTEST_SIDE, LONGEST_SIDE));
        let gap = width * height - 1;
        let tiles = std::array::from_fn(|place| if place < gap.into() { place as u8 + 1 } else { 0 });
        Board { width, height, gap, tiles }
    }

    /// Uniform among the boards that can be solved and are not.
    pub fn shuffled(width: u8, height: u8, rng: &mut Rng) -> Board {
        let goal = Board::solved(width, height);
        let mut tiles = goal.tiles().to_vec();
        loop {
            rng.shuffle(&mut tiles);
            if let Some(board) = goal.rearranged(&tiles).filter(|board| *board != goal) {
                return board;
            }
        }
    }

    /// The same tiles in another order, if that can be solved.
    pub(crate) fn rearranged(mut self, tiles: &[u8]) -> Option<Board> {
        self.tiles.get_mut(..tiles.len())?.copy_from_slice(tiles);
        self.gap = tiles.iter().position(|&tile| tile == 0)? as u8;
        // A move is one swap and takes the gap one cell, so the two parities change together.
        let mut parity = self.distance(self.gap.into(), self.home(0));
        for (place, &tile) in tiles.iter().enumerate() {
            parity += tiles[..place].iter().filter(|&&other| self.home(other) > self.home(tile)).count();
        }
        parity.is_multiple_of(2).then_some(self)
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    /// In reading order, with 0 for the gap.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..usize::from(self.width * self.height)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles().chunks(self.width.into())
    }

    pub fn gap(&self) -> Cell {
        self.cell(self.gap.into())
    }

    pub fn is_solved(&self) -> bool {
        self.tiles().iter().enumerate().all(|(place, &tile)| self.home(tile) == place)
    }

    /// Moves the tile beside the gap that way and returns it, if there is one.
    pub fn slide(&mut self, direction: Direction) -> Option<u8> {
        let from = self.place(self.gap().step(direction.opposite(), self.width, self.height)?);
        let tile = self.tiles[from];
        self.move_gap(from);
        Some(tile)
    }

    /// No solution is shorter than the sum of the tiles' distances from home.
    pub fn manhattan(&self) -> usize {
        let places = (0..self.tiles().len()).filter(|&place| place != self.gap_place());
        places.map(|place| self.distance(place, self.home(self.tiles[place]))).sum()
    }

    /// `place` must be beside the gap.
    pub(crate) fn move_gap(&mut self, place: usize) {
        self.tiles.swap(self.gap.into(), place);
        self.gap = place as u8;
    }

    pub(crate) fn gap_place(&self) -> usize {
        self.gap.into()
    }

    pub(crate) fn home(&self, tile: u8) -> usize {
        usize::from(if tile == 0 { self.width * self.height } else { tile }) - 1
    }

    pub(crate) fn cell(&self, place: usize) -> Cell {
        Cell::new(place as u8 % self.width, place as u8 / self.width)
    }

    pub(crate) fn place(&self, cell: Cell) -> usize {
        usize::from(cell.row * self.width + cell.column)
    }

    pub(crate) fn distance(&self, from: usize, to: usize) -> usize {
        let (from, to) = (self.cell(from), self.cell(to));
        usize::from(from.column.abs_diff(to.column) + from.row.abs_diff(to.row))
    }
}
