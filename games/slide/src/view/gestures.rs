//! Taps, drags and keys, turned into pushes.

use fangcun_core::{Cell, Direction, Status};
use fangcun_scene::{Command, Cue, Input, Phase, Play, Pointer, Timeline};

use super::speech;
use super::state::{Grab, SlideView, towards};
use crate::controls::{HOVER, LOOK, NUMBERS, PEEK};
use crate::deals::Task;
use crate::rules::{Push, Slide};

/// In cells. A pointer that never goes this far has tapped, and tiles dragged this far slide on by themselves.
const COMMIT: f32 = 0.3;

impl SlideView {
    pub(super) fn interpret(&mut self, input: Input, play: &mut Play<Slide>) {
        let board = *play.rules().board();
        match input {
            Input::Pointer(Pointer { phase: Phase::Down, .. }) | Input::Press(_) if board.is_solved() => {
                self.timeline = Timeline::default();
            }
            Input::Press(Command::Own(PEEK)) if self.has_picture() => self.set_peeking(!self.peeking),
            Input::Press(Command::Own(NUMBERS)) if self.has_picture() => {
                self.numbers = Some(!self.shows_numbers(play.env))
            }
            _ if play.is_watching() || play.rules().status() != Status::Playing => {}
            Input::Pointer(pointer) => self.follow(pointer, play),
            Input::Press(Command::Cursor(direction)) => {
                self.cursor = None;
                self.push(Push::one(direction), play);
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
                    Some(push) => self.push(push, play),
                    None => self.refuse(cell, play),
                },
                None => play.fx.say(speech::whole(&board, play.env.lang)),
            },
            Input::Cancel => {
                self.is_hover_armed = false;
                self.catch_up(&board, play.env);
            }
            Input::Press(_) | Input::Release(_) => {}
        }
    }

    fn push(&mut self, push: Push, play: &mut Play<Slide>) {
        let board = self.board;
        self.set_peeking(false);
        self.catch_up(&board, play.env);
        if !play.act(push) {
            play.fx.sound(Cue::Refuse);
            play.fx.say(speech::cell(&board, board.gap(), play.env.lang));
        }
    }

    fn follow(&mut self, pointer: Pointer, play: &mut Play<Slide>) {
        let board = self.board;
        let cell = pointer.at.cell(board.width(), board.height());
        let push = cell.and_then(|cell| Push::from_tap(&board, cell));
        if let Some(grab) = &mut self.grab {
            let (moved, way) = (pointer.at - grab.start, towards(grab.push.direction));
            grab.travel = (moved.x * way.x + moved.y * way.y).clamp(0.0, 1.0);
            grab.is_tap &= moved.length() < COMMIT;
        }
        match pointer.phase {
            Phase::Hover => self.hover_over(cell, push, play),
            Phase::Down if self.peeking => self.set_peeking(false),
            Phase::Down => {
                self.cursor = None;
                self.grab = push.map(|push| Grab { push, start: pointer.at, travel: 0.0, is_tap: true });
                if let (Some(cell), None) = (cell.filter(|&cell| cell != board.gap()), push) {
                    self.refuse(cell, play);
                }
            }
            Phase::Drag => {}
            Phase::Up => match self.grab.filter(|grab| grab.is_tap || grab.travel >= COMMIT) {
                Some(grab) => self.push(grab.push, play),
                None => self.catch_up(&board, play.env),
            },
        }
    }

    /// Hovering slides tiles only in a race, and only from the gap on, so that a passing mouse spoils nothing.
    fn hover_over(&mut self, cell: Option<Cell>, push: Option<Push>, play: &mut Play<Slide>) {
        let slides = play.env.preferences.is_on(&HOVER) && self.task == Task::Race && !self.peeking;
        self.is_hover_armed =
            slides && cell.is_some_and(|cell| self.is_hover_armed || cell == self.board.gap());
        match push {
            Some(push) if self.is_hover_armed => self.push(push, play),
            _ => self.hover = push,
        }
    }

    fn refuse(&mut self, cell: Cell, play: &mut Play<Slide>) {
        if !play.env.reduced_motion {
            self.shudder(self.board.tile_at(cell));
        }
        play.fx.sound(Cue::Refuse);
        play.fx.say(speech::OUT_OF_LINE.get(play.env.lang).into());
    }
}
