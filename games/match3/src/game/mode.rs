//! What a game keeps besides its field.

use std::sync::Arc;

use super::ladder::Ladder;
use crate::level::Level;
use crate::rules::{Booster, Duel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// `number` is `None` for a level from a file.
    Campaign {
        level: Arc<Level>,
        number: Option<u32>,
        /// Those that work once a game.
        spent: Vec<Booster>,
    },
    Ladder {
        ladder: Ladder,
        level: u32,
        target: u32,
    },
    Timed {
        ms_left: u32,
    },
    Zen,
    Duel(Duel),
    /// With its difficulty.
    Puzzle(u32),
    /// The best score in so many moves.
    Daily,
}
