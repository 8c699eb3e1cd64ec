//! `fangcun solve slide`: the shortest solution of a small board, and a short one of any other.

use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum};
use fangcun_core::input::LARGEST_BOARDS_BYTES;
use fangcun_core::{Goal, Json};
use fangcun_slide::Solving;
use fangcun_slide::notation::{self, Gap};

use crate::failure::Result;
use crate::input;
use crate::output::Output;

#[derive(Args)]
#[command(group(ArgGroup::new("boards").required(true).args(["board", "file"])))]
pub(crate) struct SolveSlide {
    /// Rows split by /, with 0 for the gap: "1 2 3/4 5 6/7 0 8". A flat list is a square
    board: Vec<String>,

    /// A file with one grid a paragraph, or one board a line; - is standard input
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,

    /// Where the gap is in the goal
    #[arg(long, value_enum, default_value_t = GoalGap::Last)]
    gap: GoalGap,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum GoalGap {
    /// 1, 2, 3, … and then the gap
    Last,
    /// The gap and then 1, 2, 3, …, as in the research literature
    First,
}

impl SolveSlide {
    pub(super) fn run(self, output: &Output) -> Result {
        let gap = if self.gap == GoalGap::First { Gap::First } else { Gap::Last };
        let read = |written: &str| notation::read_boards_for(gap, written);
        let boards = match &self.file {
            Some(path) => input::parse_file(path, LARGEST_BOARDS_BYTES, read)?,
            None => read(&self.board.join(" "))?,
        };
        for (done, board) in boards.iter().enumerate() {
            output.progress(done, boards.len());
            let solving = Solving::new(board, Goal::Best).finish();
            let moves = &gap.as_written(solving.moves());
            let answer = Json::object()
                .with("moves", notation::write_moves(moves))
                .with("length", moves.len() as u32)
                .with("optimal", solving.is_optimal())
                .with("nodes", solving.nodes() as i64);
            output.result(&answer, || {
                let verdict = if solving.is_optimal() { "optimal" } else { "not proved optimal" };
                match moves.len() {
                    0 => "already solved".to_owned(),
                    1 => format!("1 move, {verdict}: {}", notation::write_runs(moves)),
                    count => format!("{count} moves, {verdict}: {}", notation::write_runs(moves)),
                }
            })?;
        }
        Ok(())
    }
}
