//! Changing a game's keys and gamepad buttons.

use fangcun_core::{Text, text};
use fangcun_play::Session;
use fangcun_scene::{Control, Game};

use super::sheet::Sheet;
use crate::action::{Action, Outcome};
use crate::host::Key;
use crate::keys::{KeyUse, START, key_cap};
use crate::node::{Node, div, element, span};
use crate::parts::widgets::{icons, note, plain_button};
use crate::settings::is_gamepad;
use crate::shell::Shell;

pub(super) struct Keys {
    game: &'static Game,
    /// The control that waits for its new key.
    waiting: Option<&'static Control>,
}

enum Do {
    Rebind(&'static Control),
    Reset,
}

impl Keys {
    pub(super) fn new(game: &'static Game) -> Keys {
        Keys { game, waiting: None }
    }
}

impl Sheet for Keys {
    fn title(&self) -> Text {
        text("Keys", "按键设置")
    }

    fn body(&self, shell: &Shell, _: Option<&Session>) -> Option<Node> {
        let (game, waiting) = (self.game, self.waiting);
        let row = |control: &'static Control| {
            let caps = match waiting {
                Some(waiting) if waiting.key == control.key => {
                    span("badge", shell.say("Press a key…", "请按键…"))
                }
                _ => key_caps(game, control, true, shell),
            };
            let button =
                plain_button("row", Action::own(Do::Rebind(control))).test(&format!("key-{}", control.key));
            button.child(span("", shell.word(control.label))).child(caps)
        };
        let body = div("stack")
            .child(note(shell.say(
                "Choose a row, then press a key or a gamepad button.",
                "选中一行，再按下键盘或手柄上的键。",
            )))
            .child(div("").each(game.controls.iter().map(row)))
            .child(shell.button(icons::UNDO, text("Restore defaults", "恢复默认"), Action::own(Do::Reset)));
        Some(body)
    }

    fn act(&mut self, action: &Action, _: &str, shell: &mut Shell, _: Option<&Session>) -> Outcome {
        match action.as_own() {
            Some(&Do::Rebind(control)) => self.waiting = Some(control),
            Some(Do::Reset) => shell.change_settings(&|settings| settings.reset_keys(self.game)),
            None => {}
        }
        Ok(None)
    }

    fn key(&mut self, key: &Key, shell: &mut Shell) -> KeyUse {
        let Some(control) = self.waiting.take() else { return KeyUse::Unused };
        if !matches!(&*key.code, "Escape" | "Tab" | START | "") {
            shell.change_settings(&|settings| settings.bind(self.game, control, &key.code));
        }
        KeyUse::Used
    }
}

pub(super) fn key_caps(game: &Game, control: &Control, with_gamepad: bool, shell: &Shell) -> Node {
    let codes =
        shell.settings.keys(game, control).into_iter().filter(|code| with_gamepad || !is_gamepad(code));
    element("span", "caps").each(codes.map(|code| element("kbd", "").text(&key_cap(&code))))
}
