//! The view of both games, one unit to a cell.
//!
//! A `Gesture` becomes a swap; the swap's events become beats; a `Script` lays each beat out on the `Stage`.

mod actor;
mod art;
mod clearing;
mod games;
mod gesture;
mod hint;
mod hud;
mod script;
mod stage;
#[cfg(test)]
mod tests;
mod typed;
mod words;

use fangcun_core::{Cell, Record, Rules, Status};
use fangcun_scene::{
    Color, Command, Cue, Drawing, Env, Fx, Hud, Input, Layout, Phase, Play, Point, Pointer, Rect, Shape,
    Sprite, View, draw_cursor, point,
};

use crate::{Action, Aim, EMOJI_SPEC, Event, Match3, Piece};
use art::Skin;
use games::IDLE_HINT;
pub use games::{EMOJI, GEMS};
use gesture::{Gesture, Intent};
use hint::Hint;
use stage::{Beat, Stage, Wobble};

const IDLE_MS: f32 = 6000.0;

struct Match3View {
    is_emoji: bool,
    has_diagonals: bool,
    is_first_game: bool,
    tray: u32,
    stage: Stage,
    gesture: Gesture,
    hint: Option<Hint>,
    /// Until a hint is due. `None` once it has been asked for.
    patience_ms: Option<f32>,
}

impl View for Match3View {
    type Rules = Match3;

    fn new(record: &Record<Match3>, env: &Env) -> Match3View {
        let (rules, setup) = (record.state(), record.setup());
        let is_emoji = setup.spec().id == EMOJI_SPEC.id;
        let chapter = setup.option("level").map_or(0, |level| (level - 1) / 10);
        let teaches = env.first_game && rules.summary().moves == 0;
        Match3View {
            is_emoji,
            has_diagonals: setup.mode().id == "diagonal",
            is_first_game: env.first_game,
            tray: art::TRAY + if is_emoji { 6 } else { chapter },
            stage: Stage::new(rules),
            gesture: Gesture::default(),
            hint: teaches
                .then(|| rules.hint())
                .flatten()
                .map(|swap| Hint::new(swap, rules, true, env.reduced_motion)),
            patience_ms: Some(IDLE_MS),
        }
    }

    fn take_over(&mut self, earlier: Match3View, _rules: &Match3, _env: &Env) {
        self.gesture.cursor = earlier.gesture.cursor;
        for cell in self.stage.board.cells() {
            if earlier.stage.board[cell] != self.stage.board[cell] {
                self.stage.nudge(cell, Wobble::Land);
            }
        }
    }

    fn layout(&mut self, _rules: &Match3, aspect: f32) -> Layout {
        let board = self.cells();
        self.stage.goals_at =
            if aspect > 1.15 { point(-1.2, board.height * 0.4) } else { point(board.width / 2.0, -1.2) };
        Layout { extent: board.grown(art::RIM + 0.1), board }
    }

    fn input(&mut self, input: Input, play: &mut Play<Match3>) {
        let is_press = matches!(
            input,
            Input::Press(Command::Select) | Input::Pointer(Pointer { phase: Phase::Down, .. })
        );
        if play.is_watching() {
            return;
        }
        if play.rules().summary().status != Status::Playing {
            if is_press && self.stage.celebrating {
                self.stage.skip_to(play.rules());
            }
            self.stage.hurried |= is_press;
            return;
        }
        self.stage.hurried |= is_press && self.stage.is_busy();
        if let Some(intent) = self.gesture.read(input, play.rules().board()) {
            self.patience_ms = Some(IDLE_MS);
            self.obey(intent, play);
        }
    }

    fn react(&mut self, rules: &Match3, events: Vec<Event>, env: &Env, fx: &mut Fx) {
        let skin = Skin::new(self.is_emoji, env);
        let is_move = matches!(events.first(), Some(Event::Swapped(_)));
        if is_move {
            fx.say(words::outcome(&events, rules, &skin));
        }
        (self.hint, self.patience_ms) = (None, Some(IDLE_MS));
        self.gesture.release();
        events.into_iter().for_each(|event| self.stage.queue(Beat::Event(event)));
        self.stage.queue(Beat::Rest);
        self.stage.advance(0.0, &skin, fx);
    }

    fn advance(&mut self, ms: f32, play: &mut Play<Match3>) {
        if self.stage.is_busy() {
            self.patience_ms = Some(IDLE_MS);
        } else if let Some(hint) = &mut self.hint {
            hint.advance(ms);
        } else if let Some(left) = self.wake_in_ms(play.env) {
            self.patience_ms = Some(left - ms).filter(|&left| left > 0.0);
            if self.patience_ms.is_none() && !play.is_watching() {
                play.fx.ask_for_hint();
            }
        }
        self.stage.advance(ms, &Skin::new(self.is_emoji, play.env), play.fx);
    }

