//! The arguments that name a game by its code.

use std::path::PathBuf;

use clap::Args;
use fangcun_catalog::read_code;
use fangcun_core::{AnyRecord, code};

use crate::failure::Result;
use crate::input;

#[derive(Args)]
#[group(required = true, multiple = false)]
pub(super) struct Source {
    /// A code, a link, or a message that holds one
    code: Option<String>,

    /// Read it from a file, or from standard input for -
    #[arg(long)]
    file: Option<PathBuf>,
}

impl Source {
    pub(super) fn replay(self) -> Result<Box<dyn AnyRecord>> {
        let (_, record) = match &self.file {
            Some(path) => input::parse_file(path, code::LARGEST_BYTES, read_code)?,
            None => read_code(&self.code.unwrap_or_default())?,
        };
        Ok(record)
    }
}
