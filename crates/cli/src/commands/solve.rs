//! `fangcun solve`: the games that have a solver. Each one's flags are in its own file.

use clap::Subcommand;

use super::{slide, stars};
use crate::failure::Result;
use crate::output::Output;

#[derive(Subcommand)]
pub(crate) enum Solve {
    /// Solve sliding puzzles: in the fewest moves up to 4x4, and in few up to 10x10
    Slide(slide::SolveSlide),
    /// Solve boards of stars or SameGame, for the score or for an empty board
    Stars(stars::SolveStars),
}

impl Solve {
    pub(super) fn run(self, output: &Output) -> Result {
        match self {
            Solve::Slide(command) => command.run(output),
            Solve::Stars(command) => command.run(output),
        }
    }
}
