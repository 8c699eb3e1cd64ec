//! The bot's speed and results, and the cost of a proven deal.

use std::time::{Duration, Instant};

use fangcun_core::{AnySearch, Engine, FairDeal, InputError, Progress, Setup, Status, Summary};
use fangcun_match3::{CAMPAIGN_LEVELS, EMOJI_SPEC, GEMS_SPEC, Level, Match3};

fn proven_deals() -> Result<(), InputError> {
    let (mut times, mut reseeded) = (Vec::new(), 0);
    for level in 1..=CAMPAIGN_LEVELS {
        for seed in (0..1000).step_by(100) {
            let setup = Setup::new(&GEMS_SPEC, seed).with_option("level", &level.to_string())?;
            let started = Instant::now();
            let mut deal = FairDeal::new(Engine::new::<Match3>(&GEMS_SPEC), setup);
            while deal.step() != Progress::Done {}
            let proof = deal.best().expect("every level has a fair deal");
            times.push(started.elapsed());
            reseeded += u32::from(proof.record.setup().seed != seed);
        }
    }
    times.sort();
    let [median, high] = [50, 95].map(|percentile| times[times.len() * percentile / 100]);
    println!("| Gems: a proven deal, over all levels | median {median:.1?}, 95th percentile {high:.1?} |");
    println!("| Gems: deals that needed another seed | {reseeded} of {} |", times.len());
    Ok(())
}

fn rating() -> Result<(), InputError> {
    let level = Level::campaign(CAMPAIGN_LEVELS)?;
    let started = Instant::now();
    let trials: Vec<_> = (0..1000).map(|seed| level.trial(seed)).collect();
    let wins = level.rate(&trials).bot_wins;
    println!(
        "| Gems: rating the last level over 1,000 seeds, on one core | {:.1?}; the bot wins {wins} |",
        started.elapsed()
    );
    Ok(())
}

/// The end of each game, and the mean time a move.
fn bot_games(setup: Setup, games: u32) -> Result<(Vec<Summary>, Duration), InputError> {
    let (mut ends, started) = (Vec::new(), Instant::now());
    for seed in 0..games {
        let mut record = Engine::new::<Match3>(setup.spec()).start(setup.clone().with_seed(seed))?;
        record.play_bot(u32::MAX);
        ends.push(record.summary());
    }
    let moves: u32 = ends.iter().map(|end| end.moves).sum();
    Ok((ends, started.elapsed() / moves))
}

fn main() -> Result<(), InputError> {
    proven_deals()?;
    rating()?;
    let (ends, pace) = bot_games(Setup::new(&GEMS_SPEC, 0).with_mode("classic")?, 300)?;
    let wins = ends.iter().filter(|end| end.status == Status::Won).count();
    println!("| Gems classic: the bot | wins {wins} of {}, at {pace:.0?} a move |", ends.len());
    for mode in ["classic", "diagonal"] {
        let (mut ends, _) = bot_games(Setup::new(&EMOJI_SPEC, 0).with_mode(mode)?, 50)?;
        ends.sort_by_key(|end| end.moves);
        let [low, median, high] = [10, 50, 90].map(|percentile| ends[ends.len() * percentile / 100].moves);
        println!("| Emoji {mode}: the bot's game | median {median} moves; 8 in 10 last {low} to {high} |");
    }
    Ok(())
}
