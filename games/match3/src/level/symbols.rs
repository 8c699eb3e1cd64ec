//! The symbols of a level's grids: the board's own, and the layers that add to it.

use fangcun_core::Direction;

use crate::board::{Content, Cord, Gate, Piece, Power, Tile, UNSEEN};

/// Those of format 1 come first.
pub(super) const SYMBOLS: &str = ".-_~=&123m@hv+*rbgypo%stnRBGYPO";
pub(super) const FIRST_SYMBOLS: usize = 21;
const COLOURS: &str = "rbgypo";

pub(super) fn tile(symbol: char) -> Option<Tile> {
    let gem = |power| Tile::of(Content::Piece(Piece::Gem { colour: UNSEEN, power }));
    let plain = gem(Power::Plain);
    Some(match symbol {
        '.' => plain,
        '~' => Tile { ice: 1, ..plain },
        '=' => Tile { ice: 2, ..plain },
        '&' => Tile { chained: true, ..plain },
        '%' => Tile { inked: true, ..plain },
        'h' => gem(Power::Row),
        'v' => gem(Power::Column),
        '+' => gem(Power::Bomb),
        's' => gem(Power::Swallow),
        _ => Tile::of(match symbol {
            '-' | '_' => Content::Hole,
            '1'..='3' => Content::Crate(symbol as u8 - b'0'),
            'm' => Content::Moss,
            't' => Content::Teapot,
            'n' => Content::Nian,
            '@' => Content::Piece(Piece::Pearl),
            '*' => Content::Piece(Piece::Rainbow),
            _ => {
                let colour = COLOURS.find(symbol.to_ascii_lowercase())? as u8;
                if symbol.is_ascii_uppercase() {
                    Content::Lantern(colour)
                } else {
                    Content::Piece(Piece::plain(colour))
                }
            }
        }),
    })
}

/// The one that draws the most of this tile, with its place in [`SYMBOLS`]. The layers draw the rest.
pub(super) fn symbol(wanted: &Tile) -> Option<(usize, char)> {
    let bare = Tile::of(wanted.content);
    let (ice, chained, inked) = (wanted.ice, wanted.chained, wanted.inked);
    let forms = [Tile { chained, ..bare }, Tile { ice, ..bare }, Tile { inked, ..bare }];
    let find = |form: Tile| SYMBOLS.char_indices().find(|&(_, symbol)| tile(symbol) == Some(form));
    forms.into_iter().filter(|&form| form != bare).chain([bare]).find_map(find)
}

/// A further grid, with one more fact about each cell.
pub(super) struct Layer {
    pub(super) key: &'static str,
    /// One for each value. The first stands for nothing.
    pub(super) symbols: &'static str,
    pub(super) get: fn(&Tile) -> u8,
    /// For any value but the first.
    pub(super) set: fn(&mut Tile, u8),
}

fn arrow(value: u8) -> Option<Direction> {
    Direction::ALL.get(usize::from(value) - 1).copied()
}

/// Format 1 has only the first.
pub(super) const LAYERS: [Layer; 8] = [
    Layer {
        key: "under",
        symbols: ".~=",
        get: |tile| tile.ice,
        set: |tile, ice| tile.ice = tile.ice.max(ice),
    },
    Layer {
        key: "chains",
        symbols: ".&",
        get: |tile| tile.chained.into(),
        set: |tile, _| tile.chained = true,
    },
    Layer { key: "ink", symbols: ".%", get: |tile| tile.inked.into(), set: |tile, _| tile.inked = true },
    Layer {
        key: "koi",
        symbols: ".abcdefghijklmnopqrst",
        get: |tile| tile.koi,
        set: |tile, koi| tile.koi = koi,
    },
    Layer {
        key: "fences",
        symbols: ".|_+",
        get: |tile| u8::from(tile.fence_right) + 2 * u8::from(tile.fence_below),
        set: |tile, sides| (tile.fence_right, tile.fence_below) = (sides & 1 != 0, sides & 2 != 0),
    },
    Layer {
        key: "gates",
        symbols: ".aAbBcCdDeEfFgGhHiI",
        get: |tile| match tile.gate {
            Some(Gate::In(pair)) => pair.saturating_mul(2).saturating_add(1),
            Some(Gate::Out(pair)) => pair.saturating_mul(2).saturating_add(2),
            None => 0,
        },
        set: |tile, value| {
            tile.gate = Some(if value % 2 == 1 { Gate::In } else { Gate::Out }((value - 1) / 2))
        },
    },
    Layer {
        key: "streams",
        symbols: ".<>^v",
        get: |tile| tile.stream.map_or(0, |direction| direction as u8 + 1),
        set: |tile, value| tile.stream = arrow(value),
    },
    Layer {
        key: "knots",
        symbols: ".<>^vo",
        get: |tile| match tile.cord {
            Some(Cord::Towards(direction)) => direction as u8 + 1,
            Some(Cord::Tied) => 5,
            None => 0,
        },
        set: |tile, value| tile.cord = Some(arrow(value).map_or(Cord::Tied, Cord::Towards)),
    },
];

impl Layer {
    pub(super) fn symbol(&self, tile: &Tile) -> Option<char> {
        self.symbols.as_bytes().get(usize::from((self.get)(tile))).copied().map(char::from)
    }

    /// Whether the board's own symbol for this tile leaves out what this layer holds.
    pub(super) fn adds_to(&self, whole: &Tile) -> bool {
        let value = (self.get)(whole);
        value > 0
            && symbol(whole)
                .and_then(|(_, symbol)| tile(symbol))
                .is_none_or(|drawn| (self.get)(&drawn) != value)
    }
}
