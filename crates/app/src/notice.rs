//! What the shell tells the player in passing: one line on screen, and one for a screen reader.

use fangcun_core::{InputError, Lang};
use fangcun_play::Wake;

use crate::action::Action;

const NEWS_MS: f64 = 3000.0;
const ALERT_MS: f64 = 9000.0;

pub(crate) struct Notice {
    pub words: String,
    pub is_alert: bool,
    /// Takes back what it reports.
    pub undo: Option<Action>,
    until_ms: f64,
}

#[derive(Default)]
pub(crate) struct Notices {
    pub shown: Option<Notice>,
    pub speech: String,
}

impl Notices {
    pub(crate) fn inform(&mut self, words: &str, undo: Option<Action>, now_ms: f64) {
        let until_ms = now_ms + if undo.is_some() { ALERT_MS } else { NEWS_MS };
        self.shown = Some(Notice { words: words.to_owned(), is_alert: false, undo, until_ms });
    }

    pub(crate) fn alert(&mut self, error: &InputError, lang: Lang, now_ms: f64) {
        let mut words = error.message(lang);
        if let Some(initial) = words.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        self.shown = Some(Notice { words, is_alert: true, undo: None, until_ms: now_ms + ALERT_MS });
    }

    pub(crate) fn speak(&mut self, words: String) {
        // A live region speaks only when it changes.
        self.speech = if self.speech == words { words + "\u{a0}" } else { words };
    }

    pub(crate) fn expire(&mut self, now_ms: f64) {
        self.shown.take_if(|notice| notice.until_ms <= now_ms);
    }

    pub(crate) fn wake(&self, now_ms: f64) -> Wake {
        self.shown.as_ref().map_or(Wake::Never, |notice| Wake::After(notice.until_ms - now_ms + 2.0))
    }
}
