//! The judge of gems and emoji.
//!
//! The outlook picks the best move. Then that and the played one meet the same fresh futures, which measures the
//! gap between them and its noise. In a level, the bot's games from here turn that gap into a chance to win.

use fangcun_core::{Grade, Judge, Phrase, Progress, Search, Step, Verdict, Worth, text};

use super::bot::{choose, foresee, worth};
use super::outlook::{FUTURES_A_STEP, Outlook, PLIES, imagine, imagined, is_deciding, recall};
use super::rating::moves_to_win;
use super::why::{Facts, praise, regret};
use super::{moves, puzzle};
use crate::game::Match3;
use crate::rules::{Action, Journal};

const FUTURES: u32 = 80;
/// Those before it chose the best move, and would flatter it.
const FIRST_FRESH_FUTURE: u32 = 1000;
/// The bot's moves that go into a chance to win, and into one slice of it.
const CHANCE_MOVES: u32 = 1200;
const CHANCE_MOVES_A_STEP: u32 = 120;
const FEWEST_GAMES: u32 = 40;
/// The least that a move is taken to be worth, in the bot's points.
const LEAST_PACE: i64 = 100;
/// The least sure losses of a good move, an inaccuracy, a mistake and a blunder: in points of the chance to win,
const CHANCE_BOUNDS: [u32; 4] = [0, 3, 7, 15];
/// and in hundredths of what a move is worth.
const TEMPO_BOUNDS: [u32; 4] = [0, 25, 70, 150];

#[derive(Default)]
pub(super) struct Coach {
    case: Option<Case>,
}

impl Judge<Match3> for Coach {
    fn step(&mut self, before: &Match3, played: &[Step<Action>]) -> Option<Verdict<Vec<Step<Action>>>> {
        let played = played.iter().find_map(|step| step.action())?;
        if before.puzzle().is_some() {
            return Some(judge_puzzle(before, played));
        }
        self.case.take_if(|case| case.played != played || case.game != *before);
        self.case.get_or_insert_with(|| Case::new(before, played)).step()
    }
}

/// Sums over futures of one measure: for the best move, the played one, and the played one as it really fell.
#[derive(Default)]
struct Sums {
    best: i64,
    played: i64,
    real: i64,
    squared_gaps: i64,
}

impl Sums {
    fn add(&mut self, [best, played, real]: [i64; 3]) {
        self.best += best;
        self.played += played;
        self.real += real;
        self.squared_gaps += (best - played).pow(2);
    }

    fn value(&self) -> i64 {
        self.best.max(self.played) / i64::from(FUTURES)
    }

    /// Less so many standard errors.
    fn gap(&self, errors: i64) -> i64 {
        let (count, sum) = (i64::from(FUTURES), self.best - self.played);
        let spread = (self.squared_gaps - sum / count * sum).max(0).unsigned_abs().isqrt() as i64;
        ((sum - errors * spread) / count).max(0)
    }

    fn luck(&self) -> i64 {
        (self.real - self.played) / i64::from(FUTURES)
    }
}

/// The work on one move.
struct Case {
    game: Match3,
    played: Action,
    outlook: Outlook,
    futures: u32,
    worths: Sums,
    /// 100 for each.
    wins: Sums,
    /// How many moves each of the bot's games from here took to win.
    games: Vec<Option<u32>>,
}

impl Case {
    fn new(game: &Match3, played: Action) -> Case {
        let (outlook, (worths, wins)) = (Outlook::new(game), Default::default());
        Case { game: game.clone(), played, outlook, futures: 0, worths, wins, games: Vec::new() }
    }

    fn step(&mut self) -> Option<Verdict<Vec<Step<Action>>>> {
        if self.outlook.step() != Progress::Done {
            return None;
        }
        let (game, played) = (&self.game, self.played);
        let best = self.outlook.candidates.first().map(|best| best.action);
        let best = best.filter(|&best| !game.is_one_move(best, played)).unwrap_or(played);
        if self.futures < FUTURES {
            for _ in 0..FUTURES_A_STEP / 3 {
                let number = FIRST_FRESH_FUTURE + self.futures;
                let own = imagine(game, played, number);
                let three = [
                    if best == played { own } else { imagine(game, best, number) },
                    own,
                    recall(game, played, number),
                ];
                self.worths.add(three.map(|future| future.worth));
                self.wins.add(three.map(|future| 100 * i64::from(future.is_won)));
                self.futures += 1;
            }
            return None;
        }
        let left = game.moves_left.filter(|_| game.level().is_some() && !is_deciding(game));
        if let Some(left) =
            left.filter(|left| (self.games.len() as u32) < FEWEST_GAMES.max(CHANCE_MOVES / left))
        {
            for _ in 0..CHANCE_MOVES_A_STEP.div_ceil(left) {
                self.games.push(moves_to_win(imagined(game, self.games.len() as u32), left + 1));
            }
            return None;
        }
        Some(self.verdict(best, left))
    }

    /// In thousandths.
    fn chance_within(&self, limit: u32) -> i64 {
        (1000 * self.games.iter().flatten().filter(|&&moves| moves <= limit).count() / self.games.len())
            as i64
    }

