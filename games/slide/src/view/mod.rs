//! The board on screen. This file holds the view's state; its parts draw it and take its input.

mod draw;
mod gestures;
mod glide;
mod hud;
mod likeness;
mod speech;
mod sprites;

use fangcun_core::{Cell, Record, Rules};
use fangcun_scene::{Cue, Drawing, Env, Fx, Hud, Input, Layout, Play, Point, Rect, Sprite, View, Yardstick};

use crate::game::{OVERLAY, PICTURE};
use crate::{Board, Event, Push, Slide, pictures};
use gestures::Grab;
use glide::Glide;
pub(crate) use sprites::FIRST_SWATCH;
use sprites::Face;

/// The game's own commands. `LOOK` plus a direction moves the cursor.
pub(crate) const LOOK: u8 = 0;
pub(crate) const PEEK: u8 = 4;
pub(crate) const NUMBERS: u8 = 5;

/// On a longer side than this, a tile holds too little of any picture to be placed by eye.
const LARGEST_UNLABELLED: u8 = 6;
const FINISH_MS: f32 = 1500.0;
const PEEK_MS: f32 = 160.0;
/// One beat of the hand or of a hint's arrow.
const BEAT_MS: f32 = 1100.0;

pub struct SlideView {
    seed: u32,
    has_picture: bool,
    /// Where the whole picture is shown small, if there is room to spare.
    miniature: Option<Rect>,
    /// For each tile, from 1.
    glides: Vec<Glide>,
    grab: Option<Grab>,
    /// What a click would do.
    hover: Option<Push>,
    cursor: Option<Cell>,
    cue: Option<Pointing>,
    peeking: bool,
    /// How far the whole picture has faded in, from 0 to 1.
    peek: f32,
    /// The player's choice for this game, if one was made.
    numbers: Option<bool>,
    /// The time since the winning move.
    finish_ms: Option<f32>,
}

/// A move that the view points out. It beats for a while and then stands still.
#[derive(Clone, Copy)]
struct Pointing {
    push: Push,
    left_ms: f32,
    /// The length of a hint's plan, or `None` for the teaching hand.
    plan: Option<usize>,
}

impl SlideView {
    fn face(&self, env: &Env) -> Face {
        match env.preferences.number(&PICTURE) {
            _ if !self.has_picture => Face::Numbers,
            _ if env.photo.is_some() => Face::Photo,
            0 => Face::Picture(self.seed % pictures::COUNT),
            choice => Face::Picture(choice - 1),
        }
    }

    fn shows_numbers(&self, board: &Board, env: &Env) -> bool {
        self.numbers.unwrap_or_else(|| {
            env.preferences.is_on(&OVERLAY)
                || env.high_contrast
                || board.width().max(board.height()) > LARGEST_UNLABELLED
                || env.photo.as_ref().is_some_and(|photo| likeness::has_twins(photo, board))
        })
    }

    /// Sends each tile from where it is drawn to where it is.
    fn catch_up(&mut self, board: &Board, env: &Env) {
        for (place, &tile) in board.tiles().iter().enumerate() {
            if let Some(glide) = self.glide(tile) {
                glide.head_for(Point::middle_of(board.cell(place)), board.home(tile) == place, env);
            }
        }
    }

    fn glide(&mut self, tile: u8) -> Option<&mut Glide> {
        self.glides.get_mut(usize::from(tile).checked_sub(1)?)
    }
}

/// The tray's rim is the same share of any board.
fn rim(board: &Board) -> f32 {
    0.032 * f32::from(board.width().max(board.height()))
}

fn cells(board: &Board) -> Rect {
    Rect::of_board(board.width(), board.height())
}

impl View for SlideView {
    type Rules = Slide;

    fn new(record: &Record<Slide>, env: &Env) -> SlideView {
        let board = record.state().board();
        let mut glides = vec![Glide::default(); board.tiles().len() - 1];
        for (place, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let home = board.home(tile);
            glides[home] = Glide::resting(Point::middle_of(board.cell(place)), home == place);
        }
        let teaches = env.first_game && record.state().turn() == 0;
        let beside_gap =
            fangcun_core::Direction::ALL.map(Push::one).into_iter().find(|push| push.start(board).is_some());
        SlideView {
            seed: record.setup().seed,
            has_picture: record.setup().mode().id == "picture",
            miniature: None,
            glides,
            grab: None,
            hover: None,
            cursor: None,
            cue: beside_gap.filter(|_| teaches).map(|push| Pointing {
                push,
                left_ms: 4.0 * BEAT_MS,
                plan: None,
            }),
            peeking: false,
            peek: 0.0,
            numbers: None,
            finish_ms: board.is_solved().then_some(FINISH_MS),
        }
    }

