//! Named values in the browser's storage, each a JSON object with a version.
//!
//! A value from a newer version is never overwritten, what cannot be read is set aside, and what cannot be written
//! lasts for the visit.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use fangcun_core::{Json, Text, text};

use crate::settings::Settings;

pub(super) const VERSION: u32 = 2;
/// Other pages may share the origin.
pub(super) const FIRST_PREFIX: &str = "fangcun:";
/// The first release may share it too, and reads none of these keys.
const PREFIX: &str = "fangcun:2:";
pub(super) const SETTINGS: &str = "settings";
pub(super) const SET_ASIDE: &str = "damaged:";

const CANNOT_SAVE: Text = text(
    "This browser will not let the page save. You can play, but progress is lost when you close it.",
    "浏览器不允许保存数据。可以照常玩，但关闭页面后进度不会保留。",
);
pub(super) const NEWER: Text = text(
    "Something here was saved by a newer version of Fangcun, and is left as it is.",
    "有存档来自更新版本的方寸，已原样保留。",
);
const DAMAGED: Text = text(
    "Something saved here was damaged. All that could be read is kept, and the rest is set aside for your next backup.",
    "有存档已损坏。能读出的部分都已保留，其余部分已单独存放，会随备份一起导出。",
);

const DAMAGED_AND_FULL: Text = text(
    "Something saved here was damaged, and the browser has no room to save more. Back up now, to keep all that is left.",
    "有存档已损坏，而且浏览器已存不下更多数据。请立即导出备份，保住其余内容。",
);

/// Strings by key, as `localStorage` keeps them.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub(crate) struct Store {
    storage: RefCell<Box<dyn Storage>>,
    /// What the storage would not take, or holds a newer value for. It is read first.
    unsaved: RefCell<BTreeMap<String, String>>,
    failed_writes: Cell<u32>,
    warning: Cell<Option<Text>>,
    warned: RefCell<Vec<Text>>,
}

