//! The bot in the other seat of a match. It is a driver and no part of the rules, so a better bot changes no replay.

use crate::record::RivalPlan;
use crate::{Discard, Goal, Illegal, Progress, Record, Rules, Sink, Solver, Step};

impl<R: Rules> Record<R> {
    /// The decision for which the rival has no plan yet.
    pub fn rival_question(&self) -> Option<u32> {
        self.state().rival_turn().filter(|&turn| self.rival.turn != Some(turn))
    }

    /// A plan for a decision that has passed is dropped.
    pub fn plan_rival(&mut self, turn: u32, mut steps: Vec<Step<R::Action>>) {
        if self.state().rival_turn() == Some(turn) {
            steps.reverse();
            self.rival = RivalPlan { turn: Some(turn), steps };
        }
    }

    /// Gives the rival's next command, if no wait stands before it, and says whether it did.
    pub fn move_rival(&mut self, sink: &mut impl Sink<R::Event>) -> bool {
        let Some(Step::Act(action)) = self.rival_step() else { return false };
        self.rival.steps.pop();
        // A falling piece may have moved under the plan. As for a person, the refused command does nothing.
        let _ = self.act(action, sink);
        true
    }

    /// Lets time pass in a real-time game, with each of the rival's commands at its moment.
    pub fn wait_with_rival(&mut self, mut ms: u32, sink: &mut impl Sink<R::Event>) {
        while R::REAL_TIME && self.rival_step().is_some() && self.clock_runs() {
            while self.move_rival(sink) {}
            let Some(Step::Wait(planned)) = self.rival_step() else { break };
            let passed = planned.min(ms);
            self.rival.steps.pop();
            self.rival.steps.extend((planned > passed).then_some(Step::Wait(planned - passed)));
            self.wait(passed, sink);
            ms -= passed;
            if planned > passed {
                break;
            }
        }
        self.wait(ms, sink);
    }

    fn rival_step(&self) -> Option<Step<R::Action>> {
        self.rival.steps.last().copied().filter(|_| self.rival.turn == self.state().rival_turn())
    }
}

/// How often a rival that thinks on the spot is asked, during a wait, whether it has a new decision.
const GLANCE_MS: u32 = 16;

impl<R: Solver> Record<R> {
    /// Plays a step against a rival that thinks on the spot, as on the command line.
    pub(crate) fn play_with_rival(&mut self, step: Step<R::Action>) -> Result<(), Illegal> {
        match step {
            Step::Act(action) => self.act(action, &mut Discard)?,
            Step::Wait(mut ms) => {
                while ms > 0 && self.clock_runs() {
                    self.let_rival_decide();
                    let slice = if self.state().rival_turn().is_some() { ms.min(GLANCE_MS) } else { ms };
                    self.wait_with_rival(slice, &mut Discard);
                    ms -= slice;
                }
            }
        }
        self.let_rival_decide();
        Ok(())
    }

    /// In a turn-based game, the rival also plays its turn out.
    pub(crate) fn let_rival_decide(&mut self) {
        while let Some(turn) = self.rival_question() {
            let line = self.state().search(Goal::Rival).and_then(|mut search| {
                while search.step() != Progress::Done {}
                search.best()
            });
            self.plan_rival(turn, line.map(|line| line.steps).unwrap_or_default());
            while !R::REAL_TIME && self.move_rival(&mut Discard) {}
        }
    }
}
