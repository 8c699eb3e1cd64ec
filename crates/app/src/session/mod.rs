//! The game on screen: its table, its clock, and who is playing it.

mod replay;

use fangcun_core::{AnyRecord, Ranking, Status};
use fangcun_scene::{AnyTable, Command, Cue, Game, Input, Layout, Yardstick};

pub(crate) use self::replay::{Replay, Transport};
use crate::Wake;
use crate::calendar::Day;
use crate::store::{Entry, Save, Slot};

/// After a stall, the game catches up by no more than this.
const LONGEST_CATCH_UP_MS: f64 = 250.0;
/// Where nothing is timed, a longer think than this is a break.
const LONGEST_THINK_MS: f64 = 60_000.0;
const LONGEST_FRAME_MS: f64 = 100.0;
const COUNT_MS: f64 = 500.0;

pub(crate) struct Session {
    pub game: &'static Game,
    pub table: Box<dyn AnyTable>,
    pub layout: Layout,
    pub player: Player,
    /// Where it is saved; a replay is not.
    pub slot: Option<Slot>,
    pub rival: Option<Box<dyn AnyRecord>>,
    pub daily: Option<Day>,
    pub paused: bool,
    /// Another tab has gone on with this game.
    pub superseded: bool,
    pub ending: Option<Ending>,
    pub comparison: Option<Comparison>,
    /// The progress that was last saved.
    pub saved: Option<(u32, usize, Status, bool)>,
    /// Keys and pad buttons that are down, with the command of each.
    held: Vec<(String, Command)>,
    countdown_ms: f64,
    /// The moment up to which the game's clock has run.
    clock_at: f64,
    /// The moment up to which animations have run.
    animated_at: f64,
    /// How long an automatic player has looked at the board since its last move.
    rested_ms: f64,
}

pub(crate) enum Player {
    Person,
    /// Plays out the table's plan.
    Solver,
    Bot,
    Replay(Replay),
}

pub(crate) struct Ending {
    pub entry: Entry,
    pub new_best: bool,
    /// How long the board has been at rest.
    pub age_ms: f64,
}

impl Ending {
    pub(crate) const SHOWN_AT_MS: f64 = 550.0;
    /// Until now, a tap or a key is a stray one from play.
    pub(crate) const ANSWERS_AT_MS: f64 = 1100.0;
    pub(crate) const COUNTED_AT_MS: f64 = 1500.0;
}

/// The player's result on a finished board, and the solver's.
pub(crate) struct Comparison {
    pub yardstick: Yardstick,
    /// The game as it stood when that board was dealt.
    pub start: Box<dyn AnyRecord>,
    pub solver: Option<Box<dyn AnyRecord>>,
    pub optimal: bool,
}

impl Session {
    pub(crate) fn new(game: &'static Game, mut table: Box<dyn AnyTable>, aspect: f32, now: f64) -> Session {
        let layout = table.layout(aspect);
        let mut session = Session {
            game,
            table,
            layout,
            player: Player::Person,
            slot: None,
            rival: None,
            daily: None,
            paused: false,
            superseded: false,
            ending: None,
            comparison: None,
            saved: None,
            held: Vec::new(),
            countdown_ms: 0.0,
            clock_at: now,
            animated_at: now,
            rested_ms: 0.0,
        };
        session.resume(now);
        session
    }

    pub(crate) fn record(&self) -> &dyn AnyRecord {
        self.table.record()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.record().summary().status != Status::Playing
    }

    pub(crate) fn is_played_by_person(&self) -> bool {
        matches!(self.player, Player::Person)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        if let Player::Replay(replay) = &self.player { Some(replay) } else { None }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.table.is_busy() || self.countdown_ms > 0.0
    }

