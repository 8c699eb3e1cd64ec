//! The view, seated at a table and given input as the shell gives it.

use fangcun_core::{Direction, Goal, Progress, Record, Setup, Status};
use fangcun_scene::{
    AnyTable, Command, Drawing, Env, Input, Op, Phase, Pointer, Rect, Table, Thumbnail, point,
};
use fangcun_slide::{SPEC, SlideView};

type Seat = Table<SlideView>;

fn seat(mode: &str, board: &str, env: Env) -> Seat {
    let setup = Setup::new(&SPEC, 0).with_mode(mode).unwrap().with_import(board.into());
    Table::new(Record::new(setup).unwrap(), env)
}

fn touch(table: &mut Seat, phase: Phase, x: f32, y: f32) {
    table.input(Input::Pointer(Pointer { phase, at: point(x, y), touch: true, time_ms: 0.0 }));
}

fn drag(table: &mut Seat, from: (f32, f32), to: (f32, f32)) {
    touch(table, Phase::Down, from.0, from.1);
    touch(table, Phase::Drag, to.0, to.1);
    touch(table, Phase::Up, to.0, to.1);
}

fn frame(table: &Seat) -> Drawing {
    let mut drawing = Drawing::default();
    table.draw(&mut drawing);
    drawing
}

/// The frame once all is still, which takes five seconds at most.
fn at_rest(table: &mut Seat) -> Drawing {
    (0..300).for_each(|_| table.advance(16.0));
    assert!(!table.is_moving());
    frame(table)
}

fn sprites(drawing: &Drawing) -> Vec<(u32, Rect)> {
    let placed = |op: &Op| if let Op::Sprite { id, to, .. } = *op { Some((id, to)) } else { None };
    drawing.ops().iter().filter_map(placed).collect()
}

#[test]
fn a_finished_animation_equals_a_fresh_drawing() {
    for mode in ["picture", "numbers"] {
        let mut table = seat(mode, "1 2 3/4 5 6/0 7 8", Env::default());
        let opening = frame(&table);
        drag(&mut table, (0.5, 0.5), (0.5, 1.1));
        table.advance(30.0);
        table.input(Input::Press(Command::Cursor(Direction::Left)));
        assert_eq!(at_rest(&mut table), frame(&seat(mode, "2 0 3/1 5 6/4 7 8", Env::default())));

        assert!(table.undo() && table.undo() && table.is_busy());
        assert_eq!(at_rest(&mut table), opening);

        drag(&mut table, (2.5, 2.5), (2.5, 2.5));
        let won = at_rest(&mut table);
        assert_eq!(table.record().summary().status, Status::Won);
        let mut fresh = seat(mode, "1 2 3/4 5 6/0 7 8", Env::default());
        fresh.seek(table.record(), usize::MAX);
        assert_eq!(at_rest(&mut fresh), won);
    }
}

#[test]
fn a_drag_that_is_taken_back_or_cancelled_moves_nothing() {
    let mut table = seat("picture", "1 2 3/4 5 6/0 7 8", Env::default());
    let opening = frame(&table);
    touch(&mut table, Phase::Down, 1.5, 2.5);
    touch(&mut table, Phase::Drag, 0.8, 2.5);
    assert_ne!(sprites(&frame(&table)), sprites(&opening));
    touch(&mut table, Phase::Up, 1.4, 2.5);
    touch(&mut table, Phase::Down, 1.5, 2.5);
    table.input(Input::Cancel);
    touch(&mut table, Phase::Up, 0.5, 2.5);
    drag(&mut table, (1.5, 1.5), (1.5, 1.5));
    assert_eq!((table.record().summary().moves, at_rest(&mut table)), (0, opening));
}

#[test]
fn tile_k_shows_piece_k() {
    let mut table = seat("picture", "4 1 3/2 0 5", Env::default());
    table.layout(2.0);
    for ((id, _), tile) in sprites(&frame(&table))[1..].iter().zip([4u8, 1, 3, 2, 5]) {
        let [(_, picture)] = sprites(&table.sprite(*id).drawing)[..] else { panic!("one picture a tile") };
        // The square picture overhangs the 3x2 board by half a tile above and below.
        let piece = (f32::from((tile - 1) % 3) + 0.5, f32::from((tile - 1) / 3) + 1.0);
        assert_eq!((-picture.x, -picture.y, picture.width), (piece.0, piece.1, 3.0));
    }
}

#[test]
fn a_tap_on_the_miniature_peeks_and_the_next_tap_only_ends_that() {
    let mut table = seat("picture", "1 2 3/4 5 6/0 7 8", Env::default());
    assert!(table.layout(0.6).extent.y < -1.0);
    let opening = frame(&table);
    drag(&mut table, (1.5, -0.6), (1.5, -0.6));
    assert_eq!(sprites(&at_rest(&mut table)).len(), 2, "the tray and the whole picture");
    drag(&mut table, (1.5, 2.5), (1.5, 2.5));
    assert_eq!(at_rest(&mut table), opening);
}

#[test]
fn numbers_come_on_for_a_flat_photo_and_can_be_turned_off() {
    let photo = Thumbnail { rgba: vec![200; Thumbnail::SIDE * Thumbnail::SIDE * 4].into() };
    let mut table = seat("picture", "1 2/0 3", Env { photo: Some(photo), ..Env::default() });
    assert_eq!(sprites(&frame(&table)).len(), 1 + 3 + 3);
    let numbers = table.hud().tools.into_iter().find(|tool| tool.pressed == Some(true)).unwrap();
    table.input(Input::Press(numbers.command));
    assert_eq!(sprites(&frame(&table)).len(), 1 + 3);
}

#[test]
fn hints_taken_in_a_row_solve_the_board() {
    let mut table = seat("numbers", "8 6 7/2 5 4/3 0 1", Env::default());
    let mut search = table.record().search(Goal::Hint).unwrap();
    while search.step() != Progress::Done {}
    assert!(table.adopt_plan(&*search.best().unwrap().record));
    while table.plan_length() > 0 {
        table.show_plan();
        let words = table.take_signals().speech.unwrap();
        let way = ["left", "right", "up", "down"].iter().position(|way| words.contains(way)).unwrap();
        table.input(Input::Press(Command::Cursor(Direction::ALL[way])));
    }
    assert_eq!(table.record().summary().status, Status::Won);
}

#[test]
fn the_teaching_hand_is_still_after_five_seconds_and_goes_with_the_first_move() {
    let mut table = seat("picture", "1 2 3/4 5 6/0 7 8", Env { first_game: true, ..Env::default() });
    assert!(table.is_moving() && !table.is_busy());
    assert_ne!(at_rest(&mut table), frame(&seat("picture", "1 2 3/4 5 6/0 7 8", Env::default())));
    assert!(table.hud().tip.is_some());
    table.input(Input::Press(Command::Cursor(Direction::Left)));
    assert_eq!(table.hud().tip, None);
}
