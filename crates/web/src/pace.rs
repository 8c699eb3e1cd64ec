//! Notices a device that cannot fill the board's pixels in time.

/// Longer than a frame of a phone that saves power by showing 30 a second.
const SLOW_MS: f64 = 45.0;
const SLOW_IN_A_ROW: u32 = 5;
/// Under half the pixels of a ratio of 3, and still sharp at arm's length.
const COARSE_RATIO: f32 = 2.0;

#[derive(Default)]
pub(crate) struct Pace {
    /// When the last frame began, if it asked for the next at once.
    moving_at: Option<f64>,
    slow_frames: u32,
}

impl Pace {
    pub(crate) fn note_frame(&mut self, ms: f64, is_moving: bool) {
        let before = std::mem::replace(&mut self.moving_at, is_moving.then_some(ms));
        // There is no way back, since each change of ratio paints every sprite again.
        if let Some(before) = before.filter(|_| self.slow_frames < SLOW_IN_A_ROW) {
            self.slow_frames = if ms - before > SLOW_MS { self.slow_frames + 1 } else { 0 };
        }
    }

    pub(crate) fn finest_ratio(&self) -> f32 {
        if self.slow_frames < SLOW_IN_A_ROW { f32::INFINITY } else { COARSE_RATIO }
    }
}
