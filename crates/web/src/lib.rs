//! Hosts the shell in a browser. No other crate knows that there is one.
//!
//! Imports run one way: the listeners (`events`, `keyboard`, `gamepads`, `pointers`, `scrollers`, `files`, `api`) use `page`,
//! which uses its parts (`dom`, `stage`, `gallery`, `audio`, `photo`, `solver`, `browser`).
//! A part that answers later is handed a function to call.

mod api;
mod audio;
mod browser;
mod dom;
mod double_tap;
mod events;
mod files;
mod focus;
mod gallery;
mod gamepads;
mod inset;
mod js;
mod keyboard;
mod pace;
mod page;
mod painter;
mod photo;
mod photo_store;
mod pointers;
mod scrollers;
mod solver;
mod stage;
mod stir;

use fangcun_app::Msg;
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
    solver::prepare(spawn_worker, |reply| page::send(reply.map_or(Msg::SolverLost, Msg::Solver)));
    if page::open(source).is_none() {
        return;
    }
    events::listen();
    keyboard::listen();
    gamepads::listen();
    pointers::listen();
    scrollers::listen();
    stir::listen();
    page::send(browser::route());
    events::report_visibility();
    page::send(Msg::Frame);
    api::announce_ready();
    solver::warm_up();
}

/// Starts a worker thread, which then takes solver jobs and tunes to render.
#[wasm_bindgen]
pub fn work() {
    solver::serve();
}
