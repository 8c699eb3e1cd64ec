//! Beside the field: the held piece, the preview, and the live figures.

use fangcun_core::{Text, text};
use fangcun_scene::{Color, Drawing, Env, Label, Rect, ease, point, rect, stopwatch};

use super::art::{AHEAD, ALARM, LIGHT_INK, Look, MUTED_INK};
use super::controls::HOLD;
use super::layout::{Spots, TITLE};
use crate::Kind;
use crate::field::Tile;
use crate::modes::Variant;
use crate::rules::{LINES_A_SPLIT, Player};

const SLIDE_MS: f32 = 140.0;
const NEXT: Text = text("Next", "下一个");
const SPEED: Text = text("Pieces/s", "块/秒");
const PIECES: Text = text("Pieces", "块数");
const BACK_TO_BACK: Text = text("B2B", "B2B");
const SPLIT: Text = text("{0} lines", "{0} 行");

#[derive(Default)]
pub(super) struct Panels {
    slide_left_ms: f32,
    pop_left_ms: f32,
    /// The splits of the sprint to beat.
    pub(super) rival_splits: Vec<u32>,
}

impl Panels {
    pub(super) fn slide_preview(&mut self) {
        self.slide_left_ms = SLIDE_MS;
    }

    pub(super) fn pop_hold(&mut self) {
        self.pop_left_ms = SLIDE_MS;
    }

    pub(super) fn advance(&mut self, ms: f32) {
        self.slide_left_ms = (self.slide_left_ms - ms).max(0.0);
        self.pop_left_ms = (self.pop_left_ms - ms).max(0.0);
    }

    pub(super) fn is_moving(&self) -> bool {
        self.slide_left_ms + self.pop_left_ms > 0.0
    }

    /// The last split: against the rival's where there is one, as `−1.25`.
    pub(super) fn split(&self, rules: &Player) -> Option<(String, Color)> {
        let &own = rules.splits.last()?;
        Some(match self.rival_splits.get(rules.splits.len() - 1) {
            Some(&rival) if own <= rival => (format!("−{}", hundredths((rival - own) / 10)), AHEAD),
            Some(&rival) => (format!("+{}", hundredths((own - rival) / 10)), ALARM),
            None => (stopwatch(own), LIGHT_INK),
        })
    }

    pub(super) fn draw_pieces(&self, rules: &Player, spots: &Spots, env: &Env, drawing: &mut Drawing) {
        let left = |ms: f32| if env.reduced_motion { 0.0 } else { ease::fall(ms / SLIDE_MS) };
        draw_title(HOLD.get(env.lang), spots.hold, drawing);
        if let Some(kind) = rules.held {
            let tile = if rules.can_hold { Tile::Piece(kind) } else { Tile::Garbage };
            let cell = spots.small_cell() * (1.0 + 0.25 * left(self.pop_left_ms));
            draw_small(kind, tile, spots.hold_slot(), cell, drawing);
        }
        draw_title(NEXT.get(env.lang), spots.next, drawing);
        drawing.group(|drawing| {
            drawing.clip(spots.next.grown(-0.1));
            drawing.translate(point(0.0, spots.next_slot(0).height * left(self.slide_left_ms)));
            for (index, &kind) in rules.preview().iter().enumerate() {
                let cell = spots.small_cell() * if index == 0 { 1.05 } else { 0.88 };
                draw_small(kind, Tile::Piece(kind), spots.next_slot(index), cell, drawing);
            }
        });
    }

    pub(super) fn draw_figures(&self, rules: &Player, spots: &Spots, env: &Env, drawing: &mut Drawing) {
        let speed = u64::from(rules.pieces) * 100_000 / u64::from(rules.elapsed_ms.max(1000));
        let chain = rules.chains.difficult_clears.saturating_sub(1);
        let third = match self.split(rules) {
            Some(split) => {
                Some((SPLIT.fill(env.lang, &[&(rules.splits.len() as u32 * LINES_A_SPLIT)]), split))
            }
            None if matches!(rules.variant, Variant::Classic | Variant::Sprint | Variant::Dig) => None,
            None => {
                let color = if chain > 0 { Color::GOLD } else { MUTED_INK };
                Some((BACK_TO_BACK.get(env.lang).into(), (format!("×{chain}"), color)))
            }
        };
        let speed = (SPEED.get(env.lang).into(), (hundredths(speed as u32), LIGHT_INK));
        let pieces = (PIECES.get(env.lang).into(), (rules.pieces.to_string(), LIGHT_INK));
        let figures = [(rules.variant != Variant::Practice).then_some(speed), Some(pieces), third];
        let height = (spots.figures.height - 0.2) / figures.iter().flatten().count() as f32;
        let mut room = Rect { height, y: spots.figures.y + 0.1, ..spots.figures };
        for (title, (value, color)) in figures.into_iter().flatten() {
            drawing.text(Label::new(title, room.center() - point(0.0, 0.42), 0.46, MUTED_INK));
            drawing.text(
                Label::new(value, room.center() + point(0.0, 0.3), 0.78, color).within(room.width - 0.4),
            );
            room.y += height;
        }
    }
}

fn hundredths(value: u32) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

pub(super) fn draw_title(title: &str, panel: Rect, drawing: &mut Drawing) {
    drawing.text(Label::new(title, point(panel.center().x, panel.y + TITLE * 0.6), 0.5, MUTED_INK));
}

/// A piece in the middle of a slot, with cells of this side.
fn draw_small(kind: Kind, tile: Tile, slot: Rect, cell: f32, drawing: &mut Drawing) {
    let shape = kind.shape(0);
    let corner = slot.center() + point(-f32::from(shape.width), f32::from(shape.height) - 2.0) * (cell / 2.0);
    for (x, y) in shape.cells {
        let to = rect(corner.x + f32::from(x) * cell, corner.y - f32::from(y) * cell, cell, cell);
        drawing.sprite(Look::Block.of(tile), to);
    }
}
