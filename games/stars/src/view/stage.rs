//! The board as it is seen: it follows the rules one event at a time, and sets off each one's effects.

use fangcun_core::{Cell, Lang};
use fangcun_scene::{Burst, Color, Cue, Fx, Playing, Point, Spark, Timeline, grouped, point};

use super::motion::{self, FIREWORK_MS, burst_ms, count_ms, landing_ms};
use super::{tiles, words};
use crate::board::{Board, Power, Shift, Star};
use crate::rules::{Cause, Event, Prop};

/// With more events than this waiting, the picture jumps ahead.
const LONGEST_BACKLOG: usize = 12;
/// Longer than any backlog takes to show.
const SKIP_MS: f32 = 1e6;
/// The stars in one pop that make Fang cheer, and that fill the sky with fireworks.
const CHEERED_POP: usize = 10;
const SUPERNOVA: usize = 20;
const FIREWORK_GAP_MS: f32 = 140.0;
/// Where each firework bursts, in tenths of the board from its top left, and its radius.
const FIREWORKS: [(f32, f32, f32); 9] = [
    (4.6, -2.2, 3.4),
    (1.8, 0.4, 2.6),
    (8.0, 1.4, 2.7),
    (2.4, -3.6, 2.4),
    (5.2, 2.4, 2.3),
    (6.4, -3.8, 2.6),
    (1.5, -1.6, 2.1),
    (7.8, 3.2, 2.2),
    (4.2, -1.2, 4.0),
];

/// Words keep their size on screen whatever the board's: this is a cell of the usual one.
pub(super) fn text_unit(board: &Board) -> f32 {
    f32::from(board.width().max(board.height()).max(6)) / 10.0
}

#[derive(PartialEq)]
pub(super) enum Shown {
    Event(Event),
    Firework {
        at: Point,
        radius: f32,
        colour: u8,
    },
    /// A group that has just been lit rises.
    Lift,
    /// A lone star that was tapped shakes its head.
    Wobble(Cell),
    Beckoning,
}

pub(super) enum Due {
    Begin(Event),
    /// The star at this place in a pop.
    Burst(Cell, Star, u8),
    Firework(Point, u8),
    Sound(Cue),
    Points(u32),
}

pub(super) struct Stage {
    /// As it is after the current beat.
    pub board: Board,
    pub timeline: Timeline<Shown, Due>,
    /// Points that the rules have given and the picture has not come to.
    pub points_to_come: u32,
    backlog: usize,
}

impl Stage {
    pub(super) fn new(board: &Board) -> Stage {
        Stage { board: board.clone(), timeline: Timeline::default(), points_to_come: 0, backlog: 0 }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.timeline.is_busy()
    }

