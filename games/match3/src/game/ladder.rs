//! The levels of the modes that carry one board through rising targets.

/// The total to reach, and the moves for it.
const GEMS: [(u32, u32); 5] = [(1000, 30), (1900, 28), (3000, 27), (4300, 26), (5800, 25)];
const EMOJI_MOVES: u32 = 20;

/// What the bot scores in a move of emoji, by height and then width from 6. `examples/emoji_pace.rs` prints it.
const PACE: [[u16; 7]; 7] = [
    [90, 102, 110, 117, 118, 120, 131],
    [109, 124, 129, 140, 153, 157, 94],
    [119, 146, 155, 168, 177, 101, 104],
    [140, 160, 182, 199, 111, 112, 115],
    [154, 189, 204, 120, 123, 127, 135],
    [177, 208, 118, 127, 136, 143, 94],
    [189, 119, 135, 142, 149, 97, 102],
];
const DIAGONAL_PACE: [[u16; 7]; 7] = [
    [358, 499, 597, 654, 776, 307, 314],
    [544, 692, 882, 1015, 419, 438, 461],
    [718, 986, 1224, 505, 527, 566, 277],
    [887, 1289, 556, 648, 698, 313, 341],
    [1103, 525, 654, 777, 359, 380, 396],
    [488, 610, 771, 376, 421, 432, 455],
    [537, 753, 382, 429, 470, 509, 554],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ladder {
    Gems,
    Emoji { pace: u32 },
}

impl Ladder {
    pub(crate) fn emoji(width: u8, height: u8, diagonals: bool) -> Ladder {
        let paces = if diagonals { &DIAGONAL_PACE } else { &PACE };
        Ladder::Emoji { pace: paces[usize::from(height - 6)][usize::from(width - 6)].into() }
    }

    /// The target and the moves of a level, counted from 1. `None` past the last.
    pub(crate) fn rung(self, level: u32) -> Option<(u32, u32)> {
        match self {
            Ladder::Gems => GEMS.get(level as usize - 1).copied(),
            Ladder::Emoji { pace } => {
                // Level n asks for what the bot scores in 5 + n/2 moves.
                let quarter_moves = u64::from(level) * (u64::from(level) + 21);
                let target = (quarter_moves * u64::from(pace) / 4).next_multiple_of(100);
                Some((target.try_into().ok()?, EMOJI_MOVES))
            }
        }
    }
}

/// Larger boards get more kinds, or their cascades would run on and on.
pub(crate) fn emoji_kinds(width: u8, height: u8, diagonals: bool) -> u8 {
    let (six_up_to, seven_up_to) = if diagonals { (64, 90) } else { (81, 121) };
    let area = u32::from(width) * u32::from(height);
    6 + u8::from(area > six_up_to) + u8::from(area > seven_up_to)
}
