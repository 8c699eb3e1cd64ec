//! Rows by key, of which the greater wins. So ledgers merge in any order, any number of times, to the same end.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use fangcun_core::Json;

use super::values::{Store, VERSION};

pub(super) const LEDGER: &str = "ledger:";

/// Rows compare field by field, so a ledger puts first what decides between two of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ledger(BTreeMap<String, Vec<Json>>);

impl Ledger {
    /// Empty if there is none.
    pub(crate) fn row(&self, key: &str) -> &[Json] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    /// The row's first field.
    pub(crate) fn number(&self, key: &str) -> Option<u32> {
        self.row(key).first()?.as_u32()
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// In the order of their keys.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (&str, &[Json])> {
        self.0.iter().map(|(key, row)| (key.as_str(), row.as_slice()))
    }

    /// Takes the row, unless the key has a greater one.
    pub(crate) fn raise(&mut self, key: &str, row: Vec<Json>) {
        if !self.has(key) || self.row(key) < row.as_slice() {
            self.0.insert(key.to_owned(), row);
        }
    }

    /// A merge may bring it back, so this is only for rows that would be forgotten again.
    pub(crate) fn forget(&mut self, key: &str) {
        self.0.remove(key);
    }

    /// Of the rows that `is_among` picks, forgets all but the `room` greatest.
    pub(crate) fn keep_greatest(&mut self, room: usize, is_among: &dyn Fn(&str, &[Json]) -> bool) {
        let among = self.rows().filter(|(key, row)| is_among(key, row));
        let by_row: BTreeSet<_> = among.map(|(key, row)| (row.to_vec(), key.to_owned())).collect();
        by_row.iter().rev().skip(room).for_each(|(_, key)| self.forget(key));
    }

    pub(super) fn merge(&mut self, other: &Ledger) {
        other.rows().for_each(|(key, row)| self.raise(key, row.to_vec()));
    }

    /// Takes a row as it is written, with its key in front, and says whether it was one.
    pub(super) fn take(&mut self, written: &Json) -> bool {
        let [Json::String(key), row @ ..] = written.items() else { return false };
        self.raise(key, row.to_vec());
        true
    }

    pub(super) fn written_rows(&self) -> impl Iterator<Item = Json> {
        self.rows().map(|(key, row)| Json::List([&[key.into()], row].concat()))
    }

    /// A row a line, so that damage costs only the lines that it touches.
    fn write(&self) -> String {
        let mut written = opening();
        for (index, row) in self.written_rows().enumerate() {
            let _ = write!(written, "{}\n{row}", if index == 0 { "" } else { "," });
        }
        written + "\n]}"
    }

    /// Also gives the lines that could not be read.
    fn read(written: &str) -> (Ledger, String) {
        let (mut ledger, mut remains, opening) = (Ledger::default(), String::new(), opening());
        for line in written.lines().filter(|&line| line != opening && line != "]}") {
            if !Json::parse(line.trim_end_matches(',')).is_some_and(|row| ledger.take(&row)) {
                remains = remains + line + "\n";
            }
        }
        (ledger, remains)
    }
}

fn opening() -> String {
    format!("{{\"version\":{VERSION},\"rows\":[")
}

impl Store {
    /// It is parsed at each call, so a screen reads it when it opens or refreshes, and not as it draws.
    pub(crate) fn ledger(&self, name: &str) -> Ledger {
        let name = format!("{LEDGER}{name}");
        let (mut ledger, remains) = Ledger::read(&self.text(&name).unwrap_or_default());
        if !remains.is_empty() {
            // The readable part is smaller than the whole was, so it is sure to fit, and goes first.
            self.put_text(&name, ledger.write());
            self.set_aside(&name, &remains);
        }
        // Another tab may have stored what this one could not.
        if let Some(stored) = self.hidden_text(&name).filter(|stored| stored.starts_with(&opening())) {
            ledger.merge(&Ledger::read(&stored).0);
        }
        ledger
    }

    /// Reads before it writes, so that another tab's rows stay.
    pub(crate) fn change_ledger(&self, name: &str, change: &mut dyn FnMut(&mut Ledger)) {
        let before = self.ledger(name);
        let mut ledger = before.clone();
        change(&mut ledger);
        if ledger != before {
            self.put_text(&format!("{LEDGER}{name}"), ledger.write());
        }
    }

    pub(crate) fn raise(&self, name: &str, key: &str, row: &[Json]) {
        self.change_ledger(name, &mut |ledger| ledger.raise(key, row.to_vec()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn ledger(rows: &[(u8, u8)]) -> Ledger {
        let mut ledger = Ledger::default();
        rows.iter().for_each(|&(key, value)| ledger.raise(&format!("k\n{}", key % 8), vec![value.into()]));
        ledger
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn merging_in_either_order_or_twice_comes_to_the_same(ours: Vec<(u8, u8)>, theirs: Vec<(u8, u8)>) {
            let (mut one, mut other) = (ledger(&ours), ledger(&theirs));
            one.merge(&ledger(&theirs));
            other.merge(&ledger(&ours));
            other.merge(&one);
            prop_assert_eq!(&one, &other);
            prop_assert!(Json::parse(&one.write()).is_some());
            prop_assert_eq!(Ledger::read(&one.write()), (other, String::new()));
        }
    }

    #[test]
    fn a_ledger_that_is_cut_short_loses_only_its_last_row() {
        let written = ledger(&[(1, 10), (2, 20), (3, 30)]).write();
        let (read, remains) = Ledger::read(&written[..written.len() - 5]);
        assert_eq!((read, remains.as_str()), (ledger(&[(1, 10), (2, 20)]), "[\"k\\u000a3\",3\n"));
    }
}
