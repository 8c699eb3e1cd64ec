//! The seals that were earned, and the first release's results that may yet earn some.

use fangcun_scene::Game;

use super::entry::Entry;
use super::ledger::Ledger;
use super::save::SaveId;
use super::values::Store;

/// `GAME ID`, or the id of one of the shell's own: the negated moment of the first game to earn it, and its code.
const SEALS: &str = "seals";
/// `GAME ID` of a result.
const UNEXAMINED: &str = "unexamined";
/// A longer game can be watched only for as long as the records hold it.
pub(super) const LONGEST_CODE: usize = 12_000;
/// A review of fewer moves shows little.
const FEWEST_REVIEWED_MOVES: u32 = 10;

pub(crate) struct Seals(Ledger);

impl Seals {
    pub(crate) const REVIEW: &str = "review";

    pub(crate) fn read(store: &Store) -> Seals {
        Seals(store.ledger(SEALS))
    }

    pub(crate) fn earned_at(&self, key: &str) -> Option<i64> {
        self.0.row(key).first()?.as_i64()?.checked_neg()
    }

    pub(crate) fn code(&self, key: &str) -> Option<&str> {
        self.0.row(key).get(1)?.as_str()
    }

    pub(crate) fn award(store: &Store, key: &str, at_unix_ms: i64, code: Option<&str>) {
        let code = code.filter(|code| code.len() <= LONGEST_CODE);
        store.raise(SEALS, key, &[at_unix_ms.saturating_neg().into(), code.into()]);
    }

    pub(super) fn note_reviews(store: &Store, entries: &[Entry]) {
        let is_fine = |entry: &&Entry| {
            entry.accuracy >= Some(95) && !entry.assisted && entry.moves >= FEWEST_REVIEWED_MOVES
        };
        for entry in entries.iter().filter(is_fine) {
            Seals::award(store, Seals::REVIEW, entry.at_unix_ms, entry.code.as_deref());
        }
    }

    pub(super) fn examine_later(store: &Store, game: &Game, entries: &[Entry]) {
        store.change_ledger(UNEXAMINED, &mut |unexamined| {
            for entry in entries.iter().filter(|entry| entry.code.is_some() && !entry.assisted) {
                unexamined.raise(&format!("{} {}", game.id(), entry.id), Vec::new());
            }
        });
    }

    pub(crate) fn has_unexamined(store: &Store) -> bool {
        store.ledger(UNEXAMINED).rows().next().is_some()
    }

    /// Takes one off the list.
    pub(crate) fn take_unexamined(store: &Store) -> Option<(&'static Game, SaveId)> {
        let key = store.ledger(UNEXAMINED).rows().next()?.0.to_owned();
        store.change_ledger(UNEXAMINED, &mut |unexamined| unexamined.forget(&key));
        let (game, id) = key.split_once(' ')?;
        fangcun_catalog::find(game).ok().zip(SaveId::parse(id))
    }
}
