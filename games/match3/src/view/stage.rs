//! The picture that trails the rules: a board as the player now sees it, and what is about to happen on it.

use std::collections::VecDeque;

use fangcun_core::{Cell, Rules, Summary};
use fangcun_scene::{Burst, Color, Cue, Drawing, Fx, Point, Rect, ease, point};

use super::actor::{Actor, Layer, Motion};
use super::art::{self, Skin, stamp};
use super::script::Script;
use crate::{Board, Content, Event, Match3, Objective, Swap};

/// How much faster things go once the player wants to get on.
const HASTE: f32 = 3.0;
const WOBBLE_MS: f32 = 240.0;

/// One piece of animation. Beats play one after another.
pub(super) enum Beat {
    Event(Event),
    Refusal(Swap),
    /// The last beat of a move.
    Rest,
}

/// Something that happens at one instant.
pub(super) enum Change {
    Put(Cell, Content),
    Ice(Cell, u8),
    Unchain(Cell),
    /// A crate is left with so many layers.
    Crack(Cell, u8),
    Wobble(Cell, Wobble),
    Tally(u32, Vec<Objective>),
    SpendMove,
    Sound(Cue),
    Burst(Burst),
    Float(Point, String, f32, Color),
    Banner(String),
    Shake(f32),
}

/// How a thing that is already in its cell comes to rest.
#[derive(Clone, Copy)]
pub(super) enum Wobble {
    Land,
    Appear,
    Rattle,
}

pub(super) struct Stage {
    pub(super) board: Board,
    /// The figures as the HUD shows them, in step with the board.
    pub(super) summary: Summary,
    pub(super) goals: Vec<Objective>,
    /// How far a drag has already moved the pieces of the next swap.
    pub(super) lead: f32,
    /// Where the HUD shows the goals.
    pub(super) goals_at: Point,
    /// Rises through a long cascade.
    pub(super) tempo: f32,
    pub(super) celebrating: bool,
    pub(super) hurried: bool,
    beats: VecDeque<Beat>,
    now: f32,
    /// When the current beat ends. Its changes all come by then, though its actors may linger.
    horizon: f32,
    /// Latest first.
    changes: Vec<(f32, Change)>,
    actors: Vec<Actor>,
    wobbles: Vec<(Cell, Wobble, f32)>,
}

impl Stage {
    pub(super) fn new(rules: &Match3) -> Stage {
        Stage {
            board: rules.board().clone(),
            summary: rules.summary(),
            goals: rules.goals(),
            lead: 0.0,
            goals_at: Point::default(),
            tempo: 1.0,
            celebrating: false,
            hurried: false,
            beats: VecDeque::new(),
            now: 0.0,
            horizon: 0.0,
            changes: Vec::new(),
            actors: Vec::new(),
            wobbles: Vec::new(),
        }
    }

    /// Drops all that is still to be shown.
    pub(super) fn skip_to(&mut self, rules: &Match3) {
        *self = Stage { goals_at: self.goals_at, ..Stage::new(rules) };
    }

    pub(super) fn is_busy(&self) -> bool {
        self.now < self.horizon || !self.beats.is_empty()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.is_busy() || !self.actors.is_empty() || !self.wobbles.is_empty()
    }

    /// Whether both cells of a swap already look as they do on this board.
    pub(super) fn shows(&self, swap: Swap, board: &Board) -> bool {
        [swap.from(), swap.to()].into_iter().all(|cell| self.board[cell].content == board[cell].content)
    }

    pub(super) fn queue(&mut self, beat: Beat) {
        // Only the latest refusal is worth showing, so that mashing cannot build a backlog.
        self.beats.retain(|waiting| !matches!(waiting, Beat::Refusal(_)));
        self.horizon = self.horizon.max(self.now);
        self.beats.push_back(beat);
    }

    /// Whether the player has already made another move.
    fn is_behind(&self) -> bool {
        self.beats.iter().any(|beat| matches!(beat, Beat::Event(Event::Swapped(_)) | Beat::Refusal(_)))
    }

    /// Changes at the same time keep their order.
    pub(super) fn schedule(&mut self, after_ms: f32, change: Change) {
        let time = self.horizon + after_ms;
        self.changes.insert(self.changes.partition_point(|(other, _)| *other > time), (time, change));
    }

    pub(super) fn nudge(&mut self, cell: Cell, wobble: Wobble) {
        self.wobbles.push((cell, wobble, self.now));
    }

    pub(super) fn cast(&mut self, after_ms: f32, length: f32, sprite: u32, at: Point, motion: Motion) {
        self.actors.push(Actor { start: self.horizon + after_ms, length, sprite, at, motion });
    }

