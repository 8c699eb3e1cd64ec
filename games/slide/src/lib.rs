//! The sliding puzzle: its rules, notation, solvers and view.

mod board;
pub mod notation;
mod rules;
pub mod solver;
mod spec;

pub use board::Board;
pub use rules::{Event, Push, Slide};
pub use spec::SPEC;
