//! The grid of stars: its groups, and how it settles when some are taken.

use fangcun_core::{Cell, Direction, Rng};

/// What a star takes with it when it pops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Power {
    Row,
    /// The 3×3 around it.
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Star {
    pub colour: u8,
    pub power: Option<Power>,
}

impl Star {
    pub(crate) const fn plain(colour: u8) -> Star {
        Star { colour, power: None }
    }
}

/// One star's way from a cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shift {
    pub from: Cell,
    pub to: Cell,
}

/// At rest, no star has a hole under it and no column has an empty one to its left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u8,
    height: u8,
    slots: Vec<Option<Star>>,
}

impl Board {
    pub(crate) const LONGEST_SIDE: u8 = 20;
    pub(crate) const MOST_COLOURS: u8 = 9;

    pub(crate) fn empty(width: u8, height: u8) -> Board {
        Board { width, height, slots: vec![None; usize::from(width) * usize::from(height)] }
    }

    /// A full board on which every star's colour is drawn by itself.
    pub fn random(width: u8, height: u8, colours: u8, rng: &mut Rng) -> Board {
        let mut board = Board::empty(width, height);
        board.slots.fill_with(|| Some(Star::plain(rng.below(colours.into()) as u8)));
        board
    }

    /// A random board with a group on it.
    pub(crate) fn playable(width: u8, height: u8, colours: u8, rng: &mut Rng) -> Board {
        loop {
            let board = Board::random(width, height, colours, rng);
            if board.has_group() {
                return board;
            }
        }
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column)
    }

    pub(crate) fn star(&self, cell: Cell) -> Option<Star> {
        if self.contains(cell) { self.slots[self.index(cell)] } else { None }
    }

    pub(crate) fn replace(&mut self, cell: Cell, star: Option<Star>) -> Option<Star> {
        let index = self.index(cell);
        std::mem::replace(&mut self.slots[index], star)
    }

    /// In reading order.
    pub(crate) fn stars(&self) -> Vec<(Cell, Star)> {
        let mut stars = Vec::with_capacity(self.slots.len());
        for (row, slots) in (0..).zip(self.slots.chunks(self.width.into())) {
            for (column, slot) in (0..).zip(slots) {
                if let Some(star) = slot {
                    stars.push((Cell::new(column, row), *star));
                }
            }
        }
        stars
    }

    pub(crate) fn count(&self) -> u32 {
        self.slots.iter().flatten().count() as u32
    }

    pub(crate) fn colour_counts(&self) -> [u32; Board::MOST_COLOURS as usize] {
        let mut counts = [0; Board::MOST_COLOURS as usize];
        for star in self.slots.iter().flatten() {
            counts[usize::from(star.colour)] += 1;
        }
        counts
    }

    /// The stars of one colour joined to this cell, itself first. It may be alone, or be no star.
    pub(crate) fn joined(&self, cell: Cell) -> Vec<Cell> {
        self.clone().take_joined(cell)
    }

    fn take_joined(&mut self, cell: Cell) -> Vec<Cell> {
        let mut found = Vec::new();
        let Some(Star { colour, .. }) = self.star(cell) else { return found };
        self.replace(cell, None);
        found.push(cell);
        let mut visited = 0;
        while let Some(&from) = found.get(visited) {
            visited += 1;
            for direction in Direction::ALL {
                if let Some(next) = from.step(direction, self.width, self.height)
                    && self.star(next).is_some_and(|star| star.colour == colour)
                {
                    self.replace(next, None);
                    found.push(next);
                }
            }
        }
        found
    }

    /// Every group of two or more.
    pub(crate) fn groups(&self) -> Vec<Vec<Cell>> {
        let mut rest = self.clone();
        let mut groups = Vec::new();
        for (cell, star) in self.stars() {
            if rest.links_from(cell, star) > 0 && rest.star(cell).is_some() {
                groups.push(rest.take_joined(cell));
            }
        }
        groups
    }

    fn links_from(&self, cell: Cell, star: Star) -> u32 {
        let is_alike =
            |column, row| self.star(Cell::new(column, row)).is_some_and(|next| next.colour == star.colour);
        u32::from(is_alike(cell.column + 1, cell.row)) + u32::from(is_alike(cell.column, cell.row + 1))
    }

    /// How many pairs of neighbours share a colour.
    pub(crate) fn links(&self) -> u32 {
        self.stars().into_iter().map(|(cell, star)| self.links_from(cell, star)).sum()
    }

    pub(crate) fn has_group(&self) -> bool {
        self.links() > 0
    }

    /// The stars that a power at this cell covers.
    pub(crate) fn reach(&self, centre: Cell, power: Power) -> Vec<Cell> {
        let covers = |cell: &Cell| match power {
            Power::Row => cell.row == centre.row,
            Power::Burst => cell.row.abs_diff(centre.row) <= 1 && cell.column.abs_diff(centre.column) <= 1,
        };
        self.stars().into_iter().map(|(cell, _)| cell).filter(covers).collect()
    }

    /// All that a tap here pops: the group, then what its powers take, and theirs. Empty if there is no group.
    pub(crate) fn popped_by(&self, tap: Cell) -> Vec<Cell> {
        let group = self.joined(tap);
        if group.len() < 2 { Vec::new() } else { self.with_powers(group) }
    }

    pub(crate) fn with_powers(&self, mut cells: Vec<Cell>) -> Vec<Cell> {
        let mut visited = 0;
        while let Some(&cell) = cells.get(visited) {
            visited += 1;
            if let Some(Star { power: Some(power), .. }) = self.star(cell) {
                let mut covered = self.reach(cell, power);
                covered.retain(|cell| !cells.contains(cell));
                cells.append(&mut covered);
            }
        }
        cells
    }

    /// Lets stars fall and empty columns close. Returns the way of each star that moved.
    pub(crate) fn settle(&mut self) -> Vec<Shift> {
        let mut shifts = Vec::new();
        let mut open_column = 0;
        for column in 0..self.width {
            let mut top = self.height;
            for row in (0..self.height).rev() {
                let from = Cell::new(column, row);
                if let Some(star) = self.replace(from, None) {
                    top -= 1;
                    let to = Cell::new(open_column, top);
                    self.replace(to, Some(star));
                    if to != from {
                        shifts.push(Shift { from, to });
                    }
                }
            }
            open_column += u8::from(top < self.height);
        }
        shifts
    }

    /// Tells boards of one size apart.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.slots.iter().fold(0, |hash: u64, slot| {
            let code =
                slot.map_or(0, |star| 1 + 3 * star.colour + star.power.map_or(0, |power| 1 + power as u8));
            (hash.rotate_left(27) ^ u64::from(code + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    /// One string a row: a digit for a colour, and `.` for no star.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |slot: &Option<Star>| slot.map_or('.', |star| char::from(b'0' + star.colour));
        self.slots.chunks(self.width.into()).map(|row| row.iter().map(symbol).collect()).collect()
    }
}
