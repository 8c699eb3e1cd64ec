//! The cost of dealing a puzzle, and how the daily game tells good play from careless play.

use cpu_time::ThreadTime;
use fangcun_blocks::{GAME, SPEC};
use fangcun_core::{AnyRecord, AnySearch, FairDeal, Goal, Json, Progress, Setup, Status};

const DEALS: u32 = 100;
const DAYS: u32 = 10;

fn setup(mode: &str, level: u32, seed: u32) -> Setup {
    let setup = Setup::new(&SPEC, seed).with_mode(mode);
    setup.and_then(|setup| setup.with_option("level", &level.to_string())).expect("a mode with levels")
}

/// The game that a search comes to, and its milliseconds of processor time.
fn finish(search: &mut dyn AnySearch) -> (Box<dyn AnyRecord>, f64) {
    let start = ThreadTime::now();
    while search.step() != Progress::Done {}
    (search.best().expect("an answer").record, start.elapsed().as_secs_f64() * 1e3)
}

fn puzzles() {
    println!("| Puzzle level | Median ms | Slowest ms of {DEALS} |");
    for level in 1..=10 {
        let deal = |nth| finish(&mut FairDeal::new(GAME.engine, setup("puzzle", level, nth * 1000))).1;
        let mut times: Vec<f64> = (0..DEALS).map(deal).collect();
        times.sort_by(f64::total_cmp);
        println!("| {level} | {:.1} | {:.1} |", times[times.len() / 2], times[times.len() - 1]);
    }
}

/// Puts each piece as low as it goes, but lets the bot play `good` runs of five pieces in every four.
fn score_of_mixed_play(mut record: Box<dyn AnyRecord>, good: u32) -> u32 {
    while record.summary().status == Status::Playing {
        let moves = record.summary().moves;
        if moves / 5 % 4 < good {
            record.play_bot(moves + 1);
            continue;
        }
        let depth = |written: &Json| -> u32 {
            written.get("place").items().iter().filter_map(|cell| cell.items()[1].as_u32()).sum()
        };
        let lowest = record.legal_moves().into_iter().max_by_key(depth).expect("a move");
        record.play_move(&lowest);
    }
    record.summary().score.unwrap_or(0)
}

fn dailies() {
    println!("| Weekday | Par | ms | Careless, share of par | Half careless |");
    for weekday in [1, 4, 7] {
        let (mut par, mut ms, mut careless, mut half) = (0, 0.0, 0, 0);
        for seed in 0..DAYS {
            let day = || GAME.engine.start(setup("daily", weekday, seed)).expect("a plain deal");
            let (played, spent) = finish(&mut *day().search(Goal::Par).expect("a par"));
            (par, ms) = (par + played.summary().score.unwrap_or(0), ms + spent);
            (careless, half) =
                (careless + score_of_mixed_play(day(), 0), half + score_of_mixed_play(day(), 2));
        }
        let [careless, half] = [careless, half].map(|score| 100 * score / par);
        println!("| {weekday} | {} | {:.0} | {careless}% | {half}% |", par / DAYS, ms / f64::from(DAYS));
    }
}

fn main() {
    puzzles();
    dailies();
}
