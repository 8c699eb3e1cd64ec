//! The day's par: a whole daily game, a piece at a time.

use fangcun_core::{Discard, Line, Progress, Search, Step};

use crate::Action;
use crate::rules::Player;

pub(super) struct Par {
    pub(super) player: Player,
    /// Plays one piece. It is cheap, and does the same on every device.
    pub(super) bot: fn(&Player) -> Vec<Step<Action>>,
    pub(super) steps: Vec<Step<Action>>,
}

impl Search<Action> for Par {
    fn step(&mut self) -> Progress {
        let line = (self.bot)(&self.player);
        for &step in &line {
            match step {
                Step::Act(action) => _ = self.player.apply(action, &mut Discard),
                Step::Wait(ms) => _ = self.player.wait(ms, &mut Discard),
            }
        }
        self.steps.extend(&line);
        if line.is_empty() || self.player.falling().is_none() { Progress::Done } else { Progress::Working }
    }

    fn best(&self) -> Option<Line<Action>> {
        Some(Line { steps: self.steps.clone(), optimal: false })
    }
}
