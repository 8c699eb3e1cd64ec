//! One finger on the board: drag to shift or lower, tap to turn, flick down to drop and up to hold.

use fangcun_scene::{Play, Point, Pointer};

use super::controls::{SENSITIVITY, TWO_WAY_TAP};
use super::layout::{BOARD, Spots};
use crate::{Action, Blocks, Turn};

// Distances are in cells.
const TAP_SLACK: f32 = 0.45;
const LONGEST_TAP_MS: f64 = 400.0;
/// The travel that a shift takes at a sensitivity of 100%.
const STRIDE: f32 = 0.9;
/// The travel that tells which way the finger is going.
const HEADING_REACH: f32 = 0.3;
const FLICK_REACH: f32 = 1.3;
/// A flick covers its reach within this long before the finger lifts.
const FLICK_MS: f64 = 110.0;
/// Going up means nothing else, so a long enough swipe holds at any speed.
const SLOW_HOLD_REACH: f32 = 2.5;

pub(super) struct Gesture {
    start: Pointer,
    /// The last few places, oldest first.
    trail: Vec<Pointer>,
    /// Where the heading was last judged.
    judged_at: Point,
    /// Travel that is not yet a whole shift or row.
    owed: Point,
    has_left_start: bool,
    /// The pieces locked when it began. It can only shift a later piece, so that a late flick drops nothing.
    pieces: u32,
}

impl Gesture {
    pub(super) fn new(start: Pointer, rules: &Blocks) -> Gesture {
        Gesture {
            start,
            trail: vec![start],
            judged_at: start.at,
            owed: Point::default(),
            has_left_start: false,
            pieces: rules.player.pieces,
        }
    }

    pub(super) fn drag(&mut self, pointer: Pointer, play: &mut Play<Blocks>) {
        // One older place stays, for a pointer that reports seldom.
        while self.trail.get(1).is_some_and(|next| pointer.time_ms - next.time_ms >= FLICK_MS) {
            self.trail.remove(0);
        }
        self.trail.push(pointer);
        self.has_left_start |= (pointer.at - self.start.at).length() > TAP_SLACK;
        let travel = pointer.at - self.judged_at;
        if travel.length() < HEADING_REACH {
            return;
        }
        self.judged_at = pointer.at;
        // Only the main axis counts, so a flick that drifts does not shift the piece.
        if travel.x.abs() > travel.y.abs() {
            self.owed = Point { x: self.owed.x + travel.x * sensitivity(play) / STRIDE, y: 0.0 };
        } else if play.rules().player.pieces == self.pieces {
            self.owed.y = (self.owed.y + travel.y * sensitivity(play)).max(0.0);
        }
        let (shifts, rows) = (self.owed.x as i8, self.owed.y as i8);
        self.owed = self.owed - Point { x: shifts.into(), y: rows.into() };
        for _ in 0..shifts.unsigned_abs() {
            play.act(if shifts < 0 { Action::Left } else { Action::Right });
        }
        for _ in 0..rows {
            play.act(Action::SoftDrop);
        }
    }

    pub(super) fn lift(mut self, pointer: Pointer, spots: &Spots, play: &mut Play<Blocks>) {
        self.drag(pointer, play);
        if play.rules().player.pieces != self.pieces {
            return;
        }
        let whole = pointer.at - self.start.at;
        // From any recent place, since a finger that rested before its flick sent no report meanwhile.
        let lately = |earlier: &Pointer| {
            (pointer.at - earlier.at) * (FLICK_MS / (pointer.time_ms - earlier.time_ms).max(FLICK_MS)) as f32
        };
        let reach = FLICK_REACH / sensitivity(play).sqrt();
        let is_flick = |travel: &Point| travel.y.abs() >= reach && travel.y.abs() > travel.x.abs();
        if let Some(travel) = self.trail.iter().map(lately).find(is_flick) {
            play.act(if travel.y > 0.0 { Action::HardDrop } else { Action::Hold });
        } else if -whole.y >= SLOW_HOLD_REACH.max(2.0 * whole.x.abs()) {
            play.act(Action::Hold);
        } else if !self.has_left_start && pointer.time_ms - self.start.time_ms <= LONGEST_TAP_MS {
            let turns_left = play.env.preferences.is_on(&TWO_WAY_TAP) && pointer.at.x < BOARD.center().x;
            play.act(match turns_left {
                _ if spots.hold.contains(pointer.at) => Action::Hold,
                true => Action::Turn(Turn::Left),
                false => Action::Turn(Turn::Right),
            });
        }
    }
}

fn sensitivity(play: &Play<Blocks>) -> f32 {
    play.env.preferences.number(&SENSITIVITY) as f32 / 100.0
}
