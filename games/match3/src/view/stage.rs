//! The picture that trails the rules: a board as the player now sees it, and what is about to happen on it.

use fangcun_core::{Cell, Rules, Status, Summary};
use fangcun_scene::{
    Burst, Color, Cue, Drawing, Flight, Fx, Point, Rect, Shape, Timeline, draw_number, ease, point,
};

use super::actor::{Actor, Layer};
use super::art::{Art, Mood, Skin, outline};
use super::picture::{Pose, draw_contents, draw_fixtures};
use crate::{Board, Content, Duel, Grid, Match3, Objective, Tile};

pub(super) const WOBBLE_MS: f32 = 240.0;
pub(super) const DUSK: Color = Color::hex(0x060c20);
const HEART: Shape = Shape::path("M0 9C-22-6-8-18 0-8C8-18 22-6 0 9Z");

/// Something that is seen for a while.
pub(super) enum Sight {
    Actor(Actor),
    Wobble(Cell, Wobble),
    Mood(Cell, Mood),
    /// Lights a cell that a blast reaches.
    Scorch(Cell, Color),
    /// The rest of the board steps back.
    Dusk,
    /// On its way to the goal with this index.
    Flight(Art, Rect, usize),
}

/// Something that happens at one instant.
pub(super) enum Change {
    Put(Cell, Content),
    Edit(Cell, fn(&mut Tile)),
    /// So many have arrived at the goal with this index.
    Arrive(usize, u32),
    /// A step's points, and the score with them.
    Score(u32, u32),
    HitNian,
    SpendMove,
    Sound(Cue),
    Burst(Burst),
    Float(Point, String, f32, Color),
    Banner(String, Color),
    Shake(f32),
    Cheer,
}

/// How a thing that is already in its cell comes to rest.
#[derive(Clone, Copy)]
pub(super) enum Wobble {
    Land,
    Appear,
    Rattle,
}

pub(super) struct Stage {
    pub(super) board: Board,
    /// The figures as the HUD shows them, in step with the board.
    pub(super) summary: Summary,
    /// As they will stand when all that is in the air has arrived.
    pub(super) goals: Vec<Objective>,
    /// For each goal.
    pub(super) in_the_air: Vec<u32>,
    pub(super) duel: Option<Duel>,
    nian_hits: u8,
    /// How far a drag has already moved the pieces of the next swap.
    pub(super) lead: f32,
    /// Rises through a long cascade.
    pub(super) tempo: f32,
    pub(super) celebrating: bool,
    pub(super) timeline: Timeline<Sight, Change>,
}

impl Stage {
    pub(super) fn new(rules: &Match3) -> Stage {
        Stage {
            board: rules.board().clone(),
            summary: rules.summary(),
            goals: rules.goals(),
            in_the_air: vec![0; rules.goals().len()],
            duel: rules.duel(),
            nian_hits: rules.nian().map_or(0, |nian| nian.hits),
            lead: 0.0,
            tempo: 1.0,
            celebrating: false,
            timeline: Timeline::default(),
        }
    }

    /// At the end of a move, so that no slip of a script can outlast it.
    pub(super) fn agree_with(&mut self, rules: &Match3) {
        debug_assert!(self.board == *rules.board(), "the events do not add up to the board");
        let timeline = std::mem::take(&mut self.timeline);
        *self = Stage { timeline, in_the_air: std::mem::take(&mut self.in_the_air), ..Stage::new(rules) };
    }

    /// As their counters read.
    pub(super) fn shown_goals(&self) -> impl Iterator<Item = Objective> {
        self.goals
            .iter()
            .zip(&self.in_the_air)
            .map(|(goal, flying)| Objective { left: goal.left + flying, ..*goal })
    }

    /// Whether the cell already holds what it does on this board.
    pub(super) fn shows(&self, cell: Cell, board: &Board) -> bool {
        self.board[cell].content == board[cell].content
    }

    pub(super) fn nudge(&mut self, cell: Cell, wobble: Wobble) {
        self.timeline.start(WOBBLE_MS, Sight::Wobble(cell, wobble));
    }

    pub(super) fn apply_what_is_due(&mut self, fx: &mut Fx) {
        while let Some(change) = self.timeline.due() {
            self.apply(change, fx);
        }
    }

