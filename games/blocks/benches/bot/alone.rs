//! The search by itself, with no clock: how much it sends, how fast it digs and how long it lasts under fire.

use fangcun_blocks::bot::{Beam, Standing, Style};
use fangcun_blocks::{Kind, Stack};
use fangcun_core::Rng;

/// The falling piece and the preview.
const SIGHT: usize = 6;

pub(crate) struct Player {
    standing: Standing,
    coming: Vec<Kind>,
    pieces: Rng,
    garbage: Rng,
    hole: usize,
    /// The rows of garbage at the bottom of the stack.
    buried: u32,
    style: Style,
    width: usize,
}

impl Player {
    pub(crate) fn new(seed: u32, style: Style, width: usize) -> Player {
        let (mut pieces, mut coming) = (Rng::new(seed, 0), Kind::ALL.to_vec());
        pieces.shuffle(&mut coming);
        let standing = Standing::new(Stack::default(), coming.remove(0));
        Player { standing, coming, pieces, garbage: Rng::new(seed, 1), hole: 0, buried: 0, style, width }
    }

    fn raise(&mut self, rows: u32) {
        self.hole = (self.hole + 1 + self.garbage.below(9) as usize) % 10;
        self.standing.stack.raise(rows, self.hole);
        self.buried += rows;
    }

    /// Places a piece and returns the rows that it sends, or `None` if the game is lost.
    fn place(&mut self) -> Option<u32> {
        if self.coming.len() < SIGHT {
            let mut set = Kind::ALL;
            self.pieces.shuffle(&mut set);
            self.coming.extend(set);
        }
        let firsts = self.standing.first_moves(self.coming[0]);
        let beam = Beam::new(self.standing, &self.coming[..SIGHT], &firsts, self.style, self.width).finish();
        let (placement, _) = firsts[beam.leaders().first()?.first];
        let cleared = self.standing.stack.clone().place(placement.piece);
        self.buried -= (cleared & ((1 << self.buried) - 1)).count_ones();
        let attack = self.standing.play(placement, self.coming.remove(0)).attack;
        let risen = std::mem::take(&mut self.standing.risen);
        if risen > 0 {
            self.raise(risen.into());
        }
        (!self.standing.is_topped_out()).then_some(attack)
    }

    /// The rows sent with no opponent.
    pub(crate) fn attack(mut self, pieces: u32) -> u32 {
        (0..pieces).map_while(|_| self.place()).sum()
    }

    /// The pieces, up to `most`, that it takes to dig through ten rows with a hole each.
    pub(crate) fn dig(mut self, most: u32) -> u32 {
        (0..10).for_each(|_| self.raise(1));
        (1..most).find(|_| self.place().is_some() && self.buried == 0).unwrap_or(most)
    }

    /// The pieces that it lasts, up to `most`, when one to six rows come after one piece in `every`.
    pub(crate) fn defend(mut self, most: u32, every: u32) -> u32 {
        let falls = |_: &u32| {
            if self.garbage.below(every) == 0 {
                self.standing.waiting += 1 + self.garbage.below(6) as u8;
            }
            self.place().is_none()
        };
        (0..most).find(falls).unwrap_or(most)
    }
}
