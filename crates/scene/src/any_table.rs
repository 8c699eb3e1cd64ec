//! A table with its game's types erased: what it shows, how it is played, and how it is driven.

use fangcun_core::AnyRecord;
use fangcun_core::code::Packed;

use crate::{Drawing, Env, HelpLine, Hud, Input, Layout, Signals, Sprite, Stat, Yardstick};

pub trait AnyTable: Shown + Driven {
    fn record(&self) -> &dyn AnyRecord;
    fn mark_assisted(&mut self);
    fn is_real_time(&self) -> bool;
    fn clock_runs(&self) -> bool;
    fn env(&self) -> &Env;
    fn set_env(&mut self, env: Env);
    fn meet_rival(&mut self, rival: &dyn AnyRecord);

    fn input(&mut self, input: Input);
    fn run_clock(&mut self, ms: u32);
    fn advance(&mut self, ms: f32);
    fn is_busy(&self) -> bool;
    fn is_moving(&self) -> bool;
    fn wake_in_ms(&self) -> Option<f32>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
}

/// All that a screen needs of it.
pub trait Shown {
    fn layout(&mut self, aspect: f32) -> Layout;
    fn draw(&self, drawing: &mut Drawing);
    fn sprite(&self, id: u32) -> Sprite;
    fn sprites_to_come(&self) -> Vec<u32>;
    fn hud(&self) -> Hud;
    fn help(&self) -> Vec<HelpLine>;
    fn summing_up(&self) -> Vec<Stat>;
    fn take_signals(&mut self) -> Signals;
    fn yardstick(&self) -> Option<Yardstick>;
    fn export(&self) -> Option<String>;
}

/// Moves that are not the player's: a hint, a replay, the bot or a rival.
pub trait Driven {
    /// Takes what `longer` plays beyond this game as the plan. Refuses a stale one, which does not continue it.
    fn adopt_plan(&mut self, longer: &dyn AnyRecord) -> bool;
    fn plan_with_bot(&mut self);
    /// Steps left in the plan. It is dropped when the player leaves it.
    fn plan_length(&self) -> usize;
    fn show_plan(&mut self);
    /// Plays the plan's next step, or no more than `most_ms` of it if it is a wait. Returns the time that passed.
    fn follow_plan(&mut self, most_ms: u32) -> u32;
    /// Shows `whole` as it stood after `steps` steps, with the rest of it as the plan.
    fn seek(&mut self, whole: &dyn AnyRecord, steps: usize);
    /// While watching, the view's own actions are refused.
    fn set_watching(&mut self, watching: bool);
    /// Marks the move that was played here, and the better one.
    fn show_moves(&mut self, played: &Packed, better: &Packed);

    /// The decision for which the bot in the other seat has no plan yet.
    fn rival_question(&self) -> Option<u32>;
    fn plan_rival(&mut self, turn: u32, line: &Packed);
    /// Makes a turn-based rival's next move, if it has one.
    fn move_rival(&mut self) -> bool;
}
