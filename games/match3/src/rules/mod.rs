//! How a board plays. A `Field` runs cascades on a `Bitboard`, and tells of them in [`Event`]s.

mod action;
mod bitboard;
mod clearing;
mod duel;
mod event;
mod field;
mod goals;
mod gravity;
mod layout;
mod matching;
mod nian;
mod shuffle;
mod swallow;
#[cfg(test)]
mod tests;

pub use action::{Action, Booster};
pub use duel::{DUEL_ROUNDS, Duel};
pub use event::{Blast, Blocker, CascadeStep, Cleared, Event, Fall, Hit, Match, Pattern, Run};
pub use goals::{Aim, MOST_GOALS, Objective};
pub use nian::{Nian, Throw};

pub(crate) use bitboard::{Bitboard, Shapes};
pub(crate) use event::Journal;
pub(crate) use field::{Aftermath, Field, Refills, Style, Terms};
pub(crate) use goals::Goals;
pub(crate) use layout::{SWAP_STEPS, TRAPPED, below};
