//! SVG path data: writing it from points, and measuring it for a gradient.

use std::fmt::Write;

use super::script::take_number;
use crate::{Point, Rect, point, rect};

/// To a tenth, without the standard library's float formatting.
pub(super) fn write_number(data: &mut String, number: f32) {
    let tenths = (number.abs() * 10.0 + 0.5) as u32;
    let _ = write!(data, "{}{}.{}", if number < 0.0 { "-" } else { " " }, tenths / 10, tenths % 10);
}

fn write_point(data: &mut String, command: char, at: Point) {
    data.push(command);
    write_number(data, at.x);
    write_number(data, at.y);
}

pub(super) fn polygon(corners: &[Point]) -> String {
    let mut data = String::new();
    for (index, corner) in corners.iter().enumerate() {
        write_point(&mut data, if index == 0 { 'M' } else { 'L' }, *corner);
    }
    data + "Z"
}

/// From the first point to the last, rounding those between.
pub(super) fn smooth(points: &[Point]) -> String {
    let mut data = String::new();
    for (index, at) in points.iter().enumerate() {
        match points.get(index + 1) {
            _ if index == 0 => write_point(&mut data, 'M', *at),
            Some(next) => {
                write_point(&mut data, 'Q', *at);
                write_point(&mut data, ' ', at.lerp(*next, 0.5));
            }
            None => write_point(&mut data, 'L', *at),
        }
    }
    data
}

/// Near enough for a gradient: each curve counts by its ends and its middle, and an arc by its ends.
pub(super) fn bounds(mut data: &str) -> Rect {
    let (mut low, mut high) = (point(f32::MAX, f32::MAX), point(f32::MIN, f32::MIN));
    let (mut pen, mut command) = (Point::default(), b'M');
    let (mut given, mut count) = ([0.0; 7], 0);
    while let Some(&byte) = data.as_bytes().first() {
        let Some(number) = take_number(&mut data) else {
            if byte.is_ascii_alphabetic() {
                (command, count) = (byte, 0);
            }
            data = data.get(1..).unwrap_or_default();
            continue;
        };
        given[count] = number;
        count += 1;
        let origin = if command.is_ascii_lowercase() { pen } else { Point::default() };
        let pair = |at: usize| origin + point(given[at], given[at + 1]);
        let (end, bulge) = match (command.to_ascii_uppercase(), count) {
            (b'H', _) => (point(origin.x + number, pen.y), None),
            (b'V', _) => (point(pen.x, origin.y + number), None),
            (b'M' | b'L' | b'T', 2) => (pair(0), None),
            (b'Q' | b'S', 4) => (pair(2), Some((pair(0), 0.5))),
            (b'C', 6) => (pair(4), Some((pair(0).lerp(pair(2), 0.5), 0.75))),
            (_, 7) => (pair(5), None),
            _ => continue,
        };
        for at in [end, bulge.map_or(end, |(control, pull)| pen.lerp(end, 0.5).lerp(control, pull))] {
            low = point(low.x.min(at.x), low.y.min(at.y));
            high = point(high.x.max(at.x), high.y.max(at.y));
        }
        (pen, count) = (end, 0);
    }
    if low.x > high.x { Rect::default() } else { rect(low.x, low.y, high.x - low.x, high.y - low.y) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_measured_through_its_curves_and_relative_steps() {
        assert_eq!(bounds("M-10 0Q0-20 10 0v5h-2.5Z"), rect(-10.0, -10.0, 20.0, 15.0));
        assert_eq!(bounds(&polygon(&[point(-1.5, 2.0), point(3.0, -4.0)])), rect(-1.5, -4.0, 4.5, 6.0));
        assert_eq!(bounds("no path"), Rect::default());
    }
}
