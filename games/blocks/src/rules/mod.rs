//! The game as a state machine. A tick is one millisecond.

mod action;
mod edit;
mod falling;
mod queue;
mod score;
#[cfg(test)]
mod tests;

use fangcun_core::{
    BitReader, BitWriter, Illegal, InputError, Json, Rng, Rules, Setup, Sink, Status, Summary, Text, text,
};

pub(crate) use action::{Action, Edit};
pub(crate) use falling::{Falling, LOCK_DELAY_MS};
pub(crate) use queue::PREVIEW;
use queue::Queue;
use score::Chains;
pub(crate) use score::Clear;

use crate::field::{Field, Row, Tile};
use crate::modes::{DIG_ROWS, SPRINT_LINES, ULTRA_MS, Variant};
use crate::piece::{Kind, Piece, Spin, VISIBLE_ROWS, WIDTH};
use crate::position::Position;

const IMPORT_NEEDS_PRACTICE: Text =
    text("only practice can start from a board of your own", "只有练习模式可以导入盘面");
const NO_ROOM: Text = text("the board leaves no room for the first piece", "盘面太高，放不下第一个方块");

pub(crate) const LINES_A_LEVEL: u32 = 10;
pub(crate) const LINES_A_SPLIT: u32 = 10;
const CLASSIC_LINE_POINTS: u32 = 10;
const HARD_DROP_POINTS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Turned(Spin),
    SoftDropped,
    Held,
    Locked(Lock),
    LevelUp(u32),
    /// A sprint has passed another ten lines.
    Split,
    Edited,
    Ended(Status),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub(crate) piece: Piece,
    /// The rows of its hard drop, if it had one.
    pub(crate) dropped: Option<u32>,
    /// Each with the height that it had, lowest first.
    pub(crate) cleared: Vec<(u8, Row)>,
    pub(crate) clear: Clear,
    pub(crate) points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    pub(crate) variant: Variant,
    pub(crate) status: Status,
    pub(crate) field: Field,
    /// Means nothing once the game is over.
    falling: Falling,
    queue: Queue,
    pub(crate) held: Option<Kind>,
    pub(crate) can_hold: bool,
    pub(crate) chains: Chains,
    pub(crate) score: u32,
    pub(crate) lines: u32,
    pub(crate) pieces: u32,
    pub(crate) elapsed_ms: u32,
    /// A sprint's time at each ten lines.
    pub(crate) splits: Vec<u32>,
    holds: u32,
    edits: u32,
    in_stroke: bool,
}

impl Blocks {
    pub(crate) fn falling(&self) -> Option<&Falling> {
        (self.status == Status::Playing).then_some(&self.falling)
    }

    pub(crate) fn preview(&self) -> &[Kind] {
        self.queue.preview()
    }

    pub(crate) fn level(&self) -> u32 {
        match self.variant {
            Variant::Marathon { first_level, .. } => first_level + self.lines / LINES_A_LEVEL,
            _ => 1,
        }
    }

    /// The microseconds that a row takes, or 0 where the fall is instant. Practice has it for soft drop alone.
    pub(crate) fn row_micros(&self) -> u32 {
        falling::row_micros(self.level())
    }

    pub(crate) fn garbage_rows(&self) -> usize {
        self.field.rows()[..DIG_ROWS].iter().filter(|row| row.contains(&Some(Tile::Garbage))).count()
    }

    /// The milliseconds until something happens with no input; `None` if nothing will.
    pub(crate) fn next_change_ms(&self) -> Option<u32> {
        let change = self.falling()?.next_change_ms(self.field.stack(), self.row_micros());
        match self.variant {
            Variant::Practice => None,
            Variant::Ultra => Some(change.min(ULTRA_MS - self.elapsed_ms)),
            _ => Some(change),
        }
    }

    pub(crate) fn position(&self) -> Position {
        let falling = self.falling().map(|falling| falling.piece.kind);
        let queue = falling.into_iter().chain(self.queue.known().iter().copied()).collect();
        Position { field: self.field.clone(), held: self.held, queue }
    }

    fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    fn earn_for_drop(&mut self, points: u32) {
        if self.variant != Variant::Classic {
            self.earn(points);
        }
    }

    fn end(&mut self, status: Status, sink: &mut impl Sink<Event>) {
        self.status = status;
        sink.emit(|| Event::Ended(status));
    }

    fn spawn(&mut self, kind: Kind, sink: &mut impl Sink<Event>) {
        match self.field.stack().spawn(kind) {
            Some(piece) => {
                self.falling = Falling::new(piece);
                self.fall_if_instant();
            }
            None => self.end(Status::Lost, sink),
        }
    }

    fn fall_if_instant(&mut self) {
        if self.row_micros() == 0 {
            self.falling.drop_to(self.field.stack().dropped(self.falling.piece));
        }
    }

    fn steer(&mut self, action: Action, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let stack = self.field.stack();
        let (piece, spin) = action.steer(stack, self.falling.piece).ok_or(Illegal::NoEffect)?;
        if matches!(action, Action::SoftDrop | Action::SoftDropToFloor) {
            let rows = self.falling.drop_to(piece);
            self.earn_for_drop(rows);
            sink.emit(|| Event::SoftDropped);
        } else {
            self.falling.steer_to(stack, piece, spin);
            self.fall_if_instant();
            sink.emit(|| if let Action::Turn(_) = action { Event::Turned(spin) } else { Event::Shifted });
        }
        Ok(())
    }

    fn hold(&mut self, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if !self.can_hold {
            return Err(Illegal::Unavailable);
        }
        self.can_hold = false;
        self.holds += 1;
        let kind = self.held.replace(self.falling.piece.kind).unwrap_or_else(|| self.queue.take());
        sink.emit(|| Event::Held);
        self.spawn(kind, sink);
        Ok(())
    }

    fn lock(&mut self, dropped: Option<u32>, sink: &mut impl Sink<Event>) {
        let (piece, level) = (self.falling.piece, self.level());
        let cleared = self.field.place(piece);
        let rows = cleared.len() as u32;
        let (clear, points) = if self.variant == Variant::Classic {
            (Clear { rows, ..Clear::default() }, rows * CLASSIC_LINE_POINTS)
        } else {
            let clear = self.chains.extend(rows, self.falling.spin, self.field.stack().height() == 0);
            (clear, clear.points().saturating_mul(level))
        };
        self.earn(points);
        self.lines += rows;
        self.pieces += 1;
        self.can_hold = true;
        sink.emit(|| Event::Locked(Lock { piece, dropped, cleared, clear, points }));

        let splits_due = self.lines.min(SPRINT_LINES) / LINES_A_SPLIT;
        if self.variant == Variant::Sprint && splits_due as usize > self.splits.len() {
            self.splits.push(self.elapsed_ms);
            sink.emit(|| Event::Split);
        }
        if piece.y >= VISIBLE_ROWS as i8 {
            self.end(Status::Lost, sink);
        } else if self.has_met_goal() {
            self.end(Status::Won, sink);
        } else {
            if self.level() > level {
                sink.emit(|| Event::LevelUp(self.level()));
            }
            let kind = self.queue.take();
            self.spawn(kind, sink);
        }
    }

    fn has_met_goal(&self) -> bool {
        self.variant.line_goal().is_some_and(|goal| self.lines >= goal)
            || self.variant == Variant::Dig && self.garbage_rows() == 0
    }
}

/// Rows with one hole each, never straight above the one below.
fn garbage(rng: &mut Rng) -> Field {
    let mut field = Field::default();
    let mut hole = rng.below(WIDTH as u32) as usize;
    for y in 0..DIG_ROWS {
        field.set_row(y, [Some(Tile::Garbage); WIDTH]);
        field.set(hole, y, None);
        hole = (hole + 1 + rng.below(WIDTH as u32 - 1) as usize) % WIDTH;
    }
    field
}

impl Rules for Blocks {
    type Action = Action;
    type Event = Event;

    const REAL_TIME: bool = true;

