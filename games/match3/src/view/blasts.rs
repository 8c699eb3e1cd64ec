//! When each blast of a step goes off, and what it looks like.

use fangcun_core::Cell;
use fangcun_scene::{Burst, Color, Cue, Material, Point, Spark, point};

use super::actor::{BEAM_SPEED, Motion};
use super::art::{Art, GOLDEN, Mood};
use super::script::Script;
use super::stage::{Change, Sight, Wobble};
use crate::{Blast, Cleared, Pattern, Piece, Power};

/// The most that specials which are set off together wait for their turns.
const TURNS_MS: f32 = 700.0;
const SCORCH_MS: f32 = 340.0;
const BEAM_MS: f32 = 430.0;
const BOOM_MS: f32 = 380.0;
const SWING_MS: f32 = 550.0;
const FLINCH_MS: f32 = 650.0;
/// A rainbow's bolts start this long after it is lit, and last as long after they strike.
const BOLT_LAG_MS: f32 = 80.0;

/// How long a special gathers itself, and then how long its blast takes to cross a cell.
fn pace(pattern: Pattern) -> (f32, f32) {
    match pattern {
        Pattern::Row | Pattern::Column => (70.0, 1.0 / BEAM_SPEED),
        Pattern::Cross => (120.0, 1.0 / BEAM_SPEED),
        Pattern::WideCross => (240.0, 1.0 / BEAM_SPEED),
        Pattern::Square { radius, .. } => (170.0 * f32::from(radius), 45.0),
        Pattern::Colour => (560.0, 22.0),
        Pattern::Everything => (600.0, 70.0),
        Pattern::Diamond => (170.0, 50.0),
        Pattern::Plus => (110.0, 40.0),
        Pattern::Flight { .. } => (680.0, 0.0),
        Pattern::Hammer => (0.6 * SWING_MS, 0.0),
    }
}

/// When each thing in a step happens.
pub(super) struct Timing<'a> {
    blasts: &'a [Blast],
    pub(super) matched: f32,
    /// When each blast's special starts to gather itself.
    pub(super) lit: Vec<f32>,
}

