//! Finds matches and legal swaps, for the whole board at once.

use fangcun_core::Cell;

use super::bitboard::{Bitboard, Shapes};
use super::event::{Match, Run};
use crate::board::{Cells, Grid, Piece, Power, STRIDE, Swap};

/// Across, down and the two diagonals, in columns and rows.
const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
/// From a cell to the opposite corner of each square that it is in.
const CORNERS: [(i8, i8); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

fn offset((columns, rows): (i8, i8)) -> i32 {
    i32::from(columns) + STRIDE * i32::from(rows)
}

/// Far off the board, if it would be left of or above it.
fn moved(cell: Cell, (columns, rows): (i8, i8)) -> Cell {
    Cell::new(cell.column.wrapping_add_signed(columns), cell.row.wrapping_add_signed(rows))
}

/// Whether a gem is in a match, given which of the cells around it are `alike`: as truths, or as sets of cells.
fn completes<T>(shapes: Shapes, none: T, alike: &dyn Fn(i8, i8) -> T) -> T
where
    T: Copy + std::ops::BitAnd<Output = T> + std::ops::BitOr<Output = T>,
{
    let mut found = none;
    for &(x, y) in &AXES[..if shapes == Shapes::Diagonals { 4 } else { 2 }] {
        let (before, after) = (alike(-x, -y), alike(x, y));
        found = found | before & (after | alike(-2 * x, -2 * y)) | after & alike(2 * x, 2 * y);
    }
    for &(x, y) in &CORNERS[..if shapes == Shapes::Squares { 4 } else { 0 }] {
        found = found | alike(x, 0) & alike(0, y) & alike(x, y);
    }
    found
}

impl Bitboard {
    /// Whether a gem of this colour in this cell would be part of a match.
    pub(crate) fn completes_match(&self, cell: Cell, colour: u8) -> bool {
        completes(self.shapes, false, &|x, y| {
            let other = moved(cell, (x, y));
            self.contains(other) && self[other].colour() == Some(colour)
        })
    }

    pub(crate) fn matches(&self) -> Vec<Match> {
        let mut matches = Vec::new();
        for &axis in &AXES[..if self.shapes == Shapes::Diagonals { 4 } else { 2 }] {
            let linked = self.alike_at(offset(axis));
            let starts = (linked & linked.seen_at(offset(axis))) - linked.seen_at(-offset(axis));
            for from in starts.iter() {
                let (mut to, mut cells) = (from, Cells::from(from));
                while linked.contains(to) {
                    to = moved(to, axis);
                    cells.insert(to);
                }
                self.join(&mut matches, from, cells).runs.push(Run { from, to });
            }
        }
        if self.shapes == Shapes::Squares {
            let across = self.alike_at(1);
            for corner in (across & across.seen_at(STRIDE) & self.alike_at(STRIDE)).iter() {
                let cells = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().map(|step| moved(corner, step));
                self.join(&mut matches, corner, cells.collect());
            }
        }
        matches
    }

    /// Makes one match, the last, of these cells and every match that shares one.
    fn join<'a>(&self, matches: &'a mut Vec<Match>, first: Cell, cells: Cells) -> &'a mut Match {
        let colour = self[first].colour().unwrap_or(0);
        let mut joined = Match { colour, cells, runs: Vec::new(), leaves: None };
        if !matches.is_empty() {
            for cell in cells.iter() {
                if let Some(crossed) = matches.iter().position(|other| other.cells.contains(cell)) {
                    let crossed = matches.remove(crossed);
                    joined.cells = joined.cells | crossed.cells;
                    joined.runs.extend(crossed.runs);
                }
            }
        }
        matches.push_mut(joined)
    }

    /// The gems that would match if they moved one cell this way.
    fn match_after(&self, (x, y): (i8, i8)) -> Cells {
        completes(self.shapes, Cells::default(), &|columns, rows| match offset((x + columns, y + rows)) {
            // The gem has left its own cell.
            0 => Cells::default(),
            there => self.alike_at(there),
        })
    }

    /// The cells whose piece could change places with the one on its right (0) or below (1), match or not.
    fn exchangeable(&self, axis: usize) -> Cells {
        let loose = self.loose();
        (loose & loose.seen_at(offset(AXES[axis]))) - self.fences[axis]
    }

    /// Those of them where that is a legal swap.
    fn swappable(&self, axis: usize) -> Cells {
        let ((x, y), step) = (AXES[axis], offset(AXES[axis]));
        let (open, specials) = (self.exchangeable(axis), self.odd & self.pieces);
        let mut legal = self.match_after((x, y)) | self.match_after((-x, -y)).seen_at(step);
        for cell in ((specials | specials.seen_at(step)) & open).iter() {
            if self.fire_when_swapped(cell, moved(cell, (x, y))) {
                legal.insert(cell);
            }
        }
        legal & open
    }

    /// For a swap on the board.
    pub(crate) fn can_exchange(&self, swap: Swap) -> bool {
        self.exchangeable(usize::from(swap.from().row != swap.to().row)).contains(swap.from().min(swap.to()))
    }

    /// For a swap on the board.
    pub(crate) fn allows(&self, swap: Swap) -> bool {
        self.swappable(usize::from(swap.from().row != swap.to().row)).contains(swap.from().min(swap.to()))
    }

    pub(crate) fn has_swap(&self) -> bool {
        (0..2).any(|axis| !self.swappable(axis).is_empty())
    }

    /// Each to the right or downwards, in reading order.
    pub(crate) fn swaps(&self) -> Vec<Swap> {
        let legal = [self.swappable(0), self.swappable(1)];
        let mut swaps = Vec::with_capacity(32);
        for from in (legal[0] | legal[1]).iter() {
            for axis in (0..2).filter(|&axis| legal[axis].contains(from)) {
                swaps.extend(Swap::new(from, moved(from, AXES[axis])));
            }
        }
        swaps
    }

    /// Whether these two need no match: two specials, or a rainbow and any gem.
    pub(crate) fn fire_when_swapped(&self, one: Cell, other: Cell) -> bool {
        match (self[one].piece(), self[other].piece()) {
            (None | Some(Piece::Pearl), _) | (_, None | Some(Piece::Pearl)) => false,
            (Some(Piece::Rainbow), _) | (_, Some(Piece::Rainbow)) => true,
            (Some(one), Some(other)) => one.is_special() && other.is_special(),
        }
    }

    /// The special that a match earns, and its cell. `travelled` is how far each piece has just fallen.
    pub(crate) fn special_for(
        &self,
        found: &Match,
        swap: Option<Swap>,
        travelled: &Grid<u8>,
    ) -> Option<(Cell, Piece)> {
        let gem = |power| Piece::Gem { colour: found.colour, power };
        let longest = found.runs.iter().max_by_key(|run| run.length());
        let special = match longest.map(|run| (run.length(), run.from.row == run.to.row)) {
            Some((5.., _)) => Piece::Rainbow,
            _ if found.runs.len() > 1 => gem(Power::Bomb),
            Some((4, true)) => gem(Power::Column),
            Some((4, false)) => gem(Power::Row),
            _ if found.cells.count() > 3 => gem(Power::Swallow),
            _ => return None,
        };
        // A held piece stays in its cell, and so does a bomb until its second blast.
        let vacated = |&cell: &Cell| self[cell].loose_piece().is_some_and(|piece| piece != gem(Power::Bomb));
        let claim = |&cell: &Cell| {
            let swapped = swap.is_some_and(|swap| cell == swap.from() || cell == swap.to());
            (swapped, found.runs.iter().filter(|run| run.covers(cell)).count(), travelled[cell])
        };
        Some((found.cells.iter().filter(vacated).max_by_key(claim)?, special))
    }
}
