//! The elements from level 61 on, taps, and the pay for pairs.

use fangcun_core::Direction;

use super::*;

/// Under the second rules, with swallows.
fn later(rows: &[&str], goal: Aim, draw: impl FnOnce(&mut Board)) -> Field {
    let mut board = board(rows);
    draw(&mut board);
    let goals = [Some((goal, 99)), None, None, None];
    blind(board, Terms { shapes: Shapes::Squares, goals, ..Terms::new(Style::TappedSpecials, 6) })
}

fn landings(step: &CascadeStep) -> Vec<Cell> {
    let flights = step.blasts.iter().filter(|blast| matches!(blast.pattern, Pattern::Flight { .. }));
    flights.map(|blast| blast.centre).collect()
}

#[test]
fn a_square_is_a_match_only_where_there_are_swallows() {
    let rows = ["AA.", "A.A"];
    assert!(!gems(&rows).allows(at(2, 1), at(1, 1)));
    let steps = later(&rows, Aim::Score, |_| {}).steps(at(2, 1), at(1, 1));
    assert_eq!(steps[0].made, [(at(1, 1), Piece::Gem { colour: 0, power: Power::Swallow })]);
}

#[test]
fn a_swallow_clears_its_neighbours_and_flies_to_the_goal() {
    let mut field =
        later(&["....1", ".A...", ".....", "%...."], Aim::Crates, |_| {}).with(at(1, 1), Power::Swallow);
    let steps = field.steps_of(Action::Tap(at(1, 1)));
    assert_eq!((steps[0].cleared.len(), landings(&steps[0])), (5, vec![at(4, 0)]));
    assert!(field.meets_goals());
}

#[test]
fn two_swallows_do_not_both_fly_to_the_last_goal_cell() {
    let field = later(&["AA.A..", "......", ".....3"], Aim::Crates, |_| {});
    let steps = field.with(at(0, 0), Power::Swallow).with(at(1, 0), Power::Swallow).steps(at(3, 0), at(2, 0));
    let landings = landings(&steps[0]);
    assert!(landings.len() == 2 && landings[0] == at(5, 2) && landings[1] != at(5, 2));
}

#[test]
fn a_swallow_whose_target_is_cleared_first_takes_another() {
    let rows = [".....", ".1...", "....B", "....A", "...1."];
    let alone = later(&rows, Aim::Crates, |_| {}).with(at(4, 2), Power::Swallow);
    let mut overtaken = alone.clone().with(at(4, 3), Power::Bomb);
    let [first, second] =
        [&mut alone.clone(), &mut overtaken].map(|field| landings(&field.steps_of(Action::Tap(at(4, 2)))[0]));
    assert_eq!((first, second), (vec![at(3, 4)], vec![at(1, 1)]));
}

#[test]
fn a_swallow_carries_a_special_and_two_make_three_and_a_rainbow_makes_a_flock() {
    let pair = |rows: &[&str], other| {
        let field = later(rows, Aim::Crates, |_| {}).with(at(1, 0), Power::Swallow);
        let mut field = if let Some(power) = other { field.with(at(0, 0), power) } else { field };
        field.steps(at(0, 0), at(1, 0)).remove(0)
    };
    let rows = ["BA...", ".....", "1....", "11.11"];
    let carried = pair(&rows, Some(Power::Row));
    assert_eq!(
        (carried.blasts[2].pattern, carried.blasts[2].centre.row, carried.hits.len()),
        (Pattern::Row, 3, 4)
    );
    assert_eq!(landings(&pair(&rows, Some(Power::Swallow))).len(), 3);
    let flock = pair(&["*A...A", "......", "A.....", "...111"], None);
    assert_eq!((flock.converted.len(), landings(&flock).len()), (2, 3));
}

#[test]
fn a_lantern_breaks_to_its_own_colour_or_to_a_blast() {
    let mut field = later(&["AA.A", "abb."], Aim::Lanterns, |_| {});
    field.steps(at(3, 0), at(2, 0));
    assert_eq!(field.drawn()[1], ".bb.");
    field.steps_of(Booster::Firecracker(at(0, 1)).into());
    assert!(field.meets_goals());
}

#[test]
fn a_koi_swims_off_when_its_last_ice_goes() {
    let mut field = later(&["BB.B", "AA.A"], Aim::Koi, |board| {
        [at(0, 0), at(0, 1)].into_iter().for_each(|cell| (board[cell].koi, board[cell].ice) = (1, 1));
    });
    assert_eq!(field.steps(at(3, 0), at(2, 0))[0].koi, []);
    assert_eq!(field.steps(at(3, 1), at(2, 1))[0].koi, [Koi { at: at(0, 0), width: 1, height: 2 }]);
    assert!(field.meets_goals() && field.board.koi().is_empty());
}

#[test]
fn a_fence_stops_swaps_and_falls_but_not_runs() {
    assert!(
        !later(&["AA.A"], Aim::Score, |board| board[at(2, 0)].fence_right = true).allows(at(3, 0), at(2, 0))
    );
    let mut field = later(&["BCD.", "AA.A"], Aim::Score, |board| {
        board[at(0, 1)].fence_right = true;
        [at(0, 0), at(1, 0)].into_iter().for_each(|cell| board[cell].fence_below = true);
    });
    field.steps(at(3, 1), at(2, 1));
    assert_eq!(field.drawn(), ["BC..", "_.D."]);
}

