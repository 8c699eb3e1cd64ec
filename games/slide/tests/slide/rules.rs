//! The rules, through a record as the shell uses them.

use fangcun_core::Direction::{Down, Left, Right, Up};
use fangcun_core::code::Code;
use fangcun_core::{AnyRecord, Cell, Discard, Illegal, Record, Rng, Rules, Setup, Status};
use fangcun_slide::{Board, Event, GAME, Push, SPEC, Slide};

use crate::typed as game;

fn written(record: &Record<Slide>) -> String {
    Board::to_strict(record.state().board())
}

#[test]
fn a_tap_slides_the_tiles_between_it_and_the_gap_for_a_step_each() {
    let mut record = game("1 2 3/4 5 6/0 7 8");
    let push = Push::from_tap(record.state().board(), Cell::new(2, 2)).unwrap();
    let mut events = Vec::new();
    record.act(push, &mut events).unwrap();
    let slid = |tile, column| Event::Slid { tile, from: Cell::new(column + 1, 2), to: Cell::new(column, 2) };
    assert_eq!(events, [slid(7, 0), slid(8, 1), Event::Solved]);
    assert_eq!((record.summary().status, record.summary().moves), (Status::Won, 2));
    assert_eq!(record.act(Push::one(Right), &mut Discard), Err(Illegal::GameOver));
}

#[test]
fn what_moves_nothing_counts_nothing() {
    let mut record = game("1 2 3/4 5 6/0 7 8");
    for cell in [Cell::new(0, 2), Cell::new(1, 1)] {
        assert_eq!(Push::from_tap(record.state().board(), cell), None);
    }
    for (direction, tiles) in [(Right, 1), (Up, 1), (Left, 3), (Left, 0), (Down, 255)] {
        assert!(record.act(Push { direction, tiles }, &mut Discard).is_err());
    }
    assert_eq!(record.state(), game("1 2 3/4 5 6/0 7 8").state());
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win() {
    let mut record = game("1 2 3/4 5 6/0 7 8");
    for _ in 0..2 {
        record.wait(5000, &mut Discard);
        record.act(Push::one(Left), &mut Discard).unwrap();
    }
    record.wait(5000, &mut Discard);
    assert_eq!(record.elapsed_ms(), 5000);
}

#[test]
fn undo_takes_back_a_row_slide_whole() {
    let mut record = game("1 2 3/4 5 6/0 7 8");
    record.act(Push { direction: Down, tiles: 2 }, &mut Discard).unwrap();
    assert!(record.undo());
    assert_eq!((written(&record).as_str(), record.summary().moves), ("1 2 3/4 5 6/0 7 8", 0));
    assert!(record.redo());
    assert_eq!((written(&record).as_str(), record.summary().moves), ("0 2 3/1 5 6/4 7 8", 2));
}

#[test]
fn deals_are_uniform_among_the_eleven_unsolved_2x2_boards() {
    let mut deals: Vec<_> =
        (0..11_000).map(|seed| Board::to_strict(&Board::shuffled(2, 2, &mut Rng::new(seed, 0)))).collect();
    deals.sort();
    let counts: Vec<_> = deals.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert_eq!(counts.len(), 11);
    assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    assert!(!deals.contains(&"1 2/3 0".into()));
}

#[test]
fn a_seed_deals_the_same_board_for_good() {
    assert_eq!(
        written(&Record::new(Setup::new(&SPEC, 42)).unwrap()),
        "8 4 7 3/5 6 1 0/11 12 15 14/2 9 10 13"
    );
}

#[test]
fn a_code_takes_under_a_character_a_step() {
    let mut record =
        Record::<Slide>::new(Setup::new(&SPEC, 7).with_option("size", "10x10").unwrap()).unwrap();
    let mut rng = Rng::new(1, 1);
    while record.summary().moves < 1000 {
        record.wait(250, &mut Discard);
        _ = record.act(record.state().random_action(&mut rng), &mut Discard);
    }
    let code = record.code();
    assert!(code.len() < 750, "{}", code.len());
    assert_eq!(Code::find(&code).unwrap().replay::<Slide>(&SPEC).unwrap().state(), record.state());
}

#[test]
fn an_import_is_kept_in_its_shortest_form_with_its_size() {
    let setup = GAME.import("Tuesday\n1, 2, 3\n4, _, 5\n", 0).unwrap();
    assert_eq!(setup.import.as_deref(), Some("1 2 3/4 0 5"));
    assert_eq!(setup.option("size"), Some(3 << 8 | 2));
    assert!(GAME.import("1 2/3 0", 0).unwrap_err().to_string().contains("already solved"));
}

#[test]
fn the_rules_read_only_the_strict_form() {
    for written in ["1,2/0,3", "1 2/0 3 ", "1 2 0 3", "1/2 0 3", "1 1/0 3", "2 1/0 3", "01 2/0 3", "", "////"]
    {
        assert!(Record::<Slide>::new(Setup::new(&SPEC, 0).with_import(written.into())).is_err(), "{written}");
    }
}

#[test]
fn a_frozen_code_still_replays() {
    let record =
        Code::find("slide1x1YO0001K9b5t5LDpSHKpKN61UmKBmKJW3").unwrap().replay::<Slide>(&SPEC).unwrap();
    assert_eq!(
        (record.summary().status, record.summary().moves, record.elapsed_ms()),
        (Status::Won, 21, 6000)
    );
}
