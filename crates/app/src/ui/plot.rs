//! Figures over time, as hills on paper. Points are thousandths of the width and of the height, from the foot.

use std::fmt::Write;

use crate::node::{Node, div, element};

pub(crate) type Spot = (usize, i64);

/// How far along the one at `index` lies, when `last` is at the end.
pub(crate) fn along(index: usize, last: usize) -> usize {
    (index * 1000).checked_div(last).unwrap_or(500)
}

/// How far up a value lies between two others.
pub(crate) fn height(value: i64, [low, high]: [i64; 2]) -> i64 {
    ((value - low) * 1000).checked_div(high - low).unwrap_or(500).clamp(0, 1000)
}

/// A filled ridge, under the paths given.
pub(crate) fn plot(ridge: &[Spot], paths: Vec<Node>) -> Node {
    let mut outline = format!("clip-path:polygon({}% 100%", ridge.first().map_or(0, |spot| spot.0 / 10));
    for (x, y) in ridge {
        let _ = write!(outline, ",{x}e-1% {}e-1%", 1000 - y);
    }
    let _ = write!(outline, ",{}e-1% 100%)", ridge.last().map_or(0, |spot| spot.0));
    let lines = element("svg", "").set("viewBox", "0 0 1000 1000").set("preserveAspectRatio", "none");
    div("plot")
        .child(div("hills").set("style", &outline))
        .child(lines.set("aria-hidden", "true").child(trail("ridge", ridge)).each(paths))
}

pub(crate) fn trail(class: &str, spots: &[Spot]) -> Node {
    let mut data = String::new();
    for (x, y) in spots {
        let _ = write!(data, "{}{x} {}", if data.is_empty() { 'M' } else { 'L' }, 1000 - y);
    }
    element("path", class).set("d", &data)
}

/// Puts a child of a plot on this spot.
pub(crate) fn pinned(node: Node, (x, y): Spot) -> Node {
    node.set("style", &format!("left:{x}e-1%;bottom:{y}e-1%")).set("aria-hidden", "true")
}
