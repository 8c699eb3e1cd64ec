//! What a puzzle or a lesson asks for.

use super::score::Clear;
use crate::piece::Spin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    FourRows,
    SpinDouble,
    SpinTriple,
    EmptyField,
    BackToBack,
}

impl Aim {
    pub(crate) fn is_met_by(self, clear: &Clear) -> bool {
        match self {
            Aim::FourRows => clear.rows == 4,
            Aim::SpinDouble => clear.spin == Spin::Full && clear.rows == 2,
            Aim::SpinTriple => clear.spin == Spin::Full && clear.rows == 3,
            Aim::EmptyField => clear.empties_field,
            Aim::BackToBack => clear.back_to_back > 0,
        }
    }
}

/// It is won by the piece that meets the aim, and lost when the pieces or the keys run out first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub(crate) aim: Aim,
    pub(crate) pieces: u32,
    pub(crate) allows_hold: bool,
    pub(crate) most_keys: Option<u32>,
}

impl Task {
    pub(super) const fn new(aim: Aim, pieces: u32) -> Task {
        Task { aim, pieces, allows_hold: false, most_keys: None }
    }
}
