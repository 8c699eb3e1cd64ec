//! What is drawn around a group: the gold outline of the lit one, and a review's marks.

use fangcun_core::{Cell, Text, text};
use fangcun_scene::{Color, Drawing, Env, Label, Point, Rect, Shape, point};

use super::stage::text_unit;
use crate::board::Board;

const PLAYED: Text = text("You played", "你消的");
const BETTER: Text = text("✓ Better", "✓ 更好");
const RED: Color = Color::hex(0xc62f26);
const GREEN: Color = Color::hex(0x0b7a4b);

/// The cells that a move in a review pops.
pub(super) struct Mark {
    pub cells: Vec<Cell>,
    pub is_better: bool,
}

/// The edges between the cells and all others, as one path.
fn outline(cells: &[Cell]) -> Shape {
    let has =
        |x: i32, y: i32| cells.iter().any(|cell| (i32::from(cell.column), i32::from(cell.row)) == (x, y));
    let mut path = String::new();
    for cell in cells {
        let (x, y) = (i32::from(cell.column), i32::from(cell.row));
        for (across, down, way) in [(0, -1, 'h'), (0, 1, 'h'), (-1, 0, 'v'), (1, 0, 'v')] {
            if !has(x + across, y + down) {
                path += &format!("M{} {}{way}1", x + across.max(0), y + down.max(0));
            }
        }
    }
    Shape::Path(path.into())
}

/// A bright line on a dark one, over a wash of light.
pub(super) fn draw_outline(cells: &[Cell], color: Color, is_dashed: bool, drawing: &mut Drawing) {
    for &cell in cells {
        drawing.fill(Shape::Round(Rect::of_cell(cell).grown(-0.02), 0.2), Color::WHITE.alpha(0.2));
    }
    let edges = outline(cells);
    drawing.stroke(edges.clone(), color.alpha(0.35), 0.36).stroke(edges.clone(), Color::INK, 0.2);
    drawing.group(|drawing| {
        if is_dashed {
            drawing.dash(0.14, 0.22);
        }
        drawing.stroke(edges.clone(), color, 0.12).stroke(edges, color.lighter(0.7), 0.04);
    });
}

/// The middle of a tag of this size over the group, or under it where there is no room, within the board's width.
pub(super) fn tag_place(
    cells: &[Cell],
    width: f32,
    height: f32,
    prefers_below: bool,
    board: &Board,
) -> Point {
    let (mut top, mut bottom) = (cells[0], cells[0]);
    for &cell in cells {
        top = if cell.row < top.row { cell } else { top };
        bottom = if cell.row > bottom.row { cell } else { bottom };
    }
    let reach = point(0.0, 0.68 + height / 2.0);
    let is_below = (prefers_below || top.row == 0) && bottom.row + 1 < board.height();
    let at = if is_below { Point::middle_of(bottom) + reach } else { Point::middle_of(top) - reach };
    point(at.x.min(f32::from(board.width()) - width / 2.0).max(width / 2.0), at.y.max(height / 2.0))
}

pub(super) fn draw(marks: &[Mark], board: &Board, env: &Env, drawing: &mut Drawing) {
    // With nothing better to set against it, a move is not shown as a fault.
    let is_good = |mark: &Mark| mark.is_better || marks.len() == 1;
    for mark in marks {
        let color = Color::hex(if is_good(mark) { 0x4dffa0 } else { 0xff5648 });
        draw_outline(&mark.cells, color, !is_good(mark), drawing);
    }
    let unit = text_unit(board);
    let (width, height) = (2.5 * unit, 0.7 * unit);
    let top = |mark: &Mark| mark.cells.iter().map(|cell| (cell.row, mark.is_better)).min();
    for mark in marks {
        // The lower group's tag hangs under it, clear of the other's.
        let at =
            tag_place(&mark.cells, width, height, marks.iter().any(|other| top(other) < top(mark)), board);
        let (words, color) =
            (if mark.is_better { BETTER } else { PLAYED }, if is_good(mark) { GREEN } else { RED });
        let tag = Shape::Round(Rect::around(at, width, height), height / 2.0);
        drawing.stroke(tag.clone(), Color::INK, 0.14 * unit).fill(tag.clone(), color).stroke(
            tag,
            Color::WHITE,
            0.05 * unit,
        );
        drawing.text(Label::new(words.get(env.lang), at, 0.38 * unit, Color::WHITE).within(0.86 * width));
    }
}