impl<'a> Timing<'a> {
    pub(super) fn new(blasts: &'a [Blast], matched: f32) -> Timing<'a> {
        let mut timing = Timing { blasts, matched, lit: Vec::new() };
        let gap = TURNS_MS / blasts.len().max(10) as f32;
        for (order, blast) in blasts.iter().enumerate() {
            // Specials that are set off together take turns, so that each can be seen.
            let turn = gap * order as f32;
            timing.lit.push(match (blast.cause, blast.pattern) {
                (Some(cause), Pattern::Flight { .. }) => timing.fired(cause),
                (Some(cause), _) if blasts[cause].pattern == Pattern::Colour => timing.fired(cause) + turn,
                _ => timing.struck(blast.centre, blast.cause).max(matched + turn),
            });
        }
        timing
    }

    pub(super) fn fired(&self, blast: usize) -> f32 {
        self.lit[blast] + pace(self.blasts[blast].pattern).0
    }

    pub(super) fn struck(&self, cell: Cell, blast: Option<usize>) -> f32 {
        let Some(blast) = blast else { return self.matched };
        let Blast { pattern, centre, .. } = self.blasts[blast];
        self.fired(blast) + pace(pattern).1 * (Point::middle_of(cell) - Point::middle_of(centre)).length()
    }

    /// The blast of a special that has been cleared.
    pub(super) fn own_blast(&self, cleared: &Cleared) -> Option<usize> {
        let is_own = |blast: &Blast| (blast.centre, blast.cause) == (cleared.cell, cleared.blast);
        self.blasts.iter().position(is_own).filter(|_| cleared.piece.is_special())
    }
}

impl Script<'_> {
    /// Returns when it has reached its last cell.
    pub(super) fn fire(&mut self, blast: &Blast, order: usize, timing: &Timing) -> f32 {
        let (at, lit, time) = (Point::middle_of(blast.centre), timing.lit[order], timing.fired(order));
        let colour = blast.colour.unwrap_or(GOLDEN).min(GOLDEN);
        let (color, mut last) = (self.skin.color(colour), time);
        for cell in blast.reach.iter() {
            let reached = timing.struck(cell, Some(order));
            self.show(reached, SCORCH_MS, Sight::Scorch(cell, color));
            last = last.max(reached);
        }
        let (cue, shake) = match blast.pattern {
            Pattern::Row | Pattern::Column => {
                self.beam(time, at, colour, blast.pattern == Pattern::Row);
                (Cue::Beam, 0.0)
            }
            Pattern::Cross | Pattern::WideCross => {
                let lanes: &[f32] = if blast.pattern == Pattern::Cross { &[0.0] } else { &[-1.0, 0.0, 1.0] };
                for &lane in lanes {
                    self.beam(time, at + point(0.0, lane), colour, true);
                    self.beam(time, at + point(lane, 0.0), colour, false);
                }
                self.flare(time, at, colour, 4.0);
                (Cue::Blast, 0.04 * lanes.len() as f32)
            }
            Pattern::Square { radius, .. } => {
                self.shockwave(time, at, colour, 0.9 + f32::from(radius));
                (Cue::Blast, 0.07 * f32::from(radius))
            }
            Pattern::Diamond => {
                for cell in blast.reach.grown().iter().filter(|&cell| cell.column < 12) {
                    self.emote(lit, FLINCH_MS, cell, Mood::Wince);
                }
                self.shockwave(time, at, colour, 2.1);
                (Cue::Blast, 0.06)
            }
            Pattern::Colour => {
                let start = lit + BOLT_LAG_MS;
                for cell in blast.reach.iter() {
                    let length = timing.struck(cell, Some(order)) - lit;
                    self.cast(
                        start,
                        length,
                        Art::Glow(colour),
                        at,
                        Motion::Bolt { to: Point::middle_of(cell), color },
                    );
                    self.wobble(start + length / 3.0, cell, Wobble::Rattle);
                }
                self.sound(start, Cue::Rainbow);
                self.wave(time, at, Art::RainbowWave, 2.2);
                (Cue::Match(8), 0.05)
            }
            Pattern::Everything => {
                self.sound(lit, Cue::Rainbow);
                self.wave(time, at, Art::RainbowWave, 8.0);
                self.flare(time, at, GOLDEN, 6.0);
                (Cue::Blast, 0.18)
            }
            Pattern::Plus => {
                self.wave(time, at, Art::Wave(colour), 1.5);
                (Cue::Chirp, 0.0)
            }
            Pattern::Flight { from, carrying } => {
                let (from, colour) = (Point::middle_of(from), colour % 6);
                if !matches!(carrying, Power::Plain | Power::Swallow) {
                    let load = Art::of_piece(Piece::Gem { colour, power: carrying });
                    self.cast(lit, time - lit, load, from, Motion::Swoop { to: at, scale: 0.6 });
                }
                self.cast(lit, time - lit, Art::Swallow(colour), from, Motion::Swoop { to: at, scale: 1.0 });
                self.strike_one(time, at, color);
                (Cue::Pop(9), 0.03)
            }
            Pattern::Hammer => {
                self.cast(lit, SWING_MS, Art::Hammer, at, Motion::Swing);
                self.strike_one(time, at, color);
                (Cue::Break(Material::Hide), 0.08)
            }
        };
        self.sound(time, cue);
        if shake > 0.0 {
            self.cue(time, Change::Shake(shake));
        }
        last
    }

    fn beam(&mut self, time: f32, at: Point, colour: u8, across: bool) {
        let board = &self.stage.board;
        let (place, side) = if across { (at.x, board.width()) } else { (at.y, board.height()) };
        let motion = Motion::Beam { across, behind: place, ahead: f32::from(side) - place };
        self.cast(time, BEAM_MS, Art::Beam(colour), at, motion);
        self.sound(time, Cue::Beam);
    }

    fn shockwave(&mut self, time: f32, at: Point, colour: u8, radius: f32) {
        let color = self.skin.color(colour).lighter(0.5);
        self.cast(time, BOOM_MS, Art::Boom, at, Motion::Boom { size: 1.7 * radius });
        self.wave(time, at, Art::Wave(colour), radius * 1.25);
        self.burst(time, Burst { speed: 4.5 * radius, ..Burst::new(at, color, Spark::Star) });
    }

    fn strike_one(&mut self, time: f32, at: Point, color: Color) {
        self.cast(time, BOOM_MS, Art::Boom, at, Motion::Boom { size: 1.5 });
        self.burst(time, Burst::new(at, color.lighter(0.4), Spark::Star));
    }
}
