//! Marks of skill that a game's records can earn.

use fangcun_core::{AnyRecord, Text};

pub struct Seal {
    /// Its name in storage, unique within its game.
    pub id: &'static str,
    /// The character that is carved on it.
    pub glyph: char,
    pub name: Text,
    /// One line on how to earn it.
    pub how: Text,
    /// Whether this game, which had no help, shows the feat.
    pub is_earned: fn(&dyn AnyRecord) -> bool,
}

impl Seal {
    pub const fn new(
        id: &'static str,
        glyph: char,
        name: Text,
        how: Text,
        is_earned: fn(&dyn AnyRecord) -> bool,
    ) -> Seal {
        Seal { id, glyph, name, how, is_earned }
    }
}
