//! The board as it is seen: it follows the rules one event at a time, and sets off each one's effects.

use fangcun_core::{Cell, Lang};
use fangcun_scene::{Burst, Color, Cue, Fx, Point, Spark, ease, grouped, point};

use super::{prop_tool, tiles, words};
use crate::board::{Board, Power, Shift, Star};
use crate::rules::{Cause, Event, Prop};

/// A star swells for this long before it bursts.
pub(super) const SWELL_MS: f32 = 110.0;
pub(super) const DEAL_MS: f32 = 750.0;
/// A chain's group is shown for this long before it pops.
const CHAIN_WARNING_MS: f32 = 240.0;
const BOUNCE_MS: f32 = 110.0;
const SLIDE_MS: f32 = 190.0;
const SHUFFLE_MS: f32 = 560.0;
const PAINT_MS: f32 = 240.0;
/// The count of leftover stars begins after this pause, and rests as long at its end.
const TALLY_PAUSE_MS: f32 = 380.0;
const HURRIED_SPEED: f32 = 4.0;
/// With more events than this waiting, the picture jumps ahead.
const LONGEST_BACKLOG: usize = 12;

/// The event being shown.
pub(super) struct Beat {
    pub event: Event,
    pub age_ms: f32,
    length_ms: f32,
    /// How many of its stars have burst, or been counted.
    pub done: usize,
}

pub(super) struct Stage {
    /// As it is after the current beat.
    pub board: Board,
    pub beat: Option<Beat>,
    waiting: Vec<Event>,
    is_hurried: bool,
}

impl Stage {
    pub(super) fn new(board: &Board) -> Stage {
        Stage { board: board.clone(), beat: None, waiting: Vec::new(), is_hurried: false }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.beat.is_some()
    }

    pub(super) fn hurry(&mut self) {
        self.is_hurried = self.is_busy();
    }

    /// Points that the rules have given and the picture has not come to.
    pub(super) fn points_to_come(&self) -> u32 {
        let tally =
            self.beat.iter().map(|beat| &beat.event).filter(|event| matches!(event, Event::Finished { .. }));
        let points = |event: &Event| match *event {
            Event::Cleared { points, .. } | Event::Finished { bonus: points, .. } => points,
            _ => 0,
        };
        tally.chain(&self.waiting).map(points).sum()
    }

    pub(super) fn enqueue(&mut self, events: Vec<Event>, lang: Lang, fx: &mut Fx) {
        self.hurry();
        if self.waiting.len() > LONGEST_BACKLOG {
            self.advance(f32::MAX, lang, fx);
        }
        self.waiting.extend(events);
        self.advance(0.0, lang, fx);
    }

    pub(super) fn advance(&mut self, ms: f32, lang: Lang, fx: &mut Fx) {
        let mut spare_ms = if self.is_hurried { ms * HURRIED_SPEED } else { ms };
        loop {
            if let Some(beat) = &mut self.beat {
                beat.age_ms += spare_ms;
                beat.catch_up(&self.board, fx);
                spare_ms = beat.age_ms - beat.length_ms;
                if spare_ms < 0.0 {
                    return;
                }
            }
            if self.waiting.is_empty() {
                (self.beat, self.is_hurried) = (None, false);
                return;
            }
            let event = self.waiting.remove(0);
            let length_ms = self.begin(&event, lang, fx);
            self.beat = Some(Beat { event, age_ms: 0.0, length_ms, done: 0 });
        }
    }

