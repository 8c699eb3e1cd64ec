//! The words in which a beat is written. Times are milliseconds from its start.

use fangcun_core::{Cell, Text};
use fangcun_scene::{Burst, Color, Cue, Point, Rect};

use super::actor::{Actor, Motion};
use super::art::{Art, GOLDEN, Mood, Skin};
use super::stage::{Change, Sight, Stage, WOBBLE_MS, Wobble};
use crate::{Aim, Content, Objective, Piece};

const FLIGHT_MS: f32 = 620.0;
/// Between two arrivals at a goal, so that each is counted by eye.
const ARRIVAL_GAP_MS: f32 = 45.0;
const FLARE_MS: f32 = 200.0;
const WAVE_MS: f32 = 300.0;

pub(super) struct Script<'a> {
    pub(super) stage: &'a mut Stage,
    pub(super) skin: &'a Skin<'a>,
    /// For each goal, how much this beat has gained and not yet sent on its way.
    unsent: Vec<u32>,
    sent: u8,
}

impl<'a> Script<'a> {
    pub(super) fn new(stage: &'a mut Stage, skin: &'a Skin<'a>) -> Script<'a> {
        Script { stage, skin, unsent: Vec::new(), sent: 0 }
    }

    pub(super) fn cue(&mut self, time: f32, change: Change) {
        self.stage.timeline.cue(time, change);
    }

    pub(super) fn show(&mut self, time: f32, length: f32, sight: Sight) {
        self.stage.timeline.show(time, length, sight);
    }

    pub(super) fn cast(&mut self, time: f32, length: f32, art: Art, at: Point, motion: Motion) {
        self.show(time, length, Sight::Actor(Actor { art, at, motion }));
    }

    pub(super) fn sound(&mut self, time: f32, cue: Cue) {
        self.cue(time, Change::Sound(cue));
    }

    pub(super) fn burst(&mut self, time: f32, burst: Burst) {
        self.cue(time, Change::Burst(burst));
    }

    pub(super) fn wobble(&mut self, time: f32, cell: Cell, wobble: Wobble) {
        self.show(time, WOBBLE_MS, Sight::Wobble(cell, wobble));
    }

    /// A face pulls a face.
    pub(super) fn emote(&mut self, time: f32, length: f32, cell: Cell, mood: Mood) {
        if self.skin.has_faces() {
            self.show(time, length, Sight::Mood(cell, mood));
        }
    }

    pub(super) fn banner(&mut self, time: f32, words: Text, number: u32, cue: Cue) {
        self.cue(time, Change::Banner(words.fill(self.skin.env.lang, &[&number]), Color::GOLD));
        self.sound(time, cue);
    }

    pub(super) fn flare(&mut self, time: f32, at: Point, colour: u8, size: f32) {
        self.cast(time, FLARE_MS + 45.0 * size, Art::Glow(colour), at, Motion::Flare { size });
    }

    pub(super) fn wave(&mut self, time: f32, at: Point, art: Art, radius: f32) {
        self.cast(time, WAVE_MS + 70.0 * radius, art, at, Motion::Wave { radius });
    }

    /// Something comes to rest in a cell.
    pub(super) fn set_down(&mut self, time: f32, cell: Cell, content: Content) {
        self.cue(time, Change::Put(cell, content));
        self.wobble(time, cell, Wobble::Land);
    }

    /// A piece arrives in a cell with a flash.
    pub(super) fn conjure(&mut self, time: f32, cell: Cell, piece: Piece) {
        self.cue(time, Change::Put(cell, Content::Piece(piece)));
        self.wobble(time, cell, Wobble::Appear);
        self.flare(time, Point::middle_of(cell), piece.colour().unwrap_or(GOLDEN), 2.2);
    }

    /// Takes these as the goals, whose counters then wait for what is sent to them.
    pub(super) fn gain(&mut self, goals: &[Objective]) {
        for ((goal, flying), after) in self.stage.goals.iter_mut().zip(&mut self.stage.in_the_air).zip(goals)
        {
            let gained = goal.left.saturating_sub(after.left);
            self.unsent.push(gained);
            (*goal, *flying) = (*after, *flying + gained);
        }
    }

    /// Flies a picture to the goal that it counts for. False if there is none, or it cannot fly.
    pub(super) fn send(&mut self, time: f32, aim: Aim, art: Art, from: Rect) -> bool {
        let goal =
            self.stage.goals.iter().zip(&self.unsent).position(|(goal, &left)| goal.aim == aim && left > 0);
        let Some(goal) = goal.filter(|_| !self.skin.env.reduced_motion) else { return false };
        let length = FLIGHT_MS + ARRIVAL_GAP_MS * f32::from(self.sent % 10);
        self.unsent[goal] -= 1;
        self.sent = self.sent.wrapping_add(1);
        self.show(time, length, Sight::Flight(art, from, goal));
        self.cue(time + length, Change::Arrive(goal, 1));
        true
    }

    /// Counts what was gained without a flight, such as points.
    pub(super) fn count_the_rest(&mut self, time: f32) {
        for (goal, count) in std::mem::take(&mut self.unsent).into_iter().enumerate() {
            if count > 0 {
                self.cue(time, Change::Arrive(goal, count));
            }
        }
    }
}
