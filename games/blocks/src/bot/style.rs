//! Ways to play, as data: what each clear earns, and what each feature of a position is worth.

use super::features::{self as feature, WEIGHTS};
use super::learned::LEARNED;
use super::standing::{Outcome, Standing};
use crate::movegen::Placement;
use crate::piece::Spin;

/// All figures are in thousandths of a row sent.
#[derive(Clone, Copy)]
pub struct Style {
    pub weights: [i16; WEIGHTS],
    pub plans_spins: bool,
    /// For each row sent.
    pub attack: i16,
    /// For a clear without a spin, by its rows, from one.
    pub plain_clear: [i16; 4],
    /// For a clear that follows another.
    pub combo: i16,
    /// For each piece, times the square of the rows above `SAFE_HEIGHT`: the risk of a sudden attack.
    pub fear: i16,
    /// The sixteenths of the tidy style's weights that it always adds to its own.
    pub caution: i32,
    /// Each row of trouble beyond this adds two more.
    pub calm: i32,
}

/// No stack that leaves room to play is rated lower.
const WORST: i32 = -400_000;
const SAFE_HEIGHT: i32 = 7;

const fn with(mut weights: [i16; WEIGHTS], mut changes: &[(usize, &[i16])]) -> [i16; WEIGHTS] {
    while let [(first, table), rest @ ..] = changes {
        weights.split_at_mut(*first).1.split_at_mut(table.len()).0.copy_from_slice(table);
        changes = rest;
    }
    weights
}

const FLAT: [i16; WEIGHTS] = with(
    [0; WEIGHTS],
    &[
        (feature::HEIGHT, &[-20, -60, -250, -1200]),
        (feature::HOLE, &[-500]),
        (feature::ROW_WITH_HOLE, &[-700]),
        (feature::COVER, &[-50]),
        (feature::NEXT_COVER, &[-120]),
        (feature::ROW_TRANSITION, &[-70]),
        (feature::STEP, &[-40]),
        (feature::STEP_SQUARED, &[-14]),
    ],
);

impl Style {
    /// Sends all it can: T-spins and four rows, back to back.
    pub const STRONGEST: Style = Style {
        weights: LEARNED,
        plans_spins: true,
        attack: 1000,
        plain_clear: [0; 4],
        combo: 0,
        fear: -5,
        caution: 3,
        calm: 12,
    };

    /// Keeps the stack low and flat, and digs.
    pub const TIDY: Style = Style {
        weights: FLAT,
        plans_spins: false,
        attack: 0,
        plain_clear: [150, 300, 450, 600],
        combo: 0,
        fear: -5,
        caution: 0,
        calm: i32::MAX,
    };

    /// Keeps a well at a wall, and waits for the I.
    pub const FOURS: Style = Style {
        weights: with(
            FLAT,
            &[
                (feature::HEIGHT, &[0, -20, -250, -1200]),
                (feature::WELL_PLACE, &[300]),
                (feature::READY_ROWS, &[0, 300, 600, 900, 1200, 1350, 1500]),
            ],
        ),
        attack: 700,
        plain_clear: [-450, -1100, -1500, 0],
        ..Style::TIDY
    };

    /// Clears with piece after piece.
    pub const COMBOS: Style = Style { plans_spins: false, combo: 900, ..Style::STRONGEST };

    /// Stays low, and takes any clear that brings it down to the garbage.
    pub const DEFENDER: Style = Style {
        plans_spins: false,
        plain_clear: [200, 400, 600, 600],
        caution: 12,
        calm: 6,
        ..Style::STRONGEST
    };

    /// Would rather spin than clear four rows.
    pub const SPINS: Style = Style { plain_clear: [0, 0, 0, -1800], ..Style::STRONGEST };

    /// Hates to break its back-to-back.
    pub const THRIFTY: Style = Style { plain_clear: [-300, -300, -300, 0], ..Style::STRONGEST };

    /// Attacks as soon as it can, and fears no height.
    pub const RECKLESS: Style = Style { attack: 1200, fear: 0, calm: 16, ..Style::STRONGEST };

    /// The sixteenths of the tidy style's weights that trouble adds. Trouble is height, to which rows with holes
    /// and waiting garbage add double.
    pub(super) fn alarm(&self, standing: &Standing) -> i32 {
        let holed_rows =
            feature::Outline::of(&standing.stack).holes.iter().fold(0, |rows, holes| rows | holes);
        let trouble =
            standing.threatened_height() + 2 * (holed_rows.count_ones() as i32 + i32::from(standing.waiting));
        2 * (trouble - self.calm).clamp(0, 24)
    }

    /// The style for one search. No one set of weights both attacks well and digs well.
    pub(super) fn facing(mut self, standing: &Standing) -> Style {
        let sixteenths = self.caution + self.alarm(standing);
        for (weight, flat) in self.weights.iter_mut().zip(FLAT) {
            *weight += (i32::from(flat) * sixteenths / 16) as i16;
        }
        self
    }

    #[inline]
    pub(super) fn reward(
        &self,
        placement: Placement,
        Outcome { rows, attack }: Outcome,
        after: &Standing,
    ) -> i32 {
        let exposed = (after.threatened_height() - SAFE_HEIGHT).max(0);
        let mut reward = i32::from(self.fear) * exposed * exposed;
        if rows > 0 {
            reward +=
                i32::from(self.attack) * attack as i32 + i32::from(self.combo) * i32::from(after.combo > 1);
            if placement.spin == Spin::None {
                reward += i32::from(self.plain_clear[rows.min(4) as usize - 1]);
            }
        }
        reward
    }

    pub fn worth(&self, standing: &Standing) -> i32 {
        let mut worth = 0;
        feature::measure(standing, self.plans_spins, &mut |at, amount| {
            worth += i32::from(self.weights[at]) * amount
        });
        worth.max(WORST)
    }
}
