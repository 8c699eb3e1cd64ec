//! Sending a game to a friend, and text to copy.

use fangcun_core::Preset;
use fangcun_core::{Text, text};
use fangcun_play::Session;
use fangcun_scene::icons;

use super::sheet::Sheet;
use crate::action::{Action, Outcome};
use crate::art::Art;
use crate::node::{Node, div, element};
use crate::share::{challenge_message, daily_line, link};
use crate::shell::Shell;
use crate::ui::{heading, note};

pub(super) struct Share {
    daily_line: Option<String>,
    challenge: String,
    replay_link: String,
}

struct SaveAsFile;

impl Share {
    pub(super) fn open(session: &Session, shell: &Shell) -> Share {
        Share {
            daily_line: daily_line(session, shell),
            challenge: challenge_message(session, shell),
            replay_link: link("replay", session, shell),
        }
    }
}

impl Sheet for Share {
    fn title(&self) -> Text {
        text("Share", "分享")
    }

    fn body(&self, shell: &Shell, _: Option<&Session>) -> Option<Node> {
        let daily = self.daily_line.as_ref().map(|line| {
            div("stack")
                .child(heading(shell.say("No spoilers", "不剧透的战报")))
                .child(shell.copyable(line, true))
        });
        let copy_replay = Action::Copy { words: self.replay_link.clone(), sheet: false };
        let replay = shell
            .device
            .public_address
            .as_ref()
            .map(|_| shell.button(icons::COPY, text("Replay link", "回放链接"), copy_replay));
        let file = shell
            .button(icons::IMPORT, text("Save as a file", "存成挑战文件"), Action::own(SaveAsFile))
            .test("save-challenge");
        let card = element("img", "score-card")
            .set("alt", shell.say("Score card with a QR code", "带二维码的战绩卡"));
        let body =
            div("stack")
                .maybe(daily)
                .child(heading(shell.say("Challenge a friend to this board", "邀请好友挑战同一局")))
                .child(shell.copyable(&self.challenge, true))
                .child(div("actions").maybe(replay).maybe((!shell.device.in_chat_app).then_some(file)))
                .child(card.art(Art::ScoreCard).test("score-card"))
                .child(
                    note(shell.say(
                        "Long-press or right-click the card to save it.",
                        "长按或右键即可保存这张战绩卡。",
                    ))
                    .class("centered"),
                );
        Some(body)
    }

    fn act(&mut self, action: &Action, _: &str, shell: &mut Shell, session: Option<&Session>) -> Outcome {
        if let Some(SaveAsFile) = action.as_own() {
            let code = session.map(|session| session.whole_record().code());
            shell.save_page("fangcun-challenge", &Preset { code, ..Preset::default() })?;
        }
        Ok(None)
    }
}

pub(super) struct Export(pub String);

impl Sheet for Export {
    fn title(&self) -> Text {
        text("Export", "导出")
    }

    fn body(&self, shell: &Shell, _: Option<&Session>) -> Option<Node> {
        Some(shell.copyable(&self.0, false))
    }
}
