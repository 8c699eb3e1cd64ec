//! The album, puzzles, dailies, hints and seals.

use fangcun_core::{
    AnyRecord, AnySearch, Direction, Discard, FairDeal, Goal, Illegal, Kind, Progress, Record, Rng, Rules,
    Solver, Status,
};
use fangcun_slide::{Board, GAME, Push, Slide, Solving};

use crate::{at_level, searched, sized, typed};

fn fewest(board: &Board) -> u32 {
    Solving::new(board, Goal::Best).finish().moves().len() as u32
}

/// Asks for a new hint at every move, and slips so many times in a hundred.
fn by_method(mut record: Record<Slide>, slips: u32) -> Record<Slide> {
    let mut rng = Rng::new(record.setup().seed, 1);
    while record.summary().status == Status::Playing {
        assert!(record.summary().moves < 5000, "{:?}", record.state());
        let hints = typed(&record.state().board().to_strict()).state().search(Goal::Hint);
        let hint = hints.unwrap().best().unwrap().steps[0].action().unwrap();
        let slip = Push::one(Direction::ALL[rng.below(4) as usize]);
        _ = record.act(if rng.below(100) < slips { slip } else { hint }, &mut Discard);
    }
    record
}

#[test]
fn a_fresh_hint_at_every_move_is_the_next_of_one_solution() {
    for size in ["2x2", "3x2", "2x4", "6x2", "3x3", "4x4", "3x5", "5x4"] {
        for seed in 0..6 {
            let planned = searched(&sized(size, seed), Goal::Hint);
            assert_eq!(planned.summary().status, Status::Won);
            assert_eq!(by_method(sized(size, seed), 0).log(), planned.typed::<Slide>().unwrap().log());
        }
    }
    assert_eq!(searched(&sized("10x10", 1), Goal::Hint).summary().status, Status::Won);
}

#[test]
fn each_par_of_the_album_is_the_fewest_steps_or_on_a_5x5_within_reach() {
    let mut pars = (Vec::new(), Vec::new());
    for level in 1..=46 {
        let record = at_level("album", level, level);
        assert_eq!(record.state(), at_level("album", level, 0).state());
        let (board, par) = (record.state().board(), record.summary().target.unwrap());
        let reached = || searched(&record, Goal::Par).summary().moves;
        pars.0.push(par);
        pars.1.push(if board.width() <= 4 { fewest(board) } else { reached().max(par) });
    }
    assert_eq!(pars.0, pars.1);
}

#[test]
fn fewer_steps_win_a_finer_medal() {
    let medal = |wasted_pairs| {
        let mut record = at_level("album", 4, 0);
        let push =
            Direction::ALL.map(Push::one).into_iter().find(|it| it.start(record.state().board()).is_some());
        let there = push.unwrap().direction;
        for direction in [there, there.opposite()].repeat(wasted_pairs) {
            record.act(Push::one(direction), &mut Discard).unwrap();
        }
        assert_eq!(record.summary().stars, Some(0));
        searched(&record, Goal::Best).summary().stars.unwrap()
    };
    assert_eq!([0, 12, 40].map(medal), [3, 2, 1]);
}

pub(crate) fn puzzle(level: u32, seed: u32) -> Record<Slide> {
    let mut dealer = FairDeal::new(GAME.engine, at_level("puzzle", level, seed).setup().clone());
    while dealer.step() != Progress::Done {}
    Record::new(dealer.best().unwrap_or_else(|| panic!("level {level}")).record.setup().clone()).unwrap()
}

#[test]
fn a_puzzle_needs_every_step_and_putting_a_tile_home_at_once_misses() {
    for (level, seed) in (1..=10).flat_map(|level| [0, 5000, 10_000].map(|seed| (level, seed))) {
        let record = puzzle(level, seed);
        let (board, steps) = (record.state().board(), record.summary().moves_left.unwrap());
        assert!(record.setup().seed - seed < 2000, "level {level}");
        assert_eq!(fewest(board), steps);
        for direction in Direction::ALL {
            let mut after = *board;
            let tile = after.slide(direction);
            if tile.is_some_and(|tile| after.tiles()[usize::from(tile) - 1] == tile) {
                assert_eq!(fewest(&after), steps + 1);
            }
        }
        for goal in [Goal::Hint, Goal::Proof] {
            assert_eq!(searched(&record, goal).summary().status, Status::Won);
        }
    }
}

