//! `fangcun bot`: whole games, played by the bot on every core.

use std::sync::mpsc;
use std::thread;

use clap::{Args, value_parser};
use fangcun_core::{InputError, Json, Setup};

use super::choice::Choice;
use crate::failure::Result;
use crate::output::Output;
use crate::state;

/// How many finished games a thread may hold while an earlier one is still being played.
const BACKLOG: usize = 16;

#[derive(Args)]
pub(crate) struct Bot {
    #[command(flatten)]
    choice: Choice,

    /// The first game's seed; each later game takes the next
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: u32,

    /// How many games
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// Stop a game after this many moves
    #[arg(long, value_name = "M", default_value_t = 1000)]
    moves: u32,
}

impl Bot {
    pub(super) fn run(self, output: &Output) -> Result {
        let setup = &self.choice.setup(self.seed)?;
        let (bot, games) = (&self, self.games as usize);
        let threads = thread::available_parallelism().map_or(1, usize::from).min(games);
        thread::scope(|scope| {
            // Thread t plays games t, t + threads and so on, so reading the lanes in turn keeps seed order.
            let start_lane = |first| {
                let (sender, lane) = mpsc::sync_channel(BACKLOG);
                let mut numbers = (first..games).step_by(threads);
                scope.spawn(move || numbers.all(|number| sender.send(bot.play(setup, number)).is_ok()));
                lane
            };
            let lanes: Vec<_> = (0..threads).map(start_lane).collect();
            let mut won = 0;
            for (number, state) in lanes.iter().cycle().take(games).flat_map(|lane| lane.recv()).enumerate() {
                let state = state?;
                won += u32::from(state.get("status").as_str() == Some("won"));
                output.result(&state, || {
                    if games == 1 { state::in_full(&state) } else { state::summary(&state) }
                })?;
                output.progress(number + 1, games);
            }
            if games > 1 { output.remark(format!("won {won} of {games}")) } else { Ok(()) }
        })
    }

    fn play(&self, first: &Setup, number: usize) -> std::result::Result<Json, InputError> {
        let setup = first.clone().with_seed(first.seed.wrapping_add(number as u32));
        let mut record = self.choice.engine().start(setup)?;
        record.play_bot(self.moves);
        Ok(record.to_json())
    }
}
