//! Moves as programs write them.

use fangcun_core::{Cell, Json};

use crate::board::Swap;
use crate::rules::Action;

pub(super) fn write(action: Action) -> Json {
    match action {
        Action::Swap(swap) => Json::object().with("swap", Json::list([swap.from(), swap.to()])),
        Action::Tap(cell) => Json::object().with("tap", cell),
        Action::Boost(booster) => Json::object().with("booster", booster.key()),
    }
}

/// Never a booster.
pub(super) fn read(written: &Json) -> Option<Action> {
    let cell = |written: &Json| {
        let [column, row] = written.items() else { return None };
        Some(Cell::new(column.as_u32()?.try_into().ok()?, row.as_u32()?.try_into().ok()?))
    };
    match written.get("swap").items() {
        [from, to] => Swap::new(cell(from)?, cell(to)?).map(Action::Swap),
        _ => cell(written.get("tap")).map(Action::Tap),
    }
}
