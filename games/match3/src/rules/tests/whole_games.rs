//! Invariants of whole games, in every mode and on every level.

use fangcun_core::{
    AnySearch, Cell, Discard, Engine, FairDeal, Progress, Record, Rng, Rules, Setup, Solver, Status, Step,
};

use crate::*;
use proptest::prelude::*;

fn level(number: u32, seed: u32) -> Setup {
    Setup::new(&GEMS_SPEC, seed).with_option("level", &number.to_string()).unwrap()
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let campaign = (1..=CAMPAIGN_LEVELS, any::<u32>()).prop_map(|(number, seed)| level(number, seed));
    let gems = (1..4usize, any::<u32>())
        .prop_map(|(mode, seed)| Setup::new(&GEMS_SPEC, seed).with_mode(GEMS_SPEC.modes[mode].id).unwrap());
    let emoji = (0..4usize, 6..=12, 6..=12, any::<u32>()).prop_map(|(mode, width, height, seed)| {
        let setup = Setup::new(&EMOJI_SPEC, seed).with_mode(EMOJI_SPEC.modes[mode].id).unwrap();
        setup.with_option("size", &format!("{width}x{height}")).unwrap()
    });
    prop_oneof![4 => campaign, 1 => gems, 2 => emoji]
}

fn holds_run(board: &Board, diagonals: bool) -> bool {
    let colour = |cell: Cell, dx: i8, dy: u8| {
        let cell = Cell::new(cell.column.checked_add_signed(dx)?, cell.row + dy);
        board.contains(cell).then(|| board[cell].colour())?
    };
    let axes = &[(1, 0), (0, 1), (1, 1), (-1, 1)][..if diagonals { 4 } else { 2 }];
    board.cells().any(|cell| {
        let first = board[cell].colour();
        first.is_some()
            && axes
                .iter()
                .any(|&(dx, dy)| colour(cell, dx, dy) == first && colour(cell, 2 * dx, 2 * dy) == first)
    })
}

/// Follows a move as a view does, from the events' lists and never from the boards in them.
fn follow(board: &mut Board, event: &Event) {
    match event {
        Event::Swapped(swap) => {
            let (from, to) = (swap.from(), swap.to());
            (board[from].content, board[to].content) = (board[to].content, board[from].content);
        }
        Event::Step(step) => follow_step(board, step),
        Event::MossGrew { to, .. } => board[*to].content = Content::Moss,
        Event::Shuffled { recoloured: true, board: after, .. } => *board = (**after).clone(),
        Event::Shuffled { moves, .. } => {
            let before = board.clone();
            moves.iter().for_each(|&(from, to)| board[to].content = before[from].content);
        }
        Event::Bonus { striped, .. } => {
            striped.iter().for_each(|&(cell, piece)| board[cell].content = Content::Piece(piece))
        }
        _ => {}
    }
}

