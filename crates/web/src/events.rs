//! The keyboard, the gamepad, controls, and what the browser says of the tab.

use std::cell::Cell;

use fangcun_app::{Action, FileKind, Key, Msg};
use fangcun_scene::Command;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use crate::page::{deliver, send, with_page};
use crate::{browser, double_tap, files, js};

/// Gamepads send no events, and are asked this often while one is connected.
const GAMEPAD_POLL_MS: f64 = 8.0;

pub(crate) fn listen() {
    let window = js::window();
    let on = |kind, handler| js::listen(&window, kind, handler);
    on("keydown", key);
    on("keyup", key);
    on("click", click);
    on("input", input);
    on("submit", submit);
    on("popstate", |_| send(browser::route()));
    on("blur", step_away);
    on("pagehide", step_away);
    on("visibilitychange", |_| report_visibility());
    on("storage", |event| js::string(event, "key").into_iter().for_each(|key| send(Msg::Stored(key))));
    on("dragover", Event::prevent_default);
    on("drop", |event| {
        event.prevent_default();
        take_photo(&js::get(event, "dataTransfer.files.0"));
    });
    on("paste", |event| take_photo(&js::get(event, "clipboardData.files.0")));
    on("gamepadconnected", |_| poll_gamepads(true));
    on("fangcun:update", |_| send(Msg::UpdateWaits));
    // A new pixel ratio comes with a resize, even where no element changes its size.
    on("resize", |_| send(Msg::Frame));
    browser::watch_device(|_| send(Msg::Device(browser::device())));
}

pub(crate) fn report_visibility() {
    send(Msg::Hidden(js::document().hidden()));
}

fn step_away(_: &Event) {
    send(Msg::Away);
}

/// A browser lets sound start only in the handler of a gesture.
pub(crate) fn unlock_sound() {
    with_page(|page| page.speaker.unlock());
}

pub(crate) fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub(crate) fn action_at(event: &Event) -> Option<(Element, Action)> {
    let target = target(event)?;
    with_page(|page| page.dom.action_at(&target))?
}

fn key(event: &Event) {
    thread_local! {
        /// Whether the game took the last press of Ctrl, which then makes no shortcut of other keys.
        static CONTROL_PLAYS: Cell<bool> = const { Cell::new(false) };
    }
    // Autofill sends key events that are not keyboard events.
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    let (code, down) = (event.code(), event.type_() == "keydown");
    if code.starts_with("Meta") {
        // Under Cmd, macOS reports no key going up.
        send(Msg::PointerLost);
    }
    let is_control = code.starts_with("Control");
    let has_control = event.ctrl_key() && !is_control && !CONTROL_PLAYS.get();
    let is_chord = has_control || event.meta_key() || event.alt_key();
    let tag = target(event).map(|target| target.tag_name()).unwrap_or_default();
    if down && (is_chord || event.is_composing() && matches!(tag.as_str(), "INPUT" | "TEXTAREA")) {
        return;
    }
    if down && code != "Escape" {
        unlock_sound();
    }
    let on_control = matches!(tag.as_str(), "BUTTON" | "INPUT" | "TEXTAREA");
    let used = deliver(Msg::Key(Key { code, down, repeat: event.repeat(), on_control }), event.time_stamp());
    if is_control {
        CONTROL_PLAYS.set(used && down);
    }
    if used {
        event.prevent_default();
    }
}

fn click(event: &Event) {
    unlock_sound();
    let Some((element, action)) = action_at(event) else { return };
    let by_pointer = js::get(event, "detail") != 0;
    // A finger on the pad has acted already; a screen reader only clicks.
    if matches!(element.tag_name().as_str(), "INPUT" | "TEXTAREA" | "FORM")
        || by_pointer && matches!(action, Action::Pad(_))
    {
        return;
    }
    if by_pointer && !double_tap::is_meant(event, &element) {
        return;
    }
    // Otherwise the next Space would press this button again, and not play.
    let goes_to_board = by_pointer || matches!(action, Action::Tool(Command::Own(_)));
    if let Some(board) = with_page(|page| page.dom.board().cloned()).flatten().filter(|_| goes_to_board) {
        let _ = board.unchecked_ref::<HtmlElement>().focus();
    }
    send(Msg::Act(action, String::new()));
}

fn input(event: &Event) {
    match action_at(event) {
        Some((field, Action::File(kind))) => {
            files::open(kind, &js::get(&field, "files.0"));
            // So that the same file can be chosen again.
            js::set(&field, "value", &"".into());
        }
        Some((field, action)) if field.tag_name() != "FORM" => {
            send(Msg::Act(action, js::string(&field, "value").unwrap_or_default()));
        }
        _ => {}
    }
}

fn submit(event: &Event) {
    event.prevent_default();
    if let Some((form, action)) = action_at(event) {
        send(Msg::Act(action, js::string(&form, "0.value").unwrap_or_default()));
    }
}

fn take_photo(file: &JsValue) {
    if with_page(|page| page.app.takes_photo()) == Some(true) {
        files::open(FileKind::Photo, file);
    }
}

fn poll_gamepads(just_connected: bool) {
    thread_local! {
        /// A bit for each button that is down; `None` while nobody polls.
        static HELD: Cell<Option<u32>> = const { Cell::new(None) };
        static AGAIN: js_sys::Function = js::callback(|_| poll_gamepads(false));
    }
    if just_connected && HELD.get().is_some() {
        return;
    }
    let pads = js::call(&js::window().navigator(), "getGamepads", &[]).map(|pads| js_sys::Array::from(&pads));
    let pad = pads.and_then(|pads| pads.iter().find(JsValue::is_truthy));
    let before = HELD.get().unwrap_or(0);
    let now = pad.as_ref().map_or(0, |pad| buttons_down(pad, before));
    for button in (0..16).filter(|button| (before ^ now) >> button & 1 == 1) {
        send(Msg::Key(Key {
            code: format!("Pad{button}"),
            down: now >> button & 1 == 1,
            repeat: false,
            on_control: false,
        }));
    }
    HELD.set(pad.and_then(|_| AGAIN.with(|again| js::after(GAMEPAD_POLL_MS, again))).map(|_| now));
}

/// The left stick counts as the direction pad, one way at a time. It lets go nearer the middle than it takes hold,
/// so that it cannot chatter.
fn buttons_down(pad: &JsValue, before: u32) -> u32 {
    let buttons = js_sys::Array::from(&js::get(pad, "buttons"));
    let pressed = (0..16).filter(|&button| js::get(&buttons.get(button), "pressed").is_truthy());
    let axis = |path| js::get(pad, path).as_f64().unwrap_or(0.0);
    let (x, y) = (axis("axes.0"), axis("axes.1"));
    let is_down = |&(button, push): &(u32, f64)| match before >> button & 1 {
        0 => push > 0.75 && push >= x.abs().max(y.abs()),
        _ => push > 0.5,
    };
    let stick = [(14, -x), (15, x), (13, y), (12, -y)].into_iter().find(is_down);
    pressed.chain(stick.map(|(button, _)| button)).fold(0, |bits, button| bits | 1 << button)
}
