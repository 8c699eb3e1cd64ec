//! Builds the `fangcun` program around the page that `cargo xtask page` made.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use fangcun_bundle::Quality;
use fangcun_e2e::Program;

use crate::page;
use crate::workspace::{cargo, run, target};

/// The program that ships, with the page that ships.
pub(crate) fn release() -> Result<Program> {
    page::build(Quality::Full)?;
    run(cargo("build --release --package fangcun").env("FANGCUN_PAGE", page::path()))?;
    Ok(built("release"))
}

/// A quick build, with the last page built, if there is one.
pub(crate) fn debug() -> Result<Program> {
    let setting = if page::path().exists() { "FANGCUN_PAGE" } else { "FANGCUN_SKIP_PAGE" };
    run(cargo("build --package fangcun").env(setting, page::path()))?;
    Ok(built("debug"))
}

/// Where the last build in this profile left it.
pub(crate) fn built(profile: &str) -> Program {
    Program(target().join(profile).join(format!("fangcun{EXE_SUFFIX}")))
}
