//! How setups and results are put into words.

use fangcun_core::{GameOption, Lang, OptionKind, Setup, Status, Text, text};
use fangcun_scene::words::{LEVEL, OUT_OF_MOVES, TIME_UP, grouped, stopwatch};

use crate::session::Session;
use crate::store::Entry;

pub(super) const ASSISTED: Text = text("assisted", "有辅助");
pub(super) const BEST: Text = text("Best", "最佳");

/// `Campaign · Level 12`.
pub(crate) fn setup_name(setup: &Setup, lang: Lang) -> String {
    let mut name = setup.mode().name.get(lang).to_owned();
    let details = setup.options().filter_map(|(option, value)| match option.kind {
        _ if setup.import.is_some() => None,
        OptionKind::Ladder { .. } => Some(LEVEL.fill(lang, &[&value])),
        OptionKind::Size { .. } => Some(size_name(value)),
        _ if value == option.default => None,
        OptionKind::Toggle => Some(option.label.get(lang).to_owned()),
        OptionKind::Number { .. } => Some(format!("{} {value}", option.label.get(lang))),
    });
    for detail in details.chain(setup.import.as_ref().map(|_| text("Custom", "自定义").get(lang).to_owned()))
    {
        name = name + " · " + &detail;
    }
    name
}

pub(super) fn size_name(size: u32) -> String {
    let (width, height) = GameOption::sides(size);
    format!("{width}×{height}")
}

/// The one figure by which a result is ranked.
pub(crate) fn figure(entry: &Entry) -> String {
    match (entry.timed, entry.won) {
        (true, true) => stopwatch(entry.elapsed_ms),
        (true, false) => "—".to_owned(),
        (false, _) => grouped(entry.score),
    }
}

pub(crate) fn marked_figure(entry: &Entry, lang: Lang) -> String {
    if entry.assisted {
        text("{0} (assisted)", "{0}（有辅助）").fill(lang, &[&figure(entry)])
    } else {
        figure(entry)
    }
}

pub(crate) fn verdict(session: &Session) -> Text {
    let summary = session.record().summary();
    match summary.status {
        _ if summary.time_left_ms == Some(0) => TIME_UP,
        Status::Won => session.game.victory,
        _ if summary.moves_left == Some(0) => OUT_OF_MOVES,
        _ => text("Game over", "游戏结束"),
    }
}
