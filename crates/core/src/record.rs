//! A game's setup and log, and the state they lead to. Saves, undo, replays and links are all this.

use crate::{Discard, Illegal, InputError, Rules, Setup, Sink, Step};

/// Some five hours of fast play in blocks.
pub(crate) const MOST_STEPS: usize = 500_000;
/// The clock stops at 99:59:59.
const LONGEST_GAME_MS: u32 = 100 * 3_600_000 - 1000;

#[derive(Clone, Debug)]
pub struct Record<R: Rules> {
    setup: Setup,
    opening: R,
    log: Vec<Step<R::Action>>,
    state: R,
    elapsed_ms: u32,
    assisted: bool,
    undone: Vec<Vec<Step<R::Action>>>,
}

impl<R: Rules> Record<R> {
    pub fn new(setup: Setup) -> Result<Record<R>, InputError> {
        let opening = R::deal(&setup)?;
        Ok(Record::from_opening(setup, opening))
    }

    fn from_opening(setup: Setup, opening: R) -> Record<R> {
        let state = opening.clone();
        Record { setup, opening, log: Vec::new(), state, elapsed_ms: 0, assisted: false, undone: Vec::new() }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn log(&self) -> &[Step<R::Action>] {
        &self.log
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// Whether a hint, undo or prop was used. Undo does not take that back.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Whether the log has room for no further step.
    pub fn is_full(&self) -> bool {
        self.log.len() >= MOST_STEPS
    }

    pub fn act(&mut self, action: R::Action, sink: &mut impl Sink<R::Event>) -> Result<(), Illegal> {
        if self.is_full() {
            return Err(Illegal::RecordFull);
        }
        self.state.apply(action, sink)?;
        self.log.push(Step::Act(action));
        self.assisted |= R::is_assistance(action);
        self.undone.clear();
        Ok(())
    }

    /// Lets time pass, and returns how much of it the game's clock counted.
    pub fn wait(&mut self, ms: u32, sink: &mut impl Sink<R::Event>) -> u32 {
        let ms = ms.min(LONGEST_GAME_MS - self.elapsed_ms);
        if ms == 0 || !self.state.clock_runs() || self.is_full() {
            return 0;
        }
        let passed = self.state.wait(ms, sink);
        if passed > 0 {
            self.elapsed_ms += passed;
            let merged = self.take_last_wait() + passed;
            self.log.push(Step::Wait(merged));
        }
        passed
    }

    /// Removes the last wait, unless an action whose timing matters has come since.
    fn take_last_wait(&mut self) -> u32 {
        for at in (0..self.log.len()).rev() {
            match self.log[at] {
                Step::Act(action) if R::is_timed(action) => break,
                Step::Act(_) => {}
                Step::Wait(ms) => {
                    self.log.remove(at);
                    return ms;
                }
            }
        }
        0
    }

    pub fn play(&mut self, step: Step<R::Action>, sink: &mut impl Sink<R::Event>) -> Result<(), Illegal> {
        match step {
            Step::Act(action) => self.act(action, sink),
            Step::Wait(ms) => {
                self.wait(ms, sink);
                Ok(())
            }
        }
    }

    /// The same game as it stood after its first `steps` steps.
    pub fn rewound(&self, steps: usize) -> Record<R> {
        let mut earlier = Record::from_opening(self.setup.clone(), self.opening.clone());
        earlier.assisted = self.assisted;
        earlier.play_all(&self.log[..steps.min(self.log.len())]);
        earlier
    }

    /// Plays steps in silence, up to the first that is refused.
    pub fn play_all(&mut self, steps: &[Step<R::Action>]) {
        for &step in steps {
            if self.play(step, &mut Discard).is_err() {
                return;
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        self.state.allows_undo() && self.state.turn() != self.opening.turn()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last turn. In a turn-based game, the time that it took stays on the clock,
    /// unless that is back to before the clock started.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        let start = self.start_of_previous_turn();
        let mut earlier = self.rewound(start);
        let mut taken = self.log[start..].to_vec();
        if !R::REAL_TIME {
            taken.retain(|step| matches!(step, Step::Act(_)));
            earlier.wait(self.elapsed_ms - earlier.elapsed_ms, &mut Discard);
        }
        earlier.undone = std::mem::take(&mut self.undone);
        earlier.undone.push(taken);
        earlier.assisted = true;
        *self = earlier;
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(steps) = self.undone.pop() else { return false };
        let later = std::mem::take(&mut self.undone);
        self.play_all(&steps);
        self.undone = later;
        true
    }

    fn start_of_previous_turn(&self) -> usize {
        let mut walker = Record::from_opening(self.setup.clone(), self.opening.clone());
        let (mut previous, mut current) = (0, 0);
        for (at, &step) in self.log.iter().enumerate() {
            let turn = walker.state.turn();
            walker.play_all(&[step]);
            if walker.state.turn() != turn {
                (previous, current) = (current, at + 1);
            }
        }
        previous
    }
}
