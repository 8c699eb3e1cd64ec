//! Inside the well: the stack, the falling piece and its ghost, and the motion that follows a lock.

use fangcun_scene::{Color, Drawing, Env, Point, Rect, Shape, ease, point, rect};

use super::art::{Art, DANGER, Look};
use super::layout::{BOARD, SHAFT, square};
use super::motion::{Motion, Motions};
use crate::Piece;
use crate::field::{Field, Tile};
use crate::piece::VISIBLE_ROWS;
use crate::rules::{Falling, LOCK_DELAY_MS, Lock};

const BURST_MS: f32 = 130.0;
const COLLAPSE_MS: f32 = 130.0;
/// A stack this high turns the top of the well red.
const DANGER_ROWS: u32 = 15;

/// One frame of one field.
pub(super) struct Well<'a> {
    pub(super) field: &'a Field,
    pub(super) falling: Option<&'a Falling>,
    pub(super) is_lost: bool,
    pub(super) shows_ghost: bool,
    pub(super) motions: &'a Motions,
    pub(super) env: &'a Env,
}

impl Well<'_> {
    pub(super) fn draw(&self, drawing: &mut Drawing) {
        drawing.clip(SHAFT);
        if self.field.stack().height() >= DANGER_ROWS {
            drawing.sprite(Art::Danger, DANGER);
        }
        self.draw_stack(drawing);
        let mut glide = Point::default();
        for playing in self.motions.playing() {
            match playing.what {
                Motion::Lock(lock) => draw_lock(lock, playing.age_ms, playing.progress(), self.env, drawing),
                Motion::Glide(from) if !self.env.reduced_motion => glide = *from * (1.0 - playing.progress()),
                _ => {}
            }
        }
        if let Some(falling) = self.falling {
            self.draw_falling(falling, glide, drawing);
        }
    }

    /// How far from its place a row still is: hanging while the rows under it burst, or rising on garbage.
    fn lift(&self, y: i8) -> Point {
        let mut down = 0.0;
        for playing in self.motions.playing().filter(|_| !self.env.reduced_motion) {
            match playing.what {
                Motion::Lock(lock) => {
                    let old_y = lock
                        .cleared
                        .iter()
                        .fold(y, |old_y, (gone, _)| old_y + i8::from(*gone as i8 <= old_y));
                    let hang = 1.0 - ease::fall(ease::progress(playing.age_ms, BURST_MS, COLLAPSE_MS));
                    down += f32::from(y - old_y) * hang;
                }
                Motion::Rise(rows) => down += *rows as f32 * (1.0 - ease::out(playing.progress())),
                _ => {}
            }
        }
        point(0.0, down)
    }

    /// A lost stack turns to stone from the floor up.
    fn draw_stack(&self, drawing: &mut Drawing) {
        let stone_rows =
            if self.is_lost { 22.0 * self.motions.progress(&Motion::Defeat).unwrap_or(1.0) } else { 0.0 };
        for (y, row) in (0..).zip(&self.field.rows()[..=VISIBLE_ROWS]) {
            let lift = self.lift(y).y;
            for (x, cell) in (0..).zip(row) {
                if let Some(tile) =
                    cell.map(|tile| if f32::from(y) < stone_rows { Tile::Garbage } else { tile })
                {
                    let square = square((x, y));
                    drawing.sprite(Look::Block.of(tile), Rect { y: square.y + lift, ..square });
                }
            }
        }
    }

    fn draw_falling(&self, falling: &Falling, glide: Point, drawing: &mut Drawing) {
        let (piece, landed) = (falling.piece, self.field.stack().dropped(falling.piece));
        let fall = f32::from(piece.y - landed.y);
        // Whatever rests on the stack moves with it.
        let lift = self.lift(landed.y);
        if self.shows_ghost {
            for cell in column_ends(piece, -1) {
                let beam = rect(cell.x + glide.x, cell.y + 0.5, 1.0, fall);
                drawing.sprite(Look::Beam.of(Tile::Piece(piece.kind)), beam);
            }
            drawing.group(|drawing| draw_piece(landed, Look::Ghost, drawing.translate(lift)));
        }
        drawing.translate(point(0.0, (lift.y + fall).min(0.0)) + glide);
        draw_piece(piece, Look::Block, drawing);
        // It pales as the lock delay runs out.
        whiten(piece, 0.45 * falling.grounded_ms as f32 / LOCK_DELAY_MS as f32, drawing);
    }
}

/// The highest square of each column of a piece if `up` is 1, and the lowest if it is -1.
fn column_ends(piece: Piece, up: i8) -> impl Iterator<Item = Rect> {
    let cells = piece.cells();
    cells.into_iter().filter(move |&(x, y)| !cells.contains(&(x, y + up))).map(square)
}

fn draw_piece(piece: Piece, look: Look, drawing: &mut Drawing) {
    for cell in piece.cells() {
        drawing.sprite(look.of(Tile::Piece(piece.kind)), square(cell));
    }
}

fn whiten(piece: Piece, strength: f32, drawing: &mut Drawing) {
    for cell in piece.cells().into_iter().filter(|_| strength > 0.0) {
        drawing.fill(Shape::Round(square(cell).grown(-0.02), 0.13), Color::WHITE.alpha(strength));
    }
}

/// A streak above each column of a hard-dropped piece.
fn draw_trail(lock: &Lock, left: f32, drawing: &mut Drawing) {
    let length = lock.dropped.unwrap_or(0).min(12) as f32 * (0.4 + 0.6 * left);
    drawing.alpha(left);
    for top in column_ends(lock.piece, 1) {
        drawing
            .sprite(Look::Trail.of(Tile::Piece(lock.piece.kind)), rect(top.x, top.y - length, 1.0, length));
    }
}

/// The locked piece's flash, or the cleared rows, which light up and vanish from the middle outwards.
fn draw_lock(lock: &Lock, age: f32, progress: f32, env: &Env, drawing: &mut Drawing) {
    let left = 1.0 - ease::out(progress);
    if !env.reduced_motion {
        drawing.group(|drawing| draw_trail(lock, left, drawing));
    }
    if lock.cleared.is_empty() {
        whiten(lock.piece, 0.5 * left, drawing);
    }
    for (y, row) in &lock.cleared {
        let middle = point(BOARD.center().x, square((0, *y as i8)).center().y);
        if env.reduced_motion {
            drawing.fill(Rect::around(middle, BOARD.width, 1.0), Color::WHITE.alpha(0.25 * (1.0 - progress)));
            continue;
        }
        for (x, &tile) in (0..).zip(row.iter().flatten()) {
            let cell = square((x, *y as i8));
            let gone = ease::progress(age, 20.0 + 16.0 * (cell.center().x - middle.x).abs(), 70.0);
            drawing
                .sprite(Look::Block.of(tile), cell.grown(0.15 * ease::pulse(gone) - 0.5 * ease::fall(gone)));
        }
        let thickness = 1.0 - ease::fall(ease::progress(age, 0.0, BURST_MS + COLLAPSE_MS / 2.0));
        drawing.fill(Rect::around(middle, BOARD.width, thickness), Color::WHITE.alpha(0.75 * thickness));
    }
}
