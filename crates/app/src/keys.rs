//! Keys, gamepad buttons and the on-screen pad, turned into commands.

use fangcun_core::InputError;
use fangcun_scene::Command;

use crate::action::Panel;
use crate::app::{Dialog, Screen};
use crate::session::{Ending, Transport};
use crate::{Action, App, Effect, Key, screens};

/// The gamepad's Start button.
const START: &str = "Pad9";

impl App {
    pub(crate) fn key(&mut self, key: &Key) -> Result<(), InputError> {
        let (code, now) = (key.code.as_str(), self.now.ms);
        if !key.down {
            self.with_session(&|session| session.release(code, now));
            return Ok(());
        }
        let used = self.rebind(code) || self.game_key(key);
        let action = if used { None } else { self.shell_key(key) };
        if used || action.is_some() {
            self.effects.push(Effect::Consumed);
        }
        match action {
            Some(action) if !key.repeat => self.perform(action, String::new()),
            _ => Ok(()),
        }
    }

    fn rebind(&mut self, code: &str) -> bool {
        let (Some(Dialog::Keys(Some(control))), Some(game)) = (self.dialog.clone(), self.game()) else {
            return false;
        };
        if !matches!(code, "Escape" | "Tab" | START | "") {
            self.change_settings(&|settings| settings.bind(game, control, code));
        }
        self.dialog = Some(Dialog::Keys(None));
        true
    }

    fn game_key(&mut self, key: &Key) -> bool {
        let Some(session) = self.session().filter(|session| !session.paused && session.replay().is_none())
        else {
            return false;
        };
        let bound = |control: &&_| self.settings.keys(session.game, control).contains(&key.code);
        let command = session.game.controls.iter().find(bound).map(|control| control.command);
        if is_confirm(&key.code) && (key.on_control || session.shown_ending().is_some()) {
            return false;
        }
        let Some(command) = command.or(match key.code.as_str() {
            "KeyU" => Some(Command::Undo),
            "KeyY" => Some(Command::Redo),
            "KeyH" => Some(Command::Hint),
            _ => None,
        }) else {
            return false;
        };
        let repeats = matches!(command, Command::Cursor(_)) && !session.table.is_real_time();
        // A key that went down during the pause is known only by its repeats.
        let is_news = session.countdown().is_some() && !session.is_held(command);
        if !key.repeat || repeats || is_news {
            self.press(&key.code, command);
        }
        true
    }

    fn press(&mut self, source: &str, command: Command) {
        let now = self.now.ms;
        let Some(session) = self.session_mut() else { return };
        if matches!(command, Command::Cursor(_) | Command::Select | Command::Own(_)) {
            session.press(source, command, now);
        } else if session.table.hud().tools.iter().any(|tool| tool.command == command && tool.enabled) {
            self.command(command);
        }
    }

    fn shell_key(&self, key: &Key) -> Option<Action> {
        let code = key.code.as_str();
        let confirms = is_confirm(code) && (!key.on_control || code == "Pad0");
        match (&self.dialog, &self.screen) {
            (Some(Dialog::Pause), _) if confirms || code == "KeyP" => Some(Action::Close),
            (Some(_), _) => matches!(code, "Escape" | START | "Pad1").then_some(Action::Close),
            (None, Screen::Home) if confirms => {
                let last_played =
                    |game: &&&fangcun_scene::Game| self.last_save_of(game).map(|save| save.at_unix_ms);
                let game = fangcun_catalog::GAMES.iter().rev().max_by_key(last_played)?;
                Some(Action::Go(format!("#/{}", game.id())))
            }
            (None, Screen::Game(session)) if session.replay().is_some() => match code {
                _ if confirms => Some(Action::Transport(Transport::PlayOrPause)),
                "ArrowLeft" if !key.on_control => Some(Action::Transport(Transport::Back)),
                "ArrowRight" if !key.on_control => Some(Action::Transport(Transport::Forward)),
                _ => None,
            },
            (None, Screen::Game(session)) if confirms => {
                let answers = session.ending.as_ref()?.age_ms >= Ending::ANSWERS_AT_MS;
                answers.then(|| screens::onward(session).1)
            }
            (None, Screen::Game(_)) => {
                matches!(code, "Escape" | "KeyP" | START).then_some(Action::Open(Panel::Pause))
            }
            _ => None,
        }
    }

    pub(crate) fn pad(&mut self, action: &Action, down: bool) {
        let (&Action::Pad(command), Some(game), now) = (action, self.game(), self.now.ms) else { return };
        let Some(control) = game.controls.iter().find(|control| control.command == command) else { return };
        if down {
            self.press(control.key, command);
        } else {
            self.with_session(&|session| session.release(control.key, now));
        }
    }
}

fn is_confirm(code: &str) -> bool {
    matches!(code, "Space" | "Enter" | "NumpadEnter" | "Pad0")
}

/// A key's name as it is printed on the key.
pub(crate) fn key_cap(code: &str) -> String {
    const BUTTONS: &str = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →";
    if let Some(button) =
        code.strip_prefix("Pad").and_then(|number| BUTTONS.split(' ').nth(number.parse().ok()?))
    {
        return format!("🎮 {button}");
    }
    match code {
        "ArrowLeft" => "←".into(),
        "ArrowRight" => "→".into(),
        "ArrowUp" => "↑".into(),
        "ArrowDown" => "↓".into(),
        "ControlLeft" => "Ctrl".into(),
        "ControlRight" => "R Ctrl".into(),
        "ShiftLeft" => "Shift".into(),
        "ShiftRight" => "R Shift".into(),
        _ => code.trim_start_matches("Key").trim_start_matches("Digit").into(),
    }
}
