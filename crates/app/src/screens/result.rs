//! The panel beside a finished board, and the measure of the player against the solver.

use fangcun_core::{AnyRecord, Text, text};
use fangcun_scene::{Command, Stat, Yardstick, clock, ease, grouped, stopwatch, words};

use super::names::{ASSISTED, BEST, figure, marked_figure, verdict};
use super::widgets::{fact, icons, plain_button};
use crate::action::Panel;
use crate::launch::next_level;
use crate::node::{div, element, span};
use crate::session::{Ending, Session};
use crate::store::Entry;
use crate::{Action, App, Node};

pub(super) const RETRY: Text = text("Same deal", "重玩");

/// What Space or Enter does after a game.
pub(crate) fn onward(session: &Session) -> (Text, Action) {
    let setup = session.record().setup();
    let won = session.ending.as_ref().is_some_and(|ending| ending.entry.won);
    match next_level(setup).filter(|_| won) {
        Some(next) => (words::NEXT_LEVEL, Action::NewGame(next)),
        None => (text("Play again", "再来一局"), Action::NewGame(setup.clone())),
    }
}

impl App {
    pub(super) fn result(&self, session: &Session, ending: &Ending) -> Node {
        let (entry, record) = (&ending.entry, session.record());
        let counted = ease::out(ease::progress(ending.age_ms as f32, Ending::SHOWN_AT_MS as f32, 900.0));
        let rising = if counted < 1.0 && !entry.timed {
            grouped((entry.score as f32 * counted) as u32)
        } else {
            figure(entry)
        };
        let mark = match (ending.new_best, entry.assisted) {
            (true, _) => Some(span("badge gold", self.say("New best", "新纪录"))),
            (false, true) => Some(span("badge", self.word(ASSISTED))),
            (false, false) => None,
        };
        let head = div("verdict")
            .child(element("h2", "").text(self.word(verdict(session))))
            .maybe(record.summary().stars.filter(|_| entry.won).map(|stars| self.stars(stars.into())))
            .child(div("figure").maybe((entry.won || !entry.timed).then(|| span("", &rising))).maybe(mark));
        let message = self.preset.message.as_ref().filter(|_| entry.won);
        let message =
            message.map(|words| element("p", "message").set("tabindex", "0").text(words).test("message"));

        let (label, action) = onward(session);
        let tool = |picture, label, action| self.button(picture, label, action).class("stacked");
        let can =
            |command| session.table.hud().tools.iter().any(|tool| tool.command == command && tool.enabled);
        let shows_proof = !entry.won && record.setup().mode().proven;
        let actions = div("actions")
            .maybe(
                can(Command::Undo).then(|| {
                    tool(icons::UNDO, text("Undo", "撤销"), Action::Tool(Command::Undo)).test("undo")
                }),
            )
            .maybe(shows_proof.then(|| {
                tool(icons::EYE, text("Show me", "看解法"), Action::Tool(Command::ShowProof)).test("show-me")
            }))
            .child(tool(icons::AGAIN, RETRY, Action::Retry).test("retry"))
            .child(
                tool(
                    icons::PLAY,
                    text("Replay", "回放"),
                    Action::Go(format!("#/replay/{}", entry.code.as_deref().unwrap_or_default())),
                )
                .test("replay"),
            )
            .child(
                tool(icons::SHARE, text("Share", "分享"), Action::Open(Panel::Share))
                    .class("leave")
                    .test("share"),
            );
        element("section", "dock result")
            .set("id", "result")
            .test("result")
            .class_if("guarded", ending.age_ms < Ending::ANSWERS_AT_MS)
            .child(head)
            .maybe(message)
            .child(self.versus(session, entry).unwrap_or_else(|| self.facts(session.game.moves, entry)))
            .maybe(self.comparison(session))
            .child(plain_button("button primary", action).text(self.word(label)).test("again"))
            .child(actions)
            .maybe(self.update_offer())
    }

    fn facts(&self, moves: Text, entry: &Entry) -> Node {
        let (game, variant) = (&entry.game, &entry.variant);
        let streak = entry.daily.map(|day| self.records.streak(game, day).to_string());
        div("facts")
            .child(fact(self.word(moves), &grouped(entry.moves)))
            .maybe(
                (!entry.timed || !entry.won).then(|| fact(self.word(Stat::TIME), &clock(entry.elapsed_ms))),
            )
            .maybe(self.records.best(game, variant).map(|best| fact(self.word(BEST), &figure(best))))
            .maybe(
                self.records
                    .average_of_five(game, variant)
                    .map(|ms| fact(self.say("Avg of 5", "五局平均"), &stopwatch(ms))),
            )
            .maybe(streak.map(|days| fact(self.say("Streak", "连续天数"), &days)))
    }

    fn versus(&self, session: &Session, ours: &Entry) -> Option<Node> {
        let theirs = Entry::of(session.rival.as_deref()?);
        let side = |name, entry: &Entry, other: &Entry| {
            fact(name, &marked_figure(entry, self.lang())).class_if("ahead", entry.merit() > other.merit())
        };
        let (you, friend) = (self.say("You", "你"), self.say("Friend", "好友"));
        Some(
            div("facts versus")
                .test("versus")
                .child(side(you, ours, &theirs))
                .child(side(friend, &theirs, ours)),
        )
    }

    pub(super) fn comparison(&self, session: &Session) -> Option<Node> {
        let comparison = session.comparison.as_ref()?;
        let (Some(solver), start) = (comparison.solver.as_deref(), &*comparison.start) else {
            let thinking = self.say("The solver is trying this board…", "电脑正在尝试这一盘…");
            return self.jobs.running.map(|_| element("p", "tip").text(thinking));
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
            (Yardstick::Score, _) => {
                text("This board: you {0} · solver {1}", "本盘你得 {0} 分，电脑得 {1} 分")
            }
        };
        let words = words
            .fill(self.lang(), &[&gain(session.record()), &gain(solver), &self.word(session.game.moves)]);
        let watch =
            plain_button("link", Action::Go(format!("#/replay/{}?at={}", solver.code(), start.steps())))
                .text(self.say("Watch", "看解法"));
        Some(
            element("p", "tip comparison")
                .test("comparison")
                .child(span("", &words))
                .child(watch.test("watch")),
        )
    }
}
