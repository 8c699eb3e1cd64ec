//! Input as a view receives it, and the controls that a game declares.

use fangcun_core::{Direction, Text, text};

use crate::{Icon, Point, icons};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Only the first pointer down on the board is reported, until it lifts.
    Pointer(Pointer),
    /// A key, or a button of the pad or a gamepad, went down; a tool sends this alone. It never repeats in a
    /// real-time game.
    Press(Command),
    Release(Command),
    /// Let go of every key and pointer, and make no move.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    /// In the view's units. It may lie outside the board.
    pub at: Point,
    pub touch: bool,
    /// For the speed of a flick. Only differences mean anything.
    pub time_ms: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Drag,
    Up,
    /// A mouse with no button down. When it leaves the stage, it hovers far away.
    Hover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Cursor(Direction),
    Select,
    /// One of the game's own.
    Own(u8),
    // The shell carries out the rest itself, if the HUD has an enabled tool for it.
    Undo,
    Redo,
    /// Searches for [`Goal::Hint`](fangcun_core::Goal::Hint), and hands the line to the view.
    Hint,
    /// Plays out the hint's line.
    Solve,
    /// Opens the replay of a [`Goal::Proof`](fangcun_core::Goal::Proof) of this deal.
    ShowProof,
    /// Lets the bot play until the player stops it.
    Demo,
    Import,
    Export,
    /// Opens the game's preferences.
    Preferences,
    /// Starts a new game of this mode at once. It needs no tool: a control that is bound to it is enough.
    Restart,
}

/// A command and the ways to give it. The player can change the keys.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// Its name in stored settings.
    pub key: &'static str,
    pub command: Command,
    pub label: Text,
    pub icon: Icon,
    /// Values of `KeyboardEvent.code`. Esc and P pause; U, Y and H undo, redo and hint unless bound here.
    pub keys: &'static [&'static str],
    /// Buttons of the standard gamepad: 0 to 3 are A, B, X, Y; 4 and 5 the shoulders; 12 to 15 up, down, left, right.
    pub gamepad: &'static [u8],
    pub pad: Option<PadSlot>,
    /// 1 for the second person's. Those count only in a match of two people, where their keys win over the first
    /// person's and the second gamepad is theirs.
    pub seat: u8,
}

/// A place on the on-screen pad: two clusters of three columns and two rows, which a left-handed player swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadSlot {
    pub right_cluster: bool,
    pub column: u8,
    pub row: u8,
}

impl Control {
    /// With no place on the on-screen pad.
    pub const fn new(
        key: &'static str,
        command: Command,
        label: Text,
        icon: Icon,
        keys: &'static [&'static str],
        gamepad: &'static [u8],
    ) -> Control {
        Control { key, command, label, icon, keys, gamepad, pad: None, seat: 0 }
    }
}

/// The controls of a turn-based game.
pub static CURSOR_CONTROLS: [Control; 5] = {
    use Command::{Cursor, Select};
    [
        Control::new(
            "left",
            Cursor(Direction::Left),
            text("Left", "左"),
            icons::LEFT,
            &["ArrowLeft", "KeyA"],
            &[14],
        ),
        Control::new(
            "right",
            Cursor(Direction::Right),
            text("Right", "右"),
            icons::RIGHT,
            &["ArrowRight", "KeyD"],
            &[15],
        ),
        Control::new("up", Cursor(Direction::Up), text("Up", "上"), icons::UP, &["ArrowUp", "KeyW"], &[12]),
        Control::new(
            "down",
            Cursor(Direction::Down),
            text("Down", "下"),
            icons::DOWN,
            &["ArrowDown", "KeyS"],
            &[13],
        ),
        Control::new("select", Select, text("Choose", "选定"), icons::CHECK, &["Space", "Enter"], &[0]),
    ]
};
