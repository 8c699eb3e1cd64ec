//! The colours of the pieces: a few sets to choose from, or the player's own.

use fangcun_core::{InputError, Text, input, text};
use fangcun_scene::{Color, Env, Preference, PreferenceKind};

use crate::Kind;
use crate::field::Tile;

pub(super) const LIGHT_INK: Color = Color::hex(0xfffaf0);
pub(super) const MUTED_INK: Color = Color::hex(0xc4d8ff);
pub(super) const DARK_INK: Color = Color::hex(0x12122a);
pub(super) const ALARM: Color = Color::hex(0xff6b57);
pub(super) const AHEAD: Color = Color::hex(0x4fe0ac);
const GARBAGE: Color = Color::hex(0x7a7f99);

const NOT_SEVEN: Text = text(
    "give seven colours, for I O T S Z J L, not {0}",
    "请按 I O T S Z J L 的顺序给出 7 种颜色，而不是 {0} 种",
);
const NOT_A_COLOUR: Text = text("“{0}” is not a colour such as #f4573f", "“{0}”不是形如 #f4573f 的颜色");

/// The order in which players name the pieces.
const ORDER: [Kind; 7] = [Kind::I, Kind::O, Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Palette([u32; 7]);

pub(super) const PALETTES: [Palette; 5] = [
    Palette([0xf4573f, 0x56cbe8, 0xf9b930, 0xa96ee8, 0x2fbf84, 0xf78fb5, 0x5b7cf5]),
    Palette([0x35cfe6, 0xf7d33a, 0xb45ce0, 0x5ccb4a, 0xee4a4a, 0x4a72ee, 0xf59230]),
    // Okabe and Ito's set, which stays distinct with the common kinds of colour blindness.
    Palette([0x56b4e9, 0xf0e442, 0xcc79a7, 0x009e73, 0xd55e00, 0x0072b2, 0xe69f00]),
    Palette([0x9be3e8, 0xfbe79a, 0xd0aef2, 0xaee6a8, 0xf9a6b0, 0x9fb8f7, 0xfbc69a]),
    Palette([0xf4f8ff, 0xb4d4f4, 0x2f62d8, 0x7cc0e8, 0x4f8fe0, 0x8c9cf0, 0xd8ecec]),
];

pub(super) static PALETTE: Preference = Preference {
    key: "palette",
    label: text("Colours", "方块配色"),
    kind: PreferenceKind::Choice {
        names: &[
            text("Pigments", "丹青"),
            text("Arcade", "街机"),
            text("Colour-blind", "色弱友好"),
            text("Pastry", "糕点"),
            text("Porcelain", "青花"),
        ],
        first_sprite: Some(0),
    },
    default: 0,
};

pub(super) static OWN_COLOURS: Preference = Preference {
    key: "colours",
    label: text("Your own colours, for I O T S Z J L", "自定义颜色（依次为 I O T S Z J L）"),
    kind: PreferenceKind::Words {
        example: text("#0cf #fd0 #b5e #5c4 #e44 #47e #f93", "#0cf #fd0 #b5e #5c4 #e44 #47e #f93"),
        check: |typed| Palette::read(typed).map(drop),
    },
    default: 0,
};

impl Palette {
    pub(super) fn of(env: &Env) -> Palette {
        let own = env.preferences.words(&OWN_COLOURS).and_then(|typed| Palette::read(typed).ok());
        own.unwrap_or(PALETTES[env.preferences.number(&PALETTE) as usize])
    }

    fn read(typed: &str) -> Result<Palette, InputError> {
        let mut colours = Vec::new();
        for word in
            input::narrow(typed).split([' ', '\t', '\n', '\r', ',', ';', '#']).filter(|word| !word.is_empty())
        {
            let digits: Option<Vec<u32>> = word.chars().map(|digit| digit.to_digit(16)).collect();
            colours.push(match digits.as_deref() {
                Some(short @ [_, _, _]) => short.iter().fold(0, |rgb, digit| rgb << 8 | (digit * 17)),
                Some(long @ [_, _, _, _, _, _]) => long.iter().fold(0, |rgb, digit| rgb << 4 | digit),
                _ => return Err(InputError::new(NOT_A_COLOUR, &[&word])),
            });
        }
        colours.as_slice().try_into().map(Palette).map_err(|_| InputError::new(NOT_SEVEN, &[&colours.len()]))
    }

    pub(super) fn color(&self, tile: Tile) -> Color {
        let place = ORDER.iter().position(|&kind| tile == Tile::Piece(kind));
        place.map_or(GARBAGE, |place| Color::hex(self.0[place]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn own_colours_are_read_as_people_type_them() {
        let palette = Palette::read(" #0CF，fd0;＃b5e#5c4 e44, #47e\n#FF9932 ").unwrap();
        assert_eq!(palette.0, [0x00ccff, 0xffdd00, 0xbb55ee, 0x55cc44, 0xee4444, 0x4477ee, 0xff9932]);
        assert_eq!(Palette::read("#0cf #fd0").unwrap_err().cause, NOT_SEVEN);
        for typed in ["red", "#0cf0", "+cf", "红色的"] {
            assert_eq!(Palette::read(typed).unwrap_err().cause, NOT_A_COLOUR);
        }
    }
}
