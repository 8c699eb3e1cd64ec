//! The bots of a match's ladder, as a player meets them.

use fangcun_core::Text;

use crate::Drawing;

pub struct Rival {
    pub name: Text,
    /// One line on how it plays.
    pub style: Text,
    /// Draws its head on a round medal, 48 across and centred on the origin.
    pub face: fn(&mut Drawing),
}
