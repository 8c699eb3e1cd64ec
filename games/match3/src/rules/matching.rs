//! Finds runs, matches and legal swaps.

use fangcun_core::{Cell, Direction};

use super::board::UNSEEN;
use super::{Board, Match, Piece, Run, Swap};

/// A margin of two cells all round lets a run be looked for with no test for the edge.
const STRIDE: usize = 16;
const MARGIN: usize = 2 * STRIDE + 2;
/// Across, down and the two diagonals, as distances in a [`ColourMap`].
const AXES: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

fn place(cell: Cell) -> usize {
    MARGIN + usize::from(cell.row) * STRIDE + usize::from(cell.column)
}

fn cell_at(place: usize) -> Cell {
    Cell::new(((place - MARGIN) % STRIDE) as u8, ((place - MARGIN) / STRIDE) as u8)
}

/// A board's colours alone.
pub(crate) struct ColourMap {
    colours: [u8; STRIDE * STRIDE],
    axes: &'static [usize],
}

impl ColourMap {
    pub(crate) fn new(board: &Board, diagonals: bool) -> ColourMap {
        let mut colours = [UNSEEN; _];
        for cell in board.cells() {
            colours[place(cell)] = board[cell].colour().unwrap_or(UNSEEN);
        }
        ColourMap { colours, axes: &AXES[..if diagonals { 4 } else { 2 }] }
    }

    pub(crate) fn set(&mut self, cell: Cell, colour: u8) {
        self.colours[place(cell)] = colour;
    }

    /// Whether a gem of this colour in this cell would be part of a run.
    pub(crate) fn completes_run(&self, cell: Cell, colour: u8) -> bool {
        let (at, alike) = (place(cell), |at: usize| self.colours[at % self.colours.len()] == colour);
        colour != UNSEEN
            && self.axes.iter().any(|&axis| {
                let (before, after) = (alike(at - axis), alike(at + axis));
                before & (after | alike(at - 2 * axis)) | after & alike(at + 2 * axis)
            })
    }

    pub(crate) fn matches(&self) -> Vec<Match> {
        let mut matches = Vec::new();
        let colours = &self.colours;
        for &axis in self.axes {
            // Whole rows are compared at once, since few of them hold the start of a run.
            for row in (MARGIN..colours.len() - 2 * STRIDE).step_by(STRIDE) {
                let [first, second, third] = [0, axis, 2 * axis].map(|ahead| &colours[row + ahead..][..12]);
                let starts_three =
                    |at: usize| (first[at] != UNSEEN) & (first[at] == second[at]) & (first[at] == third[at]);
                if !(0..12).fold(false, |found, at| found | starts_three(at)) {
                    continue;
                }
                for start in (0..12).filter(|&at| starts_three(at)).map(|at| row + at) {
                    if colours[start - axis] != colours[start] {
                        self.add_run(start, axis, &mut matches);
                    }
                }
            }
        }
        matches
    }

    /// Makes one match of the run that starts here and every match that it crosses.
    fn add_run(&self, start: usize, axis: usize, matches: &mut Vec<Match>) {
        let colour = self.colours[start];
        let mut joined = Match { colour, cells: Default::default(), runs: Vec::new(), leaves: None };
        let mut at = start;
        while self.colours[at] == colour {
            if let Some(crossed) = matches.iter().position(|other| other.cells.contains(cell_at(at))) {
                let crossed = matches.remove(crossed);
                crossed.cells.iter().for_each(|cell| joined.cells.insert(cell));
                joined.runs.extend(crossed.runs);
            }
            joined.cells.insert(cell_at(at));
            at += axis;
        }
        joined.runs.push(Run { from: cell_at(start), to: cell_at(at - axis) });
        matches.push(joined);
    }

    pub(crate) fn allows(&mut self, board: &Board, from: Cell, to: Cell) -> bool {
        let (Some(moved), Some(other)) = (board[from].loose_piece(), board[to].loose_piece()) else {
            return false;
        };
        if fire_when_swapped(moved, other) {
            return true;
        }
        self.colours.swap(place(from), place(to));
        let matched = self.completes_run(from, self.colours[place(from)])
            || self.completes_run(to, self.colours[place(to)]);
        self.colours.swap(place(from), place(to));
        matched
    }

    /// Up to `most` legal swaps, each to the right or downwards.
    pub(crate) fn swaps(&mut self, board: &Board, most: usize) -> Vec<Swap> {
        let mut swaps = Vec::new();
        for from in board.cells() {
            for direction in [Direction::Right, Direction::Down] {
                if let Some(to) = board.neighbour(from, direction).filter(|&to| self.allows(board, from, to))
                {
                    swaps.extend(Swap::new(from, to));
                    if swaps.len() == most {
                        return swaps;
                    }
                }
            }
        }
        swaps
    }
}

/// Whether these two need no match: two specials, or a rainbow and any gem.
pub(crate) fn fire_when_swapped(a: Piece, b: Piece) -> bool {
    match (a, b) {
        (Piece::Pearl, _) | (_, Piece::Pearl) => false,
        (Piece::Rainbow, _) | (_, Piece::Rainbow) => true,
        _ => a.is_special() && b.is_special(),
    }
}

impl Run {
    pub(crate) fn length(self) -> u8 {
        1 + self.from.column.abs_diff(self.to.column).max(self.to.row - self.from.row)
    }

    /// For a run along a row or a column.
    pub(crate) fn covers(self, cell: Cell) -> bool {
        (self.from.column..=self.to.column).contains(&cell.column)
            && (self.from.row..=self.to.row).contains(&cell.row)
    }
}
