//! The words, sounds and sparks that greet a lock, a clear or a spin.

use fangcun_core::{Text, text};
use fangcun_scene::{Burst, Color, Cue, Drawing, Env, Fx, Label, Point, Spark, ease, grouped, point};

use super::layout::{BOARD, Place, Spots, square};
use super::palette::{DARK_INK, LIGHT_INK, Palette};
use crate::field::Tile;
use crate::rules::{Clear, Lock};
use crate::{Kind, Spin};

const FADES_AT_MS: f32 = 1000.0;
const ROWS: [Text; 4] =
    [text("SINGLE", "单消"), text("DOUBLE", "双消"), text("TRIPLE", "三消"), text("QUAD", "四消")];
const T_SPIN: Text = text("T-SPIN", "T 旋");
const MINI_T_SPIN: Text = text("MINI T-SPIN", "迷你 T 旋");
const BACK_TO_BACK: Text = text("B2B ×{0}", "B2B ×{0}");
const COMBO: Text = text("{0} COMBO", "连击 ×{0}");
const ALL_CLEAR: Text = text("ALL CLEAR", "全消");
const POINTS: Text = text("{0} points", "得 {0} 分");

struct Line {
    words: String,
    size: f32,
    color: Color,
}

/// A lone single is too common to announce.
pub(super) fn is_worth_calling(clear: &Clear) -> bool {
    clear.spin != Spin::None || clear.rows > 1 || clear.combo > 0 || clear.empties_field
}

/// For a person's lock. In a match the attack speaks for itself, so `shows_points` is off.
pub(super) fn greet(lock: &Lock, place: Place, shows_points: bool, env: &Env, fx: &mut Fx) {
    let clear = lock.clear;
    fx.sound(if lock.dropped.is_some() { Cue::Drop } else { Cue::Lock });
    fx.vibrate(6 + 8 * clear.rows.min(4));
    if lock.points == 0 {
        return;
    }
    let spoken: String = lines(&clear, env).iter().flat_map(|line| [line.words.as_str(), ", "]).collect();
    fx.say(spoken + &POINTS.fill(env.lang, &[&lock.points]));

    let at = place.of(square(lock.piece.cells()[1]).center());
    if shows_points {
        fx.float(at - point(0.0, 1.0), format!("+{}", grouped(lock.points)), 0.85, LIGHT_INK);
    }
    if clear.rows > 0 {
        fx.sound(Cue::Lines(clear.rows.min(4) as u8));
    }
    if clear.combo > 0 {
        fx.sound(Cue::Combo(clear.combo.min(8) as u8));
    }
    if clear.spin != Spin::None {
        fx.ring(at, 3.0, Palette::of(env).color(Tile::Piece(Kind::T)));
    }
    if clear.rows >= 4 || clear.spin == Spin::Full && clear.rows > 1 {
        fx.shake(0.14);
    }
    if clear.attack() >= 4 {
        fx.cheer();
    }
    if clear.empties_field {
        let middle = place.of(BOARD.center());
        fx.ring(middle, 7.0, Color::GOLD);
        fx.burst(Burst {
            count: 40,
            speed: 12.0,
            size: 0.3,
            life_ms: 1100.0,
            ..Burst::new(middle, Color::GOLD, Spark::Star)
        });
        fx.sound(Cue::Rainbow);
    }
}

/// The dust of a hard drop, and the shards of the rows cleared.
pub(super) fn scatter(lock: &Lock, place: Place, env: &Env, fx: &mut Fx) {
    let palette = Palette::of(env);
    let dust = palette.color(Tile::Piece(lock.piece.kind)).lighter(0.4);
    for cell in lock.piece.cells().into_iter().filter(|_| lock.dropped.is_some_and(|rows| rows > 2)) {
        let dust = Burst::new(place.of(square(cell).center()), dust, Spark::Dot);
        fx.burst(Burst { count: 2, speed: 2.5, size: 0.1, gravity: -6.0, life_ms: 380.0, ..dust });
    }
    for (y, row) in &lock.cleared {
        for (x, tile) in (0..).zip(row.iter().flatten()) {
            let shards =
                Burst::new(place.of(square((x, *y as i8)).center()), palette.color(*tile), Spark::Shard);
            fx.burst(Burst { count: 3, speed: 7.0, size: 0.2, gravity: 22.0, ..shards });
        }
    }
}

pub(super) fn draw(clear: &Clear, age_ms: f32, spots: &Spots, env: &Env, drawing: &mut Drawing) {
    let (mut at, width) = spots.callout;
    for (index, line) in lines(clear, env).into_iter().enumerate() {
        let entered = ease::progress(age_ms, 50.0 * index as f32, 220.0);
        let label = Label::new(line.words, Point::default(), line.size, line.color);
        drawing.group(|drawing| {
            drawing.translate(at + point(0.0, line.size / 2.0));
            drawing.alpha((entered * 3.0).min(1.0 - ease::progress(age_ms, FADES_AT_MS, 400.0)));
            drawing.scale(if env.reduced_motion { 1.0 } else { 0.5 + 0.5 * ease::overshoot(entered) });
            drawing.text(label.outlined(DARK_INK).within(width));
        });
        at.y += line.size * 1.25;
    }
}

fn lines(clear: &Clear, env: &Env) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut add = |words: Text, count: u32, size, color| {
        lines.push(Line { words: words.fill(env.lang, &[&count]), size, color });
    };
    let palette = Palette::of(env);
    let tint = |kind| palette.color(Tile::Piece(kind)).lighter(0.35);
    if clear.spin != Spin::None {
        add(if clear.spin == Spin::Full { T_SPIN } else { MINI_T_SPIN }, 0, 0.9, tint(Kind::T));
    }
    match clear.rows as usize {
        0 => {}
        rows @ 1..4 => add(ROWS[rows - 1], 0, 1.05, LIGHT_INK),
        _ => add(ROWS[3], 0, 1.4, tint(Kind::I)),
    }
    if clear.back_to_back > 0 {
        add(BACK_TO_BACK, clear.back_to_back, 0.75, Color::GOLD);
    }
    if clear.combo > 0 {
        add(COMBO, clear.combo, 0.75, tint(Kind::O));
    }
    if clear.empties_field {
        add(ALL_CLEAR, 0, 1.5, Color::GOLD);
    }
    lines
}