#[test]
fn a_puzzle_is_lost_with_its_last_step_and_that_can_be_undone() {
    let (mut record, mut rng) = (puzzle(3, 0), Rng::new(0, 1));
    while record.summary().status == Status::Playing {
        let (push, left) = (record.state().random_action(&mut rng), record.summary().moves_left.unwrap());
        if push.start(record.state().board()).is_some() {
            let expected = if u32::from(push.tiles) > left { Err(Illegal::Unavailable) } else { Ok(()) };
            assert_eq!(record.act(push, &mut Discard), expected);
        }
    }
    assert_eq!((record.summary().status, record.summary().moves_left), (Status::Lost, Some(0)));
    assert!(record.undo() && record.summary().status == Status::Playing);
}

#[test]
fn dailies_get_harder_and_tell_good_play_from_careless() {
    let (mut pars, mut stars) = ([0; 7], [0; 2]);
    for (day, seed) in (1..=7).flat_map(|day| (0..3).map(move |seed| (day, seed))) {
        let deal = at_level("daily", day, seed);
        let Kind::Daily { stars_at } = deal.setup().mode().kind else { panic!("not a daily") };
        let par = searched(&deal, Goal::Par).summary().moves;
        pars[day as usize - 1] += par;
        for (stars, slips) in stars.iter_mut().zip([0, 55]) {
            let end = by_method(deal.clone(), slips).summary();
            *stars += stars_at
                .iter()
                .filter(|&share| end.status == Status::Won && 100 * end.moves <= par * share)
                .count();
        }
    }
    assert!(pars.is_sorted(), "{pars:?}");
    assert!(stars[0] >= 2 * 21 && stars[1] < 21, "{stars:?}");
}

#[test]
fn a_daily_always_ends_and_has_no_help() {
    let (mut record, mut rng) = (at_level("daily", 7, 1), Rng::new(1, 1));
    (0..3000).for_each(|_| _ = record.play_random(&mut rng));
    assert_eq!(record.summary().status, Status::Lost);
    assert!(!record.undo() && at_level("daily", 7, 1).search(Goal::Hint).is_none());
}

#[test]
fn each_seal_takes_its_own_feat() {
    let seals = |mut record: Record<Slide>, goal, ms_a_step| {
        let solved = searched(&record, goal);
        for push in solved.typed::<Slide>().unwrap().actions() {
            record.wait(ms_a_step, &mut Discard);
            record.act(push, &mut Discard).unwrap();
        }
        GAME.seals
            .iter()
            .filter(|seal| (seal.is_earned)(&record))
            .map(|seal| seal.id)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(seals(sized("3x3", 1), Goal::Best, 2000), "shortest");
    assert_eq!(seals(sized("3x3", 1), Goal::Hint, 100), "quick");
    assert_eq!(seals(sized("4x4", 2), Goal::Hint, 200), "minute");
    assert_eq!(seals(sized("4x4", 1), Goal::Proof, 2000), "thrift");
    assert_eq!(seals(sized("5x5", 1), Goal::Hint, 300), "pace");
    assert_eq!(seals(sized("8x8", 1), Goal::Hint, 400), "patience");
    assert_eq!(seals(at_level("album", 19, 0), Goal::Par, 100), "gold");
    assert_eq!(seals(puzzle(9, 0), Goal::Hint, 100), "riddle");
    assert_eq!(seals(puzzle(1, 0), Goal::Hint, 100), "");
    assert_eq!(seals(typed("1 2 3/4 5 6/7 0 8"), Goal::Hint, 100), "");
    assert!(GAME.seals.iter().all(|seal| !(seal.is_earned)(&sized("3x3", 1))));
}
