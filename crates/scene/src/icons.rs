//! The one icon set: filled, lit from above and outlined in ink. A game may add its own.

use crate::{Brush, Drawing, Rect, point};

/// A [recipe](crate::brush) 48 across and centred on 0 0, or else path data on a 24 × 24 grid, which is drawn as
/// a bold sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    /// It is slow, so it belongs in sprites and not in frames.
    pub fn draw(self, drawing: &mut Drawing, to: Rect) {
        drawing.group(|drawing| {
            // Outlines reach a little beyond the 48.
            drawing.translate(to.center()).scale(to.width / 50.0);
            if self.0.starts_with('M') {
                drawing.scale(1.8).translate(point(-12.0, -12.0));
                Brush::new(drawing, 0).set("d", self.0).paint("rope d #fffaf0 2.8 #14203a 2.6");
            } else {
                Brush::new(drawing, 0).paint(self.0);
            }
        });
    }
}

macro_rules! icons {
    ($($name:ident = $recipe:literal;)*) => {
        $(pub const $name: Icon = Icon($recipe);)*

        #[test]
        fn every_icon_paints_something() {
            for recipe in [$($recipe),*] {
                let mut drawing = Drawing::default();
                assert_eq!(Brush::new(&mut drawing, 0).try_paint(recipe), Ok(()));
                assert!(drawing.ops().iter().any(|op| matches!(op, crate::Op::Fill(..) | crate::Op::Stroke(..))), "{recipe}");
            }
        }
    };
}

icons! {
    LEFT = r#"sign "M5-12L-7 0L5 12""#;
    RIGHT = r#"sign "M-5-12L7 0L-5 12""#;
    UP = r#"sign "M-12 5L0-7L12 5""#;
    DOWN = r#"sign "M-12-5L0 7L12-5""#;
    CLOSE = r#"sign "M-10-10L10 10M10-10L-10 10""#;
    PLAY = r#"solid "M-8-13L13 0L-8 13Z""#;
    PAUSE = r#"sign "M-7-11V11M7-11V11" 7"#;
    HOME = r#"solid "M0-15L16-1H11V13H4V4H-4V13H-11V-1H-16Z""#;
    STEP_BACK = r#"solid "M13-11L-4 0L13 11ZM-13-11h2v22h-2Z""#;
    STEP_FORWARD = r#"solid "M-13-11L4 0L-13 11ZM13-11h-2v22h2Z""#;
    MOVE_LEFT = r#"solid "M8-13L-12 0L8 13Z""#;
    MOVE_RIGHT = r#"solid "M-8-13L12 0L-8 13Z""#;
    MOVE_DOWN = r#"solid "M-13-8L0 12L13-8Z""#;
    DROP = r#"solid "M-12-15H12L0 3ZM-13 12H13V14H-13Z""#;
    TURN_RIGHT = "turn";
    TURN_LEFT = "at 0 0 -1: turn";
    CHECK = r#"token "M-9 0L-3 7L9-7""#;
    PLUS = r#"token "M-9 0H9M0-9V9""#;
    HELP = r#"token "M-6-6C-5-14 8-13 6-5Q5-2 0 1V2M0 11v.1" BLUE"#;
    UNDO = "undo";
    REDO = "at 0 0 -1: undo";
    AGAIN = "again";
    HINT = "bulb";
    WAND = "wand";
    EYE = "eye";
    IMPORT = "tray";
    EXPORT = "tray 180";
    PICTURE = "painting";
    HAMMER = "hammer";
    BRUSH = "paintbrush";
    SHUFFLE = "shuffle";
    BOMB = "bomb";
    ROCKET = "rocket";
    PEARL = "pearl";
    HAND = "glove";
    CHEST = "chest";
    MAP = "road-map";
    TROPHY = "cup";
    GEAR = "gear";
    LENS = "lens";
    SHARE = "dart";
    LOCK = "lock";
    FLAME = "flame";
    STAR = "gold-star";
    NO_STAR = "dim-star";
    COPY = "each [-4,4] u: page u u*.7";
    BOOK = "book";
    CALENDAR = "calendar";
    GIFT = "present";
    MUSIC = "notes";
    KEYBOARD = "keyboard";
    PUZZLE = "jigsaw";
    SWORDS = "swords";
    HOURGLASS = "hourglass";
    BIN = "bin";
    SEAL = "chop";
    LOGO = "at 0 -1 .82: logo";
    GEM = "jewel";
    CHICK = "chick";
    TILES = "tiles";
    STAR_TILE = "star-tile";
    TETROMINO = "tetromino";
}
