//! The boards of each level, difficulty and weekday. They are part of the rules version.

use fangcun_core::{Cell, Rng};

use crate::board::{Board, Power, Star};

pub(super) const CLEAR_LEVELS: u32 = 30;

/// What a `clear` board is built from.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub width: u8,
    pub height: u8,
    pub colours: u8,
    /// Smaller groups leave fewer ways to win.
    pub largest_group: u32,
}

impl Recipe {
    /// The board gains a row or a column every second level, up to level 20.
    pub(super) fn for_level(level: u32) -> Recipe {
        let growth = (level.min(20) / 2) as u8;
        let (colours, largest_group) = match level {
            ..=6 => (3, 5),
            7..=15 => (4, 5),
            16..=23 => (5, 5),
            24..=27 => (5, 4),
            _ => (5, 3),
        };
        Recipe { width: 5 + growth / 2, height: 5 + growth.div_ceil(2), colours, largest_group }
    }
}

/// For each difficulty, the taps allowed, and the room, colours and largest group that the board is built from.
pub(super) static PUZZLES: [(u8, Recipe); 10] = [
    puzzle(3, 4, 4, 3, 4),
    puzzle(4, 4, 4, 3, 4),
    puzzle(4, 5, 5, 4, 5),
    puzzle(5, 5, 4, 3, 4),
    puzzle(5, 5, 5, 4, 5),
    puzzle(6, 5, 5, 4, 4),
    puzzle(6, 6, 5, 4, 6),
    puzzle(7, 6, 5, 4, 5),
    puzzle(8, 6, 6, 5, 5),
    puzzle(9, 6, 6, 5, 5),
];

const fn puzzle(taps: u8, width: u8, height: u8, colours: u8, largest_group: u32) -> (u8, Recipe) {
    (taps, Recipe { width, height, colours, largest_group })
}

/// The width, height and colours of each weekday's board.
pub(super) static WEEK: [(u8, u8, u8); 7] =
    [(8, 8, 4), (9, 9, 4), (10, 10, 4), (8, 9, 5), (9, 9, 5), (9, 10, 5), (10, 10, 5)];

pub(super) struct MovesLevel {
    side: u8,
    colours: u8,
    pub moves: u32,
    pub target: u32,
    /// The column and row of each star that clears its row.
    rows: &'static [(u8, u8)],
    /// The same for those that burst.
    bursts: &'static [(u8, u8)],
}

impl MovesLevel {
    pub(super) fn deal(&self, rng: &mut Rng) -> Board {
        let mut board = Board::playable(self.side, self.side, self.colours, rng);
        for (places, power) in [(self.rows, Power::Row), (self.bursts, Power::Burst)] {
            for &(column, row) in places {
                let cell = Cell::new(column, row);
                board.replace(cell, board.star(cell).map(|star| Star { power: Some(power), ..star }));
            }
        }
        board
    }
}

const fn level(
    side: u8,
    colours: u8,
    moves: u32,
    target: u32,
    rows: &'static [(u8, u8)],
    bursts: &'static [(u8, u8)],
) -> MovesLevel {
    MovesLevel { side, colours, moves, target, rows, bursts }
}

pub(super) static MOVES_LEVELS: [MovesLevel; 30] = [
    level(6, 3, 6, 700, &[(2, 3)], &[]),
    level(7, 3, 6, 1350, &[(1, 2), (5, 5)], &[]),
    level(7, 4, 7, 650, &[], &[(3, 3)]),
    level(7, 4, 7, 1100, &[], &[(1, 5), (5, 5)]),
    level(8, 4, 8, 1650, &[(1, 5)], &[(6, 5)]),
    level(8, 3, 4, 1250, &[(3, 7)], &[]),
    level(8, 4, 8, 1500, &[(0, 2), (7, 4), (0, 6)], &[]),
    level(8, 4, 9, 2050, &[], &[(1, 1), (6, 1), (1, 6), (6, 6)]),
    level(9, 4, 8, 1900, &[(4, 3)], &[(4, 5)]),
    level(9, 5, 10, 2150, &[(4, 6)], &[(1, 6), (7, 6)]),
    level(9, 4, 12, 1500, &[], &[(4, 7)]),
    level(9, 5, 7, 1400, &[], &[(2, 2), (4, 4), (6, 6)]),
    level(7, 5, 8, 1000, &[(0, 6), (6, 3)], &[(3, 1)]),
    level(9, 4, 6, 2200, &[(4, 1), (4, 4), (4, 7)], &[]),
    level(10, 5, 12, 2500, &[(0, 5), (9, 7)], &[(4, 2), (5, 8)]),
    level(10, 3, 5, 3700, &[], &[(1, 8), (8, 8)]),
    level(10, 5, 10, 3000, &[(1, 2), (3, 4), (5, 6), (7, 8)], &[]),
    level(10, 4, 9, 3350, &[], &[(4, 2), (2, 5), (7, 5), (5, 8)]),
    level(8, 5, 6, 1650, &[(3, 5)], &[(3, 2), (6, 5)]),
    level(10, 5, 14, 2250, &[(4, 9)], &[(1, 1), (8, 1)]),
    level(10, 4, 7, 2450, &[(0, 0), (9, 9)], &[(5, 4)]),
    level(9, 5, 9, 1850, &[], &[(1, 7), (3, 7), (5, 7), (7, 7)]),
    level(10, 5, 16, 2350, &[(5, 0)], &[(4, 8)]),
    level(10, 5, 8, 2950, &[(2, 3), (7, 6)], &[(7, 3), (2, 6)]),
    level(6, 4, 5, 1050, &[(0, 1)], &[(4, 4)]),
    level(10, 4, 12, 3250, &[(0, 9), (9, 8)], &[]),
    level(10, 5, 10, 2800, &[], &[(1, 2), (8, 2), (4, 5), (1, 8), (8, 8)]),
    level(9, 5, 6, 2650, &[(4, 2), (4, 6)], &[(1, 4), (7, 4)]),
    level(10, 5, 12, 3150, &[(0, 3), (9, 5), (0, 7)], &[(5, 1)]),
    level(10, 5, 15, 5150, &[(4, 1), (1, 8), (8, 6)], &[(1, 3), (8, 3), (5, 7)]),
];
