//! What a player can do, and its bits in a code.

use fangcun_core::{BitReader, BitWriter, Cell};

use crate::board::{LONGEST_GEMS_SIDE, SWAP_BITS, SWAP_NUMBERS, Swap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Swap(Swap),
    /// Fires a special where it stands, as a move.
    Tap(Cell),
    Boost(Booster),
}

/// None costs a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Booster {
    /// One hit on a cell.
    Hammer(Cell),
    /// A row and a column.
    Firecracker(Cell),
    /// A swap that need not match.
    Hand(Swap),
    Shuffle,
    /// A striped gem and a bomb, before the first move.
    Opening,
    /// A rainbow, before the first move.
    Rainbow,
    /// Five more moves, once, when they have run out.
    Five,
}

impl Booster {
    /// Its name in the player's stock.
    pub fn key(self) -> &'static str {
        match self {
            Booster::Hammer(_) => "hammer",
            Booster::Firecracker(_) => "firecracker",
            Booster::Hand(_) => "hand",
            Booster::Shuffle => "shuffle",
            Booster::Opening => "opening",
            Booster::Rainbow => "rainbow",
            Booster::Five => "five",
        }
    }
}

impl From<Swap> for Action {
    fn from(swap: Swap) -> Action {
        Action::Swap(swap)
    }
}

impl From<Booster> for Action {
    fn from(booster: Booster) -> Action {
        Action::Boost(booster)
    }
}

/// The numbers after the swaps' come in groups of one a row: taps, hammers, firecrackers, and then all the rest.
const ROWS: u32 = LONGEST_GEMS_SIDE as u32;
const COLUMN_BITS: u32 = 4;
const UNAIMED: [Booster; 4] = [Booster::Shuffle, Booster::Opening, Booster::Rainbow, Booster::Five];

impl Action {
    pub(crate) fn write(self, bits: &mut BitWriter) {
        let aimed = |cell: Cell| (cell.row.into(), cell.column.into(), COLUMN_BITS);
        let (group, (place, rest, rest_bits)) = match self {
            Action::Swap(swap) => return bits.bits(swap.number(), SWAP_BITS),
            Action::Tap(cell) => (0, aimed(cell)),
            Action::Boost(Booster::Hammer(cell)) => (1, aimed(cell)),
            Action::Boost(Booster::Firecracker(cell)) => (2, aimed(cell)),
            Action::Boost(Booster::Hand(swap)) => (3, (0, swap.number(), SWAP_BITS)),
            Action::Boost(other) => {
                (3, (1 + UNAIMED.iter().take_while(|&&it| it != other).count() as u32, 0, 0))
            }
        };
        bits.bits(SWAP_NUMBERS + group * ROWS + place, SWAP_BITS);
        bits.bits(rest, rest_bits);
    }

    pub(crate) fn read(bits: &mut BitReader) -> Option<Action> {
        let number = bits.bits(SWAP_BITS)?;
        let Some(later) = number.checked_sub(SWAP_NUMBERS) else {
            return Swap::numbered(number).map(Action::Swap);
        };
        let mut cell = || Some(Cell::new(bits.bits(COLUMN_BITS)? as u8, (later % ROWS) as u8));
        Some(match (later / ROWS, later % ROWS) {
            (0, _) => Action::Tap(cell()?),
            (1, _) => Booster::Hammer(cell()?).into(),
            (2, _) => Booster::Firecracker(cell()?).into(),
            (3, 0) => Booster::Hand(Swap::numbered(bits.bits(SWAP_BITS)?)?).into(),
            (3, place) => Action::Boost(*UNAIMED.get(place as usize - 1)?),
            _ => return None,
        })
    }
}
