//! The modes: what limits a game, and how it is won and lost.

use std::sync::Arc;

use fangcun_core::{
    BitReader, BitWriter, Cell, Direction, GameOption, Illegal, InputError, Json, Lang, Rng, Rules, Setup,
    Sink, Status, Summary, Text, text,
};

use super::event::Journal;
use super::field::{Field, Style};
use super::ladder::{Ladder, emoji_kinds};
use super::{Action, Aim, Board, Duel, Event, Nian, Objective, Swap};
use crate::level::{Level, NO_MOVE};
use crate::spec::EMOJI_SPEC;

const TIMED_MS: u32 = 90_000;
const GEMS_SIDE: u8 = 8;
const GEMS_COLOURS: u8 = 6;
const NO_IMPORT: Text =
    text("only the gems campaign plays a level from a file", "只有宝石的闯关模式能打开关卡文件");

#[derive(Clone, Debug, PartialEq, Eq)]
enum Mode {
    /// `number` is `None` for a level from a file.
    Campaign {
        level: Arc<Level>,
        number: Option<u32>,
    },
    Ladder {
        ladder: Ladder,
        level: u32,
        target: u32,
    },
    Timed {
        ms_left: u32,
    },
    Zen,
}

/// A game of gems or of emoji.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match3 {
    pub(crate) field: Field,
    mode: Mode,
    status: Status,
    moves: u32,
    moves_left: Option<u32>,
}

impl Match3 {
    pub(crate) fn on_level(level: Arc<Level>, number: Option<u32>, seed: u32) -> Result<Match3, InputError> {
        let field = level.deal(seed)?;
        Ok(Match3::start(field, Some(level.moves), Mode::Campaign { level, number }))
    }

    fn start(field: Field, moves_left: Option<u32>, mode: Mode) -> Match3 {
        Match3 { field, mode, status: Status::Playing, moves: 0, moves_left }
    }

    pub fn board(&self) -> &Board {
        &self.field.board
    }

    /// Empty outside the campaign.
    pub fn goals(&self) -> Vec<Objective> {
        self.field.objectives().collect()
    }

    /// Each pair of cells once, to the right or downwards.
    pub fn legal_swaps(&self) -> Vec<Swap> {
        self.field.swaps()
    }

    pub fn is_legal(&self, action: impl Into<Action>) -> bool {
        matches!(action.into(), Action::Swap(swap) if self.check(swap).is_ok())
    }

    /// Whether a double tap fires a special.
    pub fn has_taps(&self) -> bool {
        false
    }

    pub fn has_boosters(&self) -> bool {
        false
    }

    /// Whether a square of four is a match.
    pub fn has_swallows(&self) -> bool {
        false
    }

    /// While it stands on the board.
    pub fn nian(&self) -> Option<Nian> {
        None
    }

    pub fn duel(&self) -> Option<Duel> {
        None
    }

    fn level(&self) -> Option<&Level> {
        match &self.mode {
            Mode::Campaign { level, .. } => Some(level),
            _ => None,
        }
    }

    pub fn level_name(&self, lang: Lang) -> Option<&str> {
        self.level()?.name.get(lang)
    }

    /// The line that teaches this level's idea.
    pub fn lesson(&self, lang: Lang) -> Option<&str> {
        self.level()?.lesson.get(lang)
    }

    /// The scores for two stars and for three.
    pub fn star_scores(&self) -> Option<[u32; 2]> {
        Some(self.level()?.stars)
    }

    /// The total that a level asks for, in a mode with rising targets.
    pub(crate) fn target_of(&self, level: u32) -> Option<u32> {
        let Mode::Ladder { ladder, .. } = self.mode else { return None };
        Some((level > 0).then(|| ladder.rung(level))??.0)
    }

    fn check(&self, swap: Swap) -> Result<(), Illegal> {
        let board = self.board();
        if self.status != Status::Playing {
            Err(Illegal::GameOver)
        } else if !board.contains(swap.from()) || !board.contains(swap.to()) {
            Err(Illegal::OffBoard)
        } else if !self.field.colour_map().allows(board, swap.from(), swap.to()) {
            Err(Illegal::NoEffect)
        } else {
            Ok(())
        }
    }

    fn play(&mut self, swap: Swap, journal: &mut Journal) {
        self.moves += 1;
        self.moves_left = self.moves_left.map(|left| left - 1);
        let cleared_moss = self.field.play(swap, journal);
        self.status = self.judge(journal);
        if self.status == Status::Playing && !self.field.prepare_next_move(cleared_moss, journal) {
            self.status = Status::Lost;
        }
        if self.status != Status::Playing {
            journal.note(|| Event::Ended(self.status));
        }
    }

    /// A win is judged before a loss, so the last move's cascade counts.
    fn judge(&mut self, journal: &mut Journal) -> Status {
        match &mut self.mode {
            Mode::Campaign { .. } if self.field.meets_goals() => {
                self.field.celebrate(self.moves_left.replace(0).unwrap_or(0), journal);
                return Status::Won;
            }
            Mode::Ladder { ladder, level, target } if self.field.score >= *target => {
                let Some((next_target, moves)) = ladder.rung(*level + 1) else { return Status::Won };
                (*level, *target, self.moves_left) = (*level + 1, next_target, Some(moves));
                journal.note(|| Event::LevelUp { level: *level, target: next_target, moves });
            }
            _ => {}
        }
        if self.moves_left == Some(0) { Status::Lost } else { Status::Playing }
    }
}

