//! Every sprite of both games. Gems and light are drawn in code; the rest are recipes for the brush.

mod elements;
mod gem;
mod key;
mod light;
mod sheet;
mod skin;
mod tray;

pub(crate) use key::{Art, GOLDEN, Mood, stamp, stamp_turned, to_come};
pub(crate) use sheet::sprite;
pub(crate) use skin::Skin;
pub(crate) use tray::{MARGIN, RIM, draw_tray, outline};
