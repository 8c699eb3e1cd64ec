//! The rules of both games. [`Match3`] holds a mode and a `Field`, which plays cascades on a [`Board`].

mod board;
mod cells;
mod clearing;
mod event;
mod field;
mod game;
mod goals;
mod gravity;
mod ladder;
mod matching;
mod shuffle;
mod swap;
#[cfg(test)]
mod tests;

pub use board::{Board, Content, MOST_COLOURS, Piece, Power, Tile};
pub use cells::Cells;
pub use event::{Blast, Blocker, CascadeStep, Cleared, Event, Fall, Hit, Match, Run, Shape};
pub use game::Match3;
pub use goals::{Aim, Objective};
pub use swap::Swap;

pub(crate) use board::UNSEEN;
pub(crate) use event::Journal;
pub(crate) use field::{Field, Style};
pub(crate) use goals::{Goals, MOST_GOALS};
pub(crate) use matching::{ColourMap, fire_when_swapped};
pub(crate) use swap::LONGEST_GEMS_SIDE;
