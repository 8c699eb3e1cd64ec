//! A frame: the tray, the tiles, what points at them, and the finish.

use fangcun_core::Cell;
use fangcun_scene::{
    Burst, Color, Cue, Drawing, Env, Fx, Point, Rect, Shape, Spark, draw_cursor, ease, point,
};

use super::coach::Coaching;
use super::marks;
use super::sprites::{self, Art, CORNER, Face, TILE, TILE_BOUNDS, cells};
use super::state::{FINISH_MS, SlideView, is_pushed};
use crate::board::Board;
use crate::controls::Colouring;

/// The finish: the last tile falls until it lands, the seams fade, and light passes over the board.
const FALLING_MS: f32 = 140.0;
pub(super) const LANDING_MS: f32 = 440.0;
const FADE_MS: f32 = 600.0;
const SHINE_MS: f32 = 750.0;

fn faded(art: Art, to: Rect, alpha: f32, drawing: &mut Drawing) {
    if alpha >= 1.0 {
        drawing.sprite(art, to);
    } else if alpha > 0.0 {
        drawing.group(|drawing| _ = drawing.alpha(alpha).sprite(art, to));
    }
}

impl SlideView {
    pub(super) fn paint(&self, env: &Env, drawing: &mut Drawing) {
        let (board, face, finish_ms) = (&self.board, self.face(env), self.finish_ms());
        let whole = self.peek().max(ease::smooth(ease::progress(finish_ms, LANDING_MS, FADE_MS)));
        let whole = if self.has_picture() { whole } else { 0.0 };
        drawing.sprite(Art::Tray, sprites::tray_bounds(board));
        if whole < 1.0 {
            self.paint_tiles(face, env, drawing);
            let fall = ease::fall(ease::progress(finish_ms, FALLING_MS, LANDING_MS - FALLING_MS));
            let height = if env.reduced_motion { 0.0 } else { 1.0 - fall };
            // It swells towards the middle, so that the screen's edge does not cut it.
            let at = Point::middle_of(board.gap()) - point(0.35, 0.35) * height;
            let size = (1.0 + 0.7 * height) * TILE_BOUNDS;
            faded(
                Art::Tile(face, board.tiles().len() as u8),
                Rect::around(at, size, size),
                fall * 2.5,
                drawing,
            );
        }
        faded(Art::Framed(face), cells(board), whole, drawing);
        for (corner, bounds) in (0..).zip(sprites::corner_bounds(board)) {
            drawing.sprite(Art::Corner(corner), bounds);
        }
        if let Some(coaching) = self.coaching.filter(|_| !self.peeking) {
            marks::paint(coaching, self.beat(), board, env.lang, drawing);
        }
        if let Some(cell) = self.cursor {
            draw_cursor(drawing, Rect::of_cell(cell));
        }
        let shine = ease::progress(finish_ms, FINISH_MS - SHINE_MS, SHINE_MS);
        if shine > 0.0 && shine < 1.0 && !env.reduced_motion {
            drawing.group(|drawing| paint_shine(shine, board, drawing));
        }
    }

    fn paint_tiles(&self, face: Face, env: &Env, drawing: &mut Drawing) {
        let board = &self.board;
        let is_labelled = self.shows_numbers(env) || self.coaching.is_some_and(Coaching::names_tiles);
        let has_badges = self.has_picture() && !board.is_solved() && is_labelled;
        let glazes_in_place = !self.has_picture() && sprites::colouring(env) == Colouring::InPlace;
        let lit = self.grab.map(|grab| grab.push).or(self.hover);
        for (place, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let (at, placed) = self.pose(board.cell(place));
            let (bounds, glaze) =
                (Rect::around(at, TILE_BOUNDS, TILE_BOUNDS), if glazes_in_place { placed } else { 1.0 });
            if glaze < 1.0 {
                drawing.sprite(Art::Unglazed(tile), bounds);
            }
            faded(Art::Tile(face, tile), bounds, glaze, drawing);
            if has_badges {
                drawing.sprite(Art::Badge(tile), Rect::around(at, 1.0, 1.0));
            }
            if lit.is_some_and(|push| is_pushed(board, push, board.cell(place))) {
                drawing.fill(Shape::Round(Rect::around(at, TILE, TILE), CORNER), Color::WHITE.alpha(0.16));
            }
        }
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
