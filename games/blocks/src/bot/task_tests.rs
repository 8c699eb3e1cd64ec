//! Lessons, puzzles and the daily game.

use fangcun_core::{Answer, AnyRecord, AnySearch, Discard, FairDeal, Goal, Progress, Record, Setup, Status};

use super::routes::Routes;
use crate::{Action, Blocks, GAME, Placement, SPEC};

fn setup(mode: &str, level: u32, seed: u32) -> Setup {
    Setup::new(&SPEC, seed).with_mode(mode).unwrap().with_option("level", &level.to_string()).unwrap()
}

fn finish(search: &mut dyn AnySearch) -> Option<Answer> {
    while search.step() != Progress::Done {}
    search.best()
}

fn answer(record: &dyn AnyRecord, goal: Goal) -> Option<Box<dyn AnyRecord>> {
    Some(finish(&mut *record.search(goal)?)?.record)
}

/// Puts each piece as low as it goes, with no thought for what follows.
fn play_carelessly(record: &mut Record<Blocks>) {
    while let Some(falling) = record.state().player.falling() {
        let start = Placement { piece: falling.piece, spin: falling.spin };
        let routes = Routes::new(record.state().player.field.stack(), start, false);
        let height = |end: &Placement| end.piece.cells().iter().map(|cell| cell.1).sum::<i8>();
        let &(_, stop) = routes.ends.iter().min_by_key(|(end, _)| height(end)).unwrap();
        for action in routes.commands_to(stop).into_iter().chain([Action::HardDrop]) {
            record.act(action, &mut Discard).unwrap();
        }
    }
}

#[test]
fn every_lesson_can_be_won_by_its_hint() {
    for lesson in 1..=8 {
        let record = Record::<Blocks>::new(setup("lesson", lesson, lesson)).unwrap();
        let status = answer(&record, Goal::Hint).map(|won| won.summary().status);
        assert_eq!(status, Some(Status::Won), "lesson {lesson}");
    }
}

#[test]
fn every_level_has_puzzles_that_are_proved_and_that_the_bot_then_wins() {
    for (level, seed) in (1..=10).flat_map(|level| [0, 100, 200, 300].map(|seed| (level, seed))) {
        let proof = finish(&mut FairDeal::new(GAME.engine, setup("puzzle", level, seed))).unwrap().record;
        assert!(proof.setup().seed < seed + 40, "level {level} is slow to deal");
        let mut record = proof.rewound(0);
        record.play_bot(9);
        assert_eq!([proof.summary().status, record.summary().status], [Status::Won; 2]);
    }
}

#[test]
fn a_puzzle_whose_obvious_move_wins_is_not_set() {
    let is_solved = |goal| {
        move |&seed: &u32| answer(&Record::<Blocks>::new(setup("puzzle", 2, seed)).unwrap(), goal).is_some()
    };
    let solvable: Vec<u32> = (0..60).filter(is_solved(Goal::Proof)).collect();
    let set = solvable.iter().copied().filter(is_solved(Goal::Puzzle)).count();
    assert!(solvable.len() > 50 && (10..45).contains(&set), "{} solvable, {set} set", solvable.len());
}

#[test]
fn a_puzzle_is_lost_when_its_pieces_run_out() {
    let mut record = Record::<Blocks>::new(setup("lesson", 6, 0)).unwrap();
    play_carelessly(&mut record);
    let summary = record.summary();
    assert_eq!((summary.status, summary.moves, summary.moves_left), (Status::Lost, 2, Some(0)));
}

#[test]
fn careless_play_falls_far_short_of_the_days_par() {
    for weekday in [1, 4, 7] {
        let mut record = Record::<Blocks>::new(setup("daily", weekday, weekday)).unwrap();
        let par = answer(&record, Goal::Par).unwrap().summary();
        assert_eq!((par.status, par.moves), (Status::Won, 80));
        play_carelessly(&mut record);
        assert!(record.summary().score.map(|score| 2 * score) < par.score);
    }
}
