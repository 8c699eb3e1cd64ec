//! The game's looks and input. The rules never wait for it: every motion here is over a state already changed.

mod art;
mod callout;
mod controls;
mod editor;
mod gesture;
mod handling;
mod hud;
mod layout;
mod lesson;
mod panels;
#[cfg(test)]
mod tests;
mod well;

use fangcun_core::{Record, Rules, Status, Text, text};
use fangcun_scene::{
    Color, Cue, Drawing, Env, Fx, Hud, Input, Layout, Phase, Play, Pointer, Shape, Sprite, View, point,
};

use crate::modes::Variant;
use crate::rules::{Event, Report};
use crate::{Action, Blocks, Edit, Piece, Spin};
use art::{CORNER, Look};
use callout::Callout;
use controls::Button;
pub(crate) use controls::{CONTROLS, PREFERENCES};
use editor::Editor;
use gesture::Gesture;
use handling::Handling;
use layout::{Spots, square};
use lesson::Lesson;
use panels::Panels;
use well::Well;

const LEVEL_UP: Text = text("Level {0}", "等级 {0}");
const HINT: Text = text("Put {0} at column {1}, row {2}", "把 {0} 放到第 {1} 列、第 {2} 行");
const HOLD_FIRST: Text = text("Hold first, then fill the outline", "先暂存，再放到亮框处");
const EDITING: Text = text("Drag to paint. Tap a piece to change it", "拖动涂格子，轻点方块可更换");

#[derive(Clone, Copy)]
struct Hint {
    target: Piece,
    needs_hold: bool,
}

#[derive(Default)]
pub(crate) struct BlocksView {
    spots: Spots,
    handling: Handling,
    gesture: Option<Gesture>,
    editor: Option<Editor>,
    well: Well,
    panels: Panels,
    callout: Callout,
    lesson: Lesson,
    hint: Option<Hint>,
}

impl BlocksView {
    fn press(&mut self, button: Button, play: &mut Play<Blocks>) {
        match (button, &mut self.editor) {
            (Button::Edit, editor) => {
                let opens = editor.is_none() && play.rules().player.variant == Variant::Practice;
                self.let_go(play);
                self.editor = opens.then(Editor::new);
            }
            (Button::Wipe, _) => _ = play.act(Action::Edit(Edit::Wipe)),
            (_, Some(editor)) => editor.press(button, &self.spots, play),
            (_, None) => self.handling.press(button, play),
        }
    }

    fn point(&mut self, pointer: Pointer, play: &mut Play<Blocks>) {
        match (&mut self.editor, pointer.phase, self.gesture.take()) {
            (Some(editor), ..) => editor.point(pointer, &self.spots, play),
            (_, Phase::Down, _) => self.gesture = Some(Gesture::new(pointer, play.rules())),
            (_, Phase::Up, Some(gesture)) => gesture.lift(pointer, &self.spots, play),
            (_, Phase::Drag, Some(gesture)) => self.gesture.insert(gesture).drag(pointer, play),
            (.., gesture) => self.gesture = gesture,
        }
    }

    fn let_go(&mut self, play: &mut Play<Blocks>) {
        (self.handling, self.gesture) = (Handling::default(), None);
        if let Some(editor) = &mut self.editor {
            editor.end_stroke(play);
        }
    }

    fn draw_hint(&self, hint: Hint, drawing: &mut Drawing) {
        well::draw_piece(hint.target, Look::Ghost, drawing);
        for cell in hint.target.cells() {
            let outline = Shape::Round(square(cell).grown(-0.07), 0.12);
            drawing
                .stroke(outline, Color::WHITE, 0.1)
                .fill(Shape::Circle(square(cell).center(), 0.13), Color::WHITE);
        }
        if hint.needs_hold {
            drawing.stroke(Shape::Round(self.spots.hold.grown(-0.06), CORNER), Color::GOLD, 0.13);
        }
    }
}

impl View for BlocksView {
    type Rules = Blocks;

    fn new(record: &Record<Blocks>, env: &Env) -> BlocksView {
        let rules = &record.state().player;
        let teaches = env.first_game && rules.pieces == 0 && record.setup().import.is_none();
        let mut view = BlocksView { lesson: Lesson::new(teaches), ..BlocksView::default() };
        view.well.follow(rules);
        view
    }

    fn take_over(&mut self, earlier: BlocksView, _rules: &Blocks, _env: &Env) {
        self.editor = earlier.editor;
        self.panels.rival_splits = earlier.panels.rival_splits;
    }

    fn layout(&mut self, _rules: &Blocks, aspect: f32) -> Layout {
        self.spots = Spots::new(aspect);
        self.spots.layout()
    }

    fn input(&mut self, input: Input, play: &mut Play<Blocks>) {
        match input {
            Input::Pointer(pointer) => self.point(pointer, play),
            Input::Press(command) => {
                Button::of(command).into_iter().for_each(|button| self.press(button, play))
            }
            Input::Release(command) => {
                Button::of(command).into_iter().for_each(|button| self.handling.release(button, play));
            }
            Input::Cancel => self.let_go(play),
        }
    }

