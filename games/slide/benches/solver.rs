//! The solvers' speed and the length of their solutions, on dealt boards.

use std::time::Instant;

use fangcun_core::{Goal, Progress, Rng, Search};
use fangcun_slide::{Board, Solving};

fn deals(width: u8, height: u8, count: u32) -> impl Iterator<Item = Board> {
    (1..=count).map(move |seed| Board::shuffled(width, height, &mut Rng::new(seed, 0)))
}

fn main() {
    let cold = Instant::now();
    let (mut nodes, mut firsts, mut proofs) = (0, Vec::new(), Vec::new());
    for board in deals(4, 4, 100) {
        let started = Instant::now();
        let mut solving = Solving::new(&board, Goal::Best);
        while solving.step() == Progress::Working {}
        firsts.push(started.elapsed());
        nodes += solving.finish().nodes();
        proofs.push(started.elapsed());
    }
    let (seconds, with_tables) = (cold.elapsed().as_secs_f64(), proofs[0]);
    firsts.sort();
    proofs.sort();
    println!(
        "| slide: 100 dealt 4×4 boards, optimal, from a cold start | {seconds:.2} s, {} M nodes |",
        nodes / 1_000_000
    );
    println!("| slide: the first of them, tables included | {with_tables:.0?} |");
    println!(
        "| slide: a 4×4's first short answer, and its proof, at the median | {:.1?}, {:.1?} |",
        firsts[50], proofs[50]
    );

    for (width, height, count) in [(5, 5, 5), (7, 3, 5), (7, 7, 3), (10, 10, 3)] {
        let started = Instant::now();
        let length = |board| Solving::new(&board, Goal::Best).finish().moves().len() as u32;
        let moves = deals(width, height, count).map(length).sum::<u32>() / count;
        println!(
            "| slide: a {width}×{height} solution, on average | {moves} moves in {:.0?} |",
            started.elapsed() / count
        );
    }
}
