//! The records screen: statistics, bests, recent games, and the backup.

use fangcun_catalog::GAMES;
use fangcun_core::text;
use fangcun_scene::{Game, grouped, stopwatch};

use super::names::{BEST, figure, marked_figure};
use super::widgets::{accent, fact, icons, note, segment};
use crate::action::Panel;
use crate::calendar::Day;
use crate::node::{div, element, span};
use crate::store::Entry;
use crate::{Action, App, FileKind, Node};

const SHOWN: usize = 20;

impl App {
    pub(super) fn records_screen(&self, game: &'static Game) -> Node {
        let header = element("header", "masthead")
            .child(self.icon_button(icons::LEFT, text("Home", "首页"), Action::Go("#/".into())).test("home"))
            .child(element("h1", "titles").text(self.say("Records", "战绩")));
        let tab = |other: &&'static Game| {
            segment(self.word(other.spec().name), other.id() == game.id(), Action::RecordsOf(other.id()))
        };
        let backup = div("actions")
            .child(
                self.button(icons::EXPORT, text("Back up", "导出备份"), Action::SaveBackup).test("back-up"),
            )
            .child(self.file_button(icons::IMPORT, text("Restore", "恢复备份"), FileKind::Backup))
            .child(
                self.button(icons::COPY, text("As text", "复制为文字"), Action::Open(Panel::Backup))
                    .test("backup-text"),
            );
        let why = self.say(
            "Browsers sometimes clear what pages store. A backup holds every record and game in progress; restoring one adds to what is here. Paste a text backup into the box on the home screen.",
            "浏览器有时会清理网页数据。备份包含全部战绩和进行中的对局，恢复时会与现有数据合并。文字备份请粘贴到首页的输入框。",
        );
        let page = div("page narrow")
            .child(header)
            .child(div("segments tabs").each(GAMES.iter().map(tab)))
            .child(self.statistics(game))
            .child(self.panel(self.say("Backup", "备份")).child(note(why)).child(backup));
        element("main", "home scrolls").set("id", "records").set("style", &accent(game)).child(page)
    }

    fn panel(&self, title: &str) -> Node {
        element("section", "panel").child(element("h2", "").text(title))
    }

    fn statistics(&self, game: &'static Game) -> Node {
        let id = game.id();
        let Some(latest) = self.records.of_game(id).next() else {
            let play = self
                .button(icons::PLAY, text("Play", "去玩一局"), Action::Go(format!("#/{id}")))
                .class("primary");
            return self.panel(self.say("No finished games yet", "还没有完成的对局")).child(play);
        };
        let mut bests: Vec<&Entry> = Vec::new();
        for entry in self.records.of_game(id) {
            if !bests.iter().any(|best| best.variant == entry.variant) {
                bests.extend(self.records.best(id, &entry.variant));
            }
        }
        let stars = self.records.total_stars(id);
        let totals = div("facts")
            .child(fact(self.say("Games", "局数"), &grouped(self.records.played(id))))
            .maybe((stars > 0).then(|| fact(self.say("Stars", "星星"), &grouped(stars))))
            .child(fact(
                self.say("Daily streak", "连续天数"),
                &grouped(self.records.streak(id, Day::today(self.now))),
            ));
        let date = |entry: &Entry| Day::of(entry.at_unix_ms, self.now).to_string();
        let best_row = |best: &&Entry| {
            let fewest = self.records.fewest_moves(id, &best.variant).map(|entry| entry.moves);
            let mut detail = fewest.map_or(date(best), |moves| {
                text("Fewest moves {0}", "最少 {0} 步").fill(self.lang(), &[&moves])
            });
            if let Some(ms) = self.records.average_of_five(id, &best.variant) {
                detail += &text(" · avg of 5 {0}", " · 五局平均 {0}").fill(self.lang(), &[&stopwatch(ms)]);
            }
            self.entry_row(game, best, &detail)
        };
        let recent =
            self.records.of_game(id).take(SHOWN).map(|entry| self.entry_row(game, entry, &date(entry)));
        div("stack")
            .child(self.panel(self.word(game.spec().name)).child(totals).maybe(self.chart(game, latest)))
            .maybe(
                (!bests.is_empty())
                    .then(|| self.panel(self.word(BEST)).child(div("").each(bests.iter().map(best_row)))),
            )
            .child(self.panel(self.say("Recent", "最近对局")).child(div("").test("recent").each(recent)))
    }

    /// The latest games in the mode last played, oldest first.
    fn chart(&self, game: &Game, latest: &Entry) -> Option<Node> {
        let comparable = |entry: &&Entry| entry.mode() == latest.mode() && (entry.won || !entry.timed);
        let entries: Vec<&Entry> = self.records.of_game(game.id()).filter(comparable).take(SHOWN).collect();
        let height = |entry: &Entry| entry.merit().unsigned_abs();
        let tallest = entries.iter().map(|entry| height(entry)).max().filter(|_| entries.len() > 1)?.max(1);
        let bar = |entry: &&Entry| {
            span("", "")
                .set("style", &format!("height:{}%", 4 + height(entry) * 96 / tallest))
                .set("title", &figure(entry))
        };
        let caption = text("{0}: the last {1} games", "{0}：最近 {1} 局")
            .fill(self.lang(), &[&self.mode_name(game, latest), &entries.len()]);
        let bars =
            div("chart").set("role", "img").set("aria-label", &caption).each(entries.iter().rev().map(bar));
        Some(div("").child(bars).child(note(&caption)))
    }

    fn mode_name<'a>(&self, game: &Game, entry: &'a Entry) -> &'a str {
        let mode = game.spec().modes.iter().find(|mode| mode.id == entry.mode());
        mode.map_or(entry.mode(), |mode| self.word(mode.name))
    }

    fn entry_row(&self, game: &Game, entry: &Entry, detail: &str) -> Node {
        let options = game.spec().modes.iter().flat_map(|mode| mode.options);
        let mut name = self.mode_name(game, entry).to_owned();
        for part in entry.variant.split(' ').skip(1) {
            name = name
                + " · "
                + &match options.clone().find(|option| option.key == part) {
                    Some(toggle) => self.word(toggle.label).to_owned(),
                    None if entry.is_custom() => self.say("Custom", "自定义").to_owned(),
                    None => part.replace('x', "×"),
                };
        }
        let watch = |code| {
            self.icon_button(icons::PLAY, text("Replay", "回放"), Action::Go(format!("#/replay/{code}")))
        };
        div("row entry")
            .child(element("span", "words").child(span("name", &name)).child(span("line", detail)))
            .maybe((entry.stars > 0).then(|| self.stars(entry.stars)))
            .child(span("amount", &marked_figure(entry, self.lang())))
            .maybe(entry.code.as_ref().map(watch))
    }
}
