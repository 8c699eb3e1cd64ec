//! What is kept between visits: settings, games in progress and records, each a JSON object with a version.
//!
//! A value from a newer version is never overwritten, and a damaged one is set aside.

mod backup;
mod records;
mod saves;

use fangcun_core::{InputError, Json, Text, text};

pub(crate) use self::backup::{BACKUP_FORMAT, LARGEST_BACKUP};
pub(crate) use self::records::{Entry, Records, variant};
pub(crate) use self::saves::{Save, Slot};
use crate::Storage;
use crate::settings::Settings;

const VERSION: u32 = 1;
/// Other pages may share the origin.
const PREFIX: &str = "fangcun:";
const SETTINGS: &str = "settings";
pub(crate) const RECORDS: &str = "records";

const CANNOT_SAVE: Text = text(
    "This browser will not let the page save. You can play, but progress is lost when you close it.",
    "浏览器不允许保存数据。可以照常玩，但关闭页面后进度不会保留。",
);
const NEWER: Text = text(
    "Something here was saved by a newer version of Fangcun, and is left as it is.",
    "有存档来自更新版本的方寸，已原样保留。",
);
const DAMAGED: Text = text(
    "A damaged save was set aside. Everything else is safe.",
    "有一份存档已损坏，已单独存放，其余数据不受影响。",
);

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// What the storage would not take. It is read first, so the visit goes on as if it had.
    unsaved: Json,
    warning: Option<Text>,
    warned: Vec<Text>,
}

impl Store {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Store {
        Store { storage, unsaved: Json::Null, warning: None, warned: Vec::new() }
    }

    /// Each kind of trouble is told once a visit.
    pub(crate) fn take_warning(&mut self) -> Option<InputError> {
        self.warning.take().map(InputError::from)
    }

    fn warn(&mut self, trouble: Text) {
        if !self.warned.contains(&trouble) {
            self.warned.push(trouble);
            self.warning = Some(trouble);
        }
    }

    /// The name of one of our values, given its key in the storage.
    pub(crate) fn name_of(key: &str) -> Option<&str> {
        key.strip_prefix(PREFIX)
    }

    fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.unsaved.fields().iter().map(|(name, _)| name.clone()).collect();
        for key in self.storage.keys() {
            names.extend(Store::name_of(&key).filter(|name| !self.is_unsaved(name)).map(str::to_owned));
        }
        names
    }

    fn is_unsaved(&self, name: &str) -> bool {
        *self.unsaved.get(name) != Json::Null
    }

    fn is_newer(&self, name: &str) -> bool {
        self.unsaved.get(name).get("newer").is_true()
    }

    fn stored(&self, name: &str) -> Option<String> {
        self.storage.get(&format!("{PREFIX}{name}"))
    }

    /// `Null` if there is nothing that this version can use.
    fn read(&mut self, name: &str) -> Json {
        if self.is_unsaved(name) {
            return self.unsaved.get(name).clone();
        }
        let Some(written) = self.stored(name) else { return Json::Null };
        let value = Json::parse(&written).unwrap_or_default();
        match value.get("version").as_u32() {
            Some(VERSION) => return value,
            Some(version) if version > VERSION => self.leave_alone(name),
            _ => self.set_aside(name),
        }
        Json::Null
    }

    fn write(&mut self, name: &str, value: Json) {
        let value = value.with("version", VERSION);
        if !self.is_unsaved(name) {
            self.read(name);
        }
        let newer = self.is_newer(name);
        if !newer && self.storage.set(&format!("{PREFIX}{name}"), &value.to_string()) {
            self.forget_unsaved(name);
        } else {
            self.warn(if newer { NEWER } else { CANNOT_SAVE });
            self.unsaved.set(name, value.with("newer", newer));
        }
    }

    fn forget_unsaved(&mut self, name: &str) {
        if let Json::Object(fields) = &mut self.unsaved {
            fields.retain(|(own, _)| own != name);
        }
    }

    fn remove(&mut self, name: &str) {
        if !self.is_newer(name) {
            self.forget_unsaved(name);
            self.storage.remove(&format!("{PREFIX}{name}"));
        }
    }

    /// From now on this visit keeps its own value of that name in memory.
    fn leave_alone(&mut self, name: &str) {
        self.unsaved.set(name, Json::object().with("newer", true));
        self.warn(NEWER);
    }

    fn set_aside(&mut self, name: &str) {
        if let Some(written) = self.stored(name) {
            // Removed first, so that a full storage has room for the copy.
            self.remove(name);
            self.storage.set(&format!("{PREFIX}damaged:{name}"), &written);
        }
        self.warn(DAMAGED);
    }

    pub(crate) fn settings(&mut self) -> Settings {
        Settings(self.read(SETTINGS))
    }

    /// Reads before it writes, so that another tab's changes stay.
    pub(crate) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        change(&mut settings);
        self.write(SETTINGS, settings.0.clone());
        settings
    }

    pub(crate) fn records(&mut self) -> Records {
        let (mut records, whole) = Records::from_json(&self.read(RECORDS));
        if !whole {
            self.set_aside(RECORDS);
            self.write(RECORDS, records.to_json());
        } else if self.is_unsaved(RECORDS) && !self.is_newer(RECORDS) {
            // Another tab may have stored what this one could not.
            let stored = self.stored(RECORDS).and_then(|written| Json::parse(&written));
            records.merge(&Records::from_json(&stored.unwrap_or_default()).0);
        }
        records
    }

    /// Reads before it writes, so that another tab's records stay.
    pub(crate) fn change_records(&mut self, change: &dyn Fn(&mut Records)) -> Records {
        let mut records = self.records();
        change(&mut records);
        self.write(RECORDS, records.to_json());
        records
    }
}
