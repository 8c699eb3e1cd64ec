//! A stronger player than the bot: it tries each move against many imagined refills, and lets the bot play on.
//!
//! The refills come from a generator of its own, so it knows no more than a player does.

use fangcun_core::{Line, Progress, Rng, Search, Status, Step};

use super::bot::{self, WIN, foresee, worth};
use crate::game::Match3;
use crate::rules::{Action, Duel, Field, Journal, Refills};

/// The moves that it looks ahead, the first included.
pub(super) const PLIES: u32 = 3;
/// The moves that stay in the running, and the futures that each has been through by the end of that round.
const ROUNDS: [(usize, u32); 3] = [(usize::MAX, 6), (7, 20), (3, 48)];
pub(super) const FUTURES_A_STEP: u32 = 48;
/// The generator's stream for imagined refills.
const IMAGINED: u32 = 4;

// In the bot's points.
const EARLY_WIN: i64 = 400;
/// For a win when the game is sure to end within sight.
const DECIDING_WIN: i64 = 20_000;
const EXTRA_MOVE: i64 = 170;

/// How one imagined future turns out.
#[derive(Clone, Copy, Default)]
pub(super) struct Future {
    pub(super) worth: i64,
    pub(super) is_won: bool,
}

/// The game's field with the refills of this future.
pub(super) fn imagined(game: &Match3, future: u32) -> Field {
    let mut field = game.field.clone();
    field.dealer.rng = Rng::new(future, IMAGINED);
    field
}

/// Whether a level is won or lost within the moves that it looks ahead.
pub(super) fn is_deciding(game: &Match3) -> bool {
    game.level().is_some() && game.moves_left <= Some(PLIES)
}

/// Plays `first`, and then the bot's moves, with the refills of this future.
pub(super) fn imagine(game: &Match3, first: Action, future: u32) -> Future {
    play_out(game, first, imagined(game, future), None)
}

/// The same, but `first` gets the refills that it really does. This is hindsight, and measures luck alone.
pub(super) fn recall(game: &Match3, first: Action, future: u32) -> Future {
    play_out(game, first, game.field.clone(), Some(Rng::new(future, IMAGINED)))
}

fn play_out(game: &Match3, first: Action, mut field: Field, mut later_refills: Option<Rng>) -> Future {
    let (journal, mut action) = (&mut Journal(None), first);
    let (mut duel, plies) = (game.duel(), plies(game));
    if duel.is_some() {
        field.tally.score = 0;
    }
    for ply in 1.. {
        let aftermath = field.play(action, journal);
        if field.meets_goals() {
            return won(&field, plies - ply);
        } else if ply == plies || !field.prepare_next_move(aftermath, journal) {
            break;
        } else if let Some(rng) = later_refills.take() {
            field.dealer.rng = rng;
        }
        if let Some(duel) = &mut duel {
            let (player, score) = (duel.player, field.tally.score);
            let is_over = duel.after_move(score, aftermath.matched_four) != Status::Playing;
            let Some((next, gain)) = greediest(&field, *duel, field.moves()) else { break };
            if is_over || duel.player != player {
                return Future { worth: i64::from(score) - if is_over { 0 } else { gain }, is_won: false };
            }
            action = next;
        } else {
            let Some(next) = bot::choose(&field) else { break };
            action = next;
            // The luck of the last move would only add noise, unless it decides the game.
            if ply + 1 == plies && !is_deciding(game) {
                field.refills = Refills::Unseen;
            }
        }
    }
    Future { worth: worth(&field), is_won: false }
}

fn won(field: &Field, spare_plies: u32) -> Future {
    Future { worth: worth(field) - WIN + EARLY_WIN * i64::from(1 + spare_plies), is_won: true }
}

/// In a duel: the one of these moves that gains most in plain sight, and its gain.
pub(super) fn greediest(field: &Field, duel: Duel, moves: Vec<Action>) -> Option<(Action, i64)> {
    let gain = |action| {
        let (after, aftermath) = foresee(field, action, &mut Journal(None));
        let extra = if aftermath.matched_four && !duel.extra { EXTRA_MOVE } else { 0 };
        (action, i64::from(after.tally.score - field.tally.score) + extra)
    };
    moves.into_iter().map(gain).max_by_key(|&(_, gain)| gain)
}

/// How far the outlook reaches here. In a duel it is to the end of the turn, and the other's first move.
fn plies(game: &Match3) -> u32 {
    match game.moves_left {
        _ if game.duel().is_some() => u32::MAX,
        Some(left) if game.target_of(1).is_none() => left.min(PLIES),
        _ => PLIES,
    }
}

pub(super) struct Candidate {
    pub(super) action: Action,
    futures: u32,
    sum: i64,
}

impl Candidate {
    pub(super) fn mean(&self) -> i64 {
        self.sum / i64::from(self.futures.max(1))
    }
}

/// Weighs every move, and the better ones longer. All meet the same futures.
pub(super) struct Outlook {
    game: Match3,
    /// Best first, as of the last round.
    pub(super) candidates: Vec<Candidate>,
    round: usize,
}

impl Outlook {
    pub(super) fn new(game: &Match3) -> Outlook {
        let candidates =
            game.legal_actions().into_iter().map(|action| Candidate { action, futures: 0, sum: 0 });
        Outlook { game: game.clone(), candidates: candidates.collect(), round: 0 }
    }
}

impl Search<Action> for Outlook {
    fn step(&mut self) -> Progress {
        let Some(&(running, futures)) = ROUNDS.get(self.round) else { return Progress::Done };
        let (game, running) = (&self.game, running.min(self.candidates.len()));
        let running = &mut self.candidates[..running];
        for _ in 0..FUTURES_A_STEP {
            let Some(candidate) = running.iter_mut().find(|candidate| candidate.futures < futures) else {
                for next in 1..running.len() {
                    let place = running[..next].partition_point(|other| other.sum > running[next].sum);
                    running[place..=next].rotate_right(1);
                }
                self.round += 1;
                break;
            };
            let future = imagine(game, candidate.action, candidate.futures);
            candidate.sum += future.worth + if future.is_won && is_deciding(game) { DECIDING_WIN } else { 0 };
            candidate.futures += 1;
        }
        Progress::Working
    }

    fn best(&self) -> Option<Line<Action>> {
        let best = self.candidates.iter().take(1).map(|candidate| Step::Act(candidate.action));
        (self.round == ROUNDS.len()).then(|| Line { steps: best.collect(), optimal: false })
    }
}
