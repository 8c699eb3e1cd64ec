//! Taps, drags and keys, turned into pushes.

use fangcun_core::{Cell, Direction};
use fangcun_scene::{Command, Cue, Input, Phase, Play, Point, Pointer, point};

use super::{FINISH_MS, LOOK, NUMBERS, PEEK, SlideView, speech};
use crate::{Board, Push, Slide};

/// In cells. A pointer that never goes this far has tapped, and tiles dragged this far slide on by themselves.
const COMMIT: f32 = 0.3;

/// Tiles under a pointer that is down.
#[derive(Clone, Copy)]
pub(super) struct Grab {
    pub(super) push: Push,
    start: Point,
    /// How far they have been dragged towards the gap, from 0 to 1.
    travel: f32,
    is_tap: bool,
}

impl Grab {
    pub(super) fn offset(&self) -> Point {
        towards(self.push.direction) * self.travel
    }
}

pub(super) fn towards(direction: Direction) -> Point {
    let (dx, dy) = direction.delta();
    point(dx.into(), dy.into())
}

pub(super) fn is_pushed(board: &Board, push: Push, cell: Cell) -> bool {
    Push::from_tap(board, cell).is_some_and(|own| own.direction == push.direction && own.tiles <= push.tiles)
}

impl SlideView {
    pub(super) fn interpret(&mut self, input: Input, play: &mut Play<Slide>) {
        let board = *play.rules().board();
        match input {
            Input::Pointer(Pointer { phase: Phase::Down, .. }) | Input::Press(_) if board.is_solved() => {
                self.finish_ms = Some(FINISH_MS);
            }
            Input::Press(Command::Own(PEEK)) if self.has_picture => self.peeking = !self.peeking,
            Input::Press(Command::Own(NUMBERS)) if self.has_picture => {
                self.numbers = Some(!self.shows_numbers(&board, play.env))
            }
            _ if play.is_watching() || board.is_solved() => {}
            Input::Pointer(pointer) => self.follow(pointer, &board, play),
            Input::Press(Command::Cursor(direction)) => {
                self.let_go(&board, play);
                (self.cursor, self.peeking) = (None, false);
                if !play.act(Push::one(direction)) {
                    play.fx.sound(Cue::Refuse);
                    play.fx.say(speech::cell(&board, board.gap(), play.env.lang));
                }
            }
            Input::Press(Command::Own(command)) => {
                let Some(&direction) = Direction::ALL.get(usize::from(command - LOOK)) else { return };
                let from = self.cursor.unwrap_or(board.gap());
                let cell = from.step(direction, board.width(), board.height()).unwrap_or(from);
                self.cursor = Some(cell);
                play.fx.say(speech::cell(&board, cell, play.env.lang));
            }
            Input::Press(Command::Select) => match self.cursor.filter(|&cell| cell != board.gap()) {
                Some(cell) => match Push::from_tap(&board, cell) {
                    Some(push) => self.peeking &= !play.act(push),
                    None => self.refuse(cell, &board, play),
                },
                None => play.fx.say(speech::whole(&board, play.env.lang)),
            },
            Input::Cancel => _ = self.let_go(&board, play),
            Input::Press(_) | Input::Release(_) => {}
        }
    }

    fn follow(&mut self, pointer: Pointer, board: &Board, play: &mut Play<Slide>) {
        let cell = pointer.at.cell(board.width(), board.height());
        let push = cell.and_then(|cell| Push::from_tap(board, cell));
        if let Some(grab) = &mut self.grab {
            let (moved, way) = (pointer.at - grab.start, towards(grab.push.direction));
            grab.travel = (moved.x * way.x + moved.y * way.y).clamp(0.0, 1.0);
            grab.is_tap &= moved.length() < COMMIT;
        }
        match pointer.phase {
            Phase::Hover => self.hover = push,
            Phase::Down if self.peeking => self.peeking = false,
            Phase::Down if self.miniature.is_some_and(|bounds| bounds.contains(pointer.at)) => {
                self.peeking = true
            }
            Phase::Down => {
                self.cursor = None;
                self.grab = push.map(|push| Grab { push, start: pointer.at, travel: 0.0, is_tap: true });
                if let (Some(cell), None) = (cell, push) {
                    self.refuse(cell, board, play);
                }
            }
            Phase::Drag => {}
            Phase::Up => {
                if let Some(grab) =
                    self.let_go(board, play).filter(|grab| grab.is_tap || grab.travel >= COMMIT)
                {
                    play.act(grab.push);
                }
            }
        }
    }

    /// The held tiles glide on from where the pointer left them.
    fn let_go(&mut self, board: &Board, play: &Play<Slide>) -> Option<Grab> {
        let grab = self.grab.take()?;
        for (place, &tile) in board.tiles().iter().enumerate() {
            if let Some(glide) = self.glide(tile).filter(|_| is_pushed(board, grab.push, board.cell(place))) {
                glide.release_from(glide.at() + grab.offset(), play.env);
            }
        }
        Some(grab)
    }

    fn refuse(&mut self, cell: Cell, board: &Board, play: &mut Play<Slide>) {
        if let Some(glide) = self.glide(board.tiles()[board.place(cell)]) {
            if !play.env.reduced_motion {
                glide.shudder();
            }
            play.fx.sound(Cue::Refuse);
            play.fx.say(speech::OUT_OF_LINE.get(play.env.lang).into());
        }
    }
}
