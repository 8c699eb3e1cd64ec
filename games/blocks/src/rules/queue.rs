//! The pieces to come, in shuffled sets of seven.

use fangcun_core::Rng;

use crate::piece::Kind;

/// How many pieces are shown ahead.
pub(crate) const PREVIEW: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    /// Always longer than the preview.
    coming: Vec<Kind>,
    /// How many of them the player chose.
    chosen: usize,
    rng: Rng,
}

impl Queue {
    /// The `chosen` pieces come before the first set.
    pub(super) fn new(chosen: Vec<Kind>, rng: Rng) -> Queue {
        let mut queue = Queue { chosen: chosen.len(), coming: chosen, rng };
        queue.refill();
        queue
    }

    fn refill(&mut self) {
        if self.coming.len() <= PREVIEW {
            let mut set = Kind::ALL;
            self.rng.shuffle(&mut set);
            self.coming.extend(set);
        }
    }

    pub(super) fn take(&mut self) -> Kind {
        let kind = self.coming.remove(0);
        self.chosen = self.chosen.saturating_sub(1);
        self.refill();
        kind
    }

    pub(super) fn preview(&self) -> &[Kind] {
        &self.coming[..PREVIEW]
    }

    /// The preview, and any chosen pieces beyond it.
    pub(super) fn known(&self) -> &[Kind] {
        &self.coming[..self.chosen.max(PREVIEW)]
    }

    pub(super) fn preview_mut(&mut self) -> &mut [Kind] {
        &mut self.coming[..PREVIEW]
    }
}
