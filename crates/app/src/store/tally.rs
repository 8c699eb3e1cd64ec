//! How the player stands against each friend who has given a name.

use std::cmp::Ordering;

use fangcun_core::Setup;

use super::progress::deal_key;
use super::values::Store;

/// `DEAL NAME`: the moment, negated so that the first result stands; and 0 for a loss, 1 for a tie, 2 for a win.
const TALLY: &str = "tally";

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub wins: u32,
    pub losses: u32,
}

impl Tally {
    pub(crate) fn with(store: &Store, name: &str) -> Tally {
        let ledger = store.ledger(TALLY);
        let count = |outcome| {
            let is_theirs = |key: &str| key.split_once(' ').is_some_and(|(_, own)| own == name);
            ledger
                .rows()
                .filter(|&(key, row)| {
                    is_theirs(key) && row.get(1).and_then(|it| it.as_u32()) == Some(outcome)
                })
                .count() as u32
        };
        Tally { wins: count(2), losses: count(0) }
    }

    /// `standing` is the player's result against the friend's.
    pub(crate) fn note(store: &Store, name: &str, deal: &Setup, standing: Ordering, unix_ms: i64) {
        store.raise(
            TALLY,
            &format!("{} {name}", deal_key(deal)),
            &[(-unix_ms / 1000).into(), (standing as i32 + 1).into()],
        );
    }
}
