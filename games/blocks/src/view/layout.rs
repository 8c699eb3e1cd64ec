//! Where the field and its panels lie. A unit is a cell, and the field's top left corner is the origin.

use fangcun_scene::{Layout, Point, Rect, point, rect};

use crate::piece::{VISIBLE_ROWS, WIDTH};
use crate::rules::PREVIEW;

pub(super) const BOARD: Rect = rect(0.0, 0.0, WIDTH as f32, VISIBLE_ROWS as f32);
/// The frame around the cells.
pub(super) const RIM: f32 = 0.2;
/// Above the field, for the upper half of a new piece.
const HEADROOM: f32 = 1.0;
const GAP: f32 = 0.25;
/// The strip at the top of a panel that holds its title.
pub(super) const TITLE: f32 = 0.95;
/// A room at least this wide for its height has panels on both sides.
const WIDE_ASPECT: f32 = 0.9;

#[derive(Clone, Copy, Default)]
pub(super) struct Spots {
    pub(super) is_wide: bool,
    pub(super) hold: Rect,
    pub(super) next: Rect,
    /// The live figures, or the palette.
    pub(super) figures: Rect,
    /// The middle of a call-out's first line, and the room that it has.
    pub(super) callout: (Point, f32),
}

impl Spots {
    pub(super) fn new(aspect: f32) -> Spots {
        let (right, top, bottom) = (BOARD.width + RIM + GAP, -RIM, BOARD.height + RIM);
        let is_wide = aspect >= WIDE_ASPECT;
        let (hold, next) = if is_wide {
            (rect(-RIM - GAP - 4.2, top, 4.2, 3.7), rect(right, top, 4.2, 14.2))
        } else {
            (rect(right, top, 2.9, 3.0), rect(right, top + 3.0 + GAP, 2.9, 11.0))
        };
        let below_next = next.y + next.height + GAP;
        let figures = rect(right, below_next, next.width, bottom - below_next);
        let callout =
            if is_wide { (point(hold.center().x, 5.2), hold.width - 0.4) } else { (point(5.0, 4.2), 9.0) };
        Spots { is_wide, hold, next, figures, callout }
    }

    pub(super) fn layout(&self) -> Layout {
        let (left, right) = (self.hold.x.min(-RIM), self.next.x + self.next.width);
        let extent = rect(left, -HEADROOM, right - left, HEADROOM + BOARD.height + RIM);
        Layout { extent, board: BOARD }
    }

    /// The side of a cell of the pieces in the panels.
    pub(super) fn small_cell(&self) -> f32 {
        self.hold.width * 0.2
    }

    pub(super) fn hold_slot(&self) -> Rect {
        slot(self.hold, 0, 1, 1)
    }

    pub(super) fn next_slot(&self, index: usize) -> Rect {
        slot(self.next, index, 1, PREVIEW)
    }

    pub(super) fn swatch(&self, index: usize) -> Rect {
        slot(self.figures, index, 2, 4)
    }
}

/// One cell of a grid that fills a panel under its title.
fn slot(panel: Rect, index: usize, columns: usize, rows: usize) -> Rect {
    let (width, height) = (panel.width / columns as f32, (panel.height - TITLE - 0.2) / rows as f32);
    let (column, row) = ((index % columns) as f32, (index / columns) as f32);
    rect(panel.x + column * width, panel.y + TITLE + row * height, width, height)
}

/// The square of a cell, whose `y` counts up from the floor.
pub(super) fn square((x, y): (i8, i8)) -> Rect {
    rect(x.into(), BOARD.height - 1.0 - f32::from(y), 1.0, 1.0)
}

pub(super) fn cell_at(at: Point) -> Option<(i8, i8)> {
    let cell = at.cell(WIDTH as u8, VISIBLE_ROWS as u8)?;
    Some((cell.column as i8, VISIBLE_ROWS as i8 - 1 - cell.row as i8))
}
