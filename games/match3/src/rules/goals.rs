//! What a level asks for, and how far the player has got.

use super::bitboard::Bitboard;
use crate::board::{Content, MOST_COLOURS, Piece};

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
pub const MOST_GOALS: usize = 4;

/// Each aim with its total.
pub(crate) type Goals = [Option<(Aim, u32)>; MOST_GOALS];

impl Aim {
    /// Whether a level says how many. The others ask for all that there is.
    pub fn takes_number(self) -> bool {
        matches!(self, Aim::Score | Aim::Colour(_) | Aim::Pearls | Aim::Tea)
    }
}

/// The goals, and those counts towards them that the board does not show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) goals: Goals,
    pub(crate) score: u32,
    pub(crate) collected: [u32; MOST_COLOURS],
    pub(crate) pearls: u32,
    pub(crate) cups: u32,
    pub(crate) koi_left: u8,
    pub(crate) nian_hits_left: u8,
    /// Pearls still to come. Each one collected makes the next one due.
    pub(crate) pearls_in_store: u8,
    pub(crate) pearls_due: u8,
}

impl Tally {
    pub(crate) fn new(goals: Goals, board: &Bitboard, nian_hits: u8) -> Tally {
        let wanted =
            goals.iter().flatten().find(|(aim, _)| *aim == Aim::Pearls).map_or(0, |&(_, total)| total);
        let drawn = board.odd_where(|content| content == Content::Piece(Piece::Pearl)).count() as u32;
        Tally {
            goals,
            koi_left: board.koi_cells().len() as u8,
            nian_hits_left: board.nian().map_or(0, |_| nian_hits),
            pearls_in_store: wanted.saturating_sub(drawn) as u8,
            ..Tally::default()
        }
    }

    /// `total` matters only to an aim that takes a number.
    pub(crate) fn left(&self, aim: Aim, total: u32, board: &Bitboard) -> u32 {
        let cells = match aim {
            Aim::Score => return total.saturating_sub(self.score),
            Aim::Colour(colour) => return total.saturating_sub(self.collected[usize::from(colour)]),
            Aim::Pearls => return total.saturating_sub(self.pearls),
            Aim::Tea => return total.saturating_sub(self.cups),
            Aim::Koi => return self.koi_left.into(),
            Aim::Nian => return self.nian_hits_left.into(),
            Aim::Ice => board.iced,
            Aim::Ink => board.blank,
            Aim::Knots => board.knotted,
            Aim::Crates => board.odd_where(|content| matches!(content, Content::Crate(_))),
            Aim::Moss => board.odd_where(|content| content == Content::Moss),
            Aim::Lanterns => board.odd_where(|content| matches!(content, Content::Lantern(_))),
        };
        cells.count() as u32
    }

    pub(crate) fn objectives(&self, board: &Bitboard) -> Vec<Objective> {
        let objective =
            |&(aim, total): &(Aim, u32)| Objective { aim, total, left: self.left(aim, total, board) };
        self.goals.iter().flatten().map(objective).collect()
    }

    /// False where there are none.
    pub(crate) fn meets_goals(&self, board: &Bitboard) -> bool {
        self.goals[0].is_some()
            && self.goals.iter().flatten().all(|&(aim, total)| self.left(aim, total, board) == 0)
    }

    pub(crate) fn asks_for(&self, wanted: Aim) -> bool {
        self.goals.iter().flatten().any(|&(aim, _)| aim == wanted)
    }

    pub(crate) fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }
}
