//! The project's chores, in Rust so that they run wherever the project builds.

mod page;
mod shot;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// Builds, tests, measures and packs Fangcun.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build target/page/fangcun.html, and print its size by part
    Page(page::Page),
    /// Open the built page in a browser, follow steps, and save screenshots
    Shot(shot::Shot),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Page(task) => task.run(),
        Task::Shot(task) => task.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
