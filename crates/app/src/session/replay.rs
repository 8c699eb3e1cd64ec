//! Games that play themselves: a replay, the solver's line and the bot's demo.

use fangcun_core::AnyRecord;

use super::{Player, Session};

/// How long an onlooker gets to take in each move of a turn-based game.
const LOOK_MS: f64 = 320.0;
const SPEEDS_PERCENT: [u32; 5] = [100, 200, 400, 800, 50];

pub(crate) struct Replay {
    pub whole: Box<dyn AnyRecord>,
    pub playing: bool,
    speed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    PlayOrPause,
    Back,
    Forward,
    Speed,
    /// To the step that the slider gives.
    Seek,
}

impl Replay {
    pub(crate) fn new(whole: Box<dyn AnyRecord>) -> Replay {
        Replay { whole, playing: true, speed: 0 }
    }

    pub(crate) fn percent(&self) -> u32 {
        SPEEDS_PERCENT[self.speed]
    }

    pub(super) fn pace(&self) -> f64 {
        f64::from(self.percent()) / 100.0
    }
}

impl Session {
    /// How many of the replay's steps have been played.
    pub(crate) fn position(&self) -> usize {
        self.replay().map_or(0, |replay| replay.whole.steps().saturating_sub(self.table.plan_length()))
    }

    pub(crate) fn seek(&mut self, steps: usize) {
        if let Player::Replay(replay) = &self.player {
            self.table.seek(&*replay.whole, steps);
        }
    }

    pub(crate) fn transport(&mut self, control: Transport, slider: usize) {
        let (position, moves) = (self.position(), self.record().summary().moves);
        let Player::Replay(replay) = &mut self.player else { return };
        let was_playing = std::mem::take(&mut replay.playing);
        match control {
            Transport::Speed => {
                (replay.speed, replay.playing) = ((replay.speed + 1) % SPEEDS_PERCENT.len(), was_playing)
            }
            Transport::PlayOrPause => {
                replay.playing = !was_playing;
                if !was_playing && self.table.plan_length() == 0 {
                    self.seek(0);
                }
            }
            Transport::Seek => self.seek(slider),
            Transport::Forward => {
                while self.table.plan_length() > 0 && self.record().summary().moves == moves {
                    self.table.follow_plan(u32::MAX);
                }
            }
            Transport::Back => {
                let whole = &*replay.whole;
                let before = first_step_where(whole, position, &|earlier| earlier.summary().moves >= moves);
                let moves = whole.rewound(before.saturating_sub(1)).summary().moves;
                let start = first_step_where(whole, before, &|earlier| earlier.summary().moves >= moves);
                self.seek(start);
            }
        }
    }

    /// The game as it stood when its present level began.
    pub(crate) fn start_of_level(&self) -> Box<dyn AnyRecord> {
        let (record, level) = (self.record(), self.record().summary().level);
        record.rewound(first_step_where(record, record.steps(), &|earlier| earlier.summary().level >= level))
    }

    pub(super) fn play_by_itself(&mut self, ms: f64) {
        if self.replay().is_some_and(|replay| !replay.playing) {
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
            let look_ms = if matches!(self.player, Player::Solver) { LOOK_MS / 4.0 } else { LOOK_MS };
            if self.rested_ms >= look_ms && self.has_more_to_play() {
                self.rested_ms = 0.0;
                self.table.follow_plan(u32::MAX);
            }
        }
    }

    /// Asks the bot for more if it is playing, and stops whoever has run out.
    fn has_more_to_play(&mut self) -> bool {
        if matches!(self.player, Player::Bot) && self.table.plan_length() == 0 && !self.is_over() {
            self.table.plan_with_bot();
        }
        if self.table.plan_length() == 0 {
            self.rested_ms = 0.0;
            match &mut self.player {
                Player::Replay(replay) => replay.playing = false,
                _ => self.set_player(Player::Person),
            }
        }
        self.table.plan_length() > 0
    }
}

/// Bisects the first `steps` steps for the point from which `reached` holds.
fn first_step_where(record: &dyn AnyRecord, steps: usize, reached: &dyn Fn(&dyn AnyRecord) -> bool) -> usize {
    let (mut low, mut high) = (0, steps);
    while low < high {
        let middle = low.midpoint(high);
        if reached(&*record.rewound(middle)) { high = middle } else { low = middle + 1 }
    }
    low
}
