//! The bot, which also gives the hints, and the prover of fair deals.
//!
//! Both play each legal swap on a copy of the real field and rate what is left. The bot's copy is blind to
//! refills; the prover's is not.

use fangcun_core::{Cell, Discard, Goal, Line, Progress, Rng, Rules, Search, Solver, Status, Step};

use crate::rules::{
    Action, Aim, Board, Content, Field, Journal, Match3, Piece, Power, Swap, fire_when_swapped,
};

/// The bot's time over a move in a timed game, which is about a quick player's.
const MOVE_MS: u32 = 1500;
const PROOF_ATTEMPTS: u32 = 8;
const PROOF_MOVES_A_STEP: u32 = 8;
/// Enough to change the choice between swaps that are about as good.
const PROOF_NOISE: u32 = 120;

// Worths are in points, where a gem in a first match scores 10.
const WIN: i64 = 1 << 40;
const WANTED_GEM: i64 = 45;
const WANTED_LAYER: i64 = 100;
/// More for ice on the rim, where fewer matches reach.
const RIM: i64 = 25;
const OTHER_LAYER: i64 = 35;
const MOSS: i64 = 70;
const PEARL_STEP: i64 = 130;
/// More than the new pearl that comes in at the top costs.
const PEARL: i64 = 16 * PEARL_STEP;
const STRIPED: i64 = 110;
const BOMB: i64 = 170;
const RAINBOW: i64 = 330;
const SPECIALS_SIDE_BY_SIDE: i64 = 160;
const MOST_SPECIALS: i64 = 900;

/// How good a position is for the level's goals, or for the score where there are none.
fn worth(field: &Field) -> i64 {
    let board = &field.board;
    let wants = |wanted| field.goals.iter().flatten().any(|&(aim, _)| aim == wanted);
    let (wants_ice, wants_pearls, is_endless) =
        (wants(Aim::Ice), wants(Aim::Pearls), field.goals[0].is_none());
    let crate_layer = if wants(Aim::Crates) { WANTED_LAYER } else { OTHER_LAYER };
    let moss = if wants(Aim::Moss) { WANTED_LAYER + MOSS } else { MOSS };
    let points = i64::from(field.score) / if is_endless { 1 } else { 8 };
    if field.meets_goals() {
        return WIN + points;
    }
    let (mut work, mut specials) = (0, 0);
    for &(aim, total) in field.goals.iter().flatten() {
        let short = |done: u32| i64::from(total.saturating_sub(done));
        work += match aim {
            Aim::Score => short(field.score),
            Aim::Colour(colour) => WANTED_GEM * short(field.collected[usize::from(colour)]),
            Aim::Pearls => PEARL * short(field.pearls),
            _ => 0,
        };
    }
    for cell in board.cells() {
        let tile = board[cell];
        if tile.ice > 0 && wants_ice {
            let rims = [cell.column == 0, cell.column + 1 == board.width(), cell.row + 1 == board.height()];
            work +=
                i64::from(tile.ice) * (WANTED_LAYER + RIM * rims.iter().filter(|&&rim| rim).count() as i64);
        }
        match tile.content {
            Content::Piece(_) if tile.chained => work += OTHER_LAYER,
            Content::Piece(Piece::Gem { power: Power::Plain, .. }) | Content::Hole | Content::Empty => {}
            Content::Piece(Piece::Pearl) if wants_pearls => work += PEARL_STEP * steps_to_exit(board, cell),
            Content::Piece(piece) => specials += special_worth(board, cell, piece),
            Content::Crate(layers) => work += crate_layer * i64::from(layers),
            Content::Moss => work += moss,
            _ => {}
        }
    }
    // Specials are worth keeping only for the work that is left, and only so many can ever be used.
    let useful = if is_endless { MOST_SPECIALS } else { MOST_SPECIALS.min(work / 3) };
    points - work + specials.min(useful)
}

/// A step sideways counts as three down, since it needs a match in just the right place.
fn steps_to_exit(board: &Board, pearl: Cell) -> i64 {
    let exits = (0..board.width()).filter(|&column| board.has_exit_in(column));
    let across = exits.map(|column| column.abs_diff(pearl.column)).min().unwrap_or(0);
    i64::from(board.height() - pearl.row + 3 * across)
}

