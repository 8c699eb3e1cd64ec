//! A board as copies of sprites, in three layers, between which a stage puts what moves.

use std::f32::consts::FRAC_PI_2;

use fangcun_core::{Cell, Direction};
use fangcun_scene::{Color, Drawing, Point, Rect, Shape, point, rect};

use super::art::{Art, Mood, stamp, stamp_turned};
use crate::{Board, Cord, Gate, Koi};

const POND: Color = Color::hex(0x0a6e6a);

/// How the content of a cell departs from its rest.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    pub(crate) offset: Point,
    pub(crate) stretch: Point,
    pub(crate) mood: Mood,
}

impl Pose {
    pub(crate) const REST: Pose =
        Pose { offset: point(0.0, 0.0), stretch: point(1.0, 1.0), mood: Mood::Calm };
}

pub(crate) fn cells_of(board: &Board) -> Rect {
    Rect::of_board(board.width(), board.height())
}

pub(crate) fn step_towards(direction: Direction) -> Point {
    let (x, y) = direction.delta();
    point(x.into(), y.into())
}

/// The turn that makes a sprite which points to the right point along `way`.
pub(crate) fn heading(way: Point) -> f32 {
    way.y.atan2(way.x)
}

pub(crate) fn pond(koi: Koi) -> Rect {
    rect(koi.at.column.into(), koi.at.row.into(), koi.width.into(), koi.height.into())
}

/// What lies on the tray, under the pieces.
pub(crate) fn draw_floor(board: &Board, drawing: &mut Drawing) {
    for cell in board.cells().filter(|&cell| board[cell].inked) {
        stamp(drawing, Art::Ink, Point::middle_of(cell), 1.0);
    }
    let ponds: Vec<Rect> = board.koi().into_iter().map(pond).collect();
    for &pond in &ponds {
        drawing.fill(Shape::Round(pond.grown(-0.03), 0.2), POND);
        draw_koi(pond, drawing);
    }
    for cell in board.cells().filter(|&cell| board[cell].ice > 0) {
        stamp(drawing, Art::Ice(board[cell].ice), Point::middle_of(cell), 1.0);
        if let Some(way) = board[cell].stream.map(step_towards) {
            drawing.group(|drawing| {
                stamp_turned(drawing.alpha(0.7), Art::Stream, Point::middle_of(cell), 1.0, heading(way))
            });
        }
    }
    // Even thick ice must not hide where to dig.
    for &pond in &ponds {
        drawing.group(|drawing| draw_koi(pond, drawing.alpha(0.8)));
        drawing.stroke(Shape::Round(pond.grown(-0.04), 0.2), Color::hex(0xff8a2e), 0.07);
    }
    for cell in board.cells() {
        if let Some(Gate::In(pair) | Gate::Out(pair)) = board[cell].gate {
            stamp(drawing, Art::Arch(pair), Point::middle_of(cell), 1.0);
        }
    }
}

fn draw_koi(pond: Rect, drawing: &mut Drawing) {
    let (long, short) = (pond.width.max(pond.height), pond.width.min(pond.height));
    if long == short {
        drawing.sprite(Art::Koi, pond);
    } else {
        drawing.group(|drawing| {
            drawing.translate(pond.center()).rotate(if pond.width < long { -FRAC_PI_2 } else { 0.0 });
            drawing.sprite(Art::Carp, Rect::around(Point::default(), long, (2.1 * short).min(1.25 * long)));
        });
    }
}

/// What fills the cells, and what holds it.
pub(crate) fn draw_contents(board: &Board, pose: &dyn Fn(Cell) -> Pose, drawing: &mut Drawing) {
    let nian = board.nian();
    for cell in board.cells() {
        let (tile, middle) = (board[cell], Point::middle_of(cell));
        let (art, middle) = match Art::of_content(tile.content, cell) {
            Some(art) => (art, middle),
            None if nian == Some(cell) => (Art::Nian(Mood::Calm), middle + point(0.5, 0.5)),
            None => continue,
        };
        let Pose { offset, stretch, mood } = pose(cell);
        // A piece makes room for what lies behind it to be seen.
        let is_modest = tile.loose_piece().is_some() && (tile.koi > 0 || tile.gate.is_some());
        let (at, size) = (middle + offset, stretch * art.side() * if is_modest { 0.76 } else { 1.0 });
        drawing.sprite(art.feeling(mood), Rect::around(at, size.x, size.y));
        if tile.chained {
            stamp(drawing, Art::Chain, at, 1.0);
        }
        if tile.cord.is_some() {
            stamp(drawing, Art::Noose, at, 1.0);
        }
    }
}

/// What stands between the cells or over them.
pub(crate) fn draw_fixtures(board: &Board, drawing: &mut Drawing) {
    for cell in board.cells() {
        let (tile, at) = (board[cell], Point::middle_of(cell));
        if let Some(way) = tile.stream.map(step_towards) {
            stamp_turned(drawing, Art::Current, at + way * 0.5, 1.0, heading(way));
        }
        match tile.gate {
            Some(Gate::In(pair)) => stamp(drawing, Art::Gate(pair, true), at + point(0.0, 0.5), 1.0),
            Some(Gate::Out(pair)) => stamp(drawing, Art::Gate(pair, false), at - point(0.0, 0.5), 1.0),
            None => {}
        }
        if tile.fence_right {
            stamp_turned(drawing, Art::Fence, at + point(0.5, 0.0), 1.0, FRAC_PI_2);
        }
        if tile.fence_below {
            stamp(drawing, Art::Fence, at + point(0.0, 0.5), 1.0);
        }
        match tile.cord {
            Some(Cord::Towards(way)) => stamp_turned(drawing, Art::Cord, at, 1.0, heading(step_towards(way))),
            Some(Cord::Tied) => stamp(drawing, Art::Bow, at - point(0.26, 0.26), 0.52),
            None => {}
        }
        if board.is_free_end(cell) {
            stamp(drawing, Art::Tassel, at + point(0.27, 0.25), 0.8);
        }
        if tile.marked {
            stamp(drawing, Art::Mark, at, 1.0);
        }
    }
}
