//! Marks that every game draws alike: the teaching hand and the keyboard cursor.

use crate::{Color, Drawing, Point, Rect, Shape, point};

const HAND: Shape = Shape::path(
    "M-9 8a9 9 0 0118 0v28a8 8 0 0116 3a8 8 0 0116 4a8 8 0 0115 5v22q0 14-8 24v6H6v-6L-24 62q-5-9 3-12q6-1 12 8z",
);

/// A hand, `size` tall, whose fingertip is at `tip`.
pub fn draw_hand(drawing: &mut Drawing, tip: Point, size: f32) {
    drawing.group(|drawing| {
        drawing.translate(tip).scale(size / 100.0).rotate(-0.35);
        drawing.translate(point(3.0, 6.0)).fill(HAND, Color::INK.alpha(0.3)).translate(point(-3.0, -6.0));
        drawing.fill(HAND, Color::WHITE).stroke(HAND, Color::INK, 4.5);
        drawing.stroke(Shape::path("M9 36v14M25 39v12M41 43v10"), Color::INK, 3.5);
    });
}

/// A light ring inside a dark one, so that it shows on any piece.
pub fn draw_cursor(drawing: &mut Drawing, cell: Rect) {
    let side = cell.width.min(cell.height);
    let ring = Shape::Round(cell.grown(-0.03 * side), 0.18 * side);
    drawing.stroke(ring.clone(), Color::INK, 0.13 * side).stroke(ring, Color::WHITE, 0.07 * side);
}
