//! Tunes level files: one pass of games on one thread gives the win rates under every limit.
//!
//! `cargo run --release -p fangcun-match3 --example tune -- [--seeds N] [--write] [--stars] FILE…`
//!
//! `--write` puts the suggested moves and stars into each file. `--stars` keeps its moves and writes the stars.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use fangcun_match3::{Draft, Level, Trial};

/// The random player's rate is known up to this limit.
const HORIZON: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
enum Writing {
    Nothing,
    Stars,
    MovesAndStars,
}

fn with_moves(level: &Level, moves: u32) -> Level {
    Draft { moves, ..level.draft().clone() }.check().expect("any limit from 1 to 99 will do")
}

/// Replaces a setting's line, or adds one after the moves.
fn with_setting(text: &str, key: &str, value: &str) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let place = |key: &str| lines.iter().position(|line| line.starts_with(&format!("{key}:")));
    match (place(key), place("moves")) {
        (Some(at), _) => lines[at] = format!("{key}: {value}"),
        (None, at) => lines.insert(at.map_or(0, |at| at + 1), format!("{key}: {value}")),
    }
    lines.join("\n") + "\n"
}

/// Says whether the level, as the file now stands, is in its band.
fn tune(file: &str, seeds: u32, writing: Writing) -> Result<bool, Box<dyn Error>> {
    let text = fs::read_to_string(file)?;
    let lines = |errors: Vec<_>| errors.iter().map(|error| format!("\n  {error}")).collect::<String>();
    let level = Level::check(&text).map_err(lines)?;
    let patient = with_moves(&level, level.moves().max(HORIZON));
    let trials: Vec<Trial> = (0..seeds).map(|seed| patient.trial(seed)).collect();
    let (suggested, _) = level.rate(&trials).suggestion.ok_or("the bot never meets the goals")?;
    let moves = if writing == Writing::MovesAndStars { suggested } else { level.moves() };
    let rating = with_moves(&level, moves).rate(&trials);
    let stars = Trial::star_scores(&trials, moves).map(|[two, three]| format!("{two} {three}"));
    println!(
        "{file}: {} in {moves} moves{}: bot {:.1}%, random {:.1}%, {:.2} shuffles a game, stars {}; suggested moves {suggested}",
        level.difficulty().word(),
        if rating.in_band { "" } else { " is OUT OF BAND" },
        f64::from(rating.bot_wins) / 10.0,
        f64::from(rating.random_wins) / 10.0,
        f64::from(rating.shuffles_in_100_games) / 100.0,
        stars.as_deref().unwrap_or("none"),
    );
    let rates =
        (1..=patient.moves()).map(|limit| (limit, Trial::wins_within(&trials, limit).map(|wins| wins / 10)));
    let curve = rates.filter(|&(limit, [bot, _])| bot >= 15 && (bot < 99 || limit <= suggested));
    println!(
        "  moves:bot/random{}",
        curve.map(|(limit, [bot, random])| format!(" {limit}:{bot}/{random}")).collect::<String>()
    );
    if let Some(stars) = stars.filter(|_| writing != Writing::Nothing) {
        fs::write(file, with_setting(&with_setting(&text, "moves", &moves.to_string()), "stars", &stars))?;
    }
    Ok(rating.in_band)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (mut arguments, mut files) = (env::args().skip(1), Vec::new());
    let (mut seeds, mut writing) = (1000, Writing::Nothing);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--seeds" => seeds = arguments.next().ok_or("--seeds needs a number")?.parse()?,
            "--write" => writing = Writing::MovesAndStars,
            "--stars" => writing = Writing::Stars,
            _ => files.push(argument),
        }
    }
    let is_in_band = |file: &&String| {
        tune(file, seeds, writing).inspect_err(|error| println!("{file}: {error}")).unwrap_or(false)
    };
    let in_band = files.iter().filter(is_in_band).count();
    println!("{in_band} of {} in band, over {seeds} seeds each", files.len());
    Ok(if in_band == files.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
