//! A result as words, a link and a QR code.

use std::fmt::Write;

use fangcun_core::{AnyRecord, Text, text};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::session::Session;
use crate::store::Entry;
use crate::{App, screens};

const CHALLENGE: Text = text("Fangcun · {0} · {1}. Can you beat it?", "方寸 · {0} · {1}，你能超过我吗？");
const DAILY: Text = text("Fangcun daily {0} · {1} · {2} · 🔥{3}", "方寸每日一局 {0} · {1} · {2} · 🔥{3}");
const PASTE_IT: Text = text("Paste this into Fangcun:", "把这串码粘贴到方寸里：");
/// A denser one cannot be scanned off a phone's screen.
const LONGEST_IN_QR: usize = 1200;

impl Session {
    /// All of a replay, wherever it stands.
    pub(crate) fn shared_record(&self) -> &dyn AnyRecord {
        self.replay().map_or_else(|| self.record(), |replay| &*replay.whole)
    }
}

impl App {
    /// A link where the page has an address that a friend can open, and otherwise the bare code.
    pub(crate) fn link(&self, route: &str, session: &Session) -> String {
        let code = session.shared_record().code();
        match &self.device.public_address {
            Some(address) => format!("{address}#/{route}/{code}"),
            None => code,
        }
    }

    pub(crate) fn challenge_message(&self, session: &Session) -> String {
        let (lang, entry) = (self.lang(), Entry::of(session.shared_record()));
        let mut message = CHALLENGE
            .fill(lang, &[&session.game.spec().name.get(lang), &screens::marked_figure(&entry, lang)]);
        if self.device.public_address.is_none() {
            message = format!("{message} {}", PASTE_IT.get(lang));
        }
        format!("{message}\n{}", self.link("play", session))
    }

    /// It holds no code, which would give the moves away.
    pub(crate) fn daily_line(&self, session: &Session) -> Option<String> {
        let (lang, day, entry) = (self.lang(), session.daily?, &session.ending.as_ref()?.entry);
        let (name, streak) = (session.game.spec().name.get(lang), self.records.streak(&entry.game, day));
        let line = DAILY.fill(lang, &[&day, &name, &screens::marked_figure(entry, lang), &streak]);
        Some(match &self.device.public_address {
            Some(address) => format!("{line}\n{address}#/daily/{}", entry.game),
            None => line,
        })
    }
}

/// The number of modules on a side, and the dark ones as SVG path data.
pub(crate) fn qr_path(link: &str) -> Option<(u32, String)> {
    let bytes = Some(link.as_bytes()).filter(|bytes| bytes.len() <= LONGEST_IN_QR)?;
    let qr = QrCode::encode_binary(bytes, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..qr.size() {
        for x in (0..qr.size()).filter(|&x| qr.get_module(x, y)) {
            let _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    Some((qr.size() as u32, path))
}
