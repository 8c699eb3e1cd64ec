//! A move that is pointed out: it stirs for a few seconds, and then stays marked.

use fangcun_core::{Cell, Rules};
use fangcun_scene::{Color, Drawing, Point, Rect, Shape, draw_hand, ease, point};

use crate::{Action, Booster, CascadeStep, Cells, Event, Match3};

const STIR_MS: f32 = 1100.0;
const STIRS: f32 = 3.0;

/// What an action does at once, before anything falls.
pub(super) struct Preview {
    /// Holds the piece that goes on to match. For a tap, `to` is the same.
    pub(super) from: Cell,
    pub(super) to: Cell,
    pub(super) matched: Cells,
    pub(super) step: Option<Box<CascadeStep>>,
}

impl Preview {
    /// `None` for an action that has no place on the board.
    pub(super) fn new(action: Action, rules: &Match3) -> Option<Preview> {
        let (from, to) = match action {
            Action::Swap(swap) | Action::Boost(Booster::Hand(swap)) => (swap.from(), swap.to()),
            Action::Tap(cell) | Action::Boost(Booster::Hammer(cell) | Booster::Firecracker(cell)) => {
                (cell, cell)
            }
            Action::Boost(_) => return None,
        };
        let mut events = Vec::new();
        rules.clone().apply(action, &mut events).ok()?;
        let step = if let Some(Event::Step(step)) = events.into_iter().nth(1) { Some(step) } else { None };
        let matched: Cells =
            step.iter().flat_map(|step| &step.matches).flat_map(|found| found.cells.iter()).collect();
        let (from, to) =
            if matched.contains(from) && !matched.contains(to) { (to, from) } else { (from, to) };
        Some(Preview { from, to, matched, step })
    }

    pub(super) fn ends(&self) -> (Point, Point) {
        (Point::middle_of(self.from), Point::middle_of(self.to))
    }

    /// Around the one or two cells that the player touches.
    pub(super) fn handled(&self) -> Rect {
        let (from, to) = self.ends();
        Rect::around(from.lerp(to, 0.5), 0.98 + (to.x - from.x).abs(), 0.98 + (to.y - from.y).abs())
    }

    pub(super) fn involves(&self, cell: Cell) -> bool {
        cell == self.from || cell == self.to || self.matched.contains(cell)
    }
}

pub(super) struct Hint {
    pub(super) preview: Preview,
    /// A lesson has a hand that shows the gesture.
    pub(super) is_lesson: bool,
    /// Those that a lesson leaves in the shade.
    pub(super) shaded: Cells,
    age_ms: f32,
}

impl Hint {
    pub(super) fn new(preview: Preview, is_lesson: bool, reduced_motion: bool) -> Hint {
        let age_ms = if reduced_motion { STIR_MS * STIRS } else { 0.0 };
        Hint { preview, is_lesson, shaded: Cells::default(), age_ms }
    }

    pub(super) fn is_tap(&self) -> bool {
        self.preview.from == self.preview.to
    }

    pub(super) fn advance(&mut self, ms: f32) {
        self.age_ms = (self.age_ms + ms).min(STIR_MS * STIRS);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.age_ms < STIR_MS * STIRS
    }

    /// From 0 to 1 and back in each stir, or twice for a double tap.
    fn reach(&self) -> f32 {
        let t = (self.age_ms / STIR_MS).fract();
        if self.is_tap() {
            ease::pulse(t / 0.25) + ease::pulse(t / 0.25 - 1.0)
        } else {
            ease::smooth(t / 0.4) - ease::smooth((t - 0.5) / 0.35)
        }
    }

    pub(super) fn offset(&self, cell: Cell) -> Point {
        let (from, to) = self.preview.ends();
        let sign = f32::from(cell == self.preview.from) - f32::from(cell == self.preview.to);
        (to - from) * (0.2 * sign * self.reach())
    }

    pub(super) fn draw_under(&self, drawing: &mut Drawing) {
        for mate in self.preview.matched.iter() {
            let tile = Shape::Round(Rect::of_cell(mate).grown(-0.02), 0.16);
            drawing.fill(tile, Color::GOLD.lighter(0.3).alpha(0.3 + 0.3 * self.reach()));
        }
        let frame = Shape::Round(self.preview.handled(), 0.2);
        drawing.fill(frame.clone(), Color::GOLD.alpha(0.35)).stroke(
            frame.clone(),
            Color::GOLD.alpha(0.3),
            0.2,
        );
        drawing.stroke(frame, Color::GOLD.lighter(0.5), 0.06);
    }

    pub(super) fn draw_over(&self, drawing: &mut Drawing) {
        let (from, to) = self.preview.ends();
        if self.is_tap() {
            drawing.stroke(Shape::Circle(from, 0.5 + 0.15 * self.reach()), Color::WHITE, 0.06);
            return draw_hand(drawing, from + point(0.1, 0.3 - 0.22 * self.reach()), 1.15);
        }
        drawing.group(|drawing| {
            let upright = f32::from(from.x == to.x);
            drawing.translate(from.lerp(to, 0.5)).rotate(upright * std::f32::consts::FRAC_PI_2).scale(0.019);
            let arrows = Shape::path("M-11 0l7-7v4h8v-4l7 7-7 7v-4h-8v4z");
            drawing.stroke(arrows.clone(), Color::INK, 3.5).fill(arrows, Color::WHITE);
        });
        if self.is_lesson {
            // The hand comes from the side on which it hides least of the match.
            let away = self
                .preview
                .matched
                .iter()
                .fold(point(0.1, 0.1), |sum, cell| sum + from - Point::middle_of(cell));
            drawing.group(|drawing| {
                drawing.translate(from.lerp(to, self.reach())).stretch(away.x.signum(), away.y.signum());
                draw_hand(drawing, point(0.1, 0.2), 1.15);
            });
        }
    }
}
