//! The script of a step's first half: matches burst, specials fire in turn, and blockers break as they are reached.

use fangcun_core::{Cell, Text, text};
use fangcun_scene::{Burst, Color, Cue, Point, Spark, grouped, point};

use super::actor::{BEAM_SPEED, Motion};
use super::art::{self, GOLDEN};
use super::script::Script;
use super::stage::{Change, Wobble};
use crate::{Aim, Blast, Blocker, CascadeStep, Cleared, Content, Hit, Pattern, Piece};

const POP_MS: f32 = 210.0;
const MERGE_MS: f32 = 160.0;
/// How long a diagonal run is shown before it clears.
const TRACE_MS: f32 = 260.0;
const COLLECT_MS: f32 = 680.0;
/// For the fourth step of a cascade, and each second one after it.
const PRAISE: [Text; 4] = [
    text("Nice!", "漂亮！"),
    text("Brilliant!", "太棒了！"),
    text("Dazzling!", "势不可挡！"),
    text("Unbelievable!", "出神入化！"),
];

/// How long a special gathers itself, and then how long its blast takes to cross a cell.
fn pace(pattern: Pattern) -> (f32, f32) {
    match pattern {
        Pattern::Row | Pattern::Column => (70.0, 1.0 / BEAM_SPEED),
        Pattern::Cross => (200.0, 1.0 / BEAM_SPEED),
        Pattern::WideCross => (380.0, 1.0 / BEAM_SPEED),
        Pattern::Square { radius, .. } => (170.0 * f32::from(radius), 45.0),
        Pattern::Colour => (560.0, 22.0),
        Pattern::Everything => (700.0, 70.0),
        _ => (110.0, 50.0),
    }
}

/// When each thing in a step happens.
struct Timing<'a> {
    blasts: &'a [Blast],
    matched: f32,
    /// When each blast's special starts to gather itself.
    lit: Vec<f32>,
}

impl<'a> Timing<'a> {
    fn new(step: &'a CascadeStep, matched: f32) -> Timing<'a> {
        let mut timing = Timing { blasts: &step.blasts, matched, lit: Vec::new() };
        let gap = 700.0 / step.blasts.len().max(10) as f32;
        for (order, blast) in step.blasts.iter().enumerate() {
            // Specials that are set off together take turns, so that each can be seen.
            let turn = gap * order as f32;
            timing.lit.push(match blast.cause {
                Some(cause) if step.blasts[cause].pattern == Pattern::Colour => timing.fired(cause) + turn,
                _ => timing.struck(blast.centre, blast.cause).max(matched + turn),
            });
        }
        timing
    }

    fn fired(&self, blast: usize) -> f32 {
        self.lit[blast] + pace(self.blasts[blast].pattern).0
    }

    fn reached(&self, blast: usize, cell: Cell) -> f32 {
        let Blast { pattern, centre, .. } = self.blasts[blast];
        self.fired(blast) + pace(pattern).1 * (Point::middle_of(cell) - Point::middle_of(centre)).length()
    }

    fn struck(&self, cell: Cell, blast: Option<usize>) -> f32 {
        blast.map_or(self.matched, |blast| self.reached(blast, cell))
    }

    /// The blast of the special in this cell.
    fn own_blast(&self, cell: Cell) -> Option<usize> {
        self.blasts.iter().position(|blast| blast.centre == cell && blast.pattern != Pattern::Diamond)
    }
}

impl Script<'_> {
    /// Returns when pieces may start to fall.
    pub(super) fn clear(&mut self, step: &CascadeStep) -> f32 {
        let timing = Timing::new(step, self.trace_runs(step));
        let mut last = timing.matched;
        for (order, blast) in step.blasts.iter().enumerate() {
            self.fire(blast, order, &timing);
            last = blast.reach.iter().map(|cell| timing.reached(order, cell)).fold(last, f32::max);
            last = last.max(timing.fired(order));
        }
        for &(cell, piece) in &step.converted {
            self.conjure(timing.matched + 220.0, cell, piece);
        }
        step.cleared.iter().for_each(|cleared| self.take(cleared, step, &timing));
        step.hits.iter().for_each(|hit| self.hit(hit, timing.struck(hit.cell, hit.blast)));
        for &cell in &step.pearls {
            self.stage.schedule(0.0, Change::Put(cell, Content::Empty));
            self.collect(0.0, art::PEARL, cell);
            self.flare(0.0, Point::middle_of(cell), GOLDEN, 2.6);
            self.stage.schedule(0.0, Change::Sound(Cue::Star(1)));
        }
        for &(cell, piece) in &step.made {
            let time = timing.own_blast(cell).map_or(timing.matched + MERGE_MS, |blast| timing.fired(blast));
            self.conjure(time, cell, piece);
            if !matches!(piece, Piece::LitBomb { .. }) {
                self.stage.schedule(time, Change::Sound(Cue::Create));
                self.wave(time, Point::middle_of(cell), art::WAVE + u32::from(GOLDEN), 1.2);
            }
            last = last.max(time - 40.0);
        }
        self.reward(step, timing.matched, last);
        last + POP_MS * 0.85
    }