    /// Applies an event to the board, and returns how long it takes to show.
    fn begin(&mut self, event: &Event, lang: Lang, fx: &mut Fx) -> f32 {
        let (width, height) = (f32::from(self.board.width()), f32::from(self.board.height()));
        let unit = super::text_unit(&self.board);
        match event {
            Event::Cleared { cause, origin, stars, points } => {
                for &(cell, _) in stars {
                    self.board.replace(cell, None);
                }
                announce_pop(*cause, Point::middle_of(*origin), stars.len(), *points, unit, lang, fx);
                burst_ms(*cause, stars.len() - 1, stars.len()) + 20.0
            }
            Event::Fell(shifts) => {
                self.shift(shifts);
                let closes = shifts.iter().any(|shift| shift.from.column != shift.to.column);
                if shifts.is_empty() {
                    0.0
                } else {
                    landing_ms(shifts) + if closes { SLIDE_MS } else { BOUNCE_MS }
                }
            }
            Event::Shuffled(shifts) => {
                self.shift(shifts);
                fx.sound(Cue::Shuffle);
                SHUFFLE_MS
            }
            Event::Painted(cell, star) => {
                self.board.replace(*cell, Some(*star));
                fx.burst(Burst::new(Point::middle_of(*cell), tiles::tint(star.colour), Spark::Dot));
                fx.sound(Cue::Create);
                PAINT_MS
            }
            Event::Earned(prop) => {
                let words = words::EARNED.fill(lang, &[&prop_tool(*prop).label.get(lang)]);
                fx.float(
                    point(width * (0.2 + 0.2 * f32::from(*prop as u8)), height - 0.4 * unit),
                    words,
                    0.6 * unit,
                    Color::GOLD,
                );
                fx.sound(Cue::Collect);
                0.0
            }
            Event::Finished { left, .. } => {
                if *left == 0 {
                    fx.confetti();
                }
                count_ms(*left as usize, *left as usize) + TALLY_PAUSE_MS
            }
            Event::TargetReached => {
                fx.sound(Cue::LevelUp);
                // On a finished board, the card says so.
                if self.board.has_group() {
                    fx.banner(words::TARGET_REACHED.fill(lang, &[]), Color::GOLD);
                }
                0.0
            }
            Event::Dealt(board) => {
                self.board = board.clone();
                fx.sound(Cue::Shuffle);
                DEAL_MS
            }
        }
    }

    fn shift(&mut self, shifts: &[Shift]) {
        let lifted: Vec<_> = shifts.iter().map(|shift| self.board.replace(shift.from, None)).collect();
        for (shift, star) in shifts.iter().zip(lifted) {
            self.board.replace(shift.to, star);
        }
    }
}

impl Beat {
    pub(super) fn progress(&self) -> f32 {
        ease::progress(self.age_ms, 0.0, self.length_ms)
    }

    /// Sets off what has come due.
    fn catch_up(&mut self, board: &Board, fx: &mut Fx) {
        let before = self.done;
        match &self.event {
            Event::Cleared { cause, stars, .. } => {
                while self.done < stars.len() && self.age_ms >= burst_ms(*cause, self.done, stars.len()) {
                    let (cell, star) = stars[self.done];
                    burst(cell, star, board, fx);
                    self.done += 1;
                }
            }
            Event::Finished { left, .. } => {
                while self.done < *left as usize && self.age_ms >= count_ms(self.done, *left as usize) {
                    self.done += 1;
                }
            }
            Event::Fell(shifts)
                if self.done == 0 && !shifts.is_empty() && self.age_ms >= landing_ms(shifts) =>
            {
                self.done = 1;
                return fx.sound(Cue::Land);
            }
            _ => {}
        }
        if self.done > before {
            let is_tally = matches!(self.event, Event::Finished { .. });
            fx.sound(if is_tally { Cue::Tick } else { Cue::Pop(before.min(12) as u8) });
        }
    }

    /// How far a star that ends in this cell still is from it.
    pub(super) fn offset(&self, cell: Cell, board: &Board) -> Point {
        let way_back = |shifts: &[Shift]| {
            let shift = shifts.iter().find(|shift| shift.to == cell);
            shift.map_or(Point::default(), |shift| Point::middle_of(shift.from) - Point::middle_of(cell))
        };
        match &self.event {
            Event::Fell(shifts) => {
                let back = way_back(shifts);
                let slid = if back.x == 0.0 {
                    1.0
                } else {
                    ease::progress(self.age_ms, landing_ms(shifts), SLIDE_MS)
                };
                point(back.x * (1.0 - ease::smooth(slid)), -height_in_fall(-back.y, self.age_ms))
            }
            Event::Shuffled(shifts) => {
                let (back, done) = (way_back(shifts), ease::smooth(self.progress()));
                back * (1.0 - done) + point(-back.y, back.x) * (0.2 * ease::pulse(done))
            }
            Event::Dealt(_) => {
                let (width, height) = (f32::from(board.width()), f32::from(board.height()));
                let start_ms =
                    110.0 * f32::from(cell.column) / width + 230.0 * (1.0 - f32::from(cell.row) / height);
                let (age_ms, drop_ms) = (self.age_ms - start_ms, 300.0);
                let above = 1.45 * width.max(height) * (1.0 - ease::fall(age_ms / drop_ms));
                point(0.0, -above - 0.1 * ease::pulse((age_ms - drop_ms) / BOUNCE_MS))
            }
            _ => Point::default(),
        }
    }
}