    pub(crate) fn shown_ending(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|ending| ending.age_ms >= Ending::SHOWN_AT_MS)
    }

    /// The number on screen.
    pub(crate) fn countdown(&self) -> Option<u32> {
        (self.countdown_ms > 0.0).then(|| (self.countdown_ms / COUNT_MS).ceil() as u32)
    }

    /// Whether time can hurt the player, so that the clock must be watched and the board hidden in a pause.
    pub(crate) fn is_against_the_clock(&self) -> bool {
        let (ranking, summary) = (self.record().setup().mode().ranking, self.record().summary());
        let timed = ranking == Ranking::Time || summary.time_left_ms.is_some();
        self.table.clock_runs() && (timed || self.table.is_real_time() && ranking != Ranking::Unranked)
    }

    pub(crate) fn set_player(&mut self, player: Player) {
        self.release_all();
        self.player = player;
        self.countdown_ms = 0.0;
        self.table.set_watching(!self.is_played_by_person());
    }

    pub(crate) fn pause(&mut self, now: f64) {
        if self.is_against_the_clock() {
            self.run_clock(now);
        }
        self.release_all();
        self.paused = true;
    }

    pub(crate) fn resume(&mut self, now: f64) {
        (self.paused, self.clock_at, self.animated_at) = (false, now, now);
        if self.table.is_real_time() && self.is_against_the_clock() && self.is_played_by_person() {
            self.countdown_ms = 3.0 * COUNT_MS;
        }
    }

    /// `None` where the slot may by now hold another tab's game.
    pub(crate) fn to_save(&self, at_unix_ms: i64) -> Option<Save> {
        let end_is_saved = self.ending.is_some() && self.is_over();
        Some(Save {
            slot: self.slot.clone().filter(|_| !self.superseded && !end_is_saved)?,
            code: self.record().code(),
            moves: self.record().summary().moves,
            finished: self.is_over(),
            rival: self.rival.as_ref().map(|rival| rival.code()),
            daily: self.daily,
            at_unix_ms,
        })
    }

    /// Delivers an input at its own timestamp, so that the frame rate cannot change a game.
    pub(crate) fn input(&mut self, input: Input, now: f64) {
        if matches!((&self.player, input), (Player::Solver, Input::Press(Command::Own(_)))) {
            // A view's own toggles still work while the solver plays.
            return self.table.input(input);
        }
        if self.paused || !self.is_played_by_person() {
            return;
        }
        if self.countdown_ms > 0.0 {
            // The view learns which keys are down, and can make no move yet.
            self.table.set_watching(true);
            self.table.input(input);
            return self.table.set_watching(false);
        }
        self.wake_up(now);
        if self.has_live_clock() {
            self.run_clock(now);
        }
        let (steps, clock_ran) = (self.record().steps(), self.table.clock_runs());
        self.table.input(input);
        if !clock_ran {
            self.clock_at = now;
        } else if self.record().steps() != steps {
            self.run_clock(now);
        }
    }

    /// Two keys for one command act as one.
    pub(crate) fn press(&mut self, source: &str, command: Command, now: f64) {
        self.held.retain(|(held, _)| held != source);
        self.held.push((source.to_owned(), command));
        self.input(Input::Press(command), now);
    }

    pub(crate) fn release(&mut self, source: &str, now: f64) {
        if let Some(at) = self.held.iter().position(|(held, _)| held == source) {
            let (_, command) = self.held.remove(at);
            if !self.is_held(command) {
                self.input(Input::Release(command), now);
            }
        }
    }

    pub(crate) fn is_held(&self, command: Command) -> bool {
        self.held.iter().any(|&(_, held)| held == command)
    }

    pub(crate) fn release_all(&mut self) {
        self.held.clear();
        self.table.input(Input::Cancel);
    }

    fn has_live_clock(&self) -> bool {
        self.table.is_real_time() || self.is_against_the_clock()
    }

    fn run_clock(&mut self, now: f64) {
        if self.paused || self.countdown_ms > 0.0 || !self.is_played_by_person() {
            return;
        }
        let behind = (now - self.clock_at).max(0.0).floor();
        self.clock_at += behind;
        let longest = if self.table.is_real_time() { LONGEST_CATCH_UP_MS } else { LONGEST_THINK_MS };
        self.table.run_clock(behind.min(longest) as u32);
    }

    /// Tells a board at rest how long it slept, so that an animation which starts now starts at its beginning.
    pub(crate) fn wake_up(&mut self, now: f64) {
        if self.wake() != Wake::Frame && !self.paused {
            self.table.advance((now - self.animated_at).max(0.0) as f32);
            self.animated_at = now;
        }
    }

    /// Moves everything on to `now`, with animations at `speed`. Returns the countdown's sound, if one is due.
    pub(crate) fn advance(&mut self, now: f64, speed: f64) -> Option<Cue> {
        if self.paused {
            return None;
        }
        self.wake_up(now);
        let ms = (now - self.animated_at).clamp(0.0, LONGEST_FRAME_MS);
        self.animated_at = self.animated_at.max(now);
        let count = self.countdown();
        if count.is_some() {
            (self.countdown_ms, self.clock_at) = (self.countdown_ms - ms, now);
        }
        let pace = self.replay().map_or(1.0, Replay::pace);
        self.table.advance((ms * speed * pace) as f32);
        if !self.is_played_by_person() {
            self.play_by_itself(ms * pace);
            if matches!(self.player, Player::Solver) {
                self.table.run_clock(ms as u32);
            }
            self.clock_at = now;
        } else if self.has_live_clock() {
            self.run_clock(now);
        }
        if let Some(ending) = self.ending.as_mut().filter(|_| !self.table.is_busy()) {
            ending.age_ms += ms;
        }
        (self.countdown() != count).then(|| if self.countdown().is_some() { Cue::Tick } else { Cue::Go })
    }

    pub(crate) fn wake(&self) -> Wake {
        let ending = self.ending.as_ref().is_some_and(|ending| ending.age_ms < Ending::COUNTED_AT_MS);
        let automatic = self.replay().map_or(!self.is_played_by_person(), |replay| replay.playing);
        let falling = self.table.is_real_time() && (self.is_against_the_clock() || !self.held.is_empty());
        let person = self.is_played_by_person();
        if self.paused {
            Wake::Never
        } else if self.table.is_moving() || ending || automatic || person && falling {
            Wake::Frame
        } else if person {
            let view = self.table.wake_in_ms().map(f64::from);
            let next_second = self.is_against_the_clock().then(|| {
                let left = self.record().summary().time_left_ms;
                f64::from(left.map_or(1000 - self.record().elapsed_ms() % 1000, |left| left % 1000) + 2)
            });
            view.into_iter().chain(next_second).reduce(f64::min).map_or(Wake::Never, Wake::After)
        } else {
            Wake::Never
        }
    }
}
