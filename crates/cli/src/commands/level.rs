//! `fangcun level check`: validates levels for gems, and rates them with the bots on every core.

use std::path::{Path, PathBuf};
use std::thread;

use clap::{Args, Subcommand, value_parser};
use fangcun_core::{Json, Lang};
use fangcun_match3::{Level, Rating, Trial};

use crate::failure::{Failure, Result};
use crate::input;
use crate::output::Output;

#[derive(Subcommand)]
pub(crate) enum Levels {
    /// Validate level files, and print how often a random player and the bot win each
    Check(Check),
}

#[derive(Args)]
pub(crate) struct Check {
    /// Level files; - reads standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// How many deals to play of each level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=100_000))]
    seeds: u32,
}

impl Levels {
    pub(super) fn run(self, output: &Output) -> Result {
        let Levels::Check(check) = self;
        // Every file is read before any is rated, so that a mistake in the last is reported at once.
        let levels = check.files.iter().map(|file| read(file)).collect::<Result<Vec<_>>>()?;
        let names: Vec<_> = check.files.iter().map(|file| input::name(file)).collect();
        let width = names.iter().map(|name| name.chars().count()).fold("file".len(), usize::max);
        output.remark(format!(
            "{:width$}  difficulty        moves  random     bot  shuffles  in band  suggested",
            "file"
        ))?;
        let mut in_band = 0;
        for (done, (level, name)) in levels.iter().zip(&names).enumerate() {
            let progress = |seed| {
                output.progress(done * check.seeds as usize + seed, levels.len() * check.seeds as usize)
            };
            let rating = level.rate(&trials(level, check.seeds, progress));
            in_band += usize::from(rating.in_band);
            output.result(&json(name, level, rating), || format!("{name:width$}  {}", row(level, rating)))?;
        }
        output.remark(format!("{in_band} of {} in band, over {} seeds each", levels.len(), check.seeds))
    }
}

/// A refusal lists every problem, one a line.
fn read(file: &Path) -> Result<Level> {
    let checked = input::parse_file(file, Level::LARGEST_BYTES, |typed| Ok(Level::check(typed)))?;
    checked.map_err(|problems| {
        let lines: Vec<String> = problems.iter().map(ToString::to_string).collect();
        Failure::at(input::name(file), lines.join("\n  "))
    })
}

fn trials(level: &Level, seeds: u32, progress: impl Fn(usize) + Sync) -> Vec<Trial> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let play_share = |first: usize| -> Vec<Trial> {
        let mine = (first..seeds as usize).step_by(threads);
        let reported = mine.inspect(|&seed| {
            if seed % (50 * threads) == 0 {
                progress(seed);
            }
        });
        reported.map(|seed| level.trial(seed as u32)).collect()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || play_share(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a trial never panics")).collect()
    })
}

fn row(level: &Level, rating: Rating) -> String {
    let band = level.difficulty().band();
    let difficulty = format!("{} {}-{}%", level.difficulty().word(), band.start(), band.end());
    let [random, bot] = [rating.random_wins, rating.bot_wins].map(|wins| f64::from(wins) / 10.0);
    let shuffles = f64::from(rating.shuffles_in_100_games) / 100.0;
    let in_band = if rating.in_band { "yes" } else { "no" };
    let suggested = match rating.suggestion {
        Some((moves, [two, three])) => format!("moves: {moves}, stars: {two} {three}"),
        None => "none: the bot never meets the goals".to_owned(),
    };
    format!(
        "{difficulty:16}  {:5}  {random:5.1}%  {bot:5.1}%  {shuffles:8.2}  {in_band:7}  {suggested}",
        level.moves()
    )
}

fn json(file: &str, level: &Level, rating: Rating) -> Json {
    let about = Json::object()
        .with("file", file)
        .with("name", level.name(Lang::En))
        .with("difficulty", level.difficulty().word())
        .with("moves", level.moves());
    rating.describe(about)
}
