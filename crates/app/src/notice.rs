//! What the shell tells the player in passing: one line on screen, one for a screen reader, and Fang's applause.

use fangcun_core::{InputError, Lang};
use fangcun_play::Wake;

use crate::action::Action;

const NEWS_MS: f64 = 3000.0;
const ALERT_MS: f64 = 9000.0;
const CHEER_MS: f64 = 1400.0;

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
    cheers_until_ms: Option<f64>,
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

    pub(crate) fn cheer(&mut self, now_ms: f64) {
        self.cheers_until_ms = Some(now_ms + CHEER_MS);
    }

    pub(crate) fn is_cheering(&self) -> bool {
        self.cheers_until_ms.is_some()
    }

    pub(crate) fn expire(&mut self, now_ms: f64) {
        self.cheers_until_ms.take_if(|until_ms| *until_ms <= now_ms);
        self.shown.take_if(|notice| notice.until_ms <= now_ms);
    }

    pub(crate) fn wake(&self, now_ms: f64) -> Wake {
        let at = |until_ms: Option<f64>| {
            until_ms.map_or(Wake::Never, |until_ms| Wake::After(until_ms - now_ms + 2.0))
        };
        at(self.shown.as_ref().map(|notice| notice.until_ms)).or_sooner(at(self.cheers_until_ms))
    }
}
