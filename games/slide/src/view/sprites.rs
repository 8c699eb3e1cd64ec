//! The art that is painted once: the lacquer tray, the tiles and their numbers.

use fangcun_scene::{Color, Drawing, Env, Label, Paint, Point, Rect, Shape, Sprite, point, rect};

use super::{cells, rim};
use crate::{Board, pictures};

pub(super) const INK: Color = Color::hex(0x140f1e);
const IVORY: Color = Color::hex(0xf6ead2);
/// A tile's side, and that of its sprite, which holds its shadow too.
pub(super) const TILE: f32 = 0.966;
pub(super) const TILE_BOUNDS: f32 = 1.125;
pub(super) const CORNER: f32 = 0.075;
/// The miniature's scale.
const MINIATURE: f32 = 0.3;
pub(crate) const FIRST_SWATCH: u32 = Art::Swatch(0).id();

/// The colours of the number tiles, by the outer row and column that each belongs to.
const GLAZES: [u32; 9] =
    [0xd6403a, 0x14907a, 0x2f74c9, 0xc9701a, 0x7d55c7, 0xc43f86, 0x5c8a1e, 0x12869f, 0x9a6238];

/// What is on the tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Numbers,
    Photo,
    Picture(u32),
}

#[derive(Clone, Copy)]
pub(super) enum Art {
    Tray,
    /// The square picture, as large as the board's longer side.
    Whole(Face),
    /// The part of it that the board holds.
    Framed(Face),
    /// That part, small and in a mount, to work from.
    Miniature(Face),
    /// The tile after the last is the one that fills the gap at the end.
    Tile(Face, u8),
    /// A number tile that is not in its place.
    Unglazed(u8),
    Badge(u8),
    /// A choice among the pictures.
    Swatch(u8),
}

impl Art {
    pub(super) const fn id(self) -> u32 {
        let (kind, face, number) = match self {
            Art::Tray => (0, Face::Numbers, 0),
            Art::Whole(face) => (1, face, 0),
            Art::Framed(face) => (2, face, 0),
            Art::Tile(face, tile) => (3, face, tile),
            Art::Unglazed(tile) => (4, Face::Numbers, tile),
            Art::Badge(tile) => (5, Face::Numbers, tile),
            Art::Miniature(face) => (7, face, 0),
            Art::Swatch(choice) => (6, Face::Numbers, choice),
        };
        let face = match face {
            Face::Numbers => 0,
            Face::Photo => 1,
            Face::Picture(picture) => 2 + picture,
        };
        kind << 16 | face << 8 | number as u32
    }

    fn from_id(id: u32) -> Art {
        let [_, kind, face, number] = id.to_be_bytes();
        let face = match face {
            0 => Face::Numbers,
            1 => Face::Photo,
            _ => Face::Picture(u32::from(face) - 2),
        };
        match kind {
            0 => Art::Tray,
            1 => Art::Whole(face),
            2 => Art::Framed(face),
            3 => Art::Tile(face, number),
            4 => Art::Unglazed(number),
            5 => Art::Badge(number),
            6 => Art::Swatch(number),
            _ => Art::Miniature(face),
        }
    }
}

pub(super) fn tray_bounds(board: &Board) -> Rect {
    cells(board).grown(2.6 * rim(board))
}

/// Above the tray, with room for its mount and shadow.
pub(super) fn miniature_bounds(board: &Board) -> Rect {
    let (cells, rim) = (cells(board), rim(board));
    let (width, height) = (MINIATURE * cells.width + 2.0 * rim, MINIATURE * cells.height + 2.0 * rim);
    rect((cells.width - width) / 2.0, -1.3 * rim - height, width, height)
}

pub(super) fn sprite(id: u32, board: &Board, env: &Env) -> Sprite {
    let (art, cells) = (Art::from_id(id), cells(board));
    let side = cells.width.max(cells.height);
    let square = Rect::around(cells.center(), side, side);
    let bounds = match art {
        Art::Tray => tray_bounds(board),
        Art::Whole(_) | Art::Swatch(_) => square,
        Art::Framed(_) => cells,
        Art::Miniature(_) => miniature_bounds(board),
        Art::Tile(..) | Art::Unglazed(_) => centered(TILE_BOUNDS),
        Art::Badge(_) => centered(1.0),
    };
    Sprite::new(bounds, |drawing| match art {
        Art::Tray => tray(board, env, drawing),
        Art::Whole(Face::Picture(picture)) => pictures::paint(picture, square, drawing),
        Art::Whole(_) => _ = drawing.fill(square, Color::WHITE).photo(square),
        Art::Framed(face) => {
            _ = drawing.clip(Shape::Round(cells, CORNER)).sprite(Art::Whole(face).id(), square)
        }
        Art::Miniature(face) => miniature(face, board, drawing),
        Art::Tile(Face::Numbers, tile) => number_tile(tile, true, board, env, drawing),
        Art::Unglazed(tile) => number_tile(tile, false, board, env, drawing),
        Art::Tile(face, tile) => {
            let home = Point::middle_of(board.cell(board.home(tile)));
            let shifted = Rect::around(cells.center() - home, side, side);
            slab(INK, drawing).sprite(Art::Whole(face).id(), shifted);
            bevel(drawing);
        }
        Art::Badge(tile) => badge(tile, side, env, drawing),
        Art::Swatch(0) => {
            for picture in 0..4 {
                let (x, y) = ((picture % 2) as f32 * side / 2.0, (picture / 2) as f32 * side / 2.0);
                pictures::paint(picture, rect(square.x + x, square.y + y, side / 2.0, side / 2.0), drawing);
            }
        }
        Art::Swatch(choice) => pictures::paint(u32::from(choice) - 1, square, drawing),
    })
}

