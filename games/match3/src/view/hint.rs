//! A swap that is pointed out: it stirs for a few seconds, and then stays marked.

use fangcun_core::{Cell, Rules};
use fangcun_scene::{Color, Drawing, Point, Rect, Shape, draw_hand, ease, point};

use crate::{Event, Match3, Swap};

const STIR_MS: f32 = 1300.0;
const STIRS: f32 = 3.0;

pub(super) struct Hint {
    /// `from` holds the piece that goes on to match.
    from: Cell,
    to: Cell,
    /// The pieces that it lines up with.
    mates: Vec<Cell>,
    /// A first game gets a hand that shows the gesture.
    with_hand: bool,
    age_ms: f32,
}

impl Hint {
    pub(super) fn new(swap: Swap, rules: &Match3, with_hand: bool, reduced_motion: bool) -> Hint {
        let mut events = Vec::new();
        let matched: Vec<Cell> = match (rules.clone().apply(swap.into(), &mut events), events.get(1)) {
            (Ok(()), Some(Event::Step(step))) => {
                step.matches.iter().flat_map(|found| found.cells.iter()).collect()
            }
            _ => Vec::new(),
        };
        let (mut from, mut to) = (swap.from(), swap.to());
        if matched.contains(&from) && !matched.contains(&to) {
            (from, to) = (to, from);
        }
        let mates = matched.into_iter().filter(|&cell| cell != from && cell != to).collect();
        Hint { from, to, mates, with_hand, age_ms: if reduced_motion { STIR_MS * STIRS } else { 0.0 } }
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
        (Point::middle_of(self.from), Point::middle_of(self.to))
    }

    pub(super) fn offset(&self, cell: Cell) -> Point {
        let (from, to) = self.ends();
        let sign = f32::from(cell == self.from) - f32::from(cell == self.to);
        (to - from) * (0.2 * sign * self.reach())
    }

    pub(super) fn draw_under(&self, drawing: &mut Drawing) {
        let (from, to) = self.ends();
        let both =
            Rect::around(from.lerp(to, 0.5), 0.98 + (to.x - from.x).abs(), 0.98 + (to.y - from.y).abs());
        for &mate in &self.mates {
            let tile = Shape::Round(Rect::of_cell(mate).grown(-0.02), 0.16);
            drawing.fill(tile, Color::GOLD.lighter(0.3).alpha(0.3 + 0.3 * self.reach()));
        }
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
            let upright = f32::from(self.from.column == self.to.column);
            drawing.translate(from.lerp(to, 0.5)).rotate(upright * std::f32::consts::FRAC_PI_2).scale(0.019);
            let arrows = Shape::path("M-11 0l7-7v4h8v-4l7 7-7 7v-4h-8v4z");
            drawing.stroke(arrows.clone(), Color::INK, 3.5).fill(arrows, Color::WHITE);
        });
        if self.with_hand {
            draw_hand(drawing, from.lerp(to, self.reach()) + point(0.05, 0.12), 1.15);
        }
    }
}
