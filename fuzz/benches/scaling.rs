//! How each parser's cost grows with ten times the input, and how soon it refuses one that is over its limit.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fangcun_catalog::{find, read_code};
use fangcun_core::{InputError, Json, Setup};
use fangcun_fuzz::samples;

const OVERSIZED_BYTES: usize = 10 << 20;

fn main() {
    let blocks = find("blocks").expect("a game of the catalog");
    let marathon = |pieces: usize| {
        let setup = Setup::new(blocks.spec(), 1).with_option("endless", "1").expect("an option of the mode");
        let mut record = blocks.engine.start(setup).expect("a plain deal");
        record.play_bot(pieces as u32);
        record.code()
    };
    measure("a code", "pieces", 400, marathon, |code| read_code(code).map(drop));
    let level = |lines| "# a comment\n".repeat(lines) + "moves: 9\ngoals: score 90\n" + &".....\n".repeat(5);
    measure("a level", "lines", 400, level, |level| find("gems")?.import(level, 0).map(drop));
    let slides = |boards| "8 6 7/2 5 4/3 0 1\n".repeat(boards);
    measure("slide boards", "boards", 1000, slides, |list| {
        fangcun_slide::notation::read_boards(list).map(drop)
    });
    let stars = |boards| ("0123401234\n".repeat(10) + "\n").repeat(boards);
    measure("stars boards", "boards", 400, stars, |list| {
        fangcun_stars::notation::read_boards(list).map(drop)
    });
    let fumen = |pages| "v115@".to_owned() + &"vhAAgH".repeat(pages);
    measure("a fumen", "pages", 200, fumen, |fumen| fangcun_blocks::fumen::decode(fumen).map(drop));

    let prose = "Can you beat 1635 points? ".repeat((1 << 20) / 26);
    println!(
        "| Looking for a code in 1 MiB of text | {:.1?} |",
        fastest(&|| assert!(read_code(black_box(&prose)).is_err()))
    );
    let emoji = find("emoji").expect("a game of the catalog");
    let zen = Setup::new(emoji.spec(), 1).with_mode("zen").and_then(|setup| emoji.engine.start(setup));
    let mut long = zen.expect("a plain deal");
    long.play_bot(10_000);
    let back = fastest(&|| drop(long.rewound(long.start_of_previous_turn(black_box(long.steps())))));
    println!("| An undo, or a replay's step back, after 10,000 moves | {back:.1?} |");

    let restore = fangcun_fuzz::find("backup").expect("a target").run;
    let [usual, large] = [500, 5000].map(|results| {
        let file = backup(results);
        fastest(&|| restore(&file))
    });
    println!("| Restoring a backup, 500 results and ten times as many | {usual:.1?}, {large:.1?} |");
}

/// The frozen backup, with its one result made at as many different times.
fn backup(results: u32) -> Vec<u8> {
    let mut data =
        Json::parse(&String::from_utf8_lossy(&samples::backup_data()[0])).expect("the frozen backup");
    let entry = data.get("records").get("entries").items()[0].clone();
    data.entry("records").set("entries", Json::list((0..results).map(|at| entry.clone().with("at", at))));
    samples::sealed_backup(data)
}

fn measure(
    what: &str,
    unit: &str,
    usual: usize,
    write: impl Fn(usize) -> String,
    read: impl Fn(&str) -> Result<(), InputError>,
) {
    let [small, large] = [usual, 10 * usual].map(|size| {
        let written = write(size);
        fastest(&|| read(black_box(&written)).expect("a good input"))
    });
    let oversized = "1".repeat(OVERSIZED_BYTES);
    let refusal = fastest(&|| assert!(read(black_box(&oversized)).is_err()));
    println!(
        "| Reading {what}, {usual} {unit} and ten times as many; refusing 10 MiB | {small:.1?}, {large:.1?}; {refusal:.0?} |"
    );
}

fn fastest(work: &dyn Fn()) -> Duration {
    let time = |_| {
        let started = Instant::now();
        work();
        started.elapsed()
    };
    (0..5).map(time).min().unwrap_or_default()
}
