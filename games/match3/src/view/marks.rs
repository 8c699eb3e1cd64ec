//! A review's marks: the move that was played, in red dashes, and the better one in green.

use std::fmt::Write;

use fangcun_core::{Cell, Lang, Text, text};
use fangcun_scene::{Color, Drawing, Label, Point, Rect, Shape, point};

use super::art::{Art, stamp_turned};
use super::hint::Preview;
use super::picture::{cells_of, heading};
use super::stage::DUSK;
use crate::{Board, Cells, Content};

const RED: Color = Color::hex(0xff8a72);
const GREEN: Color = Color::hex(0x6dffb0);

pub(super) struct Marks {
    pub(super) played: Option<Preview>,
    pub(super) better: Option<Preview>,
}

/// Darkens these cells.
pub(super) fn shade(cells: impl Iterator<Item = Cell>, board: &Board, drawing: &mut Drawing) {
    let mut path = String::new();
    for cell in cells.filter(|&cell| board[cell].content != Content::Hole) {
        let _ = write!(path, "M{} {}h1v1h-1z", cell.column, cell.row);
    }
    drawing.fill(Shape::Path(path.into()), DUSK.alpha(0.45));
}

impl Marks {
    pub(super) fn draw(&self, board: &Board, lang: Lang, drawing: &mut Drawing) {
        let moves = || self.played.iter().chain(&self.better);
        shade(board.cells().filter(|&cell| !moves().any(|shown| shown.involves(cell))), board, drawing);
        if let Some(better) = &self.better {
            let cells = if better.matched.count() > 0 {
                better.matched
            } else {
                [better.from, better.to].into_iter().collect()
            };
            drawing.stroke(border(cells), GREEN, 0.08);
        }
        if let Some(played) = &self.played {
            // With nothing better to set against it, it is not shown as a fault.
            let is_fault = self.better.is_some();
            let frame = Shape::Round(played.handled(), 0.06);
            drawing.group(|drawing| {
                drawing.dash(0.16, 0.16).stroke(frame, if is_fault { RED } else { Color::GOLD }, 0.08);
            });
        }
        let mut taken: Vec<Rect> = moves().map(Preview::handled).collect();
        taken.extend(self.better.iter().flat_map(|better| better.matched.iter()).map(Rect::of_cell));
        for (shown, is_better) in [(&self.played, false), (&self.better, true)] {
            let Some(shown) = shown else { continue };
            let (from, to) = shown.ends();
            let is_good = is_better || self.better.is_none();
            if from == to {
                drawing.stroke(Shape::Circle(from, 0.36), Color::WHITE, 0.07);
            } else {
                stamp_turned(drawing, Art::Arrow(is_good), from.lerp(to, 0.5), 1.0, heading(to - from));
            }
            let words =
                if is_better { text("✓ Better", "✓ 更好") } else { text("Played", "你走的") };
            taken.push(draw_tag(words, is_good, free_place(shown, &taken, cells_of(board)), lang, drawing));
        }
    }
}

/// The edge of a set of cells.
fn border(cells: Cells) -> Shape {
    let mut path = String::new();
    for cell in cells.iter() {
        let (x, y) = (cell.column, cell.row);
        for (beside, start, way) in [
            ((x, y.wrapping_sub(1)), (x, y), 'h'),
            ((x, y + 1), (x, y + 1), 'h'),
            ((x.wrapping_sub(1), y), (x, y), 'v'),
            ((x + 1, y), (x + 1, y), 'v'),
        ] {
            if !cells.iter().any(|other| (other.column, other.row) == beside) {
                let _ = write!(path, "M{} {}{way}1", start.0, start.1);
            }
        }
    }
    Shape::Path(path.into())
}

/// A place for a tag, on the board and close to a move, which covers as little as it can.
fn free_place(shown: &Preview, taken: &[Rect], board: Rect) -> Rect {
    let (around, unit) = (shown.handled(), board.width / 9.0);
    let (width, height) = (2.0 * unit, 0.64 * unit);
    let overlap = |a: Rect, b: Rect| {
        let across = (a.x + a.width).min(b.x + b.width) - a.x.max(b.x);
        across.max(0.0) * ((a.y + a.height).min(b.y + b.height) - a.y.max(b.y)).max(0.0)
    };
    let mut best = (f32::MAX, around);
    for (x, y) in [(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)] {
        let away = point(x as f32 * (around.width + width + 0.2), y as f32 * (around.height + height + 0.2));
        let Point { x, y } = around.center() + away * 0.5;
        let within = point(
            x.min(board.width - width / 2.0).max(width / 2.0),
            y.min(board.height - height / 2.0).max(height / 2.0),
        );
        let place = Rect::around(within, width, height);
        let covered = taken.iter().map(|&other| overlap(place, other)).sum();
        if covered < best.0 {
            best = (covered, place);
        }
    }
    best.1
}

fn draw_tag(words: Text, is_good: bool, place: Rect, lang: Lang, drawing: &mut Drawing) -> Rect {
    let pill = Shape::Round(place, place.height / 2.0);
    drawing.fill(pill.clone(), Color::hex(if is_good { 0x0a7a4c } else { 0xc0301f }));
    drawing.stroke(pill, Color::WHITE, 0.08 * place.height);
    drawing.text(
        Label::new(words.get(lang), place.center(), 0.56 * place.height, Color::WHITE)
            .within(0.85 * place.width),
    );
    place
}
