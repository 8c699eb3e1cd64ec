//! The frame of every dialog, and the small ones: pause, help, import, crop and about.

use fangcun_core::{Text, text};
use fangcun_scene::{Command, Game, Importer};

use super::result::RETRY;
use super::settings::OWN_PHOTO;
use super::widgets::{accent, group, heading, icons, note, percent, plain_button, slider};
use crate::action::Panel;
use crate::app::Dialog;
use crate::crop::Crop;
use crate::node::{div, element, span};
use crate::session::Session;
use crate::{Action, App, Art, FileKind, Node};

const HELP: Text = text("How to play", "玩法说明");
const SETTINGS: Text = text("Settings", "设置");

impl App {
    pub(super) fn dialog_screen(&self, dialog: &Dialog) -> Option<Node> {
        let (title, body) = self.dialog_content(dialog)?;
        let header = element("header", "")
            .child(element("h2", "").set("id", "dialog-title").text(self.word(title)))
            .child(self.icon_button(icons::CLOSE, text("Close", "关闭"), Action::Close).test("close"));
        let sheet = div("sheet")
            .set("role", "dialog")
            .set("aria-modal", "true")
            .set("aria-labelledby", "dialog-title")
            .set("tabindex", "-1")
            .flag("autofocus", true)
            .child(header)
            .child(div("sheet-body scrolls").set("tabindex", "0").child(body));
        let style = if let Dialog::Modes(game, _) = dialog { accent(game) } else { String::new() };
        let id = format!("dialog-{}", title.en.replace(' ', "-"));
        Some(
            div("overlay")
                .set("id", &id)
                .set("style", &style)
                .child(div("scrim").on(Action::Close))
                .child(sheet),
        )
    }

    fn dialog_content(&self, dialog: &Dialog) -> Option<(Text, Node)> {
        Some(match dialog {
            Dialog::Settings => (SETTINGS, self.settings_panel()),
            Dialog::Pause => (text("Paused", "已暂停"), self.pause(self.session()?)),
            Dialog::Modes(game, draft) => (game.spec().name, self.modes(game, draft)),
            Dialog::Help => (HELP, self.help(self.game()?)),
            Dialog::Sound => (text("Sound", "声音"), self.sound_panel()),
            Dialog::Preferences => (text("Options", "选项"), self.preferences(self.game()?)),
            Dialog::Keys(waiting) => (text("Keys", "按键设置"), self.keys_panel(self.game()?, *waiting)),
            Dialog::Import => {
                let importer = self.game()?.importer.as_ref()?;
                (importer.title, self.import_form(importer))
            }
            Dialog::Export(exported) => (text("Export", "导出"), self.copyable(exported, false)),
            Dialog::Share => (text("Share", "分享"), self.share(self.session()?)),
            Dialog::Gift => (text("Make a gift", "做一份礼物"), self.gift()),
            Dialog::Crop { crop, .. } => (OWN_PHOTO, self.crop(*crop)),
            Dialog::About => (text("About Fangcun", "关于方寸"), self.about()),
        })
    }

    fn pause(&self, session: &Session) -> Node {
        let elsewhere = self.say("This game has gone on in another tab.", "这一局已在另一个标签页里继续。");
        let tile =
            |picture, label, action, name| self.button(picture, label, action).class("stacked").test(name);
        let (game, again) = (session.game, Action::NewGame(session.record().setup().clone()));
        let import = game
            .importer
            .as_ref()
            .map(|importer| self.button(icons::IMPORT, importer.title, Action::Tool(Command::Import)));
        let tiles = div("tiles")
            .child(tile(icons::PLUS, text("New game", "新开一局"), again, "new-game"))
            .child(tile(icons::AGAIN, RETRY, Action::Retry, "retry"))
            .child(
                tile(
                    icons::GRID,
                    text("Modes", "选择模式"),
                    Action::Open(Panel::Modes(game.id())),
                    "choose-mode",
                )
                .class("leave"),
            )
            .child(tile(icons::HELP, HELP, Action::Open(Panel::Help), "help"))
            .child(tile(icons::SLIDERS, SETTINGS, Action::Open(Panel::Settings), "settings"))
            .child(
                tile(icons::SHARE, text("Share", "分享"), Action::Open(Panel::Share), "share").class("leave"),
            );
        let home = self.button(icons::HOME, text("Home", "首页"), Action::Go("#/".into())).class("leave");
        div("stack")
            .maybe(session.superseded.then(|| note(elsewhere).test("superseded")))
            .child(
                self.button(icons::PLAY, text("Resume", "继续游戏"), Action::Close)
                    .class("primary")
                    .test("resume"),
            )
            .child(tiles)
            .child(
                div("actions")
                    .maybe(import.map(|button| button.class("leave").test("open-board")))
                    .child(home),
            )
    }

