//! How promising a position is, beyond the points already scored.

use super::packed::{Column, Packed};
use crate::board::Board;
use crate::scoring::Scoring;

/// How many stars there are of each colour.
pub(super) type Counts = [u16; Board::MOST_COLOURS as usize];

pub static mut_w: [std::sync::atomic::AtomicI32; 12] = [const { std::sync::atomic::AtomicI32::new(0) }; 12];
fn w(i: usize) -> i32 { mut_w[i].load(std::sync::atomic::Ordering::Relaxed) }

/// What a beam looks for.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    scoring: Scoring,
    /// The colour that is kept for one last, large pop; `None` if only an empty board matters.
    saved: Option<u8>,
    saved_column: Column,
    lone: i32,
    link: i32,
    saved_link: i32,
    saved_lone: i32,
}

impl Outlook {
    pub(super) fn saving(colour: u8, counts: &Counts, scoring: Scoring) -> Outlook {
        // Shape is priced in what one more star would add to the last pop.
        let stars = u32::from(counts[usize::from(colour)]).max(2);
        let unit = (scoring.group(stars + 1) - scoring.group(stars)) as i32;
        Outlook {
            scoring,
            saved: Some(colour),
            saved_column: Column::solid(colour),
            lone: unit * w(0) / 4,
            link: unit * w(1) / 4,
            saved_link: unit * w(2) / 4,
            saved_lone: unit * w(3) / 4,
        }
    }

    pub(super) fn emptying(scoring: Scoring) -> Outlook {
        Outlook { scoring, saved: None, saved_column: Column::default(), lone: w(0), link: w(1), saved_link: 0, saved_lone: 0 }
    }

    /// The worth of how the stars in one column touch their neighbours.
    #[inline]
    pub(super) fn shape(&self, board: &Packed, slot: usize) -> i32 {
        let column = board.columns[slot];
        let (above, right) = (column.matches_above(), column.matches(board.columns[slot + 1]));
        let lone = column.filled() & !(above | above << 1 | right | column.matches(board.columns[slot - 1]));
        let links = u64::from(above) << 32 | u64::from(right);
        let saved = column.matches(self.saved_column);
        self.link * links.count_ones() as i32 - self.lone * lone.count_ones() as i32
            + self.saved_link * (links & (u64::from(saved) << 32 | u64::from(saved))).count_ones() as i32
            - self.saved_lone * (lone & saved).count_ones() as i32
    }

    /// The worth of the points in hand and of those that the colours' numbers allow, in sixteenths of a point.
    pub(super) fn material(&self, score: u32, counts: &Counts) -> i32 {
        let mut worth = 0;
        for (colour, &count) in (0..).zip(counts) {
            let points = self.scoring.group(count.into()) as i32;
            worth += match self.saved {
                None if count == 1 => -10_000,
                None => i32::from(count).pow(2) * w(4) / 16,
                Some(_) if count == 1 => -w(6) * self.scoring.bonus(0) as i32 / 4,
                Some(saved) if saved == colour => points * w(5),
                Some(_) => points * w(4) / 4,
            };
        }
        worth + if self.saved.is_some() { 16 * score as i32 } else { 0 }
    }
}
