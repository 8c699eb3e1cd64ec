//! What a seat asks of the solver: hints, solutions, proofs, a comparison, and its rival's moves.

use fangcun_core::{AnyRecord, Goal, Status};
use fangcun_scene::{Command, Yardstick};

use crate::{Driver, Happened, Job, Reply, Seat, Solver, Ticket};

pub(crate) struct Advice {
    solver: Solver,
    asked: Option<Question>,
    /// With the decision that it is for.
    rival: Option<(u32, Ticket)>,
    pub comparison: Option<Comparison>,
}

struct Question {
    command: Command,
    from: Box<dyn AnyRecord>,
    ticket: Ticket,
}

/// The player's result on a finished board, and the solver's.
pub struct Comparison {
    pub yardstick: Yardstick,
    /// The game as it stood when that board was dealt.
    pub start: Box<dyn AnyRecord>,
    pub solver: Option<Box<dyn AnyRecord>>,
    pub optimal: bool,
    ticket: Ticket,
}

impl Comparison {
    pub fn is_pending(&self) -> bool {
        !self.ticket.is_done()
    }
}

impl Advice {
    pub(crate) fn new(solver: Solver) -> Advice {
        Advice { solver, asked: None, rival: None, comparison: None }
    }

    pub(crate) fn is_thinking_about(&self, command: Command) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.command == command)
    }

    pub(crate) fn withdraw(&mut self) {
        self.asked = None;
    }

    /// For a hint, a solution or a proof. Asking again while the solver has shown nothing cancels the search.
    pub(crate) fn ask(&mut self, command: Command, seat: &mut Seat, news: &mut Vec<Happened>) {
        let (goal, steps) = match command {
            Command::Hint if seat.table.plan_length() > 0 => return show_plan(seat, news),
            Command::Solve if !seat.has_person() => return seat.hand_to(Driver::Person),
            _ if self.is_thinking_about(command) => return self.withdraw(),
            Command::ShowProof => (Goal::Proof, 0),
            _ => (Goal::Hint, usize::MAX),
        };
        let from = seat.record().rewound(steps);
        self.asked = Some(Question { command, ticket: self.solver.ask(Job::Search(goal), &*from), from });
    }

    pub(crate) fn ask_for_idle_hint(&mut self, seat: &mut Seat, news: &mut Vec<Happened>) {
        if self.asked.is_none() && seat.has_person() {
            self.ask(Command::Hint, seat, news);
        }
    }

    /// Takes in the answers that have come, and asks what the position now calls for.
    pub(crate) fn follow(&mut self, seat: &mut Seat, news: &mut Vec<Happened>) {
        if let Some(asked) = self.asked.take() {
            self.asked = asked.hear(seat, news);
        }
        self.follow_rival(seat);
        self.follow_comparison(seat);
    }

    fn follow_rival(&mut self, seat: &mut Seat) {
        if let Some((turn, ticket)) = self.rival.take_if(|(_, ticket)| ticket.is_done()) {
            let line = ticket.take().into_iter().rev().find_map(Reply::into_line);
            seat.table.plan_rival(turn, &line.unwrap_or_default());
        }
        let question = seat.table.rival_question().filter(|_| !seat.is_over());
        if question != self.rival.as_ref().map(|&(turn, _)| turn) {
            self.rival =
                question.map(|turn| (turn, self.solver.ask(Job::Search(Goal::Rival), seat.record())));
        }
    }

    fn follow_comparison(&mut self, seat: &Seat) {
        let Some(yardstick) = seat.table.yardstick() else { return self.comparison = None };
        let comparison = self.comparison.get_or_insert_with(|| {
            let (record, level) = (seat.record(), seat.record().summary().level);
            let start = record.rewound(record.steps_until(&|earlier| earlier.level >= level));
            let ticket = self.solver.ask(Job::Search(Goal::Best), &*start);
            Comparison { yardstick, start, solver: None, optimal: false, ticket }
        });
        if let Some((record, optimal)) = comparison.ticket.take_game(&*comparison.start) {
            (comparison.solver, comparison.optimal) = (Some(record), optimal);
        }
    }
}

impl Question {
    /// Gives itself back while there is more to hear.
    fn hear(self, seat: &mut Seat, news: &mut Vec<Happened>) -> Option<Question> {
        let found = self.ticket.take_game(&*self.from).map(|(record, _)| record);
        let is_done = self.ticket.is_done();
        if self.command == Command::ShowProof {
            match found.filter(|record| record.summary().status == Status::Won) {
                Some(proof) => {
                    if !seat.is_over() {
                        seat.table.mark_assisted();
                    }
                    news.extend([Happened::Helped, Happened::Proved(proof)]);
                    return None;
                }
                None if is_done => news.push(Happened::NoProof),
                None => {}
            }
            return (!is_done).then_some(self);
        }
        if let Some(longer) = found {
            let shown = seat.table.plan_length();
            if !seat.table.adopt_plan(&*longer) {
                return None;
            }
            // A search's last word may only confirm the plan on screen.
            if self.command == Command::Hint && seat.table.plan_length() != shown {
                show_plan(seat, news);
            }
        }
        if is_done && seat.table.plan_length() == 0 && !seat.is_over() {
            news.push(Happened::NoHint);
        } else if is_done && self.command == Command::Solve {
            seat.table.mark_assisted();
            seat.hand_to(Driver::Solver);
            news.push(Happened::Helped);
        }
        (!is_done).then_some(self)
    }
}

fn show_plan(seat: &mut Seat, news: &mut Vec<Happened>) {
    if seat.table.plan_length() > 0 {
        seat.table.show_plan();
        news.push(Happened::Helped);
    }
}
