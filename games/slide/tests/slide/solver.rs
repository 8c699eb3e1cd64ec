//! The solvers, against the real rules and a full breadth-first search.

use std::collections::HashSet;

use fangcun_core::{Direction, Goal, Progress, Rng, Search};
use fangcun_slide::notation::read_board;
use fangcun_slide::{Board, Solving};

fn assert_solves(board: &Board, solving: &Solving) {
    let mut played = *board;
    assert!(solving.moves().iter().all(|&direction| played.slide(direction).is_some()), "{board:?}");
    assert!(played.is_solved(), "{board:?}");
}

/// Every solvable board with its distance, nearest first.
fn breadth_first(width: u8, height: u8) -> Vec<(Board, usize)> {
    let mut boards = vec![(Board::solved(width, height), 0)];
    let mut seen = HashSet::from([boards[0].0.tiles().to_vec()]);
    let mut next = 0;
    while let Some(&(board, distance)) = boards.get(next) {
        for direction in Direction::ALL {
            let mut after = board;
            if after.slide(direction).is_some() && seen.insert(after.tiles().to_vec()) {
                boards.push((after, distance + 1));
            }
        }
        next += 1;
    }
    boards
}

#[test]
fn lengths_match_a_full_breadth_first_search() {
    for (width, height, count, stride) in
        [(2, 2, 12, 1), (3, 2, 360, 1), (2, 4, 20_160, 41), (3, 3, 181_440, 151)]
    {
        let boards = breadth_first(width, height);
        assert_eq!(boards.len(), count);
        for (board, distance) in boards.iter().rev().step_by(stride) {
            let solving = Solving::new(board, Goal::Best).finish();
            assert_solves(board, &solving);
            assert_eq!((solving.moves().len(), solving.is_optimal()), (*distance, true), "{board:?}");
        }
    }
}

#[test]
fn the_hardest_3x3_boards_take_31_moves() {
    for written in ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"] {
        assert_eq!(Solving::new(&read_board(written).unwrap(), Goal::Best).finish().moves().len(), 31);
    }
}

#[test]
fn a_4x4_solution_only_gets_shorter_and_is_called_optimal_last() {
    for seed in 0..4 {
        let mut board = Board::shuffled(4, 4, &mut Rng::new(seed, 0));
        let mut solving = Solving::new(&board, Goal::Best);
        let mut length = solving.moves().len();
        while let progress @ (Progress::Working | Progress::Improved) = solving.step() {
            assert!(!solving.is_optimal());
            assert_eq!(progress == Progress::Improved, solving.moves().len() < length);
            assert_solves(&board, &solving);
            length = solving.moves().len();
        }
        assert!(solving.is_optimal() && solving.moves().len() <= length);
        assert_solves(&board, &solving);
        // What is left of a shortest solution is one too.
        solving.moves()[..7].iter().for_each(|&direction| _ = board.slide(direction));
        assert_eq!(Solving::new(&board, Goal::Best).finish().moves().len(), solving.moves().len() - 7);
    }
}

#[test]
fn every_shape_has_a_solution_at_once_and_a_short_one_soon() {
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        let mut rng = Rng::new(width.into(), height.into());
        for _ in 0..10 {
            let board = Board::shuffled(width, height, &mut rng);
            assert_solves(&board, &Solving::new(&board, Goal::Best));
        }
        let board = Board::shuffled(width, height, &mut rng);
        let solving = Solving::new(&board, Goal::Proof).finish();
        assert_solves(&board, &solving);
        assert!(solving.moves().len() <= 3 * board.manhattan() + 30, "{board:?}");
        assert_eq!(solving.is_optimal(), solving.moves().len() == board.manhattan());
    }
}
