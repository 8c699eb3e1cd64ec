//! Short ways to reach JavaScript, for callbacks and for features that a browser may lack.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, EventTarget, HtmlCanvasElement, Window};

pub(crate) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(crate) fn document() -> Document {
    get(&window(), "document").unchecked_into()
}

/// Follows a dotted path, and gives `undefined` where it breaks off or throws.
pub(crate) fn get(object: &JsValue, path: &str) -> JsValue {
    path.split('.')
        .fold(object.clone(), |object, key| Reflect::get(&object, &key.into()).unwrap_or(JsValue::UNDEFINED))
}

pub(crate) fn string(object: &JsValue, path: &str) -> Option<String> {
    get(object, path).as_string()
}

pub(crate) fn set(object: &JsValue, key: &str, value: &JsValue) {
    let _ = Reflect::set(object, &key.into(), value);
}

/// `None` if there is no such method, or it throws.
pub(crate) fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let function: Function = get(object, method).dyn_into().ok()?;
    function.apply(object, &arguments.iter().collect::<Array>()).ok()
}

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new().into();
    fields.iter().for_each(|(key, value)| set(&object, key, value));
    object
}

pub(crate) fn function(body: impl Fn(JsValue) -> JsValue + 'static) -> Function {
    Closure::<dyn Fn(JsValue) -> JsValue>::wrap(Box::new(body)).into_js_value().unchecked_into()
}

pub(crate) fn callback(body: impl Fn(JsValue) + 'static) -> Function {
    function(move |value| {
        body(value);
        JsValue::UNDEFINED
    })
}

/// Calls `done` with a promise's value or its reason.
pub(crate) fn settle(promise: &JsValue, done: impl Fn(Result<JsValue, JsValue>) + Clone + 'static) {
    let failed = done.clone();
    call(
        promise,
        "then",
        &[callback(move |value| done(Ok(value))).into(), callback(move |why| failed(Err(why))).into()],
    );
}

/// Keeps a refusal that does not matter out of the console.
pub(crate) fn ignore(promise: Option<JsValue>) {
    if let Some(promise) = promise {
        settle(&promise, |_| {});
    }
}

pub(crate) fn listen(target: &EventTarget, kind: &str, handler: fn(&Event)) {
    let listener = callback(move |event| handler(event.unchecked_ref()));
    // Not passive, so that a touch on the board can be kept from the browser.
    call(target, "addEventListener", &[kind.into(), listener.into(), object(&[("passive", false.into())])]);
}

pub(crate) fn new_canvas(width: u32, height: u32) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width.max(1));
    canvas.set_height(height.max(1));
    Some(canvas)
}

/// In a worker too.
pub(crate) fn clock_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(crate) fn after(ms: f64, function: &Function) -> Option<i32> {
    window().set_timeout_with_callback_and_timeout_and_arguments_0(function, ms.ceil() as i32).ok()
}
