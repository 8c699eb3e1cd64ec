//! The rules of both games. [`Match3`] holds a mode and a `Field`, which plays cascades on a [`Board`].

mod action;
mod clearing;
mod duel;
mod event;
mod field;
mod game;
mod goals;
mod gravity;
mod ladder;
mod matching;
mod nian;
mod shuffle;
#[cfg(test)]
mod tests;

pub use action::{Action, Booster};
pub use duel::{DUEL_ROUNDS, Duel};
pub use event::{Blast, Blocker, CascadeStep, Cleared, Event, Fall, Hit, Match, Pattern, Run};
pub use game::Match3;
pub use goals::{Aim, Objective};
pub use nian::{Nian, Throw};

pub(crate) use crate::board::{
    self, Board, Cells, Content, LONGEST_GEMS_SIDE, Piece, Power, Swap, Tile, UNSEEN,
};
pub(crate) use event::Journal;
pub(crate) use field::{Field, Style};
pub(crate) use goals::{Goals, MOST_GOALS};
pub(crate) use matching::{ColourMap, fire_when_swapped};
