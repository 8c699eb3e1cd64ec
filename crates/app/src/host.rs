//! All that passes between the shell and whatever hosts it.

use fangcun_core::{InputError, Json, Lang};
use fangcun_scene::{Cue, Game, Point, Pointer, Rect, Thumbnail};

use crate::{Action, FileKind};

/// Strings by key, as `localStorage` keeps them.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Debug, Default)]
pub struct Device {
    pub lang: Lang,
    pub dark: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub touch: bool,
    pub vibrates: bool,
    /// The page's address without its fragment, if a friend could open it.
    pub public_address: Option<String>,
    /// The licences of the libraries in the page.
    pub credits: String,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On the clock of input timestamps and frames.
    pub ms: f64,
    pub unix_ms: i64,
    pub minutes_east_of_utc: i32,
}

pub enum Msg {
    /// The address's fragment changed.
    Route(String),
    /// A control was used; a field also gives its value.
    Act(Action, String),
    Frame,
    /// The time asked for by [`Wake::After`] has come.
    Timer,
    Key(Key),
    /// In the view's units.
    Pointer(Pointer),
    PointerLost,
    /// A finger went down on a control of the pad, or left it.
    Pad(Action, bool),
    /// The width of the board's room over its height.
    Resized(f32),
    /// The tab lost the keyboard, or is closing.
    Away,
    Hidden(bool),
    Device(Device),
    /// Another tab wrote this key.
    Stored(String),
    Solver(String),
    File(FileKind, Vec<u8>),
    /// A photo of this shape, width over height, waits to be cropped.
    Uncropped(f32),
    /// In fractions of the crop's side.
    CropDragged(Point),
    Photo(Photo),
    /// The player's own audio file now plays in the place of the games' loops.
    OwnMusic,
    /// A file is too large, or cannot be read.
    Unusable(InputError),
    Copied(bool),
    UpdateWaits,
}

pub struct Key {
    /// `KeyboardEvent.code`, or `Pad` and the number of a gamepad's button.
    pub code: String,
    pub down: bool,
    pub repeat: bool,
    /// Whether a button or a field has the focus, and so has first claim on the key.
    pub on_control: bool,
}

#[derive(Clone)]
pub struct Photo {
    pub thumbnail: Thumbnail,
    /// A `data:` URL.
    pub url: String,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// The key was used, and the browser should do nothing with it.
    Consumed,
    History {
        fragment: String,
        replace: bool,
    },
    Sound(Cue),
    Vibrate(u32),
    /// For [`Worker::accept`](crate::Worker::accept).
    Solve(String),
    /// Offers the system's share sheet first, if `sheet` is set, and then the clipboard.
    Copy {
        words: String,
        sheet: bool,
    },
    Download {
        name: String,
        media_type: &'static str,
        content: String,
    },
    /// Makes this part of the uncropped photo, in fractions of it, the player's photo.
    Crop(Rect),
    /// Loads the photo at this `data:` URL, or else the stored one.
    LoadPhoto(Option<String>),
    ForgetPhoto,
    ForgetMusic,
    /// Sprites must be painted again.
    ForgetSprites,
    KeepStorage,
    Ended(Json),
    ApplyUpdate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wake {
    Frame,
    After(f64),
    Never,
}

/// What should be sounding. Volumes are from 0 to 1.
pub struct Audio {
    pub music_of: Option<&'static Game>,
    pub music_volume: f32,
    pub effects_volume: f32,
}
