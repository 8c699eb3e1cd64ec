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

pub const LEFT: Icon = Icon(r#"sign "M5-12L-7 0L5 12""#);
pub const RIGHT: Icon = Icon(r#"sign "M-5-12L7 0L-5 12""#);
pub const UP: Icon = Icon(r#"sign "M-12 5L0-7L12 5""#);
pub const DOWN: Icon = Icon(r#"sign "M-12-5L0 7L12-5""#);
pub const CLOSE: Icon = Icon(r#"sign "M-10-10L10 10M10-10L-10 10""#);
pub const PLAY: Icon = Icon(r#"solid "M-8-13L13 0L-8 13Z""#);
pub const PAUSE: Icon = Icon(r#"sign "M-7-11V11M7-11V11" 7"#);
pub const HOME: Icon = Icon(r#"solid "M0-15L16-1H11V13H4V4H-4V13H-11V-1H-16Z""#);
pub const STEP_BACK: Icon = Icon(r#"solid "M13-11L-4 0L13 11ZM-13-11h2v22h-2Z""#);
pub const STEP_FORWARD: Icon = Icon(r#"solid "M-13-11L4 0L-13 11ZM13-11h-2v22h2Z""#);
pub const MOVE_LEFT: Icon = Icon(r#"solid "M8-13L-12 0L8 13Z""#);
pub const MOVE_RIGHT: Icon = Icon(r#"solid "M-8-13L12 0L-8 13Z""#);
pub const MOVE_DOWN: Icon = Icon(r#"solid "M-13-8L0 12L13-8Z""#);
pub const DROP: Icon = Icon(r#"solid "M-12-15H12L0 3ZM-13 12H13V14H-13Z""#);
pub const TURN_RIGHT: Icon = Icon("turn");
pub const TURN_LEFT: Icon = Icon("at 0 0 -1: turn");
pub const CHECK: Icon = Icon(r#"token "M-9 0L-3 7L9-7""#);
pub const PLUS: Icon = Icon(r#"token "M-9 0H9M0-9V9""#);
pub const HELP: Icon = Icon(r#"token "M-6-6C-5-14 8-13 6-5Q5-2 0 1V2M0 11v.1" BLUE"#);
pub const UNDO: Icon = Icon("undo");
pub const REDO: Icon = Icon("at 0 0 -1: undo");
pub const AGAIN: Icon = Icon("again");
pub const HINT: Icon = Icon("bulb");
pub const WAND: Icon = Icon("wand");
pub const EYE: Icon = Icon("eye");
pub const IMPORT: Icon = Icon("tray");
pub const EXPORT: Icon = Icon("tray 180");
pub const PICTURE: Icon = Icon("painting");
pub const HAMMER: Icon = Icon("hammer");
pub const BRUSH: Icon = Icon("paintbrush");
pub const SHUFFLE: Icon = Icon("shuffle");
pub const BOMB: Icon = Icon("bomb");
pub const ROCKET: Icon = Icon("rocket");
pub const PEARL: Icon = Icon("pearl");
pub const HAND: Icon = Icon("glove");
pub const CHEST: Icon = Icon("chest");
pub const TROPHY: Icon = Icon("cup");
pub const GEAR: Icon = Icon("gear");
pub const LENS: Icon = Icon("lens");
pub const SHARE: Icon = Icon("dart");
pub const LOCK: Icon = Icon("lock");
pub const FLAME: Icon = Icon("flame");
pub const STAR: Icon = Icon("gold-star");
pub const NO_STAR: Icon = Icon("dim-star");
pub const COPY: Icon = Icon("each [-4,4] u: page u u*.7");
pub const BOOK: Icon = Icon("book");
pub const CALENDAR: Icon = Icon("calendar");
pub const GIFT: Icon = Icon("present");
pub const MUSIC: Icon = Icon("notes");
pub const KEYBOARD: Icon = Icon("keyboard");
pub const PUZZLE: Icon = Icon("jigsaw");
pub const SWORDS: Icon = Icon("swords");
pub const HOURGLASS: Icon = Icon("hourglass");
pub const BIN: Icon = Icon("bin");
pub const SEAL: Icon = Icon("chop");
pub const LOGO: Icon = Icon("at 0 -1 .82: logo");
pub const GEM: Icon = Icon("jewel");
pub const CHICK: Icon = Icon("chick");
pub const TILES: Icon = Icon("tiles");
pub const STAR_TILE: Icon = Icon("star-tile");
pub const TETROMINO: Icon = Icon("tetromino");
