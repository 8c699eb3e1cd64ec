//! The sliding puzzle's tests, in one program so that they are linked once.

mod album;
mod judge;
mod modes;
mod notation;
mod rules;
mod solver;
mod view;

use fangcun_core::{AnyRecord, Goal, Progress, Record, Setup};
use fangcun_slide::{SPEC, Slide};

fn typed(board: &str) -> Record<Slide> {
    Record::new(Setup::new(&SPEC, 0).with_import(board.into())).unwrap()
}

fn sized(size: &str, seed: u32) -> Record<Slide> {
    Record::new(Setup::new(&SPEC, seed).with_option("size", size).unwrap()).unwrap()
}

fn at_level(mode: &str, level: u32, seed: u32) -> Record<Slide> {
    let setup = Setup::new(&SPEC, seed).with_mode(mode).unwrap().with_option("level", &level.to_string());
    Record::new(setup.unwrap()).unwrap()
}

/// The game with the answer of a search played on.
fn searched(record: &dyn AnyRecord, goal: Goal) -> Box<dyn AnyRecord> {
    let mut search = record.search(goal).unwrap();
    while search.step() != Progress::Done {}
    search.best().unwrap().record
}
