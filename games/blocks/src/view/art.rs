//! The sprites: bevelled blocks in the colours of mineral pigments, their ghosts and trails, and the well.

use fangcun_scene::{Color, Drawing, Env, Label, Paint, Rect, Shape, Sprite, point, rect};

use super::layout::{BOARD, RIM, Spots};
use crate::Kind;
use crate::field::Tile;

pub(super) const LIGHT_INK: Color = Color::hex(0xf4f1ff);
pub(super) const MUTED_INK: Color = Color::hex(0xaeb2d8);
pub(super) const DARK_INK: Color = Color::hex(0x12122a);
pub(super) const ALARM: Color = Color::hex(0xff6b57);
pub(super) const AHEAD: Color = Color::hex(0x4fe0ac);
pub(super) const CORNER: f32 = 0.42;

const UNIT: Rect = rect(0.0, 0.0, 1.0, 1.0);
/// Room around the backdrop for its shadows.
const SHADOW_ROOM: f32 = 0.25;

pub(super) fn color(tile: Tile) -> Color {
    Color::hex(match tile {
        Tile::Piece(Kind::I) => 0xf4573f,
        Tile::Piece(Kind::L) => 0x5b7cf5,
        Tile::Piece(Kind::O) => 0x56cbe8,
        Tile::Piece(Kind::Z) => 0x2fbf84,
        Tile::Piece(Kind::T) => 0xf9b930,
        Tile::Piece(Kind::J) => 0xf78fb5,
        Tile::Piece(Kind::S) => 0xa96ee8,
        Tile::Garbage => 0x7a7f99,
    })
}

/// What a sprite shows of a tile.
#[derive(Clone, Copy)]
pub(super) enum Look {
    Block,
    Ghost,
    Trail,
}

impl Look {
    pub(super) fn of(self, tile: Tile) -> u32 {
        (self as u32) << 4 | Tile::number(Some(tile))
    }
}

/// The id and bounds of the well with its panels. No tile has the number 0, so these ids are free.
pub(super) fn backdrop(spots: &Spots) -> (u32, Rect) {
    (u32::from(spots.is_wide) << 4, spots.layout().extent.grown(SHADOW_ROOM))
}

pub(super) fn sprite(id: u32, spots: &Spots, env: &Env) -> Sprite {
    let Some(tile) = Tile::from_number(id & 15) else {
        return Sprite::new(backdrop(spots).1, |drawing| draw_backdrop(spots, env, drawing));
    };
    let color = color(tile);
    Sprite::new(UNIT, |drawing| {
        if id == Look::Block.of(tile) {
            draw_block(tile, env, drawing);
        } else if id == Look::Ghost.of(tile) {
            let outline = Shape::Round(UNIT.grown(-0.08), 0.11);
            let edge = if env.high_contrast { Color::WHITE } else { color.lighter(0.15).alpha(0.85) };
            drawing.fill(outline.clone(), color.alpha(0.16)).stroke(outline, edge, 0.07);
        } else {
            drawing.fill(UNIT, downwards(UNIT, color.alpha(0.0), color.lighter(0.3).alpha(0.55)));
        }
    })
}

fn downwards(over: Rect, top: Color, bottom: Color) -> Paint {
    Paint::downwards(over.y, over.y + over.height, top, bottom)
}

fn draw_block(tile: Tile, env: &Env, drawing: &mut Drawing) {
    let color = color(tile);
    let (body, face) = (Shape::Round(UNIT.grown(-0.02), 0.13), UNIT.grown(-0.16));
    drawing.clip(body.clone()).fill(UNIT, color);
    // Four facets, lit from the top left.
    let corners = [point(0.0, 0.0), point(1.0, 0.0), point(1.0, 1.0), point(0.0, 1.0)];
    let shades = [color.lighter(0.5), color.darker(0.2), color.darker(0.4), color.lighter(0.2)];
    for (side, shade) in shades.into_iter().enumerate() {
        drawing.fill(Shape::Polygon(vec![corners[side], corners[(side + 1) % 4], UNIT.center()]), shade);
    }
    drawing.fill(Shape::Round(face, 0.07), downwards(face, color.lighter(0.16), color.darker(0.07)));
    drawing.stroke(body, color.darker(0.55).alpha(0.55), 0.04);
    match tile {
        Tile::Piece(kind) if env.high_contrast => {
            drawing.text(Label::new(kind.letter(), UNIT.center(), 0.56, DARK_INK));
        }
        Tile::Piece(_) => {
            let sheen = Shape::path("M16 23q0-7 7-7h54q7 0 7 7v11Q44 38 16 60z");
            drawing.scale(0.01).fill(sheen, Color::WHITE.alpha(0.2));
        }
        Tile::Garbage => {
            let fret = Shape::path("M30 70V30h40v40H44V44h13v13");
            drawing.scale(0.01).stroke(fret, color.darker(0.24), 5.0);
        }
    }
}

fn draw_backdrop(spots: &Spots, env: &Env, drawing: &mut Drawing) {
    let (frame, panel, deep) = match (env.high_contrast, env.dark) {
        (true, _) => (Color::hex(0x8a8fb8), Color::BLACK, Color::BLACK),
        (false, true) => (Color::hex(0x3b3f72), Color::hex(0x1a1b3a), Color::hex(0x0c0c20)),
        (false, false) => (Color::hex(0x4a4f86), Color::hex(0x282b52), Color::hex(0x181a36)),
    };
    let well = BOARD.grown(RIM);
    for plate in [well, spots.hold, spots.next, spots.figures] {
        drawing.group(|drawing| {
            drawing.shadow(DARK_INK.alpha(0.4), 0.12, point(0.0, 0.04));
            drawing
                .fill(Shape::Round(plate, CORNER), downwards(plate, frame.lighter(0.08), frame.darker(0.2)));
        });
        let inside = Shape::Round(plate.grown(-0.06), CORNER - 0.06);
        if plate != well {
            drawing.fill(inside, downwards(plate, panel, panel.mix(deep, 0.6)));
        }
    }
    let floor = Shape::Round(BOARD.grown(0.06), CORNER - RIM);
    drawing.fill(floor, downwards(BOARD, deep, deep.mix(panel, 0.9)));
    let line = Color::WHITE.alpha(if env.high_contrast { 0.22 } else { 0.05 });
    for step in 1..BOARD.height as u8 {
        let at = f32::from(step) - 0.015;
        drawing.fill(rect(0.0, at, BOARD.width, 0.03), line);
        if f32::from(step) < BOARD.width {
            drawing.fill(rect(at, 0.0, 0.03, BOARD.height), line);
        }
    }
}
