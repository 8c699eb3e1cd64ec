//! Files and typed text that come in, and files that go out.

use fangcun_catalog as catalog;
use fangcun_core::{InputError, Preset, Text, input, text};

use crate::app::has_photo;
use crate::calendar::Day;
use crate::route::{Place, Route};
use crate::store::{BACKUP_FORMAT, LARGEST_BACKUP};
use crate::{App, Effect};

const RESTORED: Text = text("The backup was merged with your records.", "备份已与现有记录合并。");
const EMPTY_GIFT: Text = text("choose a photo or write a message first", "请先选一张照片，或写一句话");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A board or a level, for the game's importer.
    Board,
    Backup,
    Photo,
    Music,
}

impl FileKind {
    pub fn unreadable(self) -> InputError {
        InputError::from(match self {
            FileKind::Photo => text(
                "this browser cannot read that picture; try a JPEG or PNG",
                "浏览器无法读取这张图片，请换用 JPEG 或 PNG",
            ),
            FileKind::Music => {
                text("this browser cannot play that file; try an MP3", "浏览器无法播放这个文件，请换用 MP3")
            }
            FileKind::Board | FileKind::Backup => text("the file could not be read", "无法读取这个文件"),
        })
    }

    pub fn check_size(self, bytes: usize) -> Result<(), InputError> {
        let limit = match self {
            FileKind::Board => 64 << 10,
            FileKind::Backup => LARGEST_BACKUP,
            FileKind::Photo | FileKind::Music => 50 << 20,
        };
        input::check_size(bytes, limit)
    }
}

impl App {
    pub(crate) fn open_file(&mut self, kind: FileKind, bytes: &[u8]) -> Result<(), InputError> {
        let content = input::decode(bytes)?;
        if kind == FileKind::Board {
            self.typed.clone_from(&content);
            return self.import(&content);
        }
        self.store.restore(&content)?;
        (self.records, self.settings) = (self.store.records(), self.store.settings());
        self.read_saves();
        self.restyle();
        self.inform(RESTORED);
        Ok(())
    }

    pub(crate) fn import(&mut self, typed: &str) -> Result<(), InputError> {
        let Some(session) = self.session() else { return Ok(()) };
        let Some(importer) = &session.game.importer else { return Ok(()) };
        self.new_game(session.game, (importer.read)(typed, session.record().setup())?)
    }

    /// A code, a link, a whole chat message, or a backup as text.
    pub(crate) fn open_pasted(&mut self) -> Result<(), InputError> {
        if self.typed.trim_start().starts_with('{') && self.typed.contains(BACKUP_FORMAT) {
            let pasted = std::mem::take(&mut self.typed);
            return self.open_file(FileKind::Backup, pasted.as_bytes());
        }
        let fragment = match catalog::read_code(&self.typed) {
            Ok((_, record)) => {
                format!(
                    "#/{}/{}",
                    if self.typed.contains("/replay/") { "replay" } else { "play" },
                    record.code()
                )
            }
            Err(error) => {
                let link = self.typed.find("#/").map(|at| &self.typed[at..]);
                let link =
                    link.and_then(|link| link.split(|character: char| !character.is_ascii_graphic()).next());
                let names_a_game = |link: &&str| {
                    matches!(
                        Route::parse(link).place,
                        Ok(Place::Game(_) | Place::Mode { .. } | Place::Deal(..) | Place::Daily(_))
                    )
                };
                link.filter(names_a_game).ok_or(error)?.to_owned()
            }
        };
        self.go(&fragment)
    }

    fn save_page(&mut self, name: &str, preset: &Preset) -> Result<(), InputError> {
        let content = preset.write(&self.source)?;
        self.effects.push(Effect::Download {
            name: format!("{name}.html"),
            media_type: "text/html",
            content,
        });
        Ok(())
    }

    pub(crate) fn save_copy(&mut self) -> Result<(), InputError> {
        self.save_page("fangcun", &Preset::default())
    }

    pub(crate) fn save_challenge(&mut self) -> Result<(), InputError> {
        let code = self.session().map(|session| session.shared_record().code());
        self.save_page("fangcun-challenge", &Preset { code, ..Preset::default() })
    }

    pub(crate) fn save_gift(&mut self) -> Result<(), InputError> {
        let picture = self.photo.as_ref().map(|photo| photo.url.clone());
        let message = Some(self.typed.trim().to_owned()).filter(|message| !message.is_empty());
        if picture.is_none() && message.is_none() {
            return Err(EMPTY_GIFT.into());
        }
        let game = catalog::GAMES.iter().find(|game| has_photo(game)).map(|game| game.id().to_owned());
        self.save_page("fangcun-gift", &Preset { game, code: None, picture, message })
    }

    pub(crate) fn save_backup(&mut self) {
        let name = format!("fangcun-backup-{}.json", Day::today(self.now));
        self.effects.push(Effect::Download {
            name,
            media_type: "application/json",
            content: self.store.backup(),
        });
    }
}
