//! Everything that is stored, as one file.

use std::collections::BTreeMap;

use fangcun_catalog::GAMES;
use fangcun_core::{InputError, Json, Text, code, input, text};

use super::ledger::{LEDGER, Ledger};
use super::records::Records;
use super::save::{Save, SaveId};
use super::saves::SAVE;
use super::values::{SET_ASIDE, SETTINGS, Store, VERSION};

pub(crate) const LARGEST_BACKUP: usize = 16 << 20;
/// Of saved games, ledgers and remains together. No browser's storage holds as many.
const MOST_VALUES: usize = 20_000;
const FORMAT: &str = "fangcun-backup";

const NOT_A_BACKUP: Text = text(
    "this is not a Fangcun backup, or it is damaged; nothing was changed",
    "这不是方寸的备份文件，或文件已损坏；未作任何更改",
);
const NEWER: Text = text(
    "this backup comes from a newer version of Fangcun; nothing was changed",
    "这份备份来自更新版本的方寸；未作任何更改",
);

pub(crate) struct Restored {
    /// As `data:` URLs, for the browser's database.
    pub photos: Vec<String>,
    /// Whether the storage took it all. What it did not lasts for the visit.
    pub is_stored: bool,
}

/// The backup in a text that may have other words around it.
pub(crate) fn backup_in(message: &str) -> Option<&str> {
    let start = message[..message.find(FORMAT)?].find('{')?;
    message.get(start..=message.rfind('}').filter(|&end| end > start).unwrap_or(message.len() - 1))
}

/// Of the parsed data, so that an editor may change the file's spacing and encoding.
fn checksum(data: &Json) -> u32 {
    code::checksum(data.to_string().as_bytes())
}

impl Store {
    pub(crate) fn backup(&self, photos: &mut dyn Iterator<Item = &str>) -> String {
        let mut values = self.copy_saves();
        for name in self.names(LEDGER).into_iter().filter(|name| self.text(name).is_some()) {
            let rows = Json::list(self.ledger(&name[LEDGER.len()..]).written_rows());
            values.push((name, Json::object().with("rows", rows)));
        }
        let newer = |name: String| {
            Some((Json::parse(&self.hidden_text(&name).filter(|_| self.text(&name).is_none())?)?, name))
        };
        values.extend(self.names(SAVE).into_iter().filter_map(newer).map(|(json, name)| (name, json)));
        values.push((SETTINGS.to_owned(), self.settings().0));
        values.extend(self.names(SET_ASIDE).into_iter().map(|name| (name.clone(), self.read(&name))));
        let data = Json::object().with("values", Json::Object(values)).with("photos", Json::list(photos));
        let head =
            Json::object().with("format", FORMAT).with("version", VERSION).with("checksum", checksum(&data));
        head.with("data", data).to_string()
    }

    /// Merges: nothing that is here is lost, and restoring the same backup again adds nothing.
    pub(crate) fn restore(&self, file: &str) -> Result<Restored, InputError> {
        input::check_size(file.len(), LARGEST_BACKUP)?;
        let backup =
            backup_in(file).and_then(Json::parse).filter(|json| json.get("format").as_str() == Some(FORMAT));
        let (backup, failed_writes) = (backup.ok_or(NOT_A_BACKUP)?, self.failed_writes());
        let data = backup.get("data");
        let count = data.get("values").fields().len() + data.get("saves").fields().len();
        let is_whole = backup.get("checksum").as_u32() == Some(checksum(data)) && count <= MOST_VALUES;
        match backup.get("version").as_u32() {
            Some(1) if is_whole => self.restore_first_release(data),
            Some(VERSION) if is_whole => self.merge_values(data.get("values").fields()),
            Some(version) if version > VERSION => return Err(NEWER.into()),
            _ => return Err(NOT_A_BACKUP.into()),
        }
        let photos = data
            .get("photos")
            .items()
            .iter()
            .filter_map(Json::as_str)
            .filter(|url| url.starts_with("data:image/"));
        Ok(Restored {
            photos: photos.map(str::to_owned).collect(),
            is_stored: self.failed_writes() == failed_writes,
        })
    }

    fn merge_values(&self, values: &[(String, Json)]) {
        // A name that stood twice would have its ledger read and written twice.
        let (values, mut saves) =
            (BTreeMap::from_iter(values.iter().map(|(name, json)| (name, json))), Vec::new());
        for (name, json) in values {
            let id = name.strip_prefix(SAVE).and_then(SaveId::parse);
            if let Some(ledger) = name.strip_prefix(LEDGER) {
                let take_all = &mut |ours: &mut Ledger| {
                    json.get("rows").items().iter().for_each(|row| _ = ours.take(row))
                };
                self.change_ledger(ledger, take_all);
            } else if let Some(save) = id.and_then(|id| Save::from_json(id, json).ok()) {
                saves.push(save);
            } else if name == SETTINGS {
                self.merge_settings(json);
            } else if (id.is_some() || name.starts_with(SET_ASIDE)) && self.is_free(name) {
                self.write(name, json);
            }
        }
        self.merge_saves(saves);
        // The merge has brought back results that were forgotten here.
        GAMES.iter().for_each(|game| Records::add(self, game, &[]));
    }
}
