//! The `fangcun` program: the source of the files under test, and the referee of what a browser reports.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub struct Program(pub PathBuf);

impl Program {
    /// Runs it with `--json`, and reads each line.
    pub fn run(&self, arguments: &[&str]) -> Result<Vec<Value>> {
        let output = Command::new(&self.0).args(arguments).arg("--json").output();
        let output = output.with_context(|| format!("cannot run {}", self.0.display()))?;
        ensure!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(serde_json::Deserializer::from_slice(&output.stdout).into_iter().collect::<Result<_, _>>()?)
    }

    /// Every game and mode, in the catalog's order.
    pub fn modes(&self) -> Result<Vec<(String, String)>> {
        let mut modes = Vec::new();
        for game in self.run(&["games"])? {
            let listed = game["modes"].as_array().into_iter().flatten();
            modes.extend(listed.map(|mode| (word(&game, "game"), word(mode, "mode"))));
        }
        Ok(modes)
    }

    pub fn games(&self) -> Result<Vec<String>> {
        Ok(self.run(&["games"])?.iter().map(|game| word(game, "game")).collect())
    }

    /// The code of the bot's game on seed 1, to its end or for this many moves.
    pub fn bot_code(&self, game: &str, mode: &str, moves: u32) -> Result<String> {
        Ok(word(&self.run(&["bot", game, "--mode", mode, "--moves", &moves.to_string()])?[0], "code"))
    }

    /// The state that a code leads to.
    pub fn verify(&self, code: &str) -> Result<Value> {
        self.run(&["verify", code])?.pop().context("no state")
    }
}

/// A text field of an object; empty if there is none.
pub fn word(object: &Value, key: &str) -> String {
    object[key].as_str().unwrap_or_default().to_owned()
}
