//! Practice's editor: paints cells with a brush, and changes a piece when it is tapped.

use fangcun_core::{Lang, Text, text};
use fangcun_scene::{Cue, Drawing, Env, Phase, Play, Point, Pointer, Rect, draw_cursor};

use super::art::Look;
use super::controls::Button;
use super::layout::{Spots, cell_at, square};
use super::panels::draw_title;
use crate::field::Tile;
use crate::piece::{VISIBLE_ROWS, WIDTH};
use crate::rules::PREVIEW;
use crate::{Action, Blocks, Edit, Kind};

const BRUSH: Text = text("Brush", "画笔");
const BRUSH_IS: Text = text("Brush: {0}", "画笔：{0}");
const GARBAGE: Text = text("garbage", "垃圾块");
const CELL: Text = text("Column {0}, row {1}: {2}", "第 {0} 列，第 {1} 行：{2}");
const EMPTY: Text = text("empty", "空");
const FILLED: Text = text("filled", "有方块");
/// Tile numbers run from 1 to this, which is garbage.
const BRUSHES: u8 = 8;

pub(super) struct Editor {
    /// A tile's number.
    brush: u8,
    /// What the stroke paints, and where it has got to.
    stroke: Option<(u8, Point)>,
    /// Shown once a key is used.
    cursor: Option<(i8, i8)>,
    /// The tip has done its work, and would now be in the way.
    pub(super) is_used: bool,
}

impl Editor {
    pub(super) fn new() -> Editor {
        Editor { brush: BRUSHES, stroke: None, cursor: None, is_used: false }
    }

    pub(super) fn point(&mut self, pointer: Pointer, spots: &Spots, play: &mut Play<Blocks>) {
        match (pointer.phase, &mut self.stroke) {
            (Phase::Down, _) => self.touch(pointer.at, spots, play),
            (Phase::Drag, Some((tile, from))) => {
                // A quick drag skips cells between two reports.
                let steps = ((pointer.at - *from).length() * 3.0) as u8;
                for step in 0..=steps {
                    let at = pointer.at.lerp(*from, f32::from(step) / f32::from(steps.max(1)));
                    paint(cell_at(at), *tile, play);
                }
                *from = pointer.at;
            }
            (Phase::Up, _) => self.end_stroke(play),
            _ => {}
        }
    }

    /// The shift, soft drop and turn keys move a cursor, hard drop paints, and hold changes the brush.
    pub(super) fn press(&mut self, button: Button, spots: &Spots, play: &mut Play<Blocks>) {
        let (mut x, mut y) = self.cursor.unwrap_or_default();
        match button {
            Button::Left => x = (x - 1).max(0),
            Button::Right => x = (x + 1).min(WIDTH as i8 - 1),
            Button::SoftDrop => y = (y - 1).max(0),
            Button::Hold => {
                self.brush = self.brush % BRUSHES + 1;
                return play.fx.say(self.describe_brush(play.env.lang));
            }
            Button::HardDrop => {
                self.touch(square((x, y)).center(), spots, play);
                self.end_stroke(play);
            }
            _ => y = (y + 1).min(VISIBLE_ROWS as i8 - 1),
        }
        self.cursor = Some((x, y));
        play.fx.say(describe((x, y), play.rules(), play.env.lang));
    }

    fn describe_brush(&self, lang: Lang) -> String {
        match Tile::from_number(self.brush.into()) {
            Some(Tile::Piece(kind)) => BRUSH_IS.fill(lang, &[&kind.letter()]),
            _ => BRUSH_IS.fill(lang, &[&GARBAGE.get(lang)]),
        }
    }

    pub(super) fn end_stroke(&mut self, play: &mut Play<Blocks>) {
        if self.stroke.take().is_some() {
            play.act(Action::Edit(Edit::EndStroke));
        }
    }

    fn touch(&mut self, at: Point, spots: &Spots, play: &mut Play<Blocks>) {
        self.is_used = true;
        let (rules, cell) = (&play.rules().player, cell_at(at));
        let falling = rules.falling().map(|falling| falling.piece);
        let touched = falling.filter(|piece| piece.cells().into_iter().any(|cell| square(cell).contains(at)));
        let edit = if let Some(piece) = touched {
            Edit::Choose { place: 0, kind: self.instead_of(Some(piece.kind)).unwrap_or(Kind::I) }
        } else if let Some(index) = (0..PREVIEW).find(|&index| spots.next_slot(index).contains(at)) {
            let kind = self.instead_of(Some(rules.preview()[index])).unwrap_or(Kind::I);
            Edit::Choose { place: index as u8 + 1, kind }
        } else if spots.hold.contains(at) {
            Edit::SetHold(self.instead_of(rules.held))
        } else {
            if let Some(index) = (0..BRUSHES).find(|&index| spots.swatch(index.into()).contains(at)) {
                self.brush = index + 1;
                play.fx.sound(Cue::Select);
            } else if let Some((x, y)) = cell {
                // A stroke that starts on the brush's own colour erases.
                let erases = Tile::number(rules.field.rows()[y as usize][x as usize]) == self.brush.into();
                let tile = if erases { 0 } else { self.brush };
                self.stroke = Some((tile, at));
                paint(cell, tile, play);
            }
            return;
        };
        play.act(Action::Edit(edit));
    }

    /// The brush's piece; or, with the grey brush or the same piece, the next kind, and none after the last.
    fn instead_of(&self, old: Option<Kind>) -> Option<Kind> {
        let kind = |index: usize| Kind::ALL.get(index).copied();
        let brush = kind(usize::from(self.brush) - 1).filter(|&brush| Some(brush) != old);
        brush.or_else(|| kind(old.map_or(0, |old| old as usize + 1)))
    }

    pub(super) fn draw(&self, spots: &Spots, env: &Env, drawing: &mut Drawing) {
        draw_title(BRUSH.get(env.lang), spots.figures, drawing);
        for (index, tile) in (1..=BRUSHES).filter_map(|number| Tile::from_number(number.into())).enumerate() {
            let swatch = Rect::around(spots.swatch(index).center(), 0.92, 0.92);
            drawing.sprite(Look::Block.of(tile), swatch);
            if index + 1 == self.brush.into() {
                draw_cursor(drawing, swatch.grown(0.14));
            }
        }
        if let Some(cursor) = self.cursor {
            draw_cursor(drawing, square(cursor).grown(0.08));
        }
    }
}

fn paint(cell: Option<(i8, i8)>, tile: u8, play: &mut Play<Blocks>) {
    if let Some((x, y)) = cell {
        play.act(Action::Edit(Edit::Paint { x: x as u8, y: y as u8, tile }));
    }
}

fn describe((x, y): (i8, i8), rules: &Blocks, lang: Lang) -> String {
    let content = if rules.player.field.stack().is_filled(x, y) { FILLED } else { EMPTY };
    CELL.fill(lang, &[&(x + 1), &(y + 1), &content.get(lang)])
}
