//! Every sprite of both games, and the id that names it.

mod element;
mod gem;
mod light;
mod skin;
mod tray;

use fangcun_core::Cell;
use fangcun_scene::{Color, Drawing, Paint, Point, Rect, Shape, Sprite, point};

use crate::{Blocker, Board, Piece, Power};

pub(super) use skin::Skin;
pub(super) use tray::RIM;

// Families of sprites. The low four bits of an id hold a colour, a number of layers or a variant.
const PLAIN: u32 = 0x00;
const ROW: u32 = 0x10;
const COLUMN: u32 = 0x20;
const BOMB: u32 = 0x30;
pub(super) const GLOW: u32 = 0x40;
pub(super) const BEAM: u32 = 0x50;
pub(super) const ICE: u32 = 0x60;
pub(super) const CRATE: u32 = 0x70;
pub(super) const SET_SAMPLE: u32 = 0x80;
pub(super) const TRAY: u32 = 0x90;
const RAINBOW: u32 = 0xa0;
pub(super) const PEARL: u32 = 0xb0;
pub(super) const CHAIN: u32 = 0xc0;
pub(super) const MOSS: u32 = 0xd0;
pub(super) const BOOM: u32 = 0xe0;
pub(super) const MEDAL: u32 = 0xf0;
const LIT_BOMB: u32 = 0x100;
pub(super) const WAVE: u32 = 0x110;
pub(super) const RAINBOW_WAVE: u32 = 0x120;

/// The colour of light from a piece that has none.
pub(super) const GOLDEN: u8 = 15;
const ORIGIN: Point = point(0.0, 0.0);

pub(super) fn of_piece(piece: Piece) -> u32 {
    let (family, colour) = match piece {
        Piece::Gem { colour, power: Power::Plain | Power::Swallow } => (PLAIN, colour),
        Piece::Gem { colour, power: Power::Row } => (ROW, colour),
        Piece::Gem { colour, power: Power::Column } => (COLUMN, colour),
        Piece::Gem { colour, power: Power::Bomb } => (BOMB, colour),
        Piece::LitBomb { colour, .. } => (LIT_BOMB, colour),
        Piece::Rainbow => (RAINBOW, 0),
        Piece::Pearl => (PEARL, 0),
    };
    family + u32::from(colour & 0xf)
}

pub(super) fn of_moss(cell: Cell) -> u32 {
    MOSS + u32::from(cell.column + cell.row * (cell.row + 2)) % 5
}

pub(super) fn debris_color(blocker: Blocker) -> Color {
    match blocker {
        Blocker::Ice => element::ICE,
        Blocker::Crate => element::WOOD,
        Blocker::Chain => element::STEEL,
        _ => element::MOSS,
    }
}

/// In cells. Specials have a halo that spills over their neighbours.
pub(super) fn side(id: u32) -> f32 {
    if matches!(id & !0xf, ROW | COLUMN | BOMB | LIT_BOMB | RAINBOW) { 1.24 } else { 1.0 }
}

/// Draws a sprite at `scale` times its usual size.
pub(super) fn stamp(drawing: &mut Drawing, id: u32, at: Point, scale: f32) {
    drawing.sprite(id, Rect::around(at, side(id) * scale, side(id) * scale));
}

pub(super) fn sprite(id: u32, board: &Board, has_exits: bool, skin: &Skin) -> Sprite {
    let (family, variant) = (id & !0xf, id as u8 & 0xf);
    if family == TRAY {
        return tray::sprite(board, variant, has_exits, skin.env);
    }
    // A blast is drawn several cells wide, and has sharp edges to keep.
    let size = match family {
        BOOM | RAINBOW_WAVE => 4.0,
        WAVE => 2.0,
        _ => 1.0,
    };
    Sprite::new(Rect::around(ORIGIN, side(id) * size, side(id) * size), |drawing| {
        drawing.scale(size / 100.0);
        let (stone, high_contrast) = (gem::stone(variant), skin.env.high_contrast);
        match family {
            PLAIN => skin.draw(variant, drawing),
            ROW | COLUMN => stone.draw_striped(family == ROW, high_contrast, drawing),
            BOMB => stone.draw_bomb(high_contrast, drawing),
            LIT_BOMB => {
                stone.draw_bomb(high_contrast, drawing);
                light::draw_glow(Color::GOLD, drawing.scale(1.2));
            }
            RAINBOW => gem::draw_rainbow(drawing),
            GLOW => light::draw_glow(skin.color(variant), drawing),
            BEAM => light::draw_beam(skin.color(variant), drawing),
            WAVE => light::draw_wave(&[skin.color(variant)], drawing),
            RAINBOW_WAVE => light::draw_wave(&[4, 1, 2, 3, 5, 0].map(|colour| skin.color(colour)), drawing),
            BOOM => light::draw_boom(drawing),
            MEDAL => light::draw_medal(drawing),
            ICE => element::draw_ice(variant, drawing),
            CRATE => element::draw_crate(variant, drawing),
            CHAIN => element::draw_chain(drawing),
            MOSS => element::draw_moss(variant, drawing),
            PEARL => element::draw_pearl(drawing),
            SET_SAMPLE => skin::draw_sample(variant, drawing),
            _ => {}
        }
    })
}

fn top_lit(top: Color, bottom: Color) -> Paint {
    Paint::linear(point(-14.0, -42.0), point(14.0, 42.0), &[(0.0, top), (1.0, bottom)])
}

fn drop_shadow(drawing: &mut Drawing) -> &mut Drawing {
    drawing.shadow(Color::BLACK.alpha(0.5), 4.0, point(0.0, 3.0))
}

fn halo(drawing: &mut Drawing, color: Color, radius: f32) {
    let fading = Paint::radial(ORIGIN, radius, &[(0.5, color.alpha(0.85)), (1.0, color.alpha(0.0))]);
    drawing.fill(Shape::Circle(ORIGIN, radius), fading);
}

fn sparkle(drawing: &mut Drawing, at: Point, radius: f32) {
    let haze = Paint::radial(at, radius * 0.7, &[(0.0, Color::WHITE), (1.0, Color::WHITE.alpha(0.0))]);
    drawing
        .fill(Shape::Circle(at, radius), haze)
        .fill(Shape::star(at, 4, radius, radius * 0.2), Color::WHITE);
}
