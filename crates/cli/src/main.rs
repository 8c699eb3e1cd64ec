//! The `fangcun` program: serves and exports the games, and deals, plays, replays and solves them.

mod commands;
mod failure;
mod input;
mod output;
mod picture;
mod site;
mod state;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::output::Output;

/// Fangcun 方寸: five puzzle games in one web page. With no command, serves them and opens the browser.
#[derive(Parser)]
#[command(name = "fangcun", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print one JSON object a line
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome =
        cli.command.unwrap_or_else(|| Command::Serve(Default::default())).run(&Output::new(cli.json));
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
