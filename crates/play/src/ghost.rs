//! An earlier game of the same deal, played beside the person's own.

use fangcun_core::{AnyRecord, Ranking, Status};
use fangcun_scene::AnyTable;

use crate::Wake;

/// Further behind than this, it jumps and does not play its moves out.
const MOST_PLAYED_OUT: usize = 12;

pub struct Ghost {
    pub whole: Box<dyn AnyRecord>,
    keeps: Keeping,
}

enum Keeping {
    /// Its log holds the moment of each command.
    ItsOwnTime,
    /// The moment of each action.
    Pace(Vec<u32>),
    /// With the person's moves when it last looked, so that it gives none of its own away.
    AMoveBehind(Option<u32>),
}

/// Whether games of this kind are raced in time, and not move for move.
pub(crate) fn is_a_race(record: &dyn AnyRecord) -> bool {
    record.setup().mode().ranking == Ranking::Time || record.summary().time_left_ms.is_some()
}

impl Ghost {
    /// A code without its pace has its moves spread evenly over its time.
    pub(crate) fn new(whole: Box<dyn AnyRecord>, mut pace_ms: Vec<u32>, is_real_time: bool) -> Ghost {
        let count = whole.action_count() as u64;
        if pace_ms.len() as u64 != count {
            pace_ms = (1..=count).map(|done| (u64::from(whole.elapsed_ms()) * done / count) as u32).collect();
        }
        let keeps = match is_a_race(&*whole) {
            _ if is_real_time => Keeping::ItsOwnTime,
            true => Keeping::Pace(pace_ms),
            false => Keeping::AMoveBehind(None),
        };
        Ghost { whole, keeps }
    }

    /// Brings its table to where it stood when the person's game was this far on.
    pub(crate) fn keep_up(&mut self, table: &mut dyn AnyTable, person: &dyn AnyRecord) {
        let (summary, now_ms) = (person.summary(), person.elapsed_ms());
        let steps = match &mut self.keeps {
            _ if summary.status != Status::Playing => self.whole.steps(),
            Keeping::ItsOwnTime => {
                while table.plan_length() > 0 && table.record().elapsed_ms() < now_ms {
                    table.follow_plan(now_ms - table.record().elapsed_ms());
                }
                return;
            }
            // The first move starts the clock, and must not be shown before it.
            Keeping::Pace(moments) if moments.last() < Some(&now_ms) => self.whole.steps(),
            Keeping::Pace(moments) => moments.partition_point(|&ms| ms < now_ms),
            Keeping::AMoveBehind(Some(seen)) if *seen == summary.moves => return,
            Keeping::AMoveBehind(seen) => {
                *seen = Some(summary.moves);
                self.whole.steps_until(&|theirs| theirs.moves >= summary.moves.saturating_sub(1))
            }
        };
        let position = self.whole.steps().saturating_sub(table.plan_length());
        match steps.checked_sub(position).filter(|&behind| behind <= MOST_PLAYED_OUT) {
            Some(behind) => (0..behind).for_each(|_| _ = table.follow_plan(u32::MAX)),
            None => table.seek(&*self.whole, steps),
        }
    }

    /// When its next move is due, while the person's clock runs.
    pub(crate) fn wake(&self, now_ms: u32) -> Wake {
        let Keeping::Pace(moments) = &self.keeps else { return Wake::Never };
        moments
            .get(moments.partition_point(|&ms| ms < now_ms))
            .map_or(Wake::Never, |ms| Wake::After((ms - now_ms + 2).into()))
    }
}
