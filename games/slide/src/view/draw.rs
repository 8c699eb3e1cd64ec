//! A frame: the tray, the tiles, what points at them, and the finish.

use fangcun_core::Cell;
use fangcun_scene::{
    Burst, Color, Cue, Drawing, Env, Fx, Point, Rect, Shape, Spark, draw_cursor, draw_hand, ease, point,
};

use super::gestures::{is_pushed, towards};
use super::sprites::{self, Art, CORNER, Face, INK, TILE, TILE_BOUNDS};
use super::{BEAT_MS, FINISH_MS, Pointing, SlideView, cells, rim};
use crate::Board;

/// The finish: the last tile falls until it lands, the seams fade, and light passes over the board.
const FALLING_MS: f32 = 140.0;
pub(super) const LANDING_MS: f32 = 440.0;
const FADE_MS: f32 = 600.0;
const SHINE_MS: f32 = 750.0;

impl SlideView {
    pub(super) fn paint(&self, board: &Board, env: &Env, drawing: &mut Drawing) {
        let face = self.face(env);
        let finish_ms = self.finish_ms.unwrap_or(0.0);
        let whole = self.peek.max(ease::smooth(ease::progress(finish_ms, LANDING_MS, FADE_MS)));
        let whole = if self.has_picture { whole } else { 0.0 };
        drawing.sprite(Art::Tray.id(), sprites::tray_bounds(board));
        if let Some(bounds) = self.miniature.filter(|_| whole < 1.0) {
            drawing.group(|drawing| _ = drawing.alpha(1.0 - whole).sprite(Art::Miniature(face).id(), bounds));
        }
        if whole < 1.0 {
            self.paint_tiles(board, face, env, drawing);
            if let Some(cue) = self.cue {
                paint_cue(cue, board, drawing);
            }
            if let Some(cell) = self.cursor {
                draw_cursor(drawing, Rect::of_cell(cell));
            }
        }
        let fall = ease::fall(ease::progress(finish_ms, FALLING_MS, LANDING_MS - FALLING_MS));
        if fall > 0.0 && whole < 1.0 {
            let height = if env.reduced_motion { 0.0 } else { 1.0 - fall };
            // It swells towards the middle, so that the screen's edge does not cut it.
            let at = Point::middle_of(board.gap()) - point(0.35, 0.35) * height;
            let size = (1.0 + 0.7 * height) * TILE_BOUNDS;
            let art = Art::Tile(face, board.tiles().len() as u8);
            drawing.group(|drawing| {
                drawing.alpha(fall * 2.5).sprite(art.id(), Rect::around(at, size, size));
            });
        }
        drawing.group(|drawing| {
            if whole > 0.0 {
                drawing
                    .group(|drawing| _ = drawing.alpha(whole).sprite(Art::Framed(face).id(), cells(board)));
            }
            let shine = ease::progress(finish_ms, FINISH_MS - SHINE_MS, SHINE_MS);
            if ease::pulse(shine) > 0.0 && !env.reduced_motion {
                paint_shine(shine, board, drawing);
            }
        });
    }

    fn paint_tiles(&self, board: &Board, face: Face, env: &Env, drawing: &mut Drawing) {
        let has_badges = self.has_picture && self.finish_ms.is_none() && self.shows_numbers(board, env);
        let lit = self.grab.map(|grab| grab.push).or(self.hover);
        for (place, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let glide = &self.glides[board.home(tile)];
            let is_lit = lit.is_some_and(|push| is_pushed(board, push, board.cell(place)));
            let at = glide.at() + self.grab.filter(|_| is_lit).map_or(Point::default(), |grab| grab.offset());
            let bounds = Rect::around(at, TILE_BOUNDS, TILE_BOUNDS);
            if self.has_picture || glide.settled == 1.0 {
                drawing.sprite(Art::Tile(face, tile).id(), bounds);
            } else {
                drawing.sprite(Art::Unglazed(tile).id(), bounds);
                if glide.settled > 0.0 {
                    drawing.group(|drawing| {
                        _ = drawing.alpha(glide.settled).sprite(Art::Tile(face, tile).id(), bounds)
                    });
                }
            }
            if has_badges {
                drawing.sprite(Art::Badge(tile).id(), Rect::around(at, 1.0, 1.0));
            }
            if is_lit {
                drawing.fill(Shape::Round(Rect::around(at, TILE, TILE), CORNER), Color::WHITE.alpha(0.16));
            }
        }
    }
}

fn paint_cue(cue: Pointing, board: &Board, drawing: &mut Drawing) {
    let Some(tile) = cue.push.start(board).map(Point::middle_of) else { return };
    let beat = ease::smooth(ease::pulse(cue.left_ms / BEAT_MS - (cue.left_ms / BEAT_MS).floor()));
    let way = towards(cue.push.direction);
    let ring = Shape::Round(Rect::around(tile, TILE - 0.04, TILE - 0.04), CORNER);
    drawing.stroke(ring.clone(), INK.alpha(0.7), 0.1).stroke(ring, Color::GOLD.lighter(0.6 * beat), 0.06);
    for (reach, alpha) in [(0.92, 1.0), (1.14, 0.45)] {
        let tip = tile + way * (reach + 0.14 * beat);
        let wing = |side: f32| tip - way * 0.17 + point(way.y, way.x) * side;
        drawing.stroke(Shape::Line(vec![wing(0.19), tip, wing(-0.19)]), Color::GOLD.alpha(alpha), 0.09);
    }
    if cue.plan.is_none() {
        draw_hand(
            drawing,
            tile + point(0.12, 0.14) * (1.0 - beat),
            (0.85 - 0.1 * beat) * (6.0 * rim(board)).max(0.8),
        );
    }
}

/// A slanted band of light, `across` of the way over the board.
fn paint_shine(across: f32, board: &Board, drawing: &mut Drawing) {
    let cells = cells(board);
    let span = cells.width + cells.height;
    drawing.clip(cells).glow().translate(point(cells.width, cells.height) * ease::lerp(-0.2, 1.2, across));
    drawing.rotate(0.7);
    for width in [0.16, 0.12, 0.08, 0.04] {
        drawing.fill(Rect::around(Point::default(), width * span, 2.0 * span), Color::WHITE.alpha(0.06));
    }
}

pub(super) fn sparkle_row(board: &Board, row: u8, fx: &mut Fx) {
    for column in 0..board.width() {
        let burst = Burst::new(Point::middle_of(Cell::new(column, row)), Color::GOLD, Spark::Star);
        fx.burst(Burst { count: 4, speed: 1.6, size: 0.07, gravity: 2.5, ..burst });
    }
}

pub(super) fn land_last_tile(cell: Cell, fx: &mut Fx) {
    fx.sound(Cue::Lock);
    fx.vibrate(25);
    fx.shake(0.03);
    fx.ring(Point::middle_of(cell), 1.1, Color::GOLD);
}