impl Rules for Match3 {
    type Action = Action;
    type Event = Event;

    fn deal(setup: &Setup) -> Result<Match3, InputError> {
        let mode = setup.mode().id;
        match (&setup.import, setup.option("level")) {
            (Some(import), Some(_)) => {
                return Match3::on_level(Level::parse(import)?.into(), None, setup.seed);
            }
            (None, Some(number)) => {
                return Match3::on_level(Level::campaign(number)?.into(), Some(number), setup.seed);
            }
            (Some(_), None) => return Err(NO_IMPORT.into()),
            (None, None) => {}
        }
        let (width, height) = setup.option("size").map_or((GEMS_SIDE, GEMS_SIDE), GameOption::sides);
        let (style, colours, ladder) = if setup.spec().id == EMOJI_SPEC.id {
            let diagonals = mode == "diagonal";
            (
                Style::Emoji { diagonals },
                emoji_kinds(width, height, diagonals),
                Ladder::emoji(width, height, diagonals),
            )
        } else {
            (if mode == "classic" { Style::Plain } else { Style::Specials }, GEMS_COLOURS, Ladder::Gems)
        };
        let field = Field::deal(Board::unpainted(width, height), style, colours, [None; _], setup.seed)
            .ok_or(NO_MOVE)?;
        Ok(match (mode, ladder.rung(1)) {
            ("timed", _) => Match3::start(field, None, Mode::Timed { ms_left: TIMED_MS }),
            ("zen", _) | (_, None) => Match3::start(field, None, Mode::Zen),
            (_, Some((target, moves))) => {
                Match3::start(field, Some(moves), Mode::Ladder { ladder, level: 1, target })
            }
        })
    }

    fn apply(&mut self, action: Action, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let Action::Swap(swap) = action else { return Err(Illegal::Unavailable) };
        self.check(swap)?;
        // Only a sink that wants events calls the closure, and only for that one are the rest worked out.
        let mut journal = Journal(None);
        sink.emit(|| {
            journal.0 = Some(Vec::new());
            Event::Swapped(swap)
        });
        self.play(swap, &mut journal);
        journal.0.into_iter().flatten().for_each(|event| sink.emit(|| event));
        Ok(())
    }

    fn summary(&self) -> Summary {
        let score = self.field.score;
        let mut summary = Summary {
            status: self.status,
            score: Some(score),
            moves: self.moves,
            moves_left: self.moves_left,
            ..Summary::default()
        };
        match &self.mode {
            Mode::Campaign { level, number } => {
                let by_score = level.stars.iter().filter(|&&needed| score >= needed).count() as u8;
                summary.level = *number;
                summary.target =
                    level.goals.iter().flatten().find(|(aim, _)| *aim == Aim::Score).map(|&(_, total)| total);
                summary.stars = Some(if self.status == Status::Won { 1 + by_score } else { 0 });
            }
            &Mode::Ladder { level, target, .. } => {
                (summary.level, summary.target) = (Some(level), Some(target))
            }
            &Mode::Timed { ms_left } => summary.time_left_ms = Some(ms_left),
            Mode::Zen => {}
        }
        summary
    }

    fn describe(&self, state: &mut Json) {
        state.set("board", Json::list(self.board().rows()));
        if self.level().is_some() {
            let goal = |goal: Objective| {
                Json::object().with("goal", goal.aim.word()).with("total", goal.total).with("left", goal.left)
            };
            state.set("goals", Json::list(self.field.objectives().map(goal)));
            state.set("stars", self.summary().stars);
        }
    }

    fn describe_events(events: &[Event], state: &mut Json) {
        let Some(Event::Swapped(swap)) = events.first() else { return };
        let steps = events.iter().filter_map(|event| {
            let Event::Step(step) = event else { return None };
            let cleared = step.cleared.iter().map(|cleared| cleared.cell);
            let board = Json::list(step.board.rows());
            Some(
                Json::object()
                    .with("board", board)
                    .with("cleared", Json::list(cleared))
                    .with("points", step.points),
            )
        });
        state.set("swap", Json::list([swap.from(), swap.to()]));
        state.set("shuffled", events.iter().any(|event| matches!(event, Event::Shuffled { .. })));
        state.set("steps", Json::list(steps));
    }

    fn write_action(swap: Action, bits: &mut BitWriter) {
        swap.write(bits);
    }

    fn read_action(bits: &mut BitReader) -> Option<Action> {
        Action::read(bits)
    }

    fn random_action(&self, rng: &mut Rng) -> Action {
        if rng.below(4) > 0
            && let Some(&swap) = rng.pick(&self.legal_swaps())
        {
            return swap.into();
        }
        loop {
            let from = Cell::new(rng.below(12) as u8, rng.below(12) as u8);
            if let Some(swap) =
                from.step(Direction::ALL[rng.below(4) as usize], 12, 12).and_then(|to| Swap::new(from, to))
            {
                return swap.into();
            }
        }
    }

    fn wait(&mut self, ms: u32, sink: &mut impl Sink<Event>) -> u32 {
        let Mode::Timed { ms_left } = &mut self.mode else { return ms };
        let passed = ms.min(*ms_left);
        *ms_left -= passed;
        if passed > 0 && *ms_left == 0 {
            self.status = Status::Won;
            sink.emit(|| Event::Ended(Status::Won));
        }
        passed
    }

    fn allows_undo(&self) -> bool {
        self.mode == Mode::Zen
    }
}