    fn draw(&self, _rules: &Match3, env: &Env, drawing: &mut Drawing) {
        let Match3View { stage, gesture, .. } = self;
        let hint = self.hint.as_ref().filter(|_| !stage.is_busy());
        drawing.sprite(self.tray, self.cells().grown(0.5));
        stage.draw_ice(drawing);
        if let Some(cell) = gesture.hovered {
            drawing.fill(Shape::Round(Rect::of_cell(cell), 0.12), Color::WHITE.alpha(0.14));
        }
        hint.inspect(|hint| hint.draw_under(drawing));
        if let Some(cell) = gesture.chosen {
            let frame = Shape::Round(Rect::of_cell(cell).grown(-0.02), 0.16);
            drawing.fill(frame.clone(), Color::WHITE.alpha(0.3)).stroke(frame, Color::GOLD, 0.07);
        }
        let pose = |cell: Cell| {
            if env.reduced_motion || stage.board[cell].loose_piece().is_none() {
                return (Point::default(), 1.0);
            }
            let stirred = hint.map_or(Point::default(), |hint| hint.offset(cell));
            (
                gesture.offset(cell, &stage.board) + stirred,
                if gesture.chosen == Some(cell) { 1.14 } else { 1.0 },
            )
        };
        stage.draw(env.reduced_motion, &pose, drawing);
        hint.inspect(|hint| hint.draw_over(drawing));
        if let Some(cell) = gesture.cursor.filter(|_| gesture.chosen.is_none()) {
            draw_cursor(drawing, Rect::of_cell(cell));
        }
    }

    fn sprite(&self, id: u32, rules: &Match3, env: &Env) -> Sprite {
        let has_exits = self.stage.goals.iter().any(|goal| goal.aim == Aim::Pearls)
            || rules.board().count(|tile| tile.piece() == Some(Piece::Pearl)) > 0;
        art::sprite(id, rules.board(), has_exits, &Skin::new(self.is_emoji, env))
    }

    fn hud(&self, record: &Record<Match3>, env: &Env) -> Hud {
        self.build_hud(record.state(), env)
    }

    fn is_busy(&self) -> bool {
        self.stage.is_busy()
    }

    fn is_moving(&self) -> bool {
        self.stage.is_moving() || self.hint.as_ref().is_some_and(Hint::is_moving)
    }

    fn wake_in_ms(&self, env: &Env) -> Option<f32> {
        let wanted = env.preferences.is_on(&IDLE_HINT) && self.stage.summary.status == Status::Playing;
        self.patience_ms.filter(|_| wanted && self.hint.is_none())
    }

    fn show_hint(&mut self, rules: &Match3, line: &[Action], env: &Env, fx: &mut Fx) {
        let Some(&Action::Swap(swap)) = line.first() else { return };
        self.hint = Some(Hint::new(swap, rules, false, env.reduced_motion));
        fx.sound(Cue::Hint);
        fx.say(words::hint(swap, rules.board(), &Skin::new(self.is_emoji, env)));
    }
}

impl Match3View {
    fn cells(&self) -> Rect {
        Rect::of_board(self.stage.board.width(), self.stage.board.height())
    }

    fn obey(&mut self, intent: Intent, play: &mut Play<Match3>) {
        let skin = Skin::new(self.is_emoji, play.env);
        let (cue, speech) = match intent {
            // The player cannot have meant pieces that are not yet on screen.
            Intent::Swap { swap, .. } if !self.stage.shows(swap, play.rules().board()) => return,
            Intent::Swap { swap, lead } => {
                self.stage.lead = if self.stage.is_busy() { 0.0 } else { lead };
                if !play.act(swap.into()) {
                    self.stage.queue(Beat::Refusal(swap));
                    self.stage.advance(0.0, &skin, play.fx);
                    play.fx.say(words::NO_MATCH.get(play.env.lang).into());
                }
                return;
            }
            Intent::Pointed(cell) => {
                play.fx.say(words::cell(cell, play.rules().board(), &skin));
                return play.fx.sound(Cue::Shift);
            }
            Intent::Chose(cell) => {
                self.stage.nudge(cell, Wobble::Land);
                (Cue::Select, words::CHOSEN)
            }
            Intent::Blocked(cell) => {
                self.stage.nudge(cell, Wobble::Rattle);
                (Cue::Refuse, words::FIXED)
            }
            Intent::LetGo => (Cue::Tap, words::LET_GO),
        };
        play.fx.sound(cue);
        if self.gesture.cursor.is_some() {
            play.fx.say(speech.get(play.env.lang).into());
        }
    }
}
