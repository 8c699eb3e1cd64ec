//! The player's own photos, and the one that a game is showing. Each is a square JPEG at a `data:` URL.

use std::rc::Rc;

use fangcun_core::{InputError, Text, code, text};
use fangcun_scene::Thumbnail;

use crate::host::Effect;

/// With them all, a backup is still well within its limit.
const MOST_PHOTOS: usize = 16;
const TOO_MANY: Text =
    text("there is room for {0} photos; remove one first", "最多保存 {0} 张照片，请先移除一张");

#[derive(Default)]
pub(crate) struct Photos {
    /// Each with its key in the browser's database.
    own: Vec<(String, Rc<str>)>,
    /// The gift's that this file holds, until the player chooses another picture.
    pub gift: Option<Rc<str>>,
    shown: Option<Rc<str>>,
    pub thumbnail: Option<Thumbnail>,
}

/// Its name in the settings.
pub(crate) fn photo_id(url: &str) -> u32 {
    // A JPEG's end differs as surely as the whole does.
    code::checksum(&url.as_bytes()[url.len().saturating_sub(2048)..]) ^ url.len() as u32
}

impl Photos {
    pub(crate) fn own(&self) -> impl Iterator<Item = &Rc<str>> {
        self.own.iter().map(|(_, url)| url)
    }

    pub(crate) fn shown(&self) -> Option<&Rc<str>> {
        self.shown.as_ref()
    }

    /// Takes what the database holds.
    pub(crate) fn take_stored(&mut self, stored: Vec<(String, String)>) {
        for (key, url) in stored {
            if self.own().all(|own| **own != *url) {
                self.own.push((key, url.into()));
            }
        }
    }

    pub(crate) fn keep(&mut self, url: &Rc<str>, effects: &mut Vec<Effect>) -> Result<(), InputError> {
        if self.own().any(|own| own == url) {
            return Ok(());
        }
        if self.own.len() >= MOST_PHOTOS {
            return Err(InputError::new(TOO_MANY, &[&MOST_PHOTOS]));
        }
        let key = format!("photo-{:08x}", photo_id(url));
        effects.push(Effect::StorePhoto { key: key.clone(), url: Some(url.to_string()) });
        self.own.push((key, url.clone()));
        Ok(())
    }

    pub(crate) fn remove(&mut self, url: &Rc<str>, effects: &mut Vec<Effect>) {
        let removed = self.own.extract_if(.., |(_, own)| own == url);
        effects.extend(removed.map(|(key, _)| Effect::StorePhoto { key, url: None }));
    }

    /// `chosen` is a photo's id, or 0 for none. The first release kept one photo, and no choice.
    /// Returns whether that changes what is shown.
    pub(crate) fn show(&mut self, chosen: Option<u32>, effects: &mut Vec<Effect>) -> bool {
        let own = self.own().find(|url| chosen.is_none_or(|id| id == photo_id(url)));
        let wanted = self.gift.as_ref().or(own).cloned();
        let changes = wanted != self.shown;
        if changes {
            effects.push(Effect::ShowPhoto(wanted.as_deref().map(str::to_owned)));
            (self.shown, self.thumbnail) = (wanted, None);
        }
        changes
    }
}
