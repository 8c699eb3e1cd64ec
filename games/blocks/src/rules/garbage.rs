//! Garbage: the rows that dig starts with, and those that wait at a field in a match.

use fangcun_core::Rng;

use crate::field::Field;
use crate::piece::WIDTH;

const RIPE_AFTER_MS: u32 = 500;
const MOST_RISING_ROWS: usize = 8;

/// Any column but that of the last hole.
fn next_hole(last: Option<usize>, rng: &mut Rng) -> usize {
    match last {
        Some(last) => (last + 1 + rng.below(WIDTH as u32 - 1) as usize) % WIDTH,
        None => rng.below(WIDTH as u32) as usize,
    }
}

/// Rows with one hole each, never straight above the one below.
pub(super) fn rows_to_dig(rows: usize, rng: &mut Rng) -> Field {
    let mut holes = vec![0; rows];
    let mut hole = next_hole(None, rng);
    for place in holes.iter_mut().rev() {
        *place = hole;
        // Released codes count on the draw that follows the last row.
        hole = next_hole(Some(hole), rng);
    }
    let mut field = Field::default();
    field.raise(&holes);
    field
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct WaitingRow {
    hole: usize,
    ripe_at_ms: u32,
}

/// What the meter shows. The holes are hidden until they rise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Incoming {
    /// Oldest first.
    rows: Vec<WaitingRow>,
    last_hole: Option<usize>,
    rng: Rng,
}

impl Incoming {
    pub(super) fn new(rng: Rng) -> Incoming {
        Incoming { rows: Vec::new(), last_hole: None, rng }
    }

    pub(crate) fn rows(&self) -> u32 {
        self.rows.len() as u32
    }

    pub(crate) fn ripe_rows(&self, now_ms: u32) -> u32 {
        self.rows.iter().take_while(|row| row.ripe_at_ms <= now_ms).count() as u32
    }

    pub(super) fn receive(&mut self, rows: u32, now_ms: u32) {
        let hole = next_hole(self.last_hole, &mut self.rng);
        self.last_hole = Some(hole);
        let row = WaitingRow { hole, ripe_at_ms: now_ms.saturating_add(RIPE_AFTER_MS) };
        self.rows.extend((0..rows).map(|_| row));
    }

    /// Returns how many rows there were to cancel.
    pub(super) fn cancel(&mut self, rows: u32) -> u32 {
        self.rows.drain(..rows.min(self.rows()) as usize).count() as u32
    }

    /// The holes of the rows that rise now, first to rise first.
    pub(super) fn take_ripe(&mut self, now_ms: u32) -> Vec<usize> {
        let rising = MOST_RISING_ROWS.min(self.ripe_rows(now_ms) as usize);
        self.rows.drain(..rising).map(|row| row.hole).collect()
    }
}