#[test]
fn what_falls_into_a_moon_gate_comes_out_of_its_twin() {
    let mut field = later(&["B-.-", "C-A-", "D-A-", "--.A"], Aim::Score, |board| {
        (board[at(0, 2)].gate, board[at(2, 0)].gate) = (Some(Gate::In(0)), Some(Gate::Out(0)));
    });
    let steps = field.steps(at(3, 3), at(2, 3));
    assert_eq!(field.drawn(), [".-B-", ".-C-", ".-D-", "--.."]);
    let fall = steps[0].falls.iter().find(|fall| fall.piece == Piece::plain(2)).unwrap();
    assert_eq!(fall.path, [at(0, 1), at(0, 2), at(2, 0), at(2, 1)]);
}

#[test]
fn a_stream_moves_on_after_a_move_and_what_it_lines_up_clears() {
    let field = later(&["AA.A", "C.DB", "B...", "B..."], Aim::Score, |board| {
        (0..4).for_each(|column| board[at(column, 1)].stream = Some(Direction::Right));
    });
    assert_eq!(field.clone().steps_of(Booster::Hammer(at(0, 0)).into()).len(), 1);
    let steps = field.clone().steps(at(3, 0), at(2, 0));
    assert_eq!((steps.len(), steps[1].matches[0].colour), (2, 1));
}

#[test]
fn a_teapot_pours_once_for_each_match_and_stays() {
    let mut field = later(&["AAB$", "BBA$"], Aim::Tea, |_| {});
    field.steps(at(2, 0), at(2, 1));
    assert_eq!((field.tally.cups, field.drawn()), (2, vec!["...$".to_owned(); 2]));
}

#[test]
fn ink_spreads_along_a_match_or_a_blast_that_touches_it() {
    let inked = |ink: Cell| {
        let field = later(&["AA.A", "....", "2..."], Aim::Ink, |board| board[ink].inked = true);
        field.with(at(0, 0), Power::Column).steps(at(3, 0), at(2, 0))[0].inked.iter().collect::<Vec<_>>()
    };
    assert_eq!(inked(at(1, 1)), []);
    assert_eq!(inked(at(0, 1)), [at(0, 0)]);
    assert_eq!(inked(at(2, 0)), [at(0, 0), at(1, 0), at(0, 1)]);
}

#[test]
fn a_knot_unravels_from_its_free_end_one_cell_a_hit() {
    let field = later(&["AA.A..", "BCDEF.", "...A.A"], Aim::Knots, |board| {
        (0..4).for_each(|column| board[at(column, 1)].cord = Some(Cord::Towards(Direction::Right)));
        board[at(4, 1)].cord = Some(Cord::Tied);
    });
    let cells_left = |action| {
        let mut field = field.clone();
        field.steps_of(action);
        field.board.knotted.count()
    };
    assert_eq!(cells_left(swap(at(3, 0), at(2, 0))), 4);
    assert_eq!(cells_left(Booster::Firecracker(at(5, 1)).into()), 4);
    assert_eq!(cells_left(Booster::Hammer(at(2, 1)).into()), 5);
    assert!(!field.board.can_exchange(Swap::new(at(4, 1), at(5, 1)).unwrap()));
}

#[test]
fn nian_takes_one_hit_from_a_match_and_leaves_with_its_last() {
    let mut field = later(&["AA.A", "##..", "##.."], Aim::Nian, |_| {});
    field.tally.nian_hits_left = 2;
    assert_eq!(field.steps(at(3, 0), at(2, 0))[0].hits[0].layers_left, 1);
    field.steps_of(Booster::Firecracker(at(0, 1)).into());
    assert!(field.meets_goals() && field.board.nian().is_none());
}

#[test]
fn nian_throws_on_the_cells_that_it_marked_unless_they_are_cleared() {
    let mut rows = ["......"; 6];
    rows[4..].fill("....##");
    let mut field = Field::deal(board(&rows), Terms::new(Style::TappedSpecials, 6), 1).unwrap();
    let mut counts = Vec::new();
    for _ in 0..3 {
        if let Some(mark) = field.board.marked.iter().next() {
            field.refills = Refills::Unseen;
            field.steps_of(Booster::Hammer(mark).into());
        }
        let marked = field.board.marked;
        field.prepare_next_move(Aftermath::default(), &mut Journal(None));
        assert_eq!(field.board.odd_where(|content| content == Content::Crate(1)), marked);
        counts.push((marked.count(), field.board.marked.count()));
    }
    assert_eq!(counts, [(0, 0), (0, 2), (1, 0)]);
}

#[test]
fn under_the_second_rules_a_pair_pays_in_proportion() {
    let points = |style| {
        let mut rows = ["........."; 9];
        rows[4] = "...AB....";
        field(style, &rows).with(at(3, 4), Power::Row).with(at(4, 4), Power::Bomb).steps(at(3, 4), at(4, 4))
            [0]
        .points
    };
    assert_eq!((points(Style::Specials), points(Style::TappedSpecials)), (450, 2250));
}
