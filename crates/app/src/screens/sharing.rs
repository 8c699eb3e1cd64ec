//! The dialogs that send something to a friend: a result, and a gift.

use fangcun_core::{Preset, text};

use super::widgets::{heading, icons, note};
use crate::node::{div, element};
use crate::session::Session;
use crate::{Action, App, Art, Node};

impl App {
    /// Whatever is offered is also there to select, because some browsers can neither share nor copy.
    pub(super) fn copyable(&self, words: &str, sheet: bool) -> Node {
        let (picture, label) = if sheet {
            (icons::SHARE, text("Send", "发给好友"))
        } else {
            (icons::COPY, text("Copy", "复制"))
        };
        let field = self.text_area(self.say("Text to copy", "可复制的文字"), words).flag("readonly", true);
        let copy = self.button(picture, label, Action::Copy { words: words.to_owned(), sheet });
        div("stack").child(field.set("rows", "4").test("copyable")).child(copy.class("primary").test("copy"))
    }

    pub(super) fn share(&self, session: &Session) -> Node {
        let daily = self.daily_line(session).map(|line| {
            div("stack")
                .child(heading(self.say("No spoilers", "不剧透的战报")))
                .child(self.copyable(&line, true))
        });
        let copy_replay = Action::Copy { words: self.link("replay", session), sheet: false };
        let replay = self
            .device
            .public_address
            .as_ref()
            .map(|_| self.button(icons::COPY, text("Replay link", "回放链接"), copy_replay));
        let file = self
            .button(icons::IMPORT, text("Save as a file", "存成挑战文件"), Action::SaveChallenge)
            .test("save-challenge");
        let card = element("img", "score-card")
            .set("alt", self.say("Score card with a QR code", "带二维码的战绩卡"));
        div("stack")
            .maybe(daily)
            .child(heading(self.say("Challenge a friend to this deal", "邀请好友挑战同一局")))
            .child(self.copyable(&self.challenge_message(session), true))
            .child(div("actions").maybe(replay).child(file))
            .child(card.art(Art::ScoreCard).test("score-card"))
            .child(
                note(
                    self.say(
                        "Long-press or right-click the card to save it.",
                        "长按或右键即可保存这张战绩卡。",
                    ),
                )
                .class("centered"),
            )
    }

    pub(super) fn gift(&self) -> Node {
        let prompt = self.say("Your message", "想说的话");
        let message = self.text_area(prompt, &self.typed).set("placeholder", prompt).set("rows", "3");
        div("stack")
            .child(note(self.say(
                "One file that opens on your photo as a puzzle, and shows your message when it is solved.",
                "生成一个文件：对方打开就是用你的照片做的拼图，拼好后会看到你的留言。",
            )))
            .child(self.photo_chooser())
            .child(message.number("maxlength", Preset::LONGEST_MESSAGE as u32).on(Action::Type).test("typed"))
            .child(
                self.button(icons::GIFT, text("Save the gift", "保存礼物"), Action::Submit)
                    .class("primary")
                    .test("submit"),
            )
    }
}
