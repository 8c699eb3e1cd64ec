//! How good a stack looks, and what a clear is worth to the bot.

use crate::piece::{Spin, WIDTH};
use crate::stack::{Stack, bit_length};

const HOLE: i32 = -420;
/// For each filled cell above a column's highest hole.
const COVER: i32 = -35;
const ROW_TRANSITION: i32 = -28;
const STEP: i32 = -14;
const STEP_SQUARED: i32 = -5;
/// For each row of the highest column above these heights.
const DANGER: [(i32, i32); 3] = [(0, -10), (9, -90), (14, -500)];
/// For each row, up to four, that an I in the well would clear.
const READY_ROW: i32 = 45;
/// By the rows that a T would clear in a slot with a roof.
const SPIN_SLOT: [i32; 3] = [330, 480, 640];

/// Rewards by rows cleared.
const PLAIN_CLEAR: [i32; 5] = [0, -190, -200, -160, 520];
const SPIN_CLEAR: [i32; 5] = [0, 120, 720, 1000, 1000];
const EMPTY_FIELD: i32 = 1200;
const DUG_ROW: i32 = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Builds for four-row clears and T-spins.
    Score,
    /// Keeps the stack low and flat.
    Safe,
}

impl Style {
    pub(super) fn reward(self, rows: u32, spin: Spin, after: &Stack) -> i32 {
        match self {
            _ if rows == 0 => 0,
            Style::Safe => DUG_ROW * rows as i32,
            Style::Score => {
                let table = if spin == Spin::Full { &SPIN_CLEAR } else { &PLAIN_CLEAR };
                table[rows.min(4) as usize] + if after.height() == 0 { EMPTY_FIELD } else { 0 }
            }
        }
    }

    pub(super) fn value(self, stack: &Stack) -> i32 {
        let columns = &stack.columns;
        let mut heights = [0; WIDTH];
        let (mut value, mut top, mut well) = (0, 0, 0);
        for x in 0..WIDTH {
            let height = bit_length(columns[x]);
            let holes = !columns[x] & ((1 << height) - 1);
            if holes != 0 {
                value += HOLE * holes.count_ones() as i32 + COVER * (height - bit_length(holes)) as i32;
            }
            heights[x] = height as i32;
            top = top.max(heights[x]);
            if heights[x] <= heights[well] {
                well = x;
            }
        }
        for (height, weight) in DANGER {
            value += weight * (top - height).max(0);
        }

        let wall = (1 << top) - 1;
        let (mut left, mut left_height, mut beside_well) = (wall, None, u64::MAX);
        for x in 0..WIDTH {
            if self == Style::Score && x == well {
                continue;
            }
            value += ROW_TRANSITION * (left ^ columns[x]).count_ones() as i32;
            let step = left_height.map_or(0, |left: i32| (left - heights[x]).abs());
            value += STEP * step + STEP_SQUARED * step * step;
            (left, left_height) = (columns[x], Some(heights[x]));
            beside_well &= columns[x];
        }
        value += ROW_TRANSITION * (left ^ wall).count_ones() as i32;
        if self == Style::Score {
            value += READY_ROW * (beside_well >> heights[well]).trailing_ones().min(4) as i32;
            value += spin_slot(columns, &heights);
        }
        value
    }
}

/// The worth of the first slot that a T could spin into, point down. It pays back the hole under the roof.
fn spin_slot(columns: &[u64; WIDTH], heights: &[i32; WIDTH]) -> i32 {
    for x in 1..WIDTH - 1 {
        let floor = heights[x];
        let (left, right) = (columns[x - 1] >> floor, columns[x + 1] >> floor);
        if (left & 7, right) == (0b101, 1) || (left, right & 7) == (1, 0b101) {
            // The T fills three cells of its upper row, and the lower row is known to be filled beside it.
            let others = columns[..x - 1].iter().chain(&columns[x + 2..]);
            let full = others.fold(0b11, |full, column| full & column >> floor);
            return SPIN_SLOT[full.count_ones() as usize];
        }
    }
    0
}
