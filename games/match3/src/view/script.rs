//! Turns each beat into changes and actors on the stage. Times are milliseconds from the start of the beat.

use fangcun_core::{Cell, Status, Text, text};
use fangcun_scene::words::{LEVEL, OUT_OF_MOVES, TIME_UP};
use fangcun_scene::{Burst, Color, Cue, Point, Spark, point};

use super::actor::{Motion, fall_ms};
use super::art::{self, GOLDEN, Skin};
use super::stage::{Beat, Change, Stage, Wobble};
use super::words::SHUFFLED;
use crate::{Aim, Board, Content, Event, Fall, Piece, Swap};

const SWAP_MS: f32 = 200.0;
const REFUSAL_MS: f32 = 380.0;
const WARN_AT_MOVES: u32 = 5;
const FEW_MOVES: Text = text("{0} moves left!", "还剩 {0} 步！");
const STUCK: Text = text("No swap is left", "无路可走了");
const BONUS: Text = text("Bonus time!", "奖励时间！");

pub(super) struct Script<'a> {
    pub(super) stage: &'a mut Stage,
    pub(super) skin: &'a Skin<'a>,
}

impl Script<'_> {
    /// Returns the beat's length.
    pub(super) fn write(&mut self, beat: Beat) -> f32 {
        self.stage.tempo = 1.0;
        match beat {
            Beat::Event(Event::Swapped(swap)) => {
                self.stage.schedule(0.0, Change::SpendMove);
                self.swap(swap, true)
            }
            Beat::Refusal(swap) => self.swap(swap, false),
            Beat::Event(Event::Step(step)) => {
                let hastening = 0.08 * (step.number - 1).min(10) as f32;
                self.stage.tempo = hastening + if self.stage.celebrating { 1.5 } else { 1.0 };
                let cleared = self.clear(&step);
                self.drop(&step.falls, cleared)
            }
            Beat::Event(Event::MossGrew { from, to }) => self.grow_moss(from, to),
            Beat::Event(Event::Shuffled { moves, board, .. }) => self.shuffle(&moves, &board),
            Beat::Event(Event::LevelUp { level, target, moves }) => {
                let summary = &mut self.stage.summary;
                (summary.level, summary.target, summary.moves_left) =
                    (Some(level), Some(target), Some(moves));
                self.banner(0.0, LEVEL, level, Cue::LevelUp);
                self.ripple()
            }
            Beat::Event(Event::Bonus { striped, points }) => self.bonus(&striped, points),
            Beat::Event(Event::Ended(status)) => self.end(status),
            Beat::Event(_) => 0.0,
            Beat::Rest => {
                if self.stage.summary.moves_left == Some(WARN_AT_MOVES)
                    && self.stage.summary.status == Status::Playing
                {
                    self.banner(0.0, FEW_MOVES, WARN_AT_MOVES, Cue::Tick);
                }
                0.0
            }
        }
    }

    pub(super) fn banner(&mut self, time: f32, words: Text, number: u32, cue: Cue) {
        self.stage.schedule(time, Change::Banner(words.fill(self.skin.env.lang, &[&number])));
        self.stage.schedule(time, Change::Sound(cue));
    }

    /// A piece arrives in a cell with a flash.
    pub(super) fn conjure(&mut self, time: f32, cell: Cell, piece: Piece) {
        self.stage.schedule(time, Change::Put(cell, Content::Piece(piece)));
        self.stage.schedule(time, Change::Wobble(cell, Wobble::Appear));
        self.flare(time, Point::middle_of(cell), piece.colour().unwrap_or(GOLDEN), 2.2);
    }

    pub(super) fn flare(&mut self, time: f32, at: Point, colour: u8, size: f32) {
        self.stage.cast(time, 200.0 + 45.0 * size, art::GLOW + u32::from(colour), at, Motion::Flare { size });
    }

    /// Lifts a piece from one cell now, and sets it down in another when its motion ends.
    fn carry(&mut self, piece: Piece, from: Cell, to: Cell, length: f32, motion: Motion) {
        self.stage.board[from].content = Content::Empty;
        self.stage.cast(0.0, length, art::of_piece(piece), Point::middle_of(from), motion);
        self.stage.schedule(length, Change::Put(to, Content::Piece(piece)));
    }

    fn swap(&mut self, swap: Swap, accepted: bool) -> f32 {
        let (lead, board) = (std::mem::take(&mut self.stage.lead), &self.stage.board);
        self.stage.hurried = false;
        let (Some(moved), Some(other)) = (board[swap.from()].loose_piece(), board[swap.to()].loose_piece())
        else {
            for cell in [swap.from(), swap.to()] {
                self.stage.schedule(0.0, Change::Wobble(cell, Wobble::Rattle));
            }
            self.stage.schedule(0.0, Change::Sound(Cue::Refuse));
            return 0.0;
        };
        let length = if accepted { SWAP_MS } else { REFUSAL_MS };
        for (piece, from, to, lift) in
            [(other, swap.to(), swap.from(), -0.14), (moved, swap.from(), swap.to(), 0.2)]
        {
            if accepted {
                self.carry(piece, from, to, length, Motion::Swap { to: Point::middle_of(to), lead, lift });
            } else {
                self.carry(
                    piece,
                    from,
                    from,
                    length,
                    Motion::Refuse { to: Point::middle_of(to), lead, lift },
                );
            }
        }
        self.stage.schedule(0.0, Change::Sound(Cue::Swap));
        if !accepted {
            self.stage.schedule(length * 0.4, Change::Sound(Cue::Refuse));
        }
        length
    }

    /// Returns when the last piece lands.
    fn drop(&mut self, falls: &[Fall], start: f32) -> f32 {
        let (mut end, mut first_landing) = (start, f32::MAX);
        for Fall { piece, path, drop_in } in falls {
            let (Some(&from), Some(&to)) = (path.first(), path.last()) else { continue };
            let at = Point::middle_of(from) - point(0.0, f32::from(*drop_in));
            // Higher pieces let go a moment later, so that a column opens out as it falls.
            let wait = 5.0 * (f32::from(self.stage.board.height()) - at.y);
            let length = wait + fall_ms(Point::middle_of(to).y - at.y);
            let ceiling = f32::from(from.row) - if *drop_in > 0 { 0.07 } else { 0.5 };
            if *drop_in == 0 {
                self.stage.schedule(start, Change::Put(from, Content::Empty));
            }
            let path = path.iter().map(|&cell| Point::middle_of(cell)).collect();
            self.stage.cast(start, length, art::of_piece(*piece), at, Motion::Fall { path, wait, ceiling });
            self.stage.schedule(start + length, Change::Put(to, Content::Piece(*piece)));
            self.stage.schedule(start + length, Change::Wobble(to, Wobble::Land));
            (end, first_landing) = (end.max(start + length), first_landing.min(start + length));
        }
        self.stage.schedule(first_landing.min(end), Change::Sound(Cue::Land));
        end + 40.0
    }

    fn grow_moss(&mut self, from: Cell, to: Cell) -> f32 {
        const LENGTH: f32 = 320.0;
        self.stage.goals.iter_mut().for_each(|goal| goal.left += u32::from(goal.aim == Aim::Moss));
        self.stage.cast(
            0.0,
            LENGTH,
            art::of_moss(to),
            Point::middle_of(from),
            Motion::Creep { to: Point::middle_of(to) },
        );
        self.stage.schedule(0.0, Change::Wobble(from, Wobble::Rattle));
        self.stage.schedule(0.0, Change::Sound(Cue::Slide));
        self.stage.schedule(LENGTH, Change::Put(to, Content::Moss));
        self.stage.schedule(LENGTH, Change::Wobble(to, Wobble::Land));
        LENGTH
    }

    fn shuffle(&mut self, moves: &[(Cell, Cell)], shuffled: &Board) -> f32 {
        const LENGTH: f32 = 1150.0;
        let eye = point(shuffled.width().into(), shuffled.height().into()) * 0.5;
        for &(from, to) in moves {
            if let Some(piece) = shuffled[to].piece() {
                self.carry(piece, from, to, LENGTH, Motion::Whirl { eye, to: Point::middle_of(to) });
            }
        }
        self.banner(0.0, SHUFFLED, 0, Cue::Shuffle);
        LENGTH
    }

    /// A wave of joy crosses the board.
    fn ripple(&mut self) -> f32 {
        let mut time = 0.0;
        for cell in self.stage.board.cells() {
            time = 28.0 * f32::from(cell.column + cell.row);
            self.stage.schedule(time, Change::Wobble(cell, Wobble::Land));
        }
        time
    }

    fn bonus(&mut self, striped: &[(Cell, Piece)], points: u32) -> f32 {
        const FLIGHT_MS: f32 = 220.0;
        let mut time = 0.0;
        if !std::mem::replace(&mut self.stage.celebrating, true) {
            self.banner(0.0, BONUS, 0, Cue::LevelUp);
            time = self.ripple() + 450.0;
        }
        let gap = 900.0 / striped.len().max(8) as f32;
        for (&(cell, piece), step) in striped.iter().zip(0..) {
            let (to, color) = (Point::middle_of(cell), Color::GOLD);
            let sprite = art::GLOW + u32::from(GOLDEN);
            self.stage.cast(time, FLIGHT_MS, sprite, self.stage.goals_at, Motion::Bolt { to, color });
            self.stage.schedule(time, Change::SpendMove);
            self.conjure(time + FLIGHT_MS / 3.0, cell, piece);
            self.stage.schedule(time, Change::Sound(Cue::Pop(step)));
            self.stage
                .schedule(time, Change::Burst(Burst { count: 4, ..Burst::new(to, color, Spark::Star) }));
            time += gap;
        }
        let score = self.stage.summary.score.unwrap_or(0).saturating_add(points);
        self.stage.schedule(time, Change::Tally(score, self.stage.goals.clone()));
        time + if striped.is_empty() { 0.0 } else { FLIGHT_MS }
    }

    fn end(&mut self, status: Status) -> f32 {
        let summary = &mut self.stage.summary;
        summary.status = status;
        let words = match (status, summary.moves_left) {
            (Status::Lost, Some(0)) => OUT_OF_MOVES,
            (Status::Lost, _) => STUCK,
            (_, None) => TIME_UP,
            _ => return self.ripple(),
        };
        self.banner(0.0, words, 0, Cue::Tick);
        900.0
    }
}
