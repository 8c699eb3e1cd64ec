//! `fangcun verify`: a code's result, recomputed by the rules.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use fangcun_catalog::read_code;
use fangcun_core::{Json, code};

use crate::failure::Result;
use crate::output::Output;
use crate::{input, state};

#[derive(Args)]
#[command(group = ArgGroup::new("source").required(true))]
pub(crate) struct Verify {
    /// A code, a link, or a message that holds one
    #[arg(group = "source")]
    code: Option<String>,

    /// Read it from a file, or from standard input for -
    #[arg(long, group = "source")]
    file: Option<PathBuf>,

    /// Print the first state and the one after each action
    #[arg(long)]
    trace: bool,
}

impl Verify {
    pub(super) fn run(self, output: &Output) -> Result {
        let (_, record) = match &self.file {
            Some(path) => input::parse_file(path, code::LARGEST_BYTES, read_code)?,
            None => read_code(&self.code.unwrap_or_default())?,
        };
        let print = |state: Json| output.result(&state, || state::in_full(&state));
        if self.trace { record.trace().try_for_each(print) } else { print(record.to_json()) }
    }
}
