//! A first game's teaching: one line for each move that the player has yet to make, shown by a hand or a key.

use fangcun_core::{Text, text};
use fangcun_scene::{Color, Drawing, Env, Label, Point, Rect, Shape, draw_hand, ease, point};

use super::palette::{DARK_INK, LIGHT_INK, MUTED_INK};
use crate::rules::Event;

/// The hand is still after this long.
const SHOW_MS: f32 = 4800.0;
const BEAT_MS: f32 = 1600.0;
/// A player who has placed this many pieces is left in peace.
const MOST_PIECES: u32 = 5;

/// By touch, and by keys.
const TIPS: [[Text; 2]; 4] = [
    [
        text("Drag left or right to move", "左右拖动，移动方块"),
        text("Press ← or → to move", "按 ← → 移动方块"),
    ],
    [text("Tap to turn", "轻点一下，旋转方块"), text("Press ↑ to turn", "按 ↑ 旋转方块")],
    [
        text("Flick down to drop. Full rows clear", "向下一滑直接落底，填满一行即消除"),
        text("Space drops it. Full rows clear", "按空格直接落底，填满一行即消除"),
    ],
    [
        text("Flick up to hold a piece for later", "向上一滑，暂存方块"),
        text("Press C to hold a piece for later", "按 C 暂存方块"),
    ],
];

/// Half of each tip's gesture.
const GESTURES: [Point; 4] = [point(2.5, 0.0), point(0.0, 0.0), point(0.0, 1.5), point(0.0, -1.5)];
const KEYS: [&[Text]; 4] =
    [&[text("←", "←"), text("→", "→")], &[text("↑", "↑")], &[text("Space", "空格")], &[text("C", "C")]];
/// Between the tip's words and the ghost.
const STAGE: Point = point(5.0, 14.0);

#[derive(Default)]
pub(super) struct FirstSteps {
    /// For each tip, whether it is still to be shown.
    pending: [bool; TIPS.len()],
    age_ms: f32,
    pieces: u32,
}

impl FirstSteps {
    pub(super) fn new(teaches: bool) -> FirstSteps {
        FirstSteps { pending: [teaches; TIPS.len()], ..FirstSteps::default() }
    }

    fn step(&self) -> Option<usize> {
        self.pending.iter().position(|&pending| pending).filter(|_| self.pieces < MOST_PIECES)
    }

    pub(super) fn notice(&mut self, event: &Event) {
        let before = self.step();
        match event {
            Event::Shifted => self.pending[0] = false,
            Event::Turned(_) => self.pending[1] = false,
            Event::Held => self.pending[3] = false,
            Event::Locked(lock) => {
                self.pending[2] &= lock.dropped.is_none();
                self.pieces += 1;
            }
            Event::Ended(_) => self.pieces = MOST_PIECES,
            _ => {}
        }
        if self.step() != before {
            self.age_ms = 0.0;
        }
    }

    pub(super) fn advance(&mut self, ms: f32) {
        self.age_ms = (self.age_ms + ms).min(SHOW_MS);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.step().is_some() && self.age_ms < SHOW_MS
    }

    pub(super) fn tip(&self, env: &Env) -> Option<Text> {
        Some(TIPS[self.step()?][usize::from(!env.touch)])
    }

    pub(super) fn draw(&self, env: &Env, drawing: &mut Drawing) {
        let Some(step) = self.step() else { return };
        let is_still = env.reduced_motion || self.age_ms >= SHOW_MS;
        let beat = if is_still { 1.0 } else { ease::smooth(self.age_ms % BEAT_MS / (0.6 * BEAT_MS)) };
        if env.touch {
            draw_gesture(GESTURES[step], beat, drawing);
        } else {
            draw_keys(KEYS[step], beat, env, drawing);
        }
    }
}

fn draw_gesture(reach: Point, beat: f32, drawing: &mut Drawing) {
    let (from, glow) = (STAGE - reach, Color::WHITE.alpha(0.25));
    let tip = from + reach * (2.0 * beat);
    drawing.stroke(Shape::Line(vec![from, tip]), glow, 0.5);
    drawing.stroke(Shape::Circle(tip, 0.3 + 0.5 * beat), glow, 0.15);
    draw_hand(drawing, tip, 2.4);
}

fn draw_keys(keys: &[Text], beat: f32, env: &Env, drawing: &mut Drawing) {
    for (index, key) in keys.iter().enumerate() {
        let width = if key.en.chars().count() > 1 { 4.0 } else { 1.5 };
        let base = STAGE + point(1.8 * index as f32 - 0.9 * (keys.len() - 1) as f32, 0.0);
        let top = base - point(0.0, 0.2 * (1.0 - ease::pulse(beat)));
        drawing.fill(Shape::Round(Rect::around(base, width, 1.4), 0.3), MUTED_INK.darker(0.25));
        drawing.fill(Shape::Round(Rect::around(top, width, 1.4), 0.3), LIGHT_INK);
        drawing.text(Label::new(key.get(env.lang), top, 0.7, DARK_INK));
    }
}
