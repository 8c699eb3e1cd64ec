//! The field: the stack, the falling piece and its ghost, and the motion that follows a lock.

use fangcun_core::Status;
use fangcun_scene::{Burst, Color, Drawing, Env, Fx, Point, Rect, Shape, Spark, ease, point, rect};

use super::art::{self, ALARM, CORNER, Look};
use super::controls::GHOST;
use super::layout::{BOARD, RIM, square};
use crate::Piece;
use crate::field::Tile;
use crate::modes::Variant;
use crate::piece::VISIBLE_ROWS;
use crate::rules::{Falling, LOCK_DELAY_MS, Lock, Player};

const GLIDE_MS: f32 = 55.0;
/// A moved piece is drawn no further than this from where it is, so that it answers in the next frame.
const LONGEST_GLIDE: f32 = 0.5;
const BURST_MS: f32 = 130.0;
const COLLAPSE_MS: f32 = 130.0;
const LOCK_MS: f32 = 300.0;
const DEFEAT_MS: f32 = 750.0;
/// A stack this high turns the rim red.
const DANGER_ROWS: u32 = 16;

#[derive(Default)]
pub(super) struct Well {
    /// The falling piece as last seen.
    piece: Option<Piece>,
    glide: Point,
    glide_left_ms: f32,
    /// The last lock, and its age.
    lock: Option<(Lock, f32)>,
    defeat_left_ms: f32,
}

impl Well {
    /// Starts a glide if the piece has shifted or fallen.
    pub(super) fn follow(&mut self, rules: &Player) {
        let piece = rules.falling().map(|falling| falling.piece);
        if let Some((old, new)) = self.piece.zip(piece).filter(|(old, new)| old != new) {
            let back = |from: i8, to: i8| f32::from(from - to).clamp(-LONGEST_GLIDE, LONGEST_GLIDE);
            self.glide = point(back(old.x, new.x), back(new.y, old.y));
            self.glide_left_ms = if (old.kind, old.state) == (new.kind, new.state) { GLIDE_MS } else { 0.0 };
        }
        self.piece = piece;
    }

    pub(super) fn start_lock(&mut self, lock: Lock, fx: &mut Fx) {
        let piece_color = art::color(Tile::Piece(lock.piece.kind));
        for cell in lock.piece.cells().into_iter().filter(|_| lock.dropped.is_some_and(|rows| rows > 2)) {
            let dust = Burst::new(square(cell).center(), piece_color.lighter(0.4), Spark::Dot);
            fx.burst(Burst { count: 2, speed: 2.5, size: 0.1, gravity: -6.0, life_ms: 380.0, ..dust });
        }
        for (y, row) in &lock.cleared {
            for (x, tile) in (0..).zip(row.iter().flatten()) {
                let shards = Burst::new(square((x, *y as i8)).center(), art::color(*tile), Spark::Shard);
                fx.burst(Burst { count: 3, speed: 7.0, size: 0.2, gravity: 22.0, ..shards });
            }
        }
        (self.lock, self.piece, self.glide_left_ms) = (Some((lock, 0.0)), None, 0.0);
    }

    pub(super) fn start_defeat(&mut self) {
        self.defeat_left_ms = DEFEAT_MS;
    }

    pub(super) fn advance(&mut self, ms: f32) {
        self.glide_left_ms = (self.glide_left_ms - ms).max(0.0);
        self.defeat_left_ms = (self.defeat_left_ms - ms).max(0.0);
        self.lock.take_if(|(_, age)| {
            *age += ms;
            *age >= LOCK_MS
        });
    }

    pub(super) fn is_busy(&self) -> bool {
        self.lock.is_some() || self.defeat_left_ms > 0.0 || self.glide_left_ms > 0.0
    }

    /// How far a hard drop has knocked everything down.
    pub(super) fn recoil(&self, env: &Env) -> Point {
        let knocked = self.lock.as_ref().filter(|(lock, _)| lock.dropped.is_some() && !env.reduced_motion);
        point(0.0, knocked.map_or(0.0, |(_, age)| 0.1 * ease::pulse(ease::out(age / LOCK_MS))))
    }

    pub(super) fn draw(&self, rules: &Player, env: &Env, drawing: &mut Drawing) {
        if rules.field.stack().height() >= DANGER_ROWS && rules.variant != Variant::Practice {
            drawing.stroke(Shape::Round(BOARD.grown(RIM - 0.06), CORNER - 0.06), ALARM, 0.13);
        }
        if let Some((lock, age)) = self.lock.as_ref().filter(|_| !env.reduced_motion) {
            draw_trail(lock, *age, drawing);
        }
        self.draw_stack(rules, env, drawing);
        if let Some((lock, age)) = &self.lock {
            draw_lock(lock, *age, env, drawing);
        }
        if let Some(falling) = rules.falling() {
            self.draw_falling(falling, rules, env, drawing);
        }
    }

