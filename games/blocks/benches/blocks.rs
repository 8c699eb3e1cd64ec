//! The move generator's speed, the bot's strength and speed, and the cost of a long game's code.

use std::hint::black_box;
use std::time::Instant;

use fangcun_blocks::{Blocks, Kind, SPEC, Stack};
use fangcun_core::code::Code;
use fangcun_core::{AnyRecord, Record, Rng, Setup, Status};

const BATCH: usize = 100;
const ROUNDS: u32 = 20;
const MARATHONS: u32 = 100;
const HOUR_MS: u32 = 3_600_000;

/// Stacks after up to `most_pieces` placed at random, so that most have overhangs.
fn random_stacks(most_pieces: u32) -> Vec<Stack> {
    let (mut rng, mut found) = (Rng::new(1, 1), Vec::new());
    let mut stacks = vec![Stack::default(); 2000];
    for stack in &mut stacks {
        for _ in 0..=rng.below(most_pieces) {
            stack.placements(Kind::ALL[rng.below(7) as usize], &mut found);
            if let Some(placement) = rng.pick(&found) {
                stack.place(placement.piece);
            }
        }
    }
    stacks
}

/// Millions of placements a second. Each batch counts at its best time, which leaves other processes out.
fn listing_rate(stacks: &[Stack]) -> f64 {
    let (mut found, mut listed) = (Vec::new(), 0);
    let mut best_seconds = vec![f64::MAX; stacks.len().div_ceil(BATCH)];
    for _ in 0..ROUNDS {
        listed = 0;
        for (batch, best) in stacks.chunks(BATCH).zip(&mut best_seconds) {
            let start = Instant::now();
            for (stack, kind) in batch.iter().flat_map(|stack| Kind::ALL.map(|kind| (stack, kind))) {
                stack.placements(kind, &mut found);
                listed += black_box(&found).len();
            }
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    listed as f64 / best_seconds.iter().sum::<f64>() / 1e6
}

fn marathons() {
    let (start, mut won, mut pieces, mut score, mut characters) = (Instant::now(), 0, 0, 0, 0);
    for seed in 0..MARATHONS {
        let mut record = Record::<Blocks>::new(Setup::new(&SPEC, seed)).expect("a plain deal");
        record.play_bot(1000);
        let summary = record.summary();
        won += u32::from(summary.status == Status::Won);
        pieces += summary.moves;
        score += summary.score.unwrap_or(0);
        characters += record.code().len() as u32;
    }
    println!("| Blocks bot, {MARATHONS} marathons | {won} won, mean score {} |", score / MARATHONS);
    println!("| Blocks bot, one piece | {:.2} ms |", start.elapsed().as_secs_f64() * 1e3 / f64::from(pieces));
    println!(
        "| Blocks code, as the bot plays | {:.1} characters a piece |",
        f64::from(characters) / f64::from(pieces)
    );
}

fn an_hours_game() {
    let setup = Setup::new(&SPEC, 1).with_mode("classic").expect("a known mode");
    let mut record = Record::<Blocks>::new(setup).expect("a plain deal");
    while record.elapsed_ms() < HOUR_MS && record.summary().status == Status::Playing {
        record.play_bot(record.summary().moves + 100);
    }
    let start = Instant::now();
    let resumed = Code::find(&record.code()).and_then(|code| code.replay::<Blocks>(&SPEC));
    let ms = start.elapsed().as_secs_f64() * 1e3;
    assert_eq!(resumed.expect("its own code").state(), record.state());
    println!("| Blocks, saving and resuming {} minutes of play | {ms:.1} ms |", record.elapsed_ms() / 60_000);
}

fn main() {
    for pieces in [3, 12] {
        let rate = listing_rate(&random_stacks(pieces));
        println!(
            "| Blocks move generator, after up to {pieces} random pieces | {rate:.0} million placements a second |"
        );
    }
    marathons();
    an_hours_game();
}