    /// The event being shown.
    pub(super) fn beat(&self) -> Option<Playing<'_, Event>> {
        self.timeline.playing().find_map(|Playing { what, age_ms, length_ms }| match what {
            Shown::Event(what) => Some(Playing { what, age_ms, length_ms }),
            _ => None,
        })
    }

    pub(super) fn enqueue(&mut self, events: Vec<Event>, lang: Lang, fx: &mut Fx) {
        self.timeline.hurry();
        if self.backlog > LONGEST_BACKLOG {
            self.advance(SKIP_MS, lang, fx);
        }
        for event in events {
            self.lay_out(event);
        }
        self.advance(0.0, lang, fx);
    }

    fn lay_out(&mut self, event: Event) {
        let length_ms = motion::length_ms(&event);
        self.backlog += 1;
        self.timeline.cue(0.0, Due::Begin(event.clone()));
        match &event {
            Event::Cleared { cause, stars, points, .. } => {
                self.points_to_come += points;
                self.timeline.cue(0.0, Due::Points(*points));
                for (index, &(cell, star)) in stars.iter().enumerate() {
                    self.timeline.cue(
                        burst_ms(*cause, index, stars.len()),
                        Due::Burst(cell, star, index.min(12) as u8),
                    );
                }
                if stars.len() >= SUPERNOVA {
                    self.launch_fireworks(stars[0].1.colour);
                }
            }
            Event::Fell(shifts) if !shifts.is_empty() => {
                self.timeline.cue(landing_ms(shifts), Due::Sound(Cue::Land))
            }
            Event::Finished { left, bonus } => {
                self.points_to_come += bonus;
                self.timeline.cue(length_ms, Due::Points(*bonus));
                for index in 0..*left as usize {
                    self.timeline.cue(count_ms(index, *left as usize), Due::Sound(Cue::Tick));
                }
                if *left == 0 {
                    self.launch_fireworks(0);
                }
            }
            _ => {}
        }
        if length_ms > 0.0 {
            self.timeline.play(length_ms, Shown::Event(event));
        }
    }

    /// They go on over the beats that follow, and hold nothing up.
    fn launch_fireworks(&mut self, first_colour: u8) {
        let (unit, width) = (text_unit(&self.board), f32::from(self.board.width()));
        for (index, (across, down, radius)) in (0..).zip(FIREWORKS) {
            let (at, colour) = (point(across * width / 10.0, down * unit), (first_colour + index) % 8);
            let after_ms = f32::from(index + 1) * FIREWORK_GAP_MS;
            self.timeline.show(after_ms, FIREWORK_MS, Shown::Firework { at, radius: radius * unit, colour });
            self.timeline.cue(after_ms + motion::ROCKET_MS, Due::Firework(at, colour));
        }
    }

    pub(super) fn advance(&mut self, ms: f32, lang: Lang, fx: &mut Fx) {
        self.timeline.advance(ms);
        while let Some(due) = self.timeline.due() {
            match due {
                Due::Begin(event) => self.begin(event, lang, fx),
                Due::Burst(cell, star, note) => {
                    burst(cell, star, &self.board, fx);
                    fx.sound(Cue::Pop(note));
                }
                Due::Firework(at, colour) => {
                    let (sparks, unit) = (
                        Burst::new(at, tiles::tint(colour).lighter(0.4), Spark::Star),
                        text_unit(&self.board),
                    );
                    fx.burst(Burst {
                        count: 14,
                        size: 0.12 * unit,
                        speed: 6.0 * unit,
                        gravity: 2.5 * unit,
                        life_ms: 1000.0,
                        ..sparks
                    });
                    fx.sound(Cue::Combo(colour));
                }
                Due::Sound(cue) => fx.sound(cue),
                Due::Points(points) => self.points_to_come -= points,
            }
        }
    }

    /// Applies an event to the board.
    fn begin(&mut self, event: Event, lang: Lang, fx: &mut Fx) {
        let (width, height) = (f32::from(self.board.width()), f32::from(self.board.height()));
        let unit = text_unit(&self.board);
        self.backlog -= 1;
        match event {
            Event::Cleared { cause, origin, stars, points } => {
                for &(cell, _) in &stars {
                    self.board.replace(cell, None);
                }
                if stars.len() >= CHEERED_POP {
                    fx.cheer();
                }
                announce_pop(cause, Point::middle_of(origin), stars.len(), points, unit, lang, fx);
            }
            Event::Fell(shifts) => self.shift(&shifts),
            Event::Shuffled(shifts) => {
                self.shift(&shifts);
                fx.sound(Cue::Shuffle);
            }
            Event::Painted(cell, star) => {
                self.board.replace(cell, Some(star));
                fx.burst(Burst::new(Point::middle_of(cell), tiles::tint(star.colour), Spark::Dot));
                fx.sound(Cue::Create);
            }
            Event::Earned(prop) => {
                let words = words::EARNED.fill(lang, &[&words::prop_name(prop).get(lang)]);
                let at = point(width * (0.2 + 0.2 * f32::from(prop as u8)), height - 0.4 * unit);
                fx.float(at, words, 0.6 * unit, Color::GOLD);
                fx.sound(Cue::Collect);
            }
            Event::Stuck => fx.sound(Cue::Hint),
            Event::Finished { left: 0, .. } => fx.cheer(),
            Event::Finished { .. } => {}
            Event::TargetReached => {
                fx.sound(Cue::LevelUp);
                // On a finished board, the card says so.
                if self.board.has_group() {
                    fx.banner(words::TARGET_REACHED.fill(lang, &[]), Color::GOLD);
                }
            }
            Event::Dealt(board) => {
                self.board = board;
                fx.sound(Cue::Shuffle);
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
        Some(Power::Burst) => blast(at, text_unit(board), fx),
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