fn centered(side: f32) -> Rect {
    Rect::around(Point::default(), side, side)
}

fn downwards(area: Rect, stops: &[(f32, Color)]) -> Paint {
    Paint::linear(point(area.x, area.y), point(area.x + 0.25 * area.width, area.y + area.height), stops)
}

fn tray(board: &Board, env: &Env, drawing: &mut Drawing) {
    let (rim, cells) = (rim(board), cells(board));
    let outline = |margin: f32| Shape::Round(cells.grown(margin * rim), CORNER + margin * rim);
    let [light, dark, floor] =
        if env.dark { [0x4a3552, 0x241a30, 0x0d0a16] } else { [0x96502f, 0x5a2a1a, 0x2c150f] }
            .map(Color::hex);
    drawing.group(|drawing| {
        drawing.shadow(INK.alpha(0.45), rim, point(0.0, 0.45 * rim)).fill(outline(1.0), dark);
    });
    let edge = downwards(cells, &[(0.0, Color::WHITE.alpha(0.4)), (1.0, Color::WHITE.alpha(0.04))]);
    let gold =
        downwards(cells, &[(0.0, Color::hex(0xffe6a8)), (0.5, Color::hex(0xb98a3c)), (1.0, Color::GOLD)]);
    drawing.fill(outline(1.0), downwards(cells, &[(0.0, light), (1.0, dark)])).stroke(
        outline(0.96),
        edge,
        0.08 * rim,
    );
    drawing.stroke(outline(0.58), gold, 0.08 * rim).fill(outline(0.2), floor);
    // The floor is inlaid with a coin in each cell, which shows through the gap.
    for place in 0..board.tiles().len() {
        let (at, inlay) = (Point::middle_of(board.cell(place)), Color::GOLD.alpha(0.14));
        drawing.stroke(Shape::Circle(at, 0.2), inlay, 0.018).stroke(
            Rect::around(at, 0.13, 0.13),
            inlay,
            0.018,
        );
    }
}

fn miniature(face: Face, board: &Board, drawing: &mut Drawing) {
    let rim = rim(board);
    let picture = miniature_bounds(board).grown(-rim);
    drawing.group(|drawing| {
        drawing.shadow(INK.alpha(0.4), 0.45 * rim, point(0.0, 0.15 * rim));
        drawing.fill(Shape::Round(picture.grown(0.3 * rim), 0.45 * rim), IVORY);
    });
    drawing.sprite(Art::Framed(face).id(), picture);
}

/// A tile's body and shadow. What follows is clipped to it.
fn slab(color: Color, drawing: &mut Drawing) -> &mut Drawing {
    let outline = Shape::Round(centered(TILE), CORNER);
    drawing.group(|drawing| {
        drawing.shadow(INK.alpha(0.55), 0.03, point(0.0, 0.015)).fill(outline.clone(), color);
    });
    drawing.clip(outline)
}

fn bevel(drawing: &mut Drawing) {
    let stops = [(0.0, Color::WHITE.alpha(0.55)), (0.45, Color::WHITE.alpha(0.06)), (1.0, INK.alpha(0.45))];
    drawing.stroke(Shape::Round(centered(TILE), CORNER), downwards(centered(TILE), &stops), 0.04);
}

/// Glazed in its colour where it belongs, and bare ivory elsewhere.
fn number_tile(tile: u8, glazed: bool, board: &Board, env: &Env, drawing: &mut Drawing) {
    let home = board.cell(board.home(tile));
    let layer = home.row.min(home.column).min(board.width().min(board.height()) - 2);
    let glaze = Color::hex(GLAZES[usize::from(layer)]).darker(if env.high_contrast { 0.4 } else { 0.0 });
    let (body, ink) = if glazed { (glaze, Color::WHITE) } else { (IVORY, glaze.darker(0.15)) };
    let top = Rect { height: TILE - 0.06, ..centered(TILE) };
    slab(body.darker(0.28), drawing)
        .fill(
            Shape::Round(top, CORNER),
            downwards(top, &[(0.0, body.lighter(0.2)), (1.0, body.darker(0.07))]),
        )
        .stroke(Shape::Round(top.grown(-0.07), 0.6 * CORNER), ink.alpha(0.28), 0.012);
    bevel(drawing);
    let relief = if glazed { INK.alpha(0.35) } else { Color::WHITE };
    if usize::from(tile) == board.tiles().len() {
        drawing.fill(Shape::star(point(0.0, -0.01), 5, 0.29, 0.14), Color::GOLD);
    } else {
        for (y, color) in [(0.005, relief), (-0.015, ink)] {
            drawing.text(Label::new(tile.to_string(), point(0.0, y), 0.46, color));
        }
    }
}

/// In the tile's corner. It takes more of a small tile, to stay legible.
fn badge(tile: u8, side: f32, env: &Env, drawing: &mut Drawing) {
    let size = 0.19 + side * if env.touch { 0.031 } else { 0.02 };
    let at = point(1.0, 1.0) * (size / 2.0 - 0.43);
    drawing.fill(Shape::Round(Rect::around(at, size, size), 0.3 * size), INK.alpha(0.78));
    drawing.text(Label::new(tile.to_string(), at + point(0.0, 0.02 * size), 0.64 * size, Color::WHITE));
}
