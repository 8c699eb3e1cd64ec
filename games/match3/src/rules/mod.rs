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

pub use game::Match3;

pub(crate) use board::{Board, Content, MOST_COLOURS, Piece, Power, Tile, UNSEEN};
pub(crate) use cells::Cells;
pub(crate) use event::{
    Blast, Blocker, CascadeStep, Cleared, Event, Fall, Hit, Journal, Match, Pattern, Run,
};
pub(crate) use field::{Field, Style};
pub(crate) use goals::{Aim, Goals, MOST_GOALS, Objective};
pub(crate) use matching::{ColourMap, fire_when_swapped};
pub(crate) use swap::{LONGEST_GEMS_SIDE, Swap};
