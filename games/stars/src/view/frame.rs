//! One frame: the scene, the stars, the lit group, and what lies over them.

use fangcun_core::Cell;
use fangcun_scene::{
    Color, Drawing, Env, Label, Point, Rect, Shape, draw_cursor, draw_hand, ease, point, rect,
};

use super::selection::Swatches;
use super::stage::{Beat, SWELL_MS, burst_ms};
use super::tiles::{self, TILE_IDS};
use super::{HAND_MS, LIFT_MS, StarsView, WOBBLE_MS, card, text_unit, words};
use crate::board::{Power, Star};
use crate::rules::{Cause, Event, Phase, Stars};

const LIFT: f32 = 0.09;
/// The opacity of stars that were left over.
const SPENT: f32 = 0.45;
const BEAM_MS: f32 = 260.0;

impl StarsView {
    pub(super) fn draw_frame(&self, game: &Stars, env: &Env, drawing: &mut Drawing) {
        let beat = self.stage.beat.as_ref();
        drawing.sprite(TILE_IDS + self.scene, self.frame);
        if let Some(beat @ Beat { event: Event::Dealt(_), .. }) = beat {
            drawing.group(|drawing| {
                drawing.alpha(1.0 - beat.progress()).sprite(TILE_IDS + self.previous_scene, self.frame);
            });
        }
        drawing.group(|drawing| self.draw_stars(game, env, drawing.clip(self.frame)));
        match beat {
            Some(beat) => draw_popping(beat, f32::from(game.board.width()), env, drawing),
            None if game.phase == Phase::Popping => self.draw_aim(game, env, drawing),
            None => {}
        }
        card::draw(game, &self.stage, self.frame, env, drawing);
        if let Some(cell) = self
            .selection
            .cursor
            .filter(|_| game.phase == Phase::Popping && self.selection.swatches.is_none())
        {
            let lift =
                if beat.is_none() && self.selection.lit.contains(&cell) { self.lift(env) } else { 0.0 };
            draw_cursor(drawing, Rect::around(Point::middle_of(cell) - point(0.0, lift), 1.0, 1.0));
        }
    }

    fn lift(&self, env: &Env) -> f32 {
        if env.reduced_motion || self.selection.lit.is_empty() {
            0.0
        } else {
            LIFT * ease::overshoot(self.selection.lit_age_ms / LIFT_MS)
        }
    }

    fn draw_stars(&self, game: &Stars, env: &Env, drawing: &mut Drawing) {
        let board = &self.stage.board;
        let beat = self.stage.beat.as_ref();
        let counted = card::counted(game, &self.stage).unwrap_or(0);
        for (index, (cell, star)) in board.stars().into_iter().enumerate() {
            let mut offset = beat.map_or(Point::default(), |beat| beat.offset(cell, board));
            let (mut size, mut alpha) = (1.0, if index < counted { SPENT } else { 1.0 });
            if let Some((_, age_ms)) = self.selection.refused.filter(|&(refused, _)| refused == cell) {
                offset.x += 0.09 * (age_ms * 0.045).sin() * (1.0 - age_ms / WOBBLE_MS);
            }
            match beat {
                Some(beat) if env.reduced_motion && offset != Point::default() => alpha = beat.progress(),
                Some(beat) if matches!(beat.event, Event::Painted(painted, _) if painted == cell) => {
                    size += 0.25 * ease::pulse(beat.progress());
                }
                _ => {}
            }
            if env.reduced_motion {
                (offset, size) = (Point::default(), 1.0);
            }
            draw_star(star, Point::middle_of(cell) + offset, size, alpha, drawing);
        }
    }

    fn draw_aim(&self, game: &Stars, env: &Env, drawing: &mut Drawing) {
        let with_stars = |cells: &[Cell]| -> Vec<_> {
            cells.iter().filter_map(|&cell| Some((cell, game.board.star(cell)?))).collect()
        };
        if let Some((cell, _)) = self.hand.filter(|(cell, _)| !self.selection.lit.contains(cell)) {
            draw_group(&with_stars(&game.board.popped_by(cell)), Color::GOLD, drawing);
        }
        drawing.group(|drawing| {
            draw_group(
                &with_stars(&self.selection.lit),
                Color::WHITE,
                drawing.translate(point(0.0, -self.lift(env))),
            );
        });
        match self.selection.swatches {
            Some(swatches) => draw_swatches(swatches, game, drawing),
            None if self.selection.prop.is_none() => self.draw_worth(game, env, drawing),
            None => {}
        }
        if let Some((cell, age_ms)) = self.hand {
            let beckons = age_ms < HAND_MS && !env.reduced_motion;
            let away = if beckons { 0.22 * ease::pulse(age_ms % 800.0 / 800.0) } else { 0.0 };
            // At an edge it comes from the other side, to stay in the picture.
            let inwards = |place: u8, room: u8| if place + 1 == room { -1.0 } else { 1.0 };
            drawing.group(|drawing| {
                drawing.translate(Point::middle_of(cell));
                drawing.stretch(
                    inwards(cell.column, game.board.width()),
                    inwards(cell.row, game.board.height()),
                );
                draw_hand(drawing, point(0.12 + away, 0.05 + away), 0.45 + 0.85 * text_unit(&game.board));
            });
        }
    }

