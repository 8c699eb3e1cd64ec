//! The second half of a double tap must not press whatever the first half brought under the finger.

use std::cell::RefCell;

use fangcun_scene::{Point, point};
use web_sys::{Element, Event};

use crate::js;

const WITHIN_MS: f64 = 400.0;
const WITHIN_PX: f32 = 24.0;

thread_local! {
    /// The control that was last clicked, where and when.
    static LAST: RefCell<Option<(Element, Point, f64)>> = const { RefCell::new(None) };
}

fn place_of(event: &Event) -> Point {
    let along = |axis| js::get(event, axis).as_f64().unwrap_or(0.0) as f32;
    point(along("clientX"), along("clientY"))
}

/// Whether this lands just where another element was clicked a moment ago.
pub(crate) fn is_stray(event: &Event, on: Option<&Element>) -> bool {
    LAST.with_borrow(|last| {
        last.as_ref().is_some_and(|(clicked, at, ms)| {
            let apart = place_of(event) - *at;
            Some(clicked) != on
                && event.time_stamp() - ms < WITHIN_MS
                && apart.x.abs().max(apart.y.abs()) < WITHIN_PX
        })
    })
}

/// Whether a click on this control is to be carried out.
pub(crate) fn is_meant(click: &Event, control: &Element) -> bool {
    let is_meant = !is_stray(click, Some(control));
    if is_meant {
        LAST.set(Some((control.clone(), place_of(click), click.time_stamp())));
    }
    is_meant
}
