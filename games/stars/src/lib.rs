//! Pop the stars: its rules, its solver and its view.

mod board;
mod game;
pub mod notation;
mod rules;
mod scoring;
mod solver;
mod view;

pub use board::Board;
pub use game::GAME;
pub use scoring::Scoring;
pub use solver::{Aim, Plan, Planner};
