//! The planner against brute force and the real board, and each kind of plane against the others.

use fangcun_core::{Discard, Rng};
use proptest::prelude::*;

use super::*;
use crate::rules::pop;

fn plan(board: &Board, scoring: Scoring, aim: Aim, nodes: u64) -> Planner {
    let mut planner = Planner::new(board, scoring, aim);
    while planner.step(nodes.saturating_sub(planner.nodes())) != Progress::Done {}
    planner
}

fn after(board: &Board, cells: Vec<Cell>) -> Board {
    let mut board = board.clone();
    pop(&mut board, cells, false, &mut Discard);
    board
}

fn brute_force(board: &Board, scoring: Scoring) -> u32 {
    let total =
        |group: Vec<Cell>| scoring.group(group.len() as u32) + brute_force(&after(board, group), scoring);
    board.groups().into_iter().map(total).max().unwrap_or(scoring.bonus(board.count()))
}

fn any_scoring() -> impl Strategy<Value = Scoring> {
    prop_oneof![Just(Scoring::PopStar), Just(Scoring::SameGame)]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn a_small_board_is_solved_exactly(seed: u32, scoring in any_scoring()) {
        let board = Board::random(4, 4, 3, &mut Rng::new(seed, 1));
        let planner = plan(&board, scoring, Aim::Score, 1_000_000);
        prop_assert!(planner.is_optimal());
        prop_assert_eq!(planner.best().unwrap().score, brute_force(&board, scoring));
    }

    #[test]
    fn a_plan_is_a_whole_game_with_its_true_score(
        seed: u32,
        (width, height, colours) in (1..=20u8, 1..=20u8, 1..=9u8),
        scoring in any_scoring(),
        aim in prop_oneof![Just(Aim::Score), Just(Aim::Clear), Just(Aim::ClearThenScore)],
        nodes in 0..30_000u64,
    ) {
        let mut board = Board::random(width, height, colours, &mut Rng::new(seed, 1));
        let plan = plan(&board, scoring, aim, nodes).best().unwrap().clone();
        let mut score = 0;
        for &tap in &plan.taps {
            let cells = board.popped_by(tap);
            score += scoring.group(cells.len() as u32);
            board = after(&board, cells);
        }
        prop_assert!(!board.has_group());
        prop_assert_eq!((plan.score, plan.left), (score + scoring.bonus(board.count()), board.count()));
    }

    #[test]
    fn every_processor_finds_the_same_line(seed: u32, (width, height, colours) in (2..=16u8, 2..=16u8, 2..=5u8)) {
        let board = Board::random(width, height, colours, &mut Rng::new(seed, 1));
        let mut portable = Planner { kernel: kernel::portable(&board), ..Planner::new(&board, Scoring::PopStar, Aim::Score) };
        while portable.step(5000_u64.saturating_sub(portable.nodes())) != Progress::Done {}
        let fastest = plan(&board, Scoring::PopStar, Aim::Score, 5000);
        prop_assert_eq!((fastest.best(), fastest.nodes()), (portable.best(), portable.nodes()));
    }
}

#[test]
fn a_lane_with_little_memory_plays_forgotten_boards_again() {
    let board = Board::random(10, 10, 5, &mut Rng::new(3, 1));
    let mut planner = Planner::new(&board, Scoring::PopStar, Aim::Score).in_lane(0, 20_000);
    while planner.step(50_000_u64.saturating_sub(planner.nodes())) != Progress::Done {}
    let plan = planner.best().unwrap();
    let end = plan.taps.iter().fold(board, |board, &tap| after(&board, board.popped_by(tap)));
    assert_eq!((end.has_group(), end.count()), (false, plan.left));
}

#[test]
fn each_network_has_learnt_its_game() {
    let plans = |side, scoring, aim| {
        (0..10).map(move |seed| {
            plan(&Board::random(side, side, 5, &mut Rng::new(seed, 2)), scoring, aim, 40_000)
                .best()
                .unwrap()
                .clone()
        })
    };
    assert!(plans(10, Scoring::PopStar, Aim::Score).map(|plan| plan.score).sum::<u32>() > 45_000);
    assert!(plans(15, Scoring::SameGame, Aim::Score).map(|plan| plan.score).sum::<u32>() > 17_000);
    assert!(plans(10, Scoring::PopStar, Aim::Clear).map(|plan| plan.left).sum::<u32>() < 15);
}
