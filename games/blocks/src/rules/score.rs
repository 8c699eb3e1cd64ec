//! What a locked piece earns, and the two chains that raise it.

use crate::piece::Spin;

/// By spin, then by rows.
const CLEAR_POINTS: [[u32; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 1600, 1600], [400, 800, 1200, 1600, 1600]];
const EMPTY_FIELD_POINTS: [u32; 5] = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_EMPTY_FIELD_POINTS: u32 = 3200;
const COMBO_POINTS: u32 = 50;
/// Rows of garbage, by spin and then by rows cleared.
const CLEAR_ATTACK: [[u8; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 6, 6], [0, 2, 4, 6, 6]];
const COMBO_ATTACK: [u8; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const EMPTY_FIELD_ATTACK: u32 = 10;

/// What one locked piece did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clear {
    pub(crate) rows: u32,
    pub(crate) spin: Spin,
    /// The difficult clears that came straight before this one, if it is difficult too.
    pub(crate) back_to_back: u32,
    /// The clearing pieces that came straight before this one, if it clears too.
    pub(crate) combo: u32,
    pub(crate) empties_field: bool,
}

impl Clear {
    /// The rows of garbage that it is worth in a match.
    pub(crate) fn attack(&self) -> u32 {
        let clear = CLEAR_ATTACK[self.spin as usize][self.rows.min(4) as usize];
        let combo = COMBO_ATTACK[(self.combo as usize).min(COMBO_ATTACK.len() - 1)];
        u32::from(clear + combo)
            + self.back_to_back.min(1)
            + EMPTY_FIELD_ATTACK * u32::from(self.empties_field)
    }

    /// At level 1.
    pub(crate) fn points(&self) -> u32 {
        // A painted board can hold more full rows than a piece could make.
        let rows = self.rows.min(4) as usize;
        let plain = CLEAR_POINTS[self.spin as usize][rows];
        let chained = self.back_to_back > 0;
        let bonus = match self.empties_field {
            true if chained && rows == 4 => BACK_TO_BACK_EMPTY_FIELD_POINTS,
            true => EMPTY_FIELD_POINTS[rows],
            false => 0,
        };
        (if chained { plain * 3 / 2 } else { plain }) + bonus + COMBO_POINTS * self.combo
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chains {
    pub(crate) difficult_clears: u32,
    pub(crate) clearing_pieces: u32,
}

impl Chains {
    pub(crate) fn extend(&mut self, rows: u32, spin: Spin, empties_field: bool) -> Clear {
        if rows == 0 {
            self.clearing_pieces = 0;
            return Clear { spin, ..Clear::default() };
        }
        let difficult = rows >= 4 || spin != Spin::None;
        let (back_to_back, combo) = (if difficult { self.difficult_clears } else { 0 }, self.clearing_pieces);
        *self = Chains { difficult_clears: back_to_back + u32::from(difficult), clearing_pieces: combo + 1 };
        Clear { rows, spin, back_to_back, combo, empties_field }
    }
}
