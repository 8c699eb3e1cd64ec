//! The project's chores, in Rust so that they run wherever the project builds.

mod bench;
mod dist;
mod fuzz;
mod golden;
mod licences;
mod long;
mod page;
mod program;
mod shot;
mod shots;
mod test;
mod tools;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// Builds, tests, measures and packs Fangcun.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Run the lints, the native tests and the browser journeys, installing what they need
    Test(test::Test),
    /// Run what takes too long for every change: all journeys in all browsers, and the tests marked as ignored
    Long(long::Long),
    /// Build target/page/fangcun.html, and print its size by part
    Page(page::Page),
    /// Open the built page in a browser, follow steps, and save screenshots
    Shot(shot::Shot),
    /// Capture every screen in each size, theme and language, in target/shots/
    Shots(shots::Shots),
    /// Run the native and browser benchmarks, and print their figures as Markdown
    Bench(bench::Bench),
    /// Fuzz the parsers and the shell with libFuzzer, which needs a C++ compiler
    Fuzz(fuzz::Fuzz),
    /// Write the single file, the site and an archive of the program in dist/
    Dist,
    /// Freeze a replay, in the catalog, of each mode that has none
    Golden(golden::Golden),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Test(task) => task.run(),
        Task::Long(task) => task.run(),
        Task::Shots(task) => task.run(),
        Task::Bench(task) => task.run(),
        Task::Fuzz(task) => task.run(),
        Task::Dist => dist::build(),
        Task::Golden(task) => task.run(),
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
