//! A record with its view, and whoever moves in it.

use fangcun_core::{AnyRecord, Ranking, Status};
use fangcun_scene::{AnyTable, Input, Layout};

use crate::{Ghost, Playback};

/// How long an onlooker gets to take in each move of a turn-based game.
const LOOK_MS: f64 = 320.0;

pub struct Seat {
    pub table: Box<dyn AnyTable>,
    pub layout: Layout,
    pub driver: Driver,
    /// How long a driver has looked at the board since its last move.
    rested_ms: f64,
}

pub enum Driver {
    Person,
    /// Plays out the table's plan.
    Solver,
    Bot,
    Replay(Playback),
    /// Shows the moves that a friend has sent, of this longer game, and then hands back to the person.
    Recap(Box<dyn AnyRecord>),
    Ghost(Ghost),
}

impl Seat {
    pub(crate) fn new(mut table: Box<dyn AnyTable>, aspect: f32) -> Seat {
        Seat { layout: table.layout(aspect), table, driver: Driver::Person, rested_ms: 0.0 }
    }

    pub fn record(&self) -> &dyn AnyRecord {
        self.table.record()
    }

    pub fn is_over(&self) -> bool {
        self.record().summary().status != Status::Playing
    }

    pub fn has_person(&self) -> bool {
        matches!(self.driver, Driver::Person)
    }

    /// Whether time can hurt the player, so that the clock must be watched and the board hidden in a pause.
    pub fn is_against_the_clock(&self) -> bool {
        let (ranking, summary) = (self.record().setup().mode().ranking, self.record().summary());
        let timed = ranking == Ranking::Time || summary.time_left_ms.is_some();
        self.table.clock_runs() && (timed || self.table.is_real_time() && ranking != Ranking::Unranked)
    }

    pub(crate) fn hand_to(&mut self, driver: Driver) {
        self.table.input(Input::Cancel);
        self.driver = driver;
        self.table.set_watching(!self.has_person());
    }

    /// How many times faster than life it runs.
    pub(crate) fn pace(&self) -> f64 {
        if let Driver::Replay(playback) = &self.driver { f64::from(playback.percent()) / 100.0 } else { 1.0 }
    }

    /// Whether something other than a person has moves to make.
    pub(crate) fn moves_by_itself(&self) -> bool {
        match &self.driver {
            Driver::Person => !self.table.is_real_time() && self.record().rival_turn().is_some(),
            Driver::Replay(playback) => playback.playing,
            Driver::Solver | Driver::Bot | Driver::Recap(_) => true,
            Driver::Ghost(_) => false,
        }
    }

    /// Gives a ghost its frame, beside the person's game.
    pub(crate) fn haunt(&mut self, person: &dyn AnyRecord, ms: f64) {
        if let Driver::Ghost(ghost) = &mut self.driver {
            self.table.advance(ms as f32);
            ghost.keep_up(&mut *self.table, person);
            self.table.take_signals();
        }
    }

    /// Lets the driver, or a turn-based rival, have this much time.
    pub(crate) fn drive(&mut self, ms: f64) {
        if !self.moves_by_itself() {
            return;
        }
        if self.table.is_real_time() {
            self.rested_ms += ms;
            while self.rested_ms >= 1.0 && self.has_more_to_play() {
                self.rested_ms -= f64::from(self.table.follow_plan(self.rested_ms as u32));
                if self.table.plan_length() == 0 {
                    // One line a frame at most, in case a bot's lines take no time.
                    self.rested_ms = 0.0;
                }
            }
        } else if !self.table.is_busy() {
            self.rested_ms += ms;
            let look_ms = match self.driver {
                Driver::Solver => LOOK_MS / 4.0,
                Driver::Person | Driver::Recap(_) => LOOK_MS * 2.0,
                _ => LOOK_MS,
            };
            if self.rested_ms >= look_ms && self.make_move() {
                self.rested_ms = 0.0;
            }
        }
    }

    fn make_move(&mut self) -> bool {
        if self.has_person() {
            return self.table.move_rival();
        }
        self.has_more_to_play().then(|| self.table.follow_plan(u32::MAX)).is_some()
    }

    /// Asks the bot for more if it is playing, and stops whoever has run out.
    fn has_more_to_play(&mut self) -> bool {
        if matches!(self.driver, Driver::Bot) && self.table.plan_length() == 0 && !self.is_over() {
            self.table.plan_with_bot();
        }
        if self.table.plan_length() == 0 {
            self.rested_ms = 0.0;
            match &mut self.driver {
                Driver::Replay(playback) => playback.playing = false,
                _ => self.hand_to(Driver::Person),
            }
        }
        self.table.plan_length() > 0
    }
}
