//! Hosts the shell in a browser. No other crate knows that there is one.

mod audio;
mod browser;
mod dom;
mod events;
mod files;
mod js;
mod page;
mod painter;
mod photo;
mod pointers;
mod solver;
mod stage;

use js_sys::Function;
use wasm_bindgen::prelude::*;

/// Starts the page. `source` is its own HTML, and `fail` tells the player of a crash.
#[wasm_bindgen]
pub fn start(source: String, spawn_worker: Function, fail: Function) {
    thread_local!(static FAIL: std::cell::OnceCell<Function> = const { std::cell::OnceCell::new() });
    FAIL.with(|cell| drop(cell.set(fail)));
    std::panic::set_hook(Box::new(|panic| {
        FAIL.with(|cell| drop(cell.get().map(|fail| fail.call1(&JsValue::NULL, &panic.to_string().into()))));
    }));
    page::start(source, spawn_worker);
}

/// Starts a worker thread, which then takes solver jobs and tunes to render.
#[wasm_bindgen]
pub fn work() {
    solver::serve();
}