    fn help(&self, game: &Game) -> Node {
        let blurb = self.session().map(|session| session.record().setup().mode().blurb);
        let lines = game.help.iter().map(|&line| element("li", "").text(self.word(line)));
        let row = |label, caps| div("row").child(span("", self.word(label))).child(caps);
        let keys =
            game.controls.iter().map(|control| row(control.label, self.key_caps(game, control, false)));
        let shared =
            [(text("Hint", "提示"), "H"), (text("Undo", "撤销"), "U"), (text("Pause", "暂停"), "Esc")];
        div("stack")
            .maybe(blurb.map(|blurb| heading(self.word(blurb))))
            .child(element("ul", "help").each(lines))
            .child(heading(self.say("Keyboard", "键盘操作")))
            .child(
                div("keys")
                    .each(keys)
                    .each(shared.map(|(label, key)| row(label, element("kbd", "").text(key)))),
            )
    }

    pub(super) fn text_area(&self, label: &str, value: &str) -> Node {
        element("textarea", "").set("aria-label", label).set("spellcheck", "false").set("value", value)
    }

    fn import_form(&self, importer: &Importer) -> Node {
        let field = self.text_area(self.word(importer.title), &self.typed).class("mono").set("rows", "7");
        let actions = div("actions")
            .child(self.file_button(icons::IMPORT, text("From a file", "从文件读取"), FileKind::Board))
            .child(
                self.button(icons::PLAY, text("Play", "开始"), Action::Submit)
                    .class("primary")
                    .test("submit"),
            );
        div("stack")
            .child(note(self.word(importer.help)))
            .child(field.set("placeholder", importer.example).on(Action::Type).test("typed"))
            .child(actions)
    }

    fn crop(&self, crop: Crop) -> Node {
        let labels = [self.say("Zoom", "缩放"), self.say("Across", "左右"), self.say("Down", "上下")];
        let control = |(index, label): (usize, &str)| {
            let range = slider([0, 100, 1], percent(crop.sliders[index] + 0.001), Action::CropSlider(index));
            group(label, range.set("aria-label", label)).class("row")
        };
        div("stack")
            .child(self.picture("", Art::Uncropped(crop.part())).set("id", "crop"))
            .child(div("").each(labels.into_iter().enumerate().map(control)))
            .child(
                plain_button("button primary", Action::Submit)
                    .text(self.say("Use this part", "就用这张"))
                    .test("submit"),
            )
    }

    fn about(&self) -> Node {
        let promise = self.say(
            "Five puzzle games in one file: no ads, no account, no network. All that you play stays on this device.",
            "一个文件，五款小游戏。没有广告，不用注册，无需联网，所有数据都只留在这台设备上。",
        );
        div("stack")
            .child(element("p", "").text(promise))
            .child(note(concat!("Fangcun ", env!("CARGO_PKG_VERSION"), " · MIT / Apache-2.0")))
            .child(heading(self.say("Credits", "致谢")))
            .each(fangcun_catalog::GAMES.iter().filter_map(|game| game.credit).map(note))
            .child(note(&self.device.credits).class("credits").set("lang", "en"))
    }
}
