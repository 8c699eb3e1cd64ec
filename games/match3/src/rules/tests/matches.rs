//! Runs, points, emoji blasts and shuffles.

use super::*;

#[test]
fn each_step_of_a_cascade_multiplies_its_points() {
    // The As clear, then B drops beside the Bs, and then C beside the Cs.
    let rows = ["..C..", "..B..", "..A..", "..A..", "BB.CC", "..A.."];
    let points = |style| -> Vec<u32> {
        field(style, &rows).steps(at(2, 5), at(2, 4)).iter().map(|step| step.points).collect()
    };
    assert_eq!(points(Style::Plain), [30, 60, 90]);
    assert_eq!(points(Style::Emoji), [30, 30, 45]);
}

#[test]
fn a_big_match_leaves_nothing_in_classic() {
    let steps = field(Style::Plain, &["AABAA", "..A.."]).steps(at(2, 1), at(2, 0));
    assert_eq!((steps[0].points, steps[0].made.len(), steps[0].blasts.len()), (50, 0, 0));
}

#[test]
fn diagonals_count_only_where_the_mode_says() {
    let rows = ["A..", "..A", "..A"];
    assert!(!field(Style::Emoji, &rows).allows(at(2, 1), at(1, 1)));
    let terms = Terms { shapes: Shapes::Diagonals, ..Terms::new(Style::Emoji, 6) };
    let steps = blind(board(&rows), terms).steps(at(2, 1), at(1, 1));
    assert_eq!(steps[0].matches[0].runs, [Run { from: at(0, 0), to: at(2, 2) }]);
}

#[test]
fn four_emoji_explode_from_their_third_cell() {
    let rows = [".......", ".......", ".AA.A..", "...A...", ".......", "......."];
    let steps = field(Style::Emoji, &rows).steps(at(3, 3), at(3, 2));
    assert_eq!(steps[0].blasts[0].centre, at(3, 2));
    assert_eq!((steps[0].cleared.len(), steps[0].points), (13, 130));
}

#[test]
fn a_fall_after_a_blast_clears_in_the_same_turn() {
    let mut field = gems(&["....B", "AA.A.", "....B", "....B"]).with(at(0, 1), Power::Row);
    let steps = field.steps(at(3, 1), at(2, 1));
    assert_eq!(steps.iter().map(|step| step.cleared.len()).collect::<Vec<_>>(), [5, 3]);
}

#[test]
fn a_board_with_no_swap_is_shuffled_with_the_same_pieces() {
    let mut field = field(Style::Plain, &["........"; 8]);
    for cell in field.board.cells() {
        field.board.put(cell, Piece::plain((cell.column + 2 * cell.row) % 6));
    }
    assert_eq!(field.board.swaps(), []);
    let (stuck, mut journal) = (field.board.clone(), Journal(Some(Vec::new())));
    assert!(field.ensure_move(&mut journal));
    let [Event::Shuffled { moves, recoloured: false, .. }] = &journal.0.unwrap()[..] else {
        panic!("no plain shuffle")
    };
    assert_eq!(moves.iter().map(|&(from, _)| from).collect::<Cells>().count(), 64);
    assert!(moves.iter().all(|&(from, to)| stuck[from] == field.board[to]));
    assert!(field.board.matches().is_empty() && !field.board.swaps().is_empty());
}

#[test]
fn pieces_that_no_shuffle_can_help_are_recoloured() {
    let (mut field, mut journal) = (gems(&["ABC", "DEF"]), Journal(Some(Vec::new())));
    assert!(field.ensure_move(&mut journal));
    assert!(matches!(journal.0.unwrap()[..], [Event::Shuffled { recoloured: true, .. }]));
    assert!(!field.board.swaps().is_empty());
}

#[test]
fn a_board_with_no_room_for_a_swap_is_left_as_it_is() {
    let mut field = gems(&["AB%", "CD%"]);
    assert!(!field.ensure_move(&mut Journal(None)));
    assert_eq!(field.drawn(), ["AB%", "CD%"]);
}