fn special_worth(board: &Board, cell: Cell, piece: Piece) -> i64 {
    let alone = match piece {
        Piece::Gem { power: Power::Bomb, .. } => BOMB,
        Piece::Gem { .. } => STRIPED,
        Piece::Rainbow => RAINBOW,
        Piece::LitBomb { .. } | Piece::Pearl => return 0,
    };
    let is_special =
        |other: Cell| board.contains(other) && board[other].loose_piece().is_some_and(Piece::is_special);
    let paired =
        is_special(Cell::new(cell.column + 1, cell.row)) || is_special(Cell::new(cell.column, cell.row + 1));
    alone + if paired { SPECIALS_SIDE_BY_SIDE } else { 0 }
}

/// The swap that leaves the best position, and the lowest on the board of any that tie.
fn best_swap(field: &Field, mut noise: impl FnMut() -> u32) -> Option<Swap> {
    let mut swaps = field.swaps();
    for at in 0..swaps.len() {
        // A pair's effect is centred where the moved piece lands, so each way round is a move of its own.
        let (from, to) = (swaps[at].from(), swaps[at].to());
        let pieces = field.board[from].piece().zip(field.board[to].piece());
        if pieces.is_some_and(|(a, b)| a != Piece::Rainbow && b != Piece::Rainbow && fire_when_swapped(a, b))
        {
            swaps.extend(Swap::new(to, from));
        }
    }
    swaps.into_iter().max_by_key(|&swap| {
        let mut trial = field.clone();
        trial.play(swap, &mut Journal(None));
        worth(&trial) + i64::from(noise())
    })
}

impl Field {
    pub(crate) fn hint(&self) -> Option<Swap> {
        let mut seen = self.clone();
        seen.blind = true;
        best_swap(&seen, || 0)
    }
}

impl Match3 {
    /// A good swap, chosen from what the player sees.
    pub fn hint(&self) -> Option<Swap> {
        self.field.hint().filter(|&swap| self.is_legal(swap))
    }
}

impl Solver for Match3 {
    fn bot_line(&self) -> Vec<Step<Action>> {
        let Some(swap) = self.hint() else { return Vec::new() };
        let pause = self.summary().time_left_ms.map(|_| Step::Wait(MOVE_MS));
        [Step::Act(swap.into())].into_iter().chain(pause).collect()
    }

    fn search(&self, goal: Goal) -> Option<Box<dyn Search<Action>>> {
        match goal {
            Goal::Hint => Some(
                Line {
                    steps: self.hint().map(|swap| Step::Act(swap.into())).into_iter().collect(),
                    optimal: false,
                }
                .into_search(),
            ),
            Goal::Proof if !self.goals().is_empty() => Some(Box::new(Prover {
                start: self.clone(),
                game: self.clone(),
                steps: Vec::new(),
                attempt: 0,
                rng: Rng::new(0, 1),
            })),
            _ => None,
        }
    }
}

/// Plays the level greedily with the refills in sight, and again with some noise each time that it loses.
struct Prover {
    start: Match3,
    game: Match3,
    steps: Vec<Step<Action>>,
    attempt: u32,
    rng: Rng,
}

impl Search<Action> for Prover {
    fn step(&mut self) -> Progress {
        for _ in 0..PROOF_MOVES_A_STEP {
            if self.game.summary().status == Status::Won || self.attempt == PROOF_ATTEMPTS {
                return Progress::Done;
            }
            let noise = if self.attempt == 0 { 0 } else { PROOF_NOISE };
            match best_swap(&self.game.field, || self.rng.below(noise)) {
                Some(swap) if self.game.apply(swap.into(), &mut Discard).is_ok() => {
                    self.steps.push(Step::Act(swap.into()))
                }
                _ => {
                    self.game = self.start.clone();
                    self.steps.clear();
                    self.attempt += 1;
                }
            }
        }
        Progress::Working
    }

    fn best(&self) -> Option<Line<Action>> {
        (self.game.summary().status == Status::Won)
            .then(|| Line { steps: self.steps.clone(), optimal: false })
    }
}
