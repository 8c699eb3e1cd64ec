//! One cell of a board.

use fangcun_core::Direction;

/// The most kinds on any board. Gems use six at most.
pub(crate) const MOST_COLOURS: usize = 8;
/// The colour of a gem that is not drawn from the generator yet: one that a level leaves to the seed, or one that
/// has just come in from above. It matches nothing, so a bot that leaves it so sees no refills. No event and no
/// game's board holds one.
pub const UNSEEN: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Plain,
    /// Striped, and clears its row.
    Row,
    /// Striped, and clears its column.
    Column,
    Bomb,
    /// Clears its four neighbours, and flies to the cell that helps most.
    Swallow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A gem or an emoji. Gems are red, blue, green, yellow, purple and orange, from 0.
    Gem {
        colour: u8,
        power: Power,
    },
    Rainbow,
    /// A bomb between its two blasts. It falls, matches nothing, and goes off in the next step.
    LitBomb {
        colour: u8,
        radius: u8,
    },
    Pearl,
}

impl Piece {
    pub const fn plain(colour: u8) -> Piece {
        Piece::Gem { colour, power: Power::Plain }
    }

    /// The colour that it matches.
    #[inline]
    pub fn colour(self) -> Option<u8> {
        match self {
            Piece::Gem { colour, .. } if colour != UNSEEN => Some(colour),
            _ => None,
        }
    }

    #[inline]
    pub fn is_special(self) -> bool {
        !matches!(self, Piece::Gem { power: Power::Plain, .. } | Piece::Pearl)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Outside the outline.
    Hole,
    Empty,
    Piece(Piece),
    /// With its layers.
    Crate(u8),
    Moss,
    /// With its colour.
    Lantern(u8),
    Teapot,
    /// Each of the beast's four cells.
    Nian,
}

/// A knot's cord, as it runs from the free end to the tied one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cord {
    Towards(Direction),
    Tied,
}

/// A moon gate, with the number that its twin shares, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    /// At the foot of its cell: what falls out of the cell goes in.
    In(u8),
    /// At the head of its cell.
    Out(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub content: Content,
    /// Layers under the content.
    pub ice: u8,
    pub chained: bool,
    pub inked: bool,
    /// Nian throws here after the next move, unless the gem is cleared first.
    pub marked: bool,
    pub cord: Option<Cord>,
    /// The number, from 1, of the koi that lies here; 0 for none.
    pub koi: u8,
    /// The way that a stream carries the content.
    pub stream: Option<Direction>,
    pub gate: Option<Gate>,
    pub fence_right: bool,
    pub fence_below: bool,
}

impl Tile {
    pub const fn of(content: Content) -> Tile {
        Tile {
            content,
            ice: 0,
            chained: false,
            inked: false,
            marked: false,
            cord: None,
            koi: 0,
            stream: None,
            gate: None,
            fence_right: false,
            fence_below: false,
        }
    }

    #[inline]
    pub fn piece(self) -> Option<Piece> {
        match self.content {
            Content::Piece(piece) => Some(piece),
            _ => None,
        }
    }

    /// Whether a chain or a knot holds its piece still.
    #[inline]
    pub fn is_held(self) -> bool {
        self.chained || self.cord.is_some()
    }

    /// Its piece, if that can be swapped and can fall.
    #[inline]
    pub fn loose_piece(self) -> Option<Piece> {
        self.piece().filter(|_| !self.is_held())
    }

    #[inline]
    pub fn colour(self) -> Option<u8> {
        self.piece()?.colour()
    }
}
