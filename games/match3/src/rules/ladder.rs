//! The levels of the modes that carry one board through rising targets.

/// The total to reach, and the moves for it.
const GEMS: [(u32, u32); 5] = [(1000, 30), (1900, 28), (3000, 27), (4300, 26), (5800, 25)];
const EMOJI_MOVES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ladder {
    Gems,
    /// `pace` is what the bot scores in a move on this board, on average.
    Emoji {
        pace: u32,
    },
}

impl Ladder {
    pub(crate) fn emoji(width: u8, height: u8, diagonals: bool) -> Ladder {
        let _ = (width, height);
        Ladder::Emoji { pace: if diagonals { 600 } else { 200 } }
    }

    /// The target and the moves of a level, counted from 1. `None` past the last.
    pub(crate) fn rung(self, level: u32) -> Option<(u32, u32)> {
        match self {
            Ladder::Gems => GEMS.get(level as usize - 1).copied(),
            Ladder::Emoji { pace } => {
                // Level n asks for what the bot scores in 5 + n moves.
                let bot_moves = u64::from(level) * (u64::from(level) + 11) / 2;
                let target = (bot_moves * u64::from(pace)).next_multiple_of(100);
                Some((target.try_into().ok()?, EMOJI_MOVES))
            }
        }
    }
}

/// Larger boards get more kinds, or their cascades would run on and on.
pub fn emoji_kinds(width: u8, height: u8, diagonals: bool) -> u8 {
    let (six_up_to, seven_up_to) = if diagonals { (64, 90) } else { (81, 121) };
    let area = u32::from(width) * u32::from(height);
    6 + u8::from(area > six_up_to) + u8::from(area > seven_up_to)
}
