//! Fingers and the mouse, on the board, the pad and the photo being cropped.

use std::cell::RefCell;

use fangcun_app::{Action, Msg};
use fangcun_scene::{Phase, Point, Pointer, point};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use crate::events::{action_at, target, unlock_sound};
use crate::page::{send_at, with_page};
use crate::{js, stage};

#[derive(Clone, PartialEq)]
enum Grip {
    Board,
    Pad(fangcun_scene::Command),
    /// With where it last was.
    Crop(Element, Point),
}

thread_local!(static GRIPS: RefCell<Vec<(i32, Grip)>> = const { RefCell::new(Vec::new()) });

pub(crate) fn listen() {
    let window = js::window();
    js::listen(&window, "pointerdown", |event| _ = down(event.unchecked_ref()));
    js::listen(&window, "pointermove", |event| moved(event.unchecked_ref()));
    js::listen(&window, "pointerup", |event| lifted(event.unchecked_ref(), true));
    js::listen(&window, "pointercancel", |event| lifted(event.unchecked_ref(), false));
    js::listen(&window, "pointerout", |event| {
        if is_on_board(event) && GRIPS.with_borrow(Vec::is_empty) && !is_touch(event.unchecked_ref()) {
            report(event.unchecked_ref(), Phase::Hover, point(-1e5, -1e5));
        }
    });
    // Chromium takes a flick for the start of a scroll, and then spends the next tap on stopping it.
    js::listen(&window, "touchmove", |event| {
        if event.cancelable() && GRIPS.with_borrow(|grips| !grips.is_empty()) {
            event.prevent_default();
        }
    });
    // A long press is part of play.
    js::listen(&window, "contextmenu", |event| {
        if is_on_board(event) || matches!(action_at(event), Some((_, Action::Pad(_)))) {
            event.prevent_default();
        }
    });
}

fn is_on_board(event: &Event) -> bool {
    target(event).is_some_and(|target| target.id() == "board")
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() != "mouse"
}

fn place(event: &PointerEvent) -> Point {
    let coordinate = |name| js::get(event, name).as_f64().unwrap_or(0.0) as f32;
    point(coordinate("clientX"), coordinate("clientY"))
}

fn report(event: &PointerEvent, phase: Phase, at: Point) {
    if let Some(at) = with_page(|page| page.stage.to_view(at, page.app.exhibit()?.1)).flatten() {
        let time_ms = event.time_stamp();
        send_at(Msg::Pointer(Pointer { phase, at, touch: is_touch(event), time_ms }), time_ms);
    }
}

fn take_grip(event: &PointerEvent) -> Option<Grip> {
    GRIPS.with_borrow_mut(|grips| {
        Some(grips.remove(grips.iter().position(|(id, _)| *id == event.pointer_id())?).1)
    })
}

fn keep_grip(event: &PointerEvent, grip: Grip) {
    GRIPS.with_borrow_mut(|grips| grips.push((event.pointer_id(), grip)));
}

fn down(event: &PointerEvent) -> Option<()> {
    let target = target(event).filter(|_| event.button() == 0)?;
    if event.is_primary() && GRIPS.take().iter().any(|(_, grip)| !matches!(grip, Grip::Crop(..))) {
        // No other finger is down, so the ends of those grips were lost.
        send_at(Msg::PointerLost, event.time_stamp());
    }
    let grip = match (target.id().as_str(), action_at(event)) {
        ("board", _) if crate::double_tap::is_stray(event, None) => return None,
        ("board", _) if GRIPS.with_borrow(|grips| grips.iter().all(|(_, grip)| *grip != Grip::Board)) => {
            report(event, Phase::Down, place(event));
            Grip::Board
        }
        ("crop", _) => Grip::Crop(target.clone(), place(event)),
        (_, Some((_, Action::Pad(command)))) => {
            event.prevent_default();
            send_at(Msg::Pad(command, true), event.time_stamp());
            Grip::Pad(command)
        }
        _ => return None,
    };
    keep_grip(event, grip);
    target.set_pointer_capture(event.pointer_id()).ok()
}

fn moved(event: &PointerEvent) {
    match take_grip(event) {
        Some(Grip::Crop(canvas, last)) => {
            let by = (place(event) - last) * (1.0 / stage::bounds_of(&canvas).width);
            keep_grip(event, Grip::Crop(canvas, place(event)));
            send_at(Msg::CropDragged(by), event.time_stamp());
        }
        Some(grip) => {
            if grip == Grip::Board {
                report(event, Phase::Drag, place(event));
            }
            keep_grip(event, grip);
        }
        None if is_on_board(event) && !is_touch(event) => report(event, Phase::Hover, place(event)),
        None => {}
    }
}

fn lifted(event: &PointerEvent, on_purpose: bool) {
    if on_purpose {
        unlock_sound();
    }
    match take_grip(event) {
        Some(Grip::Board) if on_purpose => report(event, Phase::Up, place(event)),
        Some(Grip::Board) => send_at(Msg::PointerLost, event.time_stamp()),
        Some(Grip::Pad(command)) => send_at(Msg::Pad(command, false), event.time_stamp()),
        Some(Grip::Crop(..)) | None => {}
    }
}
