//! How long each thing takes, and where a star is meanwhile.

use fangcun_core::Cell;
use fangcun_scene::{Playing, Point, ease, point};

use crate::board::{Board, Shift};
use crate::rules::{Cause, Event};

/// A star swells for this long before it bursts.
pub(super) const SWELL_MS: f32 = 110.0;
const DEAL_MS: f32 = 750.0;
/// A chain's group is shown for this long before it pops.
const CHAIN_WARNING_MS: f32 = 240.0;
const BOUNCE_MS: f32 = 110.0;
const SLIDE_MS: f32 = 190.0;
const SHUFFLE_MS: f32 = 560.0;
const PAINT_MS: f32 = 240.0;
/// The count of leftover stars begins after this pause, and rests as long at its end.
const TALLY_PAUSE_MS: f32 = 380.0;
const OFFER_MS: f32 = 400.0;
/// A firework climbs for this long, out of its whole life.
pub(super) const ROCKET_MS: f32 = 220.0;
pub(super) const FIREWORK_MS: f32 = 1400.0;
pub(super) const LIFT_MS: f32 = 160.0;
pub(super) const WOBBLE_MS: f32 = 280.0;
/// The hand points once in this time.
pub(super) const BECKON_MS: f32 = 800.0;
/// A new board's stars appear this many cells above their places.
pub(super) const DEAL_HEIGHT: f32 = 3.5;

pub(super) fn length_ms(event: &Event) -> f32 {
    match event {
        Event::Cleared { cause, stars, .. } => burst_ms(*cause, stars.len() - 1, stars.len()) + 20.0,
        Event::Fell(shifts) if !shifts.is_empty() => {
            let closes = shifts.iter().any(|shift| shift.from.column != shift.to.column);
            landing_ms(shifts) + if closes { SLIDE_MS } else { BOUNCE_MS }
        }
        Event::Shuffled(_) => SHUFFLE_MS,
        Event::Painted(..) => PAINT_MS,
        Event::Stuck => OFFER_MS,
        Event::Finished { left, .. } => count_ms(*left as usize, *left as usize) + TALLY_PAUSE_MS,
        Event::Dealt(_) => DEAL_MS,
        Event::Fell(_) | Event::Earned(_) | Event::TargetReached => 0.0,
    }
}

/// How far a star that ends in this cell still is from it.
pub(super) fn offset(beat: &Playing<Event>, cell: Cell, board: &Board) -> Point {
    let way_back = |shifts: &[Shift]| {
        let shift = shifts.iter().find(|shift| shift.to == cell);
        shift.map_or(Point::default(), |shift| Point::middle_of(shift.from) - Point::middle_of(cell))
    };
    match beat.what {
        Event::Fell(shifts) => {
            let back = way_back(shifts);
            let slid =
                if back.x == 0.0 { 1.0 } else { ease::progress(beat.age_ms, landing_ms(shifts), SLIDE_MS) };
            point(back.x * (1.0 - ease::smooth(slid)), -height_in_fall(-back.y, beat.age_ms))
        }
        Event::Shuffled(shifts) => {
            let (back, done) = (way_back(shifts), ease::smooth(beat.progress()));
            back * (1.0 - done) + point(-back.y, back.x) * (0.2 * ease::pulse(done))
        }
        Event::Dealt(_) => {
            let (width, height) = (f32::from(board.width()), f32::from(board.height()));
            let start_ms =
                110.0 * f32::from(cell.column) / width + 230.0 * (1.0 - f32::from(cell.row) / height);
            let (age_ms, drop_ms) = (beat.age_ms - start_ms, 300.0);
            let above = DEAL_HEIGHT * (1.0 - ease::fall(age_ms / drop_ms));
            point(0.0, -above - 0.1 * ease::pulse((age_ms - drop_ms) / BOUNCE_MS))
        }
        _ => Point::default(),
    }
}

/// When the star at this place in a pop bursts: one after another outwards, and faster in a large group.
pub(super) fn burst_ms(cause: Cause, index: usize, count: usize) -> f32 {
    let (warning, gap) = match cause {
        Cause::Tap => (0.0, 34.0_f32),
        Cause::Chain(_) => (CHAIN_WARNING_MS, 22.0),
        Cause::Prop(_) => (0.0, 6.0),
    };
    warning + SWELL_MS + index as f32 * gap.min(420.0 / count as f32)
}

/// When a leftover star is counted.
pub(super) fn count_ms(index: usize, count: usize) -> f32 {
    TALLY_PAUSE_MS + index as f32 * (800.0 / count.max(8) as f32)
}

fn fall_ms(rows: f32) -> f32 {
    135.0 * rows.sqrt()
}

pub(super) fn landing_ms(shifts: &[Shift]) -> f32 {
    fall_ms(shifts.iter().map(|shift| shift.to.row - shift.from.row).max().unwrap_or(0).into())
}

/// All stars fall alike, so that those in a column stay together, and each lands with a small bounce.
fn height_in_fall(rows: f32, age_ms: f32) -> f32 {
    let fallen = ease::fall(ease::progress(age_ms, 0.0, fall_ms(rows)));
    rows * (1.0 - fallen) + 0.045 * rows.min(2.0) * ease::pulse((age_ms - fall_ms(rows)) / BOUNCE_MS)
}