    /// How far above its place a row still hangs, while the rows cleared under it burst.
    fn lift(&self, y: i8, env: &Env) -> Point {
        let Some((lock, age)) = self.lock.as_ref().filter(|_| !env.reduced_motion) else {
            return Point::default();
        };
        let old_y = lock.cleared.iter().fold(y, |old_y, (gone, _)| old_y + i8::from(*gone as i8 <= old_y));
        let hang = 1.0 - ease::fall(ease::progress(*age, BURST_MS, COLLAPSE_MS));
        point(0.0, f32::from(y - old_y) * hang)
    }

    fn draw_stack(&self, rules: &Player, env: &Env, drawing: &mut Drawing) {
        let faded_rows =
            if rules.status == Status::Lost { 24.0 * (1.0 - self.defeat_left_ms / DEFEAT_MS) } else { 0.0 };
        for (y, row) in (0..).zip(&rules.field.rows()[..=VISIBLE_ROWS]) {
            let fade = ease::progress(faded_rows, y.into(), 3.0);
            drawing.group(|drawing| {
                drawing.translate(self.lift(y, env)).alpha(1.0 - 0.5 * fade);
                for (x, cell) in (0..).zip(row) {
                    if let Some(tile) = *cell {
                        drawing.sprite(Look::Block.of(tile), square((x, y)));
                    }
                }
            });
        }
    }

    fn draw_falling(&self, falling: &Falling, rules: &Player, env: &Env, drawing: &mut Drawing) {
        let (piece, landed) = (falling.piece, rules.field.stack().dropped(falling.piece));
        // Whatever rests on the stack hangs with it.
        let lift = self.lift(landed.y, env);
        if env.preferences.is_on(&GHOST) {
            drawing.group(|drawing| draw_piece(landed, Look::Ghost, drawing.translate(lift)));
        }
        let lift = point(0.0, (lift.y + f32::from(piece.y - landed.y)).min(0.0));
        let glide = if env.reduced_motion { 0.0 } else { self.glide_left_ms / GLIDE_MS };
        drawing.group(|drawing| {
            drawing.translate(if glide > 0.0 { lift + self.glide * glide } else { lift });
            draw_piece(piece, Look::Block, drawing);
            // It pales as the lock delay runs out.
            whiten(piece, 0.45 * falling.grounded_ms as f32 / LOCK_DELAY_MS as f32, drawing);
        });
    }
}

pub(super) fn draw_piece(piece: Piece, look: Look, drawing: &mut Drawing) {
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
fn draw_trail(lock: &Lock, age: f32, drawing: &mut Drawing) {
    let (cells, left) = (lock.piece.cells(), 1.0 - ease::out(age / LOCK_MS));
    let length = lock.dropped.unwrap_or(0).min(12) as f32 * (0.4 + 0.6 * left);
    drawing.group(|drawing| {
        drawing.alpha(left);
        for &(x, y) in cells.iter().filter(|&&(x, y)| !cells.contains(&(x, y + 1))) {
            let top = square((x, y));
            drawing.sprite(
                Look::Trail.of(Tile::Piece(lock.piece.kind)),
                rect(top.x, top.y - length, 1.0, length),
            );
        }
    });
}

/// The locked piece's flash, or the cleared rows, which light up and vanish from the middle outwards.
fn draw_lock(lock: &Lock, age: f32, env: &Env, drawing: &mut Drawing) {
    if lock.cleared.is_empty() {
        whiten(lock.piece, 0.5 * (1.0 - ease::out(age / LOCK_MS)), drawing);
    }
    for (y, row) in &lock.cleared {
        let middle = point(BOARD.center().x, square((0, *y as i8)).center().y);
        if env.reduced_motion {
            drawing.fill(
                Rect::around(middle, BOARD.width, 1.0),
                Color::WHITE.alpha(0.25 * (1.0 - age / LOCK_MS)),
            );
            continue;
        }
        for (x, &tile) in (0..).zip(row.iter().flatten()) {
            let cell = square((x, *y as i8));
            let gone = ease::progress(age, 20.0 + 16.0 * (cell.center().x - middle.x).abs(), 70.0);
            drawing
                .sprite(Look::Block.of(tile), cell.grown(0.15 * ease::pulse(gone) - 0.5 * ease::fall(gone)));
        }
        let spent = ease::progress(age, 0.0, BURST_MS + COLLAPSE_MS / 2.0);
        let beam = Rect::around(middle, BOARD.width + 0.8 * ease::out(spent), 1.0 - ease::fall(spent));
        drawing.fill(
            Shape::Round(beam, beam.height * 0.2),
            Color::WHITE.alpha(0.75 * (1.0 - ease::fall(spent))),
        );
    }
}
