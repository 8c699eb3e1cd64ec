//! Up to two gamepads. Their buttons go to the shell as keys, and those that it has no use for work the menus.

use std::cell::Cell;

use fangcun_app::{Key, Msg};
use js_sys::{Array, Function};
use wasm_bindgen::JsValue;

use crate::page::{deliver, with_page};
use crate::{focus, js};

/// Gamepads send no events, and are asked this often while one is connected.
const POLL_MS: f64 = 8.0;
const A: u32 = 0;
/// The direction pad's buttons, each with its way across and down.
const WAYS: [(u32, f64, f64); 4] = [(14, -1.0, 0.0), (15, 1.0, 0.0), (13, 0.0, 1.0), (12, 0.0, -1.0)];

thread_local! {
    /// For each pad, a bit for each button that is down; `None` while nobody polls.
    static HELD: Cell<Option<[u32; 2]>> = const { Cell::new(None) };
    static POLL: Function = js::callback(|_| poll());
}

pub(crate) fn listen() {
    js::listen(&js::window(), "gamepadconnected", |_| {
        if HELD.get().is_none() {
            poll();
        }
    });
}

/// Headsets and wheels show up as gamepads too, so others count only where none has the standard mapping.
fn connected() -> Vec<JsValue> {
    let pads = js::call(&js::window().navigator(), "getGamepads", &[]);
    let mut pads = pads.map_or(Vec::new(), |pads| Array::from(&pads).to_vec());
    let is_standard = |pad: &JsValue| js::get(pad, "mapping") == "standard";
    let has_standard = pads.iter().any(is_standard);
    pads.retain(|pad| pad.is_truthy() && is_standard(pad) == has_standard);
    pads
}

fn poll() {
    let (pads, mut held) = (connected(), HELD.get().unwrap_or_default());
    for (seat, before) in held.iter_mut().enumerate() {
        let now = pads.get(seat).map_or(0, |pad| buttons_down(pad, *before));
        for button in (0..16).filter(|button| (*before ^ now) >> button & 1 == 1) {
            report(button, seat == 1, now >> button & 1 == 1);
        }
        *before = now;
    }
    HELD.set(pads.first().and_then(|_| POLL.with(|poll| js::after(POLL_MS, poll))).map(|_| held));
}

fn report(button: u32, is_second: bool, down: bool) {
    let code = format!("Pad{button}{}", if is_second { Key::SECOND_PAD } else { "" });
    let key = Key { code, down, repeat: false, on_control: focus::control().is_some() };
    with_page(|page| page.speaker.unlock());
    if deliver(Msg::Key(key), js::clock_ms()) || !down {
        return;
    }
    match WAYS.into_iter().find(|&(way, ..)| way == button) {
        Some((_, across, down)) => focus::step(across, down),
        None if button == A => _ = focus::control().map(|control| js::call(&control, "click", &[])),
        None => {}
    }
}

/// The left stick counts as the direction pad, one way at a time. It lets go nearer the middle than it takes hold,
/// so that it cannot chatter.
fn buttons_down(pad: &JsValue, before: u32) -> u32 {
    let buttons = Array::from(&js::get(pad, "buttons"));
    let pressed = (0..16).filter(|&button| js::get(&buttons.get(button), "pressed").is_truthy());
    let axis = |path| js::get(pad, path).as_f64().unwrap_or(0.0);
    let (x, y) = (axis("axes.0"), axis("axes.1"));
    let stick = WAYS.into_iter().find(|&(button, across, down)| {
        let push = x * across + y * down;
        match before >> button & 1 {
            0 => push > 0.75 && push >= x.abs().max(y.abs()),
            _ => push > 0.5,
        }
    });
    pressed.chain(stick.map(|(button, ..)| button)).fold(0, |bits, button| bits | 1 << button)
}
