//! Prints the tables that set the emoji targets: the bot's mean score a move, on each size of board.

use fangcun_core::{Discard, InputError, Rules, Setup};
use fangcun_match3::{EMOJI_SPEC, Match3};

const MOVES: u32 = 4000;

fn pace(mode: &str, width: u8, height: u8) -> Result<u32, InputError> {
    let mut setup =
        Setup::new(&EMOJI_SPEC, 0).with_mode(mode)?.with_option("size", &format!("{width}x{height}"))?;
    let (mut points, mut moves) = (0, 0);
    while moves < MOVES {
        let mut game = Match3::deal(&setup)?;
        while game.hint().is_some_and(|swap| game.apply(swap.into(), &mut Discard).is_ok()) {}
        points += game.summary().score.unwrap_or(0);
        moves += game.summary().moves;
        setup.seed += 1;
    }
    Ok(points / moves)
}

fn main() -> Result<(), InputError> {
    for mode in ["classic", "diagonal"] {
        println!("{mode}:");
        for height in 6..=12 {
            let row: Result<Vec<_>, _> = (6..=12).map(|width| pace(mode, width, height)).collect();
            println!("    {:?},", row?);
        }
    }
    Ok(())
}
