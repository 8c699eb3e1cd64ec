//! What a group and a finished board are worth.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The game's own: 5n² a group, and up to 2,000 for few stars left.
    PopStar,
    /// The one that research uses: (n − 2)² a group, and 1,000 for an empty board.
    SameGame,
}

impl Scoring {
    pub(crate) fn group(self, stars: u32) -> u32 {
        match self {
            Scoring::PopStar => 5 * stars * stars,
            Scoring::SameGame => stars.saturating_sub(2).pow(2),
        }
    }

    pub(crate) fn bonus(self, left: u32) -> u32 {
        match self {
            Scoring::PopStar => 2000_u32.saturating_sub(20 * left * left),
            Scoring::SameGame => 1000 * u32::from(left == 0),
        }
    }
}