/// When the star at this place in a pop bursts: one after another outwards, and faster in a large group.
pub(super) fn burst_ms(cause: Cause, index: usize, count: usize) -> f32 {
    let (warning, gap) = match cause {
        Cause::Tap => (0.0, 34.0_f32),
        Cause::Chain(_) => (CHAIN_WARNING_MS, 22.0),
        Cause::Prop(_) => (0.0, 6.0),
    };
    warning + SWELL_MS + index as f32 * gap.min(420.0 / count as f32)
}

/// When a leftover star is counted.
fn count_ms(index: usize, count: usize) -> f32 {
    TALLY_PAUSE_MS + index as f32 * (800.0 / count.max(8) as f32)
}

fn fall_ms(rows: f32) -> f32 {
    135.0 * rows.sqrt()
}

fn landing_ms(shifts: &[Shift]) -> f32 {
    fall_ms(shifts.iter().map(|shift| shift.to.row - shift.from.row).max().unwrap_or(0).into())
}

/// All stars fall alike, so that those in a column stay together, and each lands with a small bounce.
fn height_in_fall(rows: f32, age_ms: f32) -> f32 {
    let fallen = ease::fall(ease::progress(age_ms, 0.0, fall_ms(rows)));
    rows * (1.0 - fallen) + 0.045 * rows.min(2.0) * ease::pulse((age_ms - fall_ms(rows)) / BOUNCE_MS)
}

fn burst(cell: Cell, star: Star, board: &Board, fx: &mut Fx) {
    let (at, color) = (Point::middle_of(cell), tiles::tint(star.colour));
    fx.burst(Burst {
        count: 6,
        size: 0.15,
        speed: 5.5,
        life_ms: 750.0,
        ..Burst::new(at, color, Spark::Star)
    });
    fx.burst(Burst { count: 3, size: 0.08, ..Burst::new(at, Color::WHITE, Spark::Dot) });
    match star.power {
        None => {}
        Some(Power::Row) => fx.sound(Cue::Beam),
        Some(Power::Burst) => blast(at, super::text_unit(board), fx),
    }
}

fn blast(at: Point, unit: f32, fx: &mut Fx) {
    fx.ring(at, 2.3, Color::GOLD);
    fx.shake(0.1 * unit);
    fx.sound(Cue::Blast);
    fx.vibrate(25);
}

fn announce_pop(cause: Cause, at: Point, stars: usize, points: u32, unit: f32, lang: Lang, fx: &mut Fx) {
    let size = unit * (0.52 + 0.025 * stars.min(20) as f32);
    let above = at - point(0.0, 1.2 * size);
    match cause {
        Cause::Prop(Prop::Bomb) => return blast(at, unit, fx),
        Cause::Prop(_) => {
            fx.ring(at, 0.9, Color::WHITE);
            return fx.sound(Cue::Crack);
        }
        Cause::Chain(multiplier) => {
            fx.float(above, words::CHAIN.fill(lang, &[&multiplier]), size, Color::GOLD);
            fx.sound(Cue::Combo(multiplier.min(8) as u8));
        }
        Cause::Tap => match words::PRAISE.iter().position(|&(least, _)| stars >= least) {
            Some(rank @ ..=1) => {
                fx.banner(words::PRAISE[rank].1.fill(lang, &[]), Color::GOLD);
                fx.ring(at, 4.0 * unit, Color::WHITE);
                fx.shake(0.09 * unit);
                fx.sound(Cue::Rainbow);
            }
            Some(rank) => fx.float(above, words::PRAISE[rank].1.fill(lang, &[]), size, Color::GOLD),
            None => {}
        },
    }
    fx.float(at, format!("+{}", grouped(points)), size, Color::WHITE);
    fx.vibrate(6 + stars.min(24) as u32);
}
