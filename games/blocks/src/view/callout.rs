//! The words and sounds that greet a lock, a clear or a spin.

use fangcun_core::{Lang, Text, text};
use fangcun_scene::{Color, Cue, Drawing, Env, Fx, Label, Point, ease, grouped, point};

use super::art::{self, DARK_INK, LIGHT_INK};
use super::layout::{BOARD, Spots, square};
use crate::field::Tile;
use crate::rules::{Clear, Lock};
use crate::{Kind, Spin};

const LIFE_MS: f32 = 1400.0;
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

#[derive(Default)]
pub(super) struct Callout {
    lines: Vec<Line>,
    age_ms: f32,
}

impl Callout {
    pub(super) fn greet(&mut self, lock: &Lock, lang: Lang, fx: &mut Fx) {
        let clear = lock.clear;
        fx.sound(if lock.dropped.is_some() { Cue::Drop } else { Cue::Lock });
        fx.vibrate(6 + 8 * clear.rows.min(4));
        if lock.points == 0 {
            return;
        }
        let lines = lines(&clear, lang);
        let mut spoken: String = lines.iter().flat_map(|line| [line.words.as_str(), ", "]).collect();
        spoken += &POINTS.fill(lang, &[&lock.points]);
        if clear.empties_field {
            spoken = spoken + ", " + ALL_CLEAR.get(lang);
        }
        fx.say(spoken);

        let at = square(lock.piece.cells()[1]).center();
        fx.float(at - point(0.0, 1.0), format!("+{}", grouped(lock.points)), 0.85, LIGHT_INK);
        if clear.rows > 0 {
            fx.sound(Cue::Lines(clear.rows.min(4) as u8));
        }
        if clear.combo > 0 {
            fx.sound(Cue::Combo(clear.combo.min(8) as u8));
        }
        if clear.spin != Spin::None {
            fx.ring(at, 3.0, art::color(Tile::Piece(Kind::T)));
        }
        if clear.rows >= 4 || clear.spin == Spin::Full && clear.rows > 1 {
            fx.shake(0.14);
        }
        if clear.empties_field {
            fx.banner(ALL_CLEAR.get(lang).into(), Color::GOLD);
            fx.ring(BOARD.center(), 7.0, Color::GOLD);
            fx.sound(Cue::Rainbow);
        }
        // A lone single is too common to announce.
        if lines.len() > 1 || clear.rows != 1 {
            *self = Callout { lines, age_ms: 0.0 };
        }
    }

    pub(super) fn advance(&mut self, ms: f32) {
        self.age_ms += ms;
        if self.age_ms >= LIFE_MS {
            self.lines.clear();
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        !self.lines.is_empty()
    }

    pub(super) fn draw(&self, spots: &Spots, env: &Env, drawing: &mut Drawing) {
        let (mut at, width) = spots.callout;
        for (index, line) in self.lines.iter().enumerate() {
            let entered = ease::progress(self.age_ms, 50.0 * index as f32, 220.0);
            let label = Label::new(&line.words, Point::default(), line.size, line.color);
            drawing.group(|drawing| {
                drawing.translate(at + point(0.0, line.size / 2.0));
                drawing.alpha((entered * 3.0).min(1.0 - ease::progress(self.age_ms, LIFE_MS - 400.0, 400.0)));
                drawing.scale(if env.reduced_motion { 1.0 } else { 0.5 + 0.5 * ease::overshoot(entered) });
                drawing.text(label.outlined(DARK_INK).within(width));
            });
            at.y += line.size * 1.25;
        }
    }
}

fn lines(clear: &Clear, lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut add = |words: Text, count: u32, size, color| {
        lines.push(Line { words: words.fill(lang, &[&count]), size, color });
    };
    let tint = |kind| art::color(Tile::Piece(kind)).lighter(0.25);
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
    lines
}