    /// The lit group's size and points, on a tag above it, or below it where there is no room.
    fn draw_worth(&self, game: &Stars, env: &Env, drawing: &mut Drawing) {
        let lit = &self.selection.lit;
        let (Some(&top), Some(&bottom)) = (lit.iter().min(), lit.iter().max()) else { return };
        let unit = text_unit(&game.board);
        let words = words::WORTH.fill(env.lang, &[&lit.len(), &words::points(lit)]);
        let (width, height) = (unit * (0.5 + 0.23 * words.len() as f32), 0.74 * unit);
        let reach = 0.78 + height / 2.0;
        let has_room = Point::middle_of(top).y - reach - height / 2.0 > self.frame.y;
        let anchor = if has_room {
            Point::middle_of(top) - point(0.0, reach)
        } else {
            Point::middle_of(bottom) + point(0.0, reach - 0.2)
        };
        let x = anchor.x.max(self.frame.x + 0.53 * width).min(self.frame.x + self.frame.width - 0.53 * width);
        let at = point(x, anchor.y.min(f32::from(game.board.height()) - height));
        let tag = Shape::Round(Rect::around(at, width, height), height / 2.0);
        drawing.group(|drawing| {
            drawing.alpha(0.3 + self.selection.lit_age_ms / LIFT_MS);
            drawing.fill(tag.clone(), Color::INK.alpha(0.92)).stroke(tag, Color::GOLD, 0.04 * unit);
            drawing.text(Label::new(words, at, 0.42 * unit, Color::WHITE).within(width - 0.3 * unit));
        });
    }
}

fn draw_star(star: Star, at: Point, size: f32, alpha: f32, drawing: &mut Drawing) {
    let (id, place) = (tiles::id(star), Rect::around(at, size, size));
    if alpha < 1.0 {
        drawing.group(|drawing| {
            drawing.alpha(alpha).sprite(id, place);
        });
    } else {
        drawing.sprite(id, place);
    }
}

/// Stars on one plate with one rim. Each coat is a pad under every star and a bridge to each neighbour.
fn draw_group(stars: &[(Cell, Star)], rim: Color, drawing: &mut Drawing) {
    let Some((_, first)) = stars.first() else { return };
    let has = |column, row| stars.iter().any(|&(cell, _)| cell == Cell::new(column, row));
    let mut spans = Vec::new();
    for &(cell, _) in stars {
        let tile = Rect::of_cell(cell);
        let (right, below) = (has(cell.column + 1, cell.row), has(cell.column, cell.row + 1));
        spans.extend(right.then_some(Rect { width: 2.0, ..tile }));
        spans.extend(below.then_some(Rect { height: 2.0, ..tile }));
        spans.extend((!right && !below).then_some(tile));
    }
    for (margin, color) in
        [(0.11, Color::INK), (0.075, rim), (-0.005, tiles::tint(first.colour).lighter(0.35))]
    {
        for span in &spans {
            drawing.fill(Shape::Round(span.grown(margin), 0.22 + margin), color);
        }
    }
    for &(cell, star) in stars {
        drawing.sprite(tiles::id(star), Rect::of_cell(cell));
    }
}

/// The stars of a pop that have not burst yet, and the beams of those that clear a row.
fn draw_popping(beat: &Beat, board_width: f32, env: &Env, drawing: &mut Drawing) {
    let Event::Cleared { cause, stars, .. } = &beat.event else { return };
    let since_burst = |index| beat.age_ms - burst_ms(*cause, index, stars.len());
    if matches!(cause, Cause::Chain(_)) && since_burst(0) < -SWELL_MS {
        return draw_group(stars, Color::GOLD, drawing);
    }
    for (index, &(cell, star)) in stars.iter().enumerate().rev() {
        let (at, swell) = (Point::middle_of(cell), ease::progress(since_burst(index), -SWELL_MS, SWELL_MS));
        if env.reduced_motion {
            draw_star(star, at, 1.0, 1.0 - beat.progress(), drawing);
        } else if index >= beat.done {
            let size = 1.0 + 0.28 * ease::out(swell);
            draw_star(star, at, size, 1.0, drawing);
            drawing.fill(
                Shape::Round(Rect::around(at, size, size).grown(-0.02), 0.22),
                Color::WHITE.alpha(0.1 + 0.6 * swell),
            );
        }
    }
    for (index, &(cell, star)) in stars.iter().enumerate() {
        let (at, sweep) = (Point::middle_of(cell), (since_burst(index) + SWELL_MS) / BEAM_MS);
        if star.power == Some(Power::Row) && (0.0..1.0).contains(&sweep) && !env.reduced_motion {
            let reach = board_width * ease::out(sweep * 1.6);
            let (left, right) = ((at.x - reach).max(0.0), (at.x + reach).min(board_width));
            for (thickness, color) in [(0.95, Color::GOLD.alpha(0.55)), (0.4, Color::WHITE)] {
                let thickness = thickness * ease::pulse(sweep);
                let beam = rect(left, at.y - thickness / 2.0, right - left, thickness);
                drawing.fill(Shape::Round(beam, thickness / 2.0), color);
            }
        }
    }
}

fn draw_swatches(swatches: Swatches, game: &Stars, drawing: &mut Drawing) {
    let first = swatches.place(0, game);
    let tray = Rect { width: first.width * f32::from(game.colours), ..first }.grown(0.08 * first.width);
    let tray = Shape::Round(tray, 0.3 * first.width);
    drawing.fill(tray.clone(), Color::INK).stroke(tray, Color::GOLD, 0.04 * first.width);
    for colour in 0..game.colours {
        drawing
            .sprite(tiles::id(Star::plain(colour)), swatches.place(colour, game).grown(-0.09 * first.width));
    }
    draw_cursor(drawing, swatches.place(swatches.chosen, game));
}
