//! Has `crates/minify` shorten the scripts and styles of the page that ships.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::{Toolchain, capture};

pub(crate) struct Minifier {
    folder: PathBuf,
}

impl Minifier {
    /// In a folder of its own, so that it can be compiled while the page is.
    pub(crate) fn build(root: &Path, target_dir: &Path, toolchain: &Toolchain) -> Result<Minifier> {
        let folder = target_dir.join("minify");
        let build = "build --quiet --locked --package fangcun-minify --example minify --features libraries";
        capture(toolchain.cargo(root, &folder).args(build.split(' ')))?;
        Ok(Minifier { folder })
    }

    /// `name` ends in `.css` or `.js`.
    pub(crate) fn shorten(&self, name: &str, source: &str) -> Result<String> {
        let file = self.folder.join(name);
        fs::write(&file, source)?;
        capture(Command::new(self.folder.join("debug/examples/minify")).arg(&file))?;
        Ok(fs::read_to_string(file)?)
    }
}
