//! The random generator. Its output, range reduction and shuffle are part of every code ever shared.

use rand_core::RngCore;
use rand_pcg::Pcg32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// Rules draw from stream 0; bots, particles and art take any other, so they cannot disturb a deal.
    pub fn new(seed: u32, stream: u32) -> Rng {
        // Spreads neighbouring seeds, whose first outputs would otherwise be related.
        let state = (u64::from(seed) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Rng(Pcg32::new(state ^ (state >> 29), u64::from(stream)))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Uniform in `0..bound`, by Lemire's method; 0 for a bound of 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