impl Store {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage: storage.into(),
            unsaved: RefCell::default(),
            failed_writes: Cell::default(),
            warning: Cell::default(),
            warned: RefCell::default(),
        }
    }

    /// Each kind of trouble is told once a visit.
    pub(crate) fn take_warning(&self) -> Option<Text> {
        self.warning.take()
    }

    pub(super) fn warn(&self, trouble: Text) {
        if !self.warned.borrow().contains(&trouble) {
            self.warned.borrow_mut().push(trouble);
            self.warning.set(Some(trouble));
        }
    }

    pub(super) fn failed_writes(&self) -> u32 {
        self.failed_writes.get()
    }

    /// Whether a key of the storage is one of ours.
    pub(crate) fn owns(key: &str) -> bool {
        key.starts_with(PREFIX)
    }

    /// The names that start with `kind`.
    pub(super) fn names(&self, kind: &str) -> Vec<String> {
        let (unsaved, keys) = (self.unsaved.borrow(), self.storage.borrow().keys());
        let stored = keys
            .iter()
            .filter_map(|key| key.strip_prefix(PREFIX))
            .filter(|name| !unsaved.contains_key(*name));
        stored
            .chain(unsaved.keys().map(String::as_str))
            .filter(|name| name.starts_with(kind))
            .map(str::to_owned)
            .collect()
    }

    /// What the first release stored, by name.
    pub(super) fn first_release_values(&self) -> Vec<(String, String)> {
        let storage = self.storage.borrow();
        let value = |key: String| {
            let name = key
                .strip_prefix(FIRST_PREFIX)
                .filter(|name| !name.starts_with(|it: char| it.is_ascii_digit()))?;
            Some((name.to_owned(), storage.get(&key)?))
        };
        storage.keys().into_iter().filter_map(value).collect()
    }

    fn stored(&self, name: &str) -> Option<String> {
        self.storage.borrow().get(&format!("{PREFIX}{name}"))
    }

    fn is_newer(written: &str) -> bool {
        let version =
            written.strip_prefix("{\"version\":").map(|rest| rest.split([',', '}']).next()?.parse().ok());
        version.flatten() > Some(VERSION)
    }

    /// The value as it is written, unless a newer version wrote it.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        let unsaved = self.unsaved.borrow().get(name).cloned();
        let written = unsaved.or_else(|| self.stored(name))?;
        if Store::is_newer(&written) {
            self.warn(NEWER);
            return None;
        }
        Some(written)
    }

    /// What lies in the storage under a value that this visit could not write, or under a newer one.
    pub(super) fn hidden_text(&self, name: &str) -> Option<String> {
        self.stored(name)
            .filter(|written| self.unsaved.borrow().contains_key(name) || Store::is_newer(written))
    }

    /// Whether nothing lies under this name, not even a newer version's value.
    pub(super) fn is_free(&self, name: &str) -> bool {
        self.stored(name).is_none() && !self.unsaved.borrow().contains_key(name)
    }

    pub(super) fn put_text(&self, name: &str, written: String) {
        let is_newer = self.stored(name).is_some_and(|stored| Store::is_newer(&stored));
        if !is_newer && self.storage.borrow_mut().set(&format!("{PREFIX}{name}"), &written) {
            self.unsaved.borrow_mut().remove(name);
        } else {
            self.warn(if is_newer { NEWER } else { CANNOT_SAVE });
            self.failed_writes.update(|count| count + 1);
            self.unsaved.borrow_mut().insert(name.to_owned(), written);
        }
    }

    /// For a value that turns out to be a newer version's: this visit sees it no more.
    pub(super) fn leave_alone(&self, name: &str) {
        self.unsaved
            .borrow_mut()
            .insert(name.to_owned(), Json::object().with("version", VERSION + 1).to_string());
        self.warn(NEWER);
    }

    pub(super) fn remove(&self, name: &str) {
        self.unsaved.borrow_mut().remove(name);
        if !self.stored(name).is_some_and(|stored| Store::is_newer(&stored)) {
            self.storage.borrow_mut().remove(&format!("{PREFIX}{name}"));
        }
    }

    /// `Null` if there is nothing that this version can use.
    pub(super) fn read(&self, name: &str) -> Json {
        let Some(written) = self.text(name) else { return Json::Null };
        Json::parse(&written).filter(|value| value.get("version").as_u32() == Some(VERSION)).unwrap_or_else(
            || {
                self.remove(name);
                self.set_aside(name, &written);
                Json::Null
            },
        )
    }

    pub(super) fn write(&self, name: &str, value: &Json) {
        self.put_text(name, versioned(value).to_string());
    }

    /// Keeps what could not be read, beside any earlier remains of the same value.
    pub(super) fn set_aside(&self, name: &str, remains: &str) {
        let sum = fangcun_core::code::checksum(remains.as_bytes());
        let failed_writes = self.failed_writes();
        self.write(&format!("{SET_ASIDE}{name}:{sum:08x}"), &Json::object().with("text", remains));
        self.warn(if self.failed_writes() == failed_writes { DAMAGED } else { DAMAGED_AND_FULL });
    }

    pub(crate) fn settings(&self) -> Settings {
        Settings(self.read(SETTINGS))
    }

    /// Reads before it writes, so that another tab's changes stay.
    pub(crate) fn change_settings(&self, change: &dyn Fn(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        change(&mut settings);
        self.write(SETTINGS, &settings.0);
        settings
    }

    /// Takes each of these settings that has no value here.
    pub(super) fn merge_settings(&self, theirs: &Json) {
        const MOST_KEYS: usize = 200;
        let mut ours = self.read(SETTINGS);
        for (section, values) in theirs.fields().iter().take(MOST_KEYS) {
            for (key, value) in values.fields().iter().take(MOST_KEYS) {
                if *ours.get(section).get(key) == Json::Null {
                    ours.entry(section).set(key, value.clone());
                }
            }
        }
        self.write(SETTINGS, &ours);
    }
}

/// The version comes first, where it can be seen without reading the rest.
fn versioned(value: &Json) -> Json {
    let fields = value.fields().iter().filter(|(key, _)| key != "version").cloned();
    Json::Object([("version".to_owned(), VERSION.into())].into_iter().chain(fields).collect())
}