    pub(super) fn advance(&mut self, ms: f32, skin: &Skin, fx: &mut Fx) {
        self.now += ms * self.tempo * if self.hurried || self.is_behind() { HASTE } else { 1.0 };
        loop {
            let now = self.now;
            while let Some((time, change)) = self.changes.pop_if(|(time, _)| *time <= now) {
                self.apply(time, change, fx);
            }
            let Some(beat) = self.beats.pop_front_if(|_| self.horizon <= now) else { break };
            self.horizon += Script { stage: self, skin }.write(beat);
        }
        let now = self.now;
        self.actors.retain(|actor| now < actor.start + actor.length);
        self.wobbles.retain(|&(_, _, start)| now < start + WOBBLE_MS);
        if !self.is_moving() {
            // An f32 clock would grow coarse over a long game.
            (self.now, self.horizon, self.hurried) = (0.0, 0.0, false);
        }
    }

    fn apply(&mut self, time: f32, change: Change, fx: &mut Fx) {
        match change {
            Change::Put(cell, content) => self.board[cell].content = content,
            // Two hits on one cell may be shown out of their order, so layers only ever go.
            Change::Ice(cell, layers) => self.board[cell].ice = layers.min(self.board[cell].ice),
            Change::Crack(cell, left) => {
                if let Content::Crate(layers) = &mut self.board[cell].content {
                    *layers = left.min(*layers);
                    self.wobbles.push((cell, Wobble::Rattle, time));
                }
            }
            Change::Unchain(cell) => self.board[cell].chained = false,
            Change::Wobble(cell, wobble) => self.wobbles.push((cell, wobble, time)),
            Change::Tally(score, goals) => (self.summary.score, self.goals) = (Some(score), goals),
            Change::SpendMove => {
                self.summary.moves_left = self.summary.moves_left.map(|left| left.saturating_sub(1))
            }
            Change::Sound(cue) => fx.sound(cue),
            Change::Burst(burst) => fx.burst(burst),
            Change::Float(at, words, size, color) => fx.float(at, words, size, color),
            Change::Banner(words) => fx.banner(words, Color::GOLD),
            Change::Shake(reach) => {
                fx.shake(reach);
                fx.vibrate((reach * 250.0) as u32);
            }
        }
    }

    pub(super) fn draw_ice(&self, drawing: &mut Drawing) {
        for cell in self.board.cells().filter(|&cell| self.board[cell].ice > 0) {
            drawing.sprite(art::ICE + u32::from(self.board[cell].ice), Rect::of_cell(cell));
        }
    }

    /// `pose` gives the offset and scale of a piece that the player is handling.
    pub(super) fn draw(
        &self,
        reduced_motion: bool,
        pose: &dyn Fn(Cell) -> (Point, f32),
        drawing: &mut Drawing,
    ) {
        self.draw_actors(Layer::Floor, reduced_motion, drawing);
        for cell in self.board.cells() {
            let tile = self.board[cell];
            let sprite = match tile.content {
                Content::Piece(piece) => art::of_piece(piece),
                Content::Crate(layers) => art::CRATE + u32::from(layers),
                Content::Moss => art::of_moss(cell),
                _ => continue,
            };
            let (offset, scale) = pose(cell);
            let (shift, stretch) =
                self.wobble(cell).filter(|_| !reduced_motion).unwrap_or((Point::default(), point(1.0, 1.0)));
            let (at, size) = (Point::middle_of(cell) + offset + shift, stretch * (art::side(sprite) * scale));
            drawing.sprite(sprite, Rect::around(at, size.x, size.y));
            if tile.chained {
                stamp(drawing, art::CHAIN, at, 1.0);
            }
        }
        for layer in [Layer::Pieces, Layer::Light, Layer::Top] {
            self.draw_actors(layer, reduced_motion, drawing);
        }
    }

    fn draw_actors(&self, layer: Layer, reduced_motion: bool, drawing: &mut Drawing) {
        for actor in self.actors.iter().filter(|actor| actor.layer() == layer && actor.start <= self.now) {
            drawing.group(|drawing| actor.draw(self.now, reduced_motion, drawing));
        }
    }

    /// A shift, and a stretch along each axis.
    fn wobble(&self, cell: Cell) -> Option<(Point, Point)> {
        let &(_, wobble, start) = self.wobbles.iter().rfind(|(wobbling, ..)| *wobbling == cell)?;
        let t = ease::progress(self.now, start, WOBBLE_MS);
        Some(match wobble {
            Wobble::Land => {
                let (squash, hop) = (0.15 * ease::pulse(t / 0.4), 0.07 * ease::pulse((t - 0.35) / 0.65));
                (point(0.0, 0.5 * squash - hop), point(1.0 + 0.7 * squash, 1.0 - squash))
            }
            Wobble::Appear => (Point::default(), point(1.0, 1.0) * (0.7 + 0.3 * t + 0.55 * ease::pulse(t))),
            Wobble::Rattle => (point(0.08 * (1.0 - t) * (t * 19.0).sin(), 0.0), point(1.0, 1.0)),
        })
    }
}
