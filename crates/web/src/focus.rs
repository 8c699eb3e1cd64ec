//! Moves the focus where the browser does not: by a gamepad's directions, and out of what a sheet covers.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event};

use crate::js;

/// A file's dialog opens only for a real tap or key.
const CONTROLS: &str = "button:enabled,input:not([type=file]),textarea,a[href]";
const SCROLL_PX: f64 = 160.0;
/// Small, so that going up or down skips no row.
const SIDEWAYS_COST: f64 = 0.1;

/// The control that has the focus, if one has.
pub(crate) fn control() -> Option<Element> {
    js::document().active_element().filter(|holder| holder.matches(CONTROLS) == Ok(true))
}

fn is_covered(element: &Element) -> bool {
    matches!(element.closest("[inert]"), Ok(Some(_)))
}

fn reachable(selector: &str) -> Vec<Element> {
    let all = js::call(&js::document(), "querySelectorAll", &[selector.into()]).unwrap_or_default();
    let all = Array::from(&all).into_iter().map(JsValue::unchecked_into::<Element>);
    all.filter(|element| !is_covered(element) && element.client_width() > 0).collect()
}

/// Before version 102, Chrome knows no `inert`, and lets Tab wander behind a sheet.
pub(crate) fn keep_uncovered(event: &Event) {
    if event.target().and_then(|target| target.dyn_into().ok()).is_some_and(|target| is_covered(&target)) {
        reachable(CONTROLS).first().map(|first| js::call(first, "focus", &[]));
    }
}

/// Goes to the next control that way. A slider moves instead, and where nothing lies that way the page scrolls.
pub(crate) fn step(across: f64, down: f64) {
    // Browsers show the focus only after a key.
    js::document().document_element().map(|root| root.set_attribute("data-pad", ""));
    let holder = control();
    if let Some(slider) = holder.as_ref().filter(|holder| across != 0.0 && js::get(holder, "type") == "range")
    {
        js::call(slider, "stepUp", &[across.into()]);
        let event = Event::new("input").ok();
        event
            .inspect(|event| event.init_event_with_bubbles("input", true))
            .map(|event| slider.dispatch_event(&event));
        return;
    }
    let next = match &holder {
        Some(holder) => nearest(holder, across, down),
        None => reachable("button.primary").into_iter().chain(reachable(CONTROLS)).next(),
    };
    match next {
        Some(next) => js::call(&next, "focus", &[]),
        None => reachable(".scrolls")
            .last()
            .and_then(|page| js::call(page, "scrollBy", &[0.into(), (down * SCROLL_PX).into()])),
    };
}

fn nearest(holder: &Element, across: f64, down: f64) -> Option<Element> {
    // An element's span along the way, and its span to the side.
    let spans = |element: &Element| {
        let bounds = element.get_bounding_client_rect();
        let (wide, high) = ([bounds.left(), bounds.right()], [bounds.top(), bounds.bottom()]);
        let ([near, far], side) = if across == 0.0 { (high, wide) } else { (wide, high) };
        (if across + down > 0.0 { [near, far] } else { [-far, -near] }, side)
    };
    let ([back, front], [left, right]) = spans(holder);
    let cost = |element: Element| {
        let ([near, far], [from, to]) = spans(&element);
        // Left and right keep to their row.
        if across != 0.0 && (from >= right || to <= left) {
            return None;
        }
        let aside = (from - right).max(left - to).max(0.0) * SIDEWAYS_COST + (from - left).abs() / 100.0;
        (near > back + 2.0 && far > front - 2.0 && near + far > back + front)
            .then_some(((near - back + aside) as u32, element))
    };
    reachable(CONTROLS).into_iter().filter_map(cost).min_by_key(|&(cost, _)| cost).map(|(_, element)| element)
}
