//! Making specials, firing them, and their pairs.

use super::*;

const FIRST_BLAST: Pattern = Pattern::Square { radius: 1, again: false };

fn a(power: Power) -> Piece {
    Piece::Gem { colour: 0, power }
}

#[test]
fn four_in_a_row_leave_a_column_stripe_in_the_swapped_cell_and_break_its_ice() {
    let mut field = gems(&["AABA", "..A."]);
    field.board.edit(at(2, 0), |tile| tile.ice = 1);
    let steps = field.steps(at(2, 1), at(2, 0));
    assert_eq!(steps[0].made, [(at(2, 0), a(Power::Column))]);
    assert_eq!((field.board[at(2, 0)].ice, field.tally.collected[0]), (0, 4));
}

#[test]
fn four_in_a_column_leave_a_row_stripe() {
    let steps = gems(&["A.", ".A", "A.", "A."]).steps(at(1, 1), at(0, 1));
    assert_eq!(steps[0].made, [(at(0, 1), a(Power::Row))]);
}

#[test]
fn five_in_a_line_outrank_a_crossing() {
    let steps = gems(&["..A..", "AA.AA", "..A..", "..A.."]).steps(at(2, 0), at(2, 1));
    assert_eq!(steps[0].made, [(at(2, 1), Piece::Rainbow)]);
}

#[test]
fn two_crossing_fours_are_one_match_of_seven_with_one_bomb_at_the_crossing() {
    let mut field = gems(&[".A...", "AAAA.", ".A...", ".A..B", "..BB."]);
    let steps = field.steps(at(4, 3), at(4, 4));
    let cross: Vec<_> = steps[0].matches.iter().filter(|found| found.colour == 0).collect();
    assert_eq!((cross.len(), cross[0].cells.count()), (1, 7));
    assert_eq!(steps[0].made, [(at(1, 1), a(Power::Bomb))]);
}

#[test]
fn in_a_cascade_the_special_goes_to_the_gem_that_moved_last() {
    let steps = gems(&[".A..", ".B..", ".B..", "A.AA", ".B.."]).steps(at(1, 4), at(1, 3));
    assert_eq!(steps[1].made, [(at(1, 3), a(Power::Column))]);
}

#[test]
fn a_new_special_is_safe_from_the_blast_of_its_own_step() {
    let mut field = gems(&["..A.", "AABA"]).with(at(0, 1), Power::Row);
    let steps = field.steps(at(2, 0), at(2, 1));
    assert_eq!((steps.len(), patterns(&steps[0])), (1, vec![Pattern::Row]));
    assert_eq!(field.board[at(2, 1)].piece(), Some(a(Power::Column)));
}

#[test]
fn a_bomb_blasts_falls_and_blasts_again_and_scores_once() {
    let mut field = gems(&[".....", ".....", "AA.A.", ".....", "....."]).with(at(1, 2), Power::Bomb);
    let steps = field.steps(at(3, 2), at(2, 2));
    let blasts: Vec<_> =
        steps.iter().flat_map(|step| &step.blasts).map(|blast| (blast.pattern, blast.centre)).collect();
    assert_eq!(blasts, [(FIRST_BLAST, at(1, 2)), (Pattern::Square { radius: 1, again: true }, at(1, 3))]);
    assert_eq!((steps[0].points, steps[1].points), (9 * 10, 8 * 20));
}

#[test]
fn specials_that_set_each_other_off_fire_once_each() {
    let mut field =
        gems(&["C*..C", "AA.A.", "..B..", "C...."]).with(at(1, 1), Power::Bomb).with(at(2, 2), Power::Column);
    let steps = field.steps(at(3, 1), at(2, 1));
    assert_eq!(patterns(&steps[0]), [FIRST_BLAST, Pattern::Colour, Pattern::Column]);
    assert_eq!((steps[0].blasts[1].colour, steps[0].blasts[1].cause), (Some(2), Some(0)));
    assert_eq!(steps.len(), 2);
}

#[test]
fn a_rainbow_takes_the_colour_that_it_is_swapped_with() {
    let mut field = gems(&["*AB", "BBA", "A.B"]);
    assert_eq!(field.steps(at(1, 0), at(0, 0))[0].cleared.len(), 4);
    assert_eq!(field.tally.collected[..2], [3, 0]);
}

#[test]
fn a_pair_needs_no_match_and_is_centred_where_the_moved_piece_lands() {
    let pairs = [
        (Power::Row, Power::Row, vec![17]),
        (Power::Column, Power::Bomb, vec![45]),
        (Power::Bomb, Power::Bomb, vec![25, 25]),
    ];
    for (moved, other, cleared) in pairs {
        let mut rows = ["........."; 9];
        rows[4] = "...AB....";
        let steps = gems(&rows).with(at(3, 4), moved).with(at(4, 4), other).steps(at(3, 4), at(4, 4));
        assert_eq!(steps[0].blasts[0].centre, at(4, 4));
        assert_eq!(steps.iter().map(|step| step.cleared.len()).collect::<Vec<_>>(), cleared);
    }
}

#[test]
fn a_rainbow_copies_a_special_to_all_of_its_colour() {
    let rows = ["*A...", ".....", "...A.", "A...."];
    let steps = gems(&rows).with(at(1, 0), Power::Bomb).steps(at(0, 0), at(1, 0));
    assert_eq!(steps[0].converted, [(at(3, 2), a(Power::Bomb)), (at(0, 3), a(Power::Bomb))]);
    assert_eq!(patterns(&steps[0]), [Pattern::Colour, FIRST_BLAST, FIRST_BLAST, FIRST_BLAST]);
    let steps = gems(&rows).with(at(1, 0), Power::Row).steps(at(0, 0), at(1, 0));
    assert_eq!(patterns(&steps[0]), [Pattern::Colour, Pattern::Row, Pattern::Row, Pattern::Column]);
}

#[test]
fn two_rainbows_clear_the_board_and_a_layer_of_each_blocker() {
    let mut field = gems(&["**A@", "BC%D", "3E21"]);
    field.board.edit(at(0, 1), |tile| tile.ice = 2);
    field.board.edit(at(1, 1), |tile| tile.chained = true);
    field.steps(at(0, 0), at(1, 0));
    assert_eq!(field.drawn(), ["....", "....", "2C1."]);
    assert_eq!((field.board[at(0, 1)].ice, field.board[at(1, 1)].chained), (1, false));
}

#[test]
fn after_a_win_specials_fire_and_each_spare_move_becomes_a_stripe() {
    let mut field = gems(&["A....", ".....", "....."]).with(at(0, 0), Power::Row);
    let mut journal = Journal(Some(Vec::new()));
    field.celebrate(3, &mut journal);
    let [
        Event::Bonus { points: 0, .. },
        Event::Step(leftover),
        Event::Bonus { striped, points: 300 },
        Event::Step(spare),
    ] = &journal.0.unwrap()[..]
    else {
        panic!("not two rounds of one step")
    };
    assert_eq!((leftover.blasts.len(), striped.len(), spare.blasts.len()), (1, 3, 3));
}
