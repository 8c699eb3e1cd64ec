//! Measures how hard a level is.
//!
//! Neither the bot nor the random player looks at the move limit. So one game of each a seed, played on until
//! it is won, gives the win rate under every limit at once.

use std::ops::RangeInclusive;

use fangcun_core::Rng;

use super::Level;
use super::parse::MOST_MOVES;
use crate::rules::{Field, Journal, Swap};

/// In points of win rate: a level that luck wins nearly as often as skill is a dull one.
const LEAST_LEAD: u32 = 25;
const MOST_SHUFFLES_IN_100_GAMES: u32 = 30;
/// The shares of the bot's wins that fall short of two stars, and of three.
const STAR_PERCENTILES: [usize; 2] = [25, 65];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Easy, and it may be won by luck.
    Opening,
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub(super) const ALL: [Difficulty; 4] =
        [Difficulty::Opening, Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

    pub fn word(self) -> &'static str {
        ["opening", "easy", "normal", "hard"][self as usize]
    }

    /// The bot's win rate, in per cent.
    pub fn band(self) -> RangeInclusive<u32> {
        match self {
            Difficulty::Opening | Difficulty::Easy => 95..=100,
            Difficulty::Normal => 60..=80,
            Difficulty::Hard => 30..=45,
        }
    }

    /// The win rate that a suggested limit aims at, in thousandths.
    fn aim(self) -> u32 {
        [1000, 996, 720, 385][self as usize]
    }
}

/// The bot's game and the random player's, on one seed.
pub struct Trial {
    bot: Playout,
    random: Playout,
}

#[derive(Default)]
struct Playout {
    /// The move that met the goals, and the field before any bonus.
    win: Option<(u32, Field)>,
    shuffled_after: Vec<u32>,
}

impl Playout {
    fn play(mut field: Field, mut choose: impl FnMut(&Field) -> Option<Swap>) -> Playout {
        let (mut playout, journal) = (Playout::default(), &mut Journal(None));
        for number in 1..=MOST_MOVES {
            let Some(swap) = choose(&field) else { break };
            let cleared_moss = field.play(swap, journal);
            if field.meets_goals() {
                playout.win = Some((number, field));
                break;
            }
            field.prepare_next_move(cleared_moss, journal);
            playout.shuffled_after.resize(field.shuffles as usize, number);
        }
        playout
    }

    fn win_within(&self, limit: u32) -> Option<&(u32, Field)> {
        self.win.as_ref().filter(|(moves, _)| *moves <= limit)
    }
}

/// Win rates are in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub bot_wins: u32,
    pub random_wins: u32,
    /// In the bot's games.
    pub shuffles_in_100_games: u32,
    /// Whether the bot's win rate, its lead over the random player and the shuffles suit the difficulty.
    pub in_band: bool,
    /// The limit that best suits the difficulty, and the scores for two and three stars
    /// under it. `None` if the bot never wins.
    pub suggestion: Option<(u32, [u32; 2])>,
}

impl Level {
    pub fn trial(&self, seed: u32) -> Trial {
        let mut rng = Rng::new(seed, 1);
        match self.deal(seed) {
            Ok(field) => Trial {
                bot: Playout::play(field.clone(), Field::hint),
                random: Playout::play(field, |field| rng.pick(&field.swaps()).copied()),
            },
            Err(_) => Trial { bot: Playout::default(), random: Playout::default() },
        }
    }

    pub fn rate(&self, trials: &[Trial]) -> Rating {
        let share = |count: usize, scale: usize| (count * scale / trials.len().max(1)) as u32;
        let bot_wins_within =
            |limit| share(trials.iter().filter_map(|trial| trial.bot.win_within(limit)).count(), 1000);
        let bot_wins = bot_wins_within(self.moves);
        let random_wins =
            share(trials.iter().filter_map(|trial| trial.random.win_within(self.moves)).count(), 1000);
        let shuffles =
            trials.iter().flat_map(|trial| &trial.bot.shuffled_after).filter(|&&after| after < self.moves);
        let shuffles_in_100_games = share(shuffles.count(), 100);
        let band = self.difficulty.band();
        let limits = (1..=MOST_MOVES).filter(|&limit| bot_wins_within(limit) > 0);
        let limit = limits.min_by_key(|&limit| bot_wins_within(limit).abs_diff(self.difficulty.aim()));
        Rating {
            bot_wins,
            random_wins,
            shuffles_in_100_games,
            in_band: (10 * band.start()..=10 * band.end()).contains(&bot_wins)
                && (self.difficulty == Difficulty::Opening || bot_wins >= random_wins + 10 * LEAST_LEAD)
                && shuffles_in_100_games < MOST_SHUFFLES_IN_100_GAMES,
            suggestion: limit.map(|limit| (limit, star_scores(trials, limit))),
        }
    }
}

/// The bot wins at least one trial within this limit.
fn star_scores(trials: &[Trial], limit: u32) -> [u32; 2] {
    let final_score = |(moves, field): &(u32, Field)| {
        let mut field = field.clone();
        field.celebrate(limit - moves, &mut Journal(None));
        field.score
    };
    let mut scores: Vec<u32> =
        trials.iter().filter_map(|trial| trial.bot.win_within(limit)).map(final_score).collect();
    scores.sort_unstable();
    let [two, three] =
        STAR_PERCENTILES.map(|percentile| scores[scores.len() * percentile / 100].next_multiple_of(100));
    [two, three.max(two + 100)]
}
