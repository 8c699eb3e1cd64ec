//! A swap that is pointed out: it stirs for a few seconds, and then stays marked.

use fangcun_core::Cell;
use fangcun_scene::{Color, Drawing, Point, Rect, Shape, draw_hand, ease, point};

use crate::Swap;

const STIR_MS: f32 = 1300.0;
const STIRS: f32 = 3.0;

pub(super) struct Hint {
    swap: Swap,
    /// A first game gets a hand that shows the gesture.
    with_hand: bool,
    age_ms: f32,
}

impl Hint {
    pub(super) fn new(swap: Swap, with_hand: bool, reduced_motion: bool) -> Hint {
        Hint { swap, with_hand, age_ms: if reduced_motion { STIR_MS * STIRS } else { 0.0 } }
    }

    pub(super) fn advance(&mut self, ms: f32) {
        self.age_ms = (self.age_ms + ms).min(STIR_MS * STIRS);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.age_ms < STIR_MS * STIRS
    }

    /// From 0 to 1 and back in each stir.
    fn reach(&self) -> f32 {
        let t = (self.age_ms / STIR_MS).fract();
        ease::smooth(t / 0.4) - ease::smooth((t - 0.5) / 0.35)
    }

    fn ends(&self) -> (Point, Point) {
        (Point::middle_of(self.swap.from()), Point::middle_of(self.swap.to()))
    }

    pub(super) fn offset(&self, cell: Cell) -> Point {
        let (from, to) = self.ends();
        let sign = f32::from(cell == self.swap.from()) - f32::from(cell == self.swap.to());
        (to - from) * (0.2 * sign * self.reach())
    }

    pub(super) fn draw_under(&self, drawing: &mut Drawing) {
        let (from, to) = self.ends();
        let both =
            Rect::around(from.lerp(to, 0.5), 0.98 + (to.x - from.x).abs(), 0.98 + (to.y - from.y).abs());
        let frame = Shape::Round(both, 0.2);
        drawing.fill(frame.clone(), Color::GOLD.alpha(0.35)).stroke(
            frame.clone(),
            Color::GOLD.alpha(0.3),
            0.2,
        );
        drawing.stroke(frame, Color::GOLD.lighter(0.5), 0.06);
    }

    pub(super) fn draw_over(&self, drawing: &mut Drawing) {
        let (from, to) = self.ends();
        drawing.group(|drawing| {
            let upright = f32::from(self.swap.from().column == self.swap.to().column);
            drawing.translate(from.lerp(to, 0.5)).rotate(upright * std::f32::consts::FRAC_PI_2).scale(0.024);
            let arrows = Shape::path("M-11 0l7-7v4h8v-4l7 7-7 7v-4h-8v4z");
            drawing.stroke(arrows.clone(), Color::hex(0x1c1030), 3.5).fill(arrows, Color::WHITE);
        });
        if self.with_hand {
            draw_hand(drawing, from.lerp(to, self.reach()) + point(0.05, 0.12), 1.15);
        }
    }
}
