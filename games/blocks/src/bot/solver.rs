//! The bot as the shell and the program ask for it.

use fangcun_core::{Discard, Goal, Json, Judge, Line, Rules, Search, Solver, Step};

use super::choice::Choice;
use super::judge::BlocksJudge;
use super::ladder::Decision;
use super::par::Par;
use super::puzzle::Answer;
use super::routes::Handling;
use crate::rules::{Action, Blocks, Player};

/// Hints and demos think on the page's own thread, so their beam is narrow.
const BOT_WIDTH: usize = 12;

fn piece_line(player: &Player) -> Vec<Step<Action>> {
    let choices = player.choices(Handling::Fluent, player.row_micros() == 0);
    let firsts: Vec<_> = choices.iter().map(|choice| (choice.placement, choice.ease())).collect();
    let best = player.beam(&firsts, BOT_WIDTH).and_then(|beam| beam.finish().leaders().first().copied());
    best.map_or(Vec::new(), |best| choices[best.first].watchable_steps(player))
}

impl Blocks {
    /// The first seat when its commands are next taken, and the milliseconds until then.
    fn when_ready(&self) -> (Player, u32) {
        let (mut game, mut ms) = (self.clone(), 0);
        while game.ready_in_ms() > 0 && game.clock_runs() {
            ms += game.wait(game.ready_in_ms(), &mut Discard);
        }
        (game.player, ms)
    }

    /// The first seat's steps, after any wait that must come first.
    fn when_ready_do(&self, steps: &dyn Fn(&Player) -> Vec<Step<Action>>) -> Vec<Step<Action>> {
        let (player, ms) = self.when_ready();
        (ms > 0).then_some(Step::Wait(ms)).into_iter().chain(steps(&player)).collect()
    }

    /// A number that changes whenever this seat has a new piece to decide on.
    pub fn seat_turn(&self, seat: usize) -> u32 {
        self.seat(seat).pieces + self.versus.as_ref().map_or(0, |versus| versus.round)
    }

    /// What the rival of this rung would do in this seat of a match.
    pub fn rival_search(&self, rung: u32, seat: usize) -> Option<Box<dyn Search<Action>>> {
        Some(Box::new(Decision::new(rung, self.seat(seat), seat, self.ready_in_ms())?))
    }
}

fn every_choice(player: &Player) -> Vec<Choice> {
    player.choices(Handling::Exact, player.row_micros() == 0)
}

impl Solver for Blocks {
    /// One piece.
    fn bot_line(&self) -> Vec<Step<Action>> {
        let answer = Answer::new(&self.player, false).and_then(Answer::first_piece);
        answer.unwrap_or_else(|| self.when_ready_do(&piece_line))
    }

    fn search(&self, goal: Goal) -> Option<Box<dyn Search<Action>>> {
        match goal {
            Goal::Hint | Goal::Proof | Goal::Puzzle if self.player.task.is_some() => {
                Some(Box::new(Answer::new(&self.player, goal == Goal::Puzzle)?))
            }
            Goal::Par => {
                Some(Box::new(Par { player: self.player.clone(), bot: piece_line, steps: Vec::new() }))
            }
            Goal::Hint => Some(Line { steps: self.bot_line(), optimal: false }.into_search()),
            Goal::Rival => self.rival_search(self.rival(), 1),
            _ => None,
        }
    }

    fn legal_moves(&self) -> Vec<Json> {
        every_choice(&self.when_ready().0).iter().map(|choice| choice.placement.to_json()).collect()
    }

    fn read_move(&self, written: &Json) -> Option<Vec<Step<Action>>> {
        let named =
            every_choice(&self.when_ready().0).into_iter().filter(|it| it.placement.is_named_by(written));
        let choice = named.max_by_key(|choice| choice.placement.spin)?;
        let mut steps = self.when_ready_do(&|player| choice.watchable_steps(player));
        // A match judges a top-out when its tick is over.
        steps.extend(self.versus.is_some().then_some(Step::Wait(1)));
        Some(steps)
    }

    fn judge(&self) -> Option<Box<dyn Judge<Blocks>>> {
        Some(Box::new(BlocksJudge::default()))
    }
}
