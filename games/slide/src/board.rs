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

    /// Uniform among the boards whose tiles are this far from home in all. There must be such boards.
    pub(crate) fn at_distance(width: u8, height: u8, manhattan: u8, rng: &mut Rng) -> Board {
        loop {
            let board = Board::shuffled(width, height, rng);
            if board.manhattan() == manhattan.into() {
                return board;
            }
        }
    }

    /// The solved board after random moves, none of which takes back the last. It is not solved.
    pub(crate) fn wandered(side: u8, moves: u32, rng: &mut Rng) -> Board {
        let (mut board, mut made, mut back) = (Board::solved(side, side), 0, None);
        while made < moves {
            let direction = Direction::ALL[rng.below(4) as usize];
            if Some(direction) != back && board.slide(direction).is_some() {
                (made, back) =
                    if board.is_solved() { (0, None) } else { (made + 1, Some(direction.opposite())) };
            }
        }
        board
    }

    /// Reads exactly what [`Board::to_strict`] writes, which is the one form that a code has ever held.
    pub(crate) fn from_strict(written: &str) -> Option<Board> {
        let cells = written.split([' ', '/']).take(MOST_CELLS + 1);
        let tiles: Vec<u8> = cells.map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
        let height = written.split('/').count();
        let goal = Board::solved((tiles.len() / height) as u8, height as u8);
        let is_whole =
            tiles.len() == goal.tiles().len() && goal.tiles().iter().all(|tile| tiles.contains(tile));
        is_whole.then(|| goal.rearranged(&tiles))?.filter(|board| board.to_strict() == written)
    }

    /// As in `1 2 3/4 5 6/7 0 8`.
    pub fn to_strict(&self) -> String {
        let mut written = String::new();
        for (place, tile) in self.tiles().iter().enumerate() {
            if place > 0 {
                written.push(if self.cell(place).column == 0 { '/' } else { ' ' });
            }
            written += &tile.to_string();
        }
        written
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

    pub(crate) fn tile_at(&self, cell: Cell) -> u8 {
        self.tiles[self.place(cell)]
    }

    /// The tile that belongs in a cell other than the last.
    pub(crate) fn tile_for(&self, cell: Cell) -> u8 {
        self.place(cell) as u8 + 1
    }

    pub(crate) fn is_placed(&self, cell: Cell) -> bool {
        self.tile_at(cell) == self.tile_for(cell)
    }

    /// How many rows from the top are finished.
    pub(crate) fn finished_rows(&self) -> u8 {
        self.tiles().iter().zip(1..).take_while(|&(&tile, k)| tile == k).count() as u8 / self.width
    }

    pub(crate) fn find(&self, tile: u8) -> Cell {
        self.cell(self.tiles.iter().position(|&other| other == tile).unwrap_or(0))
    }

    /// The board after that move, with how far the tile was from home and how far it then is.
    pub(crate) fn after(mut self, direction: Direction) -> Option<(Board, usize, usize)> {
        let to = self.gap_place();
        let home = self.slide(direction).map(|tile| self.home(tile))?;
        Some((self, self.distance(self.gap_place(), home), self.distance(to, home)))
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
