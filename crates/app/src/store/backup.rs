//! Everything that is stored, as one file.

use fangcun_core::{InputError, Json, Text, code, input, text};

use super::{Records, SETTINGS, Save, Slot, Store, VERSION};

pub(crate) const LARGEST_BACKUP: usize = 8 << 20;
/// Of saves, and of settings in a section.
const MOST_KEYS: usize = 500;
pub(crate) const BACKUP_FORMAT: &str = "fangcun-backup";

const NOT_A_BACKUP: Text = text(
    "this is not a Fangcun backup, or it is damaged; nothing was changed",
    "这不是方寸的备份文件，或文件已损坏；未作任何更改",
);
const NEWER: Text = text(
    "this backup comes from a newer version of Fangcun; nothing was changed",
    "这份备份来自更新版本的方寸；未作任何更改",
);

/// Of the parsed data, so that an editor may change the file's spacing and encoding.
fn checksum(data: &Json) -> u32 {
    code::checksum(data.to_string().as_bytes())
}

impl Store {
    pub(crate) fn backup(&mut self) -> String {
        let mut saves = Json::object();
        for game in fangcun_catalog::GAMES {
            self.saves(game).iter().for_each(|save| saves.set(&save.slot.0, save.to_json()));
        }
        let data = Json::object()
            .with("settings", self.settings().0)
            .with("records", self.records().to_json())
            .with("saves", saves);
        let head = Json::object()
            .with("format", BACKUP_FORMAT)
            .with("version", VERSION)
            .with("checksum", checksum(&data));
        head.with("data", data).to_string()
    }

    /// Merges: records are joined, and a save or a setting fills a place only where none waits.
    pub(crate) fn restore(&mut self, file: &str) -> Result<(), InputError> {
        input::check_size(file.len(), LARGEST_BACKUP)?;
        let backup = Json::parse(file)
            .filter(|json| json.get("format").as_str() == Some(BACKUP_FORMAT))
            .ok_or(NOT_A_BACKUP)?;
        let data = backup.get("data");
        match backup.get("version").as_u32() {
            Some(VERSION) if backup.get("checksum").as_u32() == Some(checksum(data)) => {}
            Some(version) if version > VERSION => return Err(NEWER.into()),
            _ => return Err(NOT_A_BACKUP.into()),
        }
        let (records, whole) = Records::from_json(data.get("records"));
        let (settings, saves) = (data.get("settings"), data.get("saves"));
        let mut objects = settings.fields().iter().map(|(_, section)| section).chain([settings, saves]);
        if !whole || !records.is_plausible() || objects.any(|object| object.fields().len() > MOST_KEYS) {
            return Err(NOT_A_BACKUP.into());
        }
        let save = |(name, json): &(String, Json)| {
            Save::from_json(Slot(name.clone()), json).filter(|_| name.starts_with("save:"))
        };
        let saves: Vec<Save> = saves.fields().iter().map(save).collect::<Option<_>>().ok_or(NOT_A_BACKUP)?;

        self.change_records(&|ours| ours.merge(&records));
        for save in saves {
            if self.save(&save.slot).is_none_or(|ours| !ours.waits() && save.waits()) {
                self.put_save(&save);
            }
        }
        let mut ours = self.read(SETTINGS);
        for (section, values) in settings.fields() {
            for (key, value) in values.fields() {
                if *ours.get(section).get(key) == Json::Null {
                    ours.entry(section).set(key, value.clone());
                }
            }
        }
        self.write(SETTINGS, ours);
        Ok(())
    }
}
