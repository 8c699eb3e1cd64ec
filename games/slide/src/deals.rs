//! The board that each mode deals, and what it asks of the player. These tables are rules: they only grow.

use fangcun_core::{GameOption, InputError, Rng, Setup, Text, text};

use crate::board::Board;

const ALREADY_SOLVED: Text = text("this board is already solved", "这个盘面已经拼好了");
const UNREADABLE: Text = text("this game's board cannot be read", "无法读取这一局的盘面");
const OWN_BOARDS: Text = text("this mode sets its own boards", "这个模式不能使用自定义盘面");

/// The shares of par, in per cent, within which silver and gold are won.
pub(crate) const MEDALS_AT: [u32; 2] = [280, 170];
/// A daily ends after this many steps for each cell, which is some ten times its par.
const DAILY_STEPS_A_CELL: u32 = 40;

/// For each difficulty, the board's side and the steps allowed.
pub(crate) const PUZZLES: [(u8, u8); 10] =
    [(3, 6), (3, 7), (3, 8), (3, 10), (4, 10), (3, 12), (4, 12), (4, 14), (4, 16), (4, 18)];

/// From Monday: the width, the height, and how far the tiles are from home in all.
pub(crate) const DAILIES: [(u8, u8, u8); 7] =
    [(3, 3, 11), (3, 3, 16), (4, 3, 19), (4, 3, 25), (4, 4, 29), (4, 4, 34), (4, 4, 40)];

/// Each painting has one board: its side, how far its tiles are from home in all, and its par. Up to 4×4 the
/// par is the fewest steps possible, and beyond that a length that the solver has reached.
#[rustfmt::skip]
pub(crate) const ALBUM: [(u8, u8, u8); 46] = [
    (3, 4, 4), (3, 5, 5), (3, 8, 16), (3, 12, 16), (3, 15, 19), (3, 18, 24),
    (4, 22, 36), (4, 24, 40), (4, 26, 44), (4, 28, 44), (4, 30, 50), (4, 32, 50),
    (4, 34, 54), (4, 36, 56), (4, 38, 54), (4, 40, 52), (4, 42, 50), (4, 44, 60),
    (5, 56, 96), (5, 61, 93), (5, 66, 100), (5, 72, 102), (5, 78, 106), (5, 84, 112),
    // The chapters.
    (3, 13, 23), (3, 16, 24), (4, 25, 43), (4, 27, 45), (4, 29, 45),
    (4, 31, 43), (4, 33, 43), (4, 35, 49), (4, 37, 53), (4, 39, 55),
    // The months.
    (4, 30, 44), (4, 30, 48), (4, 30, 48), (4, 30, 44), (4, 30, 46), (4, 30, 44),
    (4, 30, 44), (4, 30, 50), (4, 30, 50), (4, 30, 50), (4, 30, 48), (4, 30, 46),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Against the clock.
    Race,
    Album {
        par: u32,
    },
    Puzzle {
        steps: u32,
    },
    Daily {
        most: u32,
    },
}

pub(crate) fn deal(setup: &Setup) -> Result<(Board, Task), InputError> {
    let rng = &mut Rng::new(setup.seed, 0);
    let level = setup.option("level").unwrap_or(1);
    let index = level as usize - 1;
    match (setup.option("size"), &setup.import, setup.mode().id) {
        (Some(_), Some(written), _) => {
            let board = Board::from_strict(written).ok_or(UNREADABLE)?;
            if board.is_solved() { Err(ALREADY_SOLVED.into()) } else { Ok((board, Task::Race)) }
        }
        (Some(size), None, _) => {
            let (width, height) = GameOption::sides(size);
            Ok((Board::shuffled(width, height, rng), Task::Race))
        }
        (None, Some(_), _) => Err(OWN_BOARDS.into()),
        (None, None, "album") => {
            let (side, distance, par) = ALBUM[index];
            let board = Board::at_distance(side, side, distance, &mut Rng::new(level, 0));
            Ok((board, Task::Album { par: par.into() }))
        }
        (None, None, "puzzle") => {
            let (side, steps) = PUZZLES[index];
            Ok((Board::wandered(side, steps.into(), rng), Task::Puzzle { steps: steps.into() }))
        }
        (None, None, _) => {
            let (width, height, distance) = DAILIES[index];
            let most = DAILY_STEPS_A_CELL * u32::from(width * height);
            Ok((Board::at_distance(width, height, distance, rng), Task::Daily { most }))
        }
    }
}

/// The most steps that win silver, and gold.
pub(crate) fn medal_steps(par: u32) -> [u32; 2] {
    MEDALS_AT.map(|share| par * share / 100)
}

/// 1 for bronze, which any finish wins, to 3 for gold.
pub(crate) fn medal(par: u32, steps: u32) -> u8 {
    1 + medal_steps(par).into_iter().filter(|&most| steps <= most).count() as u8
}
