//! Sending a game to a friend, and text to copy.

use fangcun_core::{Note, Preset, Text, text};
use fangcun_play::{Origin, Session};
use fangcun_scene::icons;

use super::sheet::Sheet;
use crate::action::{Action, Outcome};
use crate::art::Art;
use crate::node::{Node, div, element};
use crate::share::{challenge_message, daily_grid, link, signed_code};
use crate::shell::Shell;
use crate::ui::{heading, note};

pub(super) struct Share {
    daily_grid: Option<String>,
    challenge: String,
    replay_link: String,
}

struct SaveAsFile;

impl Share {
    pub(super) fn open(session: &Session, shell: &Shell) -> Share {
        Share {
            daily_grid: session
                .origin
                .day()
                .filter(|_| session.seat.is_over())
                .map(|day| daily_grid(day, shell)),
            challenge: challenge_message(session, shell),
            replay_link: link("replay", session, shell),
        }
    }
}

impl Sheet for Share {
    fn title(&self) -> Text {
        text("Share", "分享")
    }

    fn body(&self, shell: &Shell, session: Option<&Session>) -> Option<Node> {
        let prompt = shell.say("Your name, if you like", "你的名字（可不填）");
        let name = element("input", "")
            .set("placeholder", prompt)
            .set("aria-label", prompt)
            .set("autocomplete", "nickname");
        let name = name
            .number("maxlength", Note::LONGEST_NAME as u32)
            .set("value", shell.settings.name())
            .on(Action::Type)
            .test("name");
        if matches!(session?.origin, Origin::Post { .. }) {
            let how = shell.say(
                "Your friend opens this, plays a turn, and sends one back.",
                "好友打开后走完一轮，再把链接发回给你。",
            );
            return Some(
                div("stack")
                    .child(note(how))
                    .child(div("inline").child(name))
                    .child(shell.copyable(&self.challenge, true)),
            );
        }
        let daily = self.daily_grid.as_ref().map(|line| {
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
                .child(div("inline").child(name))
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

    fn act(&mut self, action: &Action, value: &str, shell: &mut Shell, session: Option<&Session>) -> Outcome {
        if let (Action::Type, Some(session)) = (action, session) {
            shell.settings = shell.store.change_settings(&|settings| settings.take_name(value));
            *self = Share::open(session, shell);
        }
        if let Some(SaveAsFile) = action.as_own() {
            let code = session.map(|session| signed_code(session, shell));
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