    fn take_over(&mut self, earlier: SlideView, rules: &Slide, env: &Env) {
        (self.numbers, self.cursor) = (earlier.numbers, earlier.cursor);
        if earlier.glides.len() == self.glides.len() {
            self.glides = earlier.glides;
            self.catch_up(rules.board(), env);
        }
    }

    fn layout(&mut self, rules: &Slide, aspect: f32) -> Layout {
        let board = cells(rules.board());
        let tray = board.grown(1.15 * rim(rules.board()));
        let miniature = sprites::miniature_bounds(rules.board());
        let both = Rect { y: miniature.y, height: tray.y + tray.height - miniature.y, ..tray };
        self.miniature = (self.has_picture && both.width / both.height >= aspect).then_some(miniature);
        Layout { extent: if self.miniature.is_some() { both } else { tray }, board }
    }

    fn input(&mut self, input: Input, play: &mut Play<Slide>) {
        self.interpret(input, play);
    }

    fn react(&mut self, rules: &Slide, events: Vec<Event>, env: &Env, fx: &mut Fx) {
        let board = rules.board();
        (self.grab, self.hover, self.cue) = (None, None, None);
        self.catch_up(board, env);
        fx.sound(Cue::Slide);
        fx.vibrate(8);
        fx.say(speech::outcome(board, &events, env.lang));
        for event in events {
            match event {
                Event::Slid { tile, to, .. } if board.home(tile) == board.place(to) => {
                    let leading = board.tiles().iter().zip(1..).take_while(|&(&tile, k)| tile == k).count();
                    let rows = (leading / usize::from(board.width())) as u8;
                    // Each row that is finished in order rings a note higher.
                    if to.row + 1 == rows {
                        fx.sound(Cue::Match(rows));
                        draw::sparkle_row(board, to.row, fx);
                    }
                }
                Event::Slid { .. } => {}
                Event::Solved => (self.finish_ms, self.cursor, self.peeking) = (Some(0.0), None, false),
            }
        }
    }

    fn advance(&mut self, ms: f32, play: &mut Play<Slide>) {
        self.glides.iter_mut().for_each(|glide| glide.advance(ms));
        self.peek = (self.peek + if self.peeking { ms } else { -ms } / PEEK_MS).clamp(0.0, 1.0);
        if let Some(cue) = &mut self.cue {
            cue.left_ms = if play.env.reduced_motion { 0.0 } else { (cue.left_ms - ms).max(0.0) };
        }
        if let Some(finish_ms) = &mut self.finish_ms {
            if *finish_ms < draw::LANDING_MS && *finish_ms + ms >= draw::LANDING_MS {
                draw::land_last_tile(play.rules().board().gap(), play.fx);
            }
            *finish_ms = (*finish_ms + ms).min(FINISH_MS);
        }
    }

    fn draw(&self, rules: &Slide, env: &Env, drawing: &mut Drawing) {
        self.paint(rules.board(), env, drawing);
    }

    fn sprite(&self, id: u32, rules: &Slide, env: &Env) -> Sprite {
        sprites::sprite(id, rules.board(), env)
    }

    fn hud(&self, record: &Record<Slide>, env: &Env) -> Hud {
        self.surroundings(record, env)
    }

    fn is_busy(&self) -> bool {
        self.glides.iter().any(Glide::is_moving) || self.finish_ms.is_some_and(|ms| ms < FINISH_MS)
    }

    fn is_moving(&self) -> bool {
        self.is_busy()
            || self.peek != f32::from(self.peeking)
            || self.cue.is_some_and(|cue| cue.left_ms > 0.0)
    }

    fn show_hint(&mut self, rules: &Slide, line: &[Push], env: &Env, fx: &mut Fx) {
        let Some(&push) = line.first() else { return };
        self.peeking = false;
        // A search hands over better plans as it goes. One that starts alike only changes the count.
        let is_same =
            |cue: &&mut Pointing| cue.push == push && cue.plan.is_some_and(|plan| plan > line.len());
        if let Some(cue) = self.cue.as_mut().filter(is_same) {
            cue.plan = Some(line.len());
            return;
        }
        self.cue = Some(Pointing { push, left_ms: 2.0 * BEAT_MS, plan: Some(line.len()) });
        fx.sound(Cue::Hint);
        fx.say(speech::hint(rules.board(), push, env.lang));
    }

    fn yardstick(rules: &Slide) -> Option<Yardstick> {
        rules.board().is_solved().then_some(Yardstick::Moves)
    }

    fn export(rules: &Slide) -> Option<String> {
        Some(rules.board().to_strict())
    }
}
