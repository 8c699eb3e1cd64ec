//! A board in play, and the cascade that a swap starts. It knows nothing of modes, move limits or clocks.

use fangcun_core::Rng;

use super::board::{Grid, MOST_COLOURS};
use super::clearing::{Clearing, Outcome, moss_frontier, special_for};
use super::event::Journal;
use super::goals::Goals;
use super::gravity::Gravity;
use super::matching::{ColourMap, fire_when_swapped};
use super::{Aim, Blocker, Board, CascadeStep, Content, Event, Match, Piece, Power, Swap};

const PIECE_POINTS: u32 = 10;
const LAYER_POINTS: u32 = 20;
const PEARL_POINTS: u32 = 200;
const SPARE_MOVE_POINTS: u32 = 100;
/// From this step on, new gems complete no run, so that a cascade runs out of things to clear.
const CALM_FROM_STEP: u32 = 30;
/// Each bonus round can leave new specials, so the celebration needs an end.
const MOST_BONUS_ROUNDS: u32 = 4;

/// What a big match does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Nothing more than a small one.
    Plain,
    Specials,
    Emoji {
        diagonals: bool,
    },
}

/// What starts a cascade.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spark {
    Swap(Swap),
    EverySpecial,
}

/// Holds nothing on the heap, so that a bot can copy it for each swap that it tries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) board: Board,
    pub(crate) style: Style,
    pub(crate) colours: u8,
    pub(crate) rng: Rng,
    /// Leaves new gems unseen and the generator alone.
    pub(crate) blind: bool,
    pub(crate) goals: Goals,
    pub(crate) score: u32,
    pub(crate) collected: [u32; MOST_COLOURS],
    pub(crate) pearls: u32,
    pub(crate) shuffles: u32,
    /// Pearls still to come. Each one collected makes the next one due.
    pearls_in_store: u8,
    pearls_due: u8,
}

impl Field {
    /// Colours the board's unseen gems. `None` if that cannot give a legal swap and no match.
    pub(crate) fn deal(board: Board, style: Style, colours: u8, goals: Goals, seed: u32) -> Option<Field> {
        let wanted =
            goals.iter().flatten().find(|(aim, _)| *aim == Aim::Pearls).map_or(0, |&(_, total)| total);
        let drawn = board.count(|tile| tile.piece() == Some(Piece::Pearl));
        let mut field = Field {
            board,
            style,
            colours,
            rng: Rng::new(seed, 0),
            blind: false,
            goals,
            score: 0,
            collected: [0; _],
            pearls: 0,
            shuffles: 0,
            pearls_in_store: wanted.saturating_sub(drawn) as u8,
            pearls_due: 0,
        };
        field.paint_playable().then_some(field)
    }

    pub(crate) fn colour_map(&self) -> ColourMap {
        ColourMap::new(&self.board, self.style == Style::Emoji { diagonals: true })
    }

    pub(crate) fn swaps(&self) -> Vec<Swap> {
        self.colour_map().swaps(&self.board, usize::MAX)
    }

    /// Plays a legal swap until the board is at rest, and says whether it cleared any moss.
    pub(crate) fn play(&mut self, swap: Swap, journal: &mut Journal) -> bool {
        self.board.exchange(swap.from(), swap.to());
        self.cascade(Spark::Swap(swap), journal)
    }

    fn cascade(&mut self, spark: Spark, journal: &mut Journal) -> bool {
        let (mut travelled, mut cleared_moss) = (Grid::filled(0), false);
        for number in 1.. {
            let before = journal.is_kept().then(|| self.board.clone());
            let (matches, outcome) = self.clear((number == 1).then_some(spark), &travelled);
            if outcome.is_empty() {
                break;
            }
            cleared_moss |= outcome.hits.iter().any(|hit| hit.blocker == Blocker::Moss);
            let points = self.tally(&outcome, number);
            let mut falls;
            (travelled, falls) = Gravity::settle(&mut self.board, &mut self.pearls_due, journal.is_kept());
            if !self.blind {
                self.paint(number >= CALM_FROM_STEP);
            }
            let Some(board) = before else { continue };
            for fall in &mut falls {
                fall.piece =
                    fall.path.last().and_then(|&cell| self.board[cell].piece()).unwrap_or(fall.piece);
            }
            let Outcome { converted, blasts, cleared, hits, pearls, made } = outcome;
            let step = CascadeStep {
                number,
                half_multiplier: self.half_multiplier(number),
                board,
                matches,
                converted,
                blasts,
                cleared,
                hits,
                pearls,
                made,
                inked: Default::default(),
                koi: Vec::new(),
                points,
                score: self.score,
                goals: self.objectives().collect(),
                falls,
            };
            journal.note(|| Event::Step(Box::new(step)));
        }
        cleared_moss
    }