    fn apply(&mut self, change: Change, fx: &mut Fx) {
        match change {
            Change::Put(cell, content) => self.board[cell].content = content,
            Change::Edit(cell, edit) => edit(&mut self.board[cell]),
            Change::Arrive(goal, count) => {
                self.in_the_air[goal] -= count;
                let left = self.goals[goal].left + self.in_the_air[goal];
                fx.sound(if left == 0 { Cue::Collect } else { Cue::Turn });
            }
            Change::Score(points, score) => {
                self.summary.score = Some(score);
                if let Some(duel) = &mut self.duel {
                    let own = &mut duel.scores[usize::from(duel.player)];
                    *own = own.saturating_add(points);
                }
            }
            Change::HitNian => self.nian_hits = self.nian_hits.saturating_sub(1),
            Change::SpendMove => {
                self.summary.moves_left = self.summary.moves_left.map(|left| left.saturating_sub(1))
            }
            Change::Sound(cue) => fx.sound(cue),
            Change::Burst(burst) => fx.burst(burst),
            Change::Float(at, words, size, color) => fx.float(at, words, size, color),
            Change::Banner(words, color) => fx.banner(words, color),
            Change::Shake(reach) => {
                fx.shake(reach);
                fx.vibrate((reach * 250.0) as u32);
            }
            Change::Cheer => fx.cheer(),
        }
    }

    /// How each piece stands, before the player's handling is added.
    pub(super) fn poses(&self, skin: &Skin) -> Grid<Pose> {
        let mood = skin.mood(match self.summary.status {
            Status::Playing => Mood::Calm,
            Status::Lost if self.duel.is_none() => Mood::Wince,
            _ => Mood::Beam,
        });
        let mut poses = Grid::filled(Pose { mood, ..Pose::REST });
        for playing in self.timeline.playing() {
            match *playing.what {
                Sight::Wobble(cell, wobble) if !skin.env.reduced_motion => {
                    (poses[cell].offset, poses[cell].stretch) = wobble.at(playing.progress());
                }
                Sight::Mood(cell, mood) => poses[cell].mood = mood,
                _ => {}
            }
        }
        poses
    }

    /// All but the floor.
    pub(super) fn draw(&self, poses: &Grid<Pose>, reduced_motion: bool, drawing: &mut Drawing) {
        let draw_actors = |layer: Layer, drawing: &mut Drawing| {
            for playing in self.timeline.playing() {
                if let Sight::Actor(actor) = playing.what
                    && actor.layer() == layer
                {
                    drawing.group(|drawing| {
                        actor.draw(playing.progress(), playing.age_ms, reduced_motion, drawing)
                    });
                }
            }
        };
        for playing in self.timeline.playing() {
            if let Sight::Scorch(cell, color) = *playing.what {
                let tile = Shape::Round(Rect::of_cell(cell).grown(-0.025), 0.12);
                drawing.fill(tile, color.alpha(0.55 * (1.0 - playing.progress())));
            }
        }
        draw_contents(&self.board, &|cell| poses[cell], drawing);
        draw_actors(Layer::Pieces, drawing);
        draw_fixtures(&self.board, drawing);
        self.draw_nian_hits(drawing);
        for playing in self.timeline.playing() {
            let progress = playing.progress();
            match *playing.what {
                Sight::Dusk => {
                    drawing.fill(
                        outline(&self.board),
                        DUSK.alpha(0.62 * (2.5 * ease::pulse(progress)).min(1.0)),
                    );
                }
                Sight::Flight(art, from, goal) => {
                    drawing.fly(Flight { sprite: art.into(), from, goal, progress });
                }
                _ => {}
            }
        }
        draw_actors(Layer::Light, drawing);
        draw_actors(Layer::Top, drawing);
    }

    fn draw_nian_hits(&self, drawing: &mut Drawing) {
        let Some(cell) = self.board.nian() else { return };
        let at = Point::middle_of(cell) + point(1.2, 1.24);
        drawing.group(|drawing| {
            drawing.translate(at + point(0.0, 0.08)).scale(0.03);
            drawing.stroke(HEART, Color::WHITE, 2.5).fill(HEART, Color::hex(0xd81e3c));
        });
        draw_number(drawing, &self.nian_hits.to_string(), at - point(0.0, 0.02), 0.28, Color::WHITE);
    }
}

impl Wobble {
    /// A shift, and a stretch along each axis.
    fn at(self, t: f32) -> (Point, Point) {
        match self {
            Wobble::Land => {
                let (squash, hop) = (0.15 * ease::pulse(t / 0.4), 0.07 * ease::pulse((t - 0.35) / 0.65));
                (point(0.0, 0.5 * squash - hop), point(1.0 + 0.7 * squash, 1.0 - squash))
            }
            Wobble::Appear => (Point::default(), point(1.0, 1.0) * (0.7 + 0.3 * t + 0.55 * ease::pulse(t))),
            Wobble::Rattle => (point(0.08 * (1.0 - t) * (t * 19.0).sin(), 0.0), point(1.0, 1.0)),
        }
    }
}
