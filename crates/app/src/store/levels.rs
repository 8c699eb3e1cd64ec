//! The levels that the player has made, as a ledger for each game.

use fangcun_core::Json;
use fangcun_scene::Game;

use super::values::Store;

/// A row is `[edited at, removed, file, unreadable text]`, so the later edit wins a merge.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct OwnLevel {
    pub id: u32,
    pub edited_at: i64,
    /// It is kept all the same, to be taken back.
    pub is_removed: bool,
    pub file: String,
    /// What was typed since, if that cannot be read as a file.
    pub unreadable: Option<String>,
}

fn ledger_name(game: &Game) -> String {
    format!("levels:{}", game.id())
}

impl OwnLevel {
    /// The latest first.
    pub(crate) fn all(store: &Store, game: &Game) -> Vec<OwnLevel> {
        let mut all: Vec<OwnLevel> = Vec::new();
        for level in store.ledger(&ledger_name(game)).rows().filter_map(OwnLevel::of_row) {
            all.insert(all.partition_point(|other| other.edited_at > level.edited_at), level);
        }
        all
    }

    fn of_row((key, row): (&str, &[Json])) -> Option<OwnLevel> {
        let [edited_at, is_removed, file, unreadable, ..] = row else { return None };
        Some(OwnLevel {
            id: key.parse().ok()?,
            edited_at: edited_at.as_i64()?,
            is_removed: is_removed.is_true(),
            file: file.as_str()?.into(),
            unreadable: unreadable.as_str().map(str::to_owned),
        })
    }

    /// As the latest edit, even if it last came from a device whose clock is ahead.
    pub(crate) fn keep(&mut self, store: &Store, game: &Game, now: i64) {
        self.edited_at = now.max(self.edited_at.saturating_add(1));
        let row = [
            self.edited_at.into(),
            self.is_removed.into(),
            self.file.as_str().into(),
            self.unreadable.as_deref().into(),
        ];
        store.raise(&ledger_name(game), &self.id.to_string(), &row);
    }
}
