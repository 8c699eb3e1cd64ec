//! `fangcun games`: the games, their modes and each mode's options.

use fangcun_catalog::GAMES;
use fangcun_core::{GameOption, Json, Mode};

use crate::failure::Result;
use crate::output::Output;

pub(super) fn run(output: &Output) -> Result {
    for spec in GAMES.iter().map(|game| game.spec()) {
        let json = Json::object()
            .with("game", spec.id)
            .with("name", Json::object().with("en", spec.name.en).with("zh", spec.name.zh))
            .with("modes", Json::list(spec.modes.iter().map(mode_json)));
        output.result(&json, || {
            let modes: String = spec.modes.iter().map(mode_lines).collect();
            format!("{}: {} {}\n{modes}", spec.id, spec.name.en, spec.name.zh)
        })?;
    }
    Ok(())
}

/// The least, most and default values, as a flag takes them.
fn values(option: &GameOption) -> [String; 3] {
    let (least, most) = option.range();
    [least, most, option.default].map(|value| option.spell(value))
}

fn mode_json(mode: &Mode) -> Json {
    let option_json = |option: &GameOption| {
        let [least, most, default] = values(option);
        Json::object().with("key", option.key).with("min", least).with("max", most).with("default", default)
    };
    let options = Json::list(mode.options.iter().map(option_json));
    Json::object().with("mode", mode.id).with("proven", mode.proven).with("options", options)
}

fn mode_lines(mode: &Mode) -> String {
    let mut lines = format!("  {:10}{}\n", mode.id, mode.blurb.en);
    for option in mode.options {
        let [least, most, default] = values(option);
        lines += &format!("{:12}{}: {least} to {most}, default {default}\n", "", option.key);
    }
    lines
}
