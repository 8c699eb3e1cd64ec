//! `fangcun completions`: a script that teaches a shell the commands, flags and games.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::Cli;
use crate::failure::Result;
use crate::output::Output;

#[derive(Args)]
pub(crate) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, output: &Output) -> Result {
        // Into memory first, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "fangcun", &mut script);
        output.line(String::from_utf8_lossy(&script).trim_end())
    }
}