    /// A diagonal run is easy to miss, so the board holds still while it is pointed out.
    fn trace_runs(&mut self, step: &CascadeStep) -> f32 {
        let runs = || step.matches.iter().flat_map(|found| &found.runs);
        if runs().all(|run| run.from.row == run.to.row || run.from.column == run.to.column) {
            return 0.0;
        }
        for run in runs() {
            let motion = Motion::Trace { to: Point::middle_of(run.to) };
            self.stage.cast(0.0, TRACE_MS + POP_MS / 2.0, 0, Point::middle_of(run.from), motion);
        }
        TRACE_MS
    }

    fn take(&mut self, &Cleared { cell, piece, blast }: &Cleared, step: &CascadeStep, timing: &Timing) {
        let (at, sprite) = (Point::middle_of(cell), art::of_piece(piece));
        let colour = piece.colour().unwrap_or(GOLDEN);
        let own_blast = timing.own_blast(cell);
        let mut time = own_blast.map_or(timing.struck(cell, blast), |own| timing.lit[own]);
        self.stage.schedule(time, Change::Put(cell, Content::Empty));
        let merges_into =
            step.matches.iter().find(|found| found.cells.contains(cell)).and_then(|found| found.leaves);
        let partner = step.blasts.first().filter(|_| blast.is_none() && step.matches.is_empty());
        if let Some(own) = own_blast {
            let turns = if piece == Piece::Rainbow { 1.5 } else { 0.0 };
            let length = timing.fired(own) - time;
            self.stage.cast(
                time,
                length,
                sprite,
                at,
                Motion::Charge { turns, growth: 0.25 + length / 600.0 },
            );
            time = timing.fired(own);
        } else if let Some(into) = merges_into.map(|(into, _)| into).or(partner.map(|blast| blast.centre)) {
            return self.stage.cast(time, MERGE_MS, sprite, at, Motion::Merge { to: Point::middle_of(into) });
        } else if self.wants(Aim::Colour(colour)) {
            self.collect(time, sprite, cell);
        } else {
            self.stage.cast(time, POP_MS, sprite, at, Motion::Pop);
            time += POP_MS * 0.4;
        }
        // A blast brings light enough of its own.
        if blast.is_none() {
            self.flare(time, at, colour, 1.7);
        }
        self.stage.schedule(time, Change::Burst(Burst::new(at, self.skin.color(colour), Spark::Shard)));
    }

    fn wants(&self, aim: Aim) -> bool {
        self.stage.goals.iter().any(|goal| goal.aim == aim && goal.left > 0)
    }

    fn collect(&mut self, time: f32, sprite: u32, cell: Cell) {
        let motion = Motion::Collect { to: self.stage.goals_at };
        self.stage.cast(
            time,
            COLLECT_MS + 20.0 * f32::from(cell.column),
            sprite,
            Point::middle_of(cell),
            motion,
        );
    }

    fn hit(&mut self, &Hit { cell, blocker, layers_left, .. }: &Hit, time: f32) {
        let at = Point::middle_of(cell);
        let (change, sprite) = match (blocker, layers_left) {
            (Blocker::Ice, _) => (Change::Ice(cell, layers_left), art::ICE + 1),
            (Blocker::Chain, _) => (Change::Unchain(cell), art::CHAIN),
            (
                Blocker::Moss
                | Blocker::Lantern
                | Blocker::Teapot
                | Blocker::Knot
                | Blocker::Nian
                | Blocker::Mark,
                _,
            ) => (Change::Put(cell, Content::Empty), art::of_moss(cell)),
            (Blocker::Crate, 0) => (Change::Put(cell, Content::Empty), art::CRATE + 1),
            (Blocker::Crate, _) => (Change::Crack(cell, layers_left), art::CRATE + 1),
        };
        self.stage.schedule(time, change);
        if layers_left == 0 {
            self.stage.cast(time, 420.0, sprite, at, Motion::Tumble);
        }
        let spark = match blocker {
            Blocker::Ice => Spark::Shard,
            Blocker::Crate => Spark::Confetti,
            _ => Spark::Dot,
        };
        let debris = Burst { size: 0.16, ..Burst::new(at, art::debris_color(blocker), spark) };
        self.stage.schedule(time, Change::Burst(debris));
        self.stage.schedule(time, Change::Sound(Cue::Crack));
    }

