//! Keys, gamepad buttons and the on-screen pad, turned into a game's commands.

use fangcun_core::Kind;
use fangcun_play::Session;
use fangcun_scene::Command;

use crate::action::Action;
use crate::host::Key;
use crate::settings::Settings;

/// The gamepad's Start button.
pub(crate) const START: &str = "Pad9";

/// What a screen or a sheet made of a key.
pub(crate) enum KeyUse {
    Unused,
    Used,
    Does(Action),
}

impl KeyUse {
    pub(crate) fn of(action: Option<Action>) -> KeyUse {
        action.map_or(KeyUse::Unused, KeyUse::Does)
    }
}

fn is_confirm(code: &str) -> bool {
    matches!(code, "Space" | "Enter" | "NumpadEnter" | "Pad0")
}

/// Whether it asks for the screen's main action, and is not a focused control's to take.
pub(crate) fn confirms(key: &Key) -> bool {
    is_confirm(&key.code) && (!key.on_control || key.code == "Pad0")
}

/// Gives a key that went down to the game, if it is one of the game's.
pub(crate) fn play_key(key: &Key, session: &mut Session, settings: &Settings, now: f64) -> KeyUse {
    let is_for_a_button = is_confirm(&key.code) && (key.on_control || session.result_age_ms().is_some());
    let Some(command) = command_of(&key.code, session, settings).filter(|_| !is_for_a_button) else {
        return KeyUse::Unused;
    };
    let repeats = matches!(command, Command::Cursor(_)) && !session.seat.table.is_real_time();
    // A key that went down during the pause is known only by its repeats.
    let is_news = session.countdown().is_some() && !session.is_held(command);
    if !key.repeat || repeats || is_news {
        press(&key.code, command, session, now).map_or(KeyUse::Used, KeyUse::Does)
    } else {
        KeyUse::Used
    }
}

/// The second seat's keys count only where a second person plays, and there they come first.
fn command_of(code: &str, session: &Session, settings: &Settings) -> Option<Command> {
    let (game, setup) = (session.game, session.record().setup());
    let last_seat = u8::from(setup.mode().kind == Kind::Match && setup.option("rival") == Some(0));
    let bound = game.controls.iter().filter(|control| {
        control.seat <= last_seat && settings.keys(game, control).iter().any(|own| own == code)
    });
    bound.rev().max_by_key(|control| control.seat).map(|control| control.command).or(match code {
        "KeyU" => Some(Command::Undo),
        "KeyY" => Some(Command::Redo),
        "KeyH" => Some(Command::Hint),
        _ => None,
    })
}

/// A command of the view's is held until `source` is released. Any other stands for its tool, if that is enabled.
pub(crate) fn press(source: &str, command: Command, session: &mut Session, now: f64) -> Option<Action> {
    if matches!(command, Command::Cursor(_) | Command::Select | Command::Own(_)) {
        session.press(source, command, now);
        return None;
    }
    let hud = session.seat.table.hud();
    let is_offered =
        hud.tools.iter().chain(&hud.more_tools).any(|tool| tool.command == command && tool.enabled);
    (is_offered || command == Command::Restart).then_some(Action::Tool(command))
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