    fn clear(&mut self, spark: Option<Spark>, travelled: &Grid<u8>) -> (Vec<Match>, Outcome) {
        let swap = if let Some(Spark::Swap(swap)) = spark { Some(swap) } else { None };
        let pair = swap.filter(|swap| {
            let pieces = self.board[swap.from()].piece().zip(self.board[swap.to()].piece());
            pieces.is_some_and(|(a, b)| fire_when_swapped(a, b))
        });
        // A pair is spent on its own effect, even where one of the two lands in a run.
        let mut matches = if pair.is_some() { Vec::new() } else { self.colour_map().matches() };
        if self.style == Style::Specials {
            for found in &mut matches {
                found.leaves = special_for(found, &self.board, swap, travelled);
            }
        }
        let mut clearing = Clearing::new(&mut self.board);
        if self.style == Style::Specials {
            clearing.take_what_landed();
        }
        if let Some(pair) = pair {
            clearing.fire_pair(pair);
        } else if spark == Some(Spark::EverySpecial) {
            clearing.fire_every_special();
        }
        for found in &matches {
            clearing.clear_match(found);
            if matches!(self.style, Style::Emoji { .. }) {
                clearing.explode(found);
            }
        }
        (matches, clearing.finish())
    }

    fn half_multiplier(&self, step: u32) -> u32 {
        match self.style {
            Style::Emoji { .. } => step.max(2),
            Style::Plain | Style::Specials => 2 * step.min(5),
        }
    }

    /// Adds a step to the score and the goals, and returns its points.
    fn tally(&mut self, outcome: &Outcome, step: u32) -> u32 {
        let mut pieces = 0;
        for cleared in &outcome.cleared {
            // A lit bomb scored with its first blast.
            pieces += u32::from(!matches!(cleared.piece, Piece::LitBomb { .. }));
            if let Some(colour) = cleared.piece.colour() {
                self.collected[usize::from(colour)] += 1;
            }
        }
        let pearls = outcome.pearls.len() as u8;
        let released = pearls.min(self.pearls_in_store);
        self.pearls += u32::from(pearls);
        self.pearls_in_store -= released;
        self.pearls_due += released;
        let points = PIECE_POINTS * pieces * self.half_multiplier(step) / 2
            + LAYER_POINTS * outcome.hits.len() as u32
            + PEARL_POINTS * u32::from(pearls);
        self.score = self.score.saturating_add(points);
        points
    }

    /// Grows the moss and shuffles a stuck board. False if the moss has left no room for a swap.
    pub(crate) fn prepare_next_move(&mut self, cleared_moss: bool, journal: &mut Journal) -> bool {
        if !cleared_moss {
            self.grow_moss(journal);
        }
        self.ensure_swap(journal)
    }

    fn grow_moss(&mut self, journal: &mut Journal) {
        let frontier = moss_frontier(&self.board);
        if !frontier.is_empty() {
            let (from, to) = frontier[self.rng.below(frontier.len() as u32) as usize];
            self.board[to].content = Content::Moss;
            journal.note(|| Event::MossGrew { from, to });
        }
    }

    /// After a win: leftover specials fire, then each spare move becomes a striped gem, and those fire.
    pub(crate) fn celebrate(&mut self, spare_moves: u32, journal: &mut Journal) {
        self.bonus_round(0, journal);
        self.bonus_round(spare_moves, journal);
        for _ in 2..MOST_BONUS_ROUNDS {
            self.bonus_round(0, journal);
        }
    }

    fn bonus_round(&mut self, spare_moves: u32, journal: &mut Journal) {
        if spare_moves == 0 && self.board.count(|tile| tile.loose_piece().is_some_and(Piece::is_special)) == 0
        {
            return;
        }
        let mut cells = self
            .board
            .cells_where(|tile| tile.loose_piece().is_some_and(|it| !it.is_special() && it != Piece::Pearl));
        self.rng.shuffle(&mut cells);
        let mut striped = Vec::new();
        for &cell in cells.iter().take(spare_moves as usize) {
            if let Content::Piece(Piece::Gem { colour, .. }) = self.board[cell].content {
                let piece = Piece::Gem { colour, power: [Power::Row, Power::Column][striped.len() % 2] };
                self.board.put(cell, piece);
                striped.push((cell, piece));
            }
        }
        let points = SPARE_MOVE_POINTS * spare_moves;
        self.score = self.score.saturating_add(points);
        journal.note(|| Event::Bonus { striped, points });
        self.cascade(Spark::EverySpecial, journal);
    }
}
