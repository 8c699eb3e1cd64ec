//! The solver's strength for a fixed number of nodes, and the time that the page's searches take, on one core.

use std::time::{Duration, Instant};

use fangcun_core::{AnySearch, FairDeal, Goal, Progress, Rng, Setup};
use fangcun_stars::{Aim, Board, GAME, Plan, Planner, Scoring};

const BOARDS: u32 = 10;
const MILLION_NODES: u64 = 2;

fn main() {
    let mean_score =
        |plans: &[Plan]| format!("mean {}", plans.iter().map(|plan| plan.score).sum::<u32>() / BOARDS);
    let emptied = |plans: &[Plan]| format!("{} emptied", plans.iter().filter(|plan| plan.left == 0).count());
    strength("scoring", 10, Scoring::PopStar, Aim::Score, mean_score);
    strength("emptying", 10, Scoring::PopStar, Aim::Clear, emptied);
    strength("SameGame scoring", 15, Scoring::SameGame, Aim::Score, mean_score);

    for (mode, level) in [("classic", "1"), ("chain", "1"), ("moves", "30")] {
        slowest(&format!("hint, `{mode}` level {level}"), mode, level, |setup| {
            GAME.engine.start(setup).ok()?.search(Goal::Hint)
        });
    }
    for mode in ["clear", "moves"] {
        slowest(&format!("proven deal, `{mode}` level 30"), mode, "30", |setup| {
            Some(Box::new(FairDeal::new(GAME.engine, setup)))
        });
    }
}

fn strength(work: &str, side: u8, scoring: Scoring, aim: Aim, verdict: impl Fn(&[Plan]) -> String) {
    let started = Instant::now();
    let solve = |seed| {
        let mut planner = Planner::new(&Board::random(side, side, 5, &mut Rng::new(seed, 1)), scoring, aim);
        while planner.step((MILLION_NODES * 1_000_000).saturating_sub(planner.nodes())) != Progress::Done {}
        planner.best().cloned()
    };
    let plans: Vec<Plan> = (0..BOARDS).filter_map(solve).collect();
    println!(
        "| Stars, {work}: {BOARDS} random {side}×{side} boards, up to {MILLION_NODES} million nodes each | {}, {} ms a board |",
        verdict(&plans),
        (started.elapsed() / BOARDS).as_millis()
    );
}

fn slowest(work: &str, mode: &str, level: &str, start: impl Fn(Setup) -> Option<Box<dyn AnySearch>>) {
    let mut slowest = Duration::ZERO;
    for seed in 0..BOARDS {
        let setup =
            Setup::new(GAME.spec(), seed).with_mode(mode).and_then(|setup| setup.with_option("level", level));
        let started = Instant::now();
        let mut search = start(setup.expect("the mode has this level")).expect("the mode has this search");
        while search.step() != Progress::Done {}
        assert!(search.best().is_some());
        slowest = slowest.max(started.elapsed());
    }
    println!("| Stars, {work}: slowest of {BOARDS} | {} ms |", slowest.as_micros().div_ceil(1000));
}
