//! Points and rectangles, with y downwards.

use std::ops::{Add, Mul, Sub};

use fangcun_core::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The middle of a cell, where cells are one unit wide and start at the origin.
    pub fn middle_of(cell: Cell) -> Point {
        point(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5)
    }

    /// The cell under this point, on such a board.
    pub fn cell(self, width: u8, height: u8) -> Option<Cell> {
        Rect::of_board(width, height).contains(self).then(|| Cell::new(self.x as u8, self.y as u8))
    }

    pub fn polar(radius: f32, angle: f32) -> Point {
        point(radius * angle.cos(), radius * angle.sin())
    }

    pub fn lerp(self, to: Point, t: f32) -> Point {
        self + (to - self) * t
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { x, y, width, height }
}

impl Rect {
    pub fn around(center: Point, width: f32, height: f32) -> Rect {
        rect(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// All the cells of a board, where cells are one unit wide and start at the origin.
    pub fn of_board(width: u8, height: u8) -> Rect {
        rect(0.0, 0.0, width.into(), height.into())
    }

    pub fn of_cell(cell: Cell) -> Rect {
        rect(cell.column.into(), cell.row.into(), 1.0, 1.0)
    }

    pub fn center(self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Larger by `margin` on every side, or smaller if it is negative.
    pub fn grown(self, margin: f32) -> Rect {
        rect(self.x - margin, self.y - margin, self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..self.x + self.width).contains(&at.x) && (self.y..self.y + self.height).contains(&at.y)
    }
}