fn follow_step(board: &mut Board, step: &CascadeStep) {
    assert_eq!(*board, step.board);
    for &(cell, piece) in &step.converted {
        board[cell].content = Content::Piece(piece);
    }
    for (cell, piece) in step
        .cleared
        .iter()
        .map(|gone| (gone.cell, gone.piece))
        .chain(step.pearls.iter().map(|&cell| (cell, Piece::Pearl)))
    {
        assert_eq!(std::mem::replace(&mut board[cell].content, Content::Empty), Content::Piece(piece));
    }
    for hit in &step.hits {
        match hit.blocker {
            Blocker::Ice => board[hit.cell].ice = hit.layers_left,
            Blocker::Chain => board[hit.cell].chained = false,
            Blocker::Crate if hit.layers_left > 0 => {
                board[hit.cell].content = Content::Crate(hit.layers_left)
            }
            _ => board[hit.cell].content = Content::Empty,
        }
    }
    let land = |board: &mut Board, cell: Cell, piece| {
        assert_eq!(std::mem::replace(&mut board[cell].content, Content::Piece(piece)), Content::Empty);
    };
    step.made.iter().for_each(|&(cell, piece)| land(board, cell, piece));
    for fall in step.falls.iter().filter(|fall| fall.drop_in == 0) {
        assert_eq!(
            std::mem::replace(&mut board[fall.path[0]].content, Content::Empty),
            Content::Piece(fall.piece)
        );
    }
    for fall in &step.falls {
        assert!(fall.path.is_sorted_by(|above, below| above.row < below.row));
        land(board, *fall.path.last().unwrap(), fall.piece);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_cascade_ends_at_rest_and_its_events_tell_all_of_it(setup in any_setup()) {
        let (mut game, mut rng) = (Match3::deal(&setup).unwrap(), Rng::new(setup.seed, 1));
        while game.summary().status == Status::Playing && game.summary().moves < 30 {
            let swaps = game.legal_swaps();
            prop_assert!(!swaps.is_empty() && !holds_run(game.board(), setup.mode().id == "diagonal"));
            let swap = if rng.below(2) == 0 { game.hint().unwrap() } else { *rng.pick(&swaps).unwrap() };
            let (mut silent, mut board, mut events) = (game.clone(), game.board().clone(), Vec::new());
            game.apply(swap.into(), &mut events).unwrap();
            events.iter().for_each(|event| follow(&mut board, event));
            prop_assert_eq!(&board, game.board());
            silent.apply(swap.into(), &mut Discard).unwrap();
            prop_assert_eq!(&silent, &game);
        }
    }
}

#[test]
fn every_level_has_a_proven_deal() {
    for number in 1..=CAMPAIGN_LEVELS {
        let mut deal = FairDeal::new(Engine::new::<Match3>(&GEMS_SPEC), level(number, 7));
        while deal.step() != Progress::Done {}
        let end = deal.best().unwrap().record.summary();
        assert_eq!((end.status, end.moves_left), (Status::Won, Some(0)));
        assert!(end.stars >= Some(1));
    }
}

#[test]
fn hints_do_not_depend_on_refills() {
    let drawn = "moves: 9\ngoals: score 900\nrbrrg\ngygby\nbgbyr\nyrpgp\nrbrpb";
    let hint =
        |seed| Match3::deal(&Setup::new(&GEMS_SPEC, seed).with_import(drawn.into())).unwrap().hint().unwrap();
    assert!((1..50).all(|seed| hint(seed) == hint(0)));
}

#[test]
fn the_last_move_can_still_win() {
    let end = |goal| {
        let setup = Setup::new(&GEMS_SPEC, 1).with_import(format!("moves: 1\ngoals: red {goal}\nrrbr"));
        let mut game = Match3::deal(&setup).unwrap();
        game.apply(game.hint().unwrap().into(), &mut Discard).unwrap();
        game.summary().status
    };
    assert_eq!((end(3), end(99)), (Status::Won, Status::Lost));
}

#[test]
fn classic_climbs_five_levels_with_fresh_moves() {
    let mut game = Match3::deal(&Setup::new(&GEMS_SPEC, 3).with_mode("classic").unwrap()).unwrap();
    let mut events = Vec::new();
    while let Some(swap) = game.hint() {
        game.apply(swap.into(), &mut events).unwrap();
    }
    let rung = |event: &Event| {
        if let Event::LevelUp { target, moves, .. } = *event { Some((target, moves)) } else { None }
    };
    assert_eq!(
        events.iter().filter_map(rung).collect::<Vec<_>>(),
        [(1900, 28), (3000, 27), (4300, 26), (5800, 25)]
    );
    assert_eq!(events.last(), Some(&Event::Ended(Status::Won)));
}

#[test]
fn a_timed_game_stops_at_ninety_seconds() {
    let mut record = Record::<Match3>::new(Setup::new(&EMOJI_SPEC, 1).with_mode("timed").unwrap()).unwrap();
    let Step::Act(swap) = record.state().bot_line()[0] else { panic!("the bot does not move") };
    assert_eq!(record.wait(u32::MAX, &mut Discard), 90_000);
    assert!(record.act(swap, &mut Discard).is_err());
}