    fn fire(&mut self, blast: &Blast, order: usize, timing: &Timing) {
        let (at, time) = (Point::middle_of(blast.centre), timing.fired(order));
        let colour = blast.colour.unwrap_or(GOLDEN).min(GOLDEN);
        let color = self.skin.color(colour);
        for cell in blast.reach.iter() {
            let motion = Motion::Scorch { color };
            self.stage.cast(timing.reached(order, cell), 340.0, 0, Point::middle_of(cell), motion);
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
            Pattern::Diamond | Pattern::Plus | Pattern::Flight { .. } | Pattern::Hammer => {
                self.shockwave(time, at, colour, 2.1);
                (Cue::Blast, 0.06)
            }
            Pattern::Colour => {
                let (start, sprite) = (timing.lit[order] + 80.0, art::GLOW + u32::from(colour));
                for cell in blast.reach.iter() {
                    let motion = Motion::Bolt { to: Point::middle_of(cell), color };
                    self.stage.cast(start, timing.reached(order, cell) + 80.0 - start, sprite, at, motion);
                    self.stage.schedule(start + 200.0, Change::Wobble(cell, Wobble::Rattle));
                }
                self.stage.schedule(start, Change::Sound(Cue::Rainbow));
                self.wave(time, at, art::RAINBOW_WAVE, 2.2);
                (Cue::Match(8), 0.05)
            }
            Pattern::Everything => {
                self.stage.schedule(timing.lit[order], Change::Sound(Cue::Rainbow));
                self.wave(time, at, art::RAINBOW_WAVE, 8.0);
                self.flare(time, at, GOLDEN, 6.0);
                (Cue::Blast, 0.18)
            }
        };
        self.stage.schedule(time, Change::Sound(cue));
        if shake > 0.0 {
            self.stage.schedule(time, Change::Shake(shake));
        }
    }

    fn beam(&mut self, time: f32, at: Point, colour: u8, across: bool) {
        let board = &self.stage.board;
        let (place, side) = if across { (at.x, board.width()) } else { (at.y, board.height()) };
        let motion = Motion::Beam { across, behind: place, ahead: f32::from(side) - place };
        self.stage.cast(time, 430.0, art::BEAM + u32::from(colour), at, motion);
        self.stage.schedule(time, Change::Sound(Cue::Beam));
    }

    fn wave(&mut self, time: f32, at: Point, sprite: u32, radius: f32) {
        self.stage.cast(time, 300.0 + 70.0 * radius, sprite, at, Motion::Wave { radius });
    }

    fn shockwave(&mut self, time: f32, at: Point, colour: u8, radius: f32) {
        let color = self.skin.color(colour).lighter(0.5);
        self.stage.cast(time, 380.0, art::BOOM, at, Motion::Boom { size: 1.7 * radius });
        self.wave(time, at, art::WAVE + u32::from(colour), radius * 1.25);
        self.stage.schedule(
            time,
            Change::Burst(Burst { speed: 4.5 * radius, ..Burst::new(at, color, Spark::Star) }),
        );
    }

    /// Sounds the step, and shows what it earned.
    fn reward(&mut self, step: &CascadeStep, first: f32, last: f32) {
        let number = step.number.min(u8::MAX.into()) as u8;
        if !step.matches.is_empty() {
            self.stage.schedule(first, Change::Sound(Cue::Match(number - 1)));
        }
        let is_met = |goal: &crate::Objective| goal.left == 0 && self.wants(goal.aim);
        if step.goals.iter().any(is_met) {
            self.stage.schedule(last, Change::Sound(Cue::Collect));
        }
        self.stage.schedule(last, Change::Tally(step.score, step.goals.clone()));

        let cells =
            step.cleared.iter().map(|cleared| cleared.cell).chain(step.hits.iter().map(|hit| hit.cell));
        let (sum, count) = cells
            .chain(step.pearls.iter().copied())
            .fold((Point::default(), 0.0), |(sum, count), cell| (sum + Point::middle_of(cell), count + 1.0));
        // Points keep clear of a new special.
        let at =
            sum * (1.0 / f32::max(count, 1.0)) - point(0.0, if step.made.is_empty() { 0.0 } else { 0.9 });
        let color = self.skin.color(step.matches.first().map_or(GOLDEN, |found| found.colour)).lighter(0.6);
        let size = f32::from(self.stage.board.width()) * (0.064 + 0.001 * count.min(30.0));
        let time = last + 80.0;
        if step.points > 0 {
            self.stage.schedule(time, Change::Float(at, format!("+{}", grouped(step.points)), size, color));
        }
        if step.half_multiplier > 2 {
            let half = if step.half_multiplier % 2 == 1 { ".5" } else { "" };
            let words = format!("×{}{half}", step.half_multiplier / 2);
            self.stage.schedule(time, Change::Float(at + point(0.0, size), words, size * 0.9, Color::GOLD));
        }
        if number >= 4 && number.is_multiple_of(2) && !self.stage.celebrating {
            let rank = (number / 2 - 2).min(3);
            self.banner(first, PRAISE[usize::from(rank)], 0, Cue::Combo(2 * rank));
        }
    }
}
