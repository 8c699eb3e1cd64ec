//! Programs that play, and the review of what they played.

use std::fs;

use fangcun_core::Json;

use crate::{assert_refused, empty_folder, json, printed};

fn code(state: &Json) -> &str {
    state.get("code").as_str().unwrap()
}

#[test]
fn a_line_that_is_no_move_is_answered_and_changes_nothing() {
    let board = empty_folder("play").join("board.txt");
    fs::write(&board, "1 2 3\n4 5 6\n7 0 8\n").unwrap();
    let (long, win) = (" ".repeat(1 << 20), br#"{"tap": [2, 2]}"#);
    let lines: [&[u8]; 7] =
        [b"", b"\xff", long.as_bytes(), br#"{"tap": [0, 0]}"#, br#"{"tap": [2.5, 2]}"#, win, win];
    let answers = json(&["play", "slide", "--level-file", board.to_str().unwrap()], &lines.join(&b'\n'));
    for (at, cause) in
        [(1, "not JSON"), (2, "not JSON"), (3, "64 KiB"), (4, "cannot"), (5, "cannot"), (7, "over")]
    {
        assert!(answers[at].get("error").as_str().unwrap().contains(cause), "{}", answers[at]);
    }
    assert_eq!((answers[6].get("status").as_str(), answers[6].get("moves").as_u32()), (Some("won"), Some(1)));
    assert_eq!(answers[6].get("legal").to_string(), "[]");
    assert!(printed(&["review", code(&answers[6])], b"").contains("accuracy 100%: best 1,"));
}

#[test]
fn bad_usage_names_its_cause() {
    assert_refused(&["play", "stars", "--level-file", "-"], b"", "carries the moves");
    assert_refused(&["play", "blocks", "--mode", "versus", "--rival", "11"], b"", "rival must be");
    assert_refused(&["play", "--from", "hello", "--seed", "1"], b"", "--seed");
    assert_refused(&["review", "hello"], b"", "no game code");
}
