//! How the game looks and is played. One unit is one cell.

mod card;
mod frame;
mod hud;
mod scenery;
mod selection;
mod stage;
#[cfg(test)]
mod tests;
mod tiles;
mod words;

use fangcun_core::{Cell, Discard, Record, Rules};
use fangcun_scene::words::LEVEL;
use fangcun_scene::{
    Color, Command, Cue, Drawing, Env, Fx, Hud, Input, Layout, Phase as Touch, Play, Rect, Sprite, View,
    Yardstick,
};

pub(crate) use hud::prop_tool;
pub(crate) use selection::ONE_TAP;
use selection::Selection;
use stage::Stage;

use crate::board::Board;
use crate::rules::{Action, Event, Kind, Phase, Stars};

const LIFT_MS: f32 = 160.0;
const WOBBLE_MS: f32 = 280.0;
/// The hand beckons five times, and is then still.
const HAND_MS: f32 = 4000.0;

pub(crate) struct StarsView {
    stage: Stage,
    selection: Selection,
    /// Where a hint or the first lesson points, and for how long it has.
    hand: Option<(Cell, f32)>,
    /// The scene's extent.
    frame: Rect,
    scene: u32,
    previous_scene: u32,
}

/// Words keep their size on screen whatever the board's: this is a cell of the usual one.
fn text_unit(board: &Board) -> f32 {
    f32::from(board.width().max(board.height())) / 10.0
}

fn cells_of(board: &Board) -> Rect {
    Rect::of_board(board.width(), board.height())
}

impl View for StarsView {
    type Rules = Stars;

    fn new(record: &Record<Stars>, env: &Env) -> StarsView {
        let game = record.state();
        let lesson = game
            .board
            .groups()
            .into_iter()
            .max_by_key(Vec::len)
            .filter(|_| env.first_game && game.moves == 0);
        let scene = scenery::for_level(game.level);
        StarsView {
            stage: Stage::new(&game.board),
            selection: Selection::default(),
            hand: lesson.map(|group| (group[group.len() / 2], 0.0)),
            frame: cells_of(&game.board),
            scene,
            previous_scene: scene,
        }
    }

    fn take_over(&mut self, earlier: StarsView, game: &Stars, _env: &Env) {
        self.selection = earlier.selection;
        self.selection.follow(game);
    }

    fn layout(&mut self, game: &Stars, aspect: f32) -> Layout {
        let board = cells_of(&game.board);
        self.frame = scenery::frame(board, aspect);
        Layout { extent: self.frame, board }
    }

    fn input(&mut self, input: Input, play: &mut Play<Stars>) {
        if play.is_watching() {
            return;
        }
        let is_press = match input {
            Input::Pointer(pointer) => pointer.phase == Touch::Down,
            _ => input == Input::Press(Command::Select),
        };
        if is_press {
            self.stage.hurry();
        }
        match play.rules().phase {
            // The second click of a double one on "Next level" must not pop what is still falling in.
            Phase::Popping if is_press && play.rules().is_fresh && self.stage.is_busy() => {}
            Phase::Popping => self.selection.input(input, play),
            Phase::AwaitingDeal if is_press && !self.stage.is_busy() => drop(play.act(Action::Deal)),
            _ => {}
        }
    }

    fn react(&mut self, game: &Stars, mut events: Vec<Event>, env: &Env, fx: &mut Fx) {
        fx.say(words::describe_outcome(game, &events, env.lang));
        if game.is_fresh {
            self.previous_scene = std::mem::replace(&mut self.scene, scenery::for_level(game.level));
            fx.banner(LEVEL.fill(env.lang, &[&game.level]), Color::WHITE);
        }
        if game.kind == Kind::Clear {
            // Here the stars left are the verdict, and there is nothing to count.
            events.retain(|event| !matches!(event, Event::Finished { .. }));
        }
        self.hand = None;
        self.selection.follow(game);
        self.stage.enqueue(events, env.lang, fx);
    }

    fn advance(&mut self, ms: f32, play: &mut Play<Stars>) {
        let was_busy = self.stage.is_busy();
        self.stage.advance(ms, play.env.lang, play.fx);
        if !was_busy {
            self.selection.lit_age_ms += ms;
        }
        self.selection.refused =
            self.selection.refused.map(|(cell, age)| (cell, age + ms)).filter(|&(_, age)| age < WOBBLE_MS);
        self.hand = self.hand.map(|(cell, age)| (cell, age + ms));
        // Against the clock, the next board comes unasked.
        if was_busy && !self.stage.is_busy() && play.rules().kind == Kind::Timed {
            play.act(Action::Deal);
        }
    }

    fn draw(&self, game: &Stars, env: &Env, drawing: &mut Drawing) {
        self.draw_frame(game, env, drawing);
    }

    fn sprite(&self, id: u32, _game: &Stars, env: &Env) -> Sprite {
        match id.checked_sub(tiles::TILE_IDS) {
            Some(scene) => scenery::sprite(scene, self.frame, env),
            None => tiles::sprite(id, env.high_contrast),
        }
    }

    fn hud(&self, record: &Record<Stars>, env: &Env) -> Hud {
        self.build_hud(record.state(), env)
    }

    fn is_busy(&self) -> bool {
        self.stage.is_busy()
    }

    fn is_moving(&self) -> bool {
        self.is_busy()
            || (!self.selection.lit.is_empty() && self.selection.lit_age_ms < LIFT_MS)
            || self.selection.refused.is_some()
            || self.hand.is_some_and(|(_, age)| age < HAND_MS)
    }

    fn show_hint(&mut self, game: &Stars, line: &[Action], env: &Env, fx: &mut Fx) {
        let Some(&Action::Tap(cell)) = line.first() else { return };
        self.selection.cursor = self.selection.cursor.map(|_| cell);
        self.selection.follow(game);
        self.selection.light(Some(cell), game);
        self.hand = Some((cell, HAND_MS - 1600.0));
        let mut ending = game.clone();
        let mut words = words::describe_cell(&game.board, cell, env.lang);
        if line.iter().all(|&action| ending.apply(action, &mut Discard).is_ok())
            && ending.phase == Phase::Lost
            && game.allows_undo()
        {
            self.selection.note = Some(words::DEAD_END);
            words = words::DEAD_END.fill(env.lang, &[]);
        }
        fx.say(words);
        fx.sound(Cue::Hint);
    }

    fn yardstick(game: &Stars) -> Option<Yardstick> {
        match (game.kind, game.phase) {
            (Kind::Moves, Phase::Won) => Some(Yardstick::Moves),
            // The solver has no clock to beat, and a lost `moves` level has its proof to show.
            (Kind::Moves | Kind::Timed, _) | (_, Phase::Popping) => None,
            _ => Some(Yardstick::Score),
        }
    }
}
