//! The one result of each game that home shows, kept apart so that home need not read the records.

use fangcun_scene::Game;

use super::entry::Entry;
use super::ledger::Ledger;
use super::values::Store;

/// `GAME`: a row of its records, without the code. It is worked out afresh after each merge.
const HEADLINES: &str = "headlines";

pub(crate) struct Headlines(Ledger);

impl Headlines {
    pub(crate) fn read(store: &Store) -> Headlines {
        Headlines(store.ledger(HEADLINES))
    }

    pub(crate) fn of(&self, game: &Game) -> Option<Entry> {
        Entry::from_row(game, "0", self.0.row(game.id()))
    }

    pub(super) fn note(store: &Store, game: &Game, best: Option<&Entry>) {
        store.change_ledger(HEADLINES, &mut |headlines| {
            headlines.forget(game.id());
            if let Some(best) = best {
                headlines.raise(game.id(), Entry { code: None, ..best.clone() }.to_row());
            }
        });
    }
}
