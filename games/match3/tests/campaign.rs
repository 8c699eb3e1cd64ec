//! The rules of design that the campaign keeps from level 61.

use std::ops::{Range, RangeInclusive};

use fangcun_match3::*;

const LATER: RangeInclusive<u32> = 61..=CAMPAIGN_LEVELS;
const MOST_ELEMENTS: usize = 4;
const FIRST_LEVELS: [(&str, u32); 10] = [
    ("swallow", 61),
    ("lantern", 71),
    ("nian", 80),
    ("koi", 81),
    ("fence", 91),
    ("gate", 101),
    ("stream", 121),
    ("teapot", 141),
    ("ink", 161),
    ("knot", 181),
];

fn level(number: u32) -> Level {
    Level::campaign(number).unwrap()
}

/// The ice over a koi is part of the koi.
fn elements(level: &Level) -> Vec<&'static str> {
    let Draft { board, swallows, .. } = level.draft();
    let has = |is_on: fn(Tile) -> bool| board.cells().any(|cell| is_on(board[cell]));
    let all = [
        ("ice", has(|tile| tile.ice > 0 && tile.koi == 0)),
        ("crate", has(|tile| matches!(tile.content, Content::Crate(_)))),
        ("chain", has(|tile| tile.chained)),
        ("moss", has(|tile| tile.content == Content::Moss)),
        ("pearl", has(|tile| tile.piece() == Some(Piece::Pearl))),
        ("swallow", *swallows),
        ("lantern", has(|tile| matches!(tile.content, Content::Lantern(_)))),
        ("nian", has(|tile| tile.content == Content::Nian)),
        ("koi", has(|tile| tile.koi > 0)),
        ("fence", has(|tile| tile.fence_right || tile.fence_below)),
        ("gate", has(|tile| tile.gate.is_some())),
        ("stream", has(|tile| tile.stream.is_some())),
        ("teapot", has(|tile| tile.content == Content::Teapot)),
        ("ink", has(|tile| tile.inked)),
        ("knot", has(|tile| tile.cord.is_some())),
    ];
    all.into_iter().filter_map(|(element, is_there)| is_there.then_some(element)).collect()
}

fn outline(level: &Level) -> (u8, Vec<bool>) {
    let board = &level.draft().board;
    (board.width(), board.cells().map(|cell| board[cell].content == Content::Hole).collect())
}

fn rate(number: u32, seeds: Range<u32>) -> Rating {
    let level = level(number);
    level.rate(&seeds.map(|seed| level.trial(seed)).collect::<Vec<_>>())
}

#[test]
fn an_element_comes_first_alone_in_an_easy_level_with_a_lesson() {
    let held: Vec<_> = (1..=CAMPAIGN_LEVELS).map(|number| elements(&level(number))).collect();
    for (element, number) in FIRST_LEVELS {
        let first = (1..).zip(&held).find(|(_, elements)| elements.contains(&element));
        assert_eq!(first, Some((number, &vec![element])));
        let level = level(number);
        assert_eq!(level.difficulty(), Difficulty::Easy, "{element}");
        assert!(level.draft().lesson.lines().iter().all(|line| !line.is_empty()), "{element}");
    }
}

#[test]
fn nian_ends_each_chapter_and_every_fifth_level_is_hard_but_its_first() {
    assert_eq!(CAMPAIGN_LEVELS, 200);
    for number in LATER {
        let level = level(number);
        assert_eq!(elements(&level).contains(&"nian"), number % 20 == 0, "level {number}");
        assert_eq!(level.difficulty() == Difficulty::Hard, number % 5 == 0 && number != 80, "level {number}");
    }
}

#[test]
fn a_level_is_short_uncluttered_and_has_its_own_star_scores() {
    for number in LATER {
        let level = level(number);
        assert!(elements(&level).len() <= MOST_ELEMENTS, "level {number}");
        assert!((15..=35).contains(&level.moves()), "level {number}");
        assert!(level.draft().stars.is_some(), "level {number}");
    }
}

#[test]
fn a_level_shares_no_outline_and_no_name_with_an_earlier_one() {
    let levels: Vec<Level> = (1..=CAMPAIGN_LEVELS).map(level).collect();
    let marks: Vec<_> = levels.iter().map(|level| (outline(level), level.draft().name.lines())).collect();
    for number in LATER {
        let (shape, [en, zh]) = &marks[number as usize - 1];
        for (earlier, (other_shape, [other_en, other_zh])) in (1..number).zip(&marks) {
            assert!(
                shape != other_shape && en != other_en && zh != other_zh,
                "levels {earlier} and {number}"
            );
        }
    }
}

/// Too few games to judge one level, but enough to notice a change in the rules or the bot.
#[test]
fn the_levels_of_each_difficulty_are_in_its_band_on_average() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        let numbers = LATER.filter(|&number| level(number).difficulty() == difficulty);
        let wins: Vec<u32> =
            numbers.map(|number| rate(number, 8 * number..8 * number + 8).bot_wins).collect();
        let percent = wins.iter().sum::<u32>() / wins.len() as u32 / 10;
        assert!(difficulty.band().contains(&percent), "{difficulty:?}: {percent}%");
    }
}

#[test]
#[ignore = "takes two minutes, with --release"]
fn each_level_is_in_its_band_on_seeds_that_it_was_not_tuned_on() {
    let ratings = LATER.map(|number| (number, rate(number, 1000..2000)));
    let strays: Vec<_> = ratings.filter(|(_, rating)| !rating.in_band).collect();
    assert!(strays.is_empty(), "{strays:#?}");
}
