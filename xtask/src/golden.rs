//! `cargo xtask golden`: freezes a replay of each mode.

use std::fs;

use anyhow::Result;
use clap::Args;
use fangcun_e2e::golden;

use crate::program;
use crate::workspace::root;

#[derive(Args)]
pub(crate) struct Golden {
    /// Replace the frozen replays too, which is right only for rules that were never released
    #[arg(long)]
    afresh: bool,
}

impl Golden {
    pub(crate) fn run(self) -> Result<()> {
        let path = root().join(golden::FILE);
        let frozen = if self.afresh { String::new() } else { fs::read_to_string(&path)? };
        Ok(fs::write(path, golden::extend(&frozen, &program::debug()?)?)?)
    }
}
