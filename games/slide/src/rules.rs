//! The rules: pushes, the step count and the clock.

use fangcun_core::{
    BitReader, BitWriter, Cell, Direction, GameOption, Illegal, InputError, Json, Rng, Rules, Setup, Sink,
    Status, Summary, Text, text,
};

use crate::spec::SIZE;
use crate::{Board, notation};

const ALREADY_SOLVED: Text = text("this board is already solved", "这个盘面已经拼好了");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    board: Board,
    /// One for each tile moved.
    steps: u32,
    pushes: u32,
}

/// Moves the `tiles` tiles nearest the gap, in its row or column, one cell towards it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// The way that the tiles go.
    pub direction: Direction,
    pub tiles: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Slid { tile: u8, from: Cell, to: Cell },
    Solved,
}

impl Push {
    pub fn one(direction: Direction) -> Push {
        Push { direction, tiles: 1 }
    }

    /// What a tap on this cell does: nothing, unless it is in line with the gap.
    pub fn from_tap(board: &Board, cell: Cell) -> Option<Push> {
        let gap = board.gap();
        let direction = match (cell.column == gap.column, cell.row == gap.row) {
            (true, false) if cell.row < gap.row => Direction::Down,
            (true, false) => Direction::Up,
            (false, true) if cell.column < gap.column => Direction::Right,
            (false, true) => Direction::Left,
            _ => return None,
        };
        Some(Push { direction, tiles: cell.column.abs_diff(gap.column) + cell.row.abs_diff(gap.row) })
    }

    /// The cell of the farthest tile that moves, if the board has that many.
    pub fn start(self, board: &Board) -> Option<Cell> {
        let back = self.direction.opposite();
        (0..self.tiles).try_fold(board.gap(), |cell, _| cell.step(back, board.width(), board.height()))
    }
}

impl Slide {
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Rules for Slide {
    type Action = Push;
    type Event = Event;

    fn deal(setup: &Setup) -> Result<Slide, InputError> {
        let board = match &setup.import {
            Some(written) => notation::read_board(written)?,
            None => {
                let (width, height) = GameOption::sides(setup.option(SIZE.key).unwrap_or(SIZE.default));
                Board::shuffled(width, height, &mut Rng::new(setup.seed, 0))
            }
        };
        if board.is_solved() { Err(ALREADY_SOLVED.into()) } else { Ok(Slide { board, steps: 0, pushes: 0 }) }
    }

    fn apply(&mut self, push: Push, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.board.is_solved() {
            return Err(Illegal::GameOver);
        }
        if push.start(&self.board).ok_or(Illegal::OffBoard)? == self.board.gap() {
            return Err(Illegal::NoEffect);
        }
        for _ in 0..push.tiles {
            let to = self.board.gap();
            if let Some(tile) = self.board.slide(push.direction) {
                sink.emit(|| Event::Slid { tile, from: self.board.gap(), to });
            }
        }
        self.steps = self.steps.saturating_add(push.tiles.into());
        self.pushes = self.pushes.saturating_add(1);
        if self.board.is_solved() {
            sink.emit(|| Event::Solved);
        }
        Ok(())
    }

    fn summary(&self) -> Summary {
        let status = if self.board.is_solved() { Status::Won } else { Status::Playing };
        Summary { status, moves: self.steps, ..Summary::default() }
    }

    fn describe(&self, state: &mut Json) {
        state.set("board", Json::list(self.board.rows().map(|row| Json::list(row.iter().copied()))));
    }

    fn write_action(push: Push, bits: &mut BitWriter) {
        bits.bits(push.direction as u32, 2);
        bits.number(push.tiles.wrapping_sub(1).into(), 0);
    }

    fn read_action(bits: &mut BitReader) -> Option<Push> {
        let direction = Direction::ALL[bits.bits(2)? as usize];
        Some(Push { direction, tiles: u8::try_from(bits.number(0)?).ok()?.wrapping_add(1) })
    }

    fn random_action(&self, rng: &mut Rng) -> Push {
        let most = if rng.below(4) == 0 { self.board.width().into() } else { 1 };
        Push { direction: Direction::ALL[rng.below(4) as usize], tiles: 1 + rng.below(most) as u8 }
    }

    fn clock_runs(&self) -> bool {
        self.steps > 0 && !self.board.is_solved()
    }

    fn allows_undo(&self) -> bool {
        !self.board.is_solved()
    }

    fn turn(&self) -> u32 {
        self.pushes
    }
}
