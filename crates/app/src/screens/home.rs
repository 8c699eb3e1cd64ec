//! The home screen: a card for each game, the daily deals, and the box for a friend's code.

use fangcun_catalog::GAMES;
use fangcun_core::text;
use fangcun_scene::Game;

use super::names::{BEST, figure};
use super::widgets::{accent, icon, icons, plain_button, seal};
use crate::action::Panel;
use crate::calendar::Day;
use crate::node::{div, element, span};
use crate::store::Save;
use crate::{Action, App, Art, Node};

impl App {
    pub(super) fn home(&self) -> Node {
        let name =
            element("h1", "").child(span("brand", "方寸").set("lang", "zh")).child(span("latin", "Fangcun"));
        let motto = element("p", "").text(self.say("Small, square, from the heart", "方寸之间，自有天地"));
        let header = element("header", "masthead")
            .child(seal())
            .child(div("titles").child(name).child(motto))
            .child(
                self.icon_button(icons::TROPHY, text("Records", "战绩"), Action::Go("#/records".into()))
                    .test("records"),
            )
            .child(
                self.icon_button(icons::SLIDERS, text("Settings", "设置"), Action::Open(Panel::Settings))
                    .test("settings"),
            );
        let links = element("footer", "links")
            .child(
                self.button(icons::GIFT, text("Make a gift", "做一份礼物"), Action::Open(Panel::Gift))
                    .test("gift"),
            )
            .child(
                self.button(icons::IMPORT, text("Save a copy", "保存到本地"), Action::SaveCopy)
                    .test("save-copy"),
            )
            .child(self.button(icons::HELP, text("About", "关于"), Action::Open(Panel::About)).test("about"));
        let page = div("page")
            .child(header)
            .maybe(self.update_offer())
            .child(div("cards").each(GAMES.iter().map(|game| self.card(game))))
            .child(div("panels").child(self.dailies()).child(self.paste_box()))
            .child(links);
        element("main", "home scrolls").set("id", "home").child(page)
    }

    pub(super) fn update_offer(&self) -> Option<Node> {
        let offer = text("A new version is ready: update", "新版本已就绪，点此更新");
        self.update_waits.then(|| self.button(icons::AGAIN, offer, Action::ApplyUpdate).test("update"))
    }

    pub(crate) fn last_save_of(&self, game: &Game) -> Option<&Save> {
        self.saves.iter().filter(|save| save.slot.is_of(game)).max_by_key(|save| save.at_unix_ms)
    }

    fn card(&self, game: &'static Game) -> Node {
        let (id, name) = (game.id(), self.word(game.spec().name));
        let latest = self.records.of_game(id).find_map(|entry| self.records.best(id, &entry.variant));
        let line = match latest {
            Some(best) if best.stars > 0 => {
                text("★ {0} earned", "已得 ★ {0}").fill(self.lang(), &[&self.records.total_stars(id)])
            }
            Some(best) => format!("{} {}", self.word(BEST), figure(best)),
            None => self.word(game.tagline).to_owned(),
        };
        let waits = self.last_save_of(game).is_some_and(Save::waits);
        let badge =
            element("span", "badge").child(icon(icons::PLAY)).child(span("", self.say("Continue", "继续")));
        let play = plain_button("card-play", Action::Go(format!("#/{id}")))
            .test(&format!("play-{id}"))
            .child(
                element("span", "frame")
                    .child(self.picture("", Art::Poster(id)))
                    .maybe(waits.then_some(badge)),
            )
            .child(element("span", "caption").child(span("name", name)).child(span("line", &line)));
        let modes = plain_button("round card-modes", Action::Open(Panel::Modes(id)))
            .set("aria-label", &text("{0}: modes", "{0}：选择模式").fill(self.lang(), &[&name]))
            .set("title", self.say("Modes", "选择模式"))
            .test(&format!("modes-{id}"));
        div("card").set("style", &accent(game)).child(play).child(modes.child(icon(icons::GRID)))
    }

    fn dailies(&self) -> Node {
        let today = Day::today(self.now);
        let chip = |game: &&Game| {
            let (id, streak) = (game.id(), self.records.streak(game.id(), today));
            let done = icon(icons::CHECK).class("done");
            let flame =
                element("span", "streak").child(icon(icons::FLAME)).child(span("", &streak.to_string()));
            plain_button("chip", Action::Go(format!("#/daily/{id}")))
                .set("style", &accent(game))
                .test(&format!("daily-{id}"))
                .child(if self.records.has_daily(id, today) { done } else { span("dot", "") })
                .child(span("", self.word(game.spec().name)))
                .maybe((streak > 0).then_some(flame))
        };
        let title = element("h2", "")
            .child(span("", self.say("Daily deal", "每日一局")))
            .child(span("date", &today.to_string()));
        element("section", "panel").child(title).child(div("chips").each(GAMES.iter().map(chip)))
    }

    fn paste_box(&self) -> Node {
        let prompt = self.say("Paste a code, link or message", "粘贴对局码、链接或整条消息");
        let field = element("input", "")
            .set("placeholder", prompt)
            .set("aria-label", prompt)
            .set("autocomplete", "off");
        let typed = if self.dialog.is_none() { self.typed.as_str() } else { "" };
        let open = element("button", "button").text(self.say("Open", "打开")).test("open-code");
        let form = element("form", "inline").on(Action::Submit);
        element("section", "panel")
            .child(element("h2", "").text(self.say("Challenged by a friend?", "收到好友的挑战？")))
            .child(form.child(field.set("value", typed).on(Action::Type).test("code")).child(open))
    }
}
