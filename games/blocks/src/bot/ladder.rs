//! The ten rivals: how each thinks, how fast its hands are, and how often they slip.

use fangcun_core::{Line, Progress, Rng, Search, Step};

use super::beam::Beam;
use super::choice::{Choice, Pace};
use super::routes::Handling;
use super::style::Style;
use crate::rules::{Action, LOCK_DELAY_MS, Player};

struct Rung {
    style: &'static Style,
    /// The pieces that it plans for, and the beam's width.
    foresight: (usize, usize),
    handling: Handling,
    /// Milliseconds to decide, and for each key.
    pace: (u32, u32),
    /// It misjudges each place by up to this much.
    blur: u32,
    /// Of a thousand pieces, so many land a column off.
    slips: u32,
}

#[rustfmt::skip]
const LADDER: [Rung; 10] = {
    use Handling::{Drops, Fluent, Tucks};
    [
        Rung { style: &Style::TIDY,      foresight: (1, 1),  handling: Drops,  pace: (1300, 240), blur: 1500, slips: 100 },
        Rung { style: &Style::TIDY,      foresight: (1, 1),  handling: Drops,  pace: (900, 190),  blur: 700,  slips: 50 },
        Rung { style: &Style::TIDY,      foresight: (2, 3),  handling: Drops,  pace: (560, 130),  blur: 250,  slips: 35 },
        Rung { style: &Style::FOURS,     foresight: (3, 4),  handling: Tucks,  pace: (680, 140),  blur: 100,  slips: 22 },
        Rung { style: &Style::COMBOS,    foresight: (4, 5),  handling: Tucks,  pace: (490, 115),  blur: 100,  slips: 20 },
        Rung { style: &Style::DEFENDER,  foresight: (4, 6),  handling: Tucks,  pace: (350, 90),   blur: 50,   slips: 12 },
        Rung { style: &Style::SPINS,     foresight: (5, 8),  handling: Fluent, pace: (360, 100),  blur: 0,    slips: 12 },
        Rung { style: &Style::THRIFTY,   foresight: (5, 10), handling: Fluent, pace: (260, 80),   blur: 0,    slips: 6 },
        Rung { style: &Style::RECKLESS,  foresight: (6, 12), handling: Fluent, pace: (195, 65),   blur: 0,    slips: 3 },
        Rung { style: &Style::STRONGEST, foresight: (6, 32), handling: Fluent, pace: (140, 52),   blur: 0,    slips: 0 },
    ]
};

/// A row that takes less than this is as good as an instant fall, to hands.
const BLINK_MICROS: u32 = 12_000;
/// A rival lets a piece fall this far, at most, while it decides.
const ROWS_OF_THOUGHT: u32 = 6;

/// A rival's decision for one piece.
pub(super) struct Decision {
    beam: Beam,
    choices: Vec<Choice>,
    pace: Pace,
    /// The columns by which the piece will miss its place.
    slip: i8,
    seat: usize,
    ready_in_ms: u32,
}

impl Decision {
    /// `None` if there is no such rung, or no piece to play.
    pub(super) fn new(rung: u32, player: &Player, seat: usize, ready_in_ms: u32) -> Option<Decision> {
        let rung = LADDER.get((rung as usize).checked_sub(1)?)?;
        let (standing, coming) = player.sight()?;
        // Its whims come from the position, so the same position gets the same move.
        let mut rng = Rng::new((standing.hash() >> 32) as u32, player.pieces + 1);
        let ((think_ms, key_ms), row_micros) = (rung.pace, player.row_micros());
        let think_ms = think_ms * (75 + rng.below(51)) / 100;
        let most_ms = (ROWS_OF_THOUGHT * row_micros / 1000).max(LOCK_DELAY_MS * 4 / 5);
        let pace = Pace([think_ms.min(most_ms), key_ms, key_ms]);

        let mut choices = player.choices(rung.handling, row_micros < BLINK_MICROS);
        let mut in_reach = choices.clone();
        in_reach.retain(|choice| choice.arrives(player, pace));
        if !in_reach.is_empty() {
            choices = in_reach;
        }
        let bonus = |choice: &Choice| (choice.placement, choice.ease() + rng.below(rung.blur) as i32);
        let firsts: Vec<_> = choices.iter().map(bonus).collect();
        let (pieces, width) = rung.foresight;
        let beam = Beam::new(standing, &coming[..pieces.min(coming.len())], &firsts, *rung.style, width);
        let slip = if rng.below(1000) < rung.slips { 2 * rng.below(2) as i8 - 1 } else { 0 };
        Some(Decision { beam, choices, pace, slip, seat, ready_in_ms })
    }
}

impl Search<Action> for Decision {
    fn step(&mut self) -> Progress {
        if self.beam.step() { Progress::Working } else { Progress::Done }
    }

    fn best(&self) -> Option<Line<Action>> {
        let meant = &self.choices[self.beam.leaders().first()?.first];
        let aim = meant.placement.piece.canonical().moved(self.slip, 0);
        let is_beside = |choice: &&Choice| {
            let piece = choice.placement.piece.canonical();
            self.slip != 0 && (piece.kind, piece.state, piece.x) == (aim.kind, aim.state, aim.x)
        };
        let mut steps = Vec::from_iter((self.ready_in_ms > 0).then_some(Step::Wait(self.ready_in_ms)));
        for step in self.choices.iter().find(is_beside).unwrap_or(meant).steps(self.pace) {
            steps.push(step.action().map_or(step, |action| Step::Act(action.by(self.seat))));
        }
        Some(Line { steps, optimal: false })
    }
}
