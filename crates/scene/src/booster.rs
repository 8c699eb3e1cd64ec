//! Helps that a player earns, keeps in stock and spends.

use fangcun_core::{AnyRecord, Text};

use crate::{Command, Icon};

pub struct Booster {
    /// Its name in the player's stock, as [`Rules::cost`](fangcun_core::Rules::cost) gives it.
    pub key: &'static str,
    pub name: Text,
    /// One line on what it does.
    pub effect: Text,
    pub picture: Icon,
    /// The view answers it by playing the booster, or by arming it, if [`Env::stock`](crate::Env::stock) has one.
    pub command: Command,
    pub when: When,
    /// Whether this game would take it now.
    pub is_usable: fn(&dyn AnyRecord) -> bool,
}

/// Where a booster is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// By the shell, on a level's card.
    Before,
    /// By the view, among its tools.
    InPlay,
    /// By the shell, ahead of a loss.
    OutOfMoves,
}
