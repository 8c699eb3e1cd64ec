//! Pop the stars: its rules, its solver and its view.

mod board;
mod game;
mod notation;
mod rules;
mod scoring;
mod solver;
mod view;

pub use board::{Board, Power, Shift, Star};
pub use game::GAME;
pub use notation::{LARGEST_INPUT_BYTES, parse_boards};
pub use rules::{Action, Cause, Event, Prop, SPEC, Stars};
pub use scoring::Scoring;
pub use solver::{Aim, Plan, Planner};
