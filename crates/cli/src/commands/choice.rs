//! The flags that choose a game, its mode and its options.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fangcun_core::{Engine, Setup};
use fangcun_scene::Game;

use crate::failure::Result;

/// Reads a game's id, and lists the games in help and completions.
pub(super) fn game_parser() -> impl TypedValueParser<Value = &'static Game> {
    let value = |game: &&Game| {
        let modes: Vec<_> = game.engine.spec.modes.iter().map(|mode| mode.id).collect();
        PossibleValue::new(game.engine.spec.id).help(format!("modes: {}", modes.join(", ")))
    };
    PossibleValuesParser::new(fangcun_catalog::GAMES.iter().map(value))
        .try_map(|id| fangcun_catalog::find(&id.to_ascii_lowercase()))
}

#[derive(Args)]
pub(super) struct Choice {
    /// The game to play
    #[arg(value_parser = game_parser(), ignore_case = true)]
    game: &'static Game,

    /// One of the game's modes [default: its first]
    #[arg(long)]
    mode: Option<String>,

    /// The board's width and height, such as 4x4
    #[arg(long)]
    size: Option<String>,

    /// The level to start on
    #[arg(long)]
    level: Option<String>,

    /// Any other option of the mode
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
}

impl Choice {
    pub(super) fn engine(&self) -> Engine {
        self.game.engine
    }

    pub(super) fn setup(&self, seed: u32) -> Result<Setup> {
        let mut setup = Setup::new(self.game.engine.spec, seed);
        if let Some(mode) = &self.mode {
            setup = setup.with_mode(mode)?;
        }
        let named = [("size", &self.size), ("level", &self.level)];
        let named = named.into_iter().filter_map(|(key, value)| Some((key, value.as_deref()?)));
        let others = self.options.iter().map(|pair| pair.split_once('=').unwrap_or((pair, "on")));
        for (key, value) in named.chain(others) {
            setup = setup.with_option(key, value)?;
        }
        Ok(setup)
    }
}
