//! Programs that play, and the review of what they played.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use fangcun_catalog::GAMES;
use fangcun_core::Json;

use crate::{assert_refused, empty_folder, json, printed};

fn code(state: &Json) -> &str {
    state.get("code").as_str().unwrap()
}

#[test]
fn each_game_takes_a_move_that_it_lists_and_judges_it() {
    for game in GAMES {
        let opening = json(&["play", game.id(), "--seed", "3"], b"").remove(0);
        let played = &opening.get("legal").items()[0];
        let after = json(&["play", "--from", code(&opening)], format!("{played}\r\n").as_bytes()).remove(1);
        assert!(after.get("moves").as_u32() > Some(0), "{after}");
        assert_eq!(json(&["verify", code(&after)], b"")[0].get("board"), after.get("board"));

        let review = json(&["review", code(&after)], b"").remove(0);
        assert_eq!(review.get("moves").items().len(), 1, "{review}");
        assert!(review.get("accuracy").as_u32().is_some_and(|accuracy| accuracy <= 100), "{review}");
    }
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

#[test]
fn the_manuals_bot_plays_a_board_out() {
    let manual = include_str!("../../../../docs/command-line.md");
    let bot = empty_folder("bot").join("bot.mjs");
    fs::write(&bot, manual.split("```js\n").nth(1).unwrap().split("```").next().unwrap()).unwrap();
    let ours = Path::new(env!("CARGO_BIN_EXE_fangcun")).parent().unwrap().to_owned();
    let path = env::join_paths([ours].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())));
    let output =
        Command::new("node").arg(bot).env("PATH", path.unwrap()).output().expect("this test needs node");

    let said = String::from_utf8(output.stdout).unwrap();
    let end = json(&["play", "--from", &said], b"").remove(0);
    assert!(said.starts_with(&format!("{} points", end.get("score"))), "{said}");
    assert!(end.get("moves").as_u32() > Some(10));
    assert!(end.get("legal").items().iter().all(|legal| *legal.get("tap") == Json::Null));
}
