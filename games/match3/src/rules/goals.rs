//! What a campaign level asks for, and how far the player has got.

use super::field::Field;
use super::{Content, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Score,
    Colour(u8),
    /// Counted in cells, as crates and moss are.
    Ice,
    Crates,
    Moss,
    Pearls,
    Lanterns,
    Koi,
    /// In cups.
    Tea,
    /// The cells that are still to be inked.
    Ink,
    /// In cells of cord.
    Knots,
    /// In hits.
    Nian,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objective {
    pub aim: Aim,
    /// What there was to do at the start.
    pub total: u32,
    /// 0 once it is met. Moss, and what Nian throws, can make it rise.
    pub left: u32,
}

/// As many as fit beside the board on a phone.
pub(crate) const MOST_GOALS: usize = 4;

/// Each aim with its total.
pub(crate) type Goals = [Option<(Aim, u32)>; MOST_GOALS];

impl Aim {
    /// For an aim that is to clear the board of something, the test for it.
    pub(crate) fn blocker(self) -> Option<fn(Tile) -> bool> {
        match self {
            Aim::Ice => Some(|tile| tile.ice > 0),
            Aim::Crates => Some(|tile| matches!(tile.content, Content::Crate(_))),
            Aim::Moss => Some(|tile| tile.content == Content::Moss),
            _ => None,
        }
    }
}

impl Field {
    pub(crate) fn objectives(&self) -> impl Iterator<Item = Objective> {
        self.goals.iter().flatten().map(|&(aim, total)| {
            let left = match aim {
                Aim::Score => total.saturating_sub(self.score),
                Aim::Colour(colour) => total.saturating_sub(self.collected[usize::from(colour)]),
                Aim::Pearls => total.saturating_sub(self.pearls),
                _ => aim.blocker().map_or(0, |blocker| self.board.count(blocker)),
            };
            Objective { aim, total, left }
        })
    }

    /// False where there are none.
    pub(crate) fn meets_goals(&self) -> bool {
        self.goals[0].is_some() && self.objectives().all(|objective| objective.left == 0)
    }
}
