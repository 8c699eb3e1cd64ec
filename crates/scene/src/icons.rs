//! The one icon set: SVG path data on a 24 × 24 grid, stroked 2 wide with round ends. A game may add its own.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

pub const LEFT: Icon = Icon("M15 5l-7 7 7 7");
pub const RIGHT: Icon = Icon("M9 5l7 7-7 7");
pub const UP: Icon = Icon("M5 15l7-7 7 7");
pub const DOWN: Icon = Icon("M5 9l7 7 7-7");
pub const CHECK: Icon = Icon("M5 13l4 4L19 7");
pub const UNDO: Icon = Icon("M9 14L4 9l5-5M4 9h10a5.5 5.5 0 010 11h-3");
pub const REDO: Icon = Icon("M15 14l5-5-5-5M20 9H10a5.5 5.5 0 000 11h3");
pub const HINT: Icon = Icon("M9.5 17v-1.5a6.5 6.5 0 115 0V17zM10 21h4");
pub const PLAY: Icon = Icon("M8 5l11 7-11 7z");
pub const PAUSE: Icon = Icon("M8.5 5v14M15.5 5v14");
pub const WAND: Icon = Icon("M4 20L15 9M17 3v3M21 7h-3M20 13l-2-2M11 4l2 2");
pub const EYE: Icon = Icon("M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0");
pub const IMPORT: Icon = Icon("M12 4v11M7 10l5 5 5-5M4 16v4h16v-4");
pub const EXPORT: Icon = Icon("M12 15V4M7 9l5-5 5 5M4 16v4h16v-4");
pub const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.1");
