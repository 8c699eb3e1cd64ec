//! The site's icons, painted from the logo, which is one rounded square and one path of level and upright strokes.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

use crate::failure::{Failure, Result};

const LOGO: &str = include_str!("../../web/page/logo.svg");

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Seal,
    /// For systems that cut their own outline: colour to the edges, and the strokes well inside.
    FullBleed,
}

type Point = (f32, f32);

struct Logo {
    side: f32,
    corner: f32,
    colour: [u8; 4],
    stroke_width: f32,
    strokes: Vec<(Point, Point)>,
}

pub(crate) fn png(side: u32, shape: Shape) -> Result<Vec<u8>> {
    let logo = Logo::read().ok_or_else(|| Failure::Failed("logo.svg is not a square with strokes".into()))?;
    let mut bytes = Cursor::new(Vec::new());
    let written = logo.paint(side, shape).write_to(&mut bytes, ImageFormat::Png);
    written.map_err(|error| Failure::Failed(error.to_string()))?;
    Ok(bytes.into_inner())
}

impl Logo {
    fn read() -> Option<Logo> {
        let attribute = |name: &str| LOGO.split_once(&format!(" {name}=\""))?.1.split('"').next();
        let (mut pen, mut strokes) = ((0.0, 0.0), Vec::new());
        let path = attribute("d")?;
        let is_command = |character: char| character.is_ascii_alphabetic();
        for (command, values) in path.matches(is_command).zip(path.split(is_command).skip(1)) {
            let (from, (x, y)) = (pen, values.split_once(' ').unwrap_or((values, values)));
            pen = match command {
                "M" => (x.parse().ok()?, y.parse().ok()?),
                "H" => (x.parse().ok()?, from.1),
                "V" => (from.0, y.parse().ok()?),
                _ => return None,
            };
            strokes.extend((command != "M").then_some((from, pen)));
        }
        Some(Logo {
            side: attribute("width")?.parse().ok()?,
            corner: attribute("rx")?.parse().ok()?,
            colour: u32::from_str_radix(attribute("fill")?.strip_prefix('#')?, 16).ok()?.to_be_bytes(),
            stroke_width: attribute("stroke-width")?.parse().ok()?,
            strokes,
        })
    }

    fn paint(&self, side: u32, shape: Shape) -> RgbaImage {
        let zoom = match shape {
            Shape::Seal => 1.0,
            Shape::FullBleed => 0.75,
        };
        let (scale, centre) = (side as f32 * zoom / self.side, self.side / 2.0);
        // How much of a pixel is covered, from its centre's distance outside an edge.
        let cover = |outside: f32| (0.5 - outside * scale).clamp(0.0, 1.0);
        let beyond = |at: f32, from: f32, to: f32| (from.min(to) - at).max(at - from.max(to));
        RgbaImage::from_fn(side, side, |column, row| {
            let [x, y] = [column, row].map(|pixel| centre + (pixel as f32 + 0.5 - side as f32 / 2.0) / scale);
            let distances = self.strokes.iter().map(|(a, b)| beyond(x, a.0, b.0).max(beyond(y, a.1, b.1)));
            let white = cover(distances.fold(f32::MAX, f32::min) - self.stroke_width / 2.0);
            let [across, down] = [x, y].map(|at| beyond(at, self.corner, self.side - self.corner).max(0.0));
            let opacity = match shape {
                Shape::Seal => cover(across.hypot(down) - self.corner),
                Shape::FullBleed => 1.0,
            };
            let [_, red, green, blue] = self.colour.map(|part| part + (f32::from(255 - part) * white) as u8);
            Rgba([red, green, blue, (255.0 * opacity) as u8])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seal_has_clear_corners_a_red_ground_and_white_strokes() {
        let logo = Logo::read().unwrap();
        let (seal, (x, y)) = (logo.paint(64, Shape::Seal), logo.strokes[0].0);
        assert_eq!(seal[(0, 0)][3], 0);
        assert_eq!(seal[(32, 4)], Rgba([0xd9, 0x43, 0x2f, 255]));
        assert_eq!(seal[(x as u32, y as u32)], Rgba([255; 4]));
        assert_eq!(logo.paint(64, Shape::FullBleed)[(0, 0)][3], 255);
    }
}
