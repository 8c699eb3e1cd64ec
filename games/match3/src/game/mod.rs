//! The modes: how a game is dealt, what limits it, and how it is won and lost.

mod deal;
mod generate;
mod ladder;
mod mode;
mod state;

pub use state::Match3;
