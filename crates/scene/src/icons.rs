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

pub const LEFT: Icon = Icon("M15 5l-7 7 7 7");
pub const RIGHT: Icon = Icon("M9 5l7 7-7 7");
pub const UP: Icon = Icon("M5 15l7-7 7 7");
pub const DOWN: Icon = Icon("M5 9l7 7 7-7");
pub const CLOSE: Icon = Icon(r#"sign "M-10-10L10 10M10-10L-10 10""#);
pub const PLAY: Icon = Icon("M8 5l11 7-11 7z");
pub const PAUSE: Icon = Icon("M8.5 5v14M15.5 5v14");
pub const HOME: Icon = Icon(r#"solid "M0-15L16-1H11V13H4V4H-4V13H-11V-1H-16Z""#);
pub const STEP_BACK: Icon = Icon(r#"solid "M13-11L-4 0L13 11ZM-13-11h2v22h-2Z""#);
pub const STEP_FORWARD: Icon = Icon(r#"solid "M-13-11L4 0L-13 11ZM13-11h-2v22h2Z""#);
pub const MOVE_LEFT: Icon = Icon(r#"solid "M8-13L-12 0L8 13Z""#);
pub const MOVE_RIGHT: Icon = Icon(r#"solid "M-8-13L12 0L-8 13Z""#);
pub const MOVE_DOWN: Icon = Icon(r#"solid "M-13-8L0 12L13-8Z""#);
pub const DROP: Icon = Icon(r#"solid "M-12-15H12L0 3ZM-13 12H13V14H-13Z""#);
pub const TURN_RIGHT: Icon = Icon("turn");
pub const TURN_LEFT: Icon = Icon("at 0 0 -1: turn");
pub const CHECK: Icon = Icon("M5 13l4 4L19 7");
pub const PLUS: Icon = Icon(r#"token "M-9 0H9M0-9V9""#);
pub const HELP: Icon = Icon(r#"token "M-6-6C-5-14 8-13 6-5Q5-2 0 1V2M0 11v.1" BLUE"#);
pub const UNDO: Icon = Icon("M9 14L4 9l5-5M4 9h10a5.5 5.5 0 010 11h-3");
pub const REDO: Icon = Icon("M15 14l5-5-5-5M20 9H10a5.5 5.5 0 000 11h3");
pub const AGAIN: Icon = Icon("again");
pub const HINT: Icon = Icon("M9.5 17v-1.5a6.5 6.5 0 115 0V17zM10 21h4");
pub const WAND: Icon = Icon("M4 20L15 9M17 3v3M21 7h-3M20 13l-2-2M11 4l2 2");
pub const EYE: Icon = Icon("M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0");
pub const IMPORT: Icon = Icon("M12 4v11M7 10l5 5 5-5M4 16v4h16v-4");
pub const EXPORT: Icon = Icon("M12 15V4M7 9l5-5 5 5M4 16v4h16v-4");
pub const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.1");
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
