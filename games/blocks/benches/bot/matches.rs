//! Two rivals against each other, through the rules and at their own paces.

use fangcun_blocks::{Blocks, SPEC};
use fangcun_core::{Discard, Json, Progress, Rules, Setup, Status, Step};

/// How often a seat with no plan is asked again.
const GLANCE_MS: u32 = 16;

pub(crate) struct Match {
    /// By the first seat.
    pub(crate) is_won: bool,
    /// The first seat's pieces and attack, and the milliseconds of play.
    pub(crate) totals: [u32; 3],
}

pub(crate) fn play(rungs: [u32; 2], seed: u32) -> Match {
    let setup = Setup::new(&SPEC, seed).with_mode("versus").expect("a known mode");
    let mut game = Blocks::deal(&setup).expect("a plain deal");
    // Each seat's turn, and its steps for it, last first.
    let mut plans = [(None, Vec::new()), (None, Vec::new())];
    let mut played_ms = 0;
    while game.summary().status == Status::Playing {
        for (seat, (turn, steps)) in plans.iter_mut().enumerate() {
            if turn.replace(game.seat_turn(seat)) != *turn {
                let line = game.rival_search(rungs[seat], seat).and_then(|mut search| {
                    while search.step() != Progress::Done {}
                    search.best()
                });
                *steps = line.into_iter().flat_map(|line| line.steps).rev().collect();
            }
        }
        let due = |steps: &[_]| match steps.last() {
            Some(&Step::Wait(ms)) => ms,
            Some(Step::Act(_)) => 0,
            None => GLANCE_MS,
        };
        let ms = due(&plans[0].1).min(due(&plans[1].1));
        played_ms += if game.ready_in_ms() == 0 { ms } else { 0 };
        game.wait(ms, &mut Discard);
        for (_, steps) in &mut plans {
            match steps.pop() {
                Some(Step::Wait(planned)) if planned > ms => steps.push(Step::Wait(planned - ms)),
                Some(Step::Act(action)) => _ = game.apply(action, &mut Discard),
                _ => {}
            }
        }
    }
    let (summary, mut state) = (game.summary(), Json::object());
    game.describe(&mut state);
    let attack = state.get("attack").as_u32().expect("a match counts attack");
    Match { is_won: summary.status == Status::Won, totals: [summary.moves, attack, played_ms] }
}
