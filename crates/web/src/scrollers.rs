//! What the browser leaves undone in scrolling: telling the shell what is in view, and dragging by mouse.

use std::cell::{Cell, RefCell};

use fangcun_app::Msg;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event};

use crate::events::target;
use crate::js;
use crate::page::send;

/// The shell hears of the trail's place in steps of this, and not on every frame.
const TOLD_EVERY_PX: f64 = 48.0;
/// A press that moves less is a click.
const SLOP_PX: f64 = 6.0;

thread_local! {
    static TOLD: Cell<f64> = const { Cell::new(f64::MIN) };
    /// What the mouse holds, where the mouse last was, and whether it has begun to drag.
    static HELD: RefCell<Option<(Element, [f64; 2], bool)>> = const { RefCell::new(None) };
}

pub(crate) fn listen() {
    let window = js::window();
    let moved = js::callback(|event| tell(&js::get(&event, "target"), js::get(&event, "type") == "aimed"));
    for kind in ["scroll", "aimed"] {
        // Neither bubbles, so they are caught on the way down.
        js::call(&window, "addEventListener", &[kind.into(), moved.clone().into(), true.into()]);
    }
    js::listen(&window, "pointerdown", |event| {
        let scroller = target(event).and_then(|target| target.closest("[data-drag]").ok()?);
        let by_mouse = js::get(event, "pointerType") == "mouse" && js::get(event, "button") == 0;
        HELD.set(scroller.filter(|_| by_mouse).map(|scroller| (scroller, place(event), false)));
    });
    js::listen(&window, "pointermove", |event| _ = drag(event));
}

fn number(object: &JsValue, name: &str) -> f64 {
    js::get(object, name).as_f64().unwrap_or(0.0)
}

fn place(event: &Event) -> [f64; 2] {
    [number(event, "clientX"), number(event, "clientY")]
}

fn drag(event: &Event) -> Option<()> {
    let (scroller, last, was_dragging) = HELD.take().filter(|_| js::get(event, "buttons") == 1)?;
    let at = place(event);
    let (across, down) = (last[0] - at[0], last[1] - at[1]);
    let is_dragging = was_dragging || across.abs() + down.abs() > SLOP_PX;
    if is_dragging {
        // With the pointer captured, letting go clicks nothing that it began on.
        js::call(&scroller, "setPointerCapture", &[js::get(event, "pointerId")]);
        js::call(&scroller, "scrollBy", &[across.into(), down.into()]);
    }
    HELD.set(Some((scroller, if is_dragging { at } else { last }, is_dragging)));
    Some(())
}

fn tell(scroller: &JsValue, is_aimed: bool) {
    let (top, whole) = (number(scroller, "scrollTop"), number(scroller, "scrollHeight"));
    if js::get(scroller, "id") == "trail" && ((top - TOLD.get()).abs() >= TOLD_EVERY_PX || is_aimed) {
        TOLD.set(top);
        send(Msg::Scrolled((top / whole) as f32, ((top + number(scroller, "clientHeight")) / whole) as f32));
    }
}
