//! Keys, which the shell binds by their place, and what is printed on them.

use std::cell::{Cell, RefCell};

use fangcun_app::{Key, Msg};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::js;
use crate::page::{deliver, send, with_page};

thread_local! {
    /// Whether the game took the last press of Ctrl, which then makes no shortcut of other keys.
    static CONTROL_PLAYS: Cell<bool> = const { Cell::new(false) };
    /// Each code and label that the shell has been told of.
    static TOLD: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn listen() {
    let window = js::window();
    js::listen(&window, "keydown", key);
    js::listen(&window, "keyup", key);
    // Only Chromium has the map, and not in a frame. Elsewhere a key's label is learnt when it is pressed.
    if let Some(map) = js::call(&js::get(&window, "navigator.keyboard"), "getLayoutMap", &[]) {
        js::settle(&map, |map| {
            let pairs = map.map(|map| Array::from(&map)).unwrap_or_default();
            tell_labels(
                pairs.iter().filter_map(|pair| js::string(&pair, "0").zip(js::string(&pair, "1"))).collect(),
            );
        });
    }
}

fn tell_labels(mut labels: Vec<(String, String)>) {
    TOLD.with_borrow_mut(|told| {
        // Longer ones are names, such as `Dead`, or an input method's `Process`.
        labels.retain(|pair| pair.1.trim().chars().count() == 1 && !told.contains(pair));
        told.retain(|(code, _)| labels.iter().all(|(other, _)| other != code));
        told.extend_from_slice(&labels);
    });
    if !labels.is_empty() {
        send(Msg::KeyLabels(labels));
    }
}

/// Undo is the one chord that the games take. It goes by the letter, or by the place where a layout has no letters.
fn undo_chord(event: &KeyboardEvent) -> Option<&'static str> {
    let letter = event.key();
    let is_z = if letter.is_ascii() { letter.eq_ignore_ascii_case("z") } else { event.code() == "KeyZ" };
    (is_z && !event.alt_key()).then(|| if event.shift_key() { Key::REDO } else { Key::UNDO })
}

fn key(event: &Event) {
    // Autofill sends key events that are not keyboard events.
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    let (mut code, down) = (event.code(), event.type_() == "keydown");
    if code.starts_with("Meta") {
        // Under Cmd, macOS reports no key going up.
        send(Msg::PointerLost);
    }
    let is_control = code.starts_with("Control");
    let has_control = event.ctrl_key() && !is_control && !CONTROL_PLAYS.get();
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in = |selector| target.as_ref().is_some_and(|target| target.matches(selector) == Ok(true));
    let is_typing = is_in("input:not([type=range]),textarea");
    if down && (has_control || event.meta_key() || event.alt_key()) {
        let Some(chord) = undo_chord(event).filter(|_| !is_typing) else { return };
        code = chord.to_owned();
    } else if down && event.is_composing() && is_typing {
        return;
    } else if down && !event.shift_key() {
        tell_labels(vec![(code.clone(), event.key())]);
    }
    if down && code != "Escape" {
        with_page(|page| page.speaker.unlock());
    }
    let key = Key { code, down, repeat: event.repeat(), on_control: is_in("button,input,textarea") };
    let used = deliver(Msg::Key(key), event.time_stamp());
    if is_control {
        CONTROL_PLAYS.set(used && down);
    }
    if used {
        event.prevent_default();
    }
}
