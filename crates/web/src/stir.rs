//! Tells the styles when the player was last here, so that small movements stop once they have gone.

use std::cell::Cell;

use crate::js;

const AWAKE_MS: f64 = 4500.0;

thread_local! {
    static TIMER: Cell<Option<i32>> = const { Cell::new(None) };
    static DOZE: js_sys::Function = js::callback(|_| mark(false));
}

pub(crate) fn listen() {
    for kind in ["pointerdown", "keydown"] {
        js::listen(&js::window(), kind, |_| stir());
    }
    stir();
}

fn stir() {
    TIMER.take().inspect(|&timer| js::window().clear_timeout_with_handle(timer));
    TIMER.set(DOZE.with(|doze| js::after(AWAKE_MS, doze)));
    mark(true);
}

fn mark(awake: bool) {
    js::call(&js::get(&js::document(), "body.classList"), "toggle", &["awake".into(), awake.into()]);
}
