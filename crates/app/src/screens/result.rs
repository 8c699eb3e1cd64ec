//! The panel beside a finished board, and the measure of the player against a rival and the solver.

use std::cmp::Ordering;

use fangcun_core::{AnyRecord, Ranking, Text, text};
use fangcun_play::{Author, Origin, Session};
use fangcun_scene::{Command, Stat, Yardstick, clock, ease, grouped, stopwatch, words};

use crate::action::{Action, Panel};
use crate::bout::{Bout, GameResult};
use crate::node::{Node, div, element, span};
use crate::parts::names::{ASSISTED, BEST, RETRY, author_name, figure, marked_figure, verdict};
use crate::parts::widgets::{fact, icons, plain_button};
use crate::route::Place;
use crate::shell::Shell;
use crate::store::Entry;

/// What Space or Enter does after a game.
pub(super) fn onward(bout: &Bout) -> (Text, Action) {
    let won = bout.result.as_ref().is_some_and(|result| result.entry.is_won());
    match bout.session.record().setup().next_level().filter(|_| won) {
        Some(next) => (words::NEXT_LEVEL, Action::Go(Place::Variant(next))),
        None if bout.session.origin == Origin::Imported && !won => (RETRY, Action::Retry),
        None => (text("Play again", "再来一局"), Action::NewGame),
    }
}

/// `None` until the result is due.
pub(super) fn panel(bout: &Bout, shell: &Shell) -> Option<Node> {
    let (session, result, age_ms) = (&bout.session, bout.result.as_ref()?, bout.session.result_age_ms()?);
    let (entry, record, won) = (&result.entry, session.record(), result.entry.is_won());
    let counted = ease::out(ease::progress(age_ms as f32, Session::RESULT_SHOWS_AT_MS as f32, 900.0));
    let rising = if counted < 1.0 && entry.ranking == Ranking::Score {
        grouped((entry.score as f32 * counted) as u32)
    } else {
        figure(entry)
    };
    let mark = match (result.is_new_best, entry.assisted) {
        (true, _) => Some(span("badge gold", shell.say("New best", "新纪录"))),
        (false, true) => Some(span("badge", shell.word(ASSISTED))),
        (false, false) => None,
    };
    let head = div("verdict")
        .child(element("h2", "").text(shell.word(verdict(session))))
        .maybe(record.summary().stars.filter(|_| won).map(|stars| shell.stars(stars.into())))
        .child(div("figure").maybe(entry.amount().map(|_| span("", &rising))).maybe(mark));
    let message = shell.file.preset.message.as_ref().filter(|_| won);
    let message =
        message.map(|words| element("p", "message").set("tabindex", "0").text(words).test("message"));

    let (label, action) = onward(bout);
    let tool = |picture, label, action| shell.button(picture, label, action).class("stacked");
    let can_undo =
        session.seat.table.hud().tools.iter().any(|tool| tool.command == Command::Undo && tool.enabled);
    let shows_proof = !won && record.setup().mode().proven;
    let replay = Place::Replay { code: entry.code.clone().unwrap_or_default(), at: 0, by: Author::Myself };
    let actions = div("actions")
        .maybe(
            can_undo
                .then(|| tool(icons::UNDO, text("Undo", "撤销"), Action::Tool(Command::Undo)).test("undo")),
        )
        .maybe(shows_proof.then(|| {
            tool(icons::EYE, text("Show me", "看解法"), Action::Tool(Command::ShowProof)).test("show-me")
        }))
        .child(tool(icons::AGAIN, RETRY, Action::Retry).test("retry"))
        .child(tool(icons::PLAY, text("Replay", "回放"), Action::Go(replay)).test("replay"))
        .child(
            tool(icons::SHARE, text("Share", "分享"), Action::Open(Panel::Share))
                .class("leave")
                .test("share"),
        );
    let panel = element("section", "dock result")
        .set("id", "result")
        .test("result")
        .class_if("guarded", age_ms < Session::RESULT_ANSWERS_AT_MS)
        .child(head)
        .maybe(message)
        .child(versus(bout, entry, shell).unwrap_or_else(|| facts(session, result, shell)))
        .maybe(comparison(session, shell))
        .child(plain_button("button primary", action).text(shell.word(label)).test("again"))
        .child(actions)
        .maybe(shell.update_offer());
    Some(panel)
}

fn facts(session: &Session, result: &GameResult, shell: &Shell) -> Node {
    let GameResult { entry, records, progress, .. } = result;
    let shows_time = entry.ranking != Ranking::Time || !entry.is_won();
    let streak = session.origin.day().map(|day| progress.streak(day).to_string());
    div("facts")
        .child(fact(shell.word(session.game.moves), &grouped(entry.moves)))
        .maybe(shows_time.then(|| fact(shell.word(Stat::TIME), &clock(entry.elapsed_ms))))
        .maybe(records.best(&entry.variant).map(|best| fact(shell.word(BEST), &figure(best))))
        .maybe(
            records
                .average_of(5, &entry.variant)
                .map(|ms| fact(shell.say("Avg of 5", "五局平均"), &stopwatch(ms))),
        )
        .maybe(streak.map(|days| fact(shell.say("Streak", "连续天数"), &days)))
}

fn versus(bout: &Bout, ours: &Entry, shell: &Shell) -> Option<Node> {
    let Origin::Challenge { by, .. } = &bout.session.origin else { return None };
    let mut theirs = Entry::of(bout.session.game, bout.rival.as_deref()?);
    // The solver's game is marked so that it is nobody's record, and is still the one to beat.
    theirs.assisted &= *by != Author::Solver;
    let (lang, order) = (shell.lang(), ours.merit().cmp(&theirs.merit()));
    let side = |name, entry: &Entry, ahead| {
        fact(name, &marked_figure(entry, lang)).class_if("ahead", order == ahead)
    };
    let sides =
        div("facts versus").test("versus").child(side(shell.say("You", "你"), ours, Ordering::Greater));
    Some(sides.child(side(author_name(by, lang), &theirs, Ordering::Less)))
}

pub(super) fn comparison(session: &Session, shell: &Shell) -> Option<Node> {
    let comparison = session.comparison()?;
    let (Some(solver), start) = (comparison.solver.as_deref(), &*comparison.start) else {
        let thinking = shell.say("The solver is trying this board…", "电脑正在尝试这一盘…");
        return comparison.is_pending().then(|| element("p", "tip").text(thinking));
    };
    let measure = |record: &dyn AnyRecord| match comparison.yardstick {
        Yardstick::Moves => record.summary().moves,
        Yardstick::Score => record.summary().score.unwrap_or(0),
    };
    let gain = |record| grouped(measure(record).saturating_sub(measure(start)));
    let words = match (comparison.yardstick, comparison.optimal) {
        (Yardstick::Moves, true) => {
            text("{2}: you {0} · fewest possible {1}", "{2}：你用了 {0}，最少只需 {1}")
        }
        (Yardstick::Moves, false) => text("{2}: you {0} · solver {1}", "{2}：你用了 {0}，电脑用了 {1}"),
        (Yardstick::Score, _) => text("This board: you {0} · solver {1}", "本盘你得 {0} 分，电脑得 {1} 分"),
    };
    let words =
        words.fill(shell.lang(), &[&gain(session.record()), &gain(solver), &shell.word(session.game.moves)]);
    let watch = plain_button(
        "link",
        Action::Go(Place::Replay { code: solver.code(), at: start.steps(), by: Author::Solver }),
    )
    .text(shell.say("Watch", "看解法"));
    Some(element("p", "tip comparison").test("comparison").child(span("", &words)).child(watch.test("watch")))
}