    fn deal(setup: &Setup) -> Result<Blocks, InputError> {
        let (variant, mut rng) = (Variant::of(setup), Rng::new(setup.seed, 0));
        let Position { field, held, queue } = match (&setup.import, variant) {
            (Some(import), Variant::Practice) => Position::read(import)?,
            (Some(_), _) => return Err(IMPORT_NEEDS_PRACTICE.into()),
            (None, Variant::Dig) => Position { field: garbage(&mut rng), ..Position::default() },
            (None, _) => Position::default(),
        };
        let mut queue = Queue::new(queue, rng);
        let falling = Falling::new(field.stack().spawn(queue.take()).ok_or(NO_ROOM)?);
        let mut game = Blocks {
            variant,
            status: Status::Playing,
            field,
            falling,
            queue,
            held,
            can_hold: true,
            chains: Chains::default(),
            score: 0,
            lines: 0,
            pieces: 0,
            elapsed_ms: 0,
            splits: Vec::new(),
            holds: 0,
            edits: 0,
            in_stroke: false,
        };
        game.fall_if_instant();
        Ok(game)
    }

    fn apply(&mut self, action: Action, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        if self.status != Status::Playing {
            return Err(Illegal::GameOver);
        }
        match action {
            Action::HardDrop => {
                let rows = self.falling.drop_to(self.field.stack().dropped(self.falling.piece));
                self.earn_for_drop(rows * HARD_DROP_POINTS);
                self.lock(Some(rows), sink);
                Ok(())
            }
            Action::Hold => self.hold(sink),
            Action::Edit(edit) => self.edit(edit).map(|()| sink.emit(|| Event::Edited)),
            _ => self.steer(action, sink),
        }
    }

    fn wait(&mut self, ms: u32, sink: &mut impl Sink<Event>) -> u32 {
        let mut left = ms;
        // Untouched pieces pile up in the middle and end the game, which bounds this loop.
        while left > 0 && self.status == Status::Playing {
            let change = self.next_change_ms();
            let (span, row_micros) = (change.map_or(left, |change| change.min(left)), self.row_micros());
            left -= span;
            self.elapsed_ms = self.elapsed_ms.saturating_add(span);
            if change.is_some() && self.falling.pass(span, self.field.stack(), row_micros) {
                self.lock(None, sink);
            }
            if self.variant == Variant::Ultra && self.elapsed_ms == ULTRA_MS && self.status == Status::Playing
            {
                self.end(Status::Won, sink);
            }
        }
        ms - left
    }

    fn summary(&self) -> Summary {
        Summary {
            status: self.status,
            score: Some(self.score),
            moves: self.pieces,
            level: matches!(self.variant, Variant::Marathon { .. }).then(|| self.level()),
            time_left_ms: (self.variant == Variant::Ultra).then(|| ULTRA_MS - self.elapsed_ms),
            ..Summary::default()
        }
    }

    fn describe(&self, state: &mut Json) {
        let piece = self.falling().map(|&Falling { piece, .. }| {
            let cells = piece.cells().map(|(x, y)| Json::list([x, VISIBLE_ROWS as i8 - 1 - y]));
            Json::object().with("kind", String::from(piece.kind.letter())).with("cells", Json::list(cells))
        });
        state.set("board", Json::list(self.field.spell_rows(VISIBLE_ROWS)));
        state.set("lines", self.lines);
        state.set("piece", piece);
        state.set("hold", self.held.map(|kind| String::from(kind.letter())));
        state.set("next", self.preview().iter().map(|kind| kind.letter()).collect::<String>());
    }

    fn write_action(action: Action, bits: &mut BitWriter) {
        action.write(bits);
    }

    fn read_action(bits: &mut BitReader) -> Option<Action> {
        Action::read(bits)
    }

    fn random_action(&self, rng: &mut Rng) -> Action {
        Action::random(rng)
    }

    fn allows_undo(&self) -> bool {
        self.variant == Variant::Practice
    }

    fn turn(&self) -> u32 {
        self.pieces + self.holds + self.edits
    }
}
