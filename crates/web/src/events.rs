//! Controls, files, and what the browser says of the tab.

use fangcun_app::{Action, FileKind, Msg};
use fangcun_scene::Command;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement};

use crate::page::{send, with_page};
use crate::{browser, double_tap, files, focus, js};

pub(crate) fn listen() {
    let window = js::window();
    let on = |kind, handler| js::listen(&window, kind, handler);
    // iOS makes a click of a tap on plain elements, such as the shade around a sheet, only for a listener inside the body.
    js::document().get_element_by_id("app").inspect(|app| js::listen(app, "click", click));
    on("focusin", focus::keep_uncovered);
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
