//! How promising a position is, beyond the points already scored.

use super::packed::{Column, Packed};
use crate::board::Board;
use crate::scoring::Scoring;

/// How many stars there are of each colour.
pub(super) type Counts = [u16; Board::MOST_COLOURS as usize];

/// Six counts that say how well a board's stars fit together, ten bits each, so that they add up in one word.
/// Lowest first: lone stars; stranded ones, with none of their colour in their own column or the next; lone stars
/// of the saved colour; the colours in each column; pairs of like neighbours; and such pairs of the saved colour.
pub(super) type Shape = u64;
const FEATURES: usize = 6;
const FEATURE_BITS: usize = 10;

/// What one of each feature is worth on a layer.
pub(super) struct Prices([i32; FEATURES]);

impl Prices {
    #[inline]
    pub(super) fn of(&self, shape: Shape) -> i32 {
        let count = |at: usize| (shape >> (FEATURE_BITS * at)) as i32 & ((1 << FEATURE_BITS) - 1);
        (0..FEATURES).map(|at| self.0[at] * count(at)).sum()
    }
}

/// Found by an evolution strategy on random boards.
struct Weights {
    /// Each feature's worth with many stars left, in 256ths of a star of the saved colour.
    early: [i32; FEATURES],
    /// The same with only the saved colour left: a flaw costs more as the moves that could mend it run out.
    late: [i32; FEATURES],
}

const FOR_SCORE: Weights = Weights { early: [-5, -28, 8, -22, 8, 12], late: [-38, -70, -12, -42, 85, 15] };
const FOR_EMPTYING: Weights = Weights { early: [-87, -80, 0, -26, 14, 0], late: [-63, -230, 0, -20, 28, 0] };

/// No one balance suits every board, so beams take turns with several.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// What the board's shape counts for, in sixteenths.
    pub tidiness: u32,
    /// How much of the points of popping an unsaved colour all at once is counted on, in 256ths.
    pub thrift: i32,
}

/// What a beam looks for. Worth is in sixteenths of a point.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    scoring: Scoring,
    weights: &'static Weights,
    thrift: i32,
    /// The colour that is kept for one last, large pop.
    saved: u8,
    /// If not, only an empty board matters.
    wants_score: bool,
    saved_column: Column,
    pub saved_stars: u32,
    /// The points that shape is priced in.
    unit: i32,
}

impl Outlook {
    /// It leans towards keeping one colour, so that beams which fail do not all fail alike.
    pub(super) fn emptying(kept: u8, style: Style) -> Outlook {
        Outlook {
            scoring: Scoring::PopStar,
            weights: &FOR_EMPTYING,
            thrift: style.thrift / 5,
            saved: kept,
            wants_score: false,
            saved_column: Column::default(),
            saved_stars: 0,
            unit: 6 * style.tidiness as i32,
        }
    }

    pub(super) fn saving(colour: u8, counts: &Counts, scoring: Scoring, style: Style) -> Outlook {
        let saved_stars = u32::from(counts[usize::from(colour)]);
        let one_more = scoring.group(saved_stars.max(2) + 1) - scoring.group(saved_stars.max(2));
        Outlook {
            scoring,
            weights: &FOR_SCORE,
            thrift: style.thrift,
            saved: colour,
            wants_score: true,
            saved_column: Column::solid(colour),
            saved_stars,
            unit: (one_more * style.tidiness / 16).max(1) as i32,
        }
    }

    pub(super) fn prices(&self, left: u32) -> Prices {
        let lateness = (64 * 24 / (24 + left.saturating_sub(self.saved_stars))) as i32;
        let Weights { early, late } = self.weights;
        Prices(std::array::from_fn(|at| {
            self.unit * (early[at] * (64 - lateness) + late[at] * lateness) / 1024
        }))
    }

    /// One column's share of the board's shape.
    #[inline]
    pub(super) fn shape(&self, board: &Packed, slot: usize) -> Shape {
        let [before, column, after] = [board.columns[slot - 1], board.columns[slot], board.columns[slot + 1]];
        let (above, right) = (column.matches_above(), column.matches(after));
        let lone = column.filled() & !(above | above << 1 | right | column.matches(before));
        let saved = column.matches(self.saved_column);
        let palette = board.palettes[slot];
        let stranded =
            palette.once & !(palette.twice | board.palettes[slot - 1].once | board.palettes[slot + 1].once);
        let count = |low: u32, high: u32| u64::from((u64::from(low) | u64::from(high) << 32).count_ones());
        let flaws = count_bits_in_halves(lone, lone & saved);
        let colours = count_bits_in_halves(stranded.into(), palette.once.into());
        flaws
            | colours << FEATURE_BITS
            | count(above, right) << (4 * FEATURE_BITS)
            | count(above & saved, right & saved) << (5 * FEATURE_BITS)
    }

    /// The worth of having this many stars of a colour.
    #[inline]
    pub(super) fn stock(&self, colour: u8, count: u16) -> i32 {
        let points = self.scoring.group(count.into()) as i32;
        match self.wants_score {
            // The last star of a colour can never go.
            false if count == 1 => -100_000,
            true if count == 1 => -6 * (self.scoring.bonus(0) - self.scoring.bonus(3)) as i32,
            true if colour == self.saved => 16 * points,
            false if colour == self.saved => points * self.thrift / 3,
            _ => points * self.thrift / 16,
        }
    }

    /// The worth of points in hand.
    pub(super) fn points(&self, score: u32) -> i32 {
        if self.wants_score { 16 * score as i32 } else { 0 }
    }
}

/// Two population counts for the price of one, two features apart.
#[inline]
fn count_bits_in_halves(low: u32, high: u32) -> Shape {
    let mut bits = u64::from(low) | u64::from(high) << 32;
    bits -= bits >> 1 & 0x5555_5555_5555_5555;
    bits = (bits & 0x3333_3333_3333_3333) + (bits >> 2 & 0x3333_3333_3333_3333);
    bits = ((bits + (bits >> 4)) & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(0x0101_0101);
    (bits >> 24 & 0xff) | (bits >> 56) << (2 * FEATURE_BITS)
}
