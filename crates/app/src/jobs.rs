//! Solver jobs. A request and its replies are lines of text that carry codes, so they can cross to a thread.

use fangcun_core::{AnyRecord, AnySearch, FairDeal, Goal, Progress};
use fangcun_scene::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    /// Finds a fair seed.
    Deal,
    Hint,
    /// A hint that is then played out.
    Solve,
    Proof,
    /// The best line on a board that the player has finished.
    Compare,
}

impl Job {
    const ALL: [Job; 5] = [Job::Deal, Job::Hint, Job::Solve, Job::Proof, Job::Compare];

    /// The job behind a tool's command.
    pub(crate) fn of(command: Command) -> Option<Job> {
        match command {
            Command::Hint => Some(Job::Hint),
            Command::Solve => Some(Job::Solve),
            Command::ShowProof => Some(Job::Proof),
            _ => None,
        }
    }
}

/// The shell's end. One job runs at a time, and a reply to any earlier one is dropped.
#[derive(Default)]
pub(crate) struct Jobs {
    serial: u32,
    pub running: Option<Job>,
}

pub(crate) struct Reply {
    pub job: Job,
    pub last: bool,
    pub optimal: bool,
    pub record: Option<Box<dyn AnyRecord>>,
}

impl Jobs {
    pub(crate) fn request(&mut self, job: Job, from: &dyn AnyRecord) -> String {
        self.serial += 1;
        self.running = Some(job);
        format!("{} {} {}", self.serial, job as u8, from.code())
    }

    /// The request that stops the worker, if it has anything to stop.
    pub(crate) fn cancel(&mut self) -> Option<String> {
        self.running.take().map(|_| String::new())
    }

    pub(crate) fn read(&mut self, reply: &str) -> Option<Reply> {
        let mut words = reply.split(' ');
        let job = self.running.filter(|_| words.next() == Some(&self.serial.to_string()))?;
        let (last, optimal) = (words.next()? == "true", words.next()? == "true");
        if last {
            self.running = None;
        }
        Some(Reply {
            job,
            last,
            optimal,
            record: fangcun_catalog::read_code(words.next()?).ok().map(|(_, record)| record),
        })
    }
}

/// The solver's end, on a thread of its own or in slices on the page's.
#[derive(Default)]
pub struct Worker {
    /// The request's serial number, and its search if the game has one.
    job: Option<(String, Option<Box<dyn AnySearch>>)>,
}

impl Worker {
    /// Drops the job in hand for this one.
    pub fn accept(&mut self, request: &str) {
        self.job = request.split_once(' ').map(|(serial, rest)| (serial.to_owned(), search_for(rest)));
    }

    pub fn is_idle(&self) -> bool {
        self.job.is_none()
    }

    /// Works for a few milliseconds, and may have a reply for [`Msg::Solver`](crate::Msg::Solver).
    pub fn step(&mut self) -> Option<String> {
        let (serial, search) = self.job.as_mut()?;
        let progress = search.as_mut().map_or(Progress::Done, |search| search.step());
        if progress == Progress::Working {
            return None;
        }
        let answer = search.as_ref().and_then(|search| search.best());
        let (optimal, code) = answer.map(|answer| (answer.optimal, answer.record.code())).unwrap_or_default();
        let reply = format!("{serial} {} {optimal} {code}", progress == Progress::Done);
        self.job.take_if(|_| progress == Progress::Done);
        Some(reply)
    }
}

fn search_for(request: &str) -> Option<Box<dyn AnySearch>> {
    let (job, code) = request.split_once(' ')?;
    let (game, record) = fangcun_catalog::read_code(code).ok()?;
    match Job::ALL.get(job.parse::<usize>().ok()?)? {
        Job::Deal => Some(Box::new(FairDeal::new(game.engine, record.setup().clone()))),
        Job::Hint | Job::Solve => record.search(Goal::Hint),
        Job::Proof => record.search(Goal::Proof),
        Job::Compare => record.search(Goal::Best),
    }
}
