//! What a daily adds to its game's screen: whether it counts, its par, and the way to the next of the five.

use fangcun_catalog::GAMES;
use fangcun_core::{Text, text};
use fangcun_scene::{Game, grouped};

use crate::action::{Action, Panel};
use crate::daily::DailyBout;
use crate::node::{Node, div, element, span};
use crate::parts::names::{LATE, PAR, STREAK};
use crate::route::Place;
use crate::shell::Shell;
use crate::store::{Entry, Progress};
use crate::ui::{badge, fact, icon};

/// What Fang says before the first move.
pub(super) fn opening_words(bout: &DailyBout, shell: &Shell) -> Option<&'static str> {
    if bout.is_practice {
        return Some(
            shell.say("Just for practice: your first try counts.", "这局是练习，成绩以第一次为准。"),
        );
    }
    (bout.daily.day < shell.today()).then(|| {
        shell.say("Catching up earns the day’s stamp, but no streak.", "补做也能盖章，但不算连续天数。")
    })
}

pub(super) fn onward(bout: &DailyBout) -> (Text, Action) {
    match bout.next() {
        Some(game) => {
            (text("Next of the five", "下一题"), Action::Go(Place::Daily(game, Some(bout.daily.day))))
        }
        None => (text("Share your five", "晒出五题成绩"), Action::Open(Panel::Share)),
    }
}

pub(super) fn mark(bout: &DailyBout, shell: &Shell) -> Option<Node> {
    let is_late = bout.attempt().is_some_and(|attempt| attempt.is_late);
    let words = if bout.is_practice { Some(text("Practice", "练习")) } else { is_late.then_some(LATE) };
    words.map(|words| badge(shell.word(words)).test("daily-mark"))
}

pub(super) fn facts(bout: &DailyBout, progress: &Progress, shell: &Shell) -> Node {
    let par = bout.par().map(|par| grouped(par.amount)).or_else(|| bout.awaits_par().then(|| "…".into()));
    div("facts")
        .maybe(par.map(|par| fact(shell.word(PAR), &par).test("par")))
        .child(fact(shell.word(STREAK), &progress.streak(shell.today()).to_string()))
}

pub(super) fn next_star(bout: &DailyBout, entry: &Entry, shell: &Shell) -> Option<Node> {
    let par = bout.par()?;
    let words = if par.fewer_is_better {
        text("{0} or fewer earns the next star", "{0} 步以内，再得一颗星")
    } else {
        text("{0} earns the next star", "达到 {0} 分，再得一颗星")
    };
    let mark = grouped(*par.marks.get(bout.stars(entry)? as usize)?);
    Some(element("p", "remark").text(&words.fill(shell.lang(), &[&mark])).test("next-star"))
}

/// The day so far.
pub(super) fn five(bout: &DailyBout, shell: &Shell) -> Node {
    let one = |game: &&Game| {
        let result = bout.month.result(bout.daily.day, game);
        element("span", "")
            .class_if("undone", result.is_none())
            .child(icon(game.emblem))
            .child(span("unseen", shell.word(game.short_name)))
            .child(shell.stars(result.and_then(|result| result.stars()).unwrap_or(0)))
    };
    div("five").test("five").each(GAMES.iter().map(one))
}