    /// `left` are the moves of a level whose end is out of sight.
    fn verdict(&self, best: Action, left: Option<u32>) -> Verdict<Vec<Step<Action>>> {
        let (game, played, worths, wins) = (&self.game, self.played, &self.worths, &self.wins);
        let gain = worths.value() - if game.duel().is_some() { 0 } else { worth(&game.field) };
        let pace = LEAST_PACE.max(gain / i64::from(game.moves_left.unwrap_or(PLIES).clamp(1, PLIES)));
        let tempo = |errors| (100 * worths.gap(errors) / pace) as u32;
        let by_tempo = Grade::of_loss(tempo(2), TEMPO_BOUNDS);
        // Wasting a move costs nothing in a game that is as good as won or lost, but it is no good move either.
        let by_chance = |sure_loss: i64| {
            Grade::of_loss(sure_loss as u32, CHANCE_BOUNDS).max(by_tempo.min(Grade::Inaccuracy))
        };
        let (measure, value, loss, luck, grade) = match left {
            Some(left) => {
                let value = self.chance_within(left) / 10;
                let three_moves = self.chance_within(left + 1) - self.chance_within(left - 2);
                let chance = |worth: i64| three_moves * worth / (30 * pace);
                let loss = chance(worths.gap(0)).min(value);
                let luck = chance(worths.luck()).clamp(loss - value, 100 + loss - value);
                (Worth::Chance, value, loss, luck, by_chance(chance(worths.gap(2)).min(value)))
            }
            None if is_deciding(game) => {
                (Worth::Chance, wins.value(), wins.gap(0), wins.luck(), by_chance(wins.gap(2)))
            }
            None => (Worth::Points, gain, worths.gap(0), worths.luck(), by_tempo),
        };
        let lead = if is_deciding(game) && wins.best != wins.played { wins } else { worths };
        let is_best = lead.best <= lead.played;
        let (best, grade) = if is_best { (played, Grade::Best) } else { (best, grade) };
        let slip = tempo(1).max(if is_deciding(game) { 3 * wins.gap(1) as u32 } else { 0 });
        // What was in plain sight counts in full against accuracy, and what takes looking ahead counts a third.
        let slip = (slip + 2 * slip.min((200 * self.visible_gap() / pace).min(1000) as u32)) / 3;
        let why = if grade <= Grade::Good { praise(game, played) } else { regret(game, played, best) };
        Verdict {
            worth: measure,
            value: value as i32,
            loss: if is_best { 0 } else { loss as u32 },
            grade,
            accuracy: if is_best { 100 } else { (100 * 60 / (60 + slip + slip * slip / 100)) as u8 },
            exact: false,
            fine: is_best && self.is_hard_to_find(pace),
            luck: Some(luck as i32),
            ..sure_verdict(played, best, why)
        }
    }

    /// What the played move gives away against the bot's, before any refill.
    fn visible_gap(&self) -> i64 {
        let field = &self.game.field;
        let seen = |action| worth(&foresee(field, action, &mut Journal(None)).0);
        choose(field).map_or(0, |best| seen(best) - seen(self.played)).max(0)
    }

    /// Whether the played move stands well clear of the rest, though another clears more.
    fn is_hard_to_find(&self, pace: i64) -> bool {
        let [first, second, ..] = &self.outlook.candidates[..] else { return false };
        let cleared = |action| Facts::of(&self.game, action).cleared;
        self.game.is_one_move(first.action, self.played)
            && 2 * (first.mean() - second.mean()) >= pace
            && self.outlook.candidates.iter().any(|other| cleared(other.action) > cleared(self.played))
    }
}

/// For a move that is sure to win.
fn sure_verdict(played: Action, best: Action, why: Phrase) -> Verdict<Vec<Step<Action>>> {
    Verdict {
        played: moves::write(played),
        best: moves::write(best),
        better: vec![Step::Act(best)],
        worth: Worth::Chance,
        value: 100,
        loss: 0,
        grade: Grade::Best,
        accuracy: 100,
        exact: true,
        fine: false,
        why,
        luck: None,
        finesse_faults: None,
    }
}

/// Nothing is hidden in a puzzle, so a full search decides.
fn judge_puzzle(game: &Match3, played: Action) -> Verdict<Vec<Step<Action>>> {
    let left = game.moves_left.unwrap_or(0);
    if puzzle::win_after(&game.field, played, left).is_some() {
        let why = if left > 1 {
            text("This keeps the win in reach", "这一步走对了，仍然有解").into()
        } else {
            praise(game, played)
        };
        sure_verdict(played, played, why)
    } else if let Some(answer) = puzzle::win(&game.field, left) {
        let why = text("After this, the goal is out of reach", "走了这一步就无解了").into();
        Verdict { loss: 100, grade: Grade::Blunder, accuracy: 0, ..sure_verdict(played, answer[0], why) }
    } else {
        let why = text("The goal was out of reach already", "之前就已经无解了").into();
        Verdict { value: 0, ..sure_verdict(played, played, why) }
    }
}
