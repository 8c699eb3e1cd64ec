//! The searches against brute force and against the real rules.

use fangcun_core::{AnySearch, Engine, FairDeal, Rng, Setup, Status};
use proptest::prelude::*;

use super::*;
use crate::board::Board;
use crate::rules::SPEC;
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
}

#[test]
fn every_level_of_both_ladders_has_a_proven_deal() {
    for (mode, level) in
        ["clear", "moves"].into_iter().flat_map(|mode| (1..=30).map(move |level| (mode, level)))
    {
        let setup =
            Setup::new(&SPEC, 7).with_mode(mode).unwrap().with_option("level", &level.to_string()).unwrap();
        let mut deal = FairDeal::new(Engine::new::<Stars>(&SPEC), setup);
        while deal.step() != Progress::Done {}
        assert_eq!(
            deal.best().map(|proof| proof.record.summary().status),
            Some(Status::Won),
            "{mode} {level}"
        );
    }
}

#[test]
fn a_board_that_cannot_be_emptied_has_no_proof() {
    let setup = Setup::new(&SPEC, 0).with_mode("clear").unwrap().with_import("0010".into());
    let mut search = Stars::deal(&setup).unwrap().search(Goal::Proof).unwrap();
    while search.step() != Progress::Done {}
    assert_eq!(search.best(), None);
}

#[test]
fn the_bot_passes_levels_in_every_running_mode() {
    for mode in ["classic", "timed", "chain"] {
        let mut record =
            Engine::new::<Stars>(&SPEC).start(Setup::new(&SPEC, 1).with_mode(mode).unwrap()).unwrap();
        record.play_bot(120);
        assert!(record.summary().level >= Some(3), "{mode}");
    }
}
