//! Held keys: auto-shift and soft drop. Repeats fall on the game's own ticks, whatever the frame rate.

use fangcun_scene::Play;

use super::controls::{Button, INSTANT_SOFT_DROP, SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP};
use crate::{Action, Blocks, Turn};

/// A hard drop this soon after a piece locked by itself was meant for that piece.
const LATE_DROP_MS: u32 = 100;

#[derive(Default)]
pub(super) struct Handling {
    /// The directions held down. The last one wins.
    directions: Vec<Button>,
    /// Until the next repeat. At a repeat rate of 0 it stays at 0, and the piece hugs the wall.
    shift_in_ms: u32,
    /// Likewise, while soft drop is held.
    drop_in_ms: Option<u32>,
    /// Until a hard drop counts again.
    guard_ms: u32,
}

impl Handling {
    pub(super) fn press(&mut self, button: Button, play: &mut Play<Blocks>) {
        match button {
            Button::Left | Button::Right => {
                self.directions.retain(|&held| held != button);
                self.directions.push(button);
                self.shift_in_ms = shift_delay(play);
                play.act(if button == Button::Left { Action::Left } else { Action::Right });
            }
            Button::SoftDrop => self.drop_in_ms = Some(0),
            Button::HardDrop if self.guard_ms == 0 => _ = play.act(Action::HardDrop),
            Button::TurnRight => _ = play.act(Action::Turn(Turn::Right)),
            Button::TurnLeft => _ = play.act(Action::Turn(Turn::Left)),
            Button::HalfTurn => _ = play.act(Action::Turn(Turn::Half)),
            Button::Hold => _ = play.act(Action::Hold),
            Button::HardDrop | Button::Edit | Button::Wipe => {}
        }
        self.repeat(play);
    }

    pub(super) fn release(&mut self, button: Button, play: &Play<Blocks>) {
        if self.directions.last() == Some(&button) {
            self.shift_in_ms = shift_delay(play);
        }
        self.directions.retain(|&held| held != button);
        self.drop_in_ms.take_if(|_| button == Button::SoftDrop);
    }

    /// Until a held key next does something.
    fn next_repeat_ms(&self) -> Option<u32> {
        let shift = self.directions.last().map(|_| self.shift_in_ms);
        [shift, self.drop_in_ms].into_iter().flatten().filter(|&ms| ms > 0).min()
    }

    pub(super) fn run_clock(&mut self, mut ms: u32, play: &mut Play<Blocks>) {
        while ms > 0 && play.rules().player.falling().is_some() {
            // A fall or a new piece can open the way for an instant repeat.
            let stops = [self.next_repeat_ms(), play.rules().player.next_change_ms()];
            let span = stops.into_iter().flatten().fold(ms, u32::min).max(1);
            let pieces = play.rules().player.pieces;
            play.wait(span);
            let has_locked = play.rules().player.pieces != pieces;
            self.guard_ms = if has_locked { LATE_DROP_MS } else { self.guard_ms.saturating_sub(span) };
            ms -= span;
            self.shift_in_ms = self.shift_in_ms.saturating_sub(span);
            self.drop_in_ms = self.drop_in_ms.map(|due| due.saturating_sub(span));
            self.repeat(play);
        }
    }

    fn repeat(&mut self, play: &mut Play<Blocks>) {
        // Each instant move can free the other, as down a staircase.
        while self.repeat_shift(play) | self.repeat_drop(play) {}
    }

    fn repeat_shift(&mut self, play: &mut Play<Blocks>) -> bool {
        let Some(&direction) = self.directions.last().filter(|_| self.shift_in_ms == 0) else { return false };
        self.shift_in_ms = play.env.preferences.number(&SHIFT_REPEAT);
        play.act(match (direction, self.shift_in_ms) {
            (Button::Left, 0) => Action::LeftToWall,
            (Button::Left, _) => Action::Left,
            (_, 0) => Action::RightToWall,
            _ => Action::Right,
        })
    }

    fn repeat_drop(&mut self, play: &mut Play<Blocks>) -> bool {
        if self.drop_in_ms != Some(0) {
            return false;
        }
        let times = play.env.preferences.number(&SOFT_DROP);
        let row_ms =
            if times == INSTANT_SOFT_DROP { 0 } else { play.rules().player.row_micros() / times / 1000 };
        self.drop_in_ms = Some(row_ms);
        play.act(if row_ms == 0 { Action::SoftDropToFloor } else { Action::SoftDrop })
    }
}

/// A key held through the countdown starts with its delay served.
fn shift_delay(play: &Play<Blocks>) -> u32 {
    if play.is_watching() { 1 } else { play.env.preferences.number(&SHIFT_DELAY) }
}