    fn run_clock(&mut self, ms: u32, play: &mut Play<Blocks>) {
        self.handling.run_clock(ms, play);
        self.well.follow(&play.rules().player);
    }

    fn react(&mut self, rules: &Blocks, events: Vec<Report>, env: &Env, fx: &mut Fx) {
        let rules = &rules.player;
        for (_, event) in events.into_iter().filter(|(seat, _)| *seat == 0) {
            self.lesson.notice(&event);
            match event {
                Event::Shifted => fx.sound(Cue::Shift),
                Event::Turned(spin) => fx.sound(if spin == Spin::None { Cue::Turn } else { Cue::Spin }),
                Event::SoftDropped => {}
                Event::Held => {
                    self.hint = self
                        .hint
                        .filter(|hint| hint.needs_hold)
                        .map(|hint| Hint { needs_hold: false, ..hint });
                    self.panels.pop_hold();
                    fx.sound(Cue::Hold);
                }
                Event::Locked(lock) => {
                    self.hint = None;
                    self.callout.greet(&lock, env.lang, fx);
                    self.well.start_lock(lock, fx);
                    self.panels.slide_preview();
                }
                Event::LevelUp(level) => {
                    fx.float(point(5.0, 10.0), LEVEL_UP.fill(env.lang, &[&level]), 1.3, Color::GOLD);
                    fx.sound(Cue::LevelUp);
                }
                Event::Split => {
                    if let Some((words, color)) = self.panels.split(rules) {
                        fx.float(point(5.0, 10.0), words, 1.3, color);
                    }
                }
                Event::Edited => {
                    (self.hint, self.well) = (None, Well::default());
                    fx.sound(Cue::Tap);
                }
                Event::Ended(Status::Lost) => self.well.start_defeat(),
                _ => {}
            }
        }
        self.well.follow(rules);
    }

    fn advance(&mut self, ms: f32, play: &mut Play<Blocks>) {
        self.well.advance(ms);
        self.panels.advance(ms);
        self.callout.advance(ms);
        self.lesson.advance(ms);
        self.well.follow(&play.rules().player);
    }

    fn draw(&self, rules: &Blocks, env: &Env, drawing: &mut Drawing) {
        let rules = &rules.player;
        let (backdrop, bounds) = art::backdrop(&self.spots);
        drawing.translate(self.well.recoil(env)).sprite(backdrop, bounds);
        self.panels.draw_pieces(rules, &self.spots, env, drawing);
        self.well.draw(rules, env, drawing);
        match &self.editor {
            Some(editor) => editor.draw(&self.spots, env, drawing),
            None => self.panels.draw_figures(rules, &self.spots, env, drawing),
        }
        if let Some(hint) = self.hint {
            self.draw_hint(hint, drawing);
        }
        self.callout.draw(&self.spots, env, drawing);
        if self.editor.is_none() {
            self.lesson.draw(env, drawing);
        }
    }

    fn sprite(&self, id: u32, _rules: &Blocks, env: &Env) -> Sprite {
        art::sprite(id, &self.spots, env)
    }

    fn hud(&self, record: &Record<Blocks>, env: &Env) -> Hud {
        let mut hud = hud::figures(&record.state().player);
        if record.state().player.variant == Variant::Practice {
            hud.tools = hud::practice_tools(self.editor.is_some(), self.spots.is_wide);
        }
        let tip = match (&self.editor, self.hint) {
            (Some(editor), _) => (!editor.is_used).then_some(EDITING),
            (_, Some(Hint { needs_hold: true, .. })) => Some(HOLD_FIRST),
            _ => self.lesson.tip(env),
        };
        Hud { tip: tip.map(|tip| tip.get(env.lang).into()), ..hud }
    }

    fn is_busy(&self) -> bool {
        self.well.is_busy()
    }

    fn is_moving(&self) -> bool {
        self.is_busy() || self.panels.is_moving() || self.callout.is_moving() || self.lesson.is_moving()
    }

    fn show_hint(&mut self, rules: &Blocks, line: &[Action], env: &Env, fx: &mut Fx) {
        let (mut game, mut events) = (rules.clone(), Vec::new());
        let played = line.iter().take_while(|&&action| game.apply(action, &mut events).is_ok()).count();
        let lock = events
            .iter()
            .find_map(|event| if let Event::Locked(lock) = &event.1 { Some(lock) } else { None });
        let Some(target) = lock.map(|lock| lock.piece) else { return };
        self.hint = Some(Hint { target, needs_hold: line[..played].contains(&Action::Hold) });
        fx.sound(Cue::Hint);
        fx.ring(square(target.cells()[1]).center(), 2.5, Color::WHITE);
        fx.say(HINT.fill(env.lang, &[&target.kind.letter(), &(target.x + 1), &(target.y + 1)]));
    }

    fn meet_rival(&mut self, rival: &Record<Blocks>) {
        self.panels.rival_splits.clone_from(&rival.state().player.splits);
    }

    fn export(rules: &Blocks) -> Option<String> {
        Some(rules.player.position().to_fumen())
    }
}
